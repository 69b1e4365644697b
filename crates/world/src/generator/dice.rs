//! Chance that is a pure function of the seed and a place.

use super::vector::Vector;
use crate::{SplitMix, mix_in};

/// What the dice are thrown for, so that no two uses share a throw. Add only at the end.
#[derive(Clone, Copy)]
pub enum Purpose {
    Noise,
    Home,
    GreatIsland,
    MiddlingIsland,
    Skerry,
    Tile,
    Name,
    Sea,
    BoardNoise,
    Climate,
    Beside,
    Below,
    Harbour,
    Fort,
    Wreck,
    Treasure,
}

pub struct Dice(SplitMix);

impl Dice {
    pub fn new(key: u64, purpose: Purpose, x: i64, y: i64) -> Self {
        Self(SplitMix(mix_in(key, [purpose as u64, x as u64, y as u64])))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.bits()
    }

    /// From 0 up to 1.
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.unit()
    }

    /// From `least` to `most`, both included.
    pub fn count(&mut self, least: u64, most: u64) -> u64 {
        least + self.bits() % (most - least + 1)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// One of `odds`, each with its probability; `None` for whatever probability is left.
    pub fn pick<T: Copy>(&mut self, odds: &[(T, f64)]) -> Option<T> {
        let mut throw = self.unit();
        odds.iter().find_map(|&(choice, probability)| {
            throw -= probability;
            (throw < 0.0).then_some(choice)
        })
    }

    /// One of a list that is not empty.
    pub fn one_of<'a, T>(&mut self, list: &'a [T]) -> &'a T {
        &list[self.count(0, list.len() as u64 - 1) as usize]
    }

    /// A direction of length one.
    pub fn direction(&mut self) -> Vector {
        loop {
            let vector = Vector::new(self.between(-1.0, 1.0), self.between(-1.0, 1.0));
            let length = vector.length();
            if length > 0.1 && length <= 1.0 {
                return vector * (1.0 / length);
            }
        }
    }
}
