//! mDNS: hears other devices, and announces this one's addresses.
//!
//! libp2p's mDNS leaves its tasks running when it is dropped, so each beacon has a runtime of its
//! own, whose end silences it. A new beacon asks at once and answers itself, which is how a game
//! that has just opened reaches every list without waiting to be asked.
//!
//! A device that it hears but cannot reach has no other way to learn of that, so a beacon also
//! announces complaints: addresses of the form `/ip4/OWN/p2p/THEIRS/udp/0`, which nobody can dial.

use std::collections::{BTreeSet, HashMap};
use std::future::{pending, poll_fn};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4};
use std::{io, thread};

use libp2p::core::transport::ListenerId;
use libp2p::mdns::{self, IPV4_MDNS_MULTICAST_ADDRESS};
use libp2p::multiaddr::Protocol;
use libp2p::swarm::{ExpiredListenAddr, FromSwarm, NetworkBehaviour, NewListenAddr, ToSwarm};
use libp2p::{Multiaddr, PeerId};
use socket2::{Domain, Socket, Type};
use tokio::sync::{mpsc, watch};

use crate::address::{multiaddr, socket_of};
use crate::limits::*;

pub(crate) const MDNS_GROUP: SocketAddrV4 = SocketAddrV4::new(IPV4_MDNS_MULTICAST_ADDRESS, 5353);

/// What mDNS is needed for. By default, nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Duties {
    pub browsing: bool,
    pub announced: Vec<SocketAddr>,
}

pub(crate) enum Heard {
    Found(PeerId, SocketAddr),
    Expired(PeerId, SocketAddr),
    /// Another device hears this one, and cannot connect to it.
    Complaint,
    /// Why nothing can be heard for now. The beacon goes on, in case a network comes up.
    Trouble(String),
}

#[derive(Default)]
pub(crate) struct Beacon {
    duties: Duties,
    /// Dropping it stops the thread.
    heard: Option<mpsc::Receiver<Heard>>,
    complaints: watch::Sender<BTreeSet<PeerId>>,
    /// Where each device was last announced.
    whereabouts: HashMap<PeerId, Vec<SocketAddr>>,
}

impl Beacon {
    pub fn start(peer: PeerId, duties: Duties) -> Self {
        if duties == Duties::default() {
            return Self::default();
        }
        let (sender, heard) = mpsc::channel(MAX_UNREAD_DISCOVERIES);
        let report = |sender: &mpsc::Sender<Heard>, outcome: io::Result<()>| {
            if let Err(error) = outcome {
                let _ = sender.try_send(Heard::Trouble(error.to_string()));
            }
        };
        let (reporter, announced) = (sender.clone(), duties.announced.clone());
        let (complaints, unreachable) = watch::channel(BTreeSet::new());
        let spawned = thread::Builder::new().name("mdns".into()).spawn(move || {
            report(&reporter, check_multicast());
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let run = run(peer, &announced, unreachable, &reporter);
            report(&reporter, runtime.and_then(|runtime| runtime.block_on(run)));
        });
        report(&sender, spawned.map(drop));
        Self { duties, heard: Some(heard), complaints, whereabouts: HashMap::new() }
    }

    pub fn duties(&self) -> &Duties {
        &self.duties
    }

    pub fn whereabouts(&self, peer: PeerId) -> &[SocketAddr] {
        self.whereabouts.get(&peer).map_or(&[], Vec::as_slice)
    }

    pub fn complain_of(&self, peers: BTreeSet<PeerId>) {
        if *self.complaints.borrow() != peers {
            self.complaints.send_replace(peers);
        }
    }

