//! The libp2p stack (TCP, Noise, Yamux and plain streams), and the dials in progress on it.

use std::collections::HashMap;
use std::error::Error;
use std::net::SocketAddr;

use libp2p::connection_limits::{self, ConnectionLimits};
use libp2p::core::upgrade::Version;
use libp2p::swarm::dial_opts::{DialOpts, PeerCondition};
use libp2p::swarm::{self, ConnectionId, DialError, NetworkBehaviour};
use libp2p::{PeerId, Transport, noise, tcp, yamux};
use libp2p_stream::Control;
use tokio::sync::oneshot;

use crate::Identity;
use crate::address::{multiaddr, socket_of};
use crate::limits::*;

pub(crate) type Swarm = libp2p::Swarm<Behaviour>;

#[derive(NetworkBehaviour)]
pub(crate) struct Behaviour {
    limits: connection_limits::Behaviour,
    streams: libp2p_stream::Behaviour,
}

pub(crate) fn build(identity: &Identity) -> Result<(Swarm, Control), noise::Error> {
    let mut muxer = yamux::Config::default();
    muxer.set_max_num_streams(MAX_STREAMS_PER_CONNECTION);
    let transport = tcp::tokio::Transport::new(tcp::Config::new().nodelay(true))
        .upgrade(Version::V1)
        .authenticate(noise::Config::new(&identity.0)?)
        .multiplex(muxer)
        .timeout(CONNECT_TIMEOUT)
        .boxed();
    let limits = ConnectionLimits::default()
        .with_max_pending_incoming(Some(MAX_PENDING_CONNECTIONS))
        .with_max_established_incoming(Some(MAX_INCOMING_CONNECTIONS))
        .with_max_established_per_peer(Some(MAX_CONNECTIONS_PER_PEER));
    let streams = libp2p_stream::Behaviour::new();
    let control = streams.new_control();
    let behaviour = Behaviour { limits: connection_limits::Behaviour::new(limits), streams };
    let peer = identity.0.public().to_peer_id();
    Ok((Swarm::new(transport, behaviour, peer, swarm::Config::with_tokio_executor()), control))
}

/// Tells a task when it has a connection to open its stream on, or why it has none.
#[derive(Default)]
pub(crate) struct Dials(HashMap<ConnectionId, oneshot::Sender<Result<(), String>>>);

impl Dials {
    pub fn connect(
        &mut self,
        swarm: &mut Swarm,
        peer: PeerId,
        addresses: &[SocketAddr],
    ) -> impl Future<Output = Result<(), String>> + use<> {
        let (sender, outcome) = oneshot::channel();
        let options = DialOpts::peer_id(peer)
            .condition(PeerCondition::Disconnected)
            .addresses(addresses.iter().copied().map(multiaddr).collect())
            .allocate_new_port()
            .build();
        let connection = options.connection_id();
        self.0.insert(connection, sender);
        match swarm.dial(options) {
            Ok(()) => {}
            Err(DialError::DialPeerConditionFalse(_)) => self.settle(connection, Ok(())),
            Err(error) => self.settle(connection, Err(&error)),
        }
        async { outcome.await.unwrap_or_else(|_| Err("the network has stopped".into())) }
    }

    pub fn settle(&mut self, connection: ConnectionId, outcome: Result<(), &DialError>) {
        if let Some(waiting) = self.0.remove(&connection) {
            let _ = waiting.send(outcome.map_err(explain));
        }
    }
}

fn explain(error: &DialError) -> String {
    match error {
        DialError::Transport(attempts) => {
            let attempts = attempts.iter().filter_map(|(address, error)| {
                Some(format!("{}: {}", socket_of(address)?, root_cause(error)))
            });
            attempts.collect::<Vec<_>>().join("; ")
        }
        DialError::WrongPeerId { .. } => "another device has that address now".into(),
        other => root_cause(other),
    }
}

/// libp2p wraps an error in layers that say little or nothing.
pub(crate) fn root_cause(error: &(dyn Error + 'static)) -> String {
    let layers = std::iter::successors(Some(error), |&layer| layer.source());
    layers.map(ToString::to_string).filter(|text| !text.is_empty()).last().unwrap_or_default()
}
