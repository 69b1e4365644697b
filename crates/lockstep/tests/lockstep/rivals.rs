//! A game that is a race: it answers quickly, and hosting it is no advantage.

use std::time::Duration;

use skerry_lockstep::Stake::{self, Companion, Rival, Spectator};
use skerry_lockstep::limits::{MAX_HANDICAP, TICK};

use crate::kit::tally::{Act, STAKES};
use crate::kit::{Net, Weather, ms};

const WIFI: Weather = Weather { delay: ms(6), jitter: ms(6), ..Weather::LAN };

fn game<const N: usize>(stakes: [Stake; N], weather: Weather) -> Net {
    STAKES.set(std::array::from_fn(|at| stakes[at % N]));
    let mut net = Net::of(N, weather);
    net.run(ms(3000));
    net
}

/// The tick at which a command took effect, and how long its player waited to see that.
#[derive(Clone, Copy, Debug)]
struct Answer {
    tick: u64,
    wait: Duration,
}

/// The host and the first guest act at the same moment, once at each millisecond of a turn.
fn races(net: &mut Net) -> Vec<[Answer; 2]> {
    let race = |number: u32| {
        let began = net.now();
        [0, 1].into_iter().for_each(|at| net.submit(at, Act::Say(number)));
        let mut answers = [None; 2];
        while net.now() < began + 8 * TICK + ms(1) {
            net.run(ms(1));
            for (at, answer) in answers.iter_mut().enumerate() {
                let tally = net.tally(at);
                if answer.is_none() && tally.said.contains(&(at as u8, number)) {
                    *answer = Some(Answer { tick: tally.ticks, wait: net.now() - began });
                }
            }
        }
        answers.map(Option::unwrap)
    };
    (0..50).map(race).collect()
}

/// How much later than the host the first guest ran its latest turn.
fn lag(net: &mut Net) -> Duration {
    let tick = net.tally(0).ticks + 1;
    net.run_by(ms(1), |net| net.tally(0).ticks >= tick);
    net.run_by(ms(1), |net| net.tally(1).ticks >= tick)
}

#[test]
fn on_a_lan_everyone_is_answered_within_100_ms_and_the_host_never_first() {
    for weather in [Weather::LAN, WIFI] {
        for [host, guest] in races(&mut game([Rival; 3], weather)) {
            assert!(host.wait.max(guest.wait) <= ms(100), "{host:?}, {guest:?}");
            assert!(host.tick >= guest.tick, "{host:?}, {guest:?}");
        }
    }
}

#[test]
fn over_a_long_way_the_host_waits_as_long_as_its_rival() {
    let races = races(&mut game([Rival; 2], Weather::FAR));
    let [host, guest] = [0, 1].map(|at| races.iter().map(|it| it[at].wait).sum::<Duration>() / 50);
    assert!(host.abs_diff(guest) <= ms(2), "{host:?}, {guest:?}");
    assert!(races.iter().all(|[host, guest]| host.tick >= guest.tick));
}

#[test]
fn a_host_waits_for_no_companion_or_spectator_and_only_so_long_for_a_rival() {
    let longest = |stakes, weather| {
        let mut net = game(stakes, weather);
        net.submit(0, Act::Say(1));
        net.run_by(ms(1), |net| !net.tally(0).said.is_empty())
    };
    assert!(longest([Companion; 2], Weather::FAR) <= TICK);
    assert!(longest([Rival, Spectator], Weather::FAR) <= TICK);
    let wait = longest([Rival; 2], Weather { delay: ms(250), ..Weather::LAN });
    assert!((MAX_HANDICAP..=MAX_HANDICAP + TICK).contains(&wait), "{wait:?}");
}

#[test]
fn a_rival_sees_each_turn_as_it_arrives_even_just_after_stalls() {
    let after_stalls = |stake| {
        let mut net = game([stake; 2], Weather::LAN);
        for _ in 0..2 {
            net.deafen(1, 0);
            net.run(ms(300));
            net.heal();
            net.run(ms(500));
        }
        lag(&mut net)
    };
    assert_eq!(after_stalls(Rival), Weather::LAN.delay);
    assert!(after_stalls(Companion) > 2 * TICK, "a companion holds turns in hand");
}

#[test]
fn a_spectator_who_falls_asleep_slows_nobody() {
    let mut net = game([Rival, Rival, Spectator], Weather::LAN);
    net.sleep(2);
    assert!(races(&mut net).iter().flatten().all(|answer| answer.wait <= TICK + ms(5)));
}

#[test]
fn a_player_takes_over_before_a_spectator_and_gets_no_head_start_either() {
    let mut net = game([Rival, Spectator, Rival, Rival], Weather::FAR);
    net.kill(0);
    assert_eq!(net.settle(), 2);
    net.run(ms(3000));
    net.submit(2, Act::Say(1));
    assert!(net.run_by(ms(1), |net| !net.tally(2).said.is_empty()) >= 2 * Weather::FAR.delay);
}
