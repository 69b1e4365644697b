//! Ordering, pace, repair and silence.

use skerry_lockstep::limits::{MAX_UNCONFIRMED, SILENCE_DEADLINE, TICK};
use skerry_lockstep::{Ending, Epoch, GameId, Peer, RunId};
use skerry_protocol::{Deed, Order, Stamp, Stamped, Turn, TurnId};

use crate::network::{HOST, Network, ms, player};
use crate::tally::{FORBIDDEN, FromGuest, FromHost, Number};

pub fn command(run: usize, sequence: u32, number: u32) -> Stamped<Number> {
    Stamped { stamp: Stamp { run: RunId(run as u32), sequence }, command: Number(number) }
}

#[test]
fn alone_a_host_ticks_twenty_times_a_second_and_hashes_once() {
    let mut net = Network::calm();
    net.host.peer.submit(Number(5));
    assert_eq!(net.host.peer.unconfirmed().len(), 1);
    net.run(ms(3000));
    assert_eq!(net.host.tally().ticks, 60);
    assert_eq!(net.host.hashes.keys().copied().collect::<Vec<_>>(), [20, 40, 60]);
    assert_eq!(net.host.tally().said, [(HOST, 5)]);
    assert!(net.host.peer.unconfirmed().is_empty());
    assert_eq!(net.host.peer.poll_timeout(), ms(3000) + TICK);
}

#[test]
fn a_refused_command_changes_nothing_and_is_not_waited_for() {
    let mut net = Network::calm();
    let guest = net.join(1);
    [Number(1), Number(2), FORBIDDEN]
        .into_iter()
        .for_each(|number| net.guests[guest].peer.submit(number));
    net.assert_in_step(guest);
    assert_eq!(net.guests[guest].tally().said_by(1), [1, 2]);
    assert!(net.guests[guest].peer.unconfirmed().is_empty());
}

#[test]
fn a_burst_of_commands_is_slowed_and_holds_up_nobody_else() {
    let mut net = Network::calm();
    let (busy, other) = (net.join(1), net.join(2));
    let burst: Vec<_> = (0..MAX_UNCONFIRMED as u32).collect();
    burst.iter().for_each(|&number| net.guests[busy].peer.submit(Number(number)));
    net.guests[other].peer.submit(Number(7));
    assert!(net.run_until(|net| net.host.tally().said_by(2) == [7]) <= 2 * TICK);
    net.run_until(|net| net.guests[busy].peer.unconfirmed().is_empty());
    assert_eq!(net.host.tally().said_by(1), burst);
}

#[test]
fn stale_and_repeated_commands_are_ignored() {
    let mut net = Network::calm();
    let guest = net.join(1);
    for stamped in [
        command(guest, 2, 20),
        command(guest, 2, 21),
        command(guest, 1, 10),
        command(guest + 1, 3, 30),
    ] {
        net.forge_up(guest, FromGuest::Command(stamped));
    }
    net.assert_in_step(guest);
    assert_eq!(net.host.tally().said, [(1, 20)]);
}

#[test]
fn turns_of_another_game_or_epoch_or_of_the_past_are_ignored() {
    let mut net = Network::calm();
    let guest = net.join(1);
    let next = net.turn(net.host.tally().ticks + 1);
    for id in [
        TurnId { game: GameId([8; 16]), ..next },
        TurnId { epoch: Epoch(2), ..next },
        net.turn(next.tick - 1),
    ] {
        let orders = vec![Order { player: player(1), deed: Deed::Command(command(guest, 1, 66)) }];
        net.forge_down(guest, FromHost::Turn(Turn { id, orders, hash: None }));
    }
    net.assert_in_step(guest);
    assert_eq!(net.guests[guest].tally().said, []);
}

#[test]
fn a_guest_whose_state_differs_is_repaired_and_loses_no_command() {
    let mut net = Network::calm();
    let (guest, other) = (net.join(1), net.join(2));
    let orders = vec![Order { player: player(2), deed: Deed::Command(command(other, 1, 66)) }];
    net.forge_down(
        guest,
        FromHost::Turn(Turn { id: net.turn(net.host.tally().ticks + 1), orders, hash: None }),
    );
    let mut said = Vec::new();
    while net.guests[guest].restores < 2 {
        said.push(said.len() as u32);
        net.guests[guest].peer.submit(Number(said.len() as u32 - 1));
        net.run(TICK);
        assert!(said.len() < 100, "no repair came");
    }
    assert_ne!(net.guests[guest].hashes[&20], net.host.hashes[&20]);
    net.run(ms(200));
    net.assert_in_step(guest);
    assert_eq!(net.guests[guest].tally().said_by(1), said);
    assert_eq!(net.guests[guest].tally().said_by(2), []);
    assert_eq!(net.guests[other].restores, 1);
}

#[test]
fn an_idle_guest_stays_and_a_pulled_cable_is_noticed_at_both_ends() {
    let mut net = Network::calm();
    let (guest, other) = (net.join(1), net.join(2));
    net.run(4 * SILENCE_DEADLINE);
    assert_eq!(net.present(), [HOST, 1, 2]);
    (net.links[guest].up.cut, net.links[guest].down.cut) = (true, true);
    net.run(SILENCE_DEADLINE + 2 * TICK);
    assert_eq!(net.present(), [HOST, 2]);
    assert_eq!(net.guests[guest].ending, Some(Ending::TimedOut));
    assert!(net.guests[guest].peer.shared().is_some(), "the guest keeps its copy");
    net.assert_in_step(other);
}

#[test]
fn goodbyes_take_effect_at_once() {
    let mut net = Network::calm();
    let (guest, other) = (net.join(1), net.join(2));
    net.guests[guest].peer.leave();
    assert!(net.run_until(|net| !net.guests[other].tally().present.contains(&1)) <= 3 * TICK);
    net.host.peer.leave();
    net.run(TICK);
    assert_eq!(net.guests[other].ending, Some(Ending::HostLeft));
}

#[test]
fn a_gap_in_everyones_clock_brings_no_burst_of_ticks_and_no_timeouts() {
    let mut net = Network::calm();
    let guest = net.join(1);
    let before = net.host.tally().ticks;
    (net.host.asleep, net.guests[guest].asleep) = (true, true);
    net.run(ms(60_000));
    (net.host.asleep, net.guests[guest].asleep) = (false, false);
    net.step();
    assert_eq!(net.host.tally().ticks, before + 1);
    net.assert_in_step(guest);
    assert_eq!(net.present(), [HOST, 1]);
}

#[test]
fn turns_that_arrive_in_a_bunch_are_spread_out_and_a_long_delay_is_made_up() {
    let mut net = Network::calm();
    let guest = net.join(1);
    let behind = |net: &Network| net.host.tally().ticks - net.guests[guest].tally().ticks;
    let nap = |net: &mut Network, time| {
        net.guests[guest].asleep = true;
        net.run(time);
        net.guests[guest].asleep = false;
        net.step();
    };
    nap(&mut net, 4 * TICK);
    assert!(behind(&net) >= 3);
    nap(&mut net, ms(3000));
    assert!(net.run_until(|net| behind(net) <= 1) < ms(2000));
}
