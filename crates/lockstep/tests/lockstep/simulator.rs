//! Seeded games of 2 to 16 devices through every kind of trouble, with the promises checked.
//!
//! `SKERRY_SEED=17` repeats one game and prints its messages, and `SKERRY_SEEDS=100000` plays that many.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::catch_unwind;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use skerry_lockstep::{Condition, Device, Ending, Game, Stranding};

use crate::kit::tally::{Act, GLITCH, Tally};
use crate::kit::{Net, Weather, ms, number};

const USUAL_SEEDS: u64 = 400;

#[test]
fn every_promise_holds_whatever_the_network_does() {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let (first, end) = match setting("SKERRY_SEED") {
        Some(seed) => (seed, seed + 1),
        None => (0, setting("SKERRY_SEEDS").unwrap_or(USUAL_SEEDS)),
    };
    let next = AtomicU64::new(first);
    let work = || {
        let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let fails = |&seed: &u64| {
            catch_unwind(|| Trial::play(seed))
                .inspect_err(|_| eprintln!("that was seed {seed}"))
                .is_err()
        };
        seeds.take_while(|&seed| seed < end).filter(fails).take(5).collect::<Vec<_>>()
    };
    let failed: Vec<_> = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert!(failed.is_empty(), "these seeds failed; repeat one with SKERRY_SEED: {failed:?}");
}

struct Trial {
    net: Net,
    /// Every command has a number of its own, and they rise.
    commands: u32,
    glitched: bool,
}

impl Trial {
    fn play(seed: u64) {
        GLITCH.set(false);
        let mut trial = Self::gather(seed);
        for _ in 0..=trial.roll(2) {
            if trial.net.running().len() < 2 {
                break;
            }
            match trial.roll(8) {
                0..=2 => trial.lose_the_host(),
                3 => trial.trouble_one_guest(),
                4 => trial.put_the_host_to_sleep(),
                _ => trial.run_riot(),
            }
        }
        trial.check_the_outcome();
    }

    fn roll(&mut self, bound: usize) -> usize {
        self.net.wires.roll(bound as u64) as usize
    }

    fn time(&mut self, bound: usize) -> Duration {
        ms(self.roll(bound) as u64)
    }

    fn pick(&mut self, among: &[usize]) -> usize {
        among[self.roll(among.len())]
    }

    fn gather(seed: u64) -> Self {
        let net = Net::hosting(seed, Weather::LAN, Tally::default());
        let mut trial = Self { net, commands: 0, glitched: false };
        trial.net.wires.weather = Weather {
            delay: ms(1) + trial.time(65),
            jitter: trial.time(11),
            loss_percent: [0, 0, 2, 5][trial.roll(4)],
            task_time: trial.time(200),
        };
        let most = if trial.roll(12) == 0 { 15 } else { 4 };
        for _ in 0..=trial.roll(most) {
            let at = trial.net.add();
            trial.net.devices[at].firewalled = at > 1 && trial.roll(10) == 0;
            trial.net.devices[at].class = [Device::Desktop, Device::Phone][trial.roll(2)];
            trial.net.call(at, 0);
        }
        if trial.roll(3) == 0 {
            trial.gather_browsers();
        }
        trial.recover(false);
        trial
    }

    fn gather_browsers(&mut self) {
        for at in 0..self.net.devices.len() {
            if at == 0 || self.roll(2) == 0 {
                self.net.let_browsers_join(at);
            }
        }
        let room = Tally::MAX_PLAYERS - self.net.devices.len();
        for _ in 0..room.min(1 + self.roll(3)) {
            let at = self.net.add_browser();
            self.net.call(at, 0);
        }
    }

    fn apps(&self, among: &[usize]) -> Vec<usize> {
        among.iter().copied().filter(|&at| !self.net.devices[at].is_browser()).collect()
    }

    /// Lets time pass, with the players busy.
    fn play_for(&mut self, time: Duration) {
        let until = self.net.now() + time;
        while self.net.now() < until {
            let at = self.roll(self.net.devices.len());
            if self.net.devices[at].is_running() && !self.net.devices[at].asleep {
                self.commands += 1;
                let act = if self.roll(12) == 0 { Act::Build } else { Act::Say };
                self.net.submit(at, act(self.commands));
            }
            let pause = self.time(160);
            self.net.run(pause.min(until - self.net.now()));
        }
    }

    /// Deadlines hold only where nothing is lost: a loss can stall a link for any time at all.
    /// A repair, too, takes a device out of the succession for a while.
    fn is_fair(&self) -> bool {
        self.net.wires.weather.loss_percent == 0 && !self.glitched
    }

