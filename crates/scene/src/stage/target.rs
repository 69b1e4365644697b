//! The ring that marks where a click is taking the player.

use skerry_frame::Marker;
use skerry_sim::{Control, Goal};

use super::canvas::Canvas;
use crate::space::{level, place, smoothstep};
use crate::timeline::Pose;

const COLOUR: [u8; 3] = [255, 244, 196];
/// Radii in tiles.
const ON_LAND: f64 = 0.38;
const AT_SEA: f64 = 0.7;
const ROUND_THE_SHIP: f64 = 1.8;
/// The ring closes in on a new target for this long, and fades for this long on arrival.
const CLOSE_SECONDS: f64 = 0.22;
const FADE_SECONDS: f64 = 0.25;

#[derive(Default)]
pub(super) struct Target {
    goal: Option<Goal>,
    age: f64,
    opacity: f64,
}

impl Target {
    pub fn advance(&mut self, pose: &Pose, elapsed: f64) {
        self.age += elapsed;
        let Control::Journey(journey) = &pose.player.control else {
            self.opacity = (self.opacity - elapsed / FADE_SECONDS).max(0.0);
            return;
        };
        let goal = match journey.goal {
            Goal::Inland(at) => Goal::Place(at),
            goal => goal,
        };
        if self.goal.replace(goal) != Some(goal) || self.opacity < 1.0 {
            (self.age, self.opacity) = (0.0, 1.0);
        }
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
        let [red, green, blue] = COLOUR;
        let colour = [red, green, blue, (self.opacity * 230.0) as u8];
        let marker = Marker { at: canvas.point(at), radius: radius as f32, colour };
        canvas.frame.markers.push(marker);
    }
}
