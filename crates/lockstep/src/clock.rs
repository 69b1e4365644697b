//! Time as a peer has lived it: the caller's time with the gaps cut out.
//!
//! Every deadline is on this clock. So a device that slept neither races to make up the ticks nor
//! blames others for a silence that was its own.

use std::time::Duration;

use crate::limits::{MAX_CLOCK_STEP, TICK};

pub(crate) struct Clock {
    outer: Duration,
    lived: Duration,
}

impl Clock {
    pub fn new(now: Duration) -> Self {
        Self { outer: now, lived: Duration::ZERO }
    }

    /// Gives the length of the step, gap and all.
    pub fn advance(&mut self, now: Duration) -> Duration {
        let step = now.saturating_sub(self.outer);
        self.lived += if step > MAX_CLOCK_STEP { TICK } else { step };
        self.outer += step;
        step
    }

    pub fn now(&self) -> Duration {
        self.lived
    }

    pub fn since(&self, then: Duration) -> Duration {
        self.lived.saturating_sub(then)
    }

    /// The caller's time at a moment of this clock that is still to come.
    pub fn outer(&self, moment: Duration) -> Duration {
        self.outer + moment.saturating_sub(self.lived)
    }
}
