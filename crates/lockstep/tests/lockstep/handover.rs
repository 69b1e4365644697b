//! The host goes, in every way that it can, and play goes on.

use std::time::Duration;

use skerry_lockstep::limits::{PATIENCE, TICK};
use skerry_lockstep::{Condition, Contact, Device, Epoch, Reach};

use crate::kit::tally::{Act, Tally, player};
use crate::kit::{Net, Weather, ms};

/// How long it takes until everyone else has run a turn of the heir's.
#[track_caller]
fn time_to_hand_over(net: &mut Net, old: usize, heir: usize) -> Duration {
    let others: Vec<_> = net.running().into_iter().filter(|&at| at != old).collect();
    let epoch = |net: &Net, at| net.peer(at).position().unwrap().epoch;
    let before = epoch(net, heir);
    net.run_until(|net| {
        others.iter().all(|&at| net.host_of(at) == Some(heir) && epoch(net, at) > before)
    })
}

#[test]
fn play_goes_on_within_half_a_second_of_a_clean_exit() {
    for weather in [Weather::LAN, Weather::FAR] {
        let mut net = Net::of(4, weather);
        net.quit(0);
        assert!(time_to_hand_over(&mut net, 0, 1) <= ms(500));
        net.settle();
        assert_eq!(net.tally(3).present(), [1, 2, 3]);
        assert_eq!(net.seen(3).hosts, [0, 1]);
        assert!(net.peer(1).is_listed(), "the switch carries over");
    }
}

#[test]
fn play_goes_on_within_three_seconds_of_a_crash_or_a_pulled_cable() {
    for weather in [Weather::LAN, Weather::FAR] {
        for fail in [Net::kill, |net: &mut Net, at| net.split(&[at])] {
            let mut net = Net::of(4, weather);
            fail(&mut net, 0);
            assert!(time_to_hand_over(&mut net, 0, 1) <= ms(3000));
        }
    }
}

#[test]
fn the_heir_starts_from_the_longest_log_and_no_command_is_lost_or_runs_twice() {
    let mut net = Net::of(4, Weather::FAR);
    [1, 2].into_iter().for_each(|deaf| net.deafen(deaf, 0));
    net.submit(0, Act::Say(1));
    net.submit(2, Act::Say(2));
    net.run(ms(400));
    net.split(&[0]);
    net.submit(2, Act::Say(3));
    assert_eq!((net.tally(1).said.len(), net.tally(3).said.len()), (0, 2));
    net.kill(0);
    assert_eq!(net.settle(), 1);
    assert_eq!(net.tally(1).said, [(0, 1), (2, 2), (2, 3)]);
    assert!((1..4).all(|at| net.seen(at).restores == 1), "nobody needed a snapshot");
}

#[test]
fn it_works_again_mid_handover_down_to_the_last_player() {
    for pause in (0..12).map(|step| ms(step * 230)) {
        let mut net = Net::of(5, Weather::FAR);
        for at in 0..4 {
            net.submit(4, Act::Say(at as u32));
            net.split(&[at]);
            net.kill(at);
            net.run(pause);
        }
        assert_eq!(net.settle(), 4);
        assert_eq!(net.tally(4).said_by(4), [0, 1, 2, 3]);
    }
}

#[test]
fn desktops_come_before_phones_and_the_firewalled_and_the_loading_never_come() {
    let mut net = Net::hosting(1, Weather::LAN, Tally::default());
    let (walled, phone, desktop, slow) = (net.add(), net.add(), net.add(), net.add());
    net.devices[walled].firewalled = true;
    net.devices[phone].class = Device::Phone;
    [walled, phone, desktop].into_iter().for_each(|at| net.enter(at, 0));
    net.settle();
    assert_eq!(net.peer(walled).reach(), Reach::Unreachable);
    net.wires.weather.task_time = ms(4000);
    net.call(slow, 0);
    net.run(ms(2000));
    assert_eq!(net.tally(phone).present().len(), 5);
    assert_eq!(net.peer(phone).shared().unwrap().succession(), [player(3), player(2)]);
    net.kill(0);
    assert_eq!(net.settle(), desktop, "the joiner, too, finds the new host");
    net.kill(desktop);
    assert_eq!(net.settle(), slow);
}

