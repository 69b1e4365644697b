//! Plays confirmed states back at an even pace, however unevenly they arrive.

use std::collections::VecDeque;
use std::sync::Arc;

use skerry_sim::State;

use super::{Pose, Span, follows_on};
use crate::space::TICK_RATE;

/// States kept: more than the longest delay.
const HISTORY: usize = 24;
/// Ticks behind the latest arrival that is expected: one to blend towards, and a margin.
const DELAY: f64 = 1.3;
/// The most lateness, in ticks, that is allowed for. A longer gap shows as a pause.
const MAX_LATENESS: f64 = 6.0;
/// The share of a past lateness that each punctual turn forgives.
const FORGIVENESS: f64 = 0.01;
/// The clock corrects itself by running this much faster or slower for each tick that it is out.
const CORRECTION: f64 = 0.08;

/// Ticks spent waiting for a turn, after which nobody should be seen to run on the spot.
const STANDSTILL: f64 = 3.0;

pub(crate) struct Playback {
    earlier: VecDeque<Arc<State>>,
    latest: Arc<State>,
    /// A turn's tick less its time of arrival in ticks, for the latest of recent turns.
    slowest_arrival: f64,
    /// The tick on show.
    clock: f64,
    /// Ticks for which the clock has been held at the latest state.
    waited: f64,
}

impl Playback {
    pub fn new(state: &State, now: f64) -> Self {
        let tick = state.ticks() as f64;
        Self {
            earlier: VecDeque::new(),
            latest: Arc::new(state.clone()),
            slowest_arrival: tick - now * TICK_RATE,
            clock: tick - DELAY,
            waited: 0.0,
        }
    }

    pub fn latest(&self) -> &Arc<State> {
        &self.latest
    }

    pub fn push(&mut self, state: &State, now: f64) {
        if !follows_on(&self.latest, state) {
            *self = Self::new(state, now);
        }
        self.earlier.push_back(std::mem::replace(&mut self.latest, Arc::new(state.clone())));
        self.earlier.retain(|earlier| earlier.ticks() < state.ticks());
        self.earlier.drain(..self.earlier.len().saturating_sub(HISTORY));

        let arrival = state.ticks() as f64 - now * TICK_RATE;
        let forgiven = self.slowest_arrival + (arrival - self.slowest_arrival) * FORGIVENESS;
        self.slowest_arrival = forgiven.clamp(arrival - MAX_LATENESS, arrival);
    }

    pub fn advance(&mut self, elapsed: f64, now: f64) {
        let ticks = elapsed * TICK_RATE;
        let behind = now * TICK_RATE + self.slowest_arrival - DELAY - (self.clock + ticks);
        let latest = self.latest.ticks() as f64;
        let correction = behind * (ticks * CORRECTION).min(1.0);
        self.clock =
            (self.clock + (ticks + correction).max(0.0)).clamp(latest - HISTORY as f64, latest);
        self.waited = if self.clock < latest { 0.0 } else { self.waited + ticks };
    }

    /// The states on each side of the tick on show.
    pub fn span(&self) -> Span<'_> {
        let next = self.earlier.partition_point(|state| state.ticks() as f64 <= self.clock);
        let later = self.earlier.get(next).unwrap_or(&self.latest);
        let earlier =
            next.checked_sub(1).and_then(|index| self.earlier.get(index)).unwrap_or(later);
        let span = (later.ticks() - earlier.ticks()).max(1) as f64;
        let blend = ((self.clock - earlier.ticks() as f64) / span).clamp(0.0, 1.0);
        let is_still = later.charter().paused || self.waited > STANDSTILL;
        Span { earlier, later, blend, is_still }
    }

    /// Everyone present at the tick on show.
    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        let Span { earlier, later, blend, .. } = self.span();
        let present = later.players().iter().filter(|player| player.present);
        present.map(move |player| {
            let mut pose = Pose::in_game(earlier, later, player, blend);
            if self.waited > STANDSTILL {
                pose.stand_still();
            }
            pose
        })
    }
}
