//! What a player can ask for, and why it may be refused.

use skerry_world::Pos;

use crate::limits::{MAX_PLAYERS, MAX_PRESENT_PLAYERS};
use crate::{Angle, Avatar, Name};

/// The only way in which the state changes, other than by a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Enters the game or returns to it. A player who is present stays put, with the new name and avatar.
    Join {
        name: Name,
        avatar: Avatar,
    },
    /// The player's place and ship are kept for their return.
    Leave,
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
    Fire(Side),
}

impl Command {
    /// Whether only the host may issue this, on a player's behalf.
    pub const fn is_host_only(&self) -> bool {
        matches!(self, Self::Join { .. } | Self::Leave)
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
    #[error(
        "the game is full: it holds {MAX_PRESENT_PLAYERS} players at once, and remembers {MAX_PLAYERS}"
    )]
    Full,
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
