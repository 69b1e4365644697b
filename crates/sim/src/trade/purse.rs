//! What each player owns and has undertaken.

use skerry_world::{SiteId, TilePos};

use super::Good;
use crate::Length;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Purse {
    pub gold: u32,
    /// All the gold that they were ever paid. A latecomer's stake follows from it.
    pub earned: u32,
    /// Lost when their ship sinks.
    pub cargo: Cargo,
    pub maps: Vec<TreasureMap>,
    pub jobs: Vec<Job>,
    /// What they chose as their goal, if anything.
    pub following: Option<Lead>,
    pub firsts: Firsts,
    /// The harbour that they are in now.
    pub port: Option<SiteId>,
    /// Jobs done. Each one changes what the harbours offer them.
    pub turnover: u32,
    /// Things dug, bought, claimed and built: what a copy of the game would lose.
    pub work: u32,
}

/// How many crates there are of each [`Good`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cargo(pub [u8; Good::ALL.len()]);

impl Cargo {
    pub const fn of(self, good: Good) -> u8 {
        self.0[good as usize]
    }

    pub fn crates(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// Only those that there are some of.
    pub fn goods(self) -> impl Iterator<Item = (Good, u8)> {
        Good::ALL.into_iter().zip(self.0).filter(|&(_, crates)| crates > 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreasureMap {
    /// The X. It tells one map from another, and is shown only by drawing it.
    pub spot: TilePos,
    /// The middle of the drawing, and where the pointer leads.
    pub area: TilePos,
    pub gold: u32,
}

impl TreasureMap {
    /// The X is within this of the middle.
    pub const AREA: Length = Length::tiles(9);
    /// A spade this near to the X finds the chest.
    pub const REACH: Length = Length::centitiles(260);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub id: JobId,
    /// The harbour that gave it.
    pub from: SiteId,
    pub task: Task,
    /// Where it is to be done.
    pub at: TilePos,
    pub gold: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct JobId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Paid on arrival. The goods take no room, but go down with the ship.
    Deliver {
        good: Good,
        to: SiteId,
    },
    /// Any pirates count, wherever they are met.
    Hunt {
        sunk: u8,
        of: u8,
    },
    Raze(SiteId),
}

/// Something that a player can make their goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// By its spot.
    Map(TilePos),
    Job(JobId),
    /// Any place on the chart, until they reach it.
    Place(TilePos),
}

/// Something that a player has done at least once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Boarded,
    Map,
    Landed,
    Treasure,
    Harbour,
    Upgrade,
    Fired,
    Pirate,
    Loot,
    Sale,
    Job,
    Delivery,
    Bounty,
    /// Searched a wreck or a ruin, or climbed a lighthouse.
    Search,
    Hull,
    Claim,
    Build,
    Fort,
    Flagship,
    Sunk,
}

impl First {
    /// Saves hold places in this list, so add only at the end.
    pub const ALL: [Self; 20] = [
        Self::Boarded,
        Self::Map,
        Self::Landed,
        Self::Treasure,
        Self::Harbour,
        Self::Upgrade,
        Self::Fired,
        Self::Pirate,
        Self::Loot,
        Self::Sale,
        Self::Job,
        Self::Delivery,
        Self::Bounty,
        Self::Search,
        Self::Hull,
        Self::Claim,
        Self::Build,
        Self::Fort,
        Self::Flagship,
        Self::Sunk,
    ];
}

/// A bit for each [`First`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Firsts(pub u32);

impl Firsts {
    pub const fn has(self, first: First) -> bool {
        self.0 >> first as u32 & 1 == 1
    }

    pub(crate) const fn add(&mut self, first: First) {
        self.0 |= 1 << first as u32;
    }
}

impl Purse {
    pub fn map(&self, spot: TilePos) -> Option<&TreasureMap> {
        self.maps.iter().find(|map| map.spot == spot)
    }

    pub fn job(&self, id: JobId) -> Option<&Job> {
        self.jobs.iter().find(|job| job.id == id)
    }
}
