//! Recent changes, consolidated into batches. All watches read this one log, so a slow watch
//! holds only a position in it.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;
use std::sync::Arc;

use super::table::Listing;
use crate::limits::MAX_FEED_BYTES;

/// One lobby before and after some changes.
struct Event {
    before: Option<Arc<Listing>>,
    after: Option<Arc<Listing>>,
    /// The positions in the log of this lobby's events on either side.
    earlier: Option<u64>,
    later: Option<u64>,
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
    /// The position of each lobby's last event in the log.
    latest: HashMap<String, u64>,
    /// The position of the log's first event.
    start: u64,
    /// Where the last batch ended.
    closed: u64,
}

impl Event {
    fn listings(&self) -> impl Iterator<Item = &Listing> {
        self.before.iter().chain(&self.after).map(|listing| &**listing)
    }

    fn id(&self) -> Option<&str> {
        self.listings().next().map(|listing| listing.lobby.id.as_str())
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
            None => self.batch.push(Event { before, after, earlier: None, later: None }),
        }
    }

    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn close(&mut self) {
        self.seal();
        while self.log_bytes > MAX_FEED_BYTES
            && self.start < self.closed
            && let Some(oldest) = self.log.pop_front()
        {
            if let Some(id) = oldest.id().filter(|_| oldest.later.is_none()) {
                self.latest.remove(id);
            }
            self.log_bytes -= oldest.bytes();
            self.start += 1;
        }
        (self.open, self.closed) = (false, self.end());
    }

    /// Moves the batch so far into the log, which then leads to the table as it is now.
    pub fn seal(&mut self) {
        self.batch_index.clear();
        for mut event in std::mem::take(&mut self.batch) {
            let Some(id) = event.id() else { continue };
            let position = self.end();
            event.earlier = self.latest.insert(id.to_owned(), position);
            if let Some(index) = event.earlier.and_then(|earlier| self.index(earlier)) {
                self.log[index].later = Some(position);
            }
            self.log_bytes += event.bytes();
            self.log.push_back(event);
        }
    }

    pub fn end(&self) -> u64 {
        self.start + self.log.len() as u64
    }

    pub fn closed(&self) -> u64 {
        self.closed
    }

    /// The lobby of one event, before and after a whole span of the log. Only its first event in
    /// the span gives that, and the rest give neither. Nothing, if the event has been forgotten.
    pub fn outcome(&self, position: u64, span: &Range<u64>) -> Option<[Option<&Listing>; 2]> {
        let first = self.log.get(self.index(position)?)?;
        if first.earlier.is_some_and(|earlier| span.contains(&earlier)) {
            return Some([None, None]);
        }
        let mut last = first;
        while let Some(later) = last.later.filter(|later| span.contains(later)) {
            last = self.log.get(self.index(later)?)?;
        }
        Some([first.before.as_deref(), last.after.as_deref()])
    }

    fn index(&self, position: u64) -> Option<usize> {
        position.checked_sub(self.start).map(|index| index as usize)
    }
}
