//! Devices on a virtual network, and the things that can be done to them.

mod device;
mod engine;
pub mod tally;
mod wires;

use std::time::Duration;

use skerry_lockstep::{
    Condition, Contact, Ending, Epoch, GameId, LinkId, Local, Peer, Reach, RunId, Saved,
};
use skerry_protocol::Wire;

pub use self::device::{Device, Seen, number};
use self::tally::{Act, Message, Tally, player};
use self::wires::{Packet, Wires};
pub use self::wires::{Weather, far_end};

pub const GAME: GameId = GameId([7; 16]);
const WAIT_LIMIT: Duration = Duration::from_secs(90);

pub const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// A device goes by its place in `devices`, which is also its player's number unless it is a twin.
pub struct Net {
    pub devices: Vec<Device>,
    pub wires: Wires,
    /// Prints every message, when one seed is being repeated.
    trace: bool,
}

impl Net {
    /// Device 0, the owner's, hosts a listed game.
    pub fn hosting(seed: u64, weather: Weather, state: Tally) -> Self {
        let trace = std::env::var_os("SKERRY_SEED").is_some();
        let mut net = Self { devices: Vec::new(), wires: Wires::new(seed, weather), trace };
        net.add();
        net.devices[0].save = Some(Saved { state, epoch: Epoch(0) });
        net.resume(0);
        net
    }

    /// A settled game, which the guests have joined in order.
    pub fn of(players: usize, weather: Weather) -> Self {
        let mut net = Self::hosting(1, weather, Tally::default());
        (1..players).for_each(|_| _ = net.add_guest());
        net.settle();
        net
    }

    pub fn now(&self) -> Duration {
        self.wires.now
    }

    /// A device whose app is not running.
    pub fn add(&mut self) -> usize {
        let at = self.devices.len();
        self.wires.deaf.push(0);
        self.devices.push(Device {
            player: at as u8,
            class: skerry_lockstep::Device::Desktop,
            firewalled: false,
            asleep: false,
            peer: None,
            life: 0,
            contact: Contact::new(&format!("device {at}")).unwrap(),
            due: Duration::MAX,
            save: None,
            remembered: Vec::new(),
            seen: Seen::default(),
        });
        at
    }

    #[track_caller]
    pub fn add_guest(&mut self) -> usize {
        let at = self.add();
        self.enter(at, self.hosts()[0]);
        at
    }

    /// A browser that has not been opened yet.
    pub fn add_browser(&mut self) -> usize {
        let at = self.add();
        self.devices[at].class = skerry_lockstep::Device::Browser;
        at
    }

    /// Turns on a device's switch.
    pub fn let_browsers_join(&mut self, at: usize) {
        let contact = self.devices[at].contact.clone().taking_browsers(true);
        self.devices[at].contact = contact.clone();
        if !self.devices[at].asleep {
            self.act(at, |peer| peer.set_contact(Some(contact)));
        }
    }

    fn launch(&mut self, at: usize, make: impl FnOnce(Duration, Local<Act>) -> Peer<Tally>) {
        self.kill(at);
        let (now, device) = (self.now(), &mut self.devices[at]);
        device.life += 1;
        let run = RunId(device.life << 8 | at as u32);
        let local = Local {
            player: player(device.player),
            run,
            profile: Act::Say(0),
            device: device.class,
        };
        let contact = (!device.is_browser()).then(|| device.contact.clone());
        (device.peer, device.seen.ending) = (Some(make(now, local)), None);
        self.act(at, |peer| {
            peer.set_contact(contact);
            peer.set_listed(true);
        });
    }

    /// Starts to join by the invite of `member`.
    pub fn call(&mut self, at: usize, member: usize) {
        let contact = self.devices[member].contact.clone();
        self.launch(at, |now, local| Peer::join(now, local, contact));
    }

    #[track_caller]
    pub fn enter(&mut self, at: usize, member: usize) {
        self.call(at, member);
        self.run_until(|net| net.peer(at).condition() == Condition::Playing);
    }

