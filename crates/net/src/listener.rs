//! An open game's socket, and the invite made from its addresses.

use std::future::pending;
use std::net::{SocketAddr, TcpListener};

use libp2p::core::transport::ListenerId;
use libp2p::{Multiaddr, PeerId};
use skerry_app::GameId;
use tokio::time::{Instant, sleep_until};

use crate::address::{multiaddr, socket_of};
use crate::limits::{ADDRESS_SETTLE, ADDRESS_TIMEOUT, MAX_ADDRESSES};
use crate::swarm::{Swarm, root_cause};
use crate::{Invite, ListenAddress};

pub(crate) struct Listener {
    pub id: ListenerId,
    pub game: GameId,
    addresses: Vec<SocketAddr>,
    /// When to make the next invite.
    due: Option<Instant>,
    /// The last one made.
    invite: Option<Invite>,
}

impl Listener {
    pub fn open(swarm: &mut Swarm, at: ListenAddress, game: GameId) -> Result<Self, String> {
        let failed = |cause: String| format!("cannot listen on {}: {cause}", at.0);
        // libp2p would share a taken port with its owner, and each would get half of the callers.
        TcpListener::bind(at.0).map_err(|error| failed(error.to_string()))?;
        let id = swarm.listen_on(multiaddr(at.0)).map_err(|error| failed(root_cause(&error)))?;
        let due = Some(Instant::now() + ADDRESS_TIMEOUT);
        Ok(Self { id, game, addresses: Vec::new(), due, invite: None })
    }

    pub fn gain(&mut self, address: &Multiaddr) {
        self.addresses.extend(socket_of(address));
        self.due = Some(Instant::now() + ADDRESS_SETTLE);
    }

    pub fn lose(&mut self, address: &Multiaddr) {
        self.addresses.retain(|&known| Some(known) != socket_of(address));
        self.due = Some(Instant::now() + ADDRESS_SETTLE);
    }

    /// Waits for the addresses to change and settle. With no address there is no invite.
    pub async fn next_invite(&mut self, peer: PeerId) -> Option<&Invite> {
        match self.due {
            Some(due) => sleep_until(due).await,
            None => pending().await,
        }
        self.due = None;
        // To anyone else, loopback means their own machine: it is only a last resort.
        let (local, others): (Vec<_>, _) =
            self.addresses.iter().partition(|address| address.ip().is_loopback());
        let mut addresses: Vec<SocketAddr> = if others.is_empty() { local } else { others };
        addresses.truncate(MAX_ADDRESSES);
        self.invite =
            (!addresses.is_empty()).then_some(Invite { game: self.game, peer, addresses });
        self.invite.as_ref()
    }

    /// The addresses that other devices can use.
    pub fn reachable(&self) -> Vec<SocketAddr> {
        let addresses = self.invite.iter().flat_map(|invite| &invite.addresses);
        addresses.copied().filter(|address| !address.ip().is_loopback()).collect()
    }
}
