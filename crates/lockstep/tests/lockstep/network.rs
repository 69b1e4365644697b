//! One host and its guests, joined by links that delay, stall and repeat as a seed dictates.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use skerry_lockstep::{
    Ending, Epoch, GameId, Guest, Host, Introduction, LinkId, Output, Peer, PlayerId, RunId,
    StateHash, Task,
};
use skerry_protocol::{TurnId, Wire};

use crate::tally::{FromGuest, FromHost, Number, Tally};

pub const HOST: u8 = 0;
const STEP: Duration = Duration::from_millis(10);

pub fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

pub fn player(number: u8) -> PlayerId {
    PlayerId([number; 32])
}

pub fn introduction(run: usize) -> Introduction<Number> {
    Introduction { run: RunId(run as u32), profile: Number(0) }
}

/// Each duration is the most that the fault lasts.
#[derive(Clone, Copy, Default)]
pub struct Faults {
    pub delay: Duration,
    /// Now and then a link holds everything back, as TCP does after a loss.
    pub stall: Duration,
    pub task_time: Duration,
    /// Now and then an earlier message comes again.
    pub repeats: bool,
}

struct Dice {
    seed: u64,
    rng: Pcg32,
    faults: Faults,
}

impl Dice {
    fn below(&mut self, bound: u64) -> u64 {
        self.rng.next_u64() % bound
    }

    fn up_to(&mut self, most: Duration) -> Duration {
        ms(self.below(most.as_millis() as u64 + 1))
    }
}

impl Drop for Dice {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the network's seed was {0}: repeat a storm with SKERRY_SEED={0}", self.seed);
        }
    }
}

/// One direction of a link. `None` in the queue is its closing.
#[derive(Default)]
pub struct Pipe {
    queue: VecDeque<(Duration, Option<Vec<u8>>)>,
    pub sent: Vec<Vec<u8>>,
    /// Why the sender closed it.
    pub closed: Option<String>,
    /// All that is sent vanishes, and nobody is told.
    pub cut: bool,
}

impl Pipe {
    fn send(&mut self, now: Duration, message: Vec<u8>, dice: &mut Dice) {
        self.sent.push(message.clone());
        if self.cut {
            return;
        }
        let stall =
            if dice.below(50) == 0 { dice.up_to(dice.faults.stall) } else { Duration::ZERO };
        self.queue.push_back((now + stall + dice.up_to(dice.faults.delay), Some(message)));
        if dice.faults.repeats && dice.below(10) == 0 {
            self.forge(self.sent[dice.below(self.sent.len() as u64) as usize].clone());
        }
    }

    /// Delivers bytes that the sender never sent, even through a cut.
    pub fn forge(&mut self, message: Vec<u8>) {
        self.queue.push_back((Duration::ZERO, Some(message)));
    }

    fn close(&mut self, reason: String) {
        self.closed = Some(reason);
        self.queue.extend((!self.cut).then_some((Duration::ZERO, None)));
    }

    fn deliver(&mut self, now: Duration, link: LinkId, to: &mut dyn Peer<Tally>) {
        while let Some((_, message)) = self.queue.pop_front_if(|(due, _)| *due <= now) {
            match message {
                Some(message) => to.handle_message(link, &message),
                None => to.handle_closed(link, "closed"),
            }
        }
    }
}

pub struct Device<P> {
    pub peer: P,
    pub hashes: BTreeMap<u64, StateHash>,
    pub restores: usize,
    pub ending: Option<Ending>,
    pub asleep: bool,
    tasks: VecDeque<(Duration, Task<Tally>)>,
}

impl<P: Peer<Tally>> Device<P> {
    fn new(peer: P) -> Self {
        Self {
            peer,
            hashes: BTreeMap::new(),
            restores: 0,
            ending: None,
            asleep: false,
            tasks: VecDeque::new(),
        }
    }

    pub fn tally(&self) -> &Tally {
        self.peer.shared().unwrap().game()
    }

    /// Runs what is due, and gives what is for the links.
    fn work(&mut self, now: Duration, dice: &mut Dice) -> Vec<(LinkId, Result<Vec<u8>, String>)> {
        while let Some((_, task)) = self.tasks.pop_front_if(|(due, _)| *due <= now) {
            self.peer.handle_finished(task.run());
        }
        while self.peer.run_turn() {}
        let mut for_links = Vec::new();
        while let Some(output) = self.peer.poll_output() {
            match output {
                Output::Send(link, message) => for_links.push((link, Ok(message))),
                Output::Disconnect { link, reason } => for_links.push((link, Err(reason))),
                Output::Task(task) => {
                    self.tasks.push_back((now + dice.up_to(dice.faults.task_time), task))
                }
                Output::Hash { tick, hash } => {
                    assert_eq!(self.hashes.insert(tick, hash), None, "tick {tick} ran twice")
                }
                Output::Restored => self.restores += 1,
                Output::Ended(ending) => {
                    assert_eq!(self.ending.replace(ending), None, "a guest ended twice")
                }
            }
        }
        for_links
    }
}

#[derive(Default)]
pub struct Link {
    pub up: Pipe,
    pub down: Pipe,
}

