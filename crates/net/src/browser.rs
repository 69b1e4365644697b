//! The list of nearby games: the devices that mDNS has heard, and what each says that it hosts.

use std::collections::HashMap;
use std::net::SocketAddr;

use libp2p::PeerId;
use skerry_app::TransportEvent;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval};

use crate::Invite;
use crate::advert::{self, Advert, Report, Silence};
use crate::beacon::{Doubt, Doubts};
use crate::events::EventSender;
use crate::identity::player_of;
use crate::limits::*;
use crate::line::Purpose;
use crate::swarm::{self, Callee, Swarm};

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
    /// They are kept while a game outlives its announcements.
    addresses: Vec<SocketAddr>,
    /// mDNS no longer hears it.
    expired: bool,
    status: Status,
    /// When the first of a run of calls failed.
    failing_since: Option<Instant>,
}

#[derive(Default, PartialEq, Eq)]
enum Status {
    #[default]
    Unasked,
    Asked,
    Listed(Advert),
    Foreign,
}

impl Browser {
    pub fn new(events: EventSender) -> Self {
        let (reporter, reports) = mpsc::channel(MAX_NEIGHBOURS);
        let mut retry = interval(ADVERT_RETRY_INTERVAL);
        retry.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (neighbours, followers) = Default::default();
        Self { events, neighbours, followers, reporter, reports, retry }
    }

    /// For when mDNS starts afresh, and so will never report these as gone.
    pub fn expire_all(&mut self) {
        self.neighbours.values_mut().for_each(|neighbour| neighbour.expired = true);
    }

    /// Asks every device that is not telling us of its game already.
    pub fn ask(&mut self, swarm: &mut Swarm) {
        self.neighbours.retain(|_, neighbour| {
            !neighbour.expired || matches!(neighbour.status, Status::Asked | Status::Listed(_))
        });
        for (&peer, neighbour) in &mut self.neighbours {
            if neighbour.status == Status::Unasked {
                neighbour.status = Status::Asked;
                let callee = Callee::Known(peer, &neighbour.addresses);
                let line = swarm::call(swarm, callee, Purpose::Adverts);
                self.followers.spawn(advert::follow(line, peer, self.reporter.clone()));
            }
        }
    }

    /// The devices that go on announcing a game, and cannot be reached.
    pub fn doubts(&self) -> Doubts {
        let announced = self.neighbours.iter().filter(|(_, neighbour)| !neighbour.expired);
        let failing = announced.filter_map(|(&peer, neighbour)| {
            let is_lasting = neighbour.failing_since?.elapsed() >= COMPLAINT_DELAY;
            Some((peer, if is_lasting { Doubt::Lasting } else { Doubt::Fresh }))
        });
        failing.collect()
    }

    /// Keeps the list up to date until it is time to ask again.
    pub async fn until_due(&mut self) {
        loop {
            tokio::select! {
                _ = self.retry.tick() => return,
                Some(_) = self.followers.join_next() => {}
                Some((peer, report)) = self.reports.recv() => self.note(peer, report),
            }
        }
    }

    pub fn discover(&mut self, peer: PeerId, addresses: Vec<SocketAddr>) {
        if self.neighbours.len() >= MAX_NEIGHBOURS && !self.neighbours.contains_key(&peer) {
            return;
        }
        let neighbour = self.neighbours.entry(peer).or_default();
        neighbour.addresses = addresses;
        (neighbour.expired, neighbour.failing_since) = (false, None);
        self.show(peer);
    }

    pub fn expire(&mut self, peer: PeerId) {
        if let Some(neighbour) = self.neighbours.get_mut(&peer) {
            neighbour.expired = true;
        }
    }

    fn note(&mut self, peer: PeerId, report: Report) {
        let Some(neighbour) = self.neighbours.get_mut(&peer) else { return };
        let failed = matches!(report, Report::Ended(Silence::Unreachable));
        neighbour.failing_since = failed.then(|| neighbour.failing_since.unwrap_or(Instant::now()));
        let status = match report {
            Report::Advert(advert) => Status::Listed(advert),
            Report::Ended(Silence::Foreign) => Status::Foreign,
            Report::Ended(Silence::NoGame | Silence::Unreachable) => Status::Unasked,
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
            let invite = Invite {
                game: advert.game,
                peer,
                addresses: addresses.clone(),
                web: Vec::new(),
                relays: Vec::new(),
            };
            self.events.send(TransportEvent::GameSeen {
                host: player_of(peer),
                game: advert.game,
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
