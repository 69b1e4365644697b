//! What the game master does with the list of boards.

use std::sync::Arc;

use super::{CampaignError, Content, Keeper, Listing};
use crate::limits::{MAX_BOARDS, MAX_NOTES_BYTES, MAX_SHELVED_UNDOS};
use crate::{Board, BoardError, BoardId, Name};

impl Keeper {
    /// A shelved board that is needed. Read it, and pass it to [`Keeper::open`].
    pub fn wanted(&self) -> Option<BoardId> {
        let is_shelved =
            |id| self.campaign.listing(id).is_some_and(|it| it.content == Content::Shelved);
        self.needed().find(|&id| is_shelved(id))
    }

    /// Takes a shelved board as it was read, or the cause of its damage.
    pub fn open(&mut self, id: BoardId, read: Result<Board, String>) {
        self.saved.open(id, read.clone());
        self.campaign.open(id, read);
        if self.campaign.in_hand == id && self.campaign.board(id).is_none() {
            self.campaign.in_hand = self.campaign.shown;
        }
        self.hand_over_gifts();
        self.settle();
    }

    /// Frees the memory of the boards that are saved and not in use. The latest few keep their undo.
    pub fn shelve_idle(&mut self) {
        let needed: Vec<_> = self.needed().collect();
        for listing in self.campaign.boards.iter_mut().filter(|it| !needed.contains(&it.id)) {
            if let Some(saved) = self.saved.listing_mut(listing.id)
                && matches!(listing.content, Content::Open(_))
                && saved.content == listing.content
            {
                (listing.content, saved.content) = (Content::Shelved, Content::Shelved);
                let table = self.private.remove(&listing.id);
                let history = table.and_then(|table| table.histories.get(&self.me).cloned());
                self.shelved_undo.extend(history.map(|history| (listing.id, history)));
            }
        }
        self.shelved_undo.drain(..self.shelved_undo.len().saturating_sub(MAX_SHELVED_UNDOS));
    }

    /// It is private, and not yet in hand.
    pub fn add_board(&mut self, board: Board) -> Result<BoardId, CampaignError> {
        board.check()?;
        self.list(board)
    }

    /// The board must be open.
    pub fn duplicate(&mut self, id: BoardId, name: Name) -> Result<BoardId, CampaignError> {
        let board = self.open_board(id)?.clone();
        self.list(Board { name, ..board })
    }

    pub fn rename(&mut self, id: BoardId, name: Name) -> Result<(), CampaignError> {
        self.campaign.listing_mut(id).ok_or(CampaignError::NoSuchBoard)?.name = name.clone();
        self.campaign.board_mut(id).into_iter().for_each(|board| board.name = name.clone());
        self.settle();
        Ok(())
    }

    /// Deletes a board, or brings it back.
    pub fn set_deleted(&mut self, id: BoardId, deleted: bool) -> Result<(), CampaignError> {
        if deleted && (id == self.campaign.shown || self.wish.is_some_and(|wish| wish.0 == id)) {
            return Err(CampaignError::Shown);
        }
        self.campaign.listing_mut(id).ok_or(CampaignError::NoSuchBoard)?.deleted = deleted;
        if deleted && self.campaign.in_hand == id {
            self.campaign.in_hand = self.campaign.shown;
        }
        self.settle();
        Ok(())
    }

    /// Gives up a deleted board for good.
    pub fn purge(&mut self, id: BoardId) -> Result<(), CampaignError> {
        if !self.campaign.listing(id).ok_or(CampaignError::NoSuchBoard)?.deleted {
            return Err(CampaignError::NotDeleted);
        }
        self.campaign.boards.retain(|listing| listing.id != id);
        self.private.remove(&id);
        self.shelved_undo.retain(|(board, _)| *board != id);
        self.gifts.retain(|(board, ..)| *board != id);
        Ok(())
    }

    /// The game master sees and edits this board from now on, or as soon as it is open.
    pub fn take_in_hand(&mut self, id: BoardId) -> Result<(), CampaignError> {
        self.check_usable(id)?;
        self.campaign.in_hand = id;
        self.settle();
        Ok(())
    }

    /// Takes a board in hand, and sends it to the players.
    pub fn show(&mut self, id: BoardId) -> Result<(), CampaignError> {
        self.check_usable(id)?;
        self.wish = Some((id, 0));
        self.take_in_hand(id)
    }

    /// The board that is on its way to the players.
    pub fn showing(&self) -> Option<BoardId> {
        self.wish.map(|(id, _)| id)
    }

    pub fn set_notes(&mut self, id: BoardId, notes: &str) -> Result<(), CampaignError> {
        if notes.len() > MAX_NOTES_BYTES {
            return Err(BoardError::Notes.into());
        }
        self.open_board(id)?.notes = notes.into();
        self.settle();
        Ok(())
    }

    pub(super) fn list(&mut self, board: Board) -> Result<BoardId, CampaignError> {
        if self.campaign.boards.len() >= MAX_BOARDS {
            return Err(CampaignError::TooManyBoards);
        }
        let mut id = [0; 8];
        self.ids.fill(&mut id);
        let id = BoardId(u64::from_le_bytes(id));
        self.campaign.boards.push(Listing::of(id, board));
        Ok(id)
    }

    pub(super) fn hand_over_gifts(&mut self) {
        self.gifts.retain(|&(id, from, to)| {
            let Some(listing) = self.campaign.listing_mut(id) else { return false };
            let Content::Open(board) = &mut listing.content else {
                return listing.content == Content::Shelved;
            };
            for piece in Arc::make_mut(&mut board.pieces).values_mut() {
                if let Some(given) = piece.given(from, to) {
                    *piece = Arc::new(given);
                }
            }
            false
        });
    }

    fn needed(&self) -> impl Iterator<Item = BoardId> {
        let at_table = self.tables().into_iter().flatten().map(|table| table.board_id);
        let chosen = [self.campaign.shown, self.campaign.in_hand].into_iter().chain(self.showing());
        at_table.chain(chosen).chain(self.gifts.iter().map(|gift| gift.0))
    }

    fn check_usable(&self, id: BoardId) -> Result<(), CampaignError> {
        match self.campaign.listing(id).ok_or(CampaignError::NoSuchBoard)? {
            Listing { deleted: true, .. } => Err(CampaignError::Deleted),
            Listing { content: Content::Damaged(_), .. } => Err(CampaignError::Damaged),
            _ => Ok(()),
        }
    }

    fn open_board(&mut self, id: BoardId) -> Result<&mut Board, CampaignError> {
        match &mut self.campaign.listing_mut(id).ok_or(CampaignError::NoSuchBoard)?.content {
            Content::Open(board) => Ok(board),
            Content::Shelved => Err(CampaignError::NotOpen),
            Content::Damaged(_) => Err(CampaignError::Damaged),
        }
    }
}
