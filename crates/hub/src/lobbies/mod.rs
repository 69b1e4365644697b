//! Sessions, lobbies and watches, with no I/O and no clock: bytes and the time go in, bytes and
//! writes for the store come out. Times are durations since 1970 that never run backwards.
//!
//! A lobby that must outlive this process, or be seen by other hubs, changes only by way of the
//! store: a request yields a [`Write`], and the store's result comes back through
//! [`Lobbies::learn`]. So every hub sees each change once, and in the same order.

mod changes;
mod conversation;
mod dry;
mod fault;
mod feed;
mod lobby;
mod query;
mod requests;
mod table;
mod upkeep;
mod verb;
mod watch;

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::time::Duration;

pub(crate) use conversation::{Conversation, Exchange, Next};
pub use dry::DryHub;
pub(crate) use fault::Fault;
pub(crate) use lobby::{Change, HubId, Lobby, Revision, SessionId, Write, WriteError};
pub(crate) use verb::Verb;

use crate::limits::Limits;
use crate::origin::{Origin, Tally};
use feed::Feed;
use lobby::{Owner, Random};
use table::Table;

/// What an operator decides about lobbies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub limits: Limits,
    pub lobby_id_length: usize,
    pub session_id_length: usize,
    /// With none, a session may name any game.
    pub only_games: Option<HashSet<String>>,
    pub default_game: Option<String>,
    pub lobbies_without_game: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            limits: Limits::default(),
            lobby_id_length: 8,
            session_id_length: 12,
            only_games: None,
            default_game: None,
            lobbies_without_game: true,
        }
    }
}

/// Which lobbies go through the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sharing {
    /// The resumable ones.
    Alone,
    /// All of them.
    WithOtherHubs,
}

/// How clients reach the relay.
#[derive(Clone, Debug)]
pub(crate) struct RelayInfo {
    pub key: String,
    pub port: u16,
    pub addresses: Vec<String>,
}

pub(crate) struct Lobbies {
    rules: Rules,
    sharing: Sharing,
    relay: Option<RelayInfo>,
    /// New at every start.
    hub: HubId,
    random: Random,
    sessions: HashMap<SessionId, Session>,
    sessions_by_origin: Tally,
    last_session: SessionId,
    table: Table,
    feed: Feed,
    /// Lobbies that have gone from here, and that the store still holds.
    leftovers: HashMap<String, Revision>,
    /// Lobbies that may need a write that no request asks for.
    due: HashSet<String>,
    /// For each other hub, our own heartbeats that have come back since its last.
    missed_heartbeats: HashMap<HubId, u32>,
}

struct Session {
    /// For logs and messages.
    name: String,
    ip: IpAddr,
    game: Option<String>,
    lobbies: Vec<String>,
    watches: usize,
    /// The place of a lobby whose creation was reported to have failed, yet may still arrive.
    abandoned: Option<u64>,
}

impl Lobbies {
    /// The seed must be secret: IDs and tokens come from it.
    pub fn new(rules: Rules, sharing: Sharing, relay: Option<RelayInfo>, seed: [u8; 32]) -> Self {
        let mut random = Random::new(seed);
        Self {
            rules,
            sharing,
            relay,
            hub: random.hub(),
            random,
            sessions: HashMap::new(),
            sessions_by_origin: Tally::default(),
            last_session: SessionId(0),
            table: Table::default(),
            feed: Feed::default(),
            leftovers: HashMap::new(),
            due: HashSet::new(),
            missed_heartbeats: HashMap::new(),
        }
    }

    pub fn connect(&mut self, ip: IpAddr) -> Result<Conversation, Fault> {
        let (ip, limits) = (ip.to_canonical(), &self.rules.limits);
        Fault::limit(limits.sessions, self.sessions.len() + 1, "sessions on this hub")?;
        let neighbours = self.sessions_by_origin.of(ip.into());
        Fault::limit(limits.sessions_per_address, neighbours + 1, "sessions from one address")?;
        self.sessions_by_origin.add(ip.into());
        self.last_session.0 += 1;
        let name = self.random.text(self.rules.session_id_length);
        tracing::debug!(session = name, %ip, "a session opened");
        let game = self.rules.default_game.clone();
        let session = Session { name, ip, game, lobbies: Vec::new(), watches: 0, abandoned: None };
        self.sessions.insert(self.last_session, session);
        Ok(Conversation::new(self.last_session, limits))
    }

    pub fn disconnect(&mut self, id: SessionId) {
        let Some(session) = self.sessions.remove(&id) else { return };
        tracing::debug!(session = session.name, "a session closed");
        self.sessions_by_origin.subtract(Origin::from(session.ip));
        self.feed.lose_watches(session.watches);
        for lobby in session.lobbies {
            self.release(lobby);
        }
    }

    pub fn hub(&self) -> HubId {
        self.hub
    }

    pub fn session_count(&self) -> usize {
        self.sessions.len()
    }

    pub fn watch_count(&self) -> usize {
        self.feed.watches()
    }

    pub fn all(&self) -> impl Iterator<Item = &Lobby> {
        self.table.slots().map(|slot| &slot.listing.lobby)
    }

    /// Whether changes await `end_batch`, which is due one batch window after this turns true.
    pub fn batch_is_open(&self) -> bool {
        self.feed.is_open()
    }

    /// Conversations with watches have something to say after this.
    pub fn end_batch(&mut self) {
        self.feed.close();
    }

    fn owner(&self, session: SessionId) -> Owner {
        Owner { hub: self.hub, session }
    }

    /// The session that holds it, if that is connected to this hub.
    fn holder(&mut self, lobby: &Lobby) -> Option<&mut Session> {
        let here = lobby.owner.hub == self.hub && !lobby.away;
        here.then(|| self.sessions.get_mut(&lobby.owner.session)).flatten()
    }

    /// With `remove`, the one way in which the table changes.
    fn put(&mut self, lobby: Lobby, revision: Revision, now: Duration) {
        let (before, after) = self.table.insert(lobby, revision, now);
        self.unhold(before.as_deref().map(|listing| &listing.lobby));
        if let Some(session) = self.holder(&after.lobby) {
            session.lobbies.push(after.lobby.id.clone());
        }
        tracing::debug!(lobby = after.lobby.id, new = before.is_none(), "a lobby was set");
        self.feed.note(before, Some(after));
    }

    fn remove(&mut self, id: &str) {
        let Some(before) = self.table.remove(id) else { return };
        self.unhold(Some(&before.lobby));
        tracing::debug!(lobby = id, "a lobby was removed");
        self.feed.note(Some(before), None);
    }

    fn unhold(&mut self, lobby: Option<&Lobby>) {
        if let Some(lobby) = lobby
            && let Some(session) = self.holder(lobby)
        {
            session.lobbies.retain(|id| *id != lobby.id);
        }
    }
}

#[cfg(test)]
mod tests;
