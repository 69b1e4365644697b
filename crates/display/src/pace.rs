//! Holds drawing to the player's frame cap.

use std::time::Duration;

/// Every `now` is the time since one moment of the caller's choice.
#[derive(Debug, Default)]
pub struct Pace {
    /// Zero with no cap.
    interval: Duration,
    next_due: Option<Duration>,
    frames: u64,
}

impl Pace {
    /// A cap of 0 is none.
    pub fn set_cap(&mut self, frames_a_second: u32) {
        self.interval = Duration::from_secs(1).checked_div(frames_a_second).unwrap_or_default();
    }

    /// The next is due an interval after this one was, so that waiting for the display costs no
    /// frames. Time that was lost is not made up.
    pub fn begin_frame(&mut self, now: Duration) {
        self.next_due = Some((self.next_due.unwrap_or(now) + self.interval).max(now));
        self.frames += 1;
    }

    /// How long the next frame should wait.
    pub fn rest(&self, now: Duration) -> Duration {
        self.next_due.map_or(Duration::ZERO, |due| due.saturating_sub(now))
    }

    pub fn frames(&self) -> u64 {
        self.frames
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In ten seconds on a display of 144 Hz, after a minute hidden.
    fn frames_under(cap: u32) -> u64 {
        let (mut pace, start) = (Pace::default(), Duration::ZERO);
        pace.set_cap(cap);
        pace.begin_frame(start);
        for refresh in 0..1440 {
            let now = start + Duration::from_secs(60) + Duration::from_secs(refresh) / 144;
            if pace.rest(now).is_zero() {
                pace.begin_frame(now);
            }
        }
        pace.frames() - 1
    }

    #[test]
    fn a_cap_is_met_even_where_it_does_not_divide_the_displays_rate() {
        for cap in [30, 60, 120] {
            let frames = frames_under(cap);
            assert!(frames.abs_diff(u64::from(cap) * 10) <= 1, "{frames} frames under {cap}");
        }
    }

    #[test]
    fn with_no_cap_or_a_high_one_every_refresh_has_a_frame() {
        assert_eq!([frames_under(0), frames_under(240)], [1440, 1440]);
    }
}
