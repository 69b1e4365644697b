//! One connection to a hub's lobbies. Nothing that the hub says is trusted, and all is bounded.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use futures::FutureExt;
use futures::future::select_ok;
use libp2p::Multiaddr;
use libp2p::multiaddr::Protocol;
use skerry_app::limits::MAX_NEARBY_GAMES;
use skerry_app::{HubAddress, HubLobby, HubState};
use skerry_lobby::{Command, Kind, Line, Reader};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpStream, lookup_host};
use tokio::time::{Instant, sleep_until, timeout};

use crate::Relay;
use crate::address::socket_of;
use crate::invite::parse_game;
use crate::limits::*;
use crate::ticket::Ticket;

/// A hub keeps each game's lobbies apart.
const GAME: &str = "skerry";
const REQUEST: &str = "r";
const WATCH: &str = "w";

pub(super) struct Lobby {
    hub: HubAddress,
    stream: TcpStream,
    reader: Reader,
    /// A hub that floods is read no faster than this allows.
    next_read: Instant,
    games: BTreeMap<String, HubLobby>,
    /// Whether the games have changed since they were last taken.
    pub is_stirred: bool,
}

/// What a hub answered: the reply, or the name of its error and its words.
pub(super) type Reply = Result<Command, (String, String)>;

impl Lobby {
    pub async fn connect(hub: &HubAddress) -> Result<Self, HubState> {
        let connecting = async {
            let sockets = lookup_host(hub.as_str()).await?.take(MAX_ADDRESSES);
            let calls: Vec<_> = sockets.map(|it| TcpStream::connect(it).boxed()).collect();
            if calls.is_empty() {
                return Err(std::io::Error::other("that name has no address"));
            }
            Ok(select_ok(calls).await?.0)
        };
        let stream = timeout(CONNECT_TIMEOUT, connecting).await.map_err(|_| silent())?;
        let stream = stream.map_err(unreachable)?;
        let _ = stream.set_nodelay(true);
        let mut lobby = Self {
            hub: hub.clone(),
            stream,
            reader: Reader::new(MAX_HUB_LINE_BYTES),
            next_read: Instant::now(),
            games: BTreeMap::new(),
            is_stirred: false,
        };
        lobby.ask("session/set-game", &[GAME], &[]).await?.map_err(refused)?;
        Ok(lobby)
    }

    /// Its relay: as it is advertised, then at the address that was dialled. Empty if it has none.
    pub async fn relay(&mut self) -> Result<Vec<Relay>, HubState> {
        let info = self.ask("hub/info", &[], &[]).await?.map_err(|_| HubState::NotHub)?;
        let key = info.value("relay-key").and_then(|key| key.parse().ok());
        let port = info.value("relay-port").and_then(|port| port.parse().ok());
        let (Some(key), Some(port)) = (key, port) else { return Ok(Vec::new()) };
        let dialled = self.stream.peer_addr().map_err(unreachable)?.ip().to_canonical();
        let mut addresses = Vec::new();
        for advertised in info.params.iter().take(MAX_RELAYS) {
            addresses.extend(resolve(advertised).await);
        }
        // More players have IPv4.
        addresses.sort_by_key(SocketAddr::is_ipv6);
        addresses.push((dialled, port).into());
        addresses.dedup();
        Ok(addresses.into_iter().map(|address| Relay { address, key }).collect())
    }

    pub async fn ask(
        &mut self,
        name: &str,
        params: &[&str],
        pairs: &[(String, String)],
    ) -> Result<Reply, HubState> {
        self.send(name, REQUEST, params, pairs).await?;
        let answered = async {
            loop {
                let command = self.next().await?;
                match command.kind {
                    _ if command.id.as_deref() != Some(REQUEST) => {}
                    Kind::Success => return Ok(Ok(command)),
                    Kind::Failure => return Ok(Err(complaint(&command))),
                    _ => return Err(HubState::NotHub),
                }
            }
        };
        timeout(HUB_PATIENCE, answered).await.map_err(|_| silent())?
    }

    pub async fn set_watching(&mut self, watching: bool) -> Result<(), HubState> {
        if watching {
            let options = ["present", "unlocked", "only", "id", "only", "advert"];
            return self.send("lobby/watch", WATCH, &options, &[]).await;
        }
        self.ask("lobby/unwatch", &[WATCH], &[]).await?.map_err(refused)?;
        self.games.clear();
        self.is_stirred = true;
        Ok(())
    }

