//! What a player can ask for in Explore besides moving and firing, and why it may be refused.

use skerry_world::Pos;

use crate::limits::MAX_CREW;
use crate::{Command, PlayerId, Refusal, Terms, TradeCommand, TradeRefusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VoyageCommand {
    /// Goes aboard the ship that a friend nearby sails in, and takes a gun.
    JoinCrew(PlayerId),
    /// Returns to the player's own ship, which is brought alongside. A captain dismisses their crew.
    LeaveCrew,
    /// Whoever had the helm goes to the guns. Only the captain can take it from someone steering.
    TakeHelm,
    /// Fires a gunner's swivel gun at a place, or at the enemy that is near it.
    Shoot(Pos),
    /// From a harbour to a friend's side, ship and all.
    JumpTo(PlayerId),
    /// For the owner and deputies.
    SetTerms(Terms),
    Trade(TradeCommand),
}

impl From<VoyageCommand> for Command {
    fn from(command: VoyageCommand) -> Self {
        Self::Voyage(command)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VoyageRefusal {
    #[error("this game is not a voyage")]
    NoVoyage,
    #[error("the ship is sinking")]
    Sinking,
    #[error("that ship is too far away")]
    TooFar,
    #[error("that ship has {MAX_CREW} aboard, which is the most")]
    CrewFull,
    #[error("the player is not in a friend's crew")]
    NotCrewing,
    #[error("the player has a crew of their own")]
    HasCrew,
    #[error("someone else has the helm")]
    NotAtHelm,
    #[error("the player is not at the guns")]
    NotAtGuns,
    #[error("the ship is under fire")]
    UnderFire,
    #[error("the player is not at a harbour")]
    NotInPort,
    #[error(transparent)]
    Trade(#[from] TradeRefusal),
}

impl From<TradeRefusal> for Refusal {
    fn from(refusal: TradeRefusal) -> Self {
        Self::Voyage(refusal.into())
    }
}
