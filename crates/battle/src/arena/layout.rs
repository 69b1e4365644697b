//! Where an arena's camps, lanes and hill lie. Places are offsets from the board's middle.

use skerry_world::{TilePos, TileRect};

use super::ArenaKind;
use crate::{Spot, TILE};

/// Tiles of sea round the island.
const MOAT: i32 = 9;
/// How much further out eight camps lie, in tiles, if ships are to sail between them.
const INLET_ROOM: i32 = 18;

/// The turns and reflections of a square that leave an arena as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symmetry {
    HalfTurn = 2,
    QuarterTurns = 4,
    Kaleidoscope = 8,
}

impl Symmetry {
    /// Where each of them takes a place.
    pub fn images(self, Spot { x, y }: Spot) -> impl Iterator<Item = Spot> {
        let all = [(x, y), (-x, -y), (-y, x), (y, -x), (y, x), (-y, -x), (-x, y), (x, -y)];
        all.into_iter().take(self as usize).map(|(x, y)| Spot::new(x, y))
    }

    /// The one of its images that stands for them all.
    pub fn fold(self, at: Spot) -> Spot {
        self.images(at).min().unwrap_or(at)
    }
}

pub(super) struct Layout {
    pub symmetry: Symmetry,
    /// Tiles from the middle to the board's edge.
    pub half: i32,
    /// The middle of each camp, in order round the island. Some may go unused.
    camps: Vec<Spot>,
    camp_tiles: i32,
    /// The radius of the level ground round a camp.
    pub clearing: i32,
    /// From the middle to a camp.
    pub orbit: i32,
    /// From the middle to the shore, roughly.
    pub radius: i32,
    /// Half the width of a lane.
    pub lane: i32,
    /// Half the side of the hill's top.
    pub summit: i32,
}

impl Layout {
    pub fn new(kind: ArenaKind, sides: u8, camp_tiles: i32) -> Self {
        let clearing = camp_tiles * 3 / 4;
        let inlets = if kind.has_ships() { INLET_ROOM } else { 0 };
        // Far enough apart that neighbours begin out of each other's sight.
        let (symmetry, orbit) = match sides {
            2 => (Symmetry::HalfTurn, clearing + 13),
            4 => (Symmetry::QuarterTurns, clearing * 3 / 2 + 14),
            _ => (Symmetry::Kaleidoscope, clearing * 5 / 2 + 18 + inlets),
        };
        // The first camp is on the left of the screen.
        let (long, short, both) = (orbit * 92 / 100, orbit * 38 / 100, orbit * 71 / 100);
        let quarters = |places: &[Spot]| -> Vec<Spot> {
            let turned =
                |turns| places.iter().map(move |&it| (0..turns).fold(it, |it, _| it.across()));
            (0..4).flat_map(turned).collect()
        };
        let camps = match symmetry {
            Symmetry::HalfTurn => vec![Spot::new(-both, both), Spot::new(both, -both)],
            Symmetry::QuarterTurns => quarters(&[Spot::new(0, orbit)]),
            Symmetry::Kaleidoscope => quarters(&[Spot::new(-short, long), Spot::new(-long, short)]),
        };
        let radius = orbit + clearing + 5;
        Self {
            symmetry,
            half: radius + MOAT,
            camps: camps.into_iter().map(|camp| camp.scaled(TILE, 1)).collect(),
            camp_tiles,
            clearing: clearing * TILE,
            orbit: orbit * TILE,
            radius: radius * TILE,
            lane: (camp_tiles + 4) * TILE / 5,
            summit: (2 + camp_tiles / 8) * TILE,
        }
    }

    /// Spread as evenly round the island as its camps allow.
    pub fn starts(&self, sides: u8) -> Vec<TileRect> {
        let camp = |side| self.camps[side * self.camps.len() / usize::from(sides)];
        (0..sides.into()).map(|side| self.square(camp(side), self.camp_tiles / 2)).collect()
    }

    pub fn hill(&self) -> TileRect {
        self.square(Spot::ZERO, self.summit / TILE)
    }

    fn square(&self, middle: Spot, half: i32) -> TileRect {
        let [x, y] = middle.tile().map(|it| i64::from(it + self.half));
        let (corner, half) = (TilePos::new(x, y), i64::from(half));
        TileRect::between(corner.offset(-half, -half), corner.offset(half - 1, half - 1))
    }

    pub fn place_of(&self, tile: TilePos) -> Spot {
        Spot::of_tile([tile.x as i32 - self.half, tile.y as i32 - self.half])
    }

    /// How far outside the nearest camp's clearing a place is; negative within it.
    pub fn beyond_camps(&self, at: Spot) -> i32 {
        self.camps.iter().map(|&camp| distance(at - camp)).min().unwrap_or(0) - self.clearing
    }

    /// How far a place is from the nearest straight way between a camp and the hill.
    pub fn off_spokes(&self, at: Spot) -> i32 {
        let off = |&camp: &Spot| {
            let along = at.dot(camp).clamp(0, camp.dot(camp)) * i64::from(TILE) / camp.dot(camp);
            distance(at - camp.scaled(along as i32, TILE))
        };
        self.camps.iter().map(off).min().unwrap_or(0)
    }
}

pub(super) fn distance(offset: Spot) -> i32 {
    offset.dot(offset).isqrt() as i32
}
