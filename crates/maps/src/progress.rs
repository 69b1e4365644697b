//! How far a long job has come, and the way to stop it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crate::MapError;

/// Clones share one job: the worker reports through one, and another is watched or cancelled.
#[derive(Clone, Debug)]
pub struct Progress {
    shared: Arc<Shared>,
    /// The share of the whole job at which this handle's reports begin and end.
    span: [f32; 2],
}

#[derive(Debug, Default)]
struct Shared {
    /// The bits of an `f32` that is not negative, which are ordered as the number is.
    done: AtomicU32,
    cancelled: AtomicBool,
}

impl Default for Progress {
    fn default() -> Self {
        Self { shared: Arc::default(), span: [0.0, 1.0] }
    }
}

impl Progress {
    /// From 0 to 1. It never falls.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.shared.done.load(Relaxed))
    }

    /// The job's next report fails with [`MapError::Cancelled`].
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.shared.cancelled.load(Relaxed)
    }

    pub fn report(&self, done: usize, of: usize) -> Result<(), MapError> {
        if self.is_cancelled() {
            return Err(MapError::Cancelled);
        }
        let share = if done < of { done as f32 / of as f32 } else { 1.0 };
        self.shared.done.fetch_max(self.at(share).to_bits(), Relaxed);
        Ok(())
    }

    /// A handle for one stage, which takes this one from the share `from` to the share `to`.
    #[must_use]
    pub fn part(&self, from: f32, to: f32) -> Self {
        Self { shared: self.shared.clone(), span: [self.at(from), self.at(to)] }
    }

    fn at(&self, share: f32) -> f32 {
        let [from, to] = self.span;
        from * (1.0 - share) + to * share
    }
}
