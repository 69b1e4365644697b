//! Why a table refuses a command.

use crate::BoardError;
use crate::limits::{MAX_BUILDERS, MAX_EXTRAS, MAX_OWN_PIECES, MAX_PIECES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableRefusal {
    #[error("this game has no table")]
    NoTable,
    #[error("there are no ships at a table")]
    NoShips,
    #[error("avatars are not shown on this board")]
    NoAvatars,
    #[error("only the game master can do that")]
    NotMaster,
    #[error("the game master has not let this player build")]
    NotBuilder,
    #[error("that piece belongs to someone else")]
    NotOwner,
    #[error("that piece is not on the board")]
    NoSuchPiece,
    #[error("that piece is on the board already")]
    PieceExists,
    #[error("that place is under fog")]
    UnderFog,
    #[error("a secret cannot be put on the table")]
    Secret,
    #[error("a board holds at most {MAX_PIECES} pieces")]
    TooManyPieces,
    #[error("a player may add at most {MAX_OWN_PIECES} pieces of their own")]
    TooManyOwnPieces,
    #[error("the turn order holds at most {MAX_EXTRAS} entries that are not pieces")]
    TooManyExtras,
    #[error("at most {MAX_BUILDERS} players can be named as builders")]
    TooManyBuilders,
    #[error("the board holds as many tiles as it can")]
    BoardFull,
    #[error("someone else has just changed that")]
    Overtaken,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("nobody is in the turn order")]
    NoTurnOrder,
    #[error("another board is about to be shown")]
    Frozen,
    #[error("that board is not open")]
    NotOpen,
    #[error("some of what was sent is missing")]
    Incomplete,
    #[error("too much is being sent to the table at once")]
    Congested,
    #[error("that is not the key of this campaign")]
    WrongKey,
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl From<BoardError> for crate::Refusal {
    fn from(error: BoardError) -> Self {
        Self::Table(error.into())
    }
}
