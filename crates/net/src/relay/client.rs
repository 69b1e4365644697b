//! The swarm that holds reservations, dials circuits and punches holes.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use futures::StreamExt;
use libp2p::connection_limits;
use libp2p::core::transport::ListenerId;
use libp2p::core::upgrade::Version;
use libp2p::multiaddr::Protocol;
use libp2p::swarm::dial_opts::{DialOpts, PeerCondition};
use libp2p::swarm::{self, ConnectionId, DialError, NetworkBehaviour, SwarmEvent};
use libp2p::{PeerId, Swarm, Transport, dcutr, identify, noise, ping, relay, tcp, yamux};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};

use super::shortcuts::Shortcuts;
use super::streams::Streams;
use super::{Call, Order, Relay, Reservations};
use crate::Identity;
use crate::address::multiaddr;
use crate::limits::*;
use crate::line::Line;
use crate::swarm::{CallError, limits, root_cause};

#[derive(NetworkBehaviour)]
struct Behaviour {
    limits: connection_limits::Behaviour,
    relay: relay::client::Behaviour,
    /// Learns from a relay what address this device's router gives it.
    identify: identify::Behaviour,
    punch: dcutr::Behaviour,
    ping: ping::Behaviour,
    streams: Streams,
}

pub(super) struct Client {
    swarm: Swarm<Behaviour>,
    /// What it listens on. Every connection is made from that port, so that a hole leads back.
    bound: HashSet<IpAddr>,
    /// Until a new port has reported its addresses, libp2p would dial from another.
    settling: Option<Instant>,
    wanted: Vec<Relay>,
    berths: HashMap<PeerId, Berth>,
    reservations: watch::Sender<Reservations>,
    /// Connections to relays that are being made.
    connecting: HashMap<ConnectionId, PeerId>,
    /// Calls that wait for one of those, or for their turn.
    waiting: Vec<Call>,
    ringing: HashMap<ConnectionId, Call>,
    circuits: HashSet<ConnectionId>,
    shortcuts: Shortcuts,
}

/// A reservation, held or sought.
#[derive(Default)]
struct Berth {
    listener: Option<ListenerId>,
    /// In a row.
    failures: u32,
    retry: Option<Instant>,
}

impl Client {
    pub fn new(
        identity: &Identity,
        reservations: watch::Sender<Reservations>,
    ) -> Result<Self, noise::Error> {
        let (key, me) = (identity.0.public(), identity.0.public().to_peer_id());
        let (circuits, relay) = relay::client::new(me);
        let transport = circuits
            .or_transport(tcp::tokio::Transport::new(tcp::Config::new().nodelay(true)))
            .upgrade(Version::V1Lazy)
            .authenticate(noise::Config::new(&identity.0)?)
            .multiplex(yamux::Config::default())
            .timeout(CONNECT_TIMEOUT)
            .boxed();
        let identify = identify::Config::new("/skerry/1".into(), key)
            .with_hide_listen_addrs(true)
            .with_cache_size(0);
        let ping = ping::Config::new().with_interval(HUB_HEARTBEAT).with_timeout(HUB_PATIENCE);
        let behaviour = Behaviour {
            limits: limits(),
            relay,
            identify: identify::Behaviour::new(identify),
            punch: dcutr::Behaviour::new(me),
            ping: ping::Behaviour::new(ping),
            streams: Streams::default(),
        };
        Ok(Self {
            swarm: Swarm::new(transport, behaviour, me, swarm::Config::with_tokio_executor()),
            bound: HashSet::new(),
            settling: None,
            wanted: Vec::new(),
            berths: HashMap::new(),
            reservations,
            connecting: HashMap::new(),
            waiting: Vec::new(),
            ringing: HashMap::new(),
            circuits: HashSet::new(),
            shortcuts: Shortcuts::default(),
        })
    }

