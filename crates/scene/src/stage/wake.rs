//! The foam round a ship: a V that spreads from its bow, churn astern, and rings while it lies still.

use std::collections::VecDeque;

use glam::DVec2;
use skerry_frame::RippleShape;

use super::canvas::Canvas;
use super::craft::{VOXELS, Voyager};
use crate::space::direction;

/// Seconds between marks, and that each lasts.
const SPACING: f64 = 0.1;
const LIFE: f64 = 1.9;
const CHURN_LIFE: f64 = 1.3;
/// The share of the way from the centre to each end at which the bow cuts the water, and the stern
/// leaves it.
const BOW: f64 = 0.9;
const STERN: f64 = 0.8;
/// Tiles that an arm spreads from the hull in a second, at full speed.
const SPREAD: f64 = 0.85;
/// Marks further apart than this, in tiles, are from before and after a jump.
const LONGEST_LINK: f64 = 3.0;
const RING_SECONDS: f64 = 3.4;

/// Where the ship was at one moment.
#[derive(Clone, Copy)]
struct Mark {
    at: DVec2,
    /// To the stem, and to the side.
    ahead: DVec2,
    abeam: DVec2,
    /// As a share of full speed.
    speed: f64,
    health: f64,
    age: f64,
}

/// Where and how a ship lately was, for the smoke that it leaves.
pub(super) struct Trace {
    pub at: DVec2,
    pub health: f64,
    /// Its age, as a share of the time that it is kept.
    pub done: f64,
    /// One more than the last.
    pub number: u32,
}

impl Mark {
    fn of(ship: &Voyager) -> Self {
        let (way, lines) = (direction(ship.passage.heading) / VOXELS, ship.vessel.lines());
        Self {
            at: ship.passage.at,
            ahead: way * f64::from(lines.half_length),
            abeam: way.perp() * f64::from(lines.half_beam),
            speed: ship.pace(),
            health: ship.health(),
            age: 0.0,
        }
    }

    fn arm(self, side: f64) -> DVec2 {
        let parted = (self.age * self.speed * 7.0).min(1.0).sqrt();
        let spread = self.abeam.normalize_or_zero() * SPREAD * self.speed * self.age;
        self.at + self.ahead * BOW + (self.abeam * parted + spread) * side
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
    /// How many there have been.
    count: u32,
}

impl Wake {
    /// As if the ship had held its course.
    pub fn behind(ship: &Voyager) -> Self {
        let (now, way) = (Mark::of(ship), direction(ship.passage.heading) * ship.passage.speed);
        let ages = (1..(LIFE / SPACING) as u32).map(|index| f64::from(index) * SPACING);
        Self {
            marks: ages.map(|age| Mark { at: now.at - way * age, age, ..now }).collect(),
            count: 0,
        }
    }

    pub fn advance(&mut self, ship: &Voyager, elapsed: f64) {
        self.marks.iter_mut().for_each(|mark| mark.age += elapsed);
        self.marks.retain(|mark| mark.age < LIFE);
        if self.marks.front().is_none_or(|newest| newest.age >= SPACING) {
            self.marks.push_front(Mark::of(ship));
            self.count = self.count.wrapping_add(1);
        }
    }

    pub fn traces(&self) -> impl Iterator<Item = Trace> {
        self.marks.iter().zip(0..).map(|(&Mark { at, health, age, .. }, back)| Trace {
            at,
            health,
            done: age / LIFE,
            number: self.count.wrapping_sub(back),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, ship: &Voyager, opacity: f64, time: f64) {
        let now = Mark::of(ship);
        let (length, beam) = (now.ahead.length(), now.abeam.length());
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
                canvas.streak([newer.stern(), older.stern()], beam / 2.0 + 0.15 * older.age, churn);
            }
            newer = older;
        }

        let surf =
            if ship.ship.aground { 0.55 + 0.15 * (time * 5.0).sin() } else { now.strength(LIFE) };
        canvas.foam(
            now.at + now.ahead * BOW,
            0.25 + 0.15 * surf,
            surf * opacity,
            RippleShape::Patch,
        );
        let waterline = [now.at + now.ahead * 0.55, now.at - now.ahead * 0.55];
        canvas.streak(waterline, beam * 1.3, (0.55 + 0.06 * (time * 2.0).sin()) * opacity);

        let progress = (time / RING_SECONDS).rem_euclid(1.0);
        let ring = (1.0 - now.speed * 6.0).max(0.0) * 1.5 * progress * (1.0 - progress);
        canvas.foam(now.at, length * 0.8 + progress, ring * opacity, RippleShape::Ring);
    }
}
