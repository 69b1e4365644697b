//! A line: a connection of its own that carries exactly one stream, and closes with it.
//!
//! Streams that share a connection share its fate: a new one would be opened into a black hole,
//! and would prove nothing about who can be dialled. So every call makes a new connection.

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use futures::channel::oneshot;
use futures::future::Either;
use futures::{AsyncRead, AsyncWrite, FutureExt};
use libp2p::core::Endpoint;
use libp2p::core::transport::PortUse;
use libp2p::core::upgrade::{ReadyUpgrade, SelectUpgrade};
use libp2p::swarm::handler::{ConnectionEvent, DialUpgradeError};
use libp2p::swarm::{
    ConnectionDenied, ConnectionHandler, ConnectionHandlerEvent, ConnectionId, DialError,
    FromSwarm, NetworkBehaviour, StreamUpgradeError, SubstreamProtocol, ToSwarm,
};
use libp2p::{Multiaddr, PeerId, Stream, StreamProtocol};

use crate::limits::{BROWSER_CONNECT_TIMEOUT, CONNECT_TIMEOUT};
use crate::runtime::{Sleep, sleep};
use crate::swarm::{CallError, root_cause};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Link,
    Adverts,
}

impl Purpose {
    /// Versions of the game are compared in its own messages, so these names need never change.
    fn upgrade(self) -> Upgrade {
        ReadyUpgrade::new(StreamProtocol::new(match self {
            Self::Link => "/skerry/link/1",
            Self::Adverts => "/skerry/advert/1",
        }))
    }
}

/// What a line runs over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Carrier {
    Tcp,
    /// One end is a browser.
    WebSocket,
}

impl Carrier {
    /// For each step of opening a link.
    pub fn patience(self) -> Duration {
        match self {
            Self::Tcp => CONNECT_TIMEOUT,
            Self::WebSocket => BROWSER_CONNECT_TIMEOUT,
        }
    }
}

type Upgrade = ReadyUpgrade<StreamProtocol>;
pub(crate) type Answer = oneshot::Sender<Result<Line, CallError>>;

#[derive(Debug)]
pub(crate) struct Line {
    pub peer: PeerId,
    pub carrier: Carrier,
    stream: Box<Stream>,
    /// Cancelled when the connection ends, which may never wake a read by itself.
    connection: oneshot::Receiver<Infallible>,
    /// For a relayed line: a direct one to go on in, if that can be made.
    pub shortcut: Option<oneshot::Receiver<Line>>,
}

impl Line {
    /// With what its connection must hold for as long as it lasts.
    pub fn new(
        peer: PeerId,
        carrier: Carrier,
        stream: Stream,
    ) -> (oneshot::Sender<Infallible>, Self) {
        let (alive, connection) = oneshot::channel();
        (alive, Self { peer, carrier, stream: Box::new(stream), connection, shortcut: None })
    }

    pub fn with_shortcut(self, shortcut: oneshot::Receiver<Self>) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }
}

impl AsyncRead for Line {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut [u8],
    ) -> Poll<io::Result<usize>> {
        match Pin::new(&mut self.stream).poll_read(context, buffer) {
            Poll::Pending => self.connection.poll_unpin(context).map(|_| Ok(0)),
            ready => ready,
        }
    }
}

impl AsyncWrite for Line {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_close(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_close(context)
    }
}

/// Makes a line of every connection. Its events are the lines that others open.
pub(crate) struct Lines {
    carrier: Carrier,
    calls: HashMap<ConnectionId, (Purpose, Answer)>,
    callers: VecDeque<(Purpose, Line)>,
}

impl Lines {
    pub fn new(carrier: Carrier) -> Self {
        Self { carrier, calls: HashMap::new(), callers: VecDeque::new() }
    }

    pub fn expect(&mut self, connection: ConnectionId, purpose: Purpose, answer: Answer) {
        self.calls.insert(connection, (purpose, answer));
    }

    fn fail(&mut self, connection: ConnectionId, error: &DialError) {
        if let Some((_, answer)) = self.calls.remove(&connection) {
            let _ = answer.send(Err(error.into()));
        }
    }
}

impl NetworkBehaviour for Lines {
    type ConnectionHandler = Handler;
    type ToSwarm = (Purpose, Line);

    fn handle_established_inbound_connection(
        &mut self,
        _: ConnectionId,
        peer: PeerId,
        _: &Multiaddr,
        _: &Multiaddr,
    ) -> Result<Handler, ConnectionDenied> {
        Ok(Handler::new(peer, self.carrier, Stage::Listening(sleep(self.carrier.patience()))))
    }

