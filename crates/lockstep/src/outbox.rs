//! A player's own commands, from their stamping until the shared state shows them.

use std::collections::VecDeque;

use skerry_protocol::{RunId, Stamp, Stamped};

use crate::limits::MAX_UNCONFIRMED;

pub(crate) struct Outbox<C> {
    pub issued: Stamp,
    pub waiting: VecDeque<Stamped<C>>,
}

impl<C> Outbox<C> {
    pub fn new(run: RunId) -> Self {
        Self { issued: Stamp { run, sequence: 0 }, waiting: VecDeque::new() }
    }

    /// False if it was discarded.
    pub fn push(&mut self, command: C) -> bool {
        if self.waiting.len() >= MAX_UNCONFIRMED {
            tracing::debug!("discarded a command: too many are waiting for the host");
            return false;
        }
        self.issued = self.issued.next();
        self.waiting.push_back(Stamped { stamp: self.issued, command });
        true
    }

    pub fn confirm(&mut self, applied: Stamp) {
        if applied.run == self.issued.run {
            while self.waiting.pop_front_if(|oldest| !oldest.stamp.follows(applied)).is_some() {}
        }
    }
}