    pub fn take_games(&mut self) -> Vec<HubLobby> {
        self.is_stirred = false;
        self.games.values().cloned().collect()
    }

    /// The next line, after the list has taken note of it. It may be cancelled.
    pub async fn next(&mut self) -> Result<Command, HubState> {
        let command = loop {
            match self.reader.next() {
                Some(Ok(command)) => break command,
                // A hub may allow longer records than any game's.
                Some(Err(bad)) if bad.id.as_deref() == Some(WATCH) => continue,
                Some(Err(_)) => return Err(HubState::NotHub),
                None => sleep_until(self.next_read).await,
            }
            let mut bytes = [0; HUB_READ_BYTES];
            let count = self.stream.read(&mut bytes).await.map_err(unreachable)?;
            if count == 0 {
                return Err(unreachable("it hung up"));
            }
            self.reader.push(&bytes[..count]);
            self.next_read = Instant::now() + HUB_READ_SPACING;
        };
        match (command.kind, command.id.as_deref()) {
            (Kind::Item, Some(WATCH)) => self.note(&command),
            (Kind::Failure, Some(WATCH)) => return Err(refused(complaint(&command))),
            (Kind::Plain, _) if command.name == "error" => {
                return Err(refused(complaint(&command)));
            }
            (Kind::Plain, _) => return Err(HubState::NotHub),
            _ => {}
        }
        Ok(command)
    }

    fn note(&mut self, item: &Command) {
        match (item.param(0), item.param(1)) {
            (Some("add" | "change"), Some(id)) => {
                self.games.remove(id);
                let game = self.read(id, item).filter(|_| self.games.len() < MAX_NEARBY_GAMES);
                self.games.extend(game.map(|game| (id.to_owned(), game)));
            }
            (Some("remove"), Some(id)) => drop(self.games.remove(id)),
            (Some("reset"), _) => self.games.clear(),
            _ => return,
        }
        self.is_stirred = true;
    }

    fn read(&self, id: &str, record: &Command) -> Option<HubLobby> {
        let game = parse_game(record.value("id")?)?;
        Some(HubLobby {
            game,
            invite: Ticket::new(game, self.hub.clone(), id)?.to_string(),
            private: record.params.iter().skip(2).any(|flag| flag == "private"),
            advert: record.value("advert")?.to_owned(),
        })
    }

    async fn send(
        &mut self,
        name: &str,
        id: &str,
        params: &[&str],
        pairs: &[(String, String)],
    ) -> Result<(), HubState> {
        let mut text = String::new();
        let line =
            params.iter().fold(Line::request(&mut text, name, id), |line, it| line.param(it));
        // These two cannot travel.
        let pairs = pairs.iter().filter(|(_, value)| !matches!(value.as_str(), "" | "="));
        pairs.fold(line, |line, (key, value)| line.pair(key, value)).end();
        let sent = timeout(HUB_PATIENCE, self.stream.write_all(text.as_bytes())).await;
        sent.map_err(|_| silent())?.map_err(unreachable)
    }
}

async fn resolve(advertised: &str) -> Option<SocketAddr> {
    let address: Multiaddr = advertised.parse().ok()?;
    let mut parts = address.iter();
    match (parts.next()?, parts.next()?) {
        (
            Protocol::Dns(name) | Protocol::Dns4(name) | Protocol::Dns6(name),
            Protocol::Tcp(port),
        ) => {
            let found = timeout(CONNECT_TIMEOUT, lookup_host((&*name, port))).await;
            found.ok()?.ok()?.min_by_key(SocketAddr::is_ipv6)
        }
        _ => socket_of(&address),
    }
}

fn complaint(failure: &Command) -> (String, String) {
    let tamed = |index| {
        let letters = failure.param(index).unwrap_or_default().chars();
        letters.filter(|letter| !letter.is_control()).take(MAX_HUB_TEXT_CHARS).collect()
    };
    (tamed(0), tamed(1))
}

pub(super) fn refused((name, words): (String, String)) -> HubState {
    HubState::Refused { detail: if words.is_empty() { name } else { words } }
}

fn unreachable(cause: impl ToString) -> HubState {
    HubState::Unreachable { detail: cause.to_string() }
}

fn silent() -> HubState {
    unreachable("it did not answer")
}
