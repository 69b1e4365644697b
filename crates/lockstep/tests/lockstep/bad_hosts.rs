//! Whatever a host sends, a guest ends cleanly and says why, or plays on without it.

use skerry_lockstep::limits::{
    ANSWER_DEADLINE, HASH_INTERVAL, MAX_BUFFERED_TICKS, TAIL_TICKS, TICK,
};
use skerry_lockstep::{Condition, Ending, Epoch, GameId, LinkId, Refusal};
use skerry_protocol::{Chunk, Mark, Opening, Order, Snapshot, Start, Turn, Version, Wire};

use crate::bad_guests::boast;
use crate::kit::tally::{Act, FORBIDDEN, Message};
use crate::kit::{GAME, Net, Weather, ms};

const GUEST: usize = 1;

fn turn(tick: u64) -> Turn<Act, Act> {
    let hash = tick.is_multiple_of(HASH_INTERVAL).then_some([0; 32]);
    Turn { game: GAME.tag(), epoch: Epoch(1), tick, changes: Vec::new(), orders: Vec::new(), hash }
}

/// The empty turn that a guest expects next.
pub fn next_turn(net: &Net, guest: usize) -> Turn<Act, Act> {
    turn(net.tally(guest).ticks + 1)
}

/// A guest who is in the game, and now hears only what the test says.
fn playing() -> (Net, LinkId) {
    let mut net = Net::of(2, Weather::LAN);
    net.deafen(GUEST, 0);
    net.run(2 * TICK);
    let link = net.link(0, GUEST);
    (net, link)
}

/// A guest who has been promised a snapshot of `tick`.
fn loading(tick: u64) -> (Net, LinkId) {
    let (mut net, link) = playing();
    let mark = Mark { epoch: Epoch(1), tick, chain: 0 };
    net.forge(link, &Message::Start(Start { attempt: 1, mark, opening: Opening::Snapshot }));
    (net, link)
}

#[track_caller]
fn assert_misbehaved(mut net: Net, how: &str) {
    let ending = net.wait_for_ending(GUEST);
    assert!(matches!(&ending, Ending::Misbehaved(detail) if detail.contains(how)), "{ending:?}");
    assert!(net.wires.links_of(GUEST).is_empty());
    assert!(net.peer(GUEST).shared().is_some(), "the guest keeps its copy");
}

/// The tick and the bytes of the snapshot with which a real host lets device `who` in.
fn real_snapshot(who: u8) -> (u64, Vec<u8>) {
    let mut net = Net::of(1, Weather::LAN);
    let at = net.add();
    net.devices[at].player = who;
    net.wires.weather.task_time = ms(500);
    net.call(at, 0);
    net.run_until(|net| net.peer(at).condition() == Condition::Loading);
    net.devices[at].shut_down();
    net.run(ms(600));
    let data = net.seen(at).mail.iter().find_map(|message| match message {
        Message::Chunk(chunk) => Some(chunk.data.clone()),
        _ => None,
    });
    let records = Snapshot::decode(data.as_ref().unwrap()).unwrap().records;
    (u64::from_le_bytes(*records[0].first_chunk().unwrap()), data.unwrap())
}

#[test]
fn garbage_ends_the_game() {
    let (mut net, link) = playing();
    net.forge_bytes(link, vec![0xff; 9]);
    assert_misbehaved(net, "malformed");
}

#[test]
fn turns_may_not_skip_hide_their_hash_change_epoch_or_pile_up() {
    let (mut net, link) = playing();
    net.forge(link, &Message::Turn(turn(net.tally(GUEST).ticks + 2)));
    assert_misbehaved(net, "came after");

    let (mut net, link) = loading(HASH_INTERVAL - 1);
    net.forge(link, &Message::Turn(Turn { hash: None, ..turn(HASH_INTERVAL) }));
    assert_misbehaved(net, "lacks one");

    let (mut net, link) = loading(0);
    net.forge(link, &Message::Turn(Turn { epoch: Epoch(2), ..turn(1) }));
    assert_misbehaved(net, "without a host");

    let (mut net, link) = loading(0);
    (1..=TAIL_TICKS + MAX_BUFFERED_TICKS + 1)
        .for_each(|tick| net.forge(link, &Message::Turn(turn(tick))));
    assert_misbehaved(net, "faster than");
}

