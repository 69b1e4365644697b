//! A game that outlives its host, and players who drop out and come back.

use std::time::Duration;

use skerry_app::*;

use crate::kit::{Disk, PORT, Room, player, seconds};

fn host_of(room: &Room, device: usize) -> Option<String> {
    room[device].game().roster.into_iter().find(|entry| entry.host).map(|entry| entry.name)
}

#[test]
fn play_goes_on_after_a_short_pause_however_the_host_goes() {
    type Going = fn(&mut Room, usize);
    let goings: [(Going, Duration); 3] = [
        (|room, host| room[host].app.quit(), Duration::from_millis(500)),
        (Room::kill, seconds(3)),
        (|room, host| room.move_to_side(host, 1), seconds(3)),
    ];
    for (go, pause) in goings {
        let mut room = Room::default();
        let (ann, bob, cat) = room.trio();
        room.walk_inland(cat);
        let (place, tick) = (room[cat].position_of(3), room[cat].tick());
        go(&mut room, ann);
        room.run(pause);
        for device in [bob, cat] {
            assert!(room[device].plays_with(&["Bob", "Cat"]), "{:?}", room[device].game());
            assert!(room[device].events.contains(&Event::Host { player: player(2) }));
            assert!(room[device].tick() > tick);
            assert_eq!((room[device].position_of(3), room[device].errors()), (place, vec![]));
        }
        assert!(room[bob].notices().contains(&Notice::YouHost));
        assert!(room[cat].notices().contains(&Notice::HostChanged { name: "Bob".into() }));
        room.assert_in_step(bob, cat);
        let saved = room[cat].disk.contents().batches.last().unwrap().header.tick;
        assert!(room[cat].tick() - saved <= 40, "the save is over two seconds behind");
    }
}

#[test]
fn the_new_host_lists_the_game_and_any_members_invite_leads_to_it() {
    let mut room = Room::default();
    let ((ann, bob, cat), dan) = (room.trio(), room.arrive(4, "Dan"));
    room.ask(dan, Request::SetBrowsing { browsing: true });
    room.quit(ann);
    room.run(seconds(1));
    let [game] = room[dan].app.view().nearby.try_into().unwrap();
    assert_eq!(game.invite, room[bob].invite);
    assert_eq!(game.players, ["Bob", "Cat"]);

    assert_eq!(room[cat].game().invite.as_ref(), Some(&room[cat].invite));
    room.join(dan, cat);
    assert_eq!(host_of(&room, dan).unwrap(), "Bob");
    room.assert_in_step(bob, dan);
}

#[test]
fn a_desktop_takes_over_before_a_phone_and_the_phone_when_it_is_the_last() {
    let mut room = Room::default();
    let (ann, cat) = (room.start(1, "Ann"), room.arrive(3, "Cat"));
    let bob = room.launch_on(DeviceClass::Phone, 2, Disk::default());
    room[bob].app.set_name("Bob");
    room.open_to_anyone(ann);
    room.join(bob, ann);
    room.join(cat, ann);
    room.run(seconds(2));
    for (host, next) in [(ann, "Cat"), (cat, "Bob")] {
        room.quit(host);
        room.run(seconds(2));
        assert_eq!(host_of(&room, bob).unwrap(), next);
    }
    assert!(room[bob].plays_with(&["Bob"]));
}

#[test]
fn a_player_who_is_cut_off_plays_alone_and_comes_back_unasked() {
    let mut room = Room::default();
    let (ann, _, cat) = room.trio();
    room.walk_inland(cat);
    let place = room[ann].position_of(3);
    room.move_to_side(cat, 1);
    for connection in [Connection::FindingHost, Connection::Alone] {
        room.run_until(|room| room[cat].game().connection == connection);
    }
    room[cat].key("KeyD", true);
    room.run_until(|room| room[cat].position_of(3) != place);
    room[cat].key("KeyD", false);
    room.run_until(|room| room[ann].plays_with(&["Ann", "Bob"]));

    room.move_to_side(cat, 0);
    room.run_until(|room| room[cat].plays_with(&["Ann", "Bob", "Cat"]));
    assert!(room[cat].notices().contains(&Notice::Rejoined));
    room.assert_in_step(ann, cat);
    assert_eq!((room[cat].position_of(3), room[ann].game().hosting), (place, true));
    assert_eq!((room[cat].saves(), room[cat].errors()), (vec!["Isles".into()], vec![]));
    assert!(!room.socket(ann, |socket| socket.seeking), "nobody is missing now");
}

#[test]
fn a_killed_host_that_starts_again_comes_back_as_a_guest() {
    let mut room = Room::default();
    let (ann, bob, _) = room.trio();
    room.walk_inland(ann);
    let place = room[ann].position_of(1);
    room.kill(ann);
    room.run(seconds(5));

    let ann = room.relaunch(ann);
    room.socket(ann, |socket| socket.blocks_multicast = true);
    room[ann].app.host("Isles", Opening::World(None), Entry::Anyone);
    room.run_until(|room| room[ann].plays_with(&["Ann", "Bob", "Cat"]));
    room.assert_in_step(bob, ann);
    assert_eq!((room[ann].position_of(1), room[ann].game().hosting), (place, false));
    assert!(room[ann].game().may_govern && !room[bob].game().may_govern);
}

#[test]
fn a_firewalled_device_plays_and_is_told_what_to_change_when_it_would_host() {
    let mut room = Room::default();
    let (ann, bob) = (room.start(1, "Ann"), room.arrive(2, "Bob"));
    room.socket(bob, |socket| socket.firewalled = true);
    room.open_to_anyone(ann);
    room.join(bob, ann);
    room.run(seconds(10));
    room.assert_in_step(ann, bob);
    assert_eq!(room[bob].errors(), []);

    room.ask(bob, Request::NewGame { name: "Mine".into(), seed: String::new(), terms: None });
    let warning = room.refusal(bob, Request::SetOpen { open: true });
    assert_eq!(warning, Notice::Firewalled { port: PORT });
}

#[test]
fn a_player_kicked_while_cut_off_is_told_when_their_link_is_back() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.move_to_side(bob, 1);
    room.run(seconds(8));
    room.ask(ann, crate::kit::take(Measure::Kick, 2));
    room.run(seconds(1));
    room.move_to_side(bob, 0);
    room.run_until(|room| room[bob].screen() == Screen::Title);
    assert!(room[bob].notices().contains(&Notice::Kicked));
}
