//! The ring that marks where a click is taking the player, and turns red if they cannot get there.

use skerry_frame::Marker;
use skerry_sim::{Control, Goal};
use skerry_world::Pos;

use super::canvas::{Canvas, PAPER, with_opacity};
use crate::space::{level, place, smoothstep};
use crate::timeline::Pose;

const MISSED_COLOUR: [u8; 3] = [255, 96, 80];
/// Radii in tiles.
const ON_LAND: f64 = 0.38;
const AT_SEA: f64 = 0.7;
const ROUND_THE_SHIP: f64 = 1.8;
/// The ring closes in on a new target for this long, and fades for this long on arrival.
const CLOSE_SECONDS: f64 = 0.22;
const FADE_SECONDS: f64 = 0.25;
const MISSED_FADE_SECONDS: f64 = 1.2;
/// A journey that ends more tiles than these from its goal, on foot or by ship, has fallen short.
const MISS: (f64, f64) = (1.5, 3.0);

#[derive(Default)]
pub(super) struct Target {
    goal: Option<Goal>,
    age: f64,
    opacity: f64,
    is_missed: bool,
}

impl Target {
    /// Marks a click even if it leads nowhere, and so never shows as a journey.
    pub fn aim(&mut self, at: Pos) {
        *self = Self { goal: Some(Goal::Place(at)), age: 0.0, opacity: 1.0, is_missed: false };
    }

    pub fn advance(&mut self, pose: &Pose, elapsed: f64) {
        self.age += elapsed;
        let Control::Journey(journey) = &pose.player.control else {
            if self.opacity == 1.0 {
                self.is_missed = pose.player.control == Control::Idle && self.is_far_from(pose);
            }
            let seconds = if self.is_missed { MISSED_FADE_SECONDS } else { FADE_SECONDS };
            self.opacity = (self.opacity - elapsed / seconds).max(0.0);
            return;
        };
        let goal = match journey.goal {
            Goal::Inland(at) => Goal::Place(at),
            goal => goal,
        };
        if self.goal.replace(goal) != Some(goal) || self.opacity < 1.0 {
            (self.age, self.opacity, self.is_missed) = (0.0, 1.0, false);
        }
    }

    fn is_far_from(&self, pose: &Pose) -> bool {
        let reach = if pose.player.is_aboard() { MISS.1 } else { MISS.0 };
        matches!(self.goal, Some(Goal::Place(at)) if place(at).distance(place(pose.player.at())) > reach)
    }

    pub fn draw(&self, canvas: &mut Canvas, pose: &Pose) {
        let (at, radius) = match self.goal.filter(|_| self.opacity > 0.0) {
            Some(Goal::Place(at) | Goal::Inland(at)) if canvas.shows(place(at).extend(0.0)) => {
                let surface = canvas.surface(place(at));
                (place(at).extend(level(surface)), if surface.is_land() { ON_LAND } else { AT_SEA })
            }
            Some(Goal::Ship) => (pose.ship.extend(0.0), ROUND_THE_SHIP),
            _ => return,
        };
        let radius = radius
            + 0.5 * (1.0 - smoothstep(self.age / CLOSE_SECONDS))
            + 0.04 * (self.age * 6.0).sin();
        let colour =
            with_opacity(if self.is_missed { MISSED_COLOUR } else { PAPER }, self.opacity * 0.9);
        let marker = Marker { at: canvas.point(at), radius: radius as f32, colour };
        canvas.frame.markers.push(marker);
    }
}
