//! Real apps in one game, on one thread and on virtual time. The first hosts.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use skerry_app::{
    App, DeviceClass, Entry, Event, InputEvent, Job, Jobs, Notice, Opening, Ports, Request,
};
use skerry_store::Store;
use skerry_world::Pos;

use super::wire::{Wire, contact};
use crate::Outcome;
use crate::limits::SCRIPT_PATIENCE;

pub const SEED: &str = "bench";
const INSTANT: Duration = Duration::from_millis(1);
/// The keys for each of the eight ways, in order round the compass.
const WAYS: [&[&str]; 8] = [
    &["KeyW"],
    &["KeyW", "KeyD"],
    &["KeyD"],
    &["KeyD", "KeyS"],
    &["KeyS"],
    &["KeyS", "KeyA"],
    &["KeyA"],
    &["KeyA", "KeyW"],
];

pub struct Party {
    pub members: Vec<Member>,
    pub wire: Wire,
    pub now: Duration,
}

pub struct Member {
    pub app: App,
    pub name: String,
    /// Real time spent in its steps and its jobs.
    pub busy: Duration,
    jobs: Receiver<Job>,
    next_step: Duration,
    held: &'static [&'static str],
    ready: bool,
}

struct Queue(Sender<Job>);

impl Jobs for Queue {
    fn spawn(&mut self, job: Job) {
        let _ = self.0.send(job);
    }
}

impl Party {
    pub fn gather(players: u8) -> Outcome<Self> {
        Self::gather_at(Opening::World(Some(SEED.into())), players)
    }

    pub fn gather_at(opening: Opening, players: u8) -> Outcome<Self> {
        let mut party = Self { members: Vec::new(), wire: Wire::new(), now: Duration::ZERO };
        for device in 0..players {
            let (queue, jobs) = channel();
            let ports = Ports {
                device: DeviceClass::Desktop,
                transport: Box::new(party.wire.plug(device)),
                storage: Box::new(Store::start(None, || {})?),
                jobs: Box::new(Queue(queue)),
            };
            let (mut app, name) = (App::new(ports, [device; 32]), format!("Sailor {device}"));
            app.set_name(&name);
            match device {
                0 => app.host("Bench", opening.clone(), Entry::Anyone),
                _ => app.request(Request::Join { invite: contact(0) }),
            }
            let (busy, next_step, held, ready) = Default::default();
            party.members.push(Member { app, name, busy, jobs, next_step, held, ready });
            // Storage answers in real time.
            let deadline = Instant::now() + SCRIPT_PATIENCE;
            while !party.members.iter().all(|member| member.ready) {
                if Instant::now() > deadline {
                    return Err("a player did not join in time".into());
                }
                party.play(INSTANT)?;
                std::thread::sleep(INSTANT);
            }
        }
        party.play(Duration::from_secs(5))?;
        Ok(party)
    }

    /// Steps each app whenever its runtime would. It fails if anyone leaves, or the host changes.
    pub fn play(&mut self, time: Duration) -> Outcome {
        let end = self.now + time;
        while self.now < end {
            self.now = end.min(self.now + INSTANT);
            self.wire.traffic().now = self.now;
            for (device, member) in (0..).zip(&mut self.members) {
                if member.next_step <= self.now || self.wire.traffic().has_news_for(device) {
                    member.step(self.now)?;
                }
            }
        }
        Ok(())
    }
}

impl Member {
    /// Holds the keys for one of the eight ways, or none.
    pub fn steer(&mut self, way: Option<usize>) {
        let keys = way.map_or(&[][..], |way| WAYS[way % WAYS.len()]);
        for (these, those, down) in [(self.held, keys, false), (keys, self.held, true)] {
            for &code in these.iter().filter(|code| !those.contains(code)) {
                self.app.input(&[InputEvent::Key { code: code.into(), down }]);
            }
        }
        (self.held, self.next_step) = (keys, Duration::ZERO);
    }

    pub fn input(&mut self, events: &[InputEvent]) {
        self.app.input(events);
        self.next_step = Duration::ZERO;
    }

    /// The real time until a frame has all that is in view, its jobs included.
    pub fn draw(&mut self, now: Duration) -> Duration {
        let started = Instant::now();
        loop {
            self.app.frame(now);
            if self.jobs.try_iter().map(|job| job()).count() == 0 {
                return started.elapsed();
            }
        }
    }

    pub fn place(&self) -> Outcome<Pos> {
        let mut players = self.app.state().into_iter().flat_map(|state| state.players);
        Ok(players.find(|it| it.name == self.name).ok_or("a player is not in the game")?.at)
    }

    fn step(&mut self, now: Duration) -> Outcome {
        let started = Instant::now();
        self.next_step = self.app.step(now);
        self.app.poll_view();
        for job in self.jobs.try_iter() {
            job();
            self.next_step = now;
        }
        self.busy += started.elapsed();

        let was_ready = self.ready;
        while let Some(event) = self.app.poll_event() {
            match event {
                Event::Ready { .. } => self.ready = true,
                // A whim may be one that the rules refuse, such as landing far from a beach.
                Event::Error(Notice::Hindered { .. }) => {}
                Event::Error(notice) => return Err(notice.into()),
                Event::Left { name, .. } => return Err(format!("{name} was dropped").into()),
                Event::Host { .. } if was_ready => return Err("the host was unseated".into()),
                _ => {}
            }
        }
        Ok(())
    }
}
