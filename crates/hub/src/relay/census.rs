//! Who has reservations and circuits. libp2p counts them only by key, and keeps that to itself.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use libp2p::PeerId;
use libp2p::relay::Event;

use crate::metrics::Metrics;
use crate::origin::{Origin, Tally};

pub(super) struct Census {
    peers: HashMap<PeerId, Peer>,
    reserved: HashSet<PeerId>,
    circuits: Tally,
    metrics: Arc<Metrics>,
}

struct Peer {
    /// That of its latest connection.
    origin: Origin,
    /// The circuits that it opened: to whom, and whose share each counts against.
    calls: Vec<(PeerId, Origin)>,
}

impl Census {
    pub fn new(metrics: Arc<Metrics>) -> Self {
        Self {
            peers: HashMap::new(),
            reserved: HashSet::new(),
            circuits: Tally::default(),
            metrics,
        }
    }

    pub fn circuits(&self, origin: Origin) -> usize {
        self.circuits.of(origin)
    }

    pub fn arrive(&mut self, peer: PeerId, origin: Origin) {
        self.peers.entry(peer).or_insert(Peer { origin, calls: Vec::new() }).origin = origin;
    }

    pub fn leave(&mut self, peer: PeerId) {
        for (_, origin) in self.peers.remove(&peer).into_iter().flat_map(|peer| peer.calls) {
            self.end_circuit(origin);
        }
        self.set_reserved(peer, false);
    }

    pub fn note(&mut self, event: &Event) {
        let refused = |what| self.metrics.relay_refusals.with_label_values(&[what]).inc();
        match *event {
            Event::ReservationReqDenied { .. } => refused("reservation"),
            Event::CircuitReqDenied { .. } => refused("circuit"),
            Event::ReservationReqAccepted { src_peer_id, .. } => {
                self.set_reserved(src_peer_id, true)
            }
            Event::ReservationTimedOut { src_peer_id } => self.set_reserved(src_peer_id, false),
            Event::CircuitReqAccepted { src_peer_id, dst_peer_id } => {
                let Some(peer) = self.peers.get_mut(&src_peer_id) else { return };
                peer.calls.push((dst_peer_id, peer.origin));
                self.circuits.add(peer.origin);
                self.metrics.relay_circuits.inc();
            }
            Event::CircuitClosed { src_peer_id, dst_peer_id, .. } => {
                let Some(peer) = self.peers.get_mut(&src_peer_id) else { return };
                if let Some(index) = peer.calls.iter().position(|(to, _)| *to == dst_peer_id) {
                    let (_, origin) = peer.calls.swap_remove(index);
                    self.end_circuit(origin);
                }
            }
            _ => {}
        }
    }

    fn end_circuit(&mut self, origin: Origin) {
        self.circuits.subtract(origin);
        self.metrics.relay_circuits.dec();
    }

    fn set_reserved(&mut self, peer: PeerId, reserved: bool) {
        if reserved && self.peers.contains_key(&peer) {
            self.reserved.insert(peer);
        } else {
            self.reserved.remove(&peer);
        }
        self.metrics.relay_reservations.set(self.reserved.len() as i64);
    }
}
