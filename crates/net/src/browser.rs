//! The list of nearby games: the devices that mDNS has heard, and what each says that it hosts.

use std::collections::HashMap;
use std::net::SocketAddr;

use libp2p::{PeerId, mdns};
use libp2p_stream::Control;
use skerry_app::TransportEvent;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Interval, MissedTickBehavior, interval};

use crate::Invite;
use crate::address::socket_of;
use crate::advert::{self, Advert, Report, Silence};
use crate::events::EventSender;
use crate::identity::player_of;
use crate::limits::{ADVERT_RETRY_INTERVAL, MAX_ADDRESSES, MAX_NEIGHBOURS};
use crate::swarm::{Dials, Swarm};

/// Dropping it stops its tasks, and reports its games as lost.
pub(crate) struct Browser {
    events: EventSender,
    neighbours: HashMap<PeerId, Neighbour>,
    followers: JoinSet<()>,
    reporter: mpsc::Sender<(PeerId, Report)>,
    reports: mpsc::Receiver<(PeerId, Report)>,
    retry: Interval,
}

#[derive(Default)]
struct Neighbour {
    /// Never empty: the last is kept while a game outlives its announcements.
    addresses: Vec<SocketAddr>,
    /// mDNS no longer hears it.
    expired: bool,
    status: Status,
}

#[derive(Default, PartialEq, Eq)]
enum Status {
    #[default]
    Unasked,
    Asked,
    Listed(Advert),
    Foreign,
}

/// What the browser needs the driver to do.
pub(crate) enum Errand {
    Ask,
    Disconnect(PeerId),
}

impl Browser {
    pub fn new(events: EventSender) -> Self {
        let (reporter, reports) = mpsc::channel(MAX_NEIGHBOURS);
        let mut retry = interval(ADVERT_RETRY_INTERVAL);
        retry.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (neighbours, followers) = Default::default();
        Self { events, neighbours, followers, reporter, reports, retry }
    }

    pub fn hear(&mut self, event: mdns::Event) {
        let (records, note): (_, fn(&mut Self, PeerId, SocketAddr)) = match event {
            mdns::Event::Discovered(records) => (records, Self::discover),
            mdns::Event::Expired(records) => (records, Self::expire),
        };
        for (peer, address) in records {
            if let Some(address) = socket_of(&address) {
                note(self, peer, address);
                self.show(peer);
            }
        }
    }

    /// For when mDNS starts afresh, and so will never report these as gone.
    pub fn expire_all(&mut self) {
        self.neighbours.values_mut().for_each(|neighbour| neighbour.expired = true);
    }

    /// Asks every device that is not telling us of its game already.
    pub fn ask(&mut self, swarm: &mut Swarm, dials: &mut Dials, control: &Control) {
        self.neighbours.retain(|_, neighbour| {
            !neighbour.expired || matches!(neighbour.status, Status::Asked | Status::Listed(_))
        });
        for (&peer, neighbour) in &mut self.neighbours {
            if neighbour.status == Status::Unasked {
                neighbour.status = Status::Asked;
                let connection = dials.connect(swarm, peer, &neighbour.addresses);
                let reporter = self.reporter.clone();
                self.followers.spawn(advert::follow(connection, control.clone(), peer, reporter));
            }
        }
    }

    /// Keeps the list up to date until it needs something.
    pub async fn next_errand(&mut self) -> Errand {
        loop {
            tokio::select! {
                _ = self.retry.tick() => return Errand::Ask,
                Some(_) = self.followers.join_next() => {}
                Some((peer, report)) = self.reports.recv() => {
                    let timed_out = matches!(report, Report::Ended(Silence::TimedOut));
                    self.note(peer, report);
                    if timed_out {
                        return Errand::Disconnect(peer);
                    }
                }
            }
        }
    }

    fn discover(&mut self, peer: PeerId, address: SocketAddr) {
        if self.neighbours.len() >= MAX_NEIGHBOURS && !self.neighbours.contains_key(&peer) {
            return;
        }
        let Neighbour { addresses, expired, .. } = self.neighbours.entry(peer).or_default();
        // A game that is opened again has a new port.
        addresses.retain(|known| !*expired && known.ip() != address.ip());
        addresses.insert(0, address);
        addresses.truncate(MAX_ADDRESSES);
        *expired = false;
    }

    fn expire(&mut self, peer: PeerId, address: SocketAddr) {
        match self.neighbours.get_mut(&peer) {
            Some(neighbour) if neighbour.addresses == [address] => neighbour.expired = true,
            Some(neighbour) => neighbour.addresses.retain(|&known| known != address),
            None => {}
        }
    }

    fn note(&mut self, peer: PeerId, report: Report) {
        let Some(neighbour) = self.neighbours.get_mut(&peer) else { return };
        let status = match report {
            Report::Advert(advert) => Status::Listed(advert),
            Report::Ended(Silence::Foreign) => Status::Foreign,
            Report::Ended(Silence::NoGame | Silence::TimedOut) => Status::Unasked,
        };
        match (std::mem::replace(&mut neighbour.status, status), &neighbour.status) {
            (before, now) if before == *now => {}
            (_, Status::Listed(_)) => self.show(peer),
            (Status::Listed(_), _) => self.hide(peer),
            _ => {}
        }
    }

    fn show(&self, peer: PeerId) {
        if let Some(Neighbour { addresses, status: Status::Listed(advert), .. }) =
            self.neighbours.get(&peer)
        {
            let invite = Invite { game: advert.game, peer, addresses: addresses.clone() };
            self.events.send(TransportEvent::GameSeen {
                host: player_of(peer),
                advert: advert.bytes.clone(),
                invite: invite.to_string(),
            });
        }
    }

    fn hide(&self, peer: PeerId) {
        self.events.send(TransportEvent::GameLost { host: player_of(peer) });
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        for (&peer, neighbour) in &self.neighbours {
            if matches!(neighbour.status, Status::Listed(_)) {
                self.hide(peer);
            }
        }
    }
}
