//! Talking to those near and to everyone.

use skerry_app::*;
use skerry_world::Pos;

use crate::kit::{Room, player, seconds, take};

fn say(room: &mut Room, device: usize, channel: Channel, text: &str) {
    room.ask(device, Request::Say { channel, text: text.into() });
    room.run(seconds(1));
}

/// Gives the place where Ann stays.
fn walk_out_of_earshot(room: &mut Room, cat: usize) -> Pos {
    let beach = room[cat].position_of(1);
    (0..4).for_each(|_| room.walk_inland(cat));
    assert!(room[cat].game().roster.iter().all(|entry| !entry.hears_you));
    beach
}

fn has_bubble(room: &mut Room, device: usize, text: &str) -> bool {
    let now = room.now;
    room[device].app.frame(now).labels.iter().any(|label| &*label.text == text)
}

#[test]
fn those_near_hear_at_once_and_whoever_comes_near_reads_what_was_said() {
    let mut room = Room::default();
    let (ann, bob, cat) = room.trio();
    let beach = walk_out_of_earshot(&mut room, cat);
    assert!(room[bob].entry("Ann").hears_you && !room[bob].entry("Bob").hears_you);
    say(&mut room, bob, Channel::Near, "<b>海</b> 👩‍👩‍👧 مرحبا");
    say(&mut room, cat, Channel::Everyone, "ahoy");
    assert_eq!(room[ann].chat(), ["Bob: <b>海</b> 👩‍👩‍👧 مرحبا", "Cat: ahoy"]);
    assert_eq!(room[cat].chat(), ["Cat: ahoy"]);
    assert!(has_bubble(&mut room, ann, "<b>海</b> 👩‍👩‍👧 مرحبا"));

    room[cat].app.move_to(beach);
    room.run_until(|room| room[cat].chat().len() == 2);
    let line = room[cat].app.view().chat.remove(0);
    assert!(line.earlier && !line.you && room[cat].entry("Bob").hears_you);
    let (id, channel) = (line.id.parse().unwrap(), Audience::Near);
    let heard = Event::Chat { id, player: player(2), name: line.name, channel, text: line.text };
    for device in [ann, bob, cat] {
        assert_eq!(room[device].events.iter().filter(|event| **event == heard).count(), 1);
    }
}

#[test]
fn the_talk_outlives_the_host_with_nothing_lost_or_doubled() {
    let mut room = Room::default();
    let (ann, bob, cat) = room.trio();
    say(&mut room, ann, Channel::Everyone, "before");
    room.move_to_side(ann, 1);
    say(&mut room, cat, Channel::Everyone, "during");
    room.run(seconds(3));
    say(&mut room, bob, Channel::Everyone, "after");
    let dan = room.arrive(4, "Dan");
    room.join(dan, bob);
    room.run(seconds(1));
    for device in [bob, cat, dan] {
        assert_eq!(room[device].chat(), ["Ann: before", "Cat: during", "Bob: after"]);
    }
}

#[test]
fn a_muted_player_is_neither_read_nor_seen_to_speak_even_another_day() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.ask(bob, take(Measure::Mute, 1));
    room.quit(bob);
    let bob = room.relaunch(bob);
    room.join(bob, ann);
    room.run(seconds(1));
    say(&mut room, ann, Channel::Near, "psst");
    assert!(room[bob].chat().is_empty() && !has_bubble(&mut room, bob, "psst"));
    assert!(!room[bob].events.iter().any(|event| matches!(event, Event::Chat { .. })));
    let entry = room[bob].entry("Ann");
    assert_eq!((entry.muted, entry.measures), (true, vec![Measure::Unmute]));

    room.ask(bob, take(Measure::Unmute, 1));
    say(&mut room, ann, Channel::Near, "hello");
    assert_eq!(room[bob].chat().last().unwrap(), "Ann: hello");
}

#[test]
fn a_message_that_is_empty_too_long_or_too_soon_is_refused_with_its_cause() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    let max = room[bob].app.view().limits.max_chat_length;
    let near = |text: &str| Request::Say { channel: Channel::Near, text: text.into() };
    assert_eq!(room.refusal(bob, near(" ")), Notice::ChatEmpty);
    assert_eq!(room.refusal(bob, near("\u{1b}[2J")), Notice::ChatUnprintable);
    assert_eq!(
        room.refusal(bob, near(&"海".repeat(max as usize + 1))),
        Notice::ChatTooLong { max }
    );

    room[bob].events.clear();
    (0..100).for_each(|_| room[bob].app.request(near(&"海".repeat(max as usize))));
    room.run(seconds(10));
    let refusals = room[bob].errors();
    assert!(!refusals.is_empty() && refusals.iter().all(|notice| *notice == Notice::ChatTooFast));
    assert_eq!(room[ann].chat().len(), 100 - refusals.len());
}

#[test]
fn movement_keys_do_nothing_while_typing() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    let place = room[ann].position_of(1);
    for typing in [true, false] {
        room.ask(ann, Request::SetTyping { typing });
        room.walk_inland(ann);
        assert_eq!(room[ann].position_of(1) == place, typing);
    }
}
