//! Keeping the campaign's copy of the shown board true, and putting another board in its place.

use std::sync::Arc;

use super::{Content, Keeper, KeeperNotice, Listing};
use crate::limits::MAX_BOARDS;
use crate::{Board, Keeping, Table};

/// How often a board is sent before the game master is told that it did not arrive.
const SHOW_ATTEMPTS: u8 = 3;

impl Keeper {
    /// Copies what is public into the campaign.
    pub(super) fn mirror(&mut self, table: &Table) {
        let id = table.board_id;
        if self.has_missed_work(table) && self.restore() {
            return;
        }
        if self.campaign.listing(id).is_none() {
            if self.campaign.boards.len() >= MAX_BOARDS {
                return;
            }
            self.campaign.boards.push(Listing::of(id, table.board.clone()));
        }
        if self.campaign.shown != id {
            self.private.remove(&self.campaign.shown);
            if self.wish.is_none() && self.campaign.in_hand == self.campaign.shown {
                self.campaign.in_hand = id;
            }
            self.campaign.shown = id;
        }
        let Some(mut kept) = self.campaign.board(id).cloned() else {
            return self.replace_damaged(table);
        };
        if self.has_missed_work(table) && !kept.is_built_like(&table.board) {
            let copy = self.list(kept.clone());
            self.notices.extend(copy.map(KeeperNotice::KeptAside));
            hide_what_is_bared(&mut kept, &table.board);
        }
        let whole = self.with_secrets(table, &kept);
        self.campaign.work = table.work;
        self.private.remove(&id);
        if let Some(listing) = self.campaign.listing_mut(id) {
            (listing.deleted, listing.content) = (false, Content::Open(whole));
        }
    }

    fn has_missed_work(&self, table: &Table) -> bool {
        table.work < self.campaign.work
    }

    /// With nobody else at it, a table that is behind is only an older save, so the campaign wins.
    fn restore(&mut self) -> bool {
        let is_alone = self.confirmed.as_ref().is_some_and(|state| state.present().count() == 1);
        let id = self.campaign.shown;
        if !is_alone || self.has_restored {
            return false;
        }
        let Some(board) = self.campaign.board(id).map(Board::for_players) else {
            return self.campaign.listing(id).is_some_and(|it| it.content == Content::Shelved);
        };
        self.has_restored = true;
        self.offer(Keeping::Show(id, board));
        self.is_showing
    }

    /// The table goes on with what was public, as a new board, and the damaged one is left alone.
    fn replace_damaged(&mut self, table: &Table) {
        let listing = self.campaign.listing(table.board_id);
        if self.wish.is_none()
            && listing.is_some_and(|it| matches!(it.content, Content::Damaged(_)))
            && let Ok(copy) = self.list(table.board.clone())
        {
            self.wish = Some((copy, 0));
            self.campaign.in_hand = copy;
        }
    }

    /// Freezes the table, and sends the board once the campaign has the last of the old one.
    pub(super) fn pursue_wish(&mut self, table: &Table) {
        self.wish.take_if(|(id, _)| *id == table.board_id);
        let is_lost = |id| {
            self.campaign.listing(id).is_none_or(|it| matches!(it.content, Content::Damaged(_)))
        };
        if let Some((id, _)) =
            self.wish.take_if(|(id, sent)| *sent >= SHOW_ATTEMPTS || is_lost(*id))
        {
            self.notices.push_back(KeeperNotice::NotShown(id));
        }
        let is_mirrored =
            self.campaign.listing(table.board_id).is_some_and(|it| it.content != Content::Shelved);
        let next = self
            .wish
            .filter(|_| is_mirrored)
            .and_then(|(id, sent)| Some((id, sent, self.campaign.board(id)?.for_players())));
        let will_be_frozen = self.tables().is_some_and(|[_, ahead]| ahead.is_frozen);
        match next {
            Some((id, sent, board)) if table.is_frozen && will_be_frozen => {
                self.wish = Some((id, sent + 1));
                self.offer(Keeping::Show(id, board));
                if self.is_showing {
                    self.private.remove(&id);
                    self.claimed.clear();
                } else {
                    self.wish = Some((id, SHOW_ATTEMPTS));
                    self.pursue_wish(table);
                }
            }
            _ if will_be_frozen != next.is_some() => self.offer(Keeping::Freeze(next.is_some())),
            _ => {}
        }
    }
}

/// A piece that was put under fog which the table never had must not show for lack of it.
fn hide_what_is_bared(kept: &mut Board, shown: &Board) {
    let fogged = kept.clone();
    for piece in Arc::make_mut(&mut kept.pieces).values_mut() {
        if fogged.conceals(piece) && !shown.conceals(piece) {
            Arc::make_mut(piece).hidden = true;
        }
    }
}
