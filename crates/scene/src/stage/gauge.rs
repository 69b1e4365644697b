//! A bar of health, on which what was just lost stays pale for a moment.

use glam::{DVec2, DVec3};

use super::canvas::{Canvas, INK, PAPER};
use crate::space::{PIXEL, easing};

pub(super) const HOSTILE: [u8; 3] = [240, 84, 72];
const SOUND: [u8; 3] = [111, 206, 88];
const FAILING: [u8; 3] = [247, 190, 60];
/// In CSS pixels: its thickness, and the room that it takes under a name.
const THICKNESS: f32 = 4.0;
const ROOM: f32 = 7.0;
const DRAIN_SECONDS: f64 = 0.45;

/// Both from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct Gauge {
    health: f64,
    lately: f64,
}

impl Gauge {
    pub fn new(health: f64) -> Self {
        Self { health, lately: health }
    }

    pub fn advance(&mut self, health: f64, elapsed: f64) {
        let lately = self.lately + (health - self.lately) * easing(elapsed, DRAIN_SECONDS);
        *self = Self { health, lately: lately.max(health) };
    }

    /// Steps by which a name stands above a bar.
    pub fn room(canvas: &Canvas) -> f64 {
        f64::from(ROOM * canvas.frame.view.pixel_ratio / canvas.frame.view.scale) * PIXEL
    }

    /// For a friend's ship.
    pub fn colour(self) -> [u8; 3] {
        match self.health {
            0.6.. => SOUND,
            0.3.. => FAILING,
            _ => HOSTILE,
        }
    }

    /// `length` is in CSS pixels.
    pub fn draw(self, canvas: &mut Canvas, at: DVec3, length: f32, colour: [u8; 3], opacity: f64) {
        if !canvas.shows(at) {
            return;
        }
        let view = &canvas.frame.view;
        let right =
            DVec2::new(1.0, -1.0) / 32.0 * f64::from(length * view.pixel_ratio / view.scale);
        let middle = canvas.snap(at.truncate());
        let along = |share: f64| (middle + right * (share - 0.5)).extend(at.z);
        canvas.line([along(0.0), along(1.0)], THICKNESS + 4.0, INK, 0.9 * opacity);
        for (share, colour) in [(self.lately, PAPER), (self.health, colour)] {
            if share > 0.004 {
                canvas.line([along(0.0), along(share)], THICKNESS, colour, opacity);
            }
        }
    }
}
