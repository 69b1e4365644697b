//! The pictures that boards name, once they have arrived and been decoded.

use std::collections::HashMap;
use std::sync::Arc;

use skerry_frame::Page;
use skerry_sim::BlobId;

/// Cheap to clone. What names a picture that is not here is left out until it comes.
#[derive(Clone, Debug, Default)]
pub struct Gallery(Arc<HashMap<BlobId, Arc<Page>>>);

impl Gallery {
    pub fn get(&self, id: BlobId) -> Option<&Arc<Page>> {
        self.0.get(&id)
    }

    pub fn insert(&mut self, id: BlobId, page: Arc<Page>) {
        Arc::make_mut(&mut self.0).insert(id, page);
    }

    pub fn retain(&mut self, keep: impl Fn(BlobId) -> bool) {
        if !self.0.keys().all(|&id| keep(id)) {
            Arc::make_mut(&mut self.0).retain(|&id, _| keep(id));
        }
    }

    /// Whether neither has changed since one was cloned from the other.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
