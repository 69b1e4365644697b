//! Splits and reunions, saves that go on another day, and copies that differ.

use skerry_lockstep::Condition;
use skerry_lockstep::limits::{CHUNK_WINDOW_BYTES, MAX_REDIAL_PAUSE, PROBE_INTERVAL};

use crate::kit::tally::{Act, Tally, player};
use crate::kit::{Net, Weather, ms};

/// Splits a game until both sides play on, and gives their hosts, that of `side` first.
fn part(net: &mut Net, side: &[usize]) -> (usize, usize) {
    let rest: Vec<_> = net.running().into_iter().filter(|at| !side.contains(at)).collect();
    net.split(side);
    (net.settle_group(side), net.settle_group(&rest))
}

#[test]
fn more_players_win_then_the_sitting_host_then_the_owner() {
    let mut net = Net::of(5, Weather::FAR);
    assert_eq!(part(&mut net, &[0, 1]), (0, 2));
    net.heal();
    assert_eq!(net.settle(), 2, "three against the owner's two");

    net.quit(4);
    net.settle();
    let (owners, _) = part(&mut net, &[0, 3]);
    net.heal();
    assert_eq!((net.settle(), owners), (3, 3), "the owner's, though its host has the higher id");

    net.quit(0);
    net.quit(2);
    net.settle();
    assert_eq!(part(&mut net, &[1]), (1, 3));
    net.heal();
    assert_eq!(net.settle(), 3, "the host who stayed, not the guest who went off alone");
    assert!(net.devices.iter().all(|device| device.seen.set_aside.is_empty()), "nobody built");
}

#[test]
fn the_owners_bad_wifi_does_not_unseat_the_host_of_a_game_of_two() {
    let mut net = Net::of(2, Weather::LAN);
    net.quit(0);
    net.settle();
    net.resume(0);
    assert_eq!(net.settle(), 1);
    assert_eq!(part(&mut net, &[0]), (0, 1));
    net.run(ms(20_000));
    net.heal();
    assert_eq!(net.settle(), 1);
}

#[test]
fn between_equal_halves_without_the_owner_the_lower_id_wins() {
    let mut net = Net::of(5, Weather::LAN);
    net.quit(0);
    net.settle();
    assert_eq!(part(&mut net, &[1, 4]), (1, 2));
    net.quit(1);
    net.resume(1);
    assert_eq!(net.settle_group(&[1, 4]), 4);
    net.heal();
    assert_eq!(net.settle(), 2);
}

#[test]
fn what_the_losing_side_built_is_set_aside_on_each_of_its_devices() {
    let mut net = Net::of(5, Weather::LAN);
    part(&mut net, &[3, 4]);
    net.submit(4, Act::Build(4));
    net.submit(1, Act::Build(1));
    net.run(ms(500));
    net.heal();
    assert_eq!(net.settle(), 0);
    assert_eq!(net.tally(4).built, [1].into());
    for at in 0..5 {
        let kept = net.seen(at).set_aside.iter().map(|state| state.built.clone());
        let expected = (at >= 3).then(|| [4].into());
        assert_eq!(kept.collect::<Vec<_>>(), Vec::from_iter(expected));
    }
    net.submit(4, Act::Say(9));
    net.settle();
    assert_eq!(net.tally(0).said, [(4, 9)], "its commands count again");
}

#[test]
fn a_player_left_alone_plays_on_dials_ever_less_often_and_comes_back() {
    let mut net = Net::of(3, Weather::LAN);
    part(&mut net, &[2]);
    assert_eq!(net.peer(2).condition(), Condition::Alone);
    net.run(ms(300_000));
    let (dials, ticks) = (net.seen(2).dials, net.tally(2).ticks);
    net.run(2 * MAX_REDIAL_PAUSE);
    assert_eq!(net.tally(2).ticks - ticks, 1200);
    assert!((2..=6).contains(&(net.seen(2).dials - dials)));
    net.heal();
    assert_eq!(net.settle(), 0);
    assert_eq!(net.tally(2).present(), [0, 1, 2]);
}

#[test]
fn continue_after_a_crash_joins_the_running_game() {
    for pause in [0, 300, 20_000] {
        let mut net = Net::of(2, Weather::FAR);
        net.kill(0);
        net.run(ms(pause));
        net.resume(0);
        assert_eq!(net.settle(), 1);
        assert_eq!(net.seen(0).hosts, [0, 1], "it never hosted a fork");
        assert!(net.seen(0).set_aside.is_empty() && net.seen(1).offers.is_empty());
    }
}

