//! Copies of one game: continuing one that is running, offering a newer one, and two that meet.

use skerry_app::*;

use crate::kit::{Room, seconds};

/// Ann and Bob back at their title screens, each with a copy of their game.
fn after_an_evening(room: &mut Room) -> (usize, usize) {
    let (ann, bob) = room.pair();
    room.run(seconds(2));
    room.quit(bob);
    room.quit(ann);
    (room.relaunch(ann), room.relaunch(bob))
}

/// Ann hosts her copy, and Bob joins with his, which he has played on alone. Gives his place in it.
fn join_with_a_newer_copy(room: &mut Room, ann: usize, bob: usize) -> skerry_world::Pos {
    room.continue_latest(bob);
    room.walk_inland(bob);
    room.run(seconds(34));
    room.run(seconds(34));
    let place = room[bob].position_of(2);
    room.ask(bob, Request::Leave);
    room.continue_latest(ann);
    room.ask(ann, Request::SetOpen { open: true });
    room.join(bob, ann);
    room.run_until(|room| room[ann].app.view().question.is_some());
    place
}

#[test]
fn continue_offers_the_running_copy_whether_it_is_seen_or_only_remembered() {
    for (blocks_multicast, players) in [(false, vec!["Ann".to_string()]), (true, vec![])] {
        let mut room = Room::default();
        let (ann, bob) = room.pair();
        room.run(seconds(2));
        room.quit(bob);
        let bob = room.relaunch(bob);
        room.socket(bob, |socket| socket.blocks_multicast = blocks_multicast);
        room.continue_latest(bob);
        room.run(seconds(2));
        let question = Question::JoinRunning { name: "Isles".into(), players };
        assert_eq!(room[bob].app.view().question, Some(question));

        room.ask(bob, Request::Answer { yes: true });
        room.run_until(|room| room[bob].plays_with(&["Ann", "Bob"]));
        room.assert_in_step(ann, bob);
        assert_eq!(
            (room[bob].saves(), room[bob].app.view().question),
            (vec!["Isles".into()], None)
        );
    }
}

#[test]
fn whoever_continues_a_game_that_friends_have_played_is_asked_once_whether_to_open_it() {
    for yes in [true, false] {
        let mut room = Room::default();
        let (ann, bob) = room.pair();
        room.run(seconds(2));
        assert_eq!([ann, bob].map(|device| room[device].app.view().question), [None, None]);
        for device in [ann, bob] {
            room.ask(device, Request::Leave);
        }
        room.continue_latest(bob);
        room.run_until(|room| room[bob].plays_with(&["Bob"]));
        assert_eq!(room[bob].app.view().question, Some(Question::Reopen));

        room.ask(bob, Request::Answer { yes });
        let view = room[bob].app.view();
        assert_eq!((view.question, view.game.unwrap().open), (None, yes));
    }
}

#[test]
fn a_friend_who_finds_the_game_closed_has_its_host_asked_again_but_only_once() {
    let mut room = Room::default();
    let (ann, bob) = after_an_evening(&mut room);
    let stranger = room.arrive(3, "Cy");
    room.continue_latest(bob);
    room.run_until(|room| room[bob].plays_with(&["Bob"]));
    for (caller, asked) in [(stranger, None), (ann, Some(Question::Reopen)), (ann, None)] {
        room.ask(bob, Request::SetOpen { open: false });
        assert_eq!(room[bob].app.view().question, None);
        let refusal = room.refusal(caller, Request::Join { invite: crate::kit::invite(bob) });
        assert_eq!((refusal, room[bob].app.view().question), (Notice::GameClosed, asked));
    }
}

#[test]
fn two_who_each_continue_their_game_are_together_soon_after_they_open_it() {
    for wait in [5, 40] {
        let mut room = Room::default();
        let (ann, bob) = after_an_evening(&mut room);
        [ann, bob].into_iter().for_each(|device| room.continue_latest(device));
        room.run(seconds(wait));
        assert!(room[ann].plays_with(&["Ann"]) && room[bob].plays_with(&["Bob"]));
        [ann, bob].into_iter().for_each(|device| room.ask(device, Request::Answer { yes: true }));
        room.run(seconds(8));
        assert_eq!([ann, bob].map(|device| room[device].roster().len()), [2, 2], "{wait} s");
    }
}

#[test]
fn a_player_who_will_not_join_the_running_copy_gets_a_game_of_their_own() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.run(seconds(2));
    room.ask(bob, Request::Leave);
    room.continue_latest(bob);
    room.ask(bob, Request::Leave);
    assert_eq!((room[bob].screen(), room[bob].app.view().question), (Screen::Title, None));

    room.continue_latest(bob);
    room.ask(bob, Request::Answer { yes: false });
    room.ask(bob, Request::SetOpen { open: true });
    room.run(seconds(10));
    assert!(room[bob].plays_with(&["Bob"]) && room[ann].plays_with(&["Ann"]));
    assert_eq!(room[bob].saves(), ["Isles (2)", "Isles"]);
    assert_eq!(room[bob].entry("Bob").rank, Rank::Owner);
}

#[test]
fn a_host_who_takes_a_newer_copy_moves_everyone_to_it() {
    let mut room = Room::default();
    let (ann, bob) = after_an_evening(&mut room);
    let place = join_with_a_newer_copy(&mut room, ann, bob);
    let question = room[ann].app.view().question.unwrap();
    assert!(
        matches!(&question, Question::TakeNewer { from, newer_by_seconds: 69..=71 } if from == "Bob"),
        "{question:?}"
    );
    assert!(room[ann].events.contains(&Event::Asked(question)));
    assert_ne!(room[ann].position_of(2), place);

    room.ask(ann, Request::Answer { yes: true });
    room.run_until(|room| room[ann].notices().contains(&Notice::OfferTaken));
    room.run(seconds(3));
    room.assert_in_step(ann, bob);
    assert_eq!((room[bob].position_of(2), room[ann].app.view().question), (place, None));
    assert_eq!(
        (room[ann].saves(), room[bob].saves()),
        (vec!["Isles".into()], vec!["Isles".into()])
    );
    assert!(!room[bob].notices().contains(&Notice::CopyKept { name: "Isles (2)".into() }));
}

