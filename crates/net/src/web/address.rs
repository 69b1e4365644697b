//! Where browsers are served, and the addresses at which they find that.

use std::net::{IpAddr, SocketAddr, TcpListener};
use std::str::FromStr;

use crate::ListenAddress;
use crate::limits::{MAX_WEB_ADDRESSES, USUAL_WEB_PORTS};
use crate::listener::worth_sharing;
use crate::web_link::parse_host;

/// By default: wherever the game listens, on the first free usual port.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WebAddress(Option<SocketAddr>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an IP address and a port, such as 0.0.0.0:7580 or localhost:0")]
pub struct WebAddressError;

impl WebAddress {
    pub(super) fn bind(self, beside: ListenAddress) -> Result<TcpListener, String> {
        let usual = || USUAL_WEB_PORTS.chain([0]).map(|port| (beside.ip(), port).into()).collect();
        let mut failure = String::new();
        for address in self.0.map_or_else(usual, |address| vec![address]) {
            match TcpListener::bind(address) {
                Ok(socket) => return Ok(socket),
                Err(cause) => failure = format!("cannot listen on {address}: {cause}"),
            }
        }
        Err(failure)
    }
}

impl FromStr for WebAddress {
    type Err = WebAddressError;

    fn from_str(text: &str) -> Result<Self, WebAddressError> {
        let (host, port) = text.rsplit_once(':').ok_or(WebAddressError)?;
        let address = parse_host(host).zip(port.parse::<u16>().ok()).ok_or(WebAddressError)?;
        Ok(Self(Some(address.into())))
    }
}

/// The addresses of a socket bound here, the likeliest first: a QR code holds only that one.
pub(crate) fn reachable_at(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|it| it.ip().is_ipv4() == bound.is_ipv4());
    interfaces.sort_by_key(|it| (!it.is_oper_up(), it.is_p2p(), unlikeliness(it.ip())));
    let all: Vec<_> = interfaces.iter().map(|it| (it.ip(), bound.port()).into()).collect();
    worth_sharing(&all).into_iter().take(MAX_WEB_ADDRESSES).collect()
}

/// Of being on the network in the room. A device is the first host of a network that it made
/// itself, as for its virtual machines, and homes use 192.168 more than tunnels do.
fn unlikeliness(ip: IpAddr) -> impl Ord {
    let IpAddr::V4(ip) = ip else { return None };
    let [first, .., last] = ip.octets();
    Some((!ip.is_private(), last == 1, first != 192))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_network_in_the_room_comes_before_virtual_ones() {
        let order = ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1", "100.64.0.9"];
        assert!(order.map(|ip| unlikeliness(ip.parse().unwrap())).is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn an_address_needs_a_host_and_a_port() {
        for (text, meant) in [("localhost:0", "127.0.0.1:0"), ("[::]:80", "[::]:80")] {
            assert_eq!(text.parse(), Ok(WebAddress(meant.parse().ok())));
        }
        for text in ["", "80", ":80", "192.0.2.7", "192.0.2.7:65536", "ada.local:80"] {
            assert_eq!(text.parse::<WebAddress>(), Err(WebAddressError));
        }
    }
}
