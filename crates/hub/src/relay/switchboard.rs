//! Stands between libp2p's relay and its connections, to share out circuits and to queue calls.
//!
//! Left alone, libp2p never answers the eleventh caller who rings one host at the same moment,
//! which is what a change of host makes every player do.

use std::collections::{HashMap, VecDeque};
use std::task::{Context, Poll, ready};

use either::Either::{self, Left};
use libp2p::core::Endpoint;
use libp2p::core::transport::PortUse;
use libp2p::relay::{self, CircuitId};
use libp2p::swarm::{
    ConnectionDenied, ConnectionId, FromSwarm, NetworkBehaviour, NotifyHandler, THandler,
    THandlerInEvent, THandlerOutEvent, ToSwarm,
};
use libp2p::{Multiaddr, PeerId};

use super::census::{Census, Circuit};
use super::origin_of;
use crate::limits::MAX_RINGING;
use crate::origin::Origin;

/// In the relay's protocol.
const RESOURCE_LIMIT_EXCEEDED: i32 = 201;

/// libp2p gives no names to what its relay and its connections tell each other.
type Order = <THandlerInEvent<relay::Behaviour> as Sided>::Left;
type Report = <THandlerOutEvent<relay::Behaviour> as Sided>::Left;
type Action = ToSwarm<relay::Event, THandlerInEvent<relay::Behaviour>>;

trait Sided {
    type Left;
}

impl<L, R> Sided for Either<L, R> {
    type Left = L;
}

pub(super) struct Switchboard {
    relay: relay::Behaviour,
    census: Census,
    lines: HashMap<ConnectionId, Line>,
    lines_of: HashMap<PeerId, Vec<ConnectionId>>,
    /// Calls whose turn has come.
    due: VecDeque<Action>,
}

struct Line {
    peer: PeerId,
    origin: Origin,
    /// Calls to it that it has yet to answer, and those that wait behind them.
    ringing: usize,
    waiting: VecDeque<(CircuitId, Action)>,
}

impl Switchboard {
    pub fn new(relay: relay::Behaviour, census: Census) -> Self {
        Self {
            relay,
            census,
            lines: HashMap::new(),
            lines_of: HashMap::new(),
            due: VecDeque::new(),
        }
    }

    /// A call is queued or refused. Anything else goes ahead.
    fn route(&mut self, mut action: Action) {
        let ToSwarm::NotifyHandler {
            handler: NotifyHandler::One(ref mut chosen),
            event:
                Left(Order::NegotiateOutboundConnect {
                    circuit_id: id,
                    src_peer_id: caller,
                    src_connection_id: from,
                    ..
                }),
            ..
        } = action
        else {
            return self.due.push_back(action);
        };
        let to = self.latest_line(*chosen);
        *chosen = to;
        let Some(origin) = self.lines.get(&from).map(|line| line.origin) else { return };
        let Some(line) = self.lines.get_mut(&to) else { return };
        if self.census.admit(id, Circuit { caller, origin, from, to }) {
            line.waiting.push_back((id, action));
            self.ring(to);
        } else {
            self.due.extend(refusal(action));
        }
    }

    /// A host that has changed networks leaves a dead line behind, and libp2p picks any of its lines.
    fn latest_line(&self, any: ConnectionId) -> ConnectionId {
        let its = self.lines.get(&any).and_then(|line| self.lines_of.get(&line.peer));
        let its = its.into_iter().flatten().copied();
        its.filter(|&id| self.census.is_reserved(id)).fold(any, Ord::max)
    }

    fn ring(&mut self, host: ConnectionId) {
        let Some(line) = self.lines.get_mut(&host) else { return };
        line.waiting.retain(|&(id, _)| self.census.has(id));
        while line.ringing < MAX_RINGING
            && let Some((_, call)) = line.waiting.pop_front()
        {
            line.ringing += 1;
            self.due.push_back(call);
        }
    }

    fn note(&mut self, connection: ConnectionId, report: &Report) {
        match *report {
            Report::ReservationReqAccepted { .. } => self.census.set_reserved(connection, true),
            Report::ReservationTimedOut {} => self.census.set_reserved(connection, false),
            Report::ReservationReqDenied { .. } => self.census.count_refusal("reservation"),
            Report::OutboundConnectNegotiated { .. }
            | Report::OutboundConnectNegotiationFailed { .. } => {
                self.lines.entry(connection).and_modify(|line| line.ringing -= 1);
                self.ring(connection);
            }
            Report::CircuitReqDenied { circuit_id, .. }
            | Report::CircuitReqDenyFailed { circuit_id, .. } => {
                self.census.count_refusal("circuit");
                circuit_id.into_iter().for_each(|id| self.census.end(id));
            }
            Report::CircuitReqAcceptFailed { circuit_id, .. }
            | Report::CircuitClosed { circuit_id, .. } => self.census.end(circuit_id),
            _ => {}
        }
    }
}

