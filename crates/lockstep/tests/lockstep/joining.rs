//! Who gets in, and how they catch up.

use skerry_lockstep::limits::{CHUNK_WINDOW_BYTES, SNAPSHOT_DEADLINE};
use skerry_lockstep::{Ending, Game, Introduction, Peer};
use skerry_protocol::limits::MAX_MESSAGE_BYTES;
use skerry_protocol::{Refusal, Version, Wire};

use crate::network::{Faults, HOST, Network, introduction, ms};
use crate::tally::{FORBIDDEN, FromGuest, FromHost, Number, Tally};

const LARGE: usize = 3 * CHUNK_WINDOW_BYTES;

fn refusal(net: &mut Network, guest: usize) -> Refusal {
    net.wait_for_drop(guest);
    match FromHost::decode(&net.links[guest].down.sent[0]).unwrap() {
        FromHost::Refusal { host, reason } if host == Version::current() => reason,
        other => panic!("expected a refusal, not {other:?}"),
    }
}

#[test]
fn a_late_joiner_loads_a_large_snapshot_while_the_others_play_on() {
    let mut net =
        Network::new(1, Faults { delay: ms(80), task_time: ms(1500), ..Faults::default() }, LARGE);
    let early = net.join(1);
    net.host.peer.submit(Number(4));
    net.assert_in_step(early);
    let (late, start) = (net.dial(2), net.host.tally().ticks);
    let took = net.run_until(|net| net.guests[late].restores == 1);
    assert!(
        net.guests[early].tally().ticks + 4 >= start + took.as_millis() as u64 / 50,
        "the game stalled"
    );
    assert_eq!(net.guests[late].tally().ballast, net.host.tally().ballast);
    assert_eq!(net.guests[late].tally().said, [(HOST, 4)]);
    assert!(net.links[late].down.sent.iter().all(|message| message.len() <= MAX_MESSAGE_BYTES));
    net.assert_in_step(late);
}

#[test]
fn a_joiner_that_takes_nothing_is_sent_one_window_and_then_dropped() {
    let mut net = Network::new(1, Faults::default(), LARGE);
    let guest = net.dial_mute(1);
    net.forge_up(guest, FromGuest::Hello(introduction(guest)));
    for _ in 0..=SNAPSHOT_DEADLINE.as_secs() {
        net.forge_up(guest, FromGuest::Heartbeat);
        net.run(ms(1000));
    }
    assert_eq!(net.wait_for_drop(guest), "took too long to load the game");
    let chunk_bytes = |message: &Vec<u8>| match FromHost::decode(message) {
        Ok(FromHost::Chunk(chunk)) => chunk.data.len(),
        _ => 0,
    };
    assert_eq!(
        net.links[guest].down.sent.iter().map(chunk_bytes).sum::<usize>(),
        CHUNK_WINDOW_BYTES
    );
}

#[test]
fn a_crowd_arriving_at_once_fills_the_game_and_the_next_is_refused() {
    let mut net = Network::calm();
    let crowd: Vec<_> = (1..Tally::MAX_PLAYERS as u8).map(|who| net.dial(who)).collect();
    let extra = net.dial(99);
    assert_eq!(net.wait_for_ending(extra), Ending::Full);
    crowd.iter().for_each(|&guest| net.assert_in_step(guest));
    assert_eq!(net.present().len(), Tally::MAX_PLAYERS);

    net.guests[crowd[0]].peer.leave();
    net.join(99);
}

#[test]
fn a_player_whom_the_game_has_no_room_for_is_refused() {
    let mut net = Network::calm();
    let guest = net.dial_mute(1);
    net.forge_up(
        guest,
        FromGuest::Hello(Introduction { profile: FORBIDDEN, ..introduction(guest) }),
    );
    assert_eq!(refusal(&mut net, guest), Refusal::Full);
    assert_eq!(net.present(), [HOST]);
}

#[test]
fn joining_twice_replaces_the_first_link_and_makes_one_player() {
    let mut net = Network::calm();
    let first = net.join(1);
    net.guests[first].peer.submit(Number(1));
    net.assert_in_step(first);
    let second = net.join(1);
    assert_eq!(net.wait_for_ending(first), Ending::Replaced);
    net.guests[second].peer.submit(Number(2));
    net.assert_in_step(second);
    assert_eq!(net.present(), [HOST, 1]);
    assert_eq!(net.host.tally().said_by(1), [1, 2]);
}

#[test]
fn joining_yourself_is_refused_at_either_end() {
    let mut net = Network::calm();
    let (wary, blind) = (net.dial(HOST), net.dial_mute(HOST));
    net.forge_up(blind, FromGuest::Hello(introduction(blind)));
    assert_eq!(net.wait_for_ending(wary), Ending::OwnGame);
    assert_eq!(refusal(&mut net, blind), Refusal::OwnGame);
    assert_eq!(net.present(), [HOST]);
}

#[test]
fn a_closed_game_keeps_its_guests_and_turns_newcomers_away() {
    let mut net = Network::calm();
    let guest = net.join(1);
    net.host.peer.set_open(false);
    let newcomer = net.dial(2);
    assert_eq!(net.wait_for_ending(newcomer), Ending::Closed);
    net.assert_in_step(guest);
}

#[test]
fn another_version_is_refused_with_the_hosts_own() {
    let mut net = Network::calm();
    let guest = net.dial_mute(1);
    net.forge_up(guest, FromGuest::ForeignHello(Version { rules: 0, ..Version::current() }));
    assert_eq!(refusal(&mut net, guest), Refusal::Version);
}