    pub async fn run(
        mut self,
        mut orders: mpsc::UnboundedReceiver<Order>,
        door: mpsc::Sender<Line>,
    ) {
        loop {
            let retry =
                self.berths.values().filter_map(|berth| berth.retry).chain(self.settling).min();
            tokio::select! {
                order = orders.recv() => match order {
                    Some(Order::Reserve(relays)) => self.wanted = relays,
                    Some(Order::Call(call)) => self.waiting.push(call),
                    None => return,
                },
                event = self.swarm.select_next_some() => self.on_event(event),
                caller = self.shortcuts.next() => drop(caller.map(|line| door.try_send(line))),
                () = sleep_until(retry.unwrap_or_else(Instant::now)), if retry.is_some() => {
                    self.settling.take_if(|until| *until <= Instant::now());
                }
            }
            self.release();
            self.reserve();
            self.place_calls();
            self.shortcuts.offer(&mut self.swarm.behaviour_mut().streams);
        }
    }

    /// A reservation is given up with its connection, once no game goes through that. To remove
    /// its listener instead could make libp2p panic at an answer that is on its way.
    fn release(&mut self) {
        let is_idle =
            self.circuits.is_empty() && self.ringing.is_empty() && self.waiting.is_empty();
        let unwanted = self.berths.extract_if(|key, berth| {
            self.wanted.iter().all(|it| it.key != *key) && (is_idle || berth.listener.is_none())
        });
        for (key, berth) in unwanted {
            if berth.listener.is_some() {
                let _ = self.swarm.disconnect_peer_id(key);
            }
            self.reservations.send_if_modified(|all| all.remove(&key).is_some());
        }
    }

    fn reserve(&mut self) {
        for key in self.wanted.iter().map(|relay| relay.key).collect::<BTreeSet<_>>() {
            let berth = self.berths.entry(key).or_default();
            berth.retry.take_if(|retry| *retry <= Instant::now());
            let ways: Vec<_> = self.wanted.iter().filter(|relay| relay.key == key).collect();
            let is_due = berth.listener.is_none() && berth.retry.is_none();
            let relay = *ways[berth.failures as usize % ways.len()];
            if is_due && self.connect(relay) {
                match self.swarm.listen_on(relay.circuit()) {
                    Ok(listener) => self.berths.entry(key).or_default().listener = Some(listener),
                    Err(error) => self.fail(key, root_cause(&error)),
                }
            }
        }
    }

    fn place_calls(&mut self) {
        for call in std::mem::take(&mut self.waiting) {
            if call.answer.is_canceled() {
                continue;
            }
            let ringing = self.ringing.values().filter(|it| it.relay.key == call.relay.key);
            if ringing.count() >= MAX_CIRCUITS_OPENING {
                self.waiting.push(call);
            } else if self.connect(call.relay) {
                let options = DialOpts::peer_id(call.peer)
                    .condition(PeerCondition::Always)
                    .addresses(vec![call.relay.circuit().with(Protocol::P2p(call.peer))])
                    .build();
                let id = options.connection_id();
                match self.swarm.dial(options) {
                    Ok(()) => drop(self.ringing.insert(id, call)),
                    Err(error) => drop(call.answer.send(Err(CallError::Failed(cause(&error))))),
                }
            } else if self.settling.is_some() || self.is_connecting(call.relay.key) {
                self.waiting.push(call);
            }
        }
    }

    fn is_connecting(&self, key: PeerId) -> bool {
        self.connecting.values().any(|&it| it == key)
    }

    /// Whether it is connected already. Left to libp2p, of two requests at once one would fail.
    fn connect(&mut self, Relay { address, key }: Relay) -> bool {
        let is_connected = self.swarm.is_connected(&key);
        if !is_connected && !self.is_connecting(key) {
            let local = match address.ip() {
                ip if ip.is_loopback() => ip,
                IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
                IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
            };
            if self.bound.insert(local) {
                self.listen(local);
            }
            if self.settling.is_some() {
                return false;
            }
            let options = DialOpts::peer_id(key)
                .condition(PeerCondition::Always)
                .addresses(vec![multiaddr(address)])
                .build();
            let id = options.connection_id();
            match self.swarm.dial(options) {
                Ok(()) => drop(self.connecting.insert(id, key)),
                Err(error) => self.fail(key, cause(&error)),
            }
        }
        is_connected
    }

