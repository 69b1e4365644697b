//! Numbers that follow from a world's seed, for its weather and its pirates.

use skerry_world::{Terrain, mix, mix_in};

/// Keeps the numbers for one thing unrelated to those for another.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    WindHeading,
    WindStrength,
    Rain,
    Fog,
    Lair,
    Flagship,
    PirateName,
}

#[derive(Clone, Copy)]
pub(crate) struct Dice(u64);

impl Dice {
    pub fn of(terrain: &Terrain) -> Self {
        Self(mix_in(0, terrain.origin().1.bytes().map(u64::from)))
    }

    /// The dice for one topic, at one point of a grid.
    pub fn at(self, topic: Topic, point: &[i64]) -> Self {
        Self(mix_in(mix(self.0 ^ topic as u64), point.iter().map(|&it| it as u64)))
    }

    /// From zero up to, but not including, `sides`.
    pub fn roll(&mut self, sides: i64) -> i64 {
        self.0 = mix(self.0);
        ((self.0 >> 32) as i64 * sides) >> 32
    }

    pub fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.roll(N as i64) as usize]
    }
}
