//! Chance for things that only have to look random, and the same each time that they are drawn.

use skerry_world::{SplitMix, mix_in};

pub(crate) struct Scatter(SplitMix);

impl Scatter {
    pub fn new(keys: [i64; 3]) -> Self {
        Self(SplitMix(mix_in(0, keys.map(|key| key as u64))))
    }

    /// From 0 up to 1.
    pub fn unit(&mut self) -> f64 {
        (self.0.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.unit()
    }
}
