//! Where players are, who is away, and who was played with.

use skerry_app::*;

use crate::kit::{Disk, Room, player, seconds};

#[test]
fn players_are_grouped_by_place_with_the_way_to_each() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    let home = room[ann].app.view().place.unwrap();
    assert_eq!((home.kind, room[ann].app.view().places.len()), (PlaceKind::Island, 1));

    room.sail_out(bob, seconds(12));
    let [here, there] = room[ann].app.view().places.try_into().unwrap();
    assert_eq!((here.place, here.players[0].way), (home, None));
    assert_eq!(room[bob].app.view().place, Some(there.place));
    assert_eq!(there.players[0].player, player(2).to_string());
    let Way { bearing, tiles } = there.players[0].way.unwrap();
    assert!((135..=225).contains(&bearing) && tiles > 10, "{bearing}° and {tiles} tiles");
}

#[test]
fn sixty_idle_seconds_mark_a_player_away_and_any_activity_brings_them_back() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.run(seconds(30));
    room.ask(ann, Request::Activity);
    room.run(seconds(29));
    assert!(!room[ann].entry("Bob").away);
    room.run(seconds(2));
    assert!(room[ann].entry("Bob").away && !room[bob].entry("Ann").away);
    room.ask(bob, Request::SetTyping { typing: true });
    room.run(seconds(1));
    assert!(!room[ann].entry("Bob").away);
}

#[test]
fn joins_and_leaves_are_logged_on_both_sides_and_shown_another_day() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.run(seconds(1));
    room.quit(bob);
    room.run(seconds(1));
    for (device, other, name) in [(ann, 2, "Bob"), (bob, 1, "Ann")] {
        let visits = room[device].disk.contents().visits.clone();
        let log: Vec<_> = visits.iter().map(|visit| (visit.player, visit.passage)).collect();
        assert_eq!(log, [(player(other), Passage::Joined), (player(other), Passage::Left)]);
        let again = room.relaunch(device);
        room.step();
        let [companion] = room[again].app.view().played_with.try_into().unwrap();
        assert_eq!([companion.name, companion.avatar], [name, "corsair"]);
    }
}

#[test]
fn an_unknown_avatar_falls_back_to_the_default() {
    let mut room = Room::default();
    let ann = room.launch(1, Disk::default());
    room.ask(ann, Request::SetProfile { name: "Ann".into(), avatar: "kraken".into() });
    room.ask(ann, Request::NewGame { name: String::new(), seed: String::new(), terms: None });
    assert_eq!(room[ann].entry("Ann").avatar, "captain");
}

#[test]
fn each_key_that_the_help_shows_for_going_up_does_so() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    let bindings = room[ann].app.view().bindings;
    let up = bindings.into_iter().find(|binding| binding.control == Control::Up).unwrap();
    assert!(up.keys.len() > 1);
    for key in up.keys {
        let before = room[ann].position_of(1);
        for down in [true, false] {
            room[ann].key(&key, down);
            room.run(seconds(1) / 4);
        }
        let after = room[ann].position_of(1);
        assert!(after.x < before.x && after.y < before.y, "{key} did not go up the screen");
    }
}
