//! What a player can ask for in port, with a spade, on the chart and on their island, why it may
//! be refused, and what comes of it.

use skerry_world::{Edit, IslandId, Pos, SiteId, TilePos};

use super::{Find, Good, JobId, Lead, PinKind, Task, Ware};
use crate::limits::{MAX_CLAIMS, MAX_ISLAND_BUILDERS, MAX_JOBS, MAX_MAPS, MAX_OWN_CLAIMS};
use crate::{Drag, Name, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TradeCommand {
    /// Where the player stands.
    Dig,
    /// Makes something the goal, or leaves the choice to the game.
    Follow(Option<Lead>),
    /// Gives up a map or a job.
    Abandon(Lead),

    // In port.
    Buy(Ware),
    /// All of one good, or the whole cargo.
    Sell(Option<Good>),
    TakeJob(JobId),

    /// Puts a pin in the chart, or changes one. A player with too many loses their oldest.
    Pin {
        at: TilePos,
        kind: PinKind,
        label: Option<Name>,
    },
    Unpin(TilePos),

    /// Plants a flag where the player stands.
    Claim,
    /// What was built there stays.
    Release(IslandId),
    LetBuild {
        island: IslandId,
        player: PlayerId,
        may: bool,
    },
    /// On the plot that the player is on or beside. What falls outside it is left out.
    Build(Edit, Drag),
    Undo,
    Redo,
    /// Takes back what the drag in progress has done, and leaves nothing to redo.
    CancelDrag,
    /// From a plot, puts the player aboard on the open sea, whatever has been built round them.
    PutToSea,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TradeRefusal {
    #[error("the player is not in a harbour")]
    NotInPort,
    #[error("that costs {0} more gold than the player has")]
    TooDear(u32),
    #[error("the harbour does not offer that")]
    NotOffered,
    #[error("the ship needs no repair")]
    Undamaged,
    #[error("the player has nothing of the kind to sell")]
    NothingToSell,
    #[error("the player has {MAX_JOBS} jobs, which is the most")]
    TooManyJobs,
    #[error("the player has {MAX_MAPS} maps, which is the most")]
    TooManyMaps,
    #[error("no treasure is left near this harbour")]
    NoTreasureLeft,
    #[error("there is no such map, job, pin or claim")]
    Gone,
    #[error("there is no digging here")]
    HardGround,
    #[error("the player is not on an island")]
    NoIsland,
    #[error("an island with a harbour or a fort cannot be claimed")]
    Settled,
    #[error("the island has been claimed already")]
    Claimed,
    #[error("a player may claim {MAX_OWN_CLAIMS} islands, and a game holds {MAX_CLAIMS} claims")]
    TooManyClaims,
    #[error("an island may have {MAX_ISLAND_BUILDERS} builders")]
    TooManyBuilders,
    #[error("that place is outside the claim")]
    OutsideClaim,
    #[error("the world has been built on as much as it can be")]
    WorldFull,
    #[error("pasting works only on a board")]
    NoPasting,
    #[error("there is nothing to take back")]
    NothingToUndo,
}

/// Something that befell one player, for toasts, effects and sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealing {
    pub player: PlayerId,
    pub at: Pos,
    /// What they were paid by it, or for [`Outcome::Bought`] and [`Outcome::Claimed`] what they paid.
    pub gold: u32,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With gold, the hold was full and the rest was sold on the spot.
    PickedUp(Find),
    /// By its spot.
    GotMap(TilePos),
    Missed(Warmth),
    /// They dug up a chest.
    Unearthed,
    /// Their part in a friend's chest, find or job.
    Shared,
    /// Their reward for a sinking.
    Prize,
    /// They were the first to see it.
    Sighted(SiteId),
    /// They came into a harbour.
    Called(SiteId),
    /// A wreck, a ruin or a lighthouse.
    Searched(SiteId),
    Bought(Ware),
    /// So many crates.
    Sold(u8),
    TookJob(Task),
    /// A hunt is nearer its end.
    Advanced(Task),
    Finished(Task),
    /// The goods went down with the ship.
    Failed(Task),
    Claimed(IslandId),
    /// They were moved out of the way of building.
    Rescued,
    /// A latecomer's share of what the others have earned.
    Staked,
}

/// How near a spade came to the X of a map that the digger holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warmth {
    /// No map of theirs shows this place.
    Nothing,
    Cold,
    Warm,
    /// A few steps away.
    Hot,
}

impl Warmth {
    pub const ALL: [Self; 4] = [Self::Nothing, Self::Cold, Self::Warm, Self::Hot];
}
