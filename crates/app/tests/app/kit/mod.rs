//! Devices on one network and one virtual clock.

mod battle;
mod device;
mod disk;
mod files;
mod lan;
mod shelves;
mod table;
mod voyage;

use std::ops::{Index, IndexMut};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use battle::{LEFT, RIGHT, configure};
use device::Device;
pub use disk::{Disk, Save};
pub use files::{Files, Outlet, Picked, Whitewash, picture};
use lan::{Lan, Socket};
pub use lan::{PORT, Plug, invite, player};
use shelves::Shelves;
use skerry_app::*;
pub use table::{blank, change, make, make_token};
pub use voyage::{hindered, pixels};

pub const SEED: &str = "test waters";
const STEP: Duration = Duration::from_millis(10);

pub fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

pub fn take(measure: Measure, who: u8) -> Request {
    Request::Take { measure, player: player(who).to_string() }
}

/// Without what a job changes between steps, and with the lists that have no order sorted.
fn comparable(mut view: ViewModel) -> ViewModel {
    view.pieces.sort_by(|one, other| one.id.cmp(&other.id));
    for list in [&mut view.thumbnails, &mut view.tokens, &mut view.treasure_pictures] {
        list.sort_by(|one, other| one.id.cmp(&other.id));
    }
    view.chart_sheets.sort_by(|one, other| one.id.cmp(&other.id));
    view.chart_marks.sort_by(|one, other| one.id.cmp(&other.id));
    ViewModel { task: None, ..view }
}

struct Queue(Sender<Job>);

impl Jobs for Queue {
    fn spawn(&mut self, job: Job) {
        self.0.send(job).unwrap();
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
        self.launch_on(DeviceClass::Desktop, who, disk)
    }

    /// The same player and disk, in a new process.
    pub fn relaunch(&mut self, device: usize) -> usize {
        self.launch(self[device].who, self[device].disk.reopened())
    }

    pub fn launch_on(&mut self, device: DeviceClass, who: u8, disk: Disk) -> usize {
        let (plug, (queue, jobs)) = (self.plug(who), channel());
        let socket = plug.device;
        self.lan.lock().unwrap().sockets[socket].is_browser = device == DeviceClass::Browser;
        let ports = Ports {
            device,
            transport: Box::new(plug),
            storage: Box::new(disk.clone()),
            jobs: Box::new(Queue(queue)),
        };
        let app = App::new(ports, [socket as u8; 32]);
        self.devices.push(Device {
            page: app.view(),
            updates: Vec::new(),
            app,
            disk,
            events: Vec::new(),
            invite: invite(socket),
            who,
            running: true,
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
        self.ask(device, Request::NewGame { name: "Isles".into(), seed: SEED.into(), terms: None });
        device
    }

    /// Ann (player 1) hosting and Bob (player 2) as her guest.
    pub fn pair(&mut self) -> (usize, usize) {
        let (ann, bob) = (self.start(1, "Ann"), self.arrive(2, "Bob"));
        self.open_to_anyone(ann);
        self.join(bob, ann);
        (ann, bob)
    }

    /// With Cat (player 3) as well, and time for all to have met.
    pub fn trio(&mut self) -> (usize, usize, usize) {
        let ((ann, bob), cat) = (self.pair(), self.arrive(3, "Cat"));
        self.join(cat, ann);
        self.run(seconds(2));
        (ann, bob, cat)
    }

    pub fn open_to_anyone(&mut self, host: usize) {
        self.ask(host, Request::SetOpen { open: true });
        self.ask(host, Request::SetEntry { entry: Entry::Anyone });
        self.run_until(|room| room[host].game().entry == Entry::Anyone);
    }

    pub fn quit(&mut self, device: usize) {
        self[device].app.quit();
        self.run_until(|room| room[device].app.has_quit());
    }

    pub fn kill(&mut self, device: usize) {
        self[device].running = false;
        self.lan.lock().unwrap().close_all(self[device].socket);
    }

    /// It runs no more until it is thawed, and the system reclaims its sockets meanwhile.
    pub fn freeze(&mut self, device: usize) {
        self[device].running = false;
        self.lan.lock().unwrap().reclaim(self[device].socket);
    }

    pub fn thaw(&mut self, device: usize) {
        self[device].running = true;
    }

    /// Everyone starts on side 0.
    pub fn move_to_side(&mut self, device: usize, side: u8) {
        self.lan.lock().unwrap().move_to_side(self[device].socket, side);
    }

    /// Waits for the outcome, good or bad.
    pub fn join(&mut self, guest: usize, host: usize) {
        self.ask(guest, Request::Join { invite: self[host].invite.clone() });
        self.run_until(|room| room[guest].screen() != Screen::Joining);
    }

    /// Waits for the outcome, or for a question.
    pub fn continue_latest(&mut self, device: usize) {
        self.run_until(|room| !room[device].app.view().saves.is_empty());
        self.continue_named(device, &self[device].saves()[0]);
    }

    pub fn continue_named(&mut self, device: usize, name: &str) {
        self.run_until(|room| room[device].saves().iter().any(|save| save == name));
        let save = self[device].app.view().saves.into_iter().find(|save| save.name == name);
        self.ask(device, Request::Continue { save: save.unwrap().id });
        self.run_until(|room| {
            let view = room[device].app.view();
            view.question.is_some() || !matches!(view.screen, Screen::Loading | Screen::Joining)
        });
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

    /// Boards, sails down the screen for this long, and waits for the ship to come to rest.
    pub fn sail_out(&mut self, device: usize, time: Duration) {
        self[device].app.input(&[InputEvent::Action { action: Action::BoardOrLand }]);
        self.run_until(|room| room[device].app.view().hud.unwrap().aboard);
        self[device].key("KeyS", true);
        self.run(time);
        self[device].key("KeyS", false);
        self.run(seconds(5));
    }

    pub fn step(&mut self) {
        self.now += STEP;
        for device in self.devices.iter_mut().filter(|device| device.running) {
            device.app.step(self.now);
            device.events.extend(std::iter::from_fn(|| device.app.poll_event()));
            for update in device.app.poll_view() {
                device.page.apply(update.clone());
                device.updates.push(update);
            }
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
        // Parts are built only when they may have changed, so every test checks that none is missed.
        for device in self.devices.iter().filter(|device| device.running && self.now > start) {
            assert_eq!(comparable(device.app.view()), comparable(device.page.clone()));
        }
    }

    /// Plays on for two seconds. Every hash that the guest reports meanwhile must be the host's.
    #[track_caller]
    pub fn assert_in_step(&mut self, host: usize, guest: usize) {
        let (from, seen) = (self[host].tick(), self[guest].events.len());
        self.run(seconds(2));
        let hashes: Vec<_> = self[guest].events[seen..]
            .iter()
            .filter(|event| matches!(event, Event::Hash { .. }))
            .collect();
        assert!(
            matches!(hashes.last(), Some(Event::Hash { tick, .. }) if *tick > from),
            "no fresh hash"
        );
        let hashes: Vec<_> = hashes.into_iter().cloned().collect();
        self.run(Duration::from_millis(200));
        hashes.iter().for_each(|hash| {
            assert!(self[host].events.contains(hash), "{hash:?} is not the host's")
        });
    }
}
