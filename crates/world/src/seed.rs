//! The text that a world grows from.

use unicode_normalization::UnicodeNormalization;

/// The longest seed: room for a page of any script, and small enough to send with every game.
pub const MAX_SEED_BYTES: usize = 4096;

/// Any text, the empty one too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seed(String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeedError {
    #[error("the seed is {bytes} bytes long, and the most is {MAX_SEED_BYTES}")]
    TooLong { bytes: usize },
}

impl Seed {
    /// Text that looks the same gives the same world: space around it and the way that a keyboard
    /// composes accents do not count.
    pub fn new(text: &str) -> Result<Self, SeedError> {
        let within_limit = |text: &str| match text.len() {
            bytes @ 0..=MAX_SEED_BYTES => Ok(bytes),
            bytes => Err(SeedError::TooLong { bytes }),
        };
        let text = text.trim();
        within_limit(text)?;
        let composed: String = text.nfc().collect();
        within_limit(&composed)?;
        Ok(Self(composed))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Unrelated bits for each seed, however alike the texts.
    pub(crate) fn key(&self) -> u64 {
        let [a, b, c, d, e, f, g, h, ..] =
            blake3::derive_key("skerry world seed", self.0.as_bytes());
        u64::from_le_bytes([a, b, c, d, e, f, g, h])
    }
}
