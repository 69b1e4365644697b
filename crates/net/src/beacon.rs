//! mDNS: hears other devices, and announces this one's addresses.
//!
//! libp2p's mDNS leaves its tasks running when it is dropped, so each beacon has a runtime of its
//! own, whose end silences it. A new beacon asks at once and answers itself, which is how a game
//! that has just opened reaches every list without waiting to be asked.

use std::future::{pending, poll_fn};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::{io, thread};

use libp2p::PeerId;
use libp2p::core::transport::ListenerId;
use libp2p::mdns::{self, IPV4_MDNS_MULTICAST_ADDRESS};
use libp2p::swarm::{FromSwarm, NetworkBehaviour, NewListenAddr, ToSwarm};
use socket2::{Domain, Socket, Type};
use tokio::sync::mpsc;

use crate::address::multiaddr;
use crate::limits::{MAX_UNREAD_DISCOVERIES, MDNS_LIFETIME, MDNS_QUERY_INTERVAL};

const MDNS_PORT: u16 = 5353;

/// What mDNS is needed for. By default, nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Duties {
    pub browsing: bool,
    pub announced: Vec<SocketAddr>,
}

pub(crate) enum Heard {
    Devices(mdns::Event),
    /// Why nothing can be heard for now. The beacon goes on, in case a network comes up.
    Trouble(String),
}

#[derive(Default)]
pub(crate) struct Beacon {
    duties: Duties,
    /// Dropping it stops the thread.
    heard: Option<mpsc::Receiver<Heard>>,
}

impl Beacon {
    pub fn start(peer: PeerId, duties: Duties) -> Self {
        if duties == Duties::default() {
            return Self::default();
        }
        let (sender, heard) = mpsc::channel(MAX_UNREAD_DISCOVERIES);
        let complain = |sender: &mpsc::Sender<Heard>, outcome: io::Result<()>| {
            if let Err(error) = outcome {
                let _ = sender.try_send(Heard::Trouble(error.to_string()));
            }
        };
        let (reporter, announced) = (sender.clone(), duties.announced.clone());
        let spawned = thread::Builder::new().name("mdns".into()).spawn(move || {
            complain(&reporter, check_multicast());
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let run = run(peer, &announced, &reporter);
            complain(&reporter, runtime.and_then(|runtime| runtime.block_on(run)));
        });
        complain(&sender, spawned.map(drop));
        Self { duties, heard: Some(heard) }
    }

    pub fn duties(&self) -> &Duties {
        &self.duties
    }

    pub async fn next(&mut self) -> Heard {
        if let Some(receiver) = &mut self.heard
            && let Some(heard) = receiver.recv().await
        {
            return heard;
        }
        pending().await
    }
}

async fn run(
    peer: PeerId,
    announced: &[SocketAddr],
    heard: &mpsc::Sender<Heard>,
) -> io::Result<()> {
    let config = mdns::Config {
        ttl: MDNS_LIFETIME,
        query_interval: MDNS_QUERY_INTERVAL,
        enable_ipv6: false,
    };
    let mut mdns = mdns::tokio::Behaviour::new(config, peer)?;
    let listener_id = ListenerId::next();
    for &address in announced {
        let addr = &multiaddr(address);
        mdns.on_swarm_event(FromSwarm::NewListenAddr(NewListenAddr { listener_id, addr }));
    }
    loop {
        tokio::select! {
            () = heard.closed() => return Ok(()),
            action = poll_fn(|context| mdns.poll(context)) => {
                if let ToSwarm::GenerateEvent(event) = action {
                    let _ = heard.send(Heard::Devices(event)).await;
                }
            }
        }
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
            outcome = join_group(ip).map_err(|error| {
                io::Error::other(format!("multicast does not work on {}: {error}", interface.name))
            });
        }
    }
    outcome
}

fn join_group(interface: Ipv4Addr) -> io::Result<()> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    #[cfg(unix)]
    socket.set_reuse_port(true)?;
    socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, MDNS_PORT)).into())?;
    socket.join_multicast_v4(&IPV4_MDNS_MULTICAST_ADDRESS, &interface)
}
