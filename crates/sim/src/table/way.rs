//! The way that a piece would go, for showing. The rules do not hold a piece to it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use skerry_world::{SEA_LEVEL, Stack, Terrain, TilePos};

use crate::limits::MAX_WAY_TILES;
use crate::{Length, Piece};

/// A straight move, and a diagonal one, which is only a little dearer so that it is not taken idly.
const COSTS: [i64; 2] = [1000, 1001];
const WAYS: [(i64, i64); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// The places of the piece's least corner, from where it is to where it is going.
    pub tiles: Vec<TilePos>,
    /// A tile for each move, diagonal or not.
    pub distance: Length,
    /// Otherwise no way on foot was found, and this one is straight.
    pub is_clear: bool,
}

/// Round walls, solid things, cliffs and water, as if nothing lay above the height `ceiling`.
pub fn piece_path(terrain: &Terrain, piece: &Piece, to: TilePos, ceiling: i16) -> Way {
    let on_board = |tile| terrain.size().map_or(piece.at, |size| size.rect().clamp(tile));
    let (from, to) = (on_board(piece.at), on_board(to));
    let (mut reader, mut stack, mut known) = (terrain.reader(), Stack::default(), BTreeMap::new());
    let mut floor = |tile: TilePos| {
        *known.entry(tile).or_insert_with(|| {
            reader.region(tile.region()).read(tile.column(), &mut stack);
            let (height, ground) = stack.floor(ceiling)?;
            let is_blocked = stack.things(height).chain([ground]).any(|it| it.rules().solid);
            (height >= SEA_LEVEL && !is_blocked).then_some(height)
        })
    };
    // A large piece squeezes through wherever the tile at its middle can go.
    let middle = i64::from(piece.size.saturating_sub(1) / 2);
    let found = search(from, to, |tile| floor(tile.offset(middle, middle)));
    let is_clear = found.is_some();
    let tiles = found.unwrap_or_else(|| straight(from, to));
    Way { distance: Length::tiles(tiles.len() as i64 - 1), tiles, is_clear }
}

fn search(
    from: TilePos,
    to: TilePos,
    mut floor: impl FnMut(TilePos) -> Option<i16>,
) -> Option<Vec<TilePos>> {
    if from != to {
        floor(to)?;
    }
    let estimate = |tile: TilePos| {
        let (x, y) = ((to.x - tile.x).abs(), (to.y - tile.y).abs());
        (x - y).abs() * COSTS[0] + x.min(y) * COSTS[1]
    };
    // Of equally good moves, the one nearest the straight line looks best.
    let stray = |tile: TilePos| {
        ((tile.x - from.x) * (to.y - from.y) - (tile.y - from.y) * (to.x - from.x)).abs()
    };
    let mut reached = BTreeMap::from([(from, (0, from))]);
    let mut open = BinaryHeap::from([Reverse((0, 0, 0, from))]);
    for _ in 0..MAX_WAY_TILES {
        let Reverse((.., tile)) = open.pop()?;
        if tile == to {
            let back = |tile: &TilePos| reached.get(tile).filter(|_| *tile != from).map(|it| it.1);
            let mut tiles: Vec<_> = std::iter::successors(Some(to), back).collect();
            tiles.reverse();
            return Some(tiles);
        }
        let (so_far, height) = (reached.get(&tile)?.0, floor(tile));
        let mut is_open =
            |next| floor(next).is_some_and(|it| height.is_none_or(|here| it.abs_diff(here) <= 1));
        for (dx, dy) in WAYS {
            let (next, is_diagonal) = (tile.offset(dx, dy), dx != 0 && dy != 0);
            let cost = so_far + COSTS[usize::from(is_diagonal)];
            if reached.get(&next).is_none_or(|known| cost < known.0)
                && is_open(next)
                && (!is_diagonal || (is_open(tile.offset(dx, 0)) && is_open(tile.offset(0, dy))))
            {
                reached.insert(next, (cost, tile));
                let left = estimate(next);
                open.push(Reverse((cost + left, left / COSTS[0], stray(next), next)));
            }
        }
    }
    None
}

fn straight(from: TilePos, to: TilePos) -> Vec<TilePos> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let moves = dx.abs().max(dy.abs());
    let share = |whole: i64, done: i64| (2 * whole * done + moves).div_euclid(2 * moves.max(1));
    (0..=moves).map(|done| from.offset(share(dx, done), share(dy, done))).collect()
}
