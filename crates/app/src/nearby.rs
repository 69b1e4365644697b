//! The games on the network, as the transport has seen them.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use skerry_lockstep::GameId;
use skerry_protocol::{Advert, Version, Wire};
use skerry_sim::PlayerId;

use crate::limits::MAX_NEARBY_GAMES;
use crate::{Compatibility, NearbyGame};

/// The latest first. A game has two hosts while it is split, and for a moment after a handover.
#[derive(Default)]
pub(crate) struct Nearby(Vec<Sighting>);

pub(crate) struct Sighting {
    pub host: PlayerId,
    pub game: GameId,
    pub listing: NearbyGame,
}

impl Nearby {
    /// Gives the game if it is new to the list.
    pub fn see(
        &mut self,
        host: PlayerId,
        game: GameId,
        advert: &[u8],
        invite: String,
    ) -> Option<NearbyGame> {
        let known = self.0.iter().any(|sighting| sighting.game == game);
        self.lose(host);
        let Advert { version, name, mode, players, .. } = Advert::decode(advert)
            .inspect_err(
                |error| tracing::warn!(?host, reason = ?error.to_string(), "ignored an advert"),
            )
            .ok()?;
        if self.0.len() >= MAX_NEARBY_GAMES {
            return None;
        }
        let compatibility = Compatibility::with_host(version);
        let listing = NearbyGame {
            id: game.to_string(),
            name,
            mode,
            players,
            compatibility,
            invite,
            hub: None,
            private: false,
        };
        self.0.insert(0, Sighting { host, game, listing: listing.clone() });
        (!known).then_some(listing)
    }

    pub fn lose(&mut self, host: PlayerId) {
        self.0.retain(|sighting| sighting.host != host);
    }

    /// Those hosting this game whom this version can play with.
    pub fn hosts_of(&self, game: GameId) -> impl Iterator<Item = &Sighting> {
        self.0.iter().filter(move |sighting| {
            sighting.game == game && sighting.listing.compatibility == Compatibility::Compatible
        })
    }

    /// Each game once, and by name, so that the list holds still under a finger.
    pub fn games(&self) -> Vec<NearbyGame> {
        let mut listed = BTreeSet::new();
        let latest = self.0.iter().filter(|sighting| listed.insert(sighting.game));
        let mut games: Vec<_> = latest.map(|sighting| sighting.listing.clone()).collect();
        games.sort_by_cached_key(|game| (game.name.to_lowercase(), game.id.clone()));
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
