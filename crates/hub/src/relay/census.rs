//! Who has reservations and circuits. libp2p counts them only by key, and keeps that to itself.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use libp2p::PeerId;
use libp2p::relay::CircuitId;
use libp2p::swarm::ConnectionId;

use crate::limits::{
    MAX_CIRCUITS_FROM_PEER, MAX_CIRCUITS_TO_HOST, MAX_CIRCUITS_TO_HOST_PER_ADDRESS, Max,
};
use crate::metrics::Metrics;
use crate::origin::Origin;

pub(super) struct Census {
    per_address: Max,
    reserved: HashSet<ConnectionId>,
    /// From the moment that each is asked for.
    circuits: HashMap<CircuitId, Circuit>,
    metrics: Arc<Metrics>,
}

#[derive(Clone, Copy)]
pub(super) struct Circuit {
    pub caller: PeerId,
    /// The caller's.
    pub origin: Origin,
    pub from: ConnectionId,
    pub to: ConnectionId,
}

impl Census {
    pub fn new(per_address: Max, metrics: Arc<Metrics>) -> Self {
        Self { per_address, reserved: HashSet::new(), circuits: HashMap::new(), metrics }
    }

    /// Counts it, if there is room for it.
    pub fn admit(&mut self, id: CircuitId, new: Circuit) -> bool {
        let fits = |max: usize, alike: &dyn Fn(&Circuit) -> bool| {
            self.circuits.values().filter(|it| alike(it)).count() < max
        };
        let has_room = fits(self.per_address.bound(), &|it| it.origin == new.origin)
            && fits(MAX_CIRCUITS_FROM_PEER, &|it| it.caller == new.caller)
            && fits(MAX_CIRCUITS_TO_HOST, &|it| it.to == new.to)
            && fits(MAX_CIRCUITS_TO_HOST_PER_ADDRESS, &|it| {
                (it.origin, it.to) == (new.origin, new.to)
            });
        if has_room {
            self.circuits.insert(id, new);
            self.publish();
        }
        has_room
    }

    pub fn has(&self, id: CircuitId) -> bool {
        self.circuits.contains_key(&id)
    }

    pub fn end(&mut self, id: CircuitId) {
        self.circuits.remove(&id);
        self.publish();
    }

    pub fn is_reserved(&self, connection: ConnectionId) -> bool {
        self.reserved.contains(&connection)
    }

    pub fn set_reserved(&mut self, connection: ConnectionId, reserved: bool) {
        if reserved {
            self.reserved.insert(connection);
        } else {
            self.reserved.remove(&connection);
        }
        self.publish();
    }

    pub fn leave(&mut self, connection: ConnectionId) {
        self.circuits.retain(|_, it| it.from != connection && it.to != connection);
        self.set_reserved(connection, false);
    }

    pub fn count_refusal(&self, what: &str) {
        self.metrics.relay_refusals.with_label_values(&[what]).inc();
    }

    fn publish(&self) {
        self.metrics.relay_circuits.set(self.circuits.len() as i64);
        self.metrics.relay_reservations.set(self.reserved.len() as i64);
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn no_address_fills_a_hosts_connection_and_all_together_do_not_break_it() {
        let mut census = Census::new(Max(0), Arc::new(Metrics::new().unwrap()));
        let mut id = CircuitId::default();
        let mut flood = |census: &mut Census, address: u8, host| {
            let origin = IpAddr::from([192, 0, 2, address]).into();
            let [from, to] = [address.into(), host].map(ConnectionId::new_unchecked);
            let call = |_: &u32| {
                id = id + 1;
                census.admit(id, Circuit { caller: PeerId::random(), origin, from, to })
            };
            (0..400).filter(call).count()
        };
        let admitted = [1, 2, 3, 4].map(|address| flood(&mut census, address, 1000));
        assert_eq!(admitted, [128, 128, 64, 0]);
        assert_eq!(flood(&mut census, 1, 1001), 128, "other hosts can still be called");
        census.leave(ConnectionId::new_unchecked(1));
        assert_eq!(flood(&mut census, 4, 1000), 128);
    }
}
