//! Changing a table's pieces, and keeping those that are concealed off its board.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Deed, PieceChange, Swap, Table};
use crate::limits::MAX_REMOVED;
use crate::{Piece, PieceId, Pieces};

impl PieceChange {
    /// The piece as this would leave it, sound or not.
    pub fn applied_to(&self, piece: &Piece) -> Piece {
        let mut piece = piece.clone();
        match self.clone() {
            Self::Move { to, ceiling } => {
                let (dx, dy) = (to.x.saturating_sub(piece.at.x), to.y.saturating_sub(piece.at.y));
                piece.facing = match (dx.unsigned_abs() >= dy.unsigned_abs(), dx, dy) {
                    (_, 0, 0) => piece.facing,
                    (true, 1.., _) => 0,
                    (false, _, 1..) => 1,
                    (true, ..) => 2,
                    (false, ..) => 3,
                };
                (piece.at, piece.ceiling) = (to, ceiling);
            }
            Self::Face(facing) => piece.facing = facing,
            Self::Name(name) => piece.name = name,
            Self::Portrait(portrait) => piece.portrait = portrait,
            Self::Size(size) => piece.size = size,
            Self::Colour(colour) => piece.colour = colour,
            Self::Health(health) => piece.health = health,
            Self::Mark(status, true) => _ = piece.statuses.insert(status),
            Self::Mark(status, false) => _ = piece.statuses.remove(&status),
            Self::Initiative(initiative) => piece.initiative = initiative,
            Self::Owners(owners) => piece.owners = owners,
            Self::Hide(hidden) => piece.hidden = hidden,
        }
        piece
    }
}

impl Table {
    pub(super) fn piece_count(&self) -> usize {
        self.board.pieces.len() + self.covered.len()
    }

    /// Puts each piece on the board or among the covered, as it belongs, or removes it.
    pub(super) fn set_pieces(&mut self, pieces: Vec<(PieceId, Option<Arc<Piece>>)>) -> Vec<Deed> {
        let (mut shown, mut deeds, mut is_covering) =
            (self.board.pieces.clone(), Vec::new(), false);
        for (id, now) in pieces {
            let was = self.piece(id).cloned();
            let covered = now.clone().filter(|it| !self.sees_all && self.board.conceals(it));
            is_covering |= covered.is_some();
            set(&mut shown, id, now.clone().filter(|_| covered.is_none()));
            set(&mut self.covered, id, covered);
            if was.is_some() != now.is_some() {
                let removed = Arc::make_mut(&mut self.removed);
                removed.retain(|&other| other != id);
                removed.extend(now.is_none().then_some(id));
                removed.drain(..removed.len().saturating_sub(MAX_REMOVED));
            }
            deeds.extend((was != now).then_some(Deed::Piece(id, Swap { was, now })));
        }
        self.alter(|board| board.pieces = shown);
        if is_covering {
            let covered = self.covered.clone();
            self.forget_deeds(|id| covered.contains_key(id));
        }
        deeds
    }

    /// Changes each piece for which `rewrite` gives another.
    pub(super) fn rewrite_pieces(
        &mut self,
        rewrite: impl Fn(&Piece) -> Option<Piece>,
    ) -> Vec<Deed> {
        let all = self.board.pieces.iter().chain(self.covered.iter());
        let changed = all.filter_map(|(&id, piece)| Some((id, Some(Arc::new(rewrite(piece)?)))));
        self.set_pieces(changed.collect())
    }

    /// After the fog has changed.
    pub(super) fn sort_pieces(&mut self) {
        if !self.sees_all {
            let covered = self.board.pieces.iter().filter(|(_, it)| self.board.conceals(it));
            let bared = self.covered.iter().filter(|(_, it)| !self.board.conceals(it));
            self.set_pieces(covered.chain(bared).map(|(&id, it)| (id, Some(it.clone()))).collect());
        }
    }

    pub(super) fn withdraw(&mut self, ids: &[PieceId]) {
        ids.iter().for_each(|&id| set(&mut self.covered, id, None));
        let ids = BTreeSet::from_iter(ids);
        Arc::make_mut(&mut self.removed).retain(|id| !ids.contains(id));
        self.forget_deeds(|id| ids.contains(id));
    }
}

/// Copies the map only if it changes.
fn set(pieces: &mut Pieces, id: PieceId, piece: Option<Arc<Piece>>) {
    if pieces.get(&id) != piece.as_ref() {
        let pieces = Arc::make_mut(pieces);
        _ = match piece {
            Some(piece) => pieces.insert(id, piece),
            None => pieces.remove(&id),
        };
    }
}
