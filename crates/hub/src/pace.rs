//! A rate limit that delays and never refuses. Times are durations since any fixed moment.

use std::time::Duration;

use crate::limits::Max;

#[derive(Debug)]
pub(crate) struct Pace {
    per_second: Max,
    burst: Duration,
    /// When all that was spent will have been earned.
    settled: Duration,
}

impl Pace {
    /// `burst` is how long an unused allowance is saved up for.
    pub fn new(per_second: Max, burst: Duration) -> Self {
        Self { per_second, burst, settled: Duration::ZERO }
    }

    /// The time in which this much is earned.
    pub fn cost(per_second: Max, amount: usize) -> Duration {
        let nanos = (amount as u64).saturating_mul(1_000_000_000).checked_div(per_second.0 as u64);
        Duration::from_nanos(nanos.unwrap_or(0))
    }

    pub fn spend(&mut self, amount: usize, now: Duration) {
        self.settled = self.settled.max(now) + Self::cost(self.per_second, amount);
    }

    pub fn owes(&self, now: Duration) -> bool {
        self.settled > now
    }

    /// When more may be spent, if that is not yet.
    pub fn wait(&self, now: Duration) -> Option<Duration> {
        self.settled.checked_sub(self.burst).filter(|&until| until > now)
    }
}
