//! libp2p's circuit relay v2. What it carries is encrypted from one player to the other, so it
//! sees only who calls whom, and how much they send.

mod census;
mod key;
mod muxer;
mod stalls;
mod switchboard;
mod throttle;

use std::error::Error;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use libp2p::connection_limits::{self, ConnectionLimits};
use libp2p::core::muxing::StreamMuxerBox;
use libp2p::core::upgrade::Version;
use libp2p::identity::Keypair;
use libp2p::multiaddr::Protocol;
use libp2p::swarm::{self, NetworkBehaviour, SwarmEvent};
use libp2p::{Multiaddr, Swarm, Transport, identify, noise, ping, relay, tcp};

pub(crate) use key::load_or_create as load_key;

use crate::limits::*;
use crate::lobbies::RelayInfo;
use crate::metrics::Metrics;
use crate::origin::Origin;
use crate::socket::{self, EVERYWHERE};
use crate::{Endpoint, PublicHost};
use census::Census;
use stalls::Watchful;
use switchboard::Switchboard;
use throttle::Shares;

#[derive(NetworkBehaviour)]
struct Behaviour {
    limits: connection_limits::Behaviour,
    relay: Switchboard,
    /// Tells each peer its address as seen from here, which hole punching needs.
    identify: identify::Behaviour,
    ping: ping::Behaviour,
}

/// libp2p would share a taken port with its owner, and each would get half of the callers. So the
/// port is tried first, and its UDP twin is held against another hub that starts now.
pub(crate) struct Port {
    pub address: SocketAddr,
    _claim: UdpSocket,
}

pub(crate) struct Relay {
    swarm: Swarm<Behaviour>,
    public_hosts: Vec<PublicHost>,
    port: Port,
}

pub(crate) struct Setup {
    pub key: Keypair,
    pub port: Port,
    pub public_hosts: Vec<PublicHost>,
    pub limits: RelayLimits,
    pub silence: Duration,
    pub metrics: Arc<Metrics>,
}

impl Port {
    pub fn claim(endpoint: Endpoint) -> io::Result<Self> {
        loop {
            let address = socket::listen(endpoint)?.local_addr()?;
            match UdpSocket::bind(address) {
                Ok(_claim) => return Ok(Self { address, _claim }),
                Err(error)
                    if endpoint.address().port() == 0
                        && error.kind() == io::ErrorKind::AddrInUse => {}
                Err(error) => return Err(error),
            }
        }
    }
}

impl Relay {
    /// Needs a tokio runtime.
    pub fn new(setup: Setup) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let Setup { key, port, public_hosts, limits, silence, metrics } = setup;
        let peer = key.public().to_peer_id();
        let shares = Arc::new(Shares::new(limits.clone(), metrics.clone()));
        let transport = tcp::tokio::Transport::new(tcp::Config::new().nodelay(true))
            .and_then(move |stream, endpoint| async move {
                socket::expect_life(&stream.0, silence)?;
                let origin = origin_of(endpoint.get_remote_address());
                shares.admit(stream, origin.ok_or(io::ErrorKind::AddrNotAvailable)?)
            })
            .upgrade(Version::V1)
            .authenticate(noise::Config::new(&key)?)
            .multiplex(muxer::config())
            .timeout(RELAY_HANDSHAKE_TIMEOUT)
            .map(move |(peer, muxer), _| {
                (peer, StreamMuxerBox::new(Watchful { muxer, patience: silence }))
            })
            .boxed();
        let census = Census::new(limits.circuits_per_address, metrics);
        let identify = identify::Config::new("/skerry-hub/1".into(), key.public())
            .with_agent_version(concat!("skerry-hub/", env!("CARGO_PKG_VERSION")).into())
            .with_hide_listen_addrs(true)
            .with_cache_size(0);
        let per_peer = ConnectionLimits::default()
            .with_max_established_per_peer(Some(MAX_RELAY_CONNECTIONS_PER_PEER));
        // libp2p tells only of the second failure in a row.
        let ping = ping::Config::new().with_interval(silence / 6).with_timeout(silence / 3);
        let behaviour = Behaviour {
            limits: connection_limits::Behaviour::new(per_peer),
            relay: Switchboard::new(relay::Behaviour::new(peer, relay_config(&limits)), census),
            identify: identify::Behaviour::new(identify),
            ping: ping::Behaviour::new(ping),
        };
        let config =
            swarm::Config::with_tokio_executor().with_idle_connection_timeout(RELAY_IDLE_TIMEOUT);
        let mut swarm = Swarm::new(transport, behaviour, peer, config);

