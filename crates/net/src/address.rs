//! Socket addresses, to and from libp2p's multiaddresses.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use libp2p::Multiaddr;
use libp2p::multiaddr::Protocol;

/// Where an open game listens. By default: every network, on a free port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListenAddress(pub(crate) SocketAddr);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an IP address and a TCP port, such as /ip4/127.0.0.1/tcp/0")]
pub struct AddressError;

impl ListenAddress {
    /// Reachable from this machine alone, and never announced.
    pub const LOOPBACK: Self = Self(SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0));
}

impl Default for ListenAddress {
    fn default() -> Self {
        Self((Ipv4Addr::UNSPECIFIED, 0).into())
    }
}

impl FromStr for ListenAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let address: Multiaddr = text.parse().map_err(|_| AddressError)?;
        socket_of(&address).filter(|_| address.iter().count() == 2).map(Self).ok_or(AddressError)
    }
}

pub(crate) fn multiaddr(socket: SocketAddr) -> Multiaddr {
    Multiaddr::from(socket.ip()).with(Protocol::Tcp(socket.port()))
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
