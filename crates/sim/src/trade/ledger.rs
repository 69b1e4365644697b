//! What all players share: the chart, what floats, and what has been claimed and built.

use std::collections::{BTreeMap, BTreeSet};

use skerry_world::{Change, IslandId, Pos, TilePos, TileRect, TileSet};

use super::{Good, SeaChart};
use crate::{Kept, Name, PlayerId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    pub chart: Kept<SeaChart>,
    pub pins: Kept<Vec<Pin>>,
    /// Oldest first.
    pub flotsam: Kept<Vec<Flotsam>>,
    pub claims: Kept<BTreeMap<IslandId, Kept<Claim>>>,
    /// Each present builder's undo and redo.
    pub works: Kept<BTreeMap<PlayerId, Works>>,
}

/// A mark on the chart, which everyone sees. No two are on one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin {
    pub at: TilePos,
    pub by: PlayerId,
    pub kind: PinKind,
    pub label: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PinKind {
    Mark,
    Treasure,
    Danger,
    Home,
}

impl PinKind {
    pub const ALL: [Self; 4] = [Self::Mark, Self::Treasure, Self::Danger, Self::Home];
}

/// Something afloat, which is picked up by sailing over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flotsam {
    pub at: Pos,
    /// Where it was thrown from. It can be picked up once it has landed.
    pub from: Pos,
    /// The tick at which it appeared.
    pub since: u64,
    pub find: Find,
}

impl Flotsam {
    /// How long it takes to get from `from` to `at`.
    pub const FLIGHT_TICKS: u64 = 16;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Find {
    /// It holds a treasure map.
    Bottle,
    /// Everyone near gets as many.
    Crate(Good, u8),
    /// From a player's hold. Only the finder gets them.
    Spill(Good, u8),
    /// Pitch and planks, which mend a ship.
    Barrel,
    /// So much gold for everyone near.
    Chest(u32),
}

/// An island that a player has made their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub owner: PlayerId,
    pub flag: TilePos,
    /// Where they may build: the land round the flag, and a little of its water.
    pub plot: TileSet,
    /// Holds the whole plot.
    pub bounds: TileRect,
    /// The others who may.
    pub builders: BTreeSet<PlayerId>,
}

impl Claim {
    pub fn lets_build(&self, player: PlayerId) -> bool {
        self.owner == player || self.builders.contains(&player)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Works {
    /// In both, the next to be taken back is last.
    pub done: Vec<Kept<Work>>,
    pub undone: Vec<Kept<Work>>,
    /// The last step is that of the latest drag, which may go on.
    pub is_open: bool,
}

/// One step of building.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    pub island: IslandId,
    pub change: Change,
}

impl Ledger {
    /// The claim whose plot holds a tile.
    pub fn claim_at(&self, tile: TilePos) -> Option<(IslandId, &Claim)> {
        let holds = |claim: &Claim| claim.bounds.contains(tile) && claim.plot.contains(tile);
        self.claims.iter().find(|(_, it)| holds(it)).map(|(id, it)| (*id, &**it))
    }

    pub fn can_undo(&self, player: PlayerId) -> bool {
        self.works.get(&player).is_some_and(|works| !works.done.is_empty())
    }

    pub fn can_redo(&self, player: PlayerId) -> bool {
        self.works.get(&player).is_some_and(|works| !works.undone.is_empty())
    }
}
