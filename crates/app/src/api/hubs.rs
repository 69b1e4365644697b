//! The hubs through which this player finds games on the internet, and is found.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum HubRequest {
    /// `HOST` or `HOST:PORT`.
    AddHub {
        address: String,
    },
    RemoveHub {
        address: String,
    },
    /// The host's choice. It holds for this game, whoever hosts next.
    SetListing {
        listing: Listing,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HubsView {
    /// The player's own, then those that came with the game.
    pub all: Vec<HubView>,
    /// Why the latest `AddHub` added nothing.
    pub refusal: Option<HubRefusal>,
    pub listing: Listing,
    /// What joins a private game from a hub's list.
    pub key: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HubView {
    pub address: String,
    /// Only the player's own can be removed.
    pub own: bool,
    pub state: HubState,
}

/// Its words follow the hub's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum HubState {
    #[error("is being called")]
    Connecting,
    #[error("is connected")]
    Online,
    #[error("cannot be reached: {detail}")]
    Unreachable { detail: String },
    #[error("is not a Skerry hub")]
    NotHub,
    #[error("refused: {detail}")]
    Refused { detail: String },
    #[error("lists games, but has no working relay: {detail}")]
    NoRelay { detail: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
pub enum HubRefusal {
    #[error("expected a name or an IP address, and perhaps a port, such as hub.example.org:9980")]
    Invalid,
    #[error("that hub is in the list already")]
    Known,
    #[error("a player can use at most {} hubs", crate::limits::MAX_HUBS)]
    TooMany,
}

/// How an open game shows on hubs. Its invite works in every case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Listing {
    #[default]
    Listed,
    /// A hub only relays, and is told nothing of the game.
    Unlisted,
    /// In the list, but joining from there takes a key.
    Private,
}

impl Listing {
    pub const ALL: [Self; 3] = [Self::Listed, Self::Unlisted, Self::Private];
}
