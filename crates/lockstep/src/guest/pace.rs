//! When a guest runs its next turn: evenly, and as soon as the link allows.
//!
//! On a link that keeps stalling, a few turns are held in hand, to be run during the next stall.
//! A [`crate::Stake::Rival`] is not paced at all, since the host sees each turn as it makes it.

use std::time::Duration;

use crate::limits::{MAX_CUSHION, STALL, STALL_MEMORY, TICK};

#[derive(Default)]
pub(super) struct Pace {
    pub next_turn: Duration,
    arrived: Option<Duration>,
    stalled: Option<Duration>,
    /// How many turns to hold in hand.
    cushion: u64,
}

impl Pace {
    pub fn note_arrival(&mut self, now: Duration) {
        let pause = self.arrived.replace(now).map_or(Duration::ZERO, |last| now - last);
        let lossy = self.stalled.is_some_and(|last| now - last < STALL_MEMORY);
        if pause >= STALL {
            self.stalled = Some(now);
        }
        if !lossy {
            self.cushion = 0;
        } else if pause >= STALL {
            let turns = pause.as_millis().div_ceil(TICK.as_millis()) as u64;
            self.cushion = self.cushion.max(turns).min(MAX_CUSHION);
        }
    }

    /// Turns that arrive in a bunch are spread out again, so that motion is even; and beyond the
    /// cushion the pause is always under a tick, so that no delay builds up.
    pub fn note_turn(&mut self, now: Duration, backlog: u64) {
        let pause = match backlog.checked_sub(self.cushion) {
            None => TICK * 21 / 20,
            Some(0) => TICK * 49 / 50,
            Some(1) => TICK * 9 / 10,
            Some(2..=5) => TICK * 3 / 4,
            Some(_) => Duration::ZERO,
        };
        // Counted from when this turn was due, so that a late wake-up is not passed on.
        self.next_turn = self.next_turn.max(now.saturating_sub(TICK / 4)) + pause;
    }
}
