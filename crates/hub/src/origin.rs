//! What "one address" means to the limits.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};

use serde::{Deserialize, Serialize};

/// An IPv4 address, or the /64 network of an IPv6 one, since any device may use all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Origin(IpAddr);

impl From<IpAddr> for Origin {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// How many of something each origin has.
#[derive(Default)]
pub(crate) struct Tally(HashMap<Origin, usize>);

impl Tally {
    pub fn of(&self, origin: Origin) -> usize {
        self.0.get(&origin).copied().unwrap_or(0)
    }

    pub fn add(&mut self, origin: Origin) {
        *self.0.entry(origin).or_default() += 1;
    }

    pub fn subtract(&mut self, origin: Origin) {
        match self.of(origin) {
            0 | 1 => self.0.remove(&origin),
            count => self.0.insert(origin, count - 1),
        };
    }
}
