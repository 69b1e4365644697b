//! The list of games on the network.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use skerry_protocol::{Advert, Version, Wire};
use skerry_sim::PlayerId;

use crate::limits::MAX_NEARBY_GAMES;
use crate::{Compatibility, NearbyGame};

#[derive(Default)]
pub(crate) struct Nearby(BTreeMap<PlayerId, NearbyGame>);

impl Nearby {
    /// Gives the game if it is new to the list.
    pub fn see(&mut self, host: PlayerId, advert: &[u8], invite: String) -> Option<NearbyGame> {
        let known = self.0.remove(&host).is_some();
        let Advert { version, name, mode, players } = Advert::decode(advert)
            .inspect_err(
                |error| tracing::warn!(?host, reason = ?error.to_string(), "ignored an advert"),
            )
            .ok()?;
        if self.0.len() >= MAX_NEARBY_GAMES {
            return None;
        }
        let compatibility = Compatibility::with_host(version);
        let game = NearbyGame { id: host.to_string(), name, mode, players, compatibility, invite };
        self.0.insert(host, game.clone());
        (!known).then_some(game)
    }

    pub fn lose(&mut self, host: PlayerId) {
        self.0.remove(&host);
    }

    /// By name, so that the list holds still under a finger.
    pub fn games(&self) -> Vec<NearbyGame> {
        let mut games: Vec<_> = self.0.values().cloned().collect();
        games.sort_by_cached_key(|game| game.name.to_lowercase());
        games
    }
}

impl Compatibility {
    pub(crate) fn with_host(host: Version) -> Self {
        match Version::current().cmp(&host) {
            Ordering::Less => Self::YouMustUpdate,
            Ordering::Equal => Self::Compatible,
            Ordering::Greater => Self::HostMustUpdate,
        }
    }
}
