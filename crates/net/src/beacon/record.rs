//! What a host announces: its key and its addresses, as the strings of a TXT record.
//!
//! A record never changes. Each has a new name, so no cache can hold an old version of one.

use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, SocketAddr};

use if_addrs::{IfAddr, Interface};
use libp2p::PeerId;

use crate::limits::MAX_ADDRESSES;

/// Apple's systems allow only the types that `NSBonjourServices` lists.
pub(super) const SERVICE_TYPE: &str = "_skerry._tcp";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Record {
    /// The first label of the service's name.
    pub instance: String,
    pub peer: PeerId,
    /// Never empty.
    pub addresses: Vec<SocketAddr>,
}

/// Random enough that no other device has it, so it need not be probed for.
pub(super) fn fresh_name() -> String {
    format!("skerry-{:016x}", RandomState::new().hash_one(()))
}

impl Record {
    pub fn fresh(peer: PeerId, addresses: Vec<SocketAddr>) -> Self {
        Self { instance: fresh_name(), peer, addresses }
    }

    pub fn port(&self) -> u16 {
        self.addresses.first().map_or(0, SocketAddr::port)
    }

    pub fn properties(&self) -> Vec<(String, String)> {
        let addresses = self.addresses.iter().enumerate();
        let addresses = addresses.map(|(at, address)| (format!("a{at}"), address.to_string()));
        [("id".into(), self.peer.to_string())].into_iter().chain(addresses).collect()
    }

    /// Reads `key=value` strings. Those that it does not know are left for later versions.
    pub fn read(instance: &str, strings: impl IntoIterator<Item: AsRef<[u8]>>) -> Option<Self> {
        let (mut peer, mut addresses) = (None, Vec::new());
        for string in strings {
            let text = str::from_utf8(string.as_ref()).unwrap_or_default();
            match text.split_once('=') {
                Some(("id", value)) => peer = value.parse().ok(),
                Some((key, value)) if key.starts_with('a') && addresses.len() < MAX_ADDRESSES => {
                    addresses.extend(value.parse::<SocketAddr>());
                }
                _ => {}
            }
        }
        let record = Self { instance: instance.into(), peer: peer?, addresses };
        (!record.addresses.is_empty()).then_some(record)
    }

    /// Keeps the addresses on this device's own networks, so that no announcement can send it
    /// calling further afield.
    pub fn within_reach_of(mut self, adapters: &[Interface]) -> Option<Self> {
        let is_own = |address: &SocketAddr| adapters.iter().any(|it| it.ip() == address.ip());
        self.addresses.retain(|address| adapters.iter().any(|it| holds(&it.addr, address.ip())));
        // Virtual adapters have the same address on every machine.
        if !self.addresses.iter().all(is_own) {
            self.addresses.retain(|address| !is_own(address));
        }
        (!self.addresses.is_empty()).then_some(self)
    }
}

fn holds(network: &IfAddr, ip: IpAddr) -> bool {
    match (network, ip) {
        (IfAddr::V4(own), IpAddr::V4(ip)) => own.ip & own.netmask == ip & own.netmask,
        (IfAddr::V6(own), IpAddr::V6(ip)) => own.ip & own.netmask == ip & own.netmask,
        _ => false,
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::net::Ipv4Addr;

    use if_addrs::{IfOperStatus, Ifv4Addr};

    use super::*;

    pub fn record(peer: PeerId, addresses: &[&str]) -> Record {
        Record::fresh(peer, addresses.iter().map(|text| text.parse().unwrap()).collect())
    }

    fn adapter(ip: &str) -> Interface {
        let (ip, netmask) = (ip.parse().unwrap(), Ipv4Addr::new(255, 255, 255, 0));
        Interface {
            name: "lan".into(),
            addr: IfAddr::V4(Ifv4Addr { ip, netmask, prefixlen: 24, broadcast: None }),
            index: None,
            oper_status: IfOperStatus::Up,
            is_p2p: false,
            #[cfg(windows)]
            adapter_name: String::new(),
        }
    }

    #[test]
    fn a_record_is_read_back_from_among_strings_that_make_no_sense() {
        let sent = record(PeerId::random(), &["192.0.2.1:7537", "[2001:db8::1]:7537"]);
        let own = sent.properties().into_iter().map(|(key, value)| format!("{key}={value}"));
        let noise = [&b""[..], b"\xff=\xfe", b"a9=nowhere", b"later=1", b"id"].map(Vec::from);
        let strings: Vec<_> = own.map(String::into_bytes).chain(noise).collect();
        assert_eq!(Record::read(&sent.instance, &strings), Some(sent));
        assert_eq!(Record::read("no key", &strings[1..]), None);
        assert_eq!(Record::read("no address", &strings[..1]), None);
    }

    #[test]
    fn only_addresses_on_this_devices_networks_are_called() {
        let adapters = ["192.0.2.2", "198.51.100.1"].map(adapter);
        let kept = |addresses: &[&str]| {
            let nearby = record(PeerId::random(), addresses).within_reach_of(&adapters);
            nearby.map(|record| format!("{:?}", record.addresses))
        };
        let (near, far, same) = ("192.0.2.1:1", "203.0.113.1:1", "198.51.100.1:1");
        assert_eq!(kept(&[far, same, near]).as_deref(), Some("[192.0.2.1:1]"));
        assert_eq!(kept(&[far, same]).as_deref(), Some("[198.51.100.1:1]"));
        assert_eq!(kept(&[far, "127.0.0.1:1"]), None);
    }
}
