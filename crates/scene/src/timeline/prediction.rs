//! Predicts the player's own pose, so that it answers at once whatever the latency.
//!
//! Unconfirmed commands are applied to the last confirmed state, each at the tick where the host is
//! expected to put it. When one lands on another tick, the local clock moves with it: the time since
//! the command stays the same, and so does what is on screen. Any jump that is left becomes an error
//! added to the pose, and that is worked off only under cover of movement.
//!
//! A host that falls silent may be handing over, and then no ticks are made up. So the clock soon
//! stalls, and goes on only when the turns have caught up with what the player has been shown.

use std::collections::VecDeque;

use glam::DVec2;
use skerry_sim::{Command, Control, PlayerId, State};

use super::{Pose, follows_on};
use crate::space::{TICK_RATE, easing, tiles, turn_between};

/// The most ticks to run ahead: a round trip of a second.
const MAX_LEAD: f64 = 20.0;
/// Seconds without a turn before the clock stalls: longer than a lost packet takes to be sent again.
const MAX_SILENCE: f64 = 0.5;
/// Ticks by which the lead may exceed its usual length.
const LEAD_SLACK: f64 = 2.0;
/// The share of its speed that the clock gives up for each tick beyond that, and the most.
const LEAD_SHED: (f64, f64) = (0.15, 0.45);
/// After a longer wait, in seconds, the last pose is too old to carry on from.
const LONG_FRAME: f64 = 0.12;
/// An error is worked off by going at most this much faster or slower.
const COVER: f64 = 0.2;
/// An error of up to this many tiles may stay while the player stands still.
const TOLERANCE: f64 = 0.55;
/// Seconds over which a larger error, or one of heading, eases away.
const EASE_SECONDS: f64 = 0.15;
/// An error of over this many tiles is shown as the jump that it is.
const TOO_FAR: f64 = 6.0;

struct Pending {
    command: Command,
    /// The tick of the state that it should be applied to.
    due: i64,
}

/// What is drawn less what is predicted.
#[derive(Default)]
struct Error {
    walker: DVec2,
    ship: DVec2,
    heading: f64,
}

pub(crate) struct Prediction {
    me: PlayerId,
    confirmed: State,
    pending: VecDeque<Pending>,
    /// The local clock, in ticks, is the time plus this.
    skew: f64,
    /// How far the clock was ahead when a command was last confirmed.
    usual_lead: f64,
    /// How much further than that it was at the last turn.
    excess_lead: f64,
    /// Seconds since the last turn, less any for which this device itself was held up.
    silence: f64,
    /// The clock's reading, while it is stalled.
    stalled_at: Option<f64>,
    /// The ticks on each side of the clock, the first with its commands applied.
    span: [State; 2],
    is_stale: bool,
    /// When the pose was last worked out, and what it was without its error.
    last: (f64, Option<Pose>),
    error: Error,
}

impl Prediction {
    pub fn new(me: PlayerId, state: &State, now: f64) -> Self {
        Self {
            me,
            confirmed: state.clone(),
            pending: VecDeque::new(),
            skew: state.ticks() as f64 - now * TICK_RATE,
            usual_lead: 0.0,
            excess_lead: 0.0,
            silence: 0.0,
            stalled_at: None,
            span: [state.clone(), state.clone()],
            is_stale: true,
            last: (now, None),
            error: Error::default(),
        }
    }

    /// The state as it will be, for deciding what the player can do.
    pub fn state(&self) -> &State {
        &self.span[0]
    }

    /// The commands that are not confirmed yet.
    pub fn pending(&self) -> impl Iterator<Item = &Command> {
        self.pending.iter().map(|pending| &pending.command)
    }

    pub fn is_stalled(&self) -> bool {
        self.stalled_at.is_some()
    }

    pub fn issue(&mut self, command: Command, now: f64) {
        // It counts from the last frame, so that the next one already shows movement.
        let start = self.frame_start(now);
        self.fit_clock(start, now);
        let due = (self.clock(start) as i64).max(self.pending.back().map_or(0, |last| last.due));
        self.pending.push_back(Pending { command, due });
        self.is_stale = true;
    }

    pub fn confirm(&mut self, state: &State, unconfirmed: usize, now: f64) {
        let tick = state.ticks() as i64;
        if !follows_on(&self.confirmed, state) {
            self.pending.iter_mut().for_each(|pending| pending.due = tick);
            (self.skew, self.stalled_at) = (tick as f64 - now * TICK_RATE, None);
        }
        self.confirmed = state.clone();
        (self.is_stale, self.silence) = (true, 0.0);
        let newest_done =
            self.pending.drain(..self.pending.len().saturating_sub(unconfirmed)).next_back();
        if let Some(done) = &newest_done {
            self.shift(tick - 1 - done.due);
        }
        if let Some(overdue) =
            self.pending.front().map(|next| tick - next.due).filter(|&ticks| ticks > 0)
        {
            self.shift(overdue);
        }

        let lead = self.clock(now) - tick as f64;
        if newest_done.is_some() {
            self.usual_lead = lead.max(0.0);
        }
        self.excess_lead = if self.pending.is_empty() { lead - self.usual_lead } else { 0.0 };
        if self.stalled_at.is_some_and(|at| at - tick as f64 <= self.usual_lead + 1.0) {
            self.stalled_at = None;
        }
    }

