//! Whatever a host sends, a guest ends cleanly and says why.

use std::collections::BTreeMap;

use skerry_lockstep::limits::{
    ANSWER_DEADLINE, HASH_INTERVAL, MAX_BUFFERED_TICKS, SILENCE_DEADLINE, TICK,
};
use skerry_lockstep::{Ending, Peer};
use skerry_protocol::{Chunk, Deed, Order, Snapshot, Turn, Wire};

use crate::network::{Network, player};
use crate::playing::command;
use crate::tally::{FORBIDDEN, FromHost, Number};

const GUEST: usize = 0;

/// A guest who is in the game, and now hears only what the test says.
fn playing() -> (Network, u64) {
    let mut net = Network::calm();
    net.join(1);
    net.links[GUEST].down.cut = true;
    let next_tick = net.host.tally().ticks + 1;
    (net, next_tick)
}

/// A guest who has said hello, and has been promised a snapshot of `tick`.
fn loading(tick: u64) -> Network {
    let mut net = Network::calm();
    net.dial(1);
    net.links[GUEST].down.cut = true;
    net.forge_down(GUEST, FromHost::SnapshotFollows(net.turn(tick)));
    net
}

fn send_turn(net: &mut Network, tick: u64, deed: Option<Deed<Number, Number>>) {
    let orders = deed.into_iter().map(|deed| Order { player: player(1), deed }).collect();
    let hash = tick.is_multiple_of(HASH_INTERVAL).then_some([0; 32]);
    net.forge_down(GUEST, FromHost::Turn(Turn { id: net.turn(tick), orders, hash }));
}

fn send_snapshot(net: &mut Network, tick: u64, data: Vec<u8>) {
    net.forge_down(
        GUEST,
        FromHost::Chunk(Chunk { tick, offset: 0, total: data.len() as u32, data }),
    );
}

#[track_caller]
fn assert_misbehaved(mut net: Network, how: &str) {
    let ending = net.wait_for_ending(GUEST);
    assert!(matches!(&ending, Ending::Misbehaved(detail) if detail.contains(how)), "{ending:?}");
    assert!(net.links[GUEST].up.closed.is_some());
}

/// The chunk with which a real host lets `who` in.
fn real_snapshot(who: u8) -> Chunk {
    let mut net = Network::calm();
    net.join(who);
    let chunk = |message: &Vec<u8>| match FromHost::decode(message) {
        Ok(FromHost::Chunk(chunk)) => Some(chunk),
        _ => None,
    };
    net.links[GUEST].down.sent.iter().find_map(chunk).unwrap()
}

#[test]
fn garbage_ends_the_game_and_leaves_the_guests_copy() {
    let (mut net, _) = playing();
    net.links[GUEST].down.forge(vec![0xff; 9]);
    net.step();
    assert!(net.guests[GUEST].peer.shared().is_some());
    assert_misbehaved(net, "malformed");
}

#[test]
fn turns_may_not_skip_or_hide_their_hash_or_pile_up_without_end() {
    let (mut net, next) = playing();
    send_turn(&mut net, next + 1, None);
    assert_misbehaved(net, "came after");

    let mut net = loading(HASH_INTERVAL - 1);
    net.forge_down(
        GUEST,
        FromHost::Turn(Turn { id: net.turn(HASH_INTERVAL), orders: Vec::new(), hash: None }),
    );
    assert_misbehaved(net, "lacks one");

    let mut net = loading(0);
    (1..=MAX_BUFFERED_TICKS + 1).for_each(|tick| send_turn(&mut net, tick, None));
    assert_misbehaved(net, "faster than");
}

#[test]
fn a_guest_does_not_obey_an_order_that_breaks_the_rules() {
    let (mut net, next) = playing();
    send_turn(&mut net, next, Some(Deed::Command(command(GUEST, 1, FORBIDDEN.0))));
    send_turn(&mut net, next + 1, Some(Deed::Command(command(GUEST, 2, 5))));
    send_turn(&mut net, next + 2, Some(Deed::Command(command(GUEST, 2, 6))));
    net.run_until(|net| net.guests[GUEST].tally().ticks == next + 2);
    assert_eq!(net.guests[GUEST].tally().said, [(1, 5)]);
}

#[test]
fn a_guest_notices_being_taken_out_of_the_game() {
    let (mut net, next) = playing();
    send_turn(&mut net, next, Some(Deed::Leave));
    assert_misbehaved(net, "took this player out");
}

#[test]
fn a_snapshot_must_be_asked_for_whole_and_true() {
    let (mut net, next) = playing();
    net.forge_down(GUEST, FromHost::SnapshotFollows(net.turn(next)));
    assert_misbehaved(net, "not asked for");

    let mut net = loading(1);
    net.forge_down(GUEST, FromHost::Chunk(Chunk { tick: 1, offset: 5, total: 10, data: vec![1] }));
    assert_misbehaved(net, "do not fit");

    let (ours, anothers) = (real_snapshot(1), real_snapshot(2));
    let tampered = Snapshot { members: BTreeMap::new(), ..Snapshot::decode(&ours.data).unwrap() };
    for (tick, data, how) in [
        (ours.tick, vec![1, 2, 3], "compression"),
        (ours.tick, tampered.encode(), "hash"),
        (ours.tick + 1, ours.data, "not of the tick"),
        (anothers.tick, anothers.data, "leaves this player out"),
    ] {
        let mut net = loading(tick);
        send_snapshot(&mut net, tick, data);
        assert_misbehaved(net, how);
    }
}

#[test]
fn a_host_cannot_hold_a_guest_for_ever() {
    let mut net = Network::calm();
    net.host.asleep = true;
    net.dial(1);
    net.run(ANSWER_DEADLINE + TICK);
    assert_eq!(net.guests[GUEST].ending, Some(Ending::TimedOut));

    let (mut net, next) = playing();
    for _ in 0..=SILENCE_DEADLINE.as_secs() {
        send_turn(&mut net, next - 1, None);
        net.run(20 * TICK);
    }
    assert_eq!(net.guests[GUEST].ending, Some(Ending::TimedOut), "stale turns are no sign of life");

    let mut net = loading(0);
    let waited = (1..MAX_BUFFERED_TICKS).find(|&tick| {
        send_turn(&mut net, tick, None);
        net.run(TICK);
        net.guests[GUEST].ending.is_some()
    });
    assert!(waited.is_some());
    assert_eq!(net.guests[GUEST].ending, Some(Ending::TimedOut), "the snapshot never came");
}