    /// Two firewalled devices can never meet, so one that can be called must stay.
    fn can_spare(&self, at: usize) -> bool {
        let is_hub = |&other: &usize| {
            let device = &self.net.devices[other];
            other != at && !device.firewalled && device.has_entered()
        };
        self.apps(&self.net.running()).iter().any(is_hub)
    }

    fn lose_the_host(&mut self) {
        let host = self.net.hosts()[0];
        if !self.can_spare(host) {
            return;
        }
        let time = ms(1200) + self.time(300);
        self.play_for(time);
        let succession = self.net.peer(host).shared().unwrap().succession();
        let others: Vec<_> = self.net.running().into_iter().filter(|&at| at != host).collect();
        // Browsers follow in time only if any heir that there may be takes them.
        let is_open = |at: usize| self.net.devices[at].contact.takes_browsers();
        let all_follow = match succession.first() {
            Some(&heir) if self.is_fair() => is_open(number(heir).into()),
            _ => false,
        };
        let others = if all_follow { others } else { self.apps(&others) };
        let (way, mut deadline) = (self.roll(4), ms(3000));
        match way {
            0 => {
                self.net.quit(host);
                deadline = ms(500);
            }
            1 => self.net.kill(host),
            _ => {
                // The last turns reach only some.
                let unlucky = self.pick(&others);
                self.net.deafen(unlucky, host);
                let time = self.time(300);
                self.play_for(time);
                self.net.split(&[host]);
                self.net.kill(host);
            }
        }
        let before: Vec<_> = others
            .iter()
            .map(|&at| (self.net.seen(at).restores, self.net.tally(at).said.clone()))
            .collect();
        let took = self.net.run_until(|net| {
            others.iter().all(|&at| net.host_of(at).is_some_and(|new| new != host))
        });
        if self.is_fair() {
            let heir = usize::from(number(succession[0]));
            assert!(took <= deadline, "a handover of kind {way} took {took:?}");
            for (&at, (restores, said)) in others.iter().zip(&before) {
                assert_eq!(self.net.host_of(at), Some(heir), "the succession was not kept");
                assert_eq!(self.net.seen(at).restores, *restores, "{at} had to drop its turns");
                assert!(self.net.tally(heir).said.starts_with(said), "a turn of {at} was lost");
            }
        }
        self.recover(false);
    }

    fn trouble_one_guest(&mut self) {
        let host = self.net.hosts()[0];
        let guests: Vec<_> = self.net.running().into_iter().filter(|&at| at != host).collect();
        let (guest, epoch) = (self.pick(&guests), self.net.peer(host).position().unwrap().epoch);
        match self.roll(4) {
            0 => self.net.deafen(guest, host),
            1 => self.net.deafen(host, guest),
            2 => self.net.split(&[guest]),
            _ => self.net.sleep(guest),
        }
        let time = self.time(7000);
        self.play_for(time);
        self.recover(false);
        if self.is_fair() && self.apps(&guests).len() > 1 && !self.net.devices[host].firewalled {
            assert_eq!(self.net.hosts(), [host], "one guest's trouble unseated the host");
            assert_eq!(self.net.peer(host).position().unwrap().epoch, epoch);
        }
    }

    fn put_the_host_to_sleep(&mut self) {
        let host = self.net.hosts()[0];
        self.net.sleep(host);
        let time = self.time(7000);
        self.play_for(time);
        let was_replaced = time > ms(3200) && self.is_fair() && self.can_spare(host);
        let turns = self.net.seen(host).turns.len();
        self.net.wake(host);
        if was_replaced {
            self.net.run_until(|net| !net.peer(host).is_host());
            assert_eq!(self.net.seen(host).turns.len(), turns, "it ticked before it asked around");
        }
        self.recover(false);
        assert!(!was_replaced || self.net.hosts() != [host], "a host that slept came back as host");
    }

