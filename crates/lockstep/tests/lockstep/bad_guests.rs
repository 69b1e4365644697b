//! Whatever a guest or a stranger sends, only they suffer.

use skerry_lockstep::limits::{
    CHUNK_WINDOW_BYTES, GREETING_DEADLINE, MAX_BUFFERED_TICKS, MAX_COMMANDS_IN_FLIGHT,
    MAX_STRANGERS, MESSAGE_BURST, PROGRESS_INTERVAL, SNAPSHOT_DEADLINE, SNAPSHOT_INTERVAL, TICK,
};
use skerry_lockstep::{Contact, Device, Ending, Epoch, Game, GameId, LinkId, Refusal, RunId};
use skerry_protocol::limits::MAX_MESSAGE_BYTES;
use skerry_protocol::{Claim, Request, Stamp, Stamped, Stance, Status, Version, Wire};

use crate::bad_hosts::next_turn;
use crate::joining::noise;
use crate::kit::tally::{Act, FORBIDDEN, Message, Tally, player};
use crate::kit::{GAME, Net, Weather, ms};

/// The run of device 1's first peer.
const RUN: RunId = RunId(0x101);

fn command(run: RunId, sequence: u32, number: u32) -> Message {
    Message::Command(Stamped { stamp: Stamp { run, sequence }, command: Act::Say(number) })
}

pub fn status(stance: Stance) -> Message {
    Message::Status(Status { round: 0, echo: 0, asks: false, stance })
}

pub fn boast() -> Message {
    let (epoch, players) = (Epoch(99), 16);
    let claim = Claim {
        game: GAME,
        epoch,
        players,
        has_owner: true,
        unreachable: false,
        provisional: false,
        contact: None,
    };
    status(Stance::Hosting(claim))
}

fn request(profile: Act) -> Message {
    Message::Request(Request {
        attempt: 1,
        profile,
        device: Device::Desktop,
        contact: None,
        issued: Stamp { run: RUN, sequence: 0 },
        returning: false,
        mark: None,
        holding: None,
    })
}

/// A device for which the test speaks says these things to the host.
fn puppet(net: &mut Net, messages: &[Message]) -> (usize, LinkId) {
    let at = net.add();
    let link = net.puppet_link(at, 0);
    messages.iter().for_each(|message| net.forge(link, message));
    net.run(2 * TICK);
    (at, link)
}

/// Has a guest send `messages`, checks that the game goes on without it, and gives the reason.
fn reason_for_dropping(messages: impl IntoIterator<Item = Vec<u8>>) -> String {
    let mut net = Net::of(3, Weather::LAN);
    let link = net.link(1, 0);
    messages.into_iter().for_each(|message| net.forge_bytes(link, message));
    let reason = net.reason_for_closing(link).unwrap().to_owned();
    assert_eq!(net.wait_for_ending(1), Ending::Dropped(reason.clone()));
    net.submit(2, Act::Say(1));
    assert_eq!(net.settle(), 0);
    assert_eq!((net.tally(2).present(), &net.tally(2).said[..]), (vec![0, 2], &[(2, 1)][..]));
    reason
}

#[test]
fn malformed_empty_and_oversized_messages_drop_their_sender() {
    assert!(reason_for_dropping([vec![0xff; 20]]).contains("malformed"));
    assert!(reason_for_dropping([Vec::new()]).contains("missing"));
    assert!(reason_for_dropping([vec![0; MAX_MESSAGE_BYTES + 1]]).contains("over the limit"));
}

#[test]
fn a_guest_cannot_give_turns_to_the_host_or_to_another_guest() {
    let mut net = Net::of(3, Weather::LAN);
    let (turn, link) = (Message::Turn(next_turn(&net, 2)), net.link(1, 2));
    assert!(reason_for_dropping([turn.encode()]).contains("without being the host"));
    net.forge(link, &turn);
    assert_eq!(net.reason_for_closing(link), Some("gave a turn without being the host"));
}

#[test]
fn a_claim_out_of_turn_unseats_nobody() {
    let mut net = Net::of(3, Weather::LAN);
    let links = [net.link(2, 0), net.link(2, 1), puppet(&mut net, &[Message::Hello(None)]).1];
    net.sleep(2);
    for _ in 0..100 {
        links.iter().for_each(|&link| net.forge(link, &boast()));
        net.run(ms(100));
        assert_eq!((net.host_of(0), net.host_of(1)), (Some(0), Some(0)));
    }
    assert!(!net.seen(3).mail.iter().any(|message| matches!(message, Message::Request(_))));
}

#[test]
fn a_lone_host_of_an_open_game_heeds_only_those_who_have_played_it() {
    let elsewhere = Some(Contact::new("elsewhere").unwrap());
    for has_played in [false, true] {
        for word in
            [boast(), status(Stance::Following { host: player(9), contact: elsewhere.clone() })]
        {
            let mut state = Tally::default();
            state.door.known = u64::from(has_played) << 1;
            let mut net = Net::hosting(1, Weather::LAN, state);
            let (at, _) = puppet(&mut net, &[Message::Hello(None), word]);
            net.run(ms(1000));
            let asked = net.seen(at).mail.iter().any(|it| matches!(it, Message::Request(_)));
            assert_eq!(asked || net.seen(0).dials > 0, has_played);
        }
    }
}

#[test]
fn a_member_cannot_jump_the_succession_when_the_host_dies() {
    let mut net = Net::of(4, Weather::LAN);
    let links = [net.link(3, 1), net.link(3, 2)];
    net.sleep(3);
    net.kill(0);
    for _ in 0..30 {
        links.iter().for_each(|&link| net.forge(link, &boast()));
        net.run(ms(10));
    }
    assert_eq!((net.host_of(1), net.host_of(2)), (Some(1), Some(1)));
}

