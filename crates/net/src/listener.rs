//! A member's sockets, and the invite made from their addresses.

use std::future::pending;
use std::io;
use std::net::{IpAddr, Ipv6Addr, SocketAddr, TcpListener, UdpSocket};

use libp2p::core::transport::ListenerId;
use libp2p::{Multiaddr, PeerId};
use skerry_app::GameId;
use tokio::time::{Instant, sleep_until};

use crate::address::{multiaddr, socket_of};
use crate::greeting::Offer;
use crate::limits::{ADDRESS_SETTLE, ADDRESS_TIMEOUT, MAX_ADDRESSES};
use crate::swarm::{Swarm, root_cause};
use crate::web::reachable_at;
use crate::{Invite, ListenAddress, Relay};

pub(crate) struct Listener {
    pub ids: Vec<ListenerId>,
    pub offer: Offer,
    pub at: ListenAddress,
    addresses: Vec<SocketAddr>,
    relays: Vec<Relay>,
    /// Where the port for browsers is bound.
    web: Option<SocketAddr>,
    /// When to make the next invite.
    due: Option<Instant>,
    /// The last one made.
    invite: Option<Invite>,
    /// The next one answers the app, so it goes out even if it is the same.
    is_awaited: bool,
    _claim: Option<UdpSocket>,
}

impl Listener {
    pub fn open(swarm: &mut Swarm, at: ListenAddress, game: GameId) -> Result<Self, String> {
        let mut failure = String::new();
        for address in at.candidates() {
            match Self::open_at(swarm, address, at, game) {
                Ok(mut listener) => {
                    if at == ListenAddress::default() {
                        // Not every device has IPv6, so this may fail.
                        let twin = (Ipv6Addr::UNSPECIFIED, address.port()).into();
                        listener.ids.extend(swarm.listen_on(multiaddr(twin)));
                    }
                    return Ok(listener);
                }
                Err(cause) => failure = format!("cannot listen on {address}: {cause}"),
            }
        }
        Err(failure)
    }

    fn open_at(
        swarm: &mut Swarm,
        address: SocketAddr,
        at: ListenAddress,
        game: GameId,
    ) -> io::Result<Self> {
        // libp2p would share a taken port with its owner, and each would get half of the callers.
        // So the port is tried first, and its UDP twin is held against a rival that starts now.
        let claim = (address.port() != 0).then(|| UdpSocket::bind(address)).transpose()?;
        TcpListener::bind(address)?;
        let id = swarm.listen_on(multiaddr(address));
        Ok(Self {
            ids: vec![id.map_err(|error| io::Error::other(root_cause(&error)))?],
            offer: Offer { game, reach: at.reach() },
            at,
            addresses: Vec::new(),
            relays: Vec::new(),
            web: None,
            due: Some(Instant::now() + ADDRESS_TIMEOUT),
            invite: None,
            is_awaited: false,
            _claim: claim,
        })
    }

    pub fn gain(&mut self, address: &Multiaddr) {
        self.addresses.extend(socket_of(address));
        self.due = Some(Instant::now() + ADDRESS_SETTLE);
    }

    pub fn lose(&mut self, address: &Multiaddr) {
        self.addresses.retain(|&known| Some(known) != socket_of(address));
        self.due = Some(Instant::now() + ADDRESS_SETTLE);
    }

    pub fn set_relays(&mut self, relays: Vec<Relay>) {
        if relays != self.relays {
            self.relays = relays;
            self.due.get_or_insert_with(Instant::now);
        }
    }

    pub fn set_web(&mut self, bound: Option<SocketAddr>) {
        (self.web, self.is_awaited) = (bound, bound.is_some());
        self.due.get_or_insert_with(Instant::now);
    }

    /// That of the invite.
    pub fn port(&self) -> u16 {
        self.invite.iter().flat_map(|invite| &invite.addresses).next().map_or(0, SocketAddr::port)
    }

    /// Whether a caller from this address is on this machine.
    pub fn is_own(&self, ip: IpAddr) -> bool {
        self.addresses.iter().any(|address| address.ip() == ip)
    }

    /// Waits for the invite to change. With no address there is none.
    pub async fn next_invite(&mut self, peer: PeerId) -> Option<Invite> {
        loop {
            match self.due {
                Some(due) => sleep_until(due).await,
                None => pending().await,
            }
            self.due = None;
            let addresses = worth_sharing(&self.addresses);
            let invite = (!addresses.is_empty()).then(|| {
                let web = self.web.map(reachable_at).unwrap_or_default();
                Invite { game: self.offer.game, peer, addresses, web, relays: self.relays.clone() }
                    .through(None)
            });
            if std::mem::take(&mut self.is_awaited) || invite.is_none() || invite != self.invite {
                self.invite.clone_from(&invite);
                return invite;
            }
        }
    }

    /// The addresses that other devices can use.
    pub fn reachable(&self) -> Vec<SocketAddr> {
        let addresses = self.invite.iter().flat_map(|invite| &invite.addresses);
        addresses.copied().filter(|address| !address.ip().is_loopback()).collect()
    }
}

/// Only the best kind of address, which keeps an invite short enough for a QR code.
pub(crate) fn worth_sharing(all: &[SocketAddr]) -> Vec<SocketAddr> {
    // To anyone else, loopback means their own machine: it is only a last resort.
    let rank = |address: &SocketAddr| match address.ip() {
        IpAddr::V6(ip) if ip.is_unicast_link_local() => None,
        ip => Some((ip.is_loopback(), ip.is_ipv6())),
    };
    let best = all.iter().filter_map(rank).min();
    let chosen = all.iter().filter(|address| best.is_some() && rank(address) == best);
    chosen.copied().take(MAX_ADDRESSES).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invite_holds_ipv4_before_ipv6_and_loopback_last() {
        let all = ["[fe80::1]:1", "[::1]:1", "127.0.0.1:1", "[2001:db8::1]:1", "192.0.2.1:1"]
            .map(|text| text.parse().unwrap());
        assert_eq!(worth_sharing(&all[..1]), []);
        for known in 2..=all.len() {
            assert_eq!(worth_sharing(&all[..known]), [all[known - 1]]);
        }
    }
}
