//! A network on virtual time, with delay, and with loss made good as TCP would make it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rand_core::RngCore;
use rand_pcg::Pcg32;
use skerry_app::{CloseReason, GameId, LinkId, PlayerId, Transport, TransportEvent};

/// Before TCP sends a packet again, a later one must go: at a game's pace, a tick or so.
const NEXT_PACKET: Duration = Duration::from_millis(70);
/// The same when the second copy is lost too. It doubles with each loss.
const LEAST_TIMEOUT: Duration = Duration::from_millis(200);
/// To open a link: TCP, Noise, the stream and the greeting.
const OPENING_ROUND_TRIPS: u32 = 4;
/// Contacts are counted as traffic, so they are as long as a real invite.
const CONTACT_BYTES: usize = 124;

#[derive(Clone, Copy, Default)]
pub struct Quality {
    pub round_trip: Duration,
    /// Of the packets each way.
    pub loss_percent: u32,
}

#[derive(Clone)]
pub struct Wire(Arc<Mutex<Traffic>>);

pub struct Traffic {
    pub now: Duration,
    pub quality: Quality,
    /// The bytes of messages sent to each device.
    pub received: BTreeMap<u8, usize>,
    /// By device, then by time, then in the order sent.
    events: BTreeMap<(u8, Duration, u64), TransportEvent>,
    /// For a link and a sender: the receiver, and when the latest message gets there.
    links: BTreeMap<(LinkId, u8), (u8, Duration)>,
    serial: u64,
    random: Pcg32,
}

impl Wire {
    pub fn new() -> Self {
        let (now, quality, received, events, links, serial) = Default::default();
        let random = Pcg32::new(1, 1);
        Self(Arc::new(Mutex::new(Traffic {
            now,
            quality,
            received,
            events,
            links,
            serial,
            random,
        })))
    }

    pub fn traffic(&self) -> MutexGuard<'_, Traffic> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn plug(&self, device: u8) -> Plug {
        Plug { wire: self.clone(), device }
    }
}

pub fn contact(device: u8) -> String {
    format!("{device:0CONTACT_BYTES$}")
}

fn player(device: u8) -> PlayerId {
    PlayerId::from_public_key(&[device])
}

impl Traffic {
    pub fn has_news_for(&self, device: u8) -> bool {
        self.due(device).is_some()
    }

    fn due(&self, device: u8) -> Option<(u8, Duration, u64)> {
        let mut due = self.events.range((device, Duration::ZERO, 0)..=(device, self.now, u64::MAX));
        due.next().map(|(&key, _)| key)
    }

    fn deliver(&mut self, device: u8, at: Duration, event: TransportEvent) {
        self.serial += 1;
        self.events.insert((device, at, self.serial), event);
    }

    /// A lost packet holds up all that follow it.
    fn carry(&mut self, link: LinkId, from: u8, event: TransportEvent) -> Option<u8> {
        let (to, latest) = *self.links.get(&(link, from))?;
        let Quality { round_trip, loss_percent } = self.quality;
        let (mut at, mut losses) = (self.now + round_trip / 2, 0);
        while self.random.next_u32() % 100 < loss_percent {
            at += match losses {
                0 => round_trip + NEXT_PACKET,
                _ => (round_trip + LEAST_TIMEOUT) * (1 << (losses - 1)),
            };
            losses += 1;
        }
        self.links.insert((link, from), (to, at.max(latest)));
        self.deliver(to, at.max(latest), event);
        Some(to)
    }
}

/// Every device accepts every call, and none is listed.
pub struct Plug {
    wire: Wire,
    device: u8,
}

impl Transport for Plug {
    fn local_player(&self) -> PlayerId {
        player(self.device)
    }

    fn listen(&mut self, _: GameId) {
        let (invite, addresses) = (contact(self.device), Vec::new());
        let event = TransportEvent::Listening { invite, addresses, port: 0 };
        self.wire.traffic().deliver(self.device, Duration::ZERO, event);
    }

    fn dial(&mut self, address: &str) -> LinkId {
        let mut traffic = self.wire.traffic();
        let (link, other) = (LinkId(traffic.serial), address.parse().unwrap_or_default());
        let open = traffic.now + traffic.quality.round_trip * OPENING_ROUND_TRIPS;
        for (from, to) in [(self.device, other), (other, self.device)] {
            traffic.links.insert((link, from), (to, open));
            traffic.deliver(to, open, TransportEvent::Connected { link, player: player(from) });
        }
        link
    }

    fn send(&mut self, link: LinkId, message: Vec<u8>) {
        let (mut traffic, bytes) = (self.wire.traffic(), message.len());
        if let Some(to) =
            traffic.carry(link, self.device, TransportEvent::Message { link, message })
        {
            *traffic.received.entry(to).or_default() += bytes;
        }
    }

    fn disconnect(&mut self, link: LinkId, reason: &str) {
        let (mut traffic, reason) = (self.wire.traffic(), CloseReason::Ended(reason.into()));
        traffic.carry(link, self.device, TransportEvent::Closed { link, reason });
        traffic.links.retain(|&(other, _), _| other != link);
    }

    fn poll(&mut self) -> Option<TransportEvent> {
        let mut traffic = self.wire.traffic();
        let key = traffic.due(self.device)?;
        traffic.events.remove(&key)
    }

    fn stop_listening(&mut self) {}
    fn set_advert(&mut self, _: Option<Vec<u8>>) {}
    fn set_browsing(&mut self, _: bool) {}
    fn set_seeking(&mut self, _: bool) {}
}