#[test]
fn stale_and_repeated_commands_are_ignored() {
    let mut net = Net::of(2, Weather::LAN);
    for (run, sequence, number) in [(RUN, 2, 20), (RUN, 2, 21), (RUN, 1, 10), (RunId(9), 3, 30)] {
        net.forge(net.link(1, 0), &command(run, sequence, number));
    }
    net.settle();
    assert_eq!(net.tally(0).said, [(1, 20)]);
}

#[test]
fn a_flood_of_any_kind_drops_its_sender() {
    let flood = |message: Message, count| vec![message.encode(); count];
    let commands = (1..=MAX_COMMANDS_IN_FLIGHT as u32 + 1).map(|n| command(RUN, n, n).encode());
    for messages in [
        flood(Message::Heartbeat, MESSAGE_BURST as usize + 1),
        flood(Message::Aside(vec![1]), MESSAGE_BURST as usize + 1),
        flood(request(Act::Say(0)), 9),
        commands.collect(),
    ] {
        assert_eq!(reason_for_dropping(messages), "sent too many messages");
    }
}

#[test]
fn a_link_must_begin_with_a_hello_and_in_time() {
    let mut net = Net::of(1, Weather::LAN);
    let (mute, rude) = (puppet(&mut net, &[]).1, puppet(&mut net, &[request(Act::Say(0))]).1);
    assert_eq!(net.reason_for_closing(rude), Some("did not begin with a hello"));
    assert_eq!(net.reason_for_closing(mute), None);
    net.run(GREETING_DEADLINE + ms(300));
    assert_eq!(net.reason_for_closing(mute), Some("said no hello"));
}

#[test]
fn another_version_another_game_and_an_unfit_profile_are_refused() {
    let other = Version { rules: 0, ..Version::current() };
    for (messages, reason) in [
        (vec![Message::ForeignHello(other)], Refusal::Version),
        (vec![Message::Hello(Some(GameId([1; 16])))], Refusal::Closed),
        (vec![Message::Hello(None), request(FORBIDDEN)], Refusal::Full),
    ] {
        let mut net = Net::of(1, Weather::LAN);
        let (at, _) = puppet(&mut net, &messages);
        assert_eq!(
            net.seen(at).mail.last(),
            Some(&Message::Refusal { host: Version::current(), reason })
        );
        assert_eq!(net.tally(0).present(), [0]);
    }
}

#[test]
fn idle_links_are_bounded_and_cannot_keep_a_guest_out() {
    let mut net = Net::of(2, Weather::LAN);
    let (joiner, flooder) = (net.add(), net.add());
    for number in 0..2 * MAX_STRANGERS {
        net.devices[flooder].player = 10 + (number % 200) as u8;
        net.puppet_link(flooder, 0);
    }
    assert_eq!(net.wires.links_of(0).len(), MAX_STRANGERS + Tally::MAX_PLAYERS);
    assert!(net.seen(1).hosts == [0] && net.reason_for_closing(net.link(1, 0)).is_none());
    net.call(joiner, 0);
    assert!(net.run_until(|net| net.host_of(joiner).is_some()) < ms(200));
}

#[test]
fn a_joiner_that_takes_nothing_is_sent_one_window_and_then_let_go() {
    let state = Tally { ballast: noise(3 * CHUNK_WINDOW_BYTES), ..Tally::default() };
    let mut net = Net::hosting(1, Weather::LAN, state);
    let (at, link) = puppet(&mut net, &[Message::Hello(None), request(Act::Say(0))]);
    for _ in 0..=SNAPSHOT_DEADLINE.as_secs() {
        net.forge(link, &Message::Progress(None));
        net.run(ms(1000));
    }
    assert_eq!(net.reason_for_closing(link), Some("took too long to load the game"));
    let chunk_bytes = |message: &Message| match message {
        Message::Chunk(chunk) => chunk.data.len(),
        _ => 0,
    };
    assert_eq!(net.seen(at).mail.iter().map(chunk_bytes).sum::<usize>(), CHUNK_WINDOW_BYTES);
}

#[test]
fn a_slow_guest_stalls_nobody_leaves_the_succession_and_is_let_go() {
    let mut net = Net::of(2, Weather::LAN);
    let (link, stuck_at) = (net.link(1, 0), net.tally(0).ticks);
    net.sleep(1);
    while net.reason_for_closing(link).is_none() {
        net.forge(link, &Message::Progress(Some(stuck_at)));
        net.run(PROGRESS_INTERVAL);
        let behind = net.tally(0).ticks - stuck_at;
        assert!(behind < 100 || net.peer(0).shared().unwrap().succession().is_empty());
        assert!(behind < MAX_BUFFERED_TICKS + 20);
    }
    assert_eq!(net.reason_for_closing(link), Some("fell too far behind"));
    assert_eq!(u128::from(net.tally(0).ticks), net.now().as_millis() / TICK.as_millis());
}

#[test]
fn asking_for_snapshots_again_and_again_gets_few() {
    for plea in [Message::Mismatch { tick: u64::MAX }, request(Act::Say(0))] {
        let mut net = Net::of(1, Weather::LAN);
        let (at, link) = puppet(&mut net, &[Message::Hello(None), request(Act::Say(0))]);
        for _ in 0..4 * SNAPSHOT_INTERVAL.as_millis() / 800 {
            net.forge(link, &plea);
            net.forge(link, &Message::Progress(None));
            net.run(ms(810));
        }
        let starts =
            net.seen(at).mail.iter().filter(|message| matches!(message, Message::Start(_)));
        assert_eq!(starts.count(), 5);
    }
}
