//! Versions, and the advert by which an open game shows itself to any of them.

use prost::Message;
use skerry_world::GeneratorVersion;

use crate::error::{Result, required, tamed, within};
use crate::limits::{MAX_ADVERT_BYTES, MAX_ADVERT_PLAYERS};
use crate::{GameId, Wire, pb};

/// Raise it with any change to what travels on a link.
const PROTOCOL_VERSION: u32 = 1;

/// Two devices play together only if these are equal. Otherwise the lower must update.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub protocol: u32,
    pub rules: u32,
    pub generator: u32,
}

impl Version {
    pub fn current() -> Self {
        Self {
            protocol: PROTOCOL_VERSION,
            rules: skerry_sim::RULES_VERSION,
            generator: GeneratorVersion::LATEST.number(),
        }
    }

    pub(crate) fn write(self) -> Option<pb::Version> {
        let Self { protocol, rules, generator } = self;
        Some(pb::Version { protocol, rules, generator })
    }

    pub(crate) fn read(field: Option<pb::Version>) -> Result<Self> {
        let pb::Version { protocol, rules, generator } = required("the version", field)?;
        Ok(Self { protocol, rules, generator })
    }
}

impl std::fmt::Display for Version {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "protocol {}, rules {}, generator {}", self.protocol, self.rules, self.generator)
    }
}

/// Its texts are tamed, not validated: another version may have other rules for names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advert {
    pub version: Version,
    /// None if another version's id cannot be read.
    pub game: Option<GameId>,
    pub name: String,
    pub mode: String,
    pub players: Vec<String>,
}

impl Wire for Advert {
    fn encode(&self) -> Vec<u8> {
        let (version, players) =
            (self.version.write(), self.players.iter().map(|name| tamed(name)).collect());
        let game = self.game.map(|game| game.0.to_vec()).unwrap_or_default();
        pb::Advert { version, game, name: tamed(&self.name), mode: tamed(&self.mode), players }
            .encode_to_vec()
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        within("an advert's size", bytes.len(), MAX_ADVERT_BYTES)?;
        let advert = pb::Advert::decode(bytes)?;
        Ok(Self {
            version: Version::read(advert.version)?,
            game: GameId::read(&advert.game).ok(),
            name: tamed(&advert.name),
            mode: tamed(&advert.mode),
            players: advert
                .players
                .iter()
                .take(MAX_ADVERT_PLAYERS)
                .map(|name| tamed(name))
                .collect(),
        })
    }
}
