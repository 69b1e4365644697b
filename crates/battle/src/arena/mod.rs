//! Islands made for a match. Each is the same after any of its turns or reflections, as nearly as
//! square tiles allow, so no start area is better than another.

mod cover;
mod layout;
mod noise;
mod relief;

use skerry_world::{BoardSizeError, Terrain, TileRect};

use self::layout::Layout;
use self::noise::Noise;
use self::relief::Land;
use crate::Site;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ArenaKind {
    /// Meadows, with a few copses.
    #[default]
    Field,
    /// Plateaus with cliffs and ramps.
    Hills,
    /// Woods, with passes through them.
    Forest,
    /// Inlets that bring ships within reach of the fight.
    Coast,
}

impl ArenaKind {
    pub const ALL: [Self; 4] = [Self::Field, Self::Hills, Self::Forest, Self::Coast];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    pub const fn name(self) -> &'static str {
        ["field", "hills", "forest", "coast"][self as usize]
    }

    /// Elsewhere the sea is too far from the fight for ships to matter.
    pub const fn has_ships(self) -> bool {
        matches!(self, Self::Coast)
    }
}

/// What an arena grows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arena {
    pub kind: ArenaKind,
    pub seed: u32,
    /// 2 to 8; any other number counts as the nearest.
    sides: u8,
    /// Tiles along a start area.
    camp: i32,
}

/// An arena's board.
pub struct Grown {
    pub terrain: Terrain,
    /// In order round the island.
    pub starts: Vec<TileRect>,
    pub hill: TileRect,
}

impl Arena {
    /// With room for so many units a side. Armies of much the same size get the same arena.
    pub fn new(kind: ArenaKind, seed: u32, sides: usize, units: u32) -> Self {
        let sides = sides.clamp(2, crate::limits::MAX_SIDES) as u8;
        let units = units.min(crate::limits::MAX_MATCH_UNITS / u32::from(sides)) as i32;
        let camp = ((units * 9 / 8).isqrt() + 8) / 4 * 4;
        Self { kind, seed, sides, camp: camp.max(12) }
    }

    pub fn grow(&self) -> Result<Grown, BoardSizeError> {
        let layout = Layout::new(self.kind, self.sides, self.camp);
        let noise = Noise::new(self.seed, self.kind, layout.symmetry);
        let terrain = cover::lay(&Land { kind: self.kind, layout: &layout, noise })?;
        Ok(Grown { terrain, starts: layout.starts(), hill: layout.hill() })
    }
}

impl Grown {
    /// Named as on any board that can be fought over.
    pub fn areas(&self) -> impl Iterator<Item = (String, TileRect)> {
        let starts = self.starts.iter().enumerate().map(|(at, &rect)| (Site::start_name(at), rect));
        starts.chain([(Site::HILL.into(), self.hill)])
    }
}
