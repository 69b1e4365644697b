//! Passes callers from the web port to libp2p, as if it had accepted them itself.
//!
//! Browsers come by WebSocket. An app that was given a browser's link comes by plain TCP. Each
//! kind has a swarm of its own, so that neither can use up the handshakes of the game's own port.

use std::future::{Ready, ready};
use std::io;
use std::net::{self, IpAddr, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Weak};
use std::task::{Context, Poll};

use futures::io::{Chain, Cursor};
use futures::{AsyncRead, AsyncReadExt, AsyncWrite, StreamExt};
use libp2p::core::transport::{DialOpts, ListenerId, TransportError, TransportEvent};
use libp2p::swarm::SwarmEvent;
use libp2p::{Multiaddr, Transport, tcp};
use tokio::net::TcpStream;
use tokio::sync::mpsc;

use crate::Identity;
use crate::address::{multiaddr, websocket};
use crate::limits::{
    MAX_PENDING_CONNECTIONS, MAX_WEB_CALLS_PER_ADDRESS, MAX_WEBSOCKET_FRAME_BYTES,
};
use crate::line::{Carrier, Line, Purpose};
use crate::swarm::{self, BehaviourEvent, Swarm};

/// The server's end.
#[derive(Clone)]
pub(super) struct Doors {
    browsers: mpsc::Sender<Arrival>,
    apps: mpsc::Sender<Arrival>,
}

struct Arrival {
    stream: net::TcpStream,
    from: SocketAddr,
    /// What has been read of it.
    head: Vec<u8>,
}

impl Doors {
    /// The swarms run on the present runtime, and send the lines that callers open to `lines`.
    pub fn open(identity: &Identity, lines: &mpsc::Sender<Line>) -> io::Result<Self> {
        let ((browsers, door), (apps, plain)) = (Door::new(), Door::new());
        let mut framed = libp2p_websocket::Config::new(door);
        framed.set_max_data_size(MAX_WEBSOCKET_FRAME_BYTES);
        // A door binds nothing, so this address is only a label.
        let label = multiaddr((net::Ipv4Addr::UNSPECIFIED, 0).into());
        let swarms = [
            (swarm::build(identity, framed, Carrier::WebSocket), websocket(label.clone())),
            (swarm::build(identity, plain, Carrier::Tcp), label),
        ];
        for (swarm, label) in swarms {
            let mut swarm = swarm.map_err(io::Error::other)?;
            swarm.listen_on(label).map_err(io::Error::other)?;
            tokio::spawn(answer_all(swarm, lines.clone()));
        }
        Ok(Self { browsers, apps })
    }

    pub fn show_in(&self, carrier: Carrier, stream: TcpStream, from: SocketAddr, head: Vec<u8>) {
        let door = match carrier {
            Carrier::WebSocket => &self.browsers,
            Carrier::Tcp => &self.apps,
        };
        if let Ok(stream) = stream.into_std() {
            let _ = door.try_send(Arrival { stream, from, head });
        }
    }
}

async fn answer_all(mut swarm: Swarm, lines: mpsc::Sender<Line>) {
    loop {
        match swarm.select_next_some().await {
            SwarmEvent::Behaviour(BehaviourEvent::Lines((Purpose::Link, line))) => {
                let _ = lines.send(line).await;
            }
            SwarmEvent::IncomingConnectionError { send_back_addr, error, .. } => {
                let cause = swarm::root_cause(&error);
                tracing::debug!("dropped a connection from {send_back_addr}: {cause:?}");
            }
            _ => {}
        }
    }
}

/// libp2p's end.
struct Door {
    arrivals: mpsc::Receiver<Arrival>,
    listener: Option<(ListenerId, Multiaddr)>,
    /// The address of each caller that is still connected.
    seats: Vec<Weak<IpAddr>>,
}

impl Door {
    fn new() -> (mpsc::Sender<Arrival>, Self) {
        let (sender, arrivals) = mpsc::channel(MAX_PENDING_CONNECTIONS as usize);
        (sender, Self { arrivals, listener: None, seats: Vec::new() })
    }

    fn seat(&mut self, Arrival { stream, from, head }: Arrival) -> Option<Seated> {
        self.seats.retain(|seat| seat.strong_count() > 0);
        let theirs = self.seats.iter().filter_map(Weak::upgrade).filter(|ip| **ip == from.ip());
        if theirs.count() >= MAX_WEB_CALLS_PER_ADDRESS {
            return None;
        }
        let stream = tcp::tokio::TcpStream(TcpStream::from_std(stream).ok()?);
        let seat = Arc::new(from.ip());
        self.seats.push(Arc::downgrade(&seat));
        Some(Seated { stream: Cursor::new(head).chain(stream), _seat: seat })
    }
}

impl Transport for Door {
    type Output = Seated;
    type Error = io::Error;
    type ListenerUpgrade = Ready<io::Result<Seated>>;
    type Dial = Ready<io::Result<Seated>>;

    fn listen_on(
        &mut self,
        id: ListenerId,
        at: Multiaddr,
    ) -> Result<(), TransportError<io::Error>> {
        self.listener = Some((id, at));
        Ok(())
    }

    fn remove_listener(&mut self, id: ListenerId) -> bool {
        self.listener.take_if(|(ours, _)| *ours == id).is_some()
    }

    fn dial(
        &mut self,
        to: Multiaddr,
        _: DialOpts,
    ) -> Result<Self::Dial, TransportError<io::Error>> {
        Err(TransportError::MultiaddrNotSupported(to))
    }

    fn poll(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<TransportEvent<Self::ListenerUpgrade, io::Error>> {
        while let Poll::Ready(Some(arrival)) = self.arrivals.poll_recv(context) {
            let send_back_addr = multiaddr(arrival.from);
            if let Some((seated, listener)) = self.seat(arrival).zip(self.listener.clone()) {
                let ((listener_id, local_addr), upgrade) = (listener, ready(Ok(seated)));
                let caller =
                    TransportEvent::Incoming { listener_id, upgrade, local_addr, send_back_addr };
                return Poll::Ready(caller);
            }
        }
        Poll::Pending
    }
}

/// A caller's connection, read again from its first byte.
struct Seated {
    stream: Chain<Cursor<Vec<u8>>, tcp::tokio::TcpStream>,
    _seat: Arc<IpAddr>,
}

impl Seated {
    fn socket(&mut self) -> Pin<&mut tcp::tokio::TcpStream> {
        Pin::new(self.stream.get_mut().1)
    }
}

impl AsyncRead for Seated {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut [u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for Seated {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.socket().poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.socket().poll_flush(context)
    }

    fn poll_close(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.socket().poll_close(context)
    }
}
