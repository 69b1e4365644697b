//! Players come, act and go at random on a bad network. `SKERRY_SEED` picks one storm to repeat.

use std::collections::BTreeMap;

use skerry_lockstep::limits::{CHUNK_BYTES, SILENCE_DEADLINE};
use skerry_lockstep::{Ending, Game, Peer};

use crate::network::{Faults, HOST, Network, ms};
use crate::tally::{Number, Tally};

const STORMS: u64 = 45;
const STEPS: usize = 1000;
/// A command is its link's index times this, plus its place among that link's commands.
const SPAN: u32 = 100_000;

struct Storm {
    net: Network,
    /// The link of each player who should be in the game.
    live: BTreeMap<u8, usize>,
    submitted: BTreeMap<usize, u32>,
}

impl Storm {
    fn blow(&mut self, who: u8) {
        let playing =
            self.live.get(&who).copied().filter(|&guest| self.net.guests[guest].restores > 0);
        match (self.net.roll(200), playing) {
            (0..20, None) if !self.live.contains_key(&who) => self.rejoin(who),
            (0, Some(guest)) => {
                self.net.guests[guest].peer.leave();
                self.live.remove(&who);
            }
            (1, Some(guest)) => {
                (self.net.links[guest].up.cut, self.net.links[guest].down.cut) = (true, true);
                self.live.remove(&who);
            }
            (2, Some(_)) => self.rejoin(who),
            (3..100, Some(guest)) => {
                let count = self.submitted.entry(guest).or_default();
                self.net.guests[guest].peer.submit(Number(guest as u32 * SPAN + *count));
                *count += 1;
            }
            _ => {}
        }
    }

    fn rejoin(&mut self, who: u8) {
        self.live.insert(who, self.net.dial(who));
    }

    fn check(mut self) {
        self.net.run(SILENCE_DEADLINE + ms(2000));
        assert_eq!(
            self.net.present(),
            [HOST].into_iter().chain(self.live.keys().copied()).collect::<Vec<_>>()
        );
        self.live.values().for_each(|&guest| self.net.assert_in_step(guest));
        for (index, guest) in self.net.guests.iter().enumerate() {
            guest.hashes.iter().for_each(|(tick, hash)| {
                assert_eq!(*hash, self.net.host.hashes[tick], "tick {tick}")
            });
            assert!(guest.restores <= 1, "guest {index} needed a repair");
            assert!(!matches!(guest.ending, Some(Ending::Misbehaved(_))), "{:?}", guest.ending);

            let said = self.net.host.tally().said.iter().map(|(_, number)| number);
            let applied: Vec<_> =
                said.filter(|&number| number / SPAN == index as u32).map(|n| n % SPAN).collect();
            assert!(
                applied.iter().copied().eq(0..applied.len() as u32),
                "guest {index} ran {applied:?}"
            );
            if self.live.values().any(|&live| live == index) {
                assert_eq!(applied.len() as u32, self.submitted.get(&index).copied().unwrap_or(0));
            }
        }
    }
}

#[test]
fn everyone_agrees_and_each_command_runs_once_and_in_order() {
    let chosen = std::env::var("SKERRY_SEED").ok().map(|seed| seed.parse().unwrap());
    let mut commands = 0;
    for seed in chosen.map_or(0..STORMS, |seed| seed..seed + 1) {
        let faults =
            Faults { delay: ms(seed % 4 * 60), stall: ms(1200), task_time: ms(300), repeats: true };
        let net = Network::new(seed, faults, seed as usize % 3 * CHUNK_BYTES);
        let mut storm = Storm { net, live: BTreeMap::new(), submitted: BTreeMap::new() };
        let guests = 1 + seed % (Tally::MAX_PLAYERS as u64 - 1);
        for _ in 0..STEPS {
            let who = 1 + storm.net.roll(guests) as u8;
            storm.blow(who);
            storm.net.step();
        }
        commands += storm.net.host.tally().said.len();
        storm.check();
    }
    assert!(commands > 0);
}
