//! Why a command changes nothing in a Battle.

use skerry_battle::limits::MAX_SIDES;
use skerry_battle::{EventError, SiteError, TermsError};

use crate::BoardError;
use crate::limits::{MAX_BUDGET, MAX_ROUND_MINUTES, MIN_BUDGET};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BattleRefusal {
    #[error(transparent)]
    Event(#[from] EventError),
    #[error(transparent)]
    Terms(#[from] TermsError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("this game is not a battle")]
    NoBattle,
    #[error("nobody walks or sails in a battle")]
    NoAvatars,
    #[error("a spectator can only watch")]
    Spectator,
    #[error("only the owner or a deputy can arrange the match")]
    NotArranger,
    #[error("that slot is another player's")]
    NotYours,
    #[error("there is no such slot")]
    NoSlot,
    #[error("there is no open slot to take")]
    Taken,
    #[error("a lobby has 2 to {MAX_SIDES} slots")]
    Slots,
    #[error("there is no such team or colour")]
    NoChoice,
    #[error("another player has that colour")]
    ColourTaken,
    #[error("that cannot be changed once the match is under way")]
    Begun,
    #[error("no match is being played")]
    NotBegun,
    #[error("the match is not over yet")]
    NotOver,
    #[error("a match needs two players or bots")]
    TooFew,
    #[error("not every player is ready")]
    NotReady,
    #[error("a lobby does not offer that kind of match")]
    Format,
    #[error("a round lasts 1 to {MAX_ROUND_MINUTES} minutes")]
    Minutes,
    #[error("a budget is {MIN_BUDGET} to {MAX_BUDGET}")]
    Budget,
    #[error("armies are not bought in this kind of match")]
    NotForSale,
    #[error("that army costs {cost}, and the budget is {budget}")]
    OverBudget { cost: u32, budget: u32 },
    #[error("with so many slots, an army has at most {0} units")]
    OverShare(u32),
    #[error("this map has no water for ships")]
    NoWater,
    #[error("part of the board did not arrive")]
    Incomplete,
    #[error("the board is too large to send")]
    TooLarge,
    #[error("the battle's {0} do not fit its match")]
    Unsound(&'static str),
}

impl From<SiteError> for BattleRefusal {
    fn from(error: SiteError) -> Self {
        Self::Terms(error.into())
    }
}
