//! Takes away the host's head start over its rivals.
//!
//! A guest sees each turn later than the host, and its answer takes as long again to arrive. So
//! the host's own commands wait for as long as that round trip takes its slowest rival.

use std::collections::VecDeque;
use std::time::Duration;

use crate::limits::{LAG_SAMPLES, MAX_HANDICAP};

/// From the making of a turn until a guest's word that it has run it, the last few times.
#[derive(Default)]
pub(super) struct Lag(VecDeque<Duration>);

impl Lag {
    pub fn note(&mut self, lag: Duration) {
        if self.0.len() == LAG_SAMPLES {
            self.0.pop_front();
        }
        self.0.push_back(lag.min(MAX_HANDICAP));
    }

    /// The median, so that one stall does not slow the host for seconds.
    pub fn typical(&self) -> Duration {
        let mut lags = Vec::from(self.0.clone());
        lags.sort_unstable();
        lags.get(lags.len().saturating_sub(1) / 2).copied().unwrap_or_default()
    }
}

/// When the newest of the host's own commands were given.
#[derive(Default)]
pub(super) struct Handicap(VecDeque<Duration>);

impl Handicap {
    pub fn note_command(&mut self, now: Duration) {
        self.0.push_back(now);
    }

    /// How many of those must wait for a later turn.
    pub fn held(&mut self, now: Duration, lag: Duration) -> usize {
        self.0.retain(|&given| now < given + lag);
        self.0.len()
    }
}
