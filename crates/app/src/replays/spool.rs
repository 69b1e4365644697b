//! The parts of replays on their way to the storage: in order, and one write at a time, so that a
//! failure leaves no hole.

use std::collections::VecDeque;
use std::time::Duration;

use crate::limits::SAVE_INTERVAL;
use crate::{ReplayId, ReplayPart, Storage, StorageRequest};

#[derive(Default)]
pub(crate) struct Spool {
    /// Each with the game's tick that it reaches, while more is to come.
    waiting: VecDeque<(ReplayPart, Option<u64>)>,
    is_writing: bool,
    /// After a failure, when to try again.
    retry_at: Option<Duration>,
}

impl Spool {
    /// With no tick, it is its replay's last.
    pub fn add(&mut self, part: ReplayPart, tick: Option<u64>) {
        self.waiting.push_back((part, tick));
    }

    pub fn write_due(&mut self, now: Duration, storage: &mut dyn Storage) {
        let is_due = !self.is_writing && self.retry_at.is_none_or(|due| now >= due);
        if let Some((part, _)) = self.waiting.front().filter(|_| is_due) {
            storage.submit(StorageRequest::AppendReplay(part.clone()));
            self.is_writing = true;
        }
    }

    /// Gives the tick that came with the part.
    pub fn written(&mut self) -> Option<u64> {
        (self.is_writing, self.retry_at) = (false, None);
        self.waiting.pop_front()?.1
    }

    /// The replay that was being written has been deleted.
    pub fn abandon(&mut self) -> Option<ReplayId> {
        let id = self.waiting.front()?.0.replay;
        (self.is_writing, self.retry_at) = (false, None);
        self.waiting.retain(|(part, _)| part.replay != id);
        Some(id)
    }

    /// True for the first failure after a success.
    pub fn failed(&mut self, now: Duration) -> bool {
        self.is_writing = false;
        self.retry_at.replace(now + SAVE_INTERVAL).is_none()
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Whether the storage will have more in a moment.
    pub fn is_flowing(&self) -> bool {
        !self.is_idle() && self.retry_at.is_none()
    }
}
