//! A lobby as it is stored, and a write to the store.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};
use skerry_lobby::Line;

use crate::origin::Origin;

/// Stores hold this as JSON, which hubs of other versions read: fields may only be added, each
/// with a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lobby {
    pub id: String,
    /// Its position in lists: the microsecond of its creation, moved on if that was taken.
    pub place: u64,
    pub game: Option<String>,
    pub address: String,
    pub data: Vec<(String, String)>,
    pub locked: bool,
    pub hidden: bool,
    pub key: Option<Digest>,
    pub token: Option<Digest>,
    /// The last one, if it is away.
    pub owner: Owner,
    pub origin: Origin,
    pub away: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Owner {
    pub hub: HubId,
    pub session: SessionId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct HubId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct SessionId(pub u64);

/// The store's number for the last write to a lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Revision(pub u64);

impl Revision {
    /// Of a lobby that the store does not hold.
    pub const NONE: Self = Self(0);
}

/// Takes effect only if the lobby is still at the expected revision.
#[derive(Clone, Debug)]
pub(crate) struct Write {
    pub id: String,
    pub expected: Revision,
    pub change: Change,
}

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Put(Box<Lobby>),
    /// Its owner wished it gone, or left.
    Delete,
    /// Its owner is thought to be gone. A hub that knows better puts it back.
    Expire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WriteError {
    /// Another write came first, and has been learnt.
    Conflict,
    /// The write may or may not have happened.
    Unavailable,
}

/// The hash of a key or a token. The secret itself is never kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Digest(String);

impl Digest {
    pub fn of(lobby: &str, secret: &str) -> Self {
        Self(BASE64.encode(hash("skerry-hub secret", lobby, secret).finalize().as_bytes()))
    }
}

impl Lobby {
    /// Writes its ID and flags.
    pub fn head<'a>(&self, line: Line<'a>) -> Line<'a> {
        let flags = [
            (self.locked, "locked"),
            (self.hidden, "hidden"),
            (self.key.is_some(), "private"),
            (self.away, "away"),
        ];
        flags
            .iter()
            .filter(|(set, _)| *set)
            .fold(line.param(&self.id), |line, (_, it)| line.param(it))
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.data.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// A resumable lobby is found by this alone, so two hubs cannot give one token two lobbies.
    pub fn id_for(game: Option<&str>, token: &str, length: usize) -> String {
        let hash = hash("skerry-hub lobby id", game.unwrap_or_default(), token);
        Random(hash.finalize_xof()).text(length)
    }

    pub fn place_at(now: Duration) -> u64 {
        now.as_micros() as u64
    }
}

fn hash(purpose: &str, scope: &str, secret: &str) -> blake3::Hasher {
    let mut hasher = blake3::Hasher::new_derive_key(purpose);
    hasher.update(&(scope.len() as u64).to_le_bytes());
    hasher.update(scope.as_bytes()).update(secret.as_bytes());
    hasher
}

/// A stream that cannot be foretold without its seed.
pub(super) struct Random(blake3::OutputReader);

impl Random {
    pub fn new(seed: [u8; 32]) -> Self {
        Self(blake3::Hasher::new_keyed(&seed).finalize_xof())
    }

    /// Letters, digits, `-` and `_`.
    pub fn text(&mut self, length: usize) -> String {
        let mut bytes = vec![0; length];
        self.0.fill(&mut bytes);
        let mut text = BASE64.encode(bytes);
        text.truncate(length);
        text
    }

    pub fn hub(&mut self) -> HubId {
        let mut bytes = [0; 8];
        self.0.fill(&mut bytes);
        HubId(u64::from_le_bytes(bytes))
    }
}
