//! A rate limit that allows a burst.

use std::time::Duration;

pub(super) struct Allowance {
    burst: u32,
    interval: Duration,
    /// When all that has been spent will have been earned back.
    full_at: Duration,
}

impl Allowance {
    /// Holds `burst` units, and earns one back in each `interval`.
    pub fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, full_at: Duration::ZERO }
    }

    /// False, with nothing spent, if that many are not left.
    pub fn spend(&mut self, units: u32, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + self.interval * units;
        let is_allowed = full_at <= now + self.interval * self.burst;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }
}
