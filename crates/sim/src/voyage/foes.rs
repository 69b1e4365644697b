//! Pirates and their forts, and which of them are beaten for good.

use std::collections::{BTreeMap, BTreeSet};

use skerry_world::{Pos, SiteId};

use crate::{Angle, Ball, Hull, Length, PlayerId, Rig, Ship};

/// The square of sea that a pirate calls home. No square has two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PirateId {
    pub x: i32,
    pub y: i32,
}

/// From the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PirateKind {
    Cutter,
    Raider,
    Corsair,
    Marauder,
    Flagship,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PirateStats {
    pub rig: Rig,
    pub health: u16,
    /// The share of its ship's speed that its crew gets out of it, as a percentage.
    pub pace: i64,
    /// Ticks that its crew takes between broadsides, whichever side they fire.
    pub pause: u8,
    /// It flees below this percentage of its health.
    pub nerve: u16,
    /// How near a ship comes before it is chased.
    pub sight: Length,
}

const fn rig(hull: Hull, sails: u8, cannon: u8) -> Rig {
    Rig { hull, sails, cannon }
}

#[rustfmt::skip]
const PIRATES: [PirateStats; 5] = [
    PirateStats { rig: rig(Hull::Sloop, 0, 0), health: 90, pace: 66, pause: 104, nerve: 25, sight: Length::tiles(17) },
    PirateStats { rig: rig(Hull::Sloop, 1, 1), health: 160, pace: 78, pause: 92, nerve: 25, sight: Length::tiles(18) },
    PirateStats { rig: rig(Hull::Brig, 0, 1), health: 320, pace: 80, pause: 92, nerve: 20, sight: Length::tiles(19) },
    PirateStats { rig: rig(Hull::Brig, 2, 3), health: 560, pace: 82, pause: 84, nerve: 15, sight: Length::tiles(20) },
    PirateStats { rig: rig(Hull::Galleon, 1, 3), health: 1600, pace: 88, pause: 50, nerve: 0, sight: Length::tiles(21) },
];

impl PirateKind {
    pub const ALL: [Self; 5] =
        [Self::Cutter, Self::Raider, Self::Corsair, Self::Marauder, Self::Flagship];

    pub const fn stats(self) -> &'static PirateStats {
        &PIRATES[self as usize]
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Cutter => "cutter",
            Self::Raider => "raider",
            Self::Corsair => "corsair",
            Self::Marauder => "marauder",
            Self::Flagship => "flagship",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pirate {
    pub id: PirateId,
    pub kind: PirateKind,
    /// Its health is out of its kind's, not its hull's.
    pub ship: Ship,
    /// The middle of the water that it patrols.
    pub home: Pos,
    pub mood: Mood,
    /// What its helmsman was last told.
    pub course: Angle,
    /// Ticks until its crew will fire again.
    pub pause: u8,
    /// Oldest first.
    pub balls: Vec<Ball>,
    /// The players who have fought it, in order of id.
    pub foes: Vec<PlayerId>,
}

impl Pirate {
    /// Unhurt and at rest.
    pub fn new(id: PirateId, kind: PirateKind, home: Pos, course: Angle) -> Self {
        let PirateStats { rig, health, .. } = *kind.stats();
        let ship = Ship { rig, health, ..Ship::new(home, course) };
        let (balls, foes) = Default::default();
        Self { id, kind, ship, home, mood: Mood::Patrol, course, pause: 0, balls, foes }
    }
}

/// Each names the owner of a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Patrol,
    /// Looking for a ship that it has not yet sighted.
    Seek(PlayerId),
    Attack(PlayerId),
    Flee(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fort {
    pub site: SiteId,
    pub at: Pos,
    pub guns: Vec<FortGun>,
    /// Oldest first.
    pub balls: Vec<Ball>,
    /// The players who have fought it, in order of id.
    pub foes: Vec<PlayerId>,
}

impl Fort {
    /// The health of all its guns together, and what that would be unhurt.
    pub fn health(&self) -> (u32, u32) {
        let left = self.guns.iter().map(|gun| u32::from(gun.health)).sum();
        (left, self.guns.len() as u32 * u32::from(self.gun_health()))
    }

    /// Of each gun when unhurt. A fort is as strong with few guns as with many.
    pub fn gun_health(&self) -> u16 {
        const HEALTH: usize = 1200;
        (HEALTH / self.guns.len().max(1)) as u16
    }

    pub fn is_razed(&self) -> bool {
        self.guns.iter().all(|gun| gun.health == 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FortGun {
    pub at: Pos,
    pub aim: Angle,
    /// At zero it is knocked out.
    pub health: u16,
    /// Ticks until it is loaded.
    pub reload: u8,
}

/// What never comes back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Beaten {
    /// For each block of 8×8 ids that has any, a bit for each pirate that was sunk, row by row.
    pub pirates: BTreeMap<(i32, i32), u64>,
    pub forts: BTreeSet<SiteId>,
}

impl Beaten {
    pub fn has_pirate(&self, id: PirateId) -> bool {
        let (block, bit) = Self::place_of(id);
        self.pirates.get(&block).is_some_and(|bits| bits & bit != 0)
    }

    pub fn add_pirate(&mut self, id: PirateId) {
        let (block, bit) = Self::place_of(id);
        *self.pirates.entry(block).or_default() |= bit;
    }

    fn place_of(PirateId { x, y }: PirateId) -> ((i32, i32), u64) {
        ((x >> 3, y >> 3), 1 << ((y & 7) * 8 + (x & 7)))
    }
}
