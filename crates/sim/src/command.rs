//! What a player can ask for, and why it may be refused.

use skerry_world::{EditError, Pos};

use crate::limits::{MAX_BANS, MAX_DEPUTIES};
use crate::{
    Angle, Avatar, BattleCommand, BattleRefusal, Decree, Exclusion, Name, PlayerId, TableCommand,
    TableRefusal, VoyageCommand, VoyageRefusal,
};

/// The only way in which the state changes, other than by a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Enters the game or returns to it. A player who is present stays put, with the new name and avatar.
    Join {
        name: Name,
        avatar: Avatar,
        /// Whom a newcomer arrives beside. Failing that it is the [`crate::State::leader`].
        beside: Option<PlayerId>,
    },
    /// The player's place and ship are kept for their return.
    Leave,
    /// Asks to be let in.
    Knock {
        name: Name,
        avatar: Avatar,
    },
    /// Takes a knock back: the caller has gone.
    Withdraw,
    Decree(Decree),
    /// Marks the player as away from their device, or as back.
    SetAway(bool),
    /// Walks or sails this way until told otherwise.
    Steer {
        heading: Angle,
        pace: Pace,
    },
    /// Stops walking, or lets the ship coast.
    Halt,
    /// Goes there as a click would: round obstacles, boarding and landing on the way.
    MoveTo(Pos),
    /// Boards the player's own ship, walking to it first if need be.
    Board,
    /// Steps on to the nearest beach.
    Land,
    /// At whatever enemy is roughly abeam on that side, or else straight out.
    Fire(Side),
    Voyage(VoyageCommand),
    Table(TableCommand),
    Battle(BattleCommand),
}

impl Command {
    /// Whether only the host may issue this, on a player's behalf.
    pub const fn is_host_only(&self) -> bool {
        matches!(self, Self::Join { .. } | Self::Leave | Self::Knock { .. } | Self::Withdraw)
    }

    /// Whether a player can send it as it is.
    pub const fn travels(&self) -> bool {
        !self.is_host_only()
            && !matches!(self, Self::Table(command) if command.is_bulky())
            && !matches!(self, Self::Battle(command) if command.is_bulky())
    }
}

/// How fast to go on foot. A ship always sets full sail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Walk,
    Run,
}

/// A side of a ship, looking towards its bow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Port,
    Starboard,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Port, Self::Starboard];

    /// The way that this side faces on a ship with that heading.
    pub const fn facing(self, heading: Angle) -> Angle {
        match self {
            Self::Port => heading.turned(-Angle::QUARTER),
            Self::Starboard => heading.turned(Angle::QUARTER),
        }
    }
}

/// Why a command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Excluded(#[from] Exclusion),
    #[error(transparent)]
    Table(#[from] TableRefusal),
    #[error(transparent)]
    Battle(#[from] BattleRefusal),
    #[error(transparent)]
    Voyage(#[from] VoyageRefusal),
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error("the player has not been let in")]
    MustKnock,
    #[error("that player is not waiting to be let in")]
    NotKnocking,
    #[error("the player has no right to do that")]
    NoRight,
    #[error("the game does not know that player")]
    Unknown,
    #[error("it is so already")]
    Unchanged,
    #[error("the game has {MAX_BANS} bans, which is the most")]
    TooManyBans,
    #[error("the game has {MAX_DEPUTIES} deputies, which is the most")]
    TooManyDeputies,
    #[error("the game is paused")]
    Paused,
    #[error("the player is not in the game")]
    NotPresent,
    #[error("that place is outside the world")]
    OutsideWorld,
    #[error("the player is already aboard")]
    Aboard,
    #[error("the player is not aboard")]
    Ashore,
    #[error("there is no beach near the ship")]
    NoBeach,
    #[error("those guns are reloading")]
    Reloading,
}

pub(crate) fn require(holds: bool, refusal: impl Into<Refusal>) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal.into()) }
}
