//! The libp2p stack (Noise and Yamux, over TCP or a WebSocket), and how a call is made on it.

use std::error::Error;
use std::net::SocketAddr;
use std::time::Duration;

use futures::channel::oneshot;
use futures::{AsyncRead, AsyncWrite, StreamExt};
use libp2p::connection_limits::{self, ConnectionLimits};
use libp2p::core::upgrade::Version;
use libp2p::swarm::dial_opts::{DialOpts, PeerCondition};
use libp2p::swarm::{self, DialError, NetworkBehaviour};
use libp2p::{Multiaddr, PeerId, Transport, noise, yamux};

use crate::Identity;
use crate::address::{multiaddr, socket_of};
use crate::limits::*;
use crate::line::{Carrier, Line, Lines, Purpose};
use crate::runtime::spawn;

pub(crate) type Swarm = libp2p::Swarm<Behaviour>;

#[derive(NetworkBehaviour)]
pub(crate) struct Behaviour {
    limits: connection_limits::Behaviour,
    lines: Lines,
}

/// Whom to call.
#[derive(Clone, Copy)]
pub(crate) enum Callee<'a> {
    Known(PeerId, &'a [SocketAddr]),
    WhoeverIsAt(SocketAddr),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CallError {
    #[error("that is this device")]
    Own,
    #[error("that device is not running Skerry")]
    Foreign,
    #[error("{0}")]
    Failed(String),
    /// With a cause that the app has words of its own for.
    #[cfg(target_arch = "wasm32")]
    #[error(transparent)]
    Barred(skerry_app::CloseReason),
}

pub(crate) fn build<T>(
    identity: &Identity,
    sockets: T,
    carrier: Carrier,
) -> Result<Swarm, noise::Error>
where
    T: Transport<Dial: Send, ListenerUpgrade: Send, Error: Send + Sync> + Send + Unpin + 'static,
    T::Output: AsyncRead + AsyncWrite + Send + Unpin,
{
    let mut muxer = yamux::Config::default();
    muxer.set_max_num_streams(MAX_STREAMS_PER_CONNECTION);
    // The lazy version saves a round trip at each of the two layers.
    let transport = sockets
        .upgrade(Version::V1Lazy)
        .authenticate(noise::Config::new(&identity.0)?)
        .multiplex(muxer)
        .timeout(carrier.patience())
        .boxed();
    let behaviour = Behaviour { limits: limits(), lines: Lines::new(carrier) };
    let config = swarm::Config::with_executor(spawn)
        .with_idle_connection_timeout(Duration::ZERO)
        .with_dial_concurrency_factor(MAX_ADDRESSES_AT_ONCE);
    Ok(Swarm::new(transport, behaviour, identity.0.public().to_peer_id(), config))
}

pub(crate) fn limits() -> connection_limits::Behaviour {
    let limits = ConnectionLimits::default()
        .with_max_pending_incoming(Some(MAX_PENDING_CONNECTIONS))
        .with_max_established_incoming(Some(MAX_INCOMING_CONNECTIONS))
        .with_max_established_per_peer(Some(MAX_CONNECTIONS_PER_PEER));
    connection_limits::Behaviour::new(limits)
}

/// Opens a new line. Dropping the future gives up.
pub(crate) fn call(
    swarm: &mut Swarm,
    callee: Callee,
    purpose: Purpose,
) -> impl Future<Output = Result<Line, CallError>> + use<> {
    let (peer, addresses) = match &callee {
        Callee::Known(peer, addresses) => (Some(*peer), *addresses),
        Callee::WhoeverIsAt(address) => (None, std::slice::from_ref(address)),
    };
    call_at(swarm, peer, addresses.iter().copied().map(multiaddr).collect(), purpose)
}

/// With no peer named, it calls whoever is at one address.
pub(crate) fn call_at(
    swarm: &mut Swarm,
    peer: Option<PeerId>,
    mut addresses: Vec<Multiaddr>,
    purpose: Purpose,
) -> impl Future<Output = Result<Line, CallError>> + use<> {
    let options = match peer {
        Some(peer) => DialOpts::peer_id(peer)
            .condition(PeerCondition::Always)
            .addresses(addresses)
            .allocate_new_port()
            .build(),
        None => {
            let address = addresses.pop().unwrap_or_else(Multiaddr::empty);
            DialOpts::unknown_peer_id().address(address).allocate_new_port().build()
        }
    };
    let (answer, outcome) = oneshot::channel();
    swarm.behaviour_mut().lines.expect(options.connection_id(), purpose, answer);
    // A failure here is reported to the behaviour too, which answers it.
    let _ = swarm.dial(options);
    async { outcome.await.unwrap_or_else(|_| Err(CallError::Failed("it hung up".into()))) }
}

/// Keeps the swarm's connections going until the future ends.
pub(crate) async fn alongside(swarm: &mut Swarm, future: impl Future<Output = ()>) {
    tokio::select! {
        () = future => {}
        () = swarm.for_each(async |_| {}) => {}
    }
}

impl From<&DialError> for CallError {
    fn from(error: &DialError) -> Self {
        Self::Failed(match error {
            // libp2p leaves out the addresses that it listens on itself.
            DialError::LocalPeerId { .. } | DialError::NoAddresses => return Self::Own,
            DialError::Transport(attempts) => {
                let attempts = attempts.iter().map(|(address, error)| match socket_of(address) {
                    Some(socket) => format!("{socket}: {}", root_cause(error)),
                    None => root_cause(error),
                });
                attempts.collect::<Vec<_>>().join("; ")
            }
            DialError::WrongPeerId { .. } => "another device has that address now".into(),
            other => root_cause(other),
        })
    }
}

/// As a caller does that gave up, or got through on another address. That is not worth a word.
pub(crate) fn hung_up(error: &(dyn Error + 'static)) -> bool {
    // The layers hide their types.
    let cause = root_cause(error).to_lowercase();
    ["negotiation failed", "end of file", "reset", "broken pipe"]
        .iter()
        .any(|it| cause.contains(it))
}

/// libp2p wraps an error in layers that say little or nothing.
pub(crate) fn root_cause(error: &(dyn Error + 'static)) -> String {
    let layers = std::iter::successors(Some(error), |&layer| layer.source());
    layers.map(ToString::to_string).filter(|text| !text.is_empty()).last().unwrap_or_default()
}
