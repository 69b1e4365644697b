//! Numbers that follow from a world's seed, for its weather and its pirates.

use skerry_world::Terrain;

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
        Self(terrain.origin().1.bytes().fold(0, |key, byte| mix(key ^ u64::from(byte))))
    }

    /// The dice for one topic, at one point of a grid.
    pub fn at(self, topic: Topic, point: &[i64]) -> Self {
        Self(point.iter().fold(mix(self.0 ^ topic as u64), |key, &it| mix(key ^ it as u64)))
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

/// One step of SplitMix64.
const fn mix(key: u64) -> u64 {
    let key = key.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ (key >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ (key >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ (key >> 31)
}
