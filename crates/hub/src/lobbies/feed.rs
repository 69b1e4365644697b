//! Recent changes, consolidated into batches. All watches read this one log, so a slow watch
//! holds only a position in it.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::table::Listing;
use crate::limits::MAX_FEED_BYTES;

/// One lobby at the start and at the end of a batch.
pub(super) struct Event {
    pub before: Option<Arc<Listing>>,
    pub after: Option<Arc<Listing>>,
}

#[derive(Default)]
pub(super) struct Feed {
    watches: usize,
    /// Whether anything has changed since watches were last woken.
    open: bool,
    batch: Vec<Event>,
    batch_index: HashMap<String, usize>,
    log: VecDeque<Event>,
    log_bytes: usize,
    /// The position of the log's first event.
    start: u64,
}

impl Event {
    pub fn listings(&self) -> impl Iterator<Item = &Listing> {
        self.before.iter().chain(&self.after).map(|listing| &**listing)
    }

    fn bytes(&self) -> usize {
        self.listings().map(Listing::bytes).sum()
    }
}

impl Feed {
    pub fn watches(&self) -> usize {
        self.watches
    }

    pub fn gain_watch(&mut self) {
        self.watches += 1;
    }

    pub fn lose_watches(&mut self, count: usize) {
        self.watches -= count;
        if count > 0 && self.watches == 0 {
            *self = Self { open: self.open, ..Self::default() };
        }
    }

    pub fn note(&mut self, before: Option<Arc<Listing>>, after: Option<Arc<Listing>>) {
        let Some(listing) = before.as_ref().or(after.as_ref()).filter(|_| self.watches > 0) else {
            return;
        };
        self.open = true;
        let index = *self.batch_index.entry(listing.lobby.id.clone()).or_insert(self.batch.len());
        match self.batch.get_mut(index) {
            Some(event) => event.after = after,
            None => self.batch.push(Event { before, after }),
        }
    }

    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn close(&mut self) {
        self.seal();
        self.open = false;
    }

    /// Moves the batch into the log, which then leads to the table as it is now.
    pub fn seal(&mut self) {
        self.batch_index.clear();
        for event in self.batch.drain(..).filter(|event| event.listings().next().is_some()) {
            self.log_bytes += event.bytes();
            self.log.push_back(event);
        }
        while self.log_bytes > MAX_FEED_BYTES
            && let Some(oldest) = self.log.pop_front()
        {
            self.log_bytes -= oldest.bytes();
            self.start += 1;
        }
    }

    pub fn end(&self) -> u64 {
        self.start + self.log.len() as u64
    }

    /// The events from a position on, unless some have been forgotten.
    pub fn since(&self, position: u64) -> Option<impl Iterator<Item = &Event>> {
        Some(self.log.range(position.checked_sub(self.start)? as usize..))
    }
}
