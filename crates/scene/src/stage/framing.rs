//! Where the camera looks: a little ahead of the ship, or between it and its foes.

use std::f64::consts::TAU;

use glam::DVec2;
use skerry_frame::View;

use super::shots::Jolt;
use crate::space::easing;

/// Seconds of sailing by which the camera leads.
const LEAD: f64 = 0.42;
/// The share of the way to the foes by which it moves.
const TO_THE_FOES: f64 = 0.42;
/// The ship stays within this share of the screen from its middle.
const FURTHEST: f64 = 0.17;
/// It eases twice over, so that it starts as gently as it stops.
const EASE_SECONDS: f64 = 0.42;
/// Art pixels of shake from a broadside and from a hit, and shakes a second.
const SHAKE: (f64, f64, f64) = (1.6, 3.0, 13.0);

/// In tiles from the player.
#[derive(Default)]
pub(super) struct Framing {
    aim: DVec2,
    offset: DVec2,
    shake: DVec2,
}

impl Framing {
    /// `way` is in tiles a second, and `foes` is the way to the middle of those in the fight.
    pub fn advance(&mut self, view: &View, way: DVec2, foes: Option<DVec2>, elapsed: f64) {
        let wanted = foes.map_or(way * LEAD, |foes| foes * TO_THE_FOES + way * LEAD * 0.3);
        let room = DVec2::from(view.size.map(f64::from)) / f64::from(view.scale) * FURTHEST;
        let art = DVec2::new(16.0 * (wanted.x - wanted.y), 8.0 * (wanted.x + wanted.y));
        let share = easing(elapsed, EASE_SECONDS);
        self.aim = self.aim.lerp(wanted / (art / room).length().max(1.0), share);
        self.offset = self.offset.lerp(self.aim, share);
        if wanted == DVec2::ZERO && self.offset.length() < 0.004 {
            (self.aim, self.offset) = Default::default();
        }
    }

    pub fn shake(&mut self, jolt: Jolt, time: f64) {
        let (from_guns, from_hits, rate) = SHAKE;
        let pixels = (jolt.push.length().powi(2) * from_guns).max(jolt.sting * from_hits);
        let turn = time * rate * TAU;
        self.shake = DVec2::new(turn.sin(), (turn * 1.37).cos()) * pixels / 20.0;
    }

    pub fn offset(&self) -> DVec2 {
        self.offset + self.shake
    }
}
