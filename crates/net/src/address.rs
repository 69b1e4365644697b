//! Socket addresses, to and from libp2p's multiaddresses.

use std::borrow::Cow;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use libp2p::multiaddr::Protocol;
use libp2p::{Multiaddr, PeerId};

use crate::greeting::Reach;
use crate::limits::USUAL_PORTS;

pub(crate) const WEBSOCKET: Protocol = Protocol::Ws(Cow::Borrowed("/"));

/// Where a game's member listens. By default: every network, on the first free usual port.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListenAddress(Option<SocketAddr>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an IP address and a TCP port, such as /ip4/127.0.0.1/tcp/0")]
pub struct AddressError;

impl ListenAddress {
    /// Reachable from this machine alone, and never announced.
    pub const LOOPBACK: Self = Self(Some(SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0)));

    /// What to try, in order.
    pub(crate) fn candidates(self) -> Vec<SocketAddr> {
        match self.0 {
            Some(address) => vec![address],
            None => {
                USUAL_PORTS.chain([0]).map(|port| (Ipv4Addr::UNSPECIFIED, port).into()).collect()
            }
        }
    }

    pub(crate) fn ip(self) -> IpAddr {
        self.0.map_or(Ipv4Addr::UNSPECIFIED.into(), |address| address.ip())
    }

    pub(crate) fn reach(self) -> Reach {
        match self.0 {
            Some(address) if address.ip().is_loopback() => Reach::ThisMachine,
            _ => Reach::Network,
        }
    }
}

impl FromStr for ListenAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let address: Multiaddr = text.parse().map_err(|_| AddressError)?;
        let socket = socket_of(&address).filter(|_| address.iter().count() == 2);
        Ok(Self(Some(socket.ok_or(AddressError)?)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relay {
    pub address: SocketAddr,
    pub key: PeerId,
}

impl Relay {
    pub(crate) fn circuit(self) -> Multiaddr {
        multiaddr(self.address).with(Protocol::P2p(self.key)).with(Protocol::P2pCircuit)
    }
}

/// Reads an address as a person would type it: with or without its port, or as a multiaddress.
pub(crate) fn parse_typed(text: &str) -> Option<SocketAddr> {
    let bare = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let usual = bare.parse::<IpAddr>().ok().map(|ip| (ip, USUAL_PORTS.start).into());
    usual.or_else(|| text.parse().ok()).or_else(|| socket_of(&text.parse().ok()?))
}

/// The shortest text that [`parse_typed`] reads as this address.
pub(crate) fn as_typed(address: SocketAddr) -> String {
    if address.port() == USUAL_PORTS.start { address.ip().to_string() } else { address.to_string() }
}

pub(crate) fn multiaddr(socket: SocketAddr) -> Multiaddr {
    Multiaddr::from(socket.ip()).with(Protocol::Tcp(socket.port()))
}

pub(crate) fn websocket(address: Multiaddr) -> Multiaddr {
    address.with(WEBSOCKET)
}

/// The IP address and TCP port that a multiaddress starts with.
pub(crate) fn socket_of(address: &Multiaddr) -> Option<SocketAddr> {
    next_socket(&mut address.iter())
}

pub(crate) fn next_socket<'a>(
    parts: &mut impl Iterator<Item = Protocol<'a>>,
) -> Option<SocketAddr> {
    match (parts.next()?, parts.next()?) {
        (Protocol::Ip4(ip), Protocol::Tcp(port)) => Some((ip, port).into()),
        (Protocol::Ip6(ip), Protocol::Tcp(port)) => Some((ip, port).into()),
        _ => None,
    }
}
