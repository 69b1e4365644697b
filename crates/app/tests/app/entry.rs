//! Who gets in, and what the owner and the deputies can do about it.

use skerry_app::*;

use crate::kit::{Disk, Room, player, seconds, take};

fn join(room: &Room, host: usize) -> Request {
    Request::Join { invite: room[host].invite.clone() }
}

fn knock(room: &mut Room, caller: usize, host: usize) {
    room.join(caller, host);
    room.run(seconds(1));
    assert_eq!(room[caller].screen(), Screen::Knocking);
}

fn knocks(room: &Room, device: usize) -> Vec<String> {
    room[device].game().knocks.into_iter().map(|person| person.name).collect()
}

#[test]
fn a_stranger_knocks_once_and_is_known_from_then_on() {
    let mut room = Room::default();
    let (ann, bob) = (room.start(1, "Ann"), room.arrive(2, "Bob"));
    room.ask(ann, Request::SetOpen { open: true });
    knock(&mut room, bob, ann);
    assert_eq!(room[bob].events, [Event::Knocking]);
    let is_knock =
        |event: &&Event| **event == Event::Knock { player: player(2), name: "Bob".into() };
    assert_eq!(room[ann].events.iter().filter(is_knock).count(), 1);
    assert_eq!((knocks(&room, ann), room[ann].roster()), (vec!["Bob".into()], vec!["Ann".into()]));

    room.ask(ann, take(Measure::Admit, 2));
    room.run_until(|room| room[bob].plays_with(&["Ann", "Bob"]));
    room.ask(bob, Request::Leave);
    room.run(seconds(1));
    room.join(bob, ann);
    assert_eq!((room[bob].screen(), knocks(&room, ann)), (Screen::Playing, vec![]));
}

#[test]
fn a_knock_can_be_taken_back_or_declined() {
    let mut room = Room::default();
    let (ann, bob) = (room.start(1, "Ann"), room.arrive(2, "Bob"));
    room.ask(ann, Request::SetOpen { open: true });
    knock(&mut room, bob, ann);
    room.ask(bob, Request::CancelJoin);
    room.run_until(|room| knocks(room, ann).is_empty());
    assert_eq!(room.refusal(ann, take(Measure::Admit, 2)), Notice::NoSuchPlayer);

    knock(&mut room, bob, ann);
    room.ask(ann, take(Measure::Decline, 2));
    room.run_until(|room| room[bob].screen() == Screen::Title);
    assert_eq!((room[bob].errors(), room[bob].saves()), (vec![Notice::Declined], vec![]));
}

#[test]
fn hosting_gives_no_rights_and_a_deputy_has_them_without_hosting() {
    let mut room = Room::default();
    let ((ann, bob, cat), dan) = (room.trio(), room.arrive(4, "Dan"));
    use Measure::{Ban, Demote, Deputise, Kick, Mute};
    assert_eq!(room[ann].entry("Cat").measures, [Mute, Deputise, Kick, Ban]);
    room.ask(ann, take(Deputise, 3));
    room.ask(ann, Request::SetEntry { entry: Entry::Ask });
    room.run(seconds(1));
    assert!(room[cat].notices().contains(&Notice::Deputised));
    assert_eq!(room[ann].entry("Cat").measures, [Mute, Demote, Kick, Ban]);
    assert_eq!(room[cat].entry("Ann").measures, [Mute]);
    assert_eq!(room[cat].entry("Cat").measures, []);

    room.quit(ann);
    room.run_until(|room| room[bob].game().hosting);
    knock(&mut room, dan, bob);
    assert_eq!((knocks(&room, bob), knocks(&room, cat)), (vec![], vec!["Dan".into()]));
    for request in [
        take(Measure::Admit, 4),
        take(Kick, 3),
        Request::SetLocked { locked: true },
        Request::SetPaused { paused: true },
    ] {
        assert_eq!(room.refusal(bob, request), Notice::NotAllowed);
    }
    room.ask(cat, take(Measure::Admit, 4));
    room.run_until(|room| room[dan].plays_with(&["Bob", "Cat", "Dan"]));

    room.quit(cat);
    let eve = room.arrive(5, "Eve");
    room.run(seconds(1));
    assert_eq!(room.refusal(eve, join(&room, bob)), Notice::KnockUnanswered);
}

#[test]
fn a_player_who_is_put_out_is_told_and_does_not_come_back_by_themselves() {
    for (measure, notice) in [(Measure::Kick, Notice::Kicked), (Measure::Ban, Notice::Banned)] {
        let mut room = Room::default();
        let (ann, bob) = room.pair();
        room.ask(ann, take(measure, 2));
        room.run(seconds(20));
        assert_eq!((room[bob].screen(), room[bob].notices()), (Screen::Title, vec![notice]));
        assert_eq!((room[ann].roster(), knocks(&room, ann)), (vec!["Ann".into()], vec![]));
    }
}

#[test]
fn the_others_are_told_who_was_kicked_or_banned() {
    let name = || "Bob".to_string();
    for (measure, notice) in [
        (Measure::Kick, Notice::PlayerKicked { name: name() }),
        (Measure::Ban, Notice::PlayerBanned { name: name() }),
    ] {
        let mut room = Room::default();
        let (ann, _, cat) = room.trio();
        room.ask(ann, take(measure, 2));
        room.run_until(|room| room[cat].plays_with(&["Ann", "Cat"]));
        assert_eq!(room[cat].notices(), [notice]);
        assert!(room[cat].events.contains(&Event::Left { player: player(2), name: name() }));
    }
}