    pub async fn next(&mut self) -> Heard {
        let Some(receiver) = &mut self.heard else { return pending().await };
        let Some(heard) = receiver.recv().await else { return pending().await };
        if let Heard::Found(peer, address) | Heard::Expired(peer, address) = heard {
            let mut addresses = self.whereabouts.remove(&peer).unwrap_or_default();
            addresses.retain(|&known| known != address);
            if matches!(heard, Heard::Found(..)) && addresses.len() < MAX_ADDRESSES {
                addresses.push(address);
            }
            if !addresses.is_empty() && self.whereabouts.len() < MAX_NEIGHBOURS {
                self.whereabouts.insert(peer, addresses);
            }
        }
        heard
    }
}

async fn run(
    me: PeerId,
    announced: &[SocketAddr],
    mut unreachable: watch::Receiver<BTreeSet<PeerId>>,
    heard: &mpsc::Sender<Heard>,
) -> io::Result<()> {
    let config = mdns::Config {
        ttl: MDNS_LIFETIME,
        query_interval: MDNS_QUERY_INTERVAL,
        enable_ipv6: false,
    };
    let mut mdns = mdns::tokio::Behaviour::new(config, me)?;
    let listener_id = ListenerId::next();
    for &address in announced {
        let addr = &multiaddr(address);
        mdns.on_swarm_event(FromSwarm::NewListenAddr(NewListenAddr { listener_id, addr }));
    }
    let mut complaints = Vec::new();
    loop {
        tokio::select! {
            () = heard.closed() => return Ok(()),
            Ok(()) = unreachable.changed() => {
                for addr in &complaints {
                    let expired = ExpiredListenAddr { listener_id, addr };
                    mdns.on_swarm_event(FromSwarm::ExpiredListenAddr(expired));
                }
                complaints = complaints_of(&unreachable.borrow_and_update());
                for addr in &complaints {
                    let new = NewListenAddr { listener_id, addr };
                    mdns.on_swarm_event(FromSwarm::NewListenAddr(new));
                }
            }
            action = poll_fn(|context| mdns.poll(context)) => {
                if let ToSwarm::GenerateEvent(event) = action {
                    for news in understand(event, me) {
                        let _ = heard.send(news).await;
                    }
                }
            }
        }
    }
}

/// libp2p announces on each interface only what starts with that interface's address.
fn complaints_of(peers: &BTreeSet<PeerId>) -> Vec<Multiaddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let on_each = interfaces.iter().flat_map(|interface| {
        let own = Multiaddr::from(interface.ip());
        peers.iter().map(move |&peer| own.clone().with(Protocol::P2p(peer)).with(Protocol::Udp(0)))
    });
    on_each.collect()
}

fn understand(event: mdns::Event, me: PeerId) -> Vec<Heard> {
    let found = |(peer, address): (PeerId, Multiaddr)| {
        if address.iter().nth(1) == Some(Protocol::P2p(me)) {
            return Some(Heard::Complaint);
        }
        Some(Heard::Found(peer, socket_of(&address)?))
    };
    let expired = |(peer, address)| Some(Heard::Expired(peer, socket_of(&address)?));
    match event {
        mdns::Event::Discovered(records) => records.into_iter().filter_map(found).collect(),
        mdns::Event::Expired(records) => records.into_iter().filter_map(expired).collect(),
    }
}

/// libp2p only logs its failures, so this tries the same calls first, to have a cause to show.
fn check_multicast() -> io::Result<()> {
    let mut outcome = Err(io::Error::other("this device is not on a network"));
    for interface in if_addrs::get_if_addrs()? {
        if let IpAddr::V4(ip) = interface.ip()
            && !ip.is_loopback()
            && outcome.is_err()
        {
            outcome = join_group(ip).map(drop).map_err(|error| {
                io::Error::other(format!("multicast does not work on {}: {error}", interface.name))
            });
        }
    }
    outcome
}

pub(crate) fn join_group(interface: Ipv4Addr) -> io::Result<Socket> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    #[cfg(unix)]
    socket.set_reuse_port(true)?;
    socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, MDNS_GROUP.port())).into())?;
    socket.join_multicast_v4(MDNS_GROUP.ip(), &interface)?;
    Ok(socket)
}
