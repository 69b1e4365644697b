//! The relay, with libp2p's own client.

use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use libp2p::core::upgrade::Version;
use libp2p::identity::Keypair;
use libp2p::multiaddr::Protocol;
use libp2p::swarm::dial_opts::{DialOpts, PeerCondition};
use libp2p::swarm::{self, NetworkBehaviour, SwarmEvent};
use libp2p::{Multiaddr, PeerId, Swarm, Transport, identify, noise, ping, relay, tcp, yamux};
use skerry_lobby::Command;
use tokio::task::JoinSet;
use tokio::time::timeout;

use crate::kit::{Hub, PATIENCE};

#[derive(NetworkBehaviour)]
struct Player {
    relay: relay::client::Behaviour,
    identify: identify::Behaviour,
    ping: ping::Behaviour,
}

/// Peers send each other a large `identify` as fast as they are asked, which is their traffic.
fn player(chatter: Duration) -> Swarm<Player> {
    player_as(&Keypair::generate_ed25519(), chatter, Manners::Good)
}

#[derive(Clone, Copy, PartialEq)]
enum Manners {
    Good,
    /// Writes to each circuit for as long as it can, and reads nothing.
    Deaf,
}

fn player_as(key: &Keypair, chatter: Duration, manners: Manners) -> Swarm<Player> {
    let peer = key.public().to_peer_id();
    let (circuits, relay) = relay::client::new(peer);
    let transport = circuits
        .and_then(move |mut circuit, _| async move {
            if manners == Manners::Deaf {
                futures::io::copy(futures::io::repeat(0), &mut circuit).await?;
            }
            std::io::Result::Ok(circuit)
        })
        .or_transport(tcp::tokio::Transport::new(tcp::Config::new().nodelay(true)))
        .upgrade(Version::V1Lazy)
        .authenticate(noise::Config::new(key).unwrap())
        .multiplex(yamux::Config::default())
        .boxed();
    let identify = identify::Config::new("x".repeat(3000), key.public()).with_interval(chatter);
    let behaviour =
        Player { relay, identify: identify::Behaviour::new(identify), ping: <_>::default() };
    let config = swarm::Config::with_tokio_executor().with_idle_connection_timeout(PATIENCE);
    Swarm::new(transport, behaviour, peer, config)
}

/// From nothing but the lobby port.
fn circuit_address(hub: &Hub) -> Multiaddr {
    let info = Command::parse(&hub.connect().ask("hub/info?1")).unwrap();
    let [port, key] = ["relay-port", "relay-key"].map(|key| info.value(key).unwrap());
    format!("/ip4/{}/tcp/{port}/p2p/{key}/p2p-circuit", hub.lobbies.ip()).parse().unwrap()
}

async fn until<T>(
    swarm: &mut Swarm<Player>,
    mut pick: impl FnMut(SwarmEvent<PlayerEvent>) -> Option<T>,
) -> T {
    let found = async {
        loop {
            if let Some(value) = pick(swarm.select_next_some().await) {
                return value;
            }
        }
    };
    timeout(PATIENCE, found).await.expect("the event never came")
}

/// Reserves a place, and goes on answering.
async fn host(hub: &Hub) -> PeerId {
    answer(reserve(hub, player(PATIENCE)).await)
}

async fn reserve(hub: &Hub, mut host: Swarm<Player>) -> Swarm<Player> {
    host.listen_on(circuit_address(hub)).unwrap();
    let (mut reserved, mut observed) = (false, false);
    until(&mut host, |event| {
        match event {
            SwarmEvent::NewListenAddr { .. } => reserved = true,
            SwarmEvent::Behaviour(PlayerEvent::Identify(identify::Event::Received {
                info,
                ..
            })) => {
                observed = info.observed_addr.to_string().starts_with("/ip4/127.0.0.1/tcp/");
            }
            _ => {}
        }
        (reserved && observed).then_some(())
    })
    .await;
    host
}

fn answer(host: Swarm<Player>) -> PeerId {
    let peer = *host.local_peer_id();
    tokio::spawn(host.for_each(|_| async {}));
    peer
}

/// The limit that the relay put on the circuit, if it made one.
async fn call(
    guest: &mut Swarm<Player>,
    hub: &Hub,
    host: PeerId,
) -> Option<(Option<Duration>, Option<u64>)> {
    let address = circuit_address(hub).with(Protocol::P2p(host));
    let options = DialOpts::peer_id(host).condition(PeerCondition::Always).addresses(vec![address]);
    guest.dial(options.build()).unwrap();
    let (mut limit, mut connected) = (None, false);
    until(guest, |event| {
        match event {
            SwarmEvent::Behaviour(PlayerEvent::Relay(
                relay::client::Event::OutboundCircuitEstablished { limit: given, .. },
            )) => limit = given.map(|given| (given.duration(), given.data_in_bytes())),
            SwarmEvent::ConnectionEstablished { peer_id, .. } => connected |= peer_id == host,
            SwarmEvent::OutgoingConnectionError { .. } => return Some(None),
            _ => {}
        }
        limit.filter(|_| connected).map(Some)
    })
    .await
}