/// A guest and its link have the same index.
pub struct Network {
    pub host: Device<Host<Tally>>,
    pub guests: Vec<Device<Guest<Tally>>>,
    pub links: Vec<Link>,
    now: Duration,
    dice: Dice,
}

impl Network {
    pub fn calm() -> Self {
        Self::new(0, Faults::default(), 0)
    }

    /// An open game whose snapshot takes at least `ballast` bytes.
    pub fn new(seed: u64, faults: Faults, ballast: usize) -> Self {
        let mut dice = Dice { seed, rng: Pcg32::seed_from_u64(seed), faults };
        let mut bytes = vec![0; ballast];
        dice.rng.fill_bytes(&mut bytes);
        let (game, tally) =
            ((GameId([7; 16]), Epoch(3)), Tally { ballast: bytes.into(), ..Tally::default() });
        let mut host =
            Host::new(Duration::ZERO, game, tally, player(HOST), introduction(999)).unwrap();
        host.set_open(true);
        Self {
            host: Device::new(host),
            guests: Vec::new(),
            links: Vec::new(),
            now: Duration::ZERO,
            dice,
        }
    }

    pub fn roll(&mut self, bound: u64) -> u64 {
        self.dice.below(bound)
    }

    /// Opens a link for a guest, whose run is the index that this returns.
    pub fn dial(&mut self, who: u8) -> usize {
        let index = self.guests.len();
        let link = LinkId(index as u64);
        let mut guest = Guest::new(self.now, link, player(who), introduction(index));
        guest.handle_connected(link, player(HOST));
        self.host.peer.handle_connected(link, player(who));
        self.guests.push(Device::new(guest));
        self.links.push(Link::default());
        index
    }

    /// A link on which only the test speaks.
    pub fn dial_mute(&mut self, who: u8) -> usize {
        let index = self.dial(who);
        self.guests[index].asleep = true;
        index
    }

    pub fn join(&mut self, who: u8) -> usize {
        let index = self.dial(who);
        self.run_until(|net| net.guests[index].restores == 1);
        index
    }

    pub fn forge_up(&mut self, guest: usize, message: FromGuest) {
        self.links[guest].up.forge(message.encode());
    }

    pub fn forge_down(&mut self, guest: usize, message: FromHost) {
        self.links[guest].down.forge(message.encode());
    }

    pub fn turn(&self, tick: u64) -> TurnId {
        TurnId { tick, ..self.host.peer.position().unwrap() }
    }

    pub fn present(&self) -> Vec<u8> {
        self.host.tally().present.iter().copied().collect()
    }

    pub fn step(&mut self) {
        self.now += STEP;
        let now = self.now;
        let post = |pipe: &mut Pipe, item, dice: &mut Dice| match item {
            Ok(message) => pipe.send(now, message, dice),
            Err(reason) => pipe.close(reason),
        };
        if !self.host.asleep {
            self.host.peer.handle_time(now);
            for (index, link) in self.links.iter_mut().enumerate() {
                link.up.deliver(now, LinkId(index as u64), &mut self.host.peer);
            }
            for (link, item) in self.host.work(now, &mut self.dice) {
                post(&mut self.links[link.0 as usize].down, item, &mut self.dice);
            }
        }
        for (guest, link) in self
            .guests
            .iter_mut()
            .zip(&mut self.links)
            .filter(|(guest, link)| !guest.asleep && link.up.closed.is_none())
        {
            guest.peer.handle_time(now);
            link.down.deliver(now, guest.peer.link(), &mut guest.peer);
            for (_, item) in guest.work(now, &mut self.dice) {
                post(&mut link.up, item, &mut self.dice);
            }
        }
    }

    pub fn run(&mut self, time: Duration) {
        let end = self.now + time;
        self.run_until(|net| net.now >= end);
    }

    /// Gives the time that it took.
    pub fn run_until(&mut self, done: impl Fn(&Self) -> bool) -> Duration {
        let start = self.now;
        while !done(self) {
            assert!(self.now - start < Duration::from_secs(120), "waited in vain");
            self.step();
        }
        self.now - start
    }

    pub fn wait_for_ending(&mut self, guest: usize) -> Ending {
        self.run_until(|net| net.guests[guest].ending.is_some());
        self.guests[guest].ending.clone().unwrap()
    }

    /// The reason that the host gave.
    pub fn wait_for_drop(&mut self, guest: usize) -> String {
        self.run_until(|net| net.links[guest].down.closed.is_some());
        self.links[guest].down.closed.clone().unwrap()
    }

    /// Plays on until the guest has compared a fresh hash, which must be the host's.
    pub fn assert_in_step(&mut self, guest: usize) {
        let now = self.host.tally().ticks;
        let fresh = |net: &Self| {
            net.guests[guest].hashes.range(now + 1..).next().map(|(&tick, &hash)| (tick, hash))
        };
        self.run_until(|net| fresh(net).is_some() || net.guests[guest].ending.is_some());
        assert_eq!(self.guests[guest].ending, None);
        let (tick, hash) = fresh(self).unwrap();
        assert_eq!(hash, self.host.hashes[&tick], "guest {guest} differs at tick {tick}");
    }
}
