//! Ordering, pace, traffic, asides, repair and silence.

use skerry_lockstep::limits::{MAX_ASIDE_BYTES, MAX_UNCONFIRMED, SILENCE_DEADLINE, TICK};
use skerry_lockstep::{Member, Reach};
use skerry_protocol::limits::MAX_COMMAND_BYTES;
use skerry_protocol::{Change, Turn};

use crate::bad_hosts::next_turn;
use crate::kit::tally::{Act, FORBIDDEN, GLITCH, Message, Tally, player};
use crate::kit::{Net, Weather, ms};

#[test]
fn alone_a_host_ticks_twenty_times_a_second_and_hashes_once() {
    let mut net = Net::hosting(1, Weather::LAN, Tally::default());
    net.submit(0, Act::Say(5));
    assert_eq!(net.peer(0).unconfirmed().len(), 1);
    net.run(ms(3000));
    assert_eq!((net.tally(0).ticks, net.tally(0).said_by(0)), (60, vec![5]));
    assert_eq!(net.seen(0).hashes.iter().map(|(tick, _)| *tick).collect::<Vec<_>>(), [20, 40, 60]);
    assert!(net.peer(0).unconfirmed().is_empty());
    assert_eq!(net.peer(0).poll_timeout(), ms(3000) + TICK);
}

#[test]
fn a_refused_command_changes_nothing_and_is_not_waited_for() {
    let mut net = Net::of(2, Weather::LAN);
    [Act::Say(1), FORBIDDEN, Act::Say(2)].into_iter().for_each(|act| net.submit(1, act));
    net.settle();
    assert_eq!(net.tally(1).said_by(1), [1, 2]);
}

#[test]
fn a_burst_of_commands_is_slowed_and_holds_up_nobody_else() {
    let mut net = Net::of(3, Weather::LAN);
    let burst: Vec<_> = (0..MAX_UNCONFIRMED as u32).collect();
    burst.iter().for_each(|&number| net.submit(1, Act::Say(number)));
    net.submit(2, Act::Say(7));
    assert!(net.run_until(|net| net.tally(0).said_by(2) == [7]) <= 2 * TICK);
    net.settle();
    assert_eq!(net.tally(0).said_by(1), burst);
}

#[test]
fn large_commands_share_the_turns_and_one_that_would_fit_none_is_refused() {
    let mut net = Net::of(3, Weather::LAN);
    let largest = MAX_COMMAND_BYTES as u16;
    for player in 0..3 {
        net.submit(player, Act::Shout(largest + 1));
        (0..8).for_each(|_| net.submit(player, Act::Shout(largest)));
    }
    assert!(net.run_until(|net| net.tally(0).said.len() == 24) <= 8 * TICK);
    net.settle();
    assert!((0..3).all(|player| net.tally(2).said_by(player) == [largest.into(); 8]));
}

#[test]
fn asides_pass_only_between_a_guest_and_its_host() {
    let mut net = Net::of(3, Weather::LAN);
    net.act(1, |peer| {
        assert!(peer.send_aside(player(0), vec![1]));
        assert!(!peer.send_aside(player(2), vec![2]));
        assert!(!peer.send_aside(player(0), vec![0; MAX_ASIDE_BYTES + 1]));
    });
    net.act(0, |peer| assert!(peer.send_aside(player(2), vec![3])));
    net.forge(net.link(1, 2), &Message::Aside(vec![4]));
    net.run(TICK);
    assert_eq!(net.seen(0).asides, [(1, vec![1])]);
    assert_eq!(net.seen(2).asides, [(0, vec![3])]);
    net.quit(0);
    net.settle();
    net.act(2, |peer| assert!(peer.send_aside(player(1), vec![5])));
    net.run(TICK);
    assert_eq!(net.seen(1).asides, [(2, vec![5])]);
}

