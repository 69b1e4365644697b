//! SplitMix64, from which all seeded chance comes. It is written out so that no library's upgrade
//! can move an island or change a game.

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// Bits that look unrelated to those of any other key.
#[inline]
pub const fn mix(key: u64) -> u64 {
    let bits = key.wrapping_add(GOLDEN_GAMMA);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A key that depends on this one, and on each of the parts in turn.
#[inline]
pub fn mix_in(key: u64, parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().fold(key, |key, part| mix(key ^ part))
}

/// The endless stream of bits that follows from a key.
pub struct SplitMix(pub u64);

impl SplitMix {
    #[inline]
    pub const fn bits(&mut self) -> u64 {
        let bits = mix(self.0);
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        bits
    }
}
