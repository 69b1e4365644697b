//! Connections as TCP makes them look: in order, delayed, stalled by loss, and held up by a cut.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use skerry_lockstep::{Finished, LinkId};

use super::ms;
use super::tally::Tally;

#[derive(Clone, Copy, Debug)]
pub struct Weather {
    /// One way.
    pub delay: Duration,
    pub jitter: Duration,
    pub loss_percent: u64,
    pub task_time: Duration,
}

impl Weather {
    pub const LAN: Self = Self { delay: ms(2), jitter: ms(0), loss_percent: 0, task_time: ms(5) };
    pub const FAR: Self = Self { delay: ms(75), ..Self::LAN };
    pub const LOSSY: Self = Self { loss_percent: 5, ..Self::FAR };
}

pub enum Packet {
    Connected,
    Message(Vec<u8>),
    Closed,
}

pub enum Event {
    Arrive(LinkId, Packet),
    /// A dial's handshake would be over now, if it can get through. It has been tried this often.
    Ring(LinkId, u32),
    Finish {
        device: usize,
        life: u32,
        finished: Box<Finished<Tally>>,
    },
}

/// One side of a connection.
pub struct End {
    pub device: usize,
    pub open: bool,
    pub connected: bool,
    /// Why this side closed it, if it did.
    pub reason: Option<String>,
    /// What has come this far, but cannot be taken yet.
    pub held: VecDeque<Packet>,
    latest_arrival: Duration,
}

pub struct Wires {
    pub now: Duration,
    pub weather: Weather,
    pub ends: Vec<End>,
    /// For each device, a bit for each that it cannot hear.
    pub deaf: Vec<u64>,
    events: BTreeMap<(Duration, u64), Event>,
    serial: u64,
    random: Pcg32,
}

pub fn far_end(link: LinkId) -> LinkId {
    LinkId(link.0 ^ 1)
}

impl Wires {
    pub fn new(seed: u64, weather: Weather) -> Self {
        Self {
            now: Duration::ZERO,
            weather,
            ends: Vec::new(),
            deaf: Vec::new(),
            events: BTreeMap::new(),
            serial: 0,
            random: Pcg32::seed_from_u64(seed),
        }
    }

    pub fn roll(&mut self, bound: u64) -> u64 {
        u64::from(self.random.next_u32()) % bound
    }

    pub fn end(&mut self, link: LinkId) -> &mut End {
        &mut self.ends[link.0 as usize]
    }

    /// The devices at this end and at the other.
    pub fn devices(&self, link: LinkId) -> (usize, usize) {
        (self.ends[link.0 as usize].device, self.ends[far_end(link).0 as usize].device)
    }

    pub fn hears(&self, listener: usize, speaker: usize) -> bool {
        self.deaf[listener] & (1 << speaker) == 0
    }

    pub fn schedule(&mut self, at: Duration, event: Event) {
        self.serial += 1;
        self.events.insert((at, self.serial), event);
    }

    pub fn next_moment(&self) -> Duration {
        self.events.first_key_value().map_or(Duration::MAX, |((at, _), _)| *at)
    }

    pub fn pop(&mut self) -> Option<Event> {
        self.events.pop_first().map(|(_, event)| event)
    }

    /// A connection that is not open yet, by the caller's end.
    pub fn lay(&mut self, from: usize, to: usize) -> LinkId {
        let link = LinkId(self.ends.len() as u64);
        self.ends.extend([(from, true), (to, false)].map(|(device, open)| End {
            device,
            open,
            connected: false,
            reason: None,
            held: VecDeque::new(),
            latest_arrival: Duration::ZERO,
        }));
        link
    }

    /// Sends a packet to the end `to`.
    pub fn post(&mut self, to: LinkId, packet: Packet) {
        let Weather { delay, jitter, loss_percent, .. } = self.weather;
        let mut at = self.now + delay + ms(self.roll(jitter.as_millis() as u64 + 1));
        // A loss is noticed after a round trip and two more packets; the wait doubles each time.
        let mut stall = 2 * delay + ms(100);
        while loss_percent > 0 && self.roll(100) < loss_percent {
            at += stall;
            stall *= 2;
        }
        let end = self.end(to);
        end.latest_arrival = end.latest_arrival.max(at);
        let at = end.latest_arrival;
        self.schedule(at, Event::Arrive(to, packet));
    }

    pub fn close(&mut self, link: LinkId, reason: String) {
        let end = self.end(link);
        if std::mem::take(&mut end.open) {
            end.reason = Some(reason);
            end.held.clear();
            if self.end(far_end(link)).open {
                self.post(far_end(link), Packet::Closed);
            }
        }
    }

    pub fn links_of(&self, device: usize) -> Vec<LinkId> {
        let ends = (0..).map(LinkId).zip(&self.ends);
        ends.filter(|(_, end)| end.open && end.device == device).map(|(link, _)| link).collect()
    }
}
