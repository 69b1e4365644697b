//! Devices on one network and one virtual clock.

mod disk;
mod lan;

use std::ops::{Index, IndexMut};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use disk::{Disk, Save};
use lan::{Lan, Socket};
pub use lan::{Plug, invite, player};
use skerry_app::*;
use skerry_world::Pos;

pub const SEED: &str = "test waters";
const STEP: Duration = Duration::from_millis(10);

pub fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

struct Queue(Sender<Job>);

impl Jobs for Queue {
    fn spawn(&mut self, job: Job) {
        self.0.send(job).unwrap();
    }
}

pub struct Device {
    pub app: App,
    pub disk: Disk,
    pub events: Vec<Event>,
    pub invite: String,
    jobs: Receiver<Job>,
    socket: usize,
}

impl Device {
    pub fn screen(&self) -> Screen {
        self.app.view().screen
    }

    pub fn game(&self) -> GameView {
        self.app.view().game.unwrap()
    }

    pub fn roster(&self) -> Vec<String> {
        self.game().roster.into_iter().map(|entry| entry.name).collect()
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.app.view().notices.into_iter().map(|view| view.notice).collect()
    }

    pub fn errors(&self) -> Vec<Notice> {
        self.events
            .iter()
            .filter_map(
                |event| if let Event::Error(notice) = event { Some(notice.clone()) } else { None },
            )
            .collect()
    }

    pub fn position_of(&self, who: u8) -> Pos {
        self.app
            .state()
            .unwrap()
            .players
            .iter()
            .find(|report| report.player == player(who))
            .unwrap()
            .at
    }

    pub fn tick(&self) -> u64 {
        self.app.state().unwrap().tick
    }

    pub fn key(&mut self, code: &str, down: bool) {
        self.app.input(&[InputEvent::Key { code: code.into(), down }]);
    }
}

#[derive(Default)]
pub struct Room {
    pub now: Duration,
    lan: Arc<Mutex<Lan>>,
    devices: Vec<Device>,
}

impl Index<usize> for Room {
    type Output = Device;

    fn index(&self, device: usize) -> &Device {
        &self.devices[device]
    }
}

impl IndexMut<usize> for Room {
    fn index_mut(&mut self, device: usize) -> &mut Device {
        &mut self.devices[device]
    }
}

impl Room {
    /// A transport that the test itself speaks through.
    pub fn plug(&self, who: u8) -> Plug {
        Plug::new(&self.lan, who)
    }

    pub fn socket<T>(&self, device: usize, with: impl FnOnce(&mut Socket) -> T) -> T {
        with(&mut self.lan.lock().unwrap().sockets[self[device].socket])
    }

    /// An app that has not yet taken a step.
    pub fn launch(&mut self, who: u8, disk: Disk) -> usize {
        let (plug, (queue, jobs)) = (self.plug(who), channel());
        let socket = plug.device;
        let ports = Ports {
            transport: Box::new(plug),
            storage: Box::new(disk.clone()),
            jobs: Box::new(Queue(queue)),
        };
        let app = App::new(ports, [socket as u8; 32]);
        self.devices.push(Device {
            app,
            disk,
            events: Vec::new(),
            invite: invite(socket),
            jobs,
            socket,
        });
        self.devices.len() - 1
    }

    /// A player at the title screen, with a profile.
    pub fn arrive(&mut self, who: u8, name: &str) -> usize {
        let device = self.launch(who, Disk::default());
        self.ask(device, Request::SetProfile { name: name.into(), avatar: "corsair".into() });
        device
    }

    /// A player alone in a new game.
    pub fn start(&mut self, who: u8, name: &str) -> usize {
        let device = self.arrive(who, name);
        self.ask(device, Request::NewGame { name: "Isles".into(), seed: SEED.into() });
        device
    }

    /// Ann (player 1) hosting and Bob (player 2) as her guest.
    pub fn pair(&mut self) -> (usize, usize) {
        let (ann, bob) = (self.start(1, "Ann"), self.arrive(2, "Bob"));
        self.ask(ann, Request::SetOpen { open: true });
        self.join(bob, ann);
        (ann, bob)
    }

    /// Waits for the outcome, good or bad.
    pub fn join(&mut self, guest: usize, host: usize) {
        self.ask(guest, Request::Join { invite: self[host].invite.clone() });
        self.run_until(|room| room[guest].screen() != Screen::Joining);
    }

    /// Waits for the outcome, good or bad.
    pub fn continue_latest(&mut self, device: usize) {
        self.run_until(|room| !room[device].app.view().saves.is_empty());
        self.ask(device, Request::Continue { save: self[device].app.view().saves[0].id.clone() });
        self.run_until(|room| room[device].screen() != Screen::Loading);
    }

    pub fn ask(&mut self, device: usize, request: Request) {
        self[device].app.request(request);
        self.step();
    }

    /// The one error that a request brings.
    #[track_caller]
    pub fn refusal(&mut self, device: usize, request: Request) -> Notice {
        self[device].events.clear();
        self.ask(device, request);
        self.run_until(|room| !room[device].errors().is_empty());
        let [notice] = self[device].errors().try_into().unwrap();
        assert!(self[device].notices().contains(&notice));
        notice
    }

    /// Holds a key for a second, and waits for the player to come to rest. Down the screen lies the sea.
    pub fn walk_inland(&mut self, device: usize) {
        self[device].key("KeyW", true);
        self.run(seconds(1));
        self[device].key("KeyW", false);
        self.run(seconds(1));
    }

    pub fn step(&mut self) {
        self.now += STEP;
        for device in &mut self.devices {
            device.app.step(self.now);
            device.events.extend(std::iter::from_fn(|| device.app.poll_event()));
            device.jobs.try_iter().for_each(|job| job());
        }
    }

    pub fn run(&mut self, time: Duration) {
        let end = self.now + time;
        self.run_until(|room| room.now >= end);
    }

    #[track_caller]
    pub fn run_until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = self.now;
        while !done(self) {
            assert!(self.now - start < seconds(60), "waited in vain");
            self.step();
        }
    }

    /// Plays on for two seconds. Every hash that the guest has ever reported must be the host's.
    #[track_caller]
    pub fn assert_in_step(&mut self, host: usize, guest: usize) {
        let from = self[host].tick();
        self.run(seconds(2));
        let hashes: Vec<_> =
            self[guest].events.iter().filter(|event| matches!(event, Event::Hash { .. })).collect();
        assert!(
            matches!(hashes.last(), Some(Event::Hash { tick, .. }) if *tick > from),
            "no fresh hash"
        );
        hashes.iter().for_each(|hash| {
            assert!(self[host].events.contains(hash), "{hash:?} is not the host's")
        });
    }
}
