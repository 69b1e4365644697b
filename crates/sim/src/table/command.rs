//! What can be asked for at a table.

use std::collections::BTreeSet;
use std::sync::Arc;

use skerry_world::{Edit, Pos, Shape, TilePos};

use super::{Cursor, Proof, Ruler};
use crate::{
    Area, Backdrop, Board, BoardId, Health, Name, OwnArt, Piece, PieceId, Pieces, PlayerId,
    Portion, Portrait, Print, Status,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableCommand {
    // For builders.
    Edit(Edit, Drag),
    SetArrival(TilePos),
    SetBackdrop(Backdrop),
    /// Adds, changes or removes an area. It is found by what it was, so no race hits another.
    ChangeArea {
        was: Option<Area>,
        now: Option<Area>,
    },
    /// The same for a print.
    ChangePrint {
        was: Option<Print>,
        now: Option<Print>,
    },
    /// Puts these after the board's own tiles, prints and sources.
    AddArt(Arc<OwnArt>),

    // For everyone.
    Undo,
    Redo,
    /// Takes back what the drag in progress has done, if anything, and leaves nothing to redo.
    CancelDrag,
    /// Anyone but the game master must be its only owner.
    AddPiece(PieceId, Piece),
    ChangePiece(PieceId, PieceChange),
    RemovePiece(PieceId),
    Ping(Pos),
    /// Lays down this player's one ruler or template, or takes it up.
    Measure(Option<Ruler>),
    /// Takes this player's avatar back to the arrival point.
    Return,
    /// Makes this player the game master, even one who has not been let in.
    Claim(Proof),

    // For the game master.
    /// `ceiling` is as for an [`Edit`], and matters only to a flood.
    Fog {
        shape: Shape,
        ceiling: i16,
        fog: Fog,
        drag: Drag,
    },
    FogAll(Fog),
    GivePieces {
        from: PlayerId,
        to: PlayerId,
    },
    LetBuild(PlayerId, bool),
    LetAllBuild(bool),
    ShowAvatars(bool),
    /// Brings every avatar to the arrival point.
    Gather,
    Turns(TurnCommand),
    Keeping(Keeping),

    // How a bulky command travels.
    Part(Part),
    /// Carries out the command that so many parts have made up.
    Deliver {
        parts: u32,
        purpose: Purpose,
    },
}

/// One drag is one step to undo, however many commands it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drag {
    Begins,
    Continues,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fog {
    Cover,
    Lift,
}

/// One thing about a piece, so that two who change it at once both have their way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PieceChange {
    /// It turns to face the way that it went.
    Move {
        to: TilePos,
        ceiling: i16,
    },
    Face(u8),
    Name(Name),
    Portrait(Portrait),
    Size(u8),
    Colour(u8),
    Health(Option<Health>),
    Mark(Status, bool),
    /// Puts it in the turn order, or takes it out.
    Initiative(Option<i32>),
    /// Only for the game master.
    Owners(BTreeSet<PlayerId>),
    /// Only for the game master.
    Hide(bool),
}

/// While the game master is away, anyone may step forward and back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TurnCommand {
    Next,
    Previous,
    Set {
        round: u32,
        cursor: Option<Cursor>,
    },
    /// Gives an initiative to something that is not a piece, or takes it out.
    Extra(Name, Option<i32>),
    /// Takes everything out of the order.
    Clear,
}

/// What a [`crate::Keeper`] sends. None of it is a step to undo at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// Holds the board still, so that nothing done to it is lost as another takes its place.
    Freeze(bool),
    /// The board must hold no secret.
    Show(BoardId, Board),
    Rename(Name),
    /// Puts pieces on the board, in place of any with their ids.
    Reveal(Pieces),
    Amend(PieceId, PieceChange),
    Discard(PieceId),
    /// A step that the table does not know of has been made, which ends the drag and the redo.
    NoteStep,
    /// The campaign has these safe, so the table forgets that it covered or removed them.
    Withdraw(Vec<PieceId>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// From 0, which starts afresh with a [`Portion::Head`].
    pub index: u32,
    pub portions: Arc<[Portion]>,
    /// The portions as they travel, so that they are packed only once. The rules only hash it.
    pub packed: Arc<[u8]>,
}

/// What the board that the parts made up is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Show(BoardId),
    Paste { to: TilePos, turns: u8, drag: Drag },
    AddArt,
    Reveal,
}

impl TableCommand {
    /// Whether it is too large for a turn, and so must travel as parts.
    pub const fn is_bulky(&self) -> bool {
        matches!(
            self,
            Self::Edit(Edit::Paste { .. }, _)
                | Self::AddArt(_)
                | Self::Keeping(Keeping::Show(..) | Keeping::Reveal(_))
        )
    }
}

impl From<TableCommand> for crate::Command {
    fn from(command: TableCommand) -> Self {
        Self::Table(command)
    }
}
