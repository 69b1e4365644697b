//! A ruler, and the templates for an area of effect.

use skerry_world::{Shape, Terrain, TilePos, TileRect, TileSet};

use crate::Length;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruler {
    pub kind: RulerKind,
    pub from: TilePos,
    pub to: TilePos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulerKind {
    Line,
    /// Round `from`, reaching `to`.
    Circle,
    /// From its tip at `from`, and as wide at any distance as that distance.
    Cone,
}

impl Ruler {
    /// As the crow flies, between the centres of its ends.
    pub fn distance(&self) -> Length {
        Length::between(self.from.centre(), self.to.centre())
    }

    /// Those on the board whose centres it covers. It has none if either end is off the board.
    pub fn tiles(&self, board: TileRect) -> TileSet {
        let Self { kind, from, to } = *self;
        let Some(size) = board.size().ok().filter(|_| board.contains(from) && board.contains(to))
        else {
            return TileSet::default();
        };
        if kind == RulerKind::Line {
            let line = Shape::Stroke { points: vec![from, to], size: 1 };
            return line.tiles(&Terrain::empty(size), 0);
        }
        let (ahead_x, ahead_y) = (to.x - from.x, to.y - from.y);
        let square = ahead_x.pow(2) + ahead_y.pow(2);
        let covers = |tile: &TilePos| {
            let (x, y) = (tile.x - from.x, tile.y - from.y);
            let (along, across) = (x * ahead_x + y * ahead_y, x * ahead_y - y * ahead_x);
            // Nearly half a tile of grace, so that no lone tile sticks out at each compass point.
            x.pow(2) + y.pow(2) <= square + square.isqrt() - i64::from(square > 0)
                && (kind == RulerKind::Circle || (along > 0 && 2 * across.abs() <= along))
        };
        let bounds = TileRect::between(from, from).grown(square.isqrt() as u32 + 1);
        bounds.intersection(board).into_iter().flat_map(TileRect::tiles).filter(covers).collect()
    }
}
