//! From states at 20 ticks a second to poses at any instant.
//!
//! The player's own pose is predicted ahead of the confirmed state, and everyone else's is played
//! back a little behind it.

mod foresight;
mod playback;
mod prediction;
mod span;

use std::sync::Arc;

use glam::DVec2;
use skerry_sim::{Player, PlayerId, State};

pub(crate) use foresight::Foresight;
pub(crate) use playback::Playback;
pub(crate) use prediction::Prediction;
pub(crate) use span::{Passage, Span};

use crate::space::{TICK_RATE, place};

/// Anything that moves more tiles than this in a tick was put there, and did not travel.
const LONGEST_STEP: f64 = 2.0;

/// A state further ahead of the last than this many ticks is a snapshot, and does not follow on.
const LONGEST_SKIP: u64 = 20;

fn follows_on(last: &State, next: &State) -> bool {
    next.ticks().checked_sub(last.ticks()).is_some_and(|skip| skip <= LONGEST_SKIP)
}

/// A player between two ticks.
#[derive(Clone)]
pub(crate) struct Pose {
    /// As they are at the later tick.
    pub player: Arc<Player>,
    /// How much of a tick before that this is.
    pub early: f64,
    pub walker: Option<DVec2>,
    /// In tiles a second.
    pub walking_speed: f64,
    pub ship: DVec2,
    pub heading: f64,
    pub sailing_speed: f64,
}

impl Pose {
    /// `None` unless the player is present in the later state.
    fn between(earlier: &State, later: &State, id: PlayerId, blend: f64) -> Option<Self> {
        let players = later.players();
        let player = &players[players.binary_search_by_key(&id, |player| player.id).ok()?];
        player.present.then(|| Self::in_game(earlier, later, player, blend))
    }

    /// `player` is as they are in the later state.
    fn in_game(earlier: &State, later: &State, player: &Arc<Player>, blend: f64) -> Self {
        if !later.charter().paused {
            return Self::of(earlier.player(player.id), player, blend);
        }
        let mut pose = Self::of(None, player, 1.0);
        pose.stand_still();
        pose
    }

    /// Stops their stride and their wake.
    pub fn stand_still(&mut self) {
        (self.walking_speed, self.sailing_speed) = (0.0, 0.0);
    }

    pub fn of(earlier: Option<&Player>, player: &Arc<Player>, blend: f64) -> Self {
        let earlier = earlier.filter(|earlier| earlier.present).unwrap_or(player);
        let step =
            |from, to| Some(place(to) - place(from)).filter(|step| step.length() < LONGEST_STEP);
        let walked = earlier
            .ashore
            .zip(player.ashore)
            .and_then(|(from, to)| step(from.at, to.at))
            .unwrap_or_default();
        let (ship, early) = (Passage::between(&earlier.ship, &player.ship, blend), 1.0 - blend);
        Self {
            player: player.clone(),
            early,
            walker: player.ashore.map(|walker| place(walker.at) - walked * early),
            walking_speed: walked.length() * TICK_RATE,
            ship: ship.at,
            heading: ship.heading,
            sailing_speed: ship.speed,
        }
    }

    pub fn passage(&self) -> Passage {
        Passage {
            at: self.ship,
            heading: self.heading,
            speed: self.sailing_speed,
            early: self.early,
        }
    }
}
