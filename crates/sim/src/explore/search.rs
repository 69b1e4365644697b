//! Bounded searches over tiles: A* for a route, and a flood for the nearest place that suits.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

use skerry_world::TilePos;

use super::chart::Chart;
use crate::limits::{MAX_SEARCH_TILES, SEARCH_RADIUS};
use crate::{Length, Vector};

/// Overrating what is left finds a route almost as short in far fewer tiles; smoothing does the rest.
const ESTIMATE_PERCENT: i64 = 130;
const WINDOW: i64 = 2 * SEARCH_RADIUS + 1;

/// A way of getting about, as a search sees it.
pub(crate) trait Ways {
    /// Lists the tiles one move away, each with the move's cost as a percentage of its length.
    fn from(&self, chart: &mut Chart, tile: TilePos, moves: &mut Vec<(TilePos, i64)>);

    /// How many tiles a search may visit without getting any nearer.
    fn patience(&self) -> usize {
        MAX_SEARCH_TILES
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Reached,
    /// Every tile within reach was tried.
    Unreachable,
    /// The search met one of its bounds.
    CutShort,
}

/// From the start to the goal, or else to the tile nearest the target.
pub(super) struct Path {
    pub tiles: Vec<TilePos>,
    pub end: TilePos,
    pub ending: Ending,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// Zero until the tile is seen.
    cost: u32,
    previous: u16,
    done: bool,
}

pub(super) fn find_path(
    chart: &mut Chart,
    ways: &impl Ways,
    (start, target): (TilePos, TilePos),
    mut is_goal: impl FnMut(&mut Chart, TilePos) -> bool,
) -> Path {
    let corner = start.offset(-SEARCH_RADIUS, -SEARCH_RADIUS);
    let index_of = |tile: TilePos| {
        let (x, y) = (tile.x - corner.x, tile.y - corner.y);
        ((0..WINDOW).contains(&x) && (0..WINDOW).contains(&y)).then(|| (y * WINDOW + x) as u16)
    };
    let tile_of = |index: u16| corner.offset(i64::from(index) % WINDOW, i64::from(index) / WINDOW);
    let distance = |from: TilePos, to: TilePos| Length::between(from.centre(), to.centre());

    let first = (WINDOW * WINDOW / 2) as u16;
    let mut nodes = vec![Node::default(); (WINDOW * WINDOW) as usize];
    nodes[usize::from(first)].cost = 1;
    let mut open = BinaryHeap::from([Reverse((0, first))]);
    let mut nearest = (distance(start, target), first);
    let (mut ending, mut moves) = (Ending::Unreachable, Vec::new());
    let (mut visited, mut last_gain) = (0, 0);

    while let Some(Reverse((_, index))) = open.pop() {
        if std::mem::replace(&mut nodes[usize::from(index)].done, true) {
            continue;
        }
        let tile = tile_of(index);
        if is_goal(chart, tile) {
            (nearest.1, ending) = (index, Ending::Reached);
            break;
        }
        let left = distance(tile, target);
        if left < nearest.0 {
            (nearest, last_gain) = ((left, index), visited);
        }
        visited += 1;
        chart.searched += 1;
        let is_at_edge = (tile.x - start.x).abs().max((tile.y - start.y).abs()) == SEARCH_RADIUS;
        let is_spent = visited == MAX_SEARCH_TILES || visited - last_gain > ways.patience();
        if is_spent || (is_at_edge && nearest.1 == index) {
            ending = Ending::CutShort;
            break;
        }
        ways.from(chart, tile, &mut moves);
        for (next, percent) in moves.drain(..) {
            let Some(next_index) = index_of(next) else { continue };
            let cost =
                nodes[usize::from(index)].cost + distance(tile, next).percent(percent).0 as u32;
            let node = &mut nodes[usize::from(next_index)];
            if node.cost == 0 || (cost < node.cost && !node.done) {
                *node = Node { cost, previous: index, done: false };
                open.push(Reverse((
                    i64::from(cost) + distance(next, target).percent(ESTIMATE_PERCENT).0,
                    next_index,
                )));
            }
        }
    }

    let back = |&index: &u16| (index != first).then(|| nodes[usize::from(index)].previous);
    let mut tiles: Vec<TilePos> =
        std::iter::successors(Some(nearest.1), back).map(tile_of).collect();
    tiles.reverse();
    Path { tiles, end: tile_of(nearest.1), ending }
}

/// Whether a search from one place could get to the other.
pub(super) fn is_in_range(way: Vector) -> bool {
    way.is_within(Length::tiles(SEARCH_RADIUS - 4))
}

/// Offers each tile that can be reached to `pick`, fewest moves first, until it picks something.
pub(crate) fn flood<T>(
    chart: &mut Chart,
    ways: &impl Ways,
    start: TilePos,
    mut pick: impl FnMut(&mut Chart, TilePos) -> Option<T>,
) -> Option<T> {
    let (mut seen, mut queue, mut moves) =
        (BTreeSet::from([start]), VecDeque::from([start]), Vec::new());
    for _ in 0..MAX_SEARCH_TILES {
        let tile = queue.pop_front()?;
        if let Some(found) = pick(chart, tile) {
            return Some(found);
        }
        ways.from(chart, tile, &mut moves);
        queue.extend(moves.drain(..).map(|(next, _)| next).filter(|&next| seen.insert(next)));
    }
    None
}

pub(crate) struct OnFoot;

impl Ways for OnFoot {
    fn from(&self, chart: &mut Chart, tile: TilePos, moves: &mut Vec<(TilePos, i64)>) {
        chart.ways_on_foot(tile, |next| moves.push((next, 100)));
    }
}

pub(crate) struct BySea;

impl Ways for BySea {
    fn from(&self, chart: &mut Chart, tile: TilePos, moves: &mut Vec<(TilePos, i64)>) {
        chart.ways_by_sea(tile, |next| moves.push((next, 100)));
    }
}