    /// Continues from the device's save.
    pub fn resume(&mut self, at: usize) {
        self.kill(at);
        let (save, contacts) = (self.devices[at].save.clone(), self.devices[at].remembered.clone());
        self.launch(at, |now, local| Peer::start(now, local, GAME, save.unwrap(), contacts));
    }

    pub fn quit(&mut self, at: usize) {
        self.act(at, Peer::leave);
        self.kill(at);
    }

    /// The system closes its connections.
    pub fn kill(&mut self, at: usize) {
        self.devices[at].shut_down();
        self.wires
            .links_of(at)
            .into_iter()
            .for_each(|link| self.wires.close(link, "killed".into()));
    }

    pub fn sleep(&mut self, at: usize) {
        self.devices[at].asleep = true;
    }

    pub fn wake(&mut self, at: usize) {
        self.devices[at].asleep = false;
        self.wires.links_of(at).into_iter().for_each(|link| self.deliver(link));
    }

    pub fn nap(&mut self, at: usize, time: Duration) {
        self.sleep(at);
        self.run(time);
        self.wake(at);
    }

    /// Holds up all that `speaker` sends to `listener`.
    pub fn deafen(&mut self, listener: usize, speaker: usize) {
        self.wires.deaf[listener] |= 1 << speaker;
    }

    pub fn cut(&mut self, one: usize, other: usize) {
        self.deafen(one, other);
        self.deafen(other, one);
    }

    /// Cuts `side` off from everyone else.
    pub fn split(&mut self, side: &[usize]) {
        for other in (0..self.devices.len()).filter(|at| !side.contains(at)) {
            side.iter().for_each(|&one| self.cut(one, other));
        }
    }

    pub fn heal(&mut self) {
        self.wires.deaf.fill(0);
        (0..self.wires.ends.len() as u64).for_each(|link| self.deliver(LinkId(link)));
    }

    /// Discovery shows each host the others that it can hear.
    pub fn discover(&mut self) {
        for (seer, seen) in self
            .hosts()
            .into_iter()
            .flat_map(|a| self.hosts().into_iter().map(move |b| (a, b)))
            .collect::<Vec<_>>()
        {
            let (host, contact) =
                (player(self.devices[seen].player), self.devices[seen].contact.clone());
            if self.wires.hears(seer, seen) && !self.devices[seer].asleep {
                self.act(seer, |peer| peer.handle_sighting(host, contact));
            }
        }
    }

    pub fn submit(&mut self, at: usize, command: Act) {
        self.act(at, |peer| peer.submit(command));
    }

    /// A link from a device for which the test speaks, by that device's end.
    pub fn puppet_link(&mut self, puppet: usize, to: usize) -> LinkId {
        let link = self.wires.lay(puppet, to);
        self.wires.end(far_end(link)).open = true;
        self.hand_over(far_end(link), Packet::Connected);
        link
    }

    /// The first open link between two devices, by the end at `from`.
    pub fn link(&self, from: usize, to: usize) -> LinkId {
        self.wires
            .links_of(from)
            .into_iter()
            .find(|&link| self.wires.devices(link).1 == to)
            .unwrap()
    }

    /// Has bytes arrive at once, as if sent on `link`.
    pub fn forge_bytes(&mut self, link: LinkId, bytes: Vec<u8>) {
        if self.wires.end(far_end(link)).open {
            self.hand_over(far_end(link), Packet::Message(bytes));
        }
    }

    pub fn forge(&mut self, link: LinkId, message: &Message) {
        self.forge_bytes(link, message.encode());
    }

    /// Why the other side closed `link`, if it has.
    pub fn reason_for_closing(&self, link: LinkId) -> Option<&str> {
        self.wires.ends[far_end(link).0 as usize].reason.as_deref()
    }

    pub fn peer(&self, at: usize) -> &Peer<Tally> {
        self.devices[at].peer.as_ref().unwrap()
    }

