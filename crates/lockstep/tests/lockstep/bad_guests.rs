//! Whatever a guest sends, only that guest suffers.

use skerry_lockstep::limits::{
    GREETING_DEADLINE, MAX_COMMANDS_IN_FLIGHT, MAX_STRANGERS, MESSAGE_BURST, SNAPSHOT_INTERVAL,
    TICK,
};
use skerry_lockstep::{Ending, Peer};
use skerry_protocol::limits::MAX_MESSAGE_BYTES;
use skerry_protocol::{Deed, Order, Turn, Wire};

use crate::network::{HOST, Network, introduction, player};
use crate::playing::command;
use crate::tally::{FromGuest, FromHost, Number};

/// Has a guest send `messages`, checks that the game goes on without it, and gives the reason.
fn reason_for_dropping(messages: impl IntoIterator<Item = Vec<u8>>) -> String {
    let mut net = Network::calm();
    let (bad, good) = (net.join(1), net.join(2));
    messages.into_iter().for_each(|message| net.links[bad].up.forge(message));
    let reason = net.wait_for_drop(bad);
    assert_eq!(net.wait_for_ending(bad), Ending::Dropped(reason.clone()));
    net.guests[good].peer.submit(Number(1));
    net.assert_in_step(good);
    assert_eq!(net.present(), [HOST, 2]);
    assert_eq!(net.host.tally().said, [(2, 1)]);
    reason
}

#[test]
fn malformed_empty_and_oversized_messages_drop_their_sender() {
    assert!(reason_for_dropping([vec![0xff; 20]]).contains("malformed"));
    assert!(reason_for_dropping([Vec::new()]).contains("missing"));
    assert!(reason_for_dropping([vec![0; MAX_MESSAGE_BYTES + 1]]).contains("over the limit"));
}

#[test]
fn a_guest_cannot_give_the_hosts_orders() {
    let orders = vec![Order { player: player(2), deed: Deed::Leave }];
    let turn = FromHost::Turn(Turn { id: Network::calm().turn(9), orders, hash: None });
    assert!(reason_for_dropping([turn.encode()]).contains("only for a host"));
}

#[test]
fn a_flood_of_messages_or_of_commands_drops_its_sender() {
    let heartbeats = (0..=MESSAGE_BURST).map(|_| FromGuest::Heartbeat.encode());
    assert_eq!(reason_for_dropping(heartbeats), "sent too many messages");
    let commands = (1..=MAX_COMMANDS_IN_FLIGHT as u32 + 1)
        .map(|n| FromGuest::Command(command(0, n, n)).encode());
    assert_eq!(reason_for_dropping(commands), "sent too many messages");
}

#[test]
fn a_link_must_begin_with_a_hello_and_in_time() {
    let mut net = Network::calm();
    let (mute, rude) = (net.dial_mute(1), net.dial_mute(2));
    net.forge_up(rude, FromGuest::Command(command(rude, 1, 1)));
    net.run(TICK);
    assert_eq!(net.links[rude].down.closed.as_deref(), Some("did not begin with a hello"));
    assert_eq!(net.links[mute].down.closed, None);
    net.run(GREETING_DEADLINE);
    assert_eq!(net.links[mute].down.closed.as_deref(), Some("did not begin with a hello"));
    assert_eq!(net.present(), [HOST]);
}

#[test]
fn idle_links_are_bounded_and_cannot_keep_a_guest_out() {
    let mut net = Network::calm();
    (0..2 * MAX_STRANGERS).for_each(|_| _ = net.dial_mute(9));
    net.step();
    assert_eq!(net.links.iter().filter(|link| link.down.closed.is_none()).count(), MAX_STRANGERS);
    let guest = net.join(1);
    net.assert_in_step(guest);
}

#[test]
fn asking_for_snapshots_again_and_again_gets_few() {
    let mut net = Network::calm();
    let guest = net.dial_mute(1);
    net.forge_up(guest, FromGuest::Hello(introduction(guest)));
    for _ in 0..5 * SNAPSHOT_INTERVAL.as_millis() / TICK.as_millis() {
        net.forge_up(guest, FromGuest::Mismatch { tick: u64::MAX });
        net.forge_up(guest, FromGuest::Received { bytes: u32::MAX });
        net.run(TICK);
    }
    let announces =
        |message: &&Vec<u8>| matches!(FromHost::decode(message), Ok(FromHost::SnapshotFollows(_)));
    assert_eq!(net.links[guest].down.sent.iter().filter(announces).count(), 5);
}
