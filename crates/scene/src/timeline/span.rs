//! The world between two ticks, and a ship's place in it.

use glam::DVec2;
use skerry_sim::{Ship, State};

use super::LONGEST_STEP;
use crate::space::{TICK_RATE, place, tiles, turn_between, turns};

/// The states on each side of an instant.
#[derive(Clone, Copy)]
pub(crate) struct Span<'a> {
    pub earlier: &'a State,
    pub later: &'a State,
    /// From 0, at the earlier, to 1.
    pub blend: f64,
    /// The game is paused, or waiting for a turn.
    pub is_still: bool,
}

impl<'a> Span<'a> {
    pub fn at(state: &'a State) -> Self {
        Self { earlier: state, later: state, blend: 1.0, is_still: false }
    }
}

/// A ship between two ticks.
#[derive(Clone, Copy)]
pub(crate) struct Passage {
    pub at: DVec2,
    pub heading: f64,
    /// In tiles a second.
    pub speed: f64,
    /// How much of a tick before the later this is.
    pub early: f64,
}

impl Passage {
    pub fn between(from: &Ship, to: &Ship, blend: f64) -> Self {
        let (step, early) = (place(to.at) - place(from.at), 1.0 - blend);
        Self {
            at: place(to.at)
                - if step.length() < LONGEST_STEP { step * early } else { DVec2::ZERO },
            heading: turns(to.heading)
                - turn_between(turns(from.heading), turns(to.heading)) * early,
            speed: (tiles(from.speed) * early + tiles(to.speed) * blend) * TICK_RATE,
            early,
        }
    }
}