#[test]
fn a_guest_does_not_obey_an_order_that_breaks_the_rules() {
    let (mut net, link) = playing();
    let orders = [(1, FORBIDDEN), (1, Act::Ban(0)), (200, Act::Say(4)), (1, Act::Say(5))];
    let orders = orders.map(|(place, act)| Order { place, command: Some(act) }).into();
    net.forge(link, &Message::Turn(Turn { orders, ..next_turn(&net, GUEST) }));
    net.run(2 * TICK);
    assert_eq!((&net.tally(GUEST).said[..], net.tally(GUEST).door.banned), (&[(1, 5)][..], 0));
}

#[test]
fn turns_of_another_game_or_epoch_or_of_the_past_are_ignored_and_are_no_sign_of_life() {
    let (mut net, link) = playing();
    let orders = vec![Order { place: 1, command: Some(Act::Say(66)) }];
    let next = Turn { orders, ..next_turn(&net, GUEST) };
    for _ in 0..30 {
        net.forge(link, &Message::Turn(Turn { game: GameId([8; 16]).tag(), ..next.clone() }));
        net.forge(link, &Message::Turn(Turn { epoch: Epoch(0), ..next.clone() }));
        net.forge(link, &Message::Turn(Turn { tick: next.tick - 1, ..next.clone() }));
        net.run(ms(100));
    }
    assert!(net.peer(GUEST).is_host() && net.tally(GUEST).said.is_empty());
}

#[test]
fn a_snapshot_must_be_whole_and_true() {
    let (mut net, link) = loading(1);
    net.forge(link, &Message::Chunk(Chunk { offset: 5, total: 10, data: vec![1] }));
    assert_misbehaved(net, "do not fit");

    let ((tick, ours), (_, anothers)) = (real_snapshot(1), real_snapshot(2));
    let mut tampered = Snapshot::decode(&ours).unwrap();
    tampered.roster.listed ^= true;
    for (tick, data, how) in [
        (tick, vec![1, 2, 3], "compression"),
        (tick, tampered.encode(), "hash"),
        (tick + 1, ours, "not of the tick"),
        (tick, anothers, "leaves this player out"),
    ] {
        let (mut net, link) = loading(tick);
        net.forge(link, &Message::Chunk(Chunk { offset: 0, total: data.len() as u32, data }));
        assert_misbehaved(net, how);
    }
}

#[test]
fn a_host_of_another_version_is_named_whatever_its_reason() {
    let (mut net, link) = playing();
    let host = Version { protocol: 900, ..Version::current() };
    net.forge(link, &Message::Refusal { host, reason: Refusal::Closed });
    assert_eq!(net.wait_for_ending(GUEST), Ending::OtherVersion { host });
}

#[test]
fn a_host_cannot_hold_a_guest_for_ever() {
    let (mut net, link) = loading(0);
    let waited = (1..MAX_BUFFERED_TICKS).find(|&tick| {
        net.forge(link, &Message::Turn(turn(tick)));
        net.sleep(0);
        net.run(TICK);
        net.seen(GUEST).ending.is_some()
    });
    assert!(waited.is_some());
    assert_eq!(net.seen(GUEST).ending, Some(Ending::TimedOut), "the snapshot never came");

    let mut net = Net::of(1, Weather::LAN);
    let caller = net.add();
    net.call(caller, 0);
    net.run(ms(11));
    net.devices[0].shut_down();
    for _ in 0..ANSWER_DEADLINE.as_secs() + 2 {
        net.run(ms(1000));
        net.wires.links_of(0).into_iter().for_each(|link| net.forge(link, &boast()));
    }
    assert_eq!(net.seen(caller).ending, Some(Ending::TimedOut), "the seat never came");
}