fn refusal(call: Action) -> Option<Action> {
    let ToSwarm::NotifyHandler {
        event:
            Left(Order::NegotiateOutboundConnect {
                circuit_id,
                inbound_circuit_req,
                src_peer_id,
                src_connection_id,
            }),
        ..
    } = call
    else {
        return None;
    };
    let (circuit_id, status) = (Some(circuit_id), RESOURCE_LIMIT_EXCEEDED.try_into().ok()?);
    Some(ToSwarm::NotifyHandler {
        peer_id: src_peer_id,
        handler: NotifyHandler::One(src_connection_id),
        event: Left(Order::DenyCircuitReq { circuit_id, inbound_circuit_req, status }),
    })
}

impl NetworkBehaviour for Switchboard {
    type ConnectionHandler = THandler<relay::Behaviour>;
    type ToSwarm = relay::Event;

    fn handle_established_inbound_connection(
        &mut self,
        connection: ConnectionId,
        peer: PeerId,
        local: &Multiaddr,
        remote: &Multiaddr,
    ) -> Result<THandler<Self>, ConnectionDenied> {
        self.relay.handle_established_inbound_connection(connection, peer, local, remote)
    }

    fn handle_established_outbound_connection(
        &mut self,
        connection: ConnectionId,
        peer: PeerId,
        address: &Multiaddr,
        role: Endpoint,
        port: PortUse,
    ) -> Result<THandler<Self>, ConnectionDenied> {
        self.relay.handle_established_outbound_connection(connection, peer, address, role, port)
    }

    fn on_swarm_event(&mut self, event: FromSwarm) {
        match event {
            FromSwarm::ConnectionEstablished(new) => {
                if let Some(origin) = origin_of(new.endpoint.get_remote_address()) {
                    let (peer, waiting) = (new.peer_id, VecDeque::new());
                    let line = Line { peer, origin, ringing: 0, waiting };
                    self.lines.insert(new.connection_id, line);
                    self.lines_of.entry(peer).or_default().push(new.connection_id);
                }
            }
            FromSwarm::ConnectionClosed(closed) => {
                self.lines.remove(&closed.connection_id);
                let mut its = self.lines_of.remove(&closed.peer_id).unwrap_or_default();
                its.retain(|&id| id != closed.connection_id);
                self.lines_of.extend((!its.is_empty()).then_some((closed.peer_id, its)));
                self.census.leave(closed.connection_id);
            }
            _ => {}
        }
        self.relay.on_swarm_event(event);
    }

    fn on_connection_handler_event(
        &mut self,
        peer: PeerId,
        connection: ConnectionId,
        event: THandlerOutEvent<Self>,
    ) {
        let Left(report) = event;
        self.note(connection, &report);
        // libp2p panics if a reservation lapses while it is being renewed. So it is not told: the
        // reservation goes with its connection, which is closed once it is idle.
        if !matches!(report, Report::ReservationTimedOut {}) {
            self.relay.on_connection_handler_event(peer, connection, Left(report));
        }
    }

    fn poll(&mut self, context: &mut Context) -> Poll<Action> {
        loop {
            if let Some(action) = self.due.pop_front() {
                return Poll::Ready(action);
            }
            let action = ready!(self.relay.poll(context));
            self.route(action);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use libp2p::core::ConnectedPoint;
    use libp2p::swarm::behaviour::ConnectionEstablished;

    use super::*;
    use crate::limits::Max;
    use crate::metrics::Metrics;

    #[test]
    fn a_reservation_may_lapse_while_it_is_being_renewed() {
        let metrics = Arc::new(Metrics::new().unwrap());
        let relay = relay::Behaviour::new(PeerId::random(), relay::Config::default());
        let mut board = Switchboard::new(relay, Census::new(Max(0), metrics.clone()));
        let (peer_id, connection_id) = (PeerId::random(), ConnectionId::new_unchecked(1));
        let address: Multiaddr = "/ip4/192.0.2.1/tcp/1".parse().unwrap();
        board.on_swarm_event(FromSwarm::ConnectionEstablished(ConnectionEstablished {
            peer_id,
            connection_id,
            endpoint: &ConnectedPoint::Listener {
                local_addr: address.clone(),
                send_back_addr: address,
            },
            failed_addresses: &[],
            other_established: 0,
        }));
        let accepted = || Report::ReservationReqAccepted { renewed: false };
        for (report, held) in
            [(accepted(), 1), (Report::ReservationTimedOut {}, 0), (accepted(), 1)]
        {
            board.on_connection_handler_event(peer_id, connection_id, Left(report));
            assert_eq!(metrics.relay_reservations.get(), held);
        }
    }
}