#[test]
fn any_player_hosts_another_day_and_discovery_brings_two_such_together() {
    let mut net = Net::of(3, Weather::LAN);
    (0..3).for_each(|at| net.kill(at));
    net.resume(2);
    assert!(net.run_until(|net| net.peer(2).is_host()) < ms(100));
    net.devices[1].remembered.clear();
    net.devices[1].contact = skerry_lockstep::Contact::new("another port").unwrap();
    net.resume(1);
    net.run(ms(3000));
    assert_eq!(net.hosts(), [1, 2]);
    net.discover();
    assert_eq!(net.settle(), 1);
}

#[test]
fn a_firewalled_winner_learns_of_it_and_hands_over() {
    for firewalled in [false, true] {
        let mut net = Net::of(2, Weather::LAN);
        (0..2).for_each(|at| net.kill(at));
        net.devices[0].firewalled = firewalled;
        net.devices[1].remembered.clear();
        net.resume(0);

        net.run(ms(3000));
        net.submit(0, Act::Say(1));
        net.resume(1);
        assert_eq!(net.settle(), 0);
        net.run(2 * PROBE_INTERVAL);
        assert_eq!(net.settle(), usize::from(firewalled));
        assert_eq!(net.tally(1).said, [(0, 1)]);
    }
}

/// The owner hosts again from a save that device 1 has played on from, and 2 and 1 join.
fn with_a_newer_copy(spoil: impl Fn(&mut Tally)) -> Net {
    let mut net = Net::of(2, Weather::LAN);
    net.quit(0);
    net.submit(1, Act::Say(1));
    net.run(ms(70_000));
    net.quit(1);
    spoil(&mut net.devices[1].save.as_mut().unwrap().state);
    net.resume(0);
    net.run(ms(20_000));
    net.add_guest();
    net.enter(1, 0);
    net.settle();
    net
}

#[test]
fn a_guests_newer_copy_is_kept_offered_and_adopted_without_its_rights() {
    let mut net = with_a_newer_copy(|copy| {
        copy.door.banned = 1;
        copy.ballast = crate::joining::noise(2 * CHUNK_WINDOW_BYTES);
    });
    let offer = net.peer(0).offers()[0];
    assert_eq!((offer.player, offer.ticks_ahead / 20), (player(1), 70));
    assert_eq!(net.seen(0).offers, [offer]);
    assert!(matches!(&net.seen(1).set_aside[..], [copy] if copy.said == [(1, 1)]));
    net.submit(2, Act::Build(2));
    net.run(ms(500));
    net.act(0, |peer| assert!(peer.accept_offer(player(1))));
    net.settle();
    assert_eq!(net.seen(0).settled_offers, [Ok(())]);
    assert_eq!((net.seen(1).adoptions, net.seen(2).adoptions), (1, 0));
    assert_eq!((net.tally(2).said_by(1), net.tally(2).door.banned), (vec![1], 0));
    assert_eq!(net.seen(0).set_aside[0].built, [2].into(), "what it replaced is kept too");
    net.kill(0);
    assert_eq!(net.settle(), 2);
}

#[test]
fn an_offer_that_is_declined_unfit_or_abandoned_changes_nothing() {
    let mut net = with_a_newer_copy(|_| {});
    net.act(0, |peer| peer.decline_offer(player(1)));
    net.act(0, |peer| assert!(peer.offers().is_empty() && !peer.accept_offer(player(1))));

    for (glitches, why) in [(1, "not a copy"), (0, "did not arrive")] {
        let mut net = with_a_newer_copy(|copy| copy.glitches = glitches);
        net.act(0, |peer| assert!(peer.accept_offer(player(1))));
        if glitches == 0 {
            net.kill(1);
        }
        net.settle();
        assert!(matches!(&net.seen(0).settled_offers[..], [Err(cause)] if cause.contains(why)));
        assert_eq!((&net.tally(2).said[..], net.seen(1).adoptions), (&[][..], 0));
    }
}

#[test]
fn a_copy_that_is_only_seconds_ahead_is_offered_and_kept_only_if_it_holds_work() {
    for (act, lead, copies) in [(Act::Say(1), 50_000, 0), (Act::Build(1), 300, 1)] {
        let mut net = Net::of(2, Weather::LAN);
        net.quit(0);
        net.submit(1, act);
        net.run(ms(lead));
        net.quit(1);
        net.resume(0);
        net.run(ms(5000));
        net.enter(1, 0);
        net.settle();
        assert_eq!((net.seen(0).offers.len(), net.seen(1).set_aside.len()), (copies, copies));
    }
}