#[test]
fn a_member_whose_address_changed_is_found_at_the_new_one() {
    let mut net = Net::of(2, Weather::LAN);
    let moved = Contact::new("elsewhere").unwrap();
    net.devices[1].contact = moved.clone();
    net.act(1, |peer| peer.set_contact(Some(moved.clone())));
    net.add_guest();
    net.settle();
    assert!(net.peer(2).contacts().contains(&moved));
    net.kill(0);
    assert_eq!(net.settle(), 1);
}

#[test]
fn nobody_takes_over_while_another_member_hears_the_host() {
    let mut net = Net::of(3, Weather::LAN);
    net.cut(0, 1);
    net.submit(1, Act::Say(1));
    net.run(PATIENCE - ms(1000));
    assert_eq!((net.hosts(), net.peer(1).condition()), (vec![0], Condition::Reconnecting));
    net.heal();
    assert_eq!(net.settle(), 0);
    assert_eq!((net.tally(2).said_by(1), net.seen(1).restores), (vec![1], 1));
    assert_eq!(net.peer(2).position().unwrap().epoch, Epoch(1));
}

#[test]
fn a_guest_who_can_never_reach_the_host_plays_alone_and_unseats_nobody() {
    let mut net = Net::of(3, Weather::LAN);
    net.cut(0, 1);
    net.run(PATIENCE + ms(10_000));
    assert_eq!((net.peer(1).condition(), net.host_of(2)), (Condition::Alone, Some(0)));
    net.heal();
    assert_eq!(net.settle(), 0);
}

#[test]
fn a_short_cut_does_not_unseat_the_host_of_two_even_for_the_owner() {
    let mut net = Net::of(2, Weather::LAN);
    net.nap(0, ms(4000));
    assert_eq!(net.settle(), 1);
    net.split(&[0]);
    net.run_until(|net| net.peer(0).condition() == Condition::Alone);
    net.heal();
    assert_eq!(net.settle(), 1);
}

#[test]
fn a_host_that_slept_asks_around_and_steps_down() {
    for (players, nap) in [(2, 4000), (3, 4000), (2, 120_000), (4, 120_000)] {
        let mut net = Net::of(players, Weather::FAR);
        let ticks = net.tally(0).ticks;
        net.nap(0, ms(nap));
        net.submit(0, Act::Say(1));
        net.run_until(|net| !net.peer(0).is_host());
        assert_eq!(net.tally(0).ticks, ticks);
        assert_eq!(net.settle(), 1);
        assert_eq!(net.tally(1).said, [(0, 1)]);
    }
}

#[test]
fn a_starved_device_loses_nobody_a_turn() {
    for (starved, time) in (0..3).flat_map(|at| (3..30).map(move |step| (at, ms(step * 100)))) {
        let mut net = Net::of(3, Weather::LAN);
        (0..3).for_each(|at| net.submit(at, Act::Say(1)));
        net.nap(starved, time);
        let host = net.settle();
        assert!(host == 0 || (starved == 0 && time > ms(2000)));
        assert_eq!(net.tally(host).said.len(), 3);
        assert!((0..3).all(|at| net.seen(at).restores == 1));
    }
}

#[test]
fn a_gap_in_everyones_clock_brings_no_burst_of_ticks_and_no_handover() {
    let mut net = Net::of(3, Weather::LAN);
    let before = net.tally(0).ticks;
    (0..3).for_each(|at| net.sleep(at));
    net.run(ms(60_000));
    (0..3).for_each(|at| net.wake(at));
    net.run(2 * TICK);
    assert!(net.tally(0).ticks <= before + 3);
    assert_eq!(net.settle(), 0);
}

#[test]
fn a_firewalled_guest_dials_a_successor_who_once_said_goodbye_and_came_back() {
    let mut net = Net::of(2, Weather::LAN);
    let hidden = net.add();
    net.devices[hidden].firewalled = true;
    net.enter(hidden, 0);
    net.settle();
    net.quit(1);
    net.settle();
    net.enter(1, 0);
    net.settle();
    net.kill(0);
    assert!(net.run_until(|net| net.host_of(hidden) == Some(1)) < ms(3000));
}
