//! The addresses that an operator types.

use std::fmt;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

use libp2p::Multiaddr;
use libp2p::multiaddr::Protocol;

use crate::socket::EVERYWHERE;

/// Where to listen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endpoint {
    Exactly(SocketAddr),
    /// Nobody asked for this port, so finding it taken does not stop the hub.
    ByDefault(SocketAddr),
}

/// How the world knows this machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PublicHost {
    Ip(IpAddr),
    Name(String),
}

impl Endpoint {
    pub fn address(self) -> SocketAddr {
        let (Self::Exactly(address) | Self::ByDefault(address)) = self;
        address
    }
}

impl PublicHost {
    pub(crate) fn multiaddr(&self, port: u16) -> Multiaddr {
        let host = match self {
            Self::Ip(ip) => Protocol::from(*ip),
            Self::Name(name) => Protocol::Dns(name.into()),
        };
        Multiaddr::from(host).with(Protocol::Tcp(port))
    }
}

impl FromStr for PublicHost {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let letter = |it: char| it.is_ascii_alphanumeric() || matches!(it, '-' | '_');
        let is_name = text.split('.').all(|label| !label.is_empty() && label.chars().all(letter))
            && !text.chars().all(|it| it.is_ascii_digit() || it == '.');
        match ip(text) {
            Some(ip) if !ip.is_unspecified() => Ok(Self::Ip(ip)),
            None if is_name => Ok(Self::Name(text.into())),
            _ => Err(format!("{text:?} is not a host's name or IP address, with no port")),
        }
    }
}

/// As it is written before a port.
impl fmt::Display for PublicHost {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ip(IpAddr::V6(ip)) => write!(out, "[{ip}]"),
            Self::Ip(ip) => write!(out, "{ip}"),
            Self::Name(name) => write!(out, "{name}"),
        }
    }
}

fn ip(text: &str) -> Option<IpAddr> {
    text.trim_start_matches('[').trim_end_matches(']').parse().ok()
}

/// `*` is every interface. Of a name's addresses, IPv4 is what more clients can reach.
pub(super) fn host(text: &str) -> Result<IpAddr, String> {
    if matches!(text, "*" | "") {
        return Ok(EVERYWHERE);
    }
    let looked_up =
        || (text, 0).to_socket_addrs().ok()?.map(|it| it.ip()).min_by_key(IpAddr::is_ipv6);
    ip(text).or_else(looked_up).ok_or_else(|| format!("there is no host {text:?}"))
}

pub(super) fn host_and_port(text: &str) -> Result<SocketAddr, String> {
    let parts = text.rsplit_once(':').and_then(|(host, port)| Some((host, port.parse().ok()?)));
    let (name, port) = parts.ok_or_else(|| format!("{text:?} is not HOST:PORT"))?;
    Ok(SocketAddr::new(host(name)?, port))
}

/// Nothing, for `off`.
pub(super) fn relay(text: &str) -> Result<Option<SocketAddr>, String> {
    if text == "off" {
        return Ok(None);
    }
    let parts = text.parse::<Multiaddr>().unwrap_or(Multiaddr::empty());
    match parts.iter().collect::<Vec<_>>()[..] {
        [Protocol::Ip4(ip), Protocol::Tcp(port)] => Ok(Some((ip, port).into())),
        [Protocol::Ip6(ip), Protocol::Tcp(port)] => Ok(Some((ip, port).into())),
        _ => Err(format!("{text:?} is not off, or a TCP address such as /ip4/0.0.0.0/tcp/9983")),
    }
}
