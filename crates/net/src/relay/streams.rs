//! Opens lines on a chosen connection, and closes a circuit once its line has ended.
//!
//! Two routers allow one punched connection between two ports, so here lines share it.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll};

use futures::FutureExt;
use futures::channel::oneshot;
use libp2p::core::Endpoint;
use libp2p::core::transport::PortUse;
use libp2p::core::upgrade::ReadyUpgrade;
use libp2p::multiaddr::Protocol;
use libp2p::swarm::handler::ConnectionEvent;
use libp2p::swarm::{
    CloseConnection, ConnectionDenied, ConnectionHandler, ConnectionHandlerEvent, ConnectionId,
    FromSwarm, NetworkBehaviour, NotifyHandler, SubstreamProtocol, ToSwarm,
};
use libp2p::{Multiaddr, PeerId, Stream, StreamProtocol};
use tokio::time::{Sleep, sleep};

use crate::address::socket_of;
use crate::limits::CONNECT_TIMEOUT;
use crate::line::{Carrier, Line};

type Upgrade = ReadyUpgrade<StreamProtocol>;
type Answer = oneshot::Sender<Line>;

const PROTOCOL: StreamProtocol = StreamProtocol::new("/skerry/relayed-link/1");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Route {
    Circuit,
    Direct,
}

/// Its events are the lines that others open.
#[derive(Default)]
pub(super) struct Streams(VecDeque<ToSwarm<(Route, Line), Answer>>);

impl Streams {
    pub fn open(&mut self, peer_id: PeerId, connection: ConnectionId) -> oneshot::Receiver<Line> {
        let (event, line) = oneshot::channel();
        let handler = NotifyHandler::One(connection);
        self.0.push_back(ToSwarm::NotifyHandler { peer_id, handler, event });
        line
    }
}

impl NetworkBehaviour for Streams {
    type ConnectionHandler = Handler;
    type ToSwarm = (Route, Line);

    fn handle_established_inbound_connection(
        &mut self,
        _: ConnectionId,
        peer: PeerId,
        local: &Multiaddr,
        _: &Multiaddr,
    ) -> Result<Handler, ConnectionDenied> {
        Ok(Handler::new(peer, local))
    }

    fn handle_established_outbound_connection(
        &mut self,
        _: ConnectionId,
        peer: PeerId,
        remote: &Multiaddr,
        _: Endpoint,
        _: PortUse,
    ) -> Result<Handler, ConnectionDenied> {
        Ok(Handler::new(peer, remote))
    }

    fn on_connection_handler_event(&mut self, peer_id: PeerId, id: ConnectionId, report: Report) {
        self.0.push_back(match report {
            Report::Called(route, line) => ToSwarm::GenerateEvent((route, line)),
            Report::Spent => {
                ToSwarm::CloseConnection { peer_id, connection: CloseConnection::One(id) }
            }
        });
    }

    /// Two devices behind one router meet best by their own addresses.
    fn on_swarm_event(&mut self, event: FromSwarm) {
        if let FromSwarm::NewListenAddr(new) = event
            && new.addr.iter().count() == 2
            && socket_of(new.addr).is_some_and(|it| it.is_ipv4() && !it.ip().is_loopback())
        {
            self.0.push_back(ToSwarm::NewExternalAddrCandidate(new.addr.clone()));
        }
    }

    fn poll(&mut self, _: &mut Context<'_>) -> Poll<ToSwarm<(Route, Line), Answer>> {
        self.0.pop_front().map_or(Poll::Pending, Poll::Ready)
    }
}

#[derive(Debug)]
pub(super) enum Report {
    Called(Route, Line),
    /// Hole punching would keep a circuit open for ever.
    Spent,
}

pub(super) struct Handler {
    peer: PeerId,
    route: Route,
    queue: VecDeque<ConnectionHandlerEvent<Upgrade, Answer, Report>>,
    /// One for each line, dropped with the connection.
    lines: Vec<oneshot::Sender<Infallible>>,
    /// Runs while a circuit has no line.
    idle: Option<Pin<Box<Sleep>>>,
}

impl Handler {
    fn new(peer: PeerId, address: &Multiaddr) -> Self {
        let is_circuit = address.iter().any(|part| part == Protocol::P2pCircuit);
        let route = if is_circuit { Route::Circuit } else { Route::Direct };
        Self { peer, route, queue: VecDeque::new(), lines: Vec::new(), idle: None }
    }

    fn line(&mut self, stream: Stream) -> Line {
        let (alive, line) = Line::new(self.peer, Carrier::Tcp, stream);
        self.lines.push(alive);
        self.idle = None;
        line
    }
}

impl ConnectionHandler for Handler {
    type FromBehaviour = Answer;
    type ToBehaviour = Report;
    type InboundProtocol = Upgrade;
    type OutboundProtocol = Upgrade;
    type InboundOpenInfo = ();
    type OutboundOpenInfo = Answer;

    fn listen_protocol(&self) -> SubstreamProtocol<Upgrade> {
        SubstreamProtocol::new(ReadyUpgrade::new(PROTOCOL), ())
    }

    fn on_behaviour_event(&mut self, answer: Answer) {
        let protocol = SubstreamProtocol::new(ReadyUpgrade::new(PROTOCOL), answer)
            .with_timeout(CONNECT_TIMEOUT);
        self.queue.push_back(ConnectionHandlerEvent::OutboundSubstreamRequest { protocol });
    }

    fn poll(
        &mut self,
        context: &mut Context<'_>,
    ) -> Poll<ConnectionHandlerEvent<Upgrade, Answer, Report>> {
        if let Some(event) = self.queue.pop_front() {
            return Poll::Ready(event);
        }
        self.lines.retain_mut(|line| line.poll_canceled(context).is_pending());
        if self.route == Route::Circuit && self.lines.is_empty() {
            let idle = self.idle.get_or_insert_with(|| Box::pin(sleep(CONNECT_TIMEOUT)));
            if idle.poll_unpin(context).is_ready() {
                self.idle = None;
                return Poll::Ready(ConnectionHandlerEvent::NotifyBehaviour(Report::Spent));
            }
        }
        Poll::Pending
    }

    fn on_connection_event(&mut self, event: ConnectionEvent<Upgrade, Upgrade, (), Answer>) {
        match event {
            ConnectionEvent::FullyNegotiatedInbound(opened) => {
                let called = Report::Called(self.route, self.line(opened.protocol));
                self.queue.push_back(ConnectionHandlerEvent::NotifyBehaviour(called));
            }
            ConnectionEvent::FullyNegotiatedOutbound(opened) => {
                let _ = opened.info.send(self.line(opened.protocol));
            }
            _ => {}
        }
    }
}
