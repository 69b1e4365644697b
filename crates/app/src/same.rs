//! Tells at no cost whether a shared value has been replaced.

use std::collections::BTreeMap;
use std::sync::Arc;

use skerry_sim::{Piece, PieceId};

pub(crate) type SamePieces = Same<BTreeMap<PieceId, Arc<Piece>>>;

/// Equal only to a clone of the same `Arc`. Holding one keeps that value from changing in place.
pub(crate) struct Same<T: ?Sized>(pub Arc<T>);

impl<T: ?Sized> Same<T> {
    pub fn of(value: &Arc<T>) -> Self {
        Self(value.clone())
    }
}

impl<T: ?Sized> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
