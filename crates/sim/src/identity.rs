//! Who a player is, and how they look.

use std::fmt;
use std::str::FromStr;

/// A hash of a player's public key. As text it is 64 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub [u8; 32]);

impl PlayerId {
    pub fn from_public_key(key: &[u8]) -> Self {
        Self(blake3::derive_key("skerry player id", key))
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&blake3::Hash::from(self.0).to_hex())
    }
}

impl fmt::Debug for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PlayerId({:.8})", self.to_string())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a player id is 64 hexadecimal digits")]
pub struct ParsePlayerIdError;

impl FromStr for PlayerId {
    type Err = ParsePlayerIdError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        blake3::Hash::from_hex(text).map(|hash| Self(hash.into())).map_err(|_| ParsePlayerIdError)
    }
}

/// A player's figure. Only its name is stable, never its place in this list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Avatar {
    #[default]
    Captain,
    Navigator,
    Deckhand,
    Corsair,
}

impl Avatar {
    pub const ALL: [Self; 4] = [Self::Captain, Self::Navigator, Self::Deckhand, Self::Corsair];

    /// A name that this build does not know gives the default.
    pub fn named(name: &str) -> Self {
        Self::ALL.into_iter().find(|avatar| avatar.name() == name).unwrap_or_default()
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Captain => "captain",
            Self::Navigator => "navigator",
            Self::Deckhand => "deckhand",
            Self::Corsair => "corsair",
        }
    }
}