    /// Without a port, calls still go through the relay.
    fn listen(&mut self, ip: IpAddr) {
        match self.swarm.listen_on(multiaddr(SocketAddr::new(ip, 0))) {
            Ok(_) => self.settling = Some(Instant::now() + ADDRESS_TIMEOUT),
            Err(error) => tracing::warn!("no hole can be punched: {}", root_cause(&error)),
        }
    }

    fn fail(&mut self, key: PeerId, cause: String) {
        let cause: String = cause.chars().take(MAX_HUB_TEXT_CHARS).collect();
        for call in self.waiting.extract_if(.., |call| call.relay.key == key) {
            let _ = call.answer.send(Err(CallError::Failed(cause.clone())));
        }
        if let Some(berth) = self.berths.get_mut(&key) {
            let retry = Some(Instant::now() + hub_pause(berth.failures));
            *berth = Berth { listener: None, failures: berth.failures.saturating_add(1), retry };
            self.reservations.send_modify(|all| drop(all.insert(key, Err(cause))));
        }
    }

    fn on_event(&mut self, event: SwarmEvent<BehaviourEvent>) {
        match event {
            SwarmEvent::ConnectionEstablished { peer_id, connection_id, endpoint, .. } => {
                self.connecting.remove(&connection_id);
                if endpoint.is_relayed() {
                    tracing::debug!("opened a circuit with {peer_id}");
                    self.circuits.insert(connection_id);
                } else {
                    self.shortcuts.gain(peer_id, connection_id);
                }
                if let Some(Call { answer, .. }) = self.ringing.remove(&connection_id) {
                    let line = self.swarm.behaviour_mut().streams.open(peer_id, connection_id);
                    self.shortcuts.call(peer_id, line, answer);
                }
            }
            SwarmEvent::NewListenAddr { .. } if self.settling.is_some() => {
                self.settling = Some(Instant::now() + ADDRESS_SETTLE);
            }
            SwarmEvent::ConnectionClosed { connection_id, .. } => {
                self.circuits.remove(&connection_id);
                self.shortcuts.lose(connection_id);
            }
            SwarmEvent::OutgoingConnectionError { connection_id, error, .. } => {
                if let Some(key) = self.connecting.remove(&connection_id) {
                    self.fail(key, cause(&error));
                } else if let Some(Call { answer, .. }) = self.ringing.remove(&connection_id) {
                    let _ = answer.send(Err(CallError::Failed(cause(&error))));
                }
            }
            SwarmEvent::ListenerClosed { listener_id, reason, .. } => {
                let berth = self.berths.iter().find(|(_, it)| it.listener == Some(listener_id));
                if let Some((&key, _)) = berth {
                    self.fail(key, reason.err().map_or("it hung up".into(), |it| root_cause(&it)));
                }
            }
            SwarmEvent::Behaviour(event) => self.on_behaviour(event),
            _ => {}
        }
    }

    fn on_behaviour(&mut self, event: BehaviourEvent) {
        match event {
            BehaviourEvent::Relay(relay::client::Event::ReservationReqAccepted {
                relay_peer_id: key,
                renewal: false,
                ..
            }) => {
                if let Some(berth) = self.berths.get_mut(&key) {
                    berth.failures = 0;
                    self.reservations.send_modify(|all| drop(all.insert(key, Ok(()))));
                }
            }
            BehaviourEvent::Streams((route, line)) => self.shortcuts.answer(route, line),
            // Nothing else would notice a connection that has fallen into a black hole.
            BehaviourEvent::Ping(ping::Event { connection, result: Err(failure), .. })
                if !matches!(failure, ping::Failure::Unsupported) =>
            {
                self.swarm.close_connection(connection);
            }
            BehaviourEvent::Punch(event) => tracing::debug!(?event, "hole punching"),
            _ => {}
        }
    }
}

fn cause(error: &DialError) -> String {
    match error {
        DialError::Transport(attempts) => {
            attempts.first().map(|(_, error)| root_cause(error)).unwrap_or_default()
        }
        DialError::WrongPeerId { .. } => "another key answers there".into(),
        other => root_cause(other),
    }
}
