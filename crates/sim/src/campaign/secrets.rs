//! The shown board's secret pieces: taking them off the table, and giving them back.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Keeper;
use crate::limits::{MAX_PIECES, MAX_WITHDRAWN};
use crate::{Board, Keeping, Piece, PieceChange, PieceId, Table};

impl Keeper {
    /// The table's board, with the secrets of the campaign's copy. A piece that the table lacks is
    /// taken for a secret unless the table says that it was removed, so no mishap can lose one.
    pub(super) fn with_secrets(&self, table: &Table, kept: &Board) -> Board {
        let removed = BTreeSet::from_iter(table.removed.iter());
        let mut pieces = BTreeMap::clone(&kept.pieces);
        pieces.retain(|id, piece| {
            let is_there = self.claimed.contains(id) || !removed.contains(id);
            is_there && piece.check(table.board.rect()).is_ok()
        });
        for (id, piece) in table.board.pieces.iter().chain(table.covered.iter()) {
            if !self.claimed.contains(id) && (pieces.len() < MAX_PIECES || pieces.contains_key(id))
            {
                pieces.insert(*id, piece.clone());
            }
        }
        let pieces = if pieces == *kept.pieces { kept.pieces.clone() } else { Arc::new(pieces) };
        Board { name: kept.name.clone(), notes: kept.notes.clone(), pieces, ..table.board.clone() }
    }

    /// A guest may know the id of a secret that was once public, and add a piece by that id. The
    /// secret stands, and theirs is withdrawn.
    pub(super) fn claim_usurped(&mut self, before: &Table, now: &Table) {
        let kept = self.campaign.board(now.board_id).filter(|_| before.board_id == now.board_id);
        let is_usurped = |id: &&PieceId| {
            before.piece(**id).is_none()
                && kept.and_then(|it| it.pieces.get(id)).is_some_and(|it| now.board.conceals(it))
        };
        self.claimed.extend(now.board.pieces.keys().chain(now.removed.iter()).filter(is_usurped));
    }

    /// Sends whatever is no longer secret, withdraws what now is, and lays the whole table.
    pub(super) fn tend_secrets(&mut self) {
        let Some([confirmed, ahead]) = self.tables() else { return };
        let id = ahead.board_id;
        if self.journal.board != Some(id) {
            (self.journal, self.secret_turn) = (super::journal::Journal::of(id), None);
            self.claimed.clear();
        }
        let Some(kept) = self.campaign.board(id).cloned() else { return };
        // While commands are on their way, the table may yet pass through a stale version.
        if !self.is_busy {
            self.claimed.retain(|id| {
                let is_revived = confirmed.removed.contains(id) && kept.pieces.contains_key(id);
                is_revived || confirmed.piece(*id).is_some()
            });
        }
        let whole = self.with_secrets(&ahead, &kept);

        for piece in self.claimed.clone() {
            if ahead.board.pieces.contains_key(&piece) {
                self.offer(Keeping::Amend(piece, PieceChange::Hide(true)));
            }
        }
        let is_owed = |(id, piece): &(&PieceId, &Arc<Piece>)| {
            !whole.conceals(piece)
                && (!ahead.board.pieces.contains_key(id) || self.claimed.contains(id))
        };
        self.reveal(
            whole.pieces.iter().filter(is_owed).map(|(id, it)| (*id, it.clone())).collect(),
        );
        if confirmed.board_id == id {
            self.withdraw_saved(&confirmed, &kept);
        }
        if kept.name != ahead.board.name {
            self.offer(Keeping::Rename(kept.name));
        }

        let Some([_, ahead]) = self.tables() else { return };
        let mut table = Table { sees_all: true, covered: Arc::default(), ..Table::clone(&ahead) };
        table.alter(|board| *board = whole);
        let turns = &mut table.turns;
        self.secret_turn.take_if(|(round, _)| *round != turns.round || turns.cursor.is_some());
        turns.cursor = turns.cursor.take().or(self.secret_turn.clone().map(|(_, cursor)| cursor));
        self.journal.show_in(table.history_mut(self.me));
        self.whole = Some(Arc::new(table));
    }

    pub(super) fn reveal(&mut self, pieces: BTreeMap<PieceId, Arc<Piece>>) {
        if !pieces.is_empty() {
            self.claimed.retain(|id| !pieces.contains_key(id));
            self.offer(Keeping::Reveal(Arc::new(pieces)));
        }
    }

    fn withdraw_saved(&mut self, confirmed: &Table, kept: &Board) {
        let Some(([_, ahead], saved)) = self.tables().zip(self.saved.board(confirmed.board_id))
        else {
            return;
        };
        let covered = ahead.covered.keys().filter(|id| confirmed.covered.contains_key(id));
        let revived = self.claimed.iter().filter(|id| ahead.removed.contains(id));
        let revived = revived.filter(|id| kept.pieces.contains_key(id));
        let safe = covered.chain(revived).filter(|id| saved.pieces.get(id) == kept.pieces.get(id));
        for ids in safe.copied().collect::<Vec<_>>().chunks(MAX_WITHDRAWN) {
            self.offer(Keeping::Withdraw(ids.into()));
        }
    }

    /// Makes pieces of the shown board so, and tells the table no more than it may know.
    pub(super) fn set_pieces(&mut self, pieces: Vec<(PieceId, Option<Arc<Piece>>)>) {
        let Some([_, ahead]) = self.tables() else { return };
        let mut public = BTreeMap::new();
        for (id, piece) in pieces {
            let Some(kept) = self.campaign.board_mut(ahead.board_id) else { return };
            let kept = Arc::make_mut(&mut kept.pieces);
            self.claimed.insert(id);
            match piece {
                Some(piece) => {
                    public.extend((!ahead.board.conceals(&piece)).then(|| (id, piece.clone())));
                    kept.insert(id, piece);
                }
                None => {
                    kept.remove(&id);
                    self.offer(Keeping::Discard(id));
                }
            }
        }
        self.reveal(public);
    }
}
