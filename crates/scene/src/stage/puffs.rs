//! The dust that rises where something is set down.

use glam::DVec3;

use super::art::{ART, at_progress};
use super::canvas::Canvas;
use crate::space::direction;

const SECONDS: f64 = 0.42;
/// Wisps round each puff.
const WISPS: u32 = 5;
/// More would be a fog over the work.
const MOST: usize = 12;

struct Puff {
    at: DVec3,
    /// In tiles.
    radius: f64,
    age: f64,
}

#[derive(Default)]
pub(crate) struct Puffs(Vec<Puff>);

impl Puffs {
    pub fn add(&mut self, at: DVec3, radius: f64) {
        if self.0.len() < MOST {
            self.0.push(Puff { at, radius, age: 0.0 });
        }
    }

    pub fn advance(&mut self, elapsed: f64) {
        self.0.iter_mut().for_each(|puff| puff.age += elapsed);
        self.0.retain(|puff| puff.age < SECONDS);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for puff in &self.0 {
            let done = puff.age / SECONDS;
            let reach = puff.radius * 0.7 + 0.4 * (1.0 - (1.0 - done).powi(3));
            for wisp in 0..WISPS {
                let way = direction(f64::from(wisp) / f64::from(WISPS) + puff.at.x * 0.37);
                let at = puff.at + (way * reach).extend(0.2 + 0.4 * done);
                if let Some(sprite) = canvas.sprite(at, at_progress(ART.dust, 0.0, done * 0.6)) {
                    sprite.opacity = (1.6 * (1.0 - done as f32)).min(1.0);
                }
            }
        }
    }
}