    pub fn tally(&self, at: usize) -> &Tally {
        self.peer(at).shared().unwrap().game()
    }

    pub fn seen(&self, at: usize) -> &Seen {
        &self.devices[at].seen
    }

    pub fn running(&self) -> Vec<usize> {
        (0..self.devices.len()).filter(|&at| self.devices[at].is_running()).collect()
    }

    pub fn hosts(&self) -> Vec<usize> {
        self.running().into_iter().filter(|&at| self.peer(at).is_host()).collect()
    }

    pub fn host_of(&self, at: usize) -> Option<usize> {
        self.peer(at).host().map(|host| number(host).into())
    }

    pub fn run(&mut self, time: Duration) {
        let limit = self.now() + time;
        while self.step(limit) {}
    }

    /// How long it took, to within `stride`.
    #[track_caller]
    pub fn run_by(&mut self, stride: Duration, done: impl Fn(&Self) -> bool) -> Duration {
        let began = self.now();
        while !done(self) {
            assert!(self.now() < began + WAIT_LIMIT, "it never happened:\n{}", self.describe());
            self.run(stride);
        }
        self.now() - began
    }

    #[track_caller]
    pub fn run_until(&mut self, done: impl Fn(&Self) -> bool) -> Duration {
        self.run_by(ms(10), done)
    }

    #[track_caller]
    pub fn wait_for_ending(&mut self, at: usize) -> Ending {
        self.run_until(|net| net.seen(at).ending.is_some());
        self.seen(at).ending.clone().unwrap()
    }

    /// Whether `group` is one game, with nobody else in it and nothing left to do.
    pub fn is_settled(&self, group: &[usize]) -> bool {
        let host = self.peer(group[0]).host();
        group.iter().any(|&at| self.peer(at).is_host())
            && group.iter().all(|&at| {
                let peer = self.peer(at);
                let members = peer.shared().map_or(&[][..], |shared| shared.members());
                let reach = match &self.devices[at] {
                    device if device.is_browser() => Reach::Untested,
                    device if device.firewalled => Reach::Unreachable,
                    _ => Reach::Reachable,
                };
                peer.host() == host
                    && matches!(peer.condition(), Condition::Playing | Condition::Alone)
                    && peer.unconfirmed().is_empty()
                    && (peer.is_host() || peer.reach() == reach)
                    && members.len() == group.len()
                    && members
                        .iter()
                        .all(|it| it.caught_up && it.contact.is_none() == it.is_browser())
            })
    }

    /// Waits until all who are running are one game, and checks that they agree on its state.
    #[track_caller]
    pub fn settle(&mut self) -> usize {
        self.settle_group(&self.running())
    }

    /// Gives their host.
    #[track_caller]
    pub fn settle_group(&mut self, group: &[usize]) -> usize {
        let began = self.now();
        let agree = |net: &Self| {
            let latest = |at: usize| net.seen(at).hashes.last();
            let fresh =
                |at: usize| net.seen(at).turns.last().is_some_and(|&turn| turn > began + ms(1000));
            group.iter().all(|&at| fresh(at) && latest(at) == latest(group[0]))
                && net.is_settled(group)
        };
        self.run_by(ms(50), agree);
        *group.iter().find(|&&at| self.peer(at).is_host()).unwrap()
    }

    pub fn describe(&self) -> String {
        let line = |(at, device): (usize, &Device)| {
            let peer = device.peer.as_ref()?;
            let members = peer.shared().map(|shared| shared.game().present());
            Some(format!(
                "{at}: {:?} under {:?} at {:?} with {members:?}, {:?}, {} unconfirmed, {:?}\n",
                peer.condition(),
                self.host_of(at),
                peer.position().map(|turn| (turn.epoch.0, turn.tick)),
                peer.reach(),
                peer.unconfirmed().len(),
                device.seen.ending,
            ))
        };
        self.devices.iter().enumerate().filter_map(line).collect()
    }
}