    fn handle_established_outbound_connection(
        &mut self,
        connection: ConnectionId,
        peer: PeerId,
        _: &Multiaddr,
        _: Endpoint,
        _: PortUse,
    ) -> Result<Handler, ConnectionDenied> {
        let call = self.calls.remove(&connection).filter(|(_, answer)| !answer.is_canceled());
        let stage = call.map_or(Stage::Done, |(purpose, answer)| Stage::Calling(purpose, answer));
        Ok(Handler::new(peer, self.carrier, stage))
    }

    fn on_connection_handler_event(&mut self, _: PeerId, _: ConnectionId, caller: (Purpose, Line)) {
        self.callers.push_back(caller);
    }

    fn on_swarm_event(&mut self, event: FromSwarm) {
        if let FromSwarm::DialFailure(failure) = event {
            self.fail(failure.connection_id, failure.error);
        }
    }

    fn poll(&mut self, _: &mut Context<'_>) -> Poll<ToSwarm<(Purpose, Line), Infallible>> {
        self.callers.pop_front().map(ToSwarm::GenerateEvent).map_or(Poll::Pending, Poll::Ready)
    }
}

pub(crate) struct Handler {
    peer: PeerId,
    carrier: Carrier,
    stage: Stage,
    /// Dropped with the connection.
    alive: Option<oneshot::Sender<Infallible>>,
}

enum Stage {
    Calling(Purpose, Answer),
    /// Until the caller opens its stream, or runs out of time.
    Listening(Sleep),
    Called(Purpose, Line),
    Done,
}

impl Handler {
    fn new(peer: PeerId, carrier: Carrier, stage: Stage) -> Self {
        Self { peer, carrier, stage, alive: None }
    }

    fn line(&mut self, stream: Stream) -> Line {
        let (alive, line) = Line::new(self.peer, self.carrier, stream);
        self.alive = Some(alive);
        line
    }
}

impl ConnectionHandler for Handler {
    type FromBehaviour = Infallible;
    type ToBehaviour = (Purpose, Line);
    type InboundProtocol = SelectUpgrade<Upgrade, Upgrade>;
    type OutboundProtocol = Upgrade;
    type InboundOpenInfo = ();
    type OutboundOpenInfo = Answer;

    fn listen_protocol(&self) -> SubstreamProtocol<Self::InboundProtocol> {
        let either = SelectUpgrade::new(Purpose::Link.upgrade(), Purpose::Adverts.upgrade());
        SubstreamProtocol::new(either, ())
    }

    /// Once there is a stream, that alone keeps the connection.
    fn connection_keep_alive(&self) -> bool {
        !matches!(self.stage, Stage::Done)
    }

    fn on_behaviour_event(&mut self, event: Infallible) {
        match event {}
    }

    fn poll(
        &mut self,
        context: &mut Context<'_>,
    ) -> Poll<ConnectionHandlerEvent<Upgrade, Answer, (Purpose, Line)>> {
        match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Calling(purpose, answer) => {
                let protocol = SubstreamProtocol::new(purpose.upgrade(), answer)
                    .with_timeout(self.carrier.patience());
                return Poll::Ready(ConnectionHandlerEvent::OutboundSubstreamRequest { protocol });
            }
            Stage::Called(purpose, line) => {
                return Poll::Ready(ConnectionHandlerEvent::NotifyBehaviour((purpose, line)));
            }
            Stage::Listening(mut deadline) => {
                if deadline.poll_unpin(context).is_pending() {
                    self.stage = Stage::Listening(deadline);
                }
            }
            Stage::Done => {}
        }
        Poll::Pending
    }

    fn on_connection_event(
        &mut self,
        event: ConnectionEvent<Self::InboundProtocol, Upgrade, (), Answer>,
    ) {
        match event {
            ConnectionEvent::FullyNegotiatedInbound(opened)
                if matches!(self.stage, Stage::Listening(_)) =>
            {
                self.stage = match opened.protocol {
                    Either::Left(stream) => Stage::Called(Purpose::Link, self.line(stream)),
                    Either::Right(stream) => Stage::Called(Purpose::Adverts, self.line(stream)),
                };
            }
            ConnectionEvent::FullyNegotiatedOutbound(opened) => {
                let _ = opened.info.send(Ok(self.line(opened.protocol)));
            }
            ConnectionEvent::DialUpgradeError(DialUpgradeError { info: answer, error }) => {
                let _ = answer.send(Err(match error {
                    StreamUpgradeError::NegotiationFailed => CallError::Foreign,
                    other => CallError::Failed(root_cause(&other)),
                }));
            }
            _ => {}
        }
    }
}
