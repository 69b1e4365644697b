//! Who can hear me, what they say, and who is away.

use skerry_frame::{Frame, LabelStyle};
use skerry_scene::{Binding, InputEvent, Keymap, Shot, Way, still};
use skerry_sim::{Angle, Command, Pace};

use crate::kit::*;

fn with_ben() -> Table {
    let mut table = Table::new();
    table.host.apply(BEN, &join("Ben"));
    table.wait(1.0);
    table
}

fn labels(frame: &Frame) -> Vec<(&str, LabelStyle)> {
    frame.labels.iter().map(|label| (&*label.text, label.style)).collect()
}

#[test]
fn a_ring_lies_under_each_of_my_group_until_we_part() {
    assert_eq!(Table::new().step().markers, []);
    let mut table = with_ben();
    let places = [ME, BEN].map(|id| tiles(table.host.player(id).unwrap().at()));
    let frame = table.step();
    assert_eq!(frame.markers.len(), 2);
    for (ring, place) in frame.markers.iter().zip(places) {
        assert!(in_world(frame, ring.at).distance(place) < 0.1);
    }
    table.host.apply(BEN, &Command::Steer { heading: Angle::new(640), pace: Pace::Run });
    assert_eq!(table.wait(2.5).step().markers, []);
}

#[test]
fn while_i_type_keys_do_nothing_and_a_ring_shows_how_far_i_am_heard() {
    let mut table = Table::new();
    table.press("KeyW").wait(0.3).scene.set_typing(true);
    table.wait(0.3);
    assert_eq!(table.sent.last(), Some(&Command::Halt));
    let sent = table.sent.len();
    Keymap::default().bindings().flat_map(|(_, codes)| codes).for_each(|code| _ = table.tap(code));
    assert_eq!(table.sent.len(), sent);
    assert_eq!(table.step().markers.iter().map(|ring| ring.radius).collect::<Vec<_>>(), [5.0]);

    table.scene.set_typing(false);
    assert_eq!(table.tap("KeyW").wait(0.3).step().markers, []);
    assert_eq!(table.sent.len(), sent + 2);
}

#[test]
fn a_bubble_shows_the_latest_words_over_the_speaker_for_a_few_seconds() {
    let mut table = with_ben();
    table.scene.say(BEN, "Ahoy".into(), table.now);
    table.scene.say(BEN, "Ahoy there".into(), table.now);
    let frame = table.wait(3.0).step();
    let names = [("Me", LabelStyle::Name), ("Ben", LabelStyle::Name)];
    assert_eq!(labels(frame), [names[0], names[1], ("Ahoy there", LabelStyle::Speech)]);
    assert_eq!((frame.labels[2].at, frame.labels[2].colour[3]), (frame.labels[1].at, 255));
    assert_eq!(labels(table.wait(3.0).step()), names);
}

#[test]
fn someone_away_is_dimmed_and_marked_in_play_and_in_a_picture() {
    let mut table = with_ben();
    table.host.apply(BEN, &Command::SetAway(true));
    let picture = still(&table.host, &Shot::new(WINDOW.size));
    for frame in [table.wait(1.0).step(), &picture] {
        assert_eq!(labels(frame), [("Me", LabelStyle::Name), ("Ben zZ", LabelStyle::Name)]);
        let dimmed: Vec<_> = sprites(frame, "avatar/").map(|it| it.opacity < 1.0).collect();
        assert_eq!(dimmed, [false, true]);
    }
}

#[test]
fn sixty_idle_seconds_mark_me_away_once_and_anything_that_i_do_ends_it_once() {
    let wakings: [fn(&mut Table); 3] = [
        |table| _ = table.input(InputEvent::PointerMove { id: 1, at: MIDDLE }),
        |table| _ = table.press("KeyZ"),
        |table| table.scene.note_activity(table.now),
    ];
    let mut table = Table::new();
    table.link = Link { latency: 0.15, jitter: 0.0, frame_rate: 10.0 };
    for wake in wakings {
        assert!(!table.wait(58.0).input(InputEvent::Blur).host.is_away(ME));
        assert!(table.wait(5.0).host.is_away(ME));
        wake(&mut table);
        assert!(!table.wait(1.0).host.is_away(ME));
    }
    assert_eq!(table.sent, [true, false, true, false, true, false].map(Command::SetAway));
}

#[test]
fn holding_a_key_is_not_being_idle() {
    let mut table = Table::new();
    table.link.frame_rate = 10.0;
    assert!(!table.press("KeyS").wait(70.0).host.is_away(ME));
}

#[test]
fn the_listed_keys_steer_as_they_say_and_enter_is_left_for_chat() {
    let keymap = Keymap::default();
    let codes: Vec<_> = keymap.bindings().flat_map(|(_, codes)| codes).collect();
    assert!(!codes.iter().any(|code| code.contains("Enter")));
    let mut table = Table::new();
    assert_eq!(table.tap("Enter").tap("NumpadEnter").sent, []);
    let ways = [(Way::Up, 640), (Way::Left, 384), (Way::Down, 128), (Way::Right, 896)];
    for (way, heading) in ways {
        for code in keymap.bindings().find(|(listed, _)| *listed == Binding::Move(way)).unwrap().1 {
            let steer = Command::Steer { heading: Angle::new(heading), pace: Pace::Walk };
            assert!(table.tap(code).sent.ends_with(&[steer, Command::Halt]), "{code}");
        }
    }
}
