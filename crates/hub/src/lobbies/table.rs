//! Every lobby that this hub knows, by ID and in each game's order.

use std::collections::{BTreeMap, HashMap};
use std::ops::Bound;
use std::sync::Arc;
use std::time::Duration;

use skerry_lobby::Line;

use super::lobby::{Lobby, Revision};
use crate::origin::{Origin, Tally};

/// A lobby at one moment, with its record ready to send.
#[derive(Debug)]
pub(super) struct Listing {
    pub lobby: Lobby,
    pub record: String,
}

pub(super) struct Slot {
    pub listing: Arc<Listing>,
    pub revision: Revision,
    /// When this hub learnt of that revision.
    pub since: Duration,
    /// The store has it wrong, and it must be written again.
    pub disputed: bool,
}

#[derive(Default)]
pub(super) struct Table {
    slots: HashMap<String, Slot>,
    games: HashMap<Option<String>, BTreeMap<u64, Arc<Listing>>>,
    resumable: Tally,
    last_place: u64,
}

/// With all its keys, from the space before the ID to the LF.
pub(super) fn record(lobby: &Lobby) -> String {
    let mut record = String::with_capacity(64);
    let line = lobby.head(Line::plain(&mut record, ""));
    lobby.data.iter().fold(line, |line, (key, value)| line.pair(key, value)).end();
    record
}

impl Listing {
    /// What looking at it costs, in bytes of output.
    pub fn work(&self) -> usize {
        self.record.len() + 16
    }

    /// Roughly the memory that it holds.
    pub fn bytes(&self) -> usize {
        let data = self.lobby.data.len() * size_of::<(String, String)>() + self.record.len();
        size_of::<Self>() + self.lobby.address.len() + 2 * data
    }
}

impl Table {
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn get(&self, id: &str) -> Option<&Slot> {
        self.slots.get(id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Slot> {
        self.slots.get_mut(id)
    }

    pub fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.slots.values()
    }

    /// A game's lobbies after a place, oldest first.
    pub fn after(
        &self,
        game: &Option<String>,
        place: u64,
    ) -> impl Iterator<Item = &Listing> + use<'_> {
        let range = (Bound::Excluded(place), Bound::Unbounded);
        self.games
            .get(game)
            .into_iter()
            .flat_map(move |game| game.range(range))
            .map(|(_, it)| &**it)
    }

    pub fn resumable_from(&self, origin: Origin) -> usize {
        self.resumable.of(origin)
    }

    /// Later than any that is known, whatever other hubs' clocks say.
    pub fn next_place(&mut self, now: Duration) -> u64 {
        self.last_place = Lobby::place_at(now).max(self.last_place.saturating_add(1));
        self.last_place
    }

    /// Returns what it replaces, and itself.
    pub fn insert(
        &mut self,
        mut lobby: Lobby,
        revision: Revision,
        since: Duration,
    ) -> (Option<Arc<Listing>>, Arc<Listing>) {
        let before = self.remove(&lobby.id);
        let game = self.games.entry(lobby.game.clone()).or_default();
        while game.contains_key(&lobby.place) {
            lobby.place = lobby.place.wrapping_add(1);
        }
        self.last_place = self.last_place.max(lobby.place);
        if lobby.token.is_some() {
            self.resumable.add(lobby.origin);
        }
        let listing = Arc::new(Listing { record: record(&lobby), lobby });
        game.insert(listing.lobby.place, listing.clone());
        let slot = Slot { listing: listing.clone(), revision, since, disputed: false };
        self.slots.insert(listing.lobby.id.clone(), slot);
        (before, listing)
    }

    pub fn remove(&mut self, id: &str) -> Option<Arc<Listing>> {
        let listing = self.slots.remove(id)?.listing;
        let lobby = &listing.lobby;
        if lobby.token.is_some() {
            self.resumable.subtract(lobby.origin);
        }
        if let Some(game) = self.games.get_mut(&lobby.game) {
            game.remove(&lobby.place);
            if game.is_empty() {
                self.games.remove(&lobby.game);
            }
        }
        Some(listing)
    }
}
