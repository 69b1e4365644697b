//! Where an arena's camps, lanes and hill lie. Places are offsets from the board's middle.

use skerry_world::{TilePos, TileRect};

use super::ArenaKind;
use crate::{Spot, TILE};

/// Tiles of sea round the island.
const MOAT: i32 = 9;
/// How much further out seven or eight camps lie, in tiles, if ships are to sail between them.
const INLET_ROOM: i32 = 18;

/// The unit of [`Symmetry::turn`].
const ONE: i64 = 1 << 20;

/// The turns and reflections that leave an arena as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symmetry {
    /// As many as there are camps, which they carry on to each other.
    pub order: u8,
}

impl Symmetry {
    /// Whether they are a square's, and so take tiles exactly on to tiles.
    pub fn is_exact(self) -> bool {
        self.order.is_power_of_two()
    }

    /// Where each of them takes a place.
    pub fn images(self, Spot { x, y }: Spot) -> impl Iterator<Item = Spot> {
        let mut all = [(x, y), (-x, -y), (-y, x), (y, -x), (y, x), (-y, -x), (-x, y), (x, -y)];
        if let Some([cos, sin]) = self.turn() {
            for image in 1..self.order.into() {
                let (x, y) = (i64::from(all[image - 1].0), i64::from(all[image - 1].1));
                all[image] =
                    (((x * cos - y * sin) / ONE) as i32, ((x * sin + y * cos) / ONE) as i32);
            }
        }
        all.into_iter().take(self.order.into()).map(|(x, y)| Spot::new(x, y))
    }

    /// The one of its images that stands for them all.
    pub fn fold(self, at: Spot) -> Spot {
        self.images(at).min().unwrap_or(at)
    }

    /// The cosine and sine of the angle between camps, unless it is exact.
    fn turn(self) -> Option<[i64; 2]> {
        match self.order {
            3 => Some([-524_288, 908_093]),
            5 => Some([324_028, 997_255]),
            6 => Some([524_288, 908_093]),
            7 => Some([653_776, 819_810]),
            _ => None,
        }
    }
}

pub(super) struct Layout {
    pub symmetry: Symmetry,
    /// Tiles from the middle to the board's edge.
    pub half: i32,
    /// The middle of each camp, in order round the island.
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
        let orbit = match sides {
            2 => clearing + 13,
            3 => clearing * 5 / 4 + 14,
            4 => clearing * 3 / 2 + 14,
            5 => clearing * 9 / 5 + 17 + inlets / 2,
            6 => clearing * 11 / 5 + 18 + inlets / 2,
            _ => clearing * 5 / 2 + 18 + inlets,
        };
        // The first camp is on the left of the screen.
        let (long, short, both) = (orbit * 92 / 100, orbit * 38 / 100, orbit * 71 / 100);
        let quarters = |places: &[Spot]| -> Vec<Spot> {
            let turned =
                |turns| places.iter().map(move |&it| (0..turns).fold(it, |it, _| it.across()));
            (0..4).flat_map(turned).collect()
        };
        let symmetry = Symmetry { order: sides };
        let nearest_corner = |at: Spot| {
            let [x, y] = (at + Spot::new(TILE / 2, TILE / 2)).tile();
            Spot::new(x, y)
        };
        let camps = match sides {
            // Ranks that faced straight across the screen would hide each other.
            2 => vec![Spot::new(0, orbit), Spot::new(0, -orbit)],
            4 => quarters(&[Spot::new(0, orbit)]),
            8 => quarters(&[Spot::new(-short, long), Spot::new(-long, short)]),
            _ => symmetry
                .images(Spot::new(-both, both).scaled(TILE, 1))
                .map(nearest_corner)
                .collect(),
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

    pub fn starts(&self) -> Vec<TileRect> {
        self.camps.iter().map(|&camp| self.square(camp, self.camp_tiles / 2)).collect()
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