#[test]
fn nobody_can_kick_the_owner_and_the_refusal_is_true_of_whoever_tries() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.ask(ann, take(Measure::Deputise, 2));
    room.run_until(|room| room[bob].game().may_govern);
    for device in [ann, bob] {
        let refusal = room.refusal(device, take(Measure::Kick, 1));
        assert_eq!(refusal.to_string(), "you do not have the right to do that");
    }
}

#[test]
fn a_ban_outlasts_a_restart_until_it_is_lifted() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.ask(ann, take(Measure::Ban, 2));
    room.run(seconds(1));
    room.quit(ann);
    let ann = room.relaunch(ann);
    room[ann].app.host("Isles", Opening::World(None), Entry::Anyone);
    room.run(seconds(3));
    assert_eq!(room.refusal(bob, join(&room, ann)), Notice::Banned);
    assert_eq!(room[ann].game().banned[0].name, "Bob");

    room.ask(ann, take(Measure::Unban, 2));
    room.run_until(|room| room[ann].game().banned.is_empty());
    room.join(bob, ann);
    assert_eq!(room[bob].screen(), Screen::Playing);
}

#[test]
fn a_lock_keeps_newcomers_out_and_a_pause_holds_everyone_still() {
    let mut room = Room::default();
    let ((ann, bob), cat) = (room.pair(), room.arrive(3, "Cat"));
    room.ask(ann, Request::SetLocked { locked: true });
    room.ask(ann, Request::SetPaused { paused: true });
    room.run_until(|room| room[bob].game().paused && room[bob].game().locked);
    assert_eq!(room.refusal(cat, join(&room, ann)), Notice::GameLocked);
    let place = room[bob].position_of(2);
    room.walk_inland(bob);
    assert_eq!((room[bob].position_of(2), room[bob].game().may_pause), (place, false));

    room.quit(ann);
    room.run_until(|room| room[bob].game().may_pause);
    room.ask(bob, Request::SetPaused { paused: false });
    room.run_until(|room| !room[bob].game().paused);
    room.walk_inland(bob);
    assert_ne!(room[bob].position_of(2), place);
}

#[test]
fn an_opened_link_waits_for_a_name_and_never_spoils_the_game_in_progress() {
    let mut room = Room::default();
    let (ann, bob) = (room.start(1, "Ann"), room.launch(2, Disk::default()));
    room.open_to_anyone(ann);
    room.run(seconds(1));
    let link = format!("{}/{}", room[ann].invite, room[ann].app.view().saves[0].id);
    room[bob].app.open_link(Ok(link.clone()));
    room.run(seconds(1));
    assert!(room[bob].app.view().invited);
    room[bob].app.set_name("Bob");
    // The page's request for a game may come before the join is done, or after.
    for _ in 0..2 {
        room.ask(bob, Request::NewGame { name: String::new(), seed: String::new(), terms: None });
        room.run_until(|room| room[bob].plays_with(&["Ann", "Bob"]));
    }

    room[bob].app.open_link(Ok(link));
    room[bob].app.open_link(Err("it is empty".into()));
    room.run(seconds(1));
    assert_eq!(room[bob].errors(), [Notice::InviteInvalid { detail: "it is empty".into() }]);
    assert!(!room[bob].events.contains(&Event::Ended));
}

#[test]
fn a_link_opened_during_a_game_is_followed_only_if_the_player_agrees() {
    let mut room = Room::default();
    let ((_, bob), cat) = (room.pair(), room.start(3, "Cat"));
    room.open_to_anyone(cat);
    for (yes, crew) in [(false, ["Ann", "Bob"]), (true, ["Cat", "Bob"])] {
        let link = room[cat].invite.clone();
        room[bob].app.open_link(Ok(link));
        room.run(seconds(2));
        assert_eq!(room[bob].app.view().question, Some(Question::FollowLink));
        assert_eq!(room[bob].roster(), ["Ann", "Bob"]);

        room.ask(bob, Request::Answer { yes });
        room.run(seconds(2));
        assert_eq!(room[bob].roster(), crew);
        assert_eq!(room[bob].app.view().question, None);
    }
}

#[test]
fn a_lone_survivor_hears_of_a_reunion_only_when_someone_lost_returns() {
    for (who, name, news) in [(1, "Ann", vec![Notice::Reunited]), (3, "Cat", vec![])] {
        let mut room = Room::default();
        let (ann, bob) = room.pair();
        room.run(seconds(2));
        room.kill(ann);
        room.run_until(|room| room[bob].game().connection == Connection::Alone);
        room.run(seconds(20));
        let caller = room.arrive(who, name);
        room.join(caller, bob);
        room.run(seconds(1));
        let joined = Notice::PlayerJoined { name: name.into() };
        assert_eq!(room[bob].notices(), [vec![joined], news].concat());
    }
}

#[test]
fn the_owners_bans_and_deputies_follow_them_into_an_older_copy() {
    for by_invite in [false, true] {
        let mut room = Room::default();
        let (ann, bob, cat) = room.trio();
        room.run(seconds(2));
        room.quit(cat);
        room.ask(ann, take(Measure::Ban, 2));
        room.ask(ann, take(Measure::Deputise, 3));
        room.run(seconds(5));
        room.quit(ann);

        let (ann, cat) = (room.relaunch(ann), room.relaunch(cat));
        room[cat].app.host("Isles", Opening::World(None), Entry::Ask);
        room.run(seconds(3));
        room.join(bob, cat);
        assert!(room[cat].plays_with(&["Bob", "Cat"]));
        if by_invite {
            room.join(ann, cat);
        } else {
            room[ann].app.host("Isles", Opening::World(None), Entry::Ask);
        }
        room.run_until(|room| room[bob].notices().contains(&Notice::Banned));
        room.run_until(|room| room[cat].plays_with(&["Ann", "Cat"]));
        assert_eq!(room[cat].entry("Cat").rank, Rank::Deputy);
    }
}