#[test]
fn a_guest_whose_state_differs_is_repaired_names_the_field_and_loses_no_command() {
    let mut net = Net::of(3, Weather::FAR);
    net.sleep(1);
    net.run(2 * TICK);
    GLITCH.set(true);
    net.wake(1);
    let said: Vec<_> = (0..100).collect();
    for &number in &said {
        net.submit(1, Act::Say(number));
        net.run(TICK);
    }
    net.settle();
    assert!(matches!(&net.seen(1).desyncs[..], [report] if report.field == "glitches"));
    assert_eq!(net.tally(1).said_by(1), said);
    assert_eq!((net.seen(1).restores, net.seen(2).restores), (2, 1));
    assert_eq!((net.tally(1).forebears, net.tally(2).forebears), (1, 0));
}

#[test]
fn a_difference_in_the_roster_is_named_too() {
    let mut net = Net::of(3, Weather::LAN);
    net.run(ms(2010));
    let member = net.peer(1).shared().unwrap().members()[2].clone();
    let changes = vec![Change::Update(Member { reach: Reach::Unreachable, ..member })];
    net.forge(net.link(0, 1), &Message::Turn(Turn { changes, ..next_turn(&net, 1) }));
    net.run_until(|net| net.seen(1).restores == 2);
    assert_eq!(net.seen(1).desyncs[0].field, "roster.members[2].reach");
    net.settle();
}

#[test]
fn an_idle_guest_stays_a_goodbye_counts_at_once_and_silence_in_five_seconds() {
    let mut net = Net::of(4, Weather::LAN);
    net.run(4 * SILENCE_DEADLINE);
    net.quit(3);
    assert!(net.run_until(|net| net.tally(2).present() == [0, 1, 2]) <= 3 * TICK);
    net.split(&[1]);
    assert!(net.run_until(|net| net.tally(2).present() == [0, 2]) <= SILENCE_DEADLINE + ms(300));
}

#[test]
fn eight_players_steering_at_every_tick_cost_each_guest_under_two_kilobytes_a_second() {
    let mut net = Net::of(8, Weather::LAN);
    net.run(ms(60_000));
    let before: Vec<_> = net.devices.iter().map(|device| device.seen.bytes).collect();
    for number in 0..200 {
        (0..8).for_each(|at| net.submit(at, Act::Say(number)));
        net.run(TICK);
    }
    for (guest, before) in before.into_iter().enumerate().skip(1) {
        let rate = (net.seen(guest).bytes - before) / 10;
        assert!((1000..=2000).contains(&rate), "{rate} bytes a second");
    }
}

#[test]
fn turns_run_evenly_at_150_ms_with_a_twentieth_of_the_packets_lost() {
    let mut net = Net::of(4, Weather::LOSSY);
    net.run(ms(10_000));
    let from = net.seen(1).turns.len();
    net.run(ms(120_000));
    let pauses: Vec<_> =
        net.seen(1).turns[from..].windows(2).map(|pair| pair[1] - pair[0]).collect();
    let uneven = pauses.iter().filter(|&&pause| pause > 2 * TICK || pause < TICK / 2).count();
    assert!(uneven * 100 < pauses.len(), "{uneven} of {} pauses were uneven", pauses.len());
    assert_eq!(net.hosts(), [0]);

    net.wires.weather = Weather::LAN;
    net.run(ms(15_000));
    assert!(net.tally(0).ticks - net.tally(1).ticks <= 1, "the cushion goes with the loss");
}

#[test]
fn turns_that_arrive_in_a_bunch_are_spread_out_and_a_long_delay_is_made_up() {
    let mut net = Net::of(2, Weather::LAN);
    let behind = |net: &Net| net.tally(0).ticks - net.tally(1).ticks;
    net.nap(1, 4 * TICK);
    assert!(behind(&net) >= 2);
    net.run(ms(15_000));
    net.nap(1, ms(3000));
    assert!(net.run_until(|net| behind(net) <= 1) < ms(2000));
}