    fn run_riot(&mut self) {
        let mut anyone_stopped = false;
        for _ in 0..2 + self.roll(6) {
            let (running, hosts) = (self.net.running(), self.net.hosts());
            // Hosts are picked on, so that handovers are cut short.
            let pool = if self.roll(2) == 0 && !hosts.is_empty() { &hosts } else { &running };
            let (one, other) = (self.pick(pool), self.roll(self.net.devices.len()));
            let awake = !self.net.devices[one].asleep;
            match self.roll(12) {
                0 => self.net.deafen(other, one),
                1 => self.net.cut(one, other),
                2 | 3 => {
                    let side: Vec<_> =
                        running.into_iter().filter(|&at| at == one || self.roll(3) == 0).collect();
                    self.net.split(&side);
                }
                4 => self.net.heal(),
                5 if awake => self.net.sleep(one),
                5 | 6 => self.net.wake(other),
                7 if awake && self.can_spare(one) => self.net.quit(one),
                8 | 9 if self.can_spare(one) => self.net.kill(one),
                10 if !self.net.devices[other].is_running() => self.come_back(other, one),
                11 => {
                    GLITCH.set(true);
                    self.glitched = true;
                }
                _ => {}
            }
            anyone_stopped |= self.net.running().len() < self.net.devices.len();
            let longest = [200, 1000, 3500][self.roll(3)];
            let time = self.time(longest);
            self.play_for(time);
        }
        // Those who knew each other only through someone who has gone need discovery to meet.
        self.recover(anyone_stopped);
    }

    fn come_back(&mut self, at: usize, by: usize) {
        if self.net.devices[at].save.is_some() && self.roll(2) == 0 {
            self.net.resume(at);
        } else if at != by {
            self.net.call(at, by);
        }
    }

    /// Ends all trouble. Everyone must come together unasked.
    fn recover(&mut self, discovery: bool) {
        self.net.heal();
        (0..self.net.devices.len()).for_each(|at| self.net.wake(at));
        let began = self.net.now();
        let mut steady = 0;
        while steady < 4 {
            assert!(
                self.net.now() < began + ms(60_000),
                "they never met:\n{}",
                self.net.describe()
            );
            self.net.run(ms(100));
            if discovery {
                self.net.discover();
            }
            self.check_endings();
            self.fetch_browsers(discovery && self.net.now() > began + ms(30_000));
            let running = self.net.running();
            // A firewalled host soon hands over, if there is anyone to take it.
            let is_open = |&at: &usize| !self.net.devices[at].firewalled;
            let stays =
                self.net.hosts().iter().all(is_open) || !self.apps(&running).iter().any(is_open);
            steady = if stays && self.net.is_settled(&running) { steady + 1 } else { 0 };
        }
    }

    /// A host turns its switch on only once a browser's player has been told to wait for it.
    /// A browser has no discovery, so where apps need that, its player may have to scan again.
    fn fetch_browsers(&mut self, may_scan: bool) {
        let &[host] = &self.net.hosts()[..] else { return };
        for at in self.net.running() {
            if self.net.peer(at).stranding().is_none() {
                continue;
            }
            let is_sure = matches!(self.net.peer(at).stranding(), Some(Stranding::SwitchOff(_)));
            if is_sure || self.roll(20) == 0 {
                self.net.let_browsers_join(host);
            }
            if may_scan && self.net.devices[host].contact.takes_browsers() {
                self.net.call(at, host);
            }
        }
    }

    /// Only a call that never got in may fail.
    fn check_endings(&self) {
        for (at, device) in self.net.devices.iter().enumerate() {
            let over = device.peer.as_ref().is_some_and(|peer| peer.condition() == Condition::Over);
            let ending = device.seen.ending.as_ref().filter(|_| over);
            let failed_call = matches!(
                ending,
                Some(
                    Ending::TimedOut
                        | Ending::NoBrowsers
                        | Ending::LinkClosed(_)
                        | Ending::Refused(skerry_lockstep::Refusal::Closed)
                )
            );
            assert!(!over || (failed_call && !device.has_entered()), "{at} ended: {ending:?}");
        }
    }

    fn check_the_outcome(&mut self) {
        let host = self.net.settle();
        let devices = &self.net.devices;
        let set_aside = devices.iter().flat_map(|it| &it.seen.set_aside);
        let stopped = devices.iter().filter(|device| !device.is_running());
        let saves = stopped.filter_map(|device| Some(&device.save.as_ref()?.state));
        let kept: Vec<_> = set_aside.chain(saves).chain([self.net.tally(host)]).collect();
        for state in &kept {
            let mut latest = BTreeMap::new();
            for &(who, number) in &state.said {
                let earlier = latest.insert(who, number);
                assert!(earlier < Some(number), "command {number} ran twice, or out of order");
            }
        }
        let safe: BTreeSet<_> = kept.iter().flat_map(|state| &state.built).collect();
        for (at, device) in devices.iter().enumerate() {
            let has_hosted = device.seen.hosts.contains(&device.player);
            assert!(!(device.is_browser() && has_hosted), "the browser {at} hosted");
            assert!(
                device.seen.built.iter().all(|it| safe.contains(it)),
                "{at} lost what it built"
            );
            assert!(self.glitched || device.seen.desyncs.is_empty(), "{:?}", device.seen.desyncs);
        }
    }
}