        let number = port.address.port();
        let at = |ip: IpAddr| Multiaddr::from(ip).with(Protocol::Tcp(number));
        swarm.listen_on(at(port.address.ip()))?;
        if port.address.ip() == EVERYWHERE {
            swarm.listen_on(at(Ipv4Addr::UNSPECIFIED.into()))?;
        }
        for host in &public_hosts {
            swarm.add_external_address(host.multiaddr(number));
        }
        // It grants no reservation until it has an address of its own to give.
        if public_hosts.is_empty() && !port.address.ip().is_unspecified() {
            swarm.add_external_address(at(port.address.ip()));
        }
        Ok(Self { swarm, public_hosts, port })
    }

    pub fn info(&self) -> RelayInfo {
        let (peer, port) = (*self.swarm.local_peer_id(), self.port.address.port());
        let address =
            |host: &PublicHost| host.multiaddr(port).with(Protocol::P2p(peer)).to_string();
        let addresses = self.public_hosts.iter().map(address).collect();
        RelayInfo { key: peer.to_string(), port, addresses }
    }

    /// Ends only if it can no longer listen.
    pub async fn run(mut self) {
        let advertises_own = self.public_hosts.is_empty();
        loop {
            match self.swarm.select_next_some().await {
                SwarmEvent::NewListenAddr { address, .. } if advertises_own => {
                    self.swarm.add_external_address(address);
                }
                SwarmEvent::ExpiredListenAddr { address, .. } if advertises_own => {
                    self.swarm.remove_external_address(&address);
                }
                SwarmEvent::ListenerClosed { reason, .. } => {
                    return tracing::error!(?reason, "the relay stopped listening");
                }
                SwarmEvent::Behaviour(BehaviourEvent::Relay(event)) => {
                    tracing::debug!(?event, "relay");
                }
                // A frozen device's system still answers TCP, while calls to it pile up.
                SwarmEvent::Behaviour(BehaviourEvent::Ping(ping::Event {
                    connection,
                    result: Err(failure),
                    ..
                })) if !matches!(failure, ping::Failure::Unsupported) => {
                    self.swarm.close_connection(connection);
                }
                _ => {}
            }
        }
    }
}

/// libp2p's defaults suit a moment's hole punching, and would cut a game off in seconds.
fn relay_config(limits: &RelayLimits) -> relay::Config {
    let burst = NonZeroU32::new(RELAY_REQUEST_BURST).unwrap_or(NonZeroU32::MIN);
    relay::Config {
        // Connections are limited, and each holds at most one.
        max_reservations: usize::MAX,
        max_reservations_per_peer: usize::MAX,
        reservation_duration: RESERVATION_DURATION,
        reservation_rate_limiters: Vec::new(),
        max_circuits: limits.circuits.bound(),
        // The census limits these. libp2p would count a host's callers against its own calls.
        max_circuits_per_peer: usize::MAX,
        max_circuit_duration: MAX_CIRCUIT_DURATION,
        max_circuit_bytes: 0,
        circuit_src_rate_limiters: Vec::new(),
    }
    .reservation_rate_per_ip(burst, RELAY_REQUEST_INTERVAL)
    .circuit_src_per_ip(burst, RELAY_REQUEST_INTERVAL)
}

fn origin_of(address: &Multiaddr) -> Option<Origin> {
    match address.iter().next()? {
        Protocol::Ip4(ip) => Some(IpAddr::V4(ip).into()),
        Protocol::Ip6(ip) => Some(IpAddr::V6(ip).into()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reservation_has_not_ended_even_by_a_clock_that_is_a_year_ahead() {
        let lasts = relay_config(&RelayLimits::default()).reservation_duration;
        assert!(lasts > Duration::from_secs(366 * 86_400));
    }
}
