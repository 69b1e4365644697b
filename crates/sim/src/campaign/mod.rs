//! A campaign: every board with its secrets, which only the game master's device holds.

mod boards;
mod journal;
mod keeper;
mod routing;
mod secrets;
mod shown;

use std::sync::Arc;

pub use keeper::{Keeper, KeeperNotice};

use crate::limits::MAX_BOARDS;
use crate::{Board, BoardError, BoardId, CampaignKey, Name, Table};

/// Cheap to clone and to compare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Campaign {
    pub name: Name,
    pub key: CampaignKey,
    /// Oldest first.
    pub boards: Vec<Listing>,
    /// The board that the players see.
    pub shown: BoardId,
    /// The board that the game master sees.
    pub in_hand: BoardId,
    /// The [`Table::work`] that its copy of the shown board has.
    pub work: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: BoardId,
    /// It counts over the name in a stored board, so renaming one need not open it.
    pub name: Name,
    /// It can be brought back.
    pub deleted: bool,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Open(Board),
    /// It is in storage.
    Shelved,
    /// It could not be read, for this cause, and nothing is to be written over it.
    Damaged(Arc<str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CampaignError {
    #[error("a campaign holds at most {MAX_BOARDS} boards, deleted ones included")]
    TooManyBoards,
    #[error("the campaign has no such board")]
    NoSuchBoard,
    #[error("that board is not open yet")]
    NotOpen,
    #[error("that board is damaged")]
    Damaged,
    #[error("that board has been deleted")]
    Deleted,
    #[error("that board has not been deleted")]
    NotDeleted,
    #[error("the players are looking at that board")]
    Shown,
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl Campaign {
    pub fn new(name: Name, key: CampaignKey, id: BoardId, board: Board) -> Self {
        Self { name, key, boards: vec![Listing::of(id, board)], shown: id, in_hand: id, work: 0 }
    }

    pub fn listing(&self, id: BoardId) -> Option<&Listing> {
        self.boards.iter().find(|listing| listing.id == id)
    }

    /// `None` unless it is open.
    pub fn board(&self, id: BoardId) -> Option<&Board> {
        match &self.listing(id)?.content {
            Content::Open(board) => Some(board),
            _ => None,
        }
    }

    /// Takes a shelved board as it was read, or the cause of its damage.
    pub fn open(&mut self, id: BoardId, read: Result<Board, String>) {
        if let Some(listing) = self.listing_mut(id).filter(|it| it.content == Content::Shelved) {
            listing.content = match read {
                Ok(board) => Content::Open(Board { name: listing.name.clone(), ..board }),
                Err(cause) => Content::Damaged(cause.into()),
            };
        }
    }

    /// A new table that shows the shown board, if that is open.
    pub fn table(&self) -> Option<Table> {
        let mut table = Table::new(self.shown, self.board(self.shown)?.clone(), self.key.public());
        table.work = self.work;
        Some(table)
    }

    fn listing_mut(&mut self, id: BoardId) -> Option<&mut Listing> {
        self.boards.iter_mut().find(|listing| listing.id == id)
    }

    fn board_mut(&mut self, id: BoardId) -> Option<&mut Board> {
        match &mut self.listing_mut(id)?.content {
            Content::Open(board) => Some(board),
            _ => None,
        }
    }
}

impl Listing {
    pub fn of(id: BoardId, board: Board) -> Self {
        Self { id, name: board.name.clone(), deleted: false, content: Content::Open(board) }
    }
}
