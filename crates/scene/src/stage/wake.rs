//! The foam round a ship: a V that spreads from its bow, churn astern, and rings while it lies still.

use std::collections::VecDeque;

use glam::DVec2;
use skerry_frame::RippleShape;
use skerry_sim::Ship;

use super::canvas::Canvas;
use crate::space::{TICK_RATE, direction, tiles};
use crate::timeline::Pose;

/// Seconds between marks, and that each lasts.
const SPACING: f64 = 0.1;
const LIFE: f64 = 1.9;
const CHURN_LIFE: f64 = 1.3;
/// Tiles from the centre to where the bow cuts the water, and to the stern.
const BOW: f64 = 1.35;
const STERN: f64 = 1.2;
/// Tiles from the track that an arm reaches as the hull parts it, and a second after that at top speed.
const SHOULDER: f64 = 0.62;
const SPREAD: f64 = 0.85;
/// Marks further apart than this, in tiles, are from before and after a jump.
const LONGEST_LINK: f64 = 3.0;
const RING_SECONDS: f64 = 3.4;

/// Where the ship was at one moment.
#[derive(Clone, Copy)]
struct Mark {
    at: DVec2,
    ahead: DVec2,
    /// As a share of top speed.
    speed: f64,
    age: f64,
}

impl Mark {
    fn of(pose: &Pose) -> Self {
        let speed = pose.sailing_speed / (tiles(Ship::TOP_SPEED) * TICK_RATE);
        Self { at: pose.ship, ahead: direction(pose.heading), speed, age: 0.0 }
    }

    fn arm(self, side: f64) -> DVec2 {
        let parted = (self.age * self.speed * 7.0).min(1.0).sqrt();
        self.at
            + self.ahead * BOW
            + self.ahead.perp() * side * (SHOULDER * parted + SPREAD * self.speed * self.age)
    }

    fn stern(self) -> DVec2 {
        self.at - self.ahead * STERN
    }

    fn strength(self, life: f64) -> f64 {
        (self.speed * 1.8).min(1.0) * (1.0 - self.age / life).max(0.0)
    }
}

pub(super) struct Wake {
    /// Newest first.
    marks: VecDeque<Mark>,
}

impl Wake {
    /// As if the ship had held its course.
    pub fn behind(pose: &Pose) -> Self {
        let now = Mark::of(pose);
        let ages = (1..(LIFE / SPACING) as u32).map(|index| f64::from(index) * SPACING);
        Self {
            marks: ages
                .map(|age| Mark { at: now.at - now.ahead * pose.sailing_speed * age, age, ..now })
                .collect(),
        }
    }

    pub fn advance(&mut self, pose: &Pose, elapsed: f64) {
        self.marks.iter_mut().for_each(|mark| mark.age += elapsed);
        self.marks.retain(|mark| mark.age < LIFE);
        if self.marks.front().is_none_or(|newest| newest.age >= SPACING) {
            self.marks.push_front(Mark::of(pose));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, pose: &Pose, opacity: f64, time: f64) {
        let now = Mark::of(pose);
        let mut newer = now;
        for &older in &self.marks {
            if newer.at.distance(older.at) < LONGEST_LINK {
                for side in [-1.0, 1.0] {
                    canvas.streak(
                        [newer.arm(side), older.arm(side)],
                        0.1 + 0.07 * older.age,
                        older.strength(LIFE) * opacity,
                    );
                }
                let churn = 0.95 * older.strength(CHURN_LIFE) * opacity;
                canvas.streak([newer.stern(), older.stern()], 0.3 + 0.15 * older.age, churn);
            }
            newer = older;
        }

        let surf = if pose.player.ship.aground {
            0.55 + 0.15 * (time * 5.0).sin()
        } else {
            now.strength(LIFE)
        };
        canvas.foam(
            now.at + now.ahead * BOW,
            0.25 + 0.15 * surf,
            surf * opacity,
            RippleShape::Patch,
        );
        let waterline = [now.at + now.ahead * 0.8, now.at - now.ahead * 0.8];
        canvas.streak(waterline, 0.78, (0.55 + 0.06 * (time * 2.0).sin()) * opacity);

        let progress = (time / RING_SECONDS).rem_euclid(1.0);
        let ring = (1.0 - now.speed * 6.0).max(0.0) * 1.5 * progress * (1.0 - progress);
        canvas.foam(now.at, 1.2 + progress, ring * opacity, RippleShape::Ring);
    }
}
