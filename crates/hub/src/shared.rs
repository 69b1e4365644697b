//! The lobbies behind a lock, with the clock and the signals that their tasks share.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::{Notify, watch};

use crate::lobbies::Lobbies;

pub(crate) struct Shared {
    lobbies: Mutex<Lobbies>,
    pub clock: Clock,
    pub batch_opened: Notify,
    pub batch_ended: watch::Sender<()>,
    pub chores_due: Notify,
}

/// The time since 1970, unmoved by changes to the system's clock after the start.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    started: Instant,
    pub start: Duration,
}

impl Shared {
    pub fn new(lobbies: Lobbies) -> Self {
        Self {
            lobbies: Mutex::new(lobbies),
            clock: Clock::new(),
            batch_opened: Notify::new(),
            batch_ended: watch::Sender::new(()),
            chores_due: Notify::new(),
        }
    }

    /// Wakes whichever tasks the action has given work.
    pub fn with<T>(&self, action: impl FnOnce(&mut Lobbies, Duration) -> T) -> T {
        let mut lobbies = lock(&self.lobbies);
        let (was_open, had_chores) = (lobbies.batch_is_open(), lobbies.has_chores());
        let result = action(&mut lobbies, self.clock.now());
        if lobbies.batch_is_open() && !was_open {
            self.batch_opened.notify_one();
        }
        if lobbies.has_chores() && !had_chores {
            self.chores_due.notify_one();
        }
        result
    }
}

impl Clock {
    pub fn new() -> Self {
        let start = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self { started: Instant::now(), start }
    }

    pub fn now(self) -> Duration {
        self.start + self.started.elapsed()
    }

    pub fn instant(self, time: Duration) -> tokio::time::Instant {
        (self.started + time.saturating_sub(self.start)).into()
    }
}

/// A fault in one connection's task must not stop all the others.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