#[test]
fn leaving_some_seconds_apart_brings_no_question_and_no_spare_save() {
    let mut room = Room::default();
    let (mut ann, mut bob) = room.pair();
    for _ in 0..2 {
        room.run(seconds(2));
        room.quit(ann);
        room.run(seconds(5));
        room.quit(bob);
        (ann, bob) = (room.relaunch(ann), room.relaunch(bob));
        room.continue_latest(ann);
        room.ask(ann, Request::SetOpen { open: true });
        room.join(bob, ann);
        room.assert_in_step(ann, bob);
        assert_eq!(
            (room[ann].app.view().question, room[bob].saves()),
            (None, vec!["Isles".into()])
        );
    }
}

#[test]
fn continuing_a_game_that_you_host_on_another_device_is_refused() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.run(seconds(3));
    let twin = room.relaunch(ann);
    room.continue_latest(twin);
    assert_eq!(room.refusal(twin, Request::Answer { yes: true }), Notice::OwnGame);
    assert_eq!(room[twin].screen(), Screen::Title);
    room.assert_in_step(ann, bob);
}

#[test]
fn a_newer_copy_that_the_host_declines_is_kept() {
    let mut room = Room::default();
    let (ann, bob) = after_an_evening(&mut room);
    let place = join_with_a_newer_copy(&mut room, ann, bob);
    room.ask(ann, Request::Answer { yes: false });
    room.assert_in_step(ann, bob);
    assert_eq!(room[ann].app.view().question, None);
    assert!(room[bob].notices().contains(&Notice::CopyKept { name: "Isles (2)".into() }));

    room.continue_named(bob, "Isles (2)");
    assert_eq!(room[bob].position_of(2), place);
}

/// Each builds and hosts on their own side of a split, which then heals. Gives their maps.
fn meet_with_work_on_both_sides(room: &mut Room, ann: usize, bob: usize) -> [[u8; 32]; 2] {
    room.move_to_side(bob, 1);
    for (device, x) in [(ann, 1), (bob, 2)] {
        room[device].disk.build(x);
        room[device].app.host("Isles", Opening::World(None), Entry::Anyone);
    }
    room.run(seconds(10));
    let maps = [room[ann].map(), room[bob].map()];
    assert_ne!(maps[0], maps[1]);
    room.move_to_side(bob, 0);
    room.run_until(|room| room[bob].plays_with(&["Ann", "Bob"]));
    room.assert_in_step(ann, bob);
    maps
}

#[test]
fn when_two_branches_meet_what_was_built_on_each_is_kept() {
    let mut room = Room::default();
    let (ann, bob) = after_an_evening(&mut room);
    let [anns, bobs] = meet_with_work_on_both_sides(&mut room, ann, bob);
    assert_eq!((room[bob].map(), room[ann].saves()), (anns, vec!["Isles".into()]));
    room.run(seconds(20));
    assert!(room[bob].notices().contains(&Notice::CopyKept { name: "Isles (2)".into() }));

    room.kill(bob);
    let bob = room.relaunch(bob);
    room.continue_named(bob, "Isles (2)");
    assert_eq!(room[bob].map(), bobs);
}

#[test]
fn a_branch_that_cannot_be_set_aside_yet_is_not_written_over() {
    let mut room = Room::default();
    let (ann, bob) = after_an_evening(&mut room);
    room[bob].disk.contents().nearly_full = true;
    let [_, bobs] = meet_with_work_on_both_sides(&mut room, ann, bob);
    assert!(matches!(room[bob].errors()[..], [Notice::SaveFailed { .. }]));

    room.kill(bob);
    room.quit(ann);
    let bob = room.relaunch(bob);
    room.continue_latest(bob);
    assert_eq!(room[bob].map(), bobs);
}

#[test]
fn joining_leaves_a_save_from_a_newer_version_alone() {
    let mut room = Room::default();
    let (ann, bob) = after_an_evening(&mut room);
    // A record opens with its format version.
    room[bob].disk.contents().saves.values_mut().for_each(|save| save.root[1] += 1);
    let before = room[bob].disk.contents().saves.clone();
    room[ann].app.host("Isles", Opening::World(None), Entry::Anyone);
    room.run(seconds(3));
    let join = Request::Join { invite: room[ann].invite.clone() };
    assert_eq!(room.refusal(bob, join), Notice::SaveTooNew);
    room.run(seconds(2));
    assert_eq!(room[bob].disk.contents().saves, before);
}

#[test]
fn a_damaged_save_is_kept_before_the_hosts_copy_replaces_it() {
    let mut room = Room::default();
    let (ann, bob) = after_an_evening(&mut room);
    room[bob].disk.contents().saves.values_mut().for_each(|save| save.root.truncate(20));
    let damaged: Vec<_> = room[bob].disk.contents().saves.values().cloned().collect();
    room.continue_latest(ann);
    room.ask(ann, Request::SetOpen { open: true });
    room.join(bob, ann);
    room.run(seconds(2));
    let disk = room[bob].disk.contents();
    assert_eq!(disk.kept, damaged);
    assert!(!disk.saves.values().eq(&damaged));
}