    /// Keeps [`Prediction::state`] up to date while nothing is being drawn.
    pub fn keep_up(&mut self, now: f64) {
        if now - self.last.0 > LONG_FRAME {
            self.advance(now);
        }
    }

    /// Brings the latest turn and the latest commands into [`Prediction::state`].
    pub fn refresh(&mut self, now: f64) {
        if self.is_stale {
            self.advance(now);
        }
    }

    /// The pose to draw; `None` while the player is not in the game.
    pub fn advance(&mut self, now: f64) -> Option<Pose> {
        let (elapsed, start) = ((now - self.last.0).max(0.0), self.frame_start(now));
        self.pace_clock(elapsed, now);
        self.fit_clock(start, now);
        let mut before = self.last.1.take();
        if self.is_stale && elapsed <= LONG_FRAME {
            let revised = self.pose_at(start);
            if let Some((old, new)) = before.as_ref().zip(revised.as_ref()) {
                self.error.absorb(old, new);
            }
            before = revised;
        }
        let pose = self.pose_at(now);
        self.last = (now, pose.clone());

        let mut pose = pose?;
        let is_held = self.is_stalled() || self.span[1].charter().paused;
        if is_held {
            pose.stand_still();
        }
        let elapsed = if is_held { 0.0 } else { elapsed };
        self.error.work_off(before.as_ref().unwrap_or(&pose), &pose, elapsed);
        pose.walker = pose.walker.map(|at| at + self.error.walker);
        pose.ship += self.error.ship;
        pose.heading += self.error.heading;
        Some(pose)
    }

    fn clock(&self, time: f64) -> f64 {
        self.stalled_at.unwrap_or(time * TICK_RATE + self.skew).max(self.confirmed.ticks() as f64)
    }

    /// Stalls the clock for a silent host, and slows it for one that has lost some time.
    fn pace_clock(&mut self, elapsed: f64, now: f64) {
        self.silence += elapsed.min(LONG_FRAME);
        let (per_tick, most) = LEAD_SHED;
        let beyond = (self.excess_lead - LEAD_SLACK).max(0.0);
        let shed = ((beyond * per_tick).min(most) * elapsed * TICK_RATE).min(beyond);
        self.excess_lead -= shed;
        self.skew = self.stalled_at.map_or(self.skew - shed, |at| at - now * TICK_RATE);
        if self.silence > MAX_SILENCE {
            self.stalled_at = Some(self.clock(now).min(self.confirmed.ticks() as f64 + MAX_LEAD));
        }
    }

    fn frame_start(&self, now: f64) -> f64 {
        if now - self.last.0 <= LONG_FRAME { self.last.0.min(now) } else { now }
    }

    fn shift(&mut self, ticks: i64) {
        self.skew += ticks as f64;
        self.stalled_at = self.stalled_at.map(|at| at + ticks as f64);
        self.pending.iter_mut().for_each(|pending| pending.due += ticks);
    }

    /// Keeps the whole frame after the confirmed tick, and not too far after it.
    fn fit_clock(&mut self, start: f64, now: f64) {
        let tick = self.confirmed.ticks() as f64;
        self.skew = self.skew.max(tick - start * TICK_RATE).min(tick + MAX_LEAD - now * TICK_RATE);
    }

    fn pose_at(&mut self, time: f64) -> Option<Pose> {
        let clock = self.clock(time);
        if std::mem::take(&mut self.is_stale) || (clock as u64) < self.span[0].ticks() {
            self.span[1] = self.confirmed.clone();
            self.step();
        }
        while self.span[0].ticks() < clock as u64 {
            self.step();
        }
        Pose::between(&self.span[0], &self.span[1], self.me, clock.fract())
    }

    fn step(&mut self) {
        let [current, next] = &mut self.span;
        let (tick, first) = (next.ticks() as i64, self.confirmed.ticks() as i64);
        for pending in self.pending.iter().filter(|pending| pending.due.max(first) == tick) {
            next.apply(self.me, &pending.command);
        }
        current.clone_from(next);
        next.tick_near(self.me);
    }
}

impl Error {
    /// Takes up the difference between two predictions of one instant.
    fn absorb(&mut self, old: &Pose, new: &Pose) {
        self.walker += old.walker.zip(new.walker).map_or(DVec2::ZERO, |(old, new)| old - new);
        self.ship += old.ship - new.ship;
        self.heading += turn_between(new.heading, old.heading);
    }

    fn work_off(&mut self, before: &Pose, pose: &Pose, elapsed: f64) {
        let ease = easing(elapsed, EASE_SECONDS);
        let shrink = |error: DVec2, moved: f64| match error.length() {
            TOO_FAR.. => DVec2::ZERO,
            size => {
                error.move_towards(DVec2::ZERO, moved * COVER + (size - TOLERANCE).max(0.0) * ease)
            }
        };
        // Pushing against a wall is cover too.
        let effort = match pose.player.control {
            Control::Steer { pace, .. } => tiles(pace.speed()) * TICK_RATE * elapsed,
            _ => 0.0,
        };
        let walked = before.walker.zip(pose.walker).map(|(from, to)| from.distance(to).max(effort));
        self.walker = walked.map_or(DVec2::ZERO, |walked| shrink(self.walker, walked));
        self.ship = shrink(self.ship, before.ship.distance(pose.ship));
        self.heading *= 1.0 - ease;
    }
}
