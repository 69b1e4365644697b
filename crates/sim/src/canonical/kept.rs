//! A part of the state that changes seldom, and so is shared and keeps its digest.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::fields::Fields;
use super::{Memo, Visitor};

/// Cheap to clone, to compare and to hash until it is changed.
#[derive(Clone, Default)]
pub struct Kept<T> {
    value: Arc<T>,
    digest: Memo,
}

impl<T: Clone> Kept<T> {
    pub fn new(value: T) -> Self {
        Self { value: Arc::new(value), digest: Memo::default() }
    }

    /// Between two states, true means unchanged. It costs nothing.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.value, &other.value)
    }

    /// Copies the value if it is shared, and forgets its digest.
    pub fn edit(&mut self) -> &mut T {
        self.digest = Memo::default();
        Arc::make_mut(&mut self.value)
    }
}

impl<T> Deref for Kept<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Eq> PartialEq for Kept<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Eq> Eq for Kept<T> {}

impl<T: fmt::Debug> fmt::Debug for Kept<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl<T: Fields> Fields for Kept<T> {
    fn visit(&self, out: &mut impl Visitor) {
        out.memo(&self.digest, &*self.value);
    }
}
