//! Hears other devices, and announces this one, as the DNS-SD service `_skerry._tcp`.
//!
//! A beacon has a thread of its own, because asking the system for its adapters can be slow.

#[cfg(target_os = "ios")]
mod bonjour;
#[cfg(not(target_os = "ios"))]
mod multicast;
#[cfg(not(target_os = "ios"))]
mod one_shot;
mod record;
mod roll;

use std::collections::{BTreeMap, HashMap};
use std::future::pending;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::{io, thread};

use if_addrs::Interface;
use libp2p::PeerId;
use socket2::{Domain, Socket, Type};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval};

#[cfg(target_os = "ios")]
use self::bonjour::Service;
#[cfg(not(target_os = "ios"))]
use self::multicast::Service;
use self::record::Record;
use self::roll::Roll;
use crate::limits::{MAX_UNREAD_DISCOVERIES, MDNS_QUERY_INTERVAL};

pub(crate) const MDNS_GROUP: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(224, 0, 0, 251), 5353);

/// What discovery is needed for. By default, nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Duties {
    pub browsing: bool,
    pub announced: Vec<SocketAddr>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Heard {
    /// Where a device is now, or that it has started afresh there.
    Found(PeerId, Vec<SocketAddr>),
    Expired(PeerId),
    /// Another device hears this one, and cannot connect to it.
    #[cfg_attr(target_os = "ios", expect(dead_code, reason = "an iPhone has no firewall"))]
    Complaint,
    /// Whether the system keeps this app off the local network.
    Refused(bool),
    /// Why nothing can be heard for now. The beacon goes on, in case a network comes up.
    Trouble(String),
}

/// For how long calls to an announced device have been failing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// It may have died.
    Fresh,
    /// Its record would have gone by now if it had.
    Lasting,
}

pub(crate) type Doubts = BTreeMap<PeerId, Doubt>;

/// What a [`Service`] has to tell. It tells of every live record after each time that it asks.
enum Sign {
    Record(Record),
    Other(Heard),
}

#[derive(Default)]
pub(crate) struct Beacon {
    duties: Duties,
    /// Dropping it stops the thread.
    heard: Option<mpsc::Receiver<Heard>>,
    doubts: watch::Sender<Doubts>,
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
        let (reporter, wanted) = (sender.clone(), duties.clone());
        let (doubts, doubted) = watch::channel(Doubts::new());
        let spawned = thread::Builder::new().name("discovery".into()).spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let run = run(peer, wanted, doubted, &reporter);
            report(&reporter, runtime.and_then(|runtime| runtime.block_on(run)));
        });
        report(&sender, spawned.map(drop));
        Self { duties, heard: Some(heard), doubts, whereabouts: HashMap::new() }
    }

    pub fn duties(&self) -> &Duties {
        &self.duties
    }

    pub fn whereabouts(&self, peer: PeerId) -> &[SocketAddr] {
        self.whereabouts.get(&peer).map_or(&[], Vec::as_slice)
    }

    pub fn doubt(&self, doubts: Doubts) {
        self.doubts.send_replace(doubts);
    }

    pub async fn next(&mut self) -> Heard {
        let Some(receiver) = &mut self.heard else { return pending().await };
        let Some(heard) = receiver.recv().await else { return pending().await };
        match &heard {
            Heard::Found(peer, addresses) => {
                drop(self.whereabouts.insert(*peer, addresses.clone()))
            }
            Heard::Expired(peer) => drop(self.whereabouts.remove(peer)),
            _ => {}
        }
        heard
    }
}

async fn run(
    me: PeerId,
    Duties { browsing, announced }: Duties,
    doubts: watch::Receiver<Doubts>,
    heard: &mpsc::Sender<Heard>,
) -> io::Result<()> {
    let mut adapters = adapters();
    if !adapters.iter().any(|adapter| adapter.ip().is_ipv4()) {
        let _ = heard.send(Heard::Trouble("this device is not on a network".into())).await;
    }
    let own = (!announced.is_empty()).then(|| Record::fresh(me, announced));
    let mut service = Service::start(own, browsing)?;
    let mut roll = Roll::default();
    let mut due = interval(MDNS_QUERY_INTERVAL);
    due.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let news = tokio::select! {
            biased;
            () = heard.closed() => return Ok(()),
            _ = due.tick() => {
                adapters = self::adapters();
                let doubts = doubts.borrow().clone();
                service.ask(&adapters, &doubts);
                roll.expire(Instant::now())
            }
            sign = service.next() => match sign {
                Sign::Record(record) if record.peer == me => continue,
                Sign::Record(record) => {
                    let nearby = record.within_reach_of(&adapters);
                    nearby.and_then(|it| roll.see(it, Instant::now())).into_iter().collect()
                }
                Sign::Other(news) => vec![news],
            },
        };
        for news in news {
            let _ = heard.send(news).await;
        }
    }
}

fn adapters() -> Vec<Interface> {
    let mut all = if_addrs::get_if_addrs().unwrap_or_default();
    // Windows gives a link-local address to every adapter that is unplugged.
    all.retain(|it| !it.is_loopback() && (it.is_oper_up() || !it.is_link_local()));
    all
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
