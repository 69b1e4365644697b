//! The tiles that a tool covers.

use super::EditError;
use crate::limits::{MAX_BOARD_SIDE, MAX_BRUSH_SIZE, MAX_STROKE_POINTS};
use crate::{Family, Layer, SEA_LEVEL, Stack, Terrain, TilePos, TileRect, TileRef, TileSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A round brush, `size` tiles across, drawn from point to point. Its line never steps
    /// diagonally, so a wall drawn with it has no gaps.
    Stroke {
        points: Vec<TilePos>,
        size: u8,
    },
    Rectangle(TileRect),
    /// A rectangle's border.
    Outline(TileRect),
    /// All that is joined to a tile by the same ground at the same height, up to walls and fences.
    /// From a wall or a path, it is all of that wall or path.
    Flood(TilePos),
}

impl Shape {
    /// A shape may run off the board, but by no more than a board.
    pub fn check(&self, board: TileRect) -> Result<(), EditError> {
        let near = board.grown(MAX_BOARD_SIDE);
        let is_on_board = match self {
            Self::Stroke { size, .. } if !(1..=MAX_BRUSH_SIZE).contains(size) => {
                return Err(EditError::BrushSize);
            }
            Self::Stroke { points, .. } if !(1..=MAX_STROKE_POINTS).contains(&points.len()) => {
                return Err(EditError::StrokeLength);
            }
            Self::Stroke { points, size } => {
                let touches = |pair: (&TilePos, &TilePos)| {
                    let reach = TileRect::between(*pair.0, *pair.1).grown(u32::from(size / 2));
                    reach.intersection(board).is_some()
                };
                points.iter().all(|&point| near.contains(point)) && legs(points).any(touches)
            }
            Self::Rectangle(rect) | Self::Outline(rect) => rect.intersection(board).is_some(),
            Self::Flood(start) => board.contains(*start),
        };
        is_on_board.then_some(()).ok_or(EditError::OutsideBoard)
    }

    /// Those on the board. A shape that [`Shape::check`] refuses has none.
    pub fn tiles(&self, terrain: &Terrain, ceiling: i16) -> TileSet {
        let board = terrain.size().map(|size| size.rect());
        board.map(|board| self.tiles_within(terrain, board, ceiling)).unwrap_or_default()
    }

    /// Those in a part of any terrain, which is at most as large as a board.
    pub fn tiles_within(&self, terrain: &Terrain, board: TileRect, ceiling: i16) -> TileSet {
        if !board.in_world() || board.size().is_err() || self.check(board).is_err() {
            return TileSet::default();
        }
        let within =
            |rect: TileRect| rect.intersection(board).into_iter().flat_map(TileRect::tiles);
        match *self {
            Self::Stroke { ref points, size } => stroke(points, size, board),
            Self::Rectangle(rect) => within(rect).collect(),
            Self::Outline(rect) => {
                let (a, c) = (rect.least(), rect.most());
                let (b, d) = (TilePos::new(c.x, a.y), TilePos::new(a.x, c.y));
                let sides = [(a, b), (b, c), (c, d), (d, a)];
                sides
                    .into_iter()
                    .flat_map(|(from, to)| within(TileRect::between(from, to)))
                    .collect()
            }
            Self::Flood(start) => flood(terrain, start, board, ceiling),
        }
    }
}

/// Each point with the one before it; the first with itself.
fn legs(points: &[TilePos]) -> impl Iterator<Item = (&TilePos, &TilePos)> {
    points.first().into_iter().chain(points).zip(points)
}

fn stroke(points: &[TilePos], size: u8, board: TileRect) -> TileSet {
    let size = i64::from(size);
    // In half tiles from the brush's centre, so that even sizes are round too.
    let covers = |dx: i64, dy: i64| {
        let [x, y] = [dx, dy].map(|offset| 2 * offset - (1 - size % 2));
        x * x + y * y <= size * size - if size == 3 { 0 } else { size / 2 }
    };
    let reach = TileRect::between(TilePos::default(), TilePos::default()).grown(size as u32 / 2);
    let brush: Vec<_> = reach.tiles().filter(|it| covers(it.x, it.y)).collect();
    // After the first dab, each step adds only the brush's rim.
    let is_rim = |it: &TilePos| it.neighbours().iter().any(|next| !covers(next.x, next.y));
    let rim: Vec<_> = brush.iter().copied().filter(is_rim).collect();
    let first = points.iter().take(1).map(|&at| (at, &brush));
    let rest = legs(points).flat_map(|(&from, &to)| line(from, to)).map(|at| (at, &rim));
    first
        .chain(rest)
        .flat_map(|(at, offsets)| offsets.iter().map(move |it| at.offset(it.x, it.y)))
        .filter(|&tile| board.contains(tile))
        .collect()
}

/// The tiles after `from` up to `to`, each beside the last.
fn line(from: TilePos, to: TilePos) -> impl Iterator<Item = TilePos> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    (0..dx.abs() + dy.abs()).scan((0, 0), move |(across, down), _| {
        if (1 + 2 * *across) * dy.abs() < (1 + 2 * *down) * dx.abs() {
            *across += 1;
        } else {
            *down += 1;
        }
        Some(from.offset(*across * dx.signum(), *down * dy.signum()))
    })
}

fn flood(terrain: &Terrain, start: TilePos, board: TileRect, ceiling: i16) -> TileSet {
    let (mut reader, mut stack) = (terrain.reader(), Stack::default());
    let mut read = |tile: TilePos| {
        reader.region(tile.region()).read(tile.column(), &mut stack);
        let floor = stack.floor(ceiling);
        let joined = |layer| {
            let mut things = stack.things(floor?.0);
            things.find(|it| it.rules().layer == layer && it.rules().family().is_some()).cloned()
        };
        // The sea is one body, whatever its floor.
        let ground = floor.filter(|(height, _)| *height >= SEA_LEVEL);
        let ground = ground.map(|(height, tile)| (height, tile.clone()));
        (ground, joined(Layer::Object), joined(Layer::Cover))
    };
    let (ground, wall, path) = read(start);
    let (least, most) = (board.least(), board.most());
    let index =
        |tile: TilePos| ((tile.y - least.y) * (most.x - least.x + 1) + tile.x - least.x) as usize;
    let mut seen = vec![false; index(most) + 1];
    let (mut found, mut waiting) = (TileSet::default(), vec![start]);
    while let Some(tile) = waiting.pop() {
        if !board.contains(tile) || std::mem::replace(&mut seen[index(tile)], true) {
            continue;
        }
        let here = read(tile);
        let belongs = match (&wall, &path) {
            (Some(_), _) => here.1 == wall,
            (None, Some(_)) => here.2 == path,
            (None, None) => {
                let is_barrier = |it: &TileRef| it.rules().family() != Some(Family::Table);
                here.0 == ground && !here.1.as_ref().is_some_and(is_barrier)
            }
        };
        if belongs {
            found.insert(tile);
            waiting.extend(tile.neighbours());
        }
    }
    found
}
