//! What can be asked for in a Battle. A [`Side`] names a slot.

use skerry_battle::{ArenaKind, Army, Order, Side, Skill, Team};

use super::Settings;
use crate::{Board, Part};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BattleCommand {
    // For a player in a match.
    /// [`super::Lobby::order`] makes one. `bout` counts matches, so that none reaches the next.
    Order {
        bout: u32,
        round: u8,
        order: Order,
    },
    Resign,
    /// Asks for the same again, which begins once every player has asked.
    Rematch,

    // For everyone, in the lobby.
    /// Takes that open slot, or the first. A spectator can also take one during a match.
    Sit(Option<Side>),
    /// Leaves the slot open, and spectates.
    Stand,
    /// Taking it back stops the countdown.
    Ready(bool),

    // For a slot's own player, or whoever may arrange the lobby.
    SetTeam(Side, Team),
    /// A slot that has that colour gets this one's in exchange, unless it is another player's.
    SetColour(Side, u8),
    /// Only whoever arranges buys for a bot, and nobody buys for another player.
    Buy(Side, Army),

    // For whoever may arrange the lobby.
    /// For a bot of that skill, or open.
    AddSlot(Option<Skill>),
    /// Any player in it becomes a spectator.
    SetSlot(Side, Option<Skill>),
    RemoveSlot(Side),
    Configure(Settings),
    ChooseArena {
        kind: ArenaKind,
        seed: u32,
    },
    /// It travels as parts, and without its secrets.
    ChooseBoard(Board),
    /// Begins the countdown, once all the other players are ready.
    Start,
    /// Stops the countdown, abandons the match or leaves its result.
    BackToLobby,

    // How a board travels.
    Part(Part),
    Deliver {
        parts: u32,
    },
}

impl BattleCommand {
    /// Whether it is too large for a turn, and so must travel as parts.
    pub const fn is_bulky(&self) -> bool {
        matches!(self, Self::ChooseBoard(_))
    }
}

impl From<BattleCommand> for crate::Command {
    fn from(command: BattleCommand) -> Self {
        Self::Battle(command)
    }
}