#[tokio::test]
async fn a_circuit_carries_more_than_libp2p_would_allow_and_has_no_end() {
    let hub = Hub::start(&[]);
    let (host, mut guest) = (host(&hub).await, player(Duration::from_millis(10)));
    let (duration, bytes) = call(&mut guest, &hub, host).await.unwrap();
    assert!(duration.unwrap() > Duration::from_secs(365 * 86_400));
    assert_eq!(bytes.unwrap_or(0), 0);
    let mut received = 0;
    until(&mut guest, |event| {
        match event {
            SwarmEvent::Behaviour(PlayerEvent::Identify(identify::Event::Received {
                info,
                ..
            })) => {
                received += info.protocol_version.len();
            }
            SwarmEvent::ConnectionClosed { .. } => panic!("cut off after {received} bytes"),
            _ => {}
        }
        (received > 3 * (128 << 10)).then_some(())
    })
    .await;
    assert_eq!(hub.metric("skerry_hub_relay_circuits"), Some(1.));
    assert_eq!(hub.metric("skerry_hub_relay_reservations"), Some(1.));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn fresh_keys_do_not_get_an_address_more_than_its_share_of_circuits() {
    let hub = Hub::start(&[("SKERRY_HUB_RELAY_CIRCUITS_PER_ADDRESS", "2")]);
    let host = host(&hub).await;
    let [mut first, mut second, mut third] = [(); 3].map(|()| player(PATIENCE));
    assert!(call(&mut first, &hub, host).await.is_some());
    assert!(call(&mut second, &hub, host).await.is_some());
    hub.await_metric("skerry_hub_relay_circuits", 2);
    assert!(call(&mut third, &hub, host).await.is_none());
    drop(first);
    hub.await_metric("skerry_hub_relay_circuits", 1);
    assert!(call(&mut third, &hub, host).await.is_some());
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_crowd_that_calls_one_host_at_the_same_moment_all_get_through() {
    const CROWD: usize = 24;
    let hub = Arc::new(Hub::start(&[]));
    let host = reserve(&hub, player(PATIENCE)).await;
    let peer = *host.local_peer_id();
    let mut calls = JoinSet::new();
    for _ in 0..CROWD {
        let hub = hub.clone();
        calls.spawn(async move { call(&mut player(PATIENCE), &hub, peer).await.is_some() });
    }
    hub.await_metric("skerry_hub_relay_circuits", CROWD);
    answer(host);
    assert_eq!(calls.join_all().await, [true; CROWD]);
    hub.await_metric("skerry_hub_relay_circuits", 0);
}

#[tokio::test]
async fn a_host_that_has_come_back_is_called_on_its_new_connection_and_not_a_dead_one() {
    let (hub, key) = (Hub::start(&[]), Keypair::generate_ed25519());
    let mut abandoned = Vec::new();
    for _ in 0..7 {
        abandoned.push(reserve(&hub, player_as(&key, PATIENCE, Manners::Good)).await);
    }
    let host = answer(reserve(&hub, player_as(&key, PATIENCE, Manners::Good)).await);
    hub.await_metric("skerry_hub_relay_reservations", 8);
    assert!(call(&mut player(PATIENCE), &hub, host).await.is_some());
}

#[test]
fn a_frozen_host_loses_its_reservation() {
    let hub = Hub::start(&[("SKERRY_HUB_SILENCE_SECONDS", "3")]);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let _host = runtime.block_on(async { reserve(&hub, player(PATIENCE)).await });
    hub.await_metric("skerry_hub_relay_connections", 0);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_circuit_that_nobody_reads_is_ended() {
    let hub = Hub::start(&[("SKERRY_HUB_SILENCE_SECONDS", "3")]);
    let deaf = || player_as(&Keypair::generate_ed25519(), PATIENCE, Manners::Deaf);
    let (host, mut guest) = (answer(reserve(&hub, deaf()).await), deaf());
    assert!(call(&mut guest, &hub, host).await.is_none());
    assert!(hub.metric(r#"skerry_hub_relay_bytes_total{direction="out"}"#) > Some(256_000.));
    hub.await_metric("skerry_hub_relay_circuits", 0);
}

#[tokio::test]
async fn connections_that_never_shake_hands_count_against_their_address() {
    let hub = Hub::start(&[("SKERRY_HUB_RELAY_CONNECTIONS_PER_ADDRESS", "2")]);
    let connect =
        |()| std::net::TcpStream::connect(hub.started["relay"].as_str().unwrap()).unwrap();
    let silent = [(); 3].map(connect);
    hub.await_metric(r#"skerry_hub_relay_refused_total{what="connection"}"#, 1);
    drop(silent);
    hub.await_metric("skerry_hub_relay_connections", 0);
    host(&hub).await;
}

/// A slow machine only makes this take longer, which cannot fail it.
#[tokio::test]
async fn an_address_gets_no_more_than_its_share_of_bandwidth() {
    const RATE: f64 = 20_000.;
    let hub = Hub::start(&[("SKERRY_HUB_RELAY_BANDWIDTH_PER_ADDRESS", "20000")]);
    let start = std::time::Instant::now();
    let (host, mut guest) = (host(&hub).await, player(Duration::from_millis(30)));
    call(&mut guest, &hub, host).await.unwrap();
    let mut received = 0;
    until(&mut guest, |event| {
        if let SwarmEvent::Behaviour(PlayerEvent::Identify(identify::Event::Received {
            info,
            ..
        })) = event
        {
            received += info.protocol_version.len();
        }
        (received as f64 > 5. * RATE).then_some(())
    })
    .await;
    // A burst, and a slice for each of the two connections, come free.
    assert!(start.elapsed() > Duration::from_millis(2500), "{:?}", start.elapsed());
}
