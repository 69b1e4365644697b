//! A phone that is put away, frozen or killed, and picked up again.

use std::time::Duration;

use skerry_app::Visibility::{Covered, Hidden, Shown};
use skerry_app::*;

use crate::kit::{Disk, Room, player, seconds, take};

/// Longer than every deadline, and than the turns that are kept.
const A_WHILE: Duration = Duration::from_secs(40);

impl Room {
    /// As a phone does: it waits for the app, then runs it no more, and reclaims its sockets.
    fn put_away(&mut self, device: usize) {
        let asked = self.now;
        self[device].events.clear();
        self[device].app.set_visibility(Hidden);
        self.run_until(|room| room[device].events.contains(&Event::Suspendable));
        assert!(self[device].app.may_suspend() && self.now - asked < Duration::from_millis(300));
        self.freeze(device);
    }

    fn pick_up(&mut self, device: usize) {
        self.thaw(device);
        self.set_visibility(device, Shown);
    }

    fn set_visibility(&mut self, device: usize, visibility: Visibility) {
        self[device].app.set_visibility(visibility);
        self.settle();
    }

    /// Ann alone in a new game, on a phone.
    fn start_on_phone(&mut self) -> usize {
        let ann = self.launch_on(DeviceClass::Phone, 1, Disk::default());
        self[ann].app.set_name("Ann");
        self.ask(ann, Request::NewGame { name: "Isles".into(), seed: "phone".into(), terms: None });
        self.settle();
        ann
    }

    fn relaunch_on_phone(&mut self, device: usize) -> usize {
        self.launch_on(DeviceClass::Phone, self[device].who, self[device].disk.reopened())
    }

    fn was_asked_or_refused(&self, device: usize) -> bool {
        let is_bother = |it: &Event| matches!(it, Event::Asked(_) | Event::Error(_) | Event::Ended);
        self[device].events.iter().any(is_bother)
    }

    fn fight_ticks(&self, device: usize) -> u64 {
        self[device].app.contest().unwrap().ticks()
    }
}

#[test]
fn a_solo_voyage_is_saved_paused_and_silent_with_its_keys_let_go_and_then_goes_on() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    let volume = |room: &mut Room| {
        let now = room.now;
        room[ann].app.frame(now).soundtrack.volumes.master
    };
    room[ann].key("KeyW", true);
    room.run(Duration::from_millis(500));
    let tick = room[ann].tick();
    room.put_away(ann);
    assert!(room[ann].disk.contents().batches.last().unwrap().header.tick > tick);
    assert!(room[ann].game().paused && volume(&mut room) == 0.0);
    let place = room[ann].position_of(1);

    room.run(A_WHILE);
    room.pick_up(ann);
    room.run(seconds(1));
    assert!(!room[ann].game().paused && volume(&mut room) > 0.0);
    assert_eq!(room[ann].position_of(1), place);
    assert!(room[ann].plays_with(&["Ann"]) && !room.was_asked_or_refused(ann));
}

#[test]
fn a_pause_of_the_players_own_outlasts_an_absence() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.ask(ann, Request::SetPaused { paused: true });
    room.settle();
    room.put_away(ann);
    room.pick_up(ann);
    assert!(room[ann].game().paused);
}

#[test]
fn a_host_hands_over_at_once_and_comes_back_as_a_guest_even_past_a_lock() {
    let mut room = Room::default();
    let (ann, bob, cat) = room.trio();
    room.ask(ann, Request::SetLocked { locked: true });
    room.walk_inland(ann);
    let place = room[ann].position_of(1);
    room.put_away(ann);
    room.run(Duration::from_millis(500));
    assert!(room[bob].game().hosting && room[cat].plays_with(&["Bob", "Cat"]));
    assert!(!room[cat].game().paused);

    room.run(A_WHILE);
    room.pick_up(ann);
    assert!(room[ann].plays_with(&["Ann", "Bob", "Cat"]) && !room.was_asked_or_refused(ann));
    assert_eq!((room[ann].position_of(1), room[ann].entry("Ann").rank), (place, Rank::Owner));
    assert_eq!(room[ann].saves(), ["Isles"]);
    room.assert_in_step(bob, ann);

    // She can be called again, so she can host again.
    room.quit(bob);
    room.quit(cat);
    room.run(seconds(1));
    assert!(room[ann].game().hosting && room.socket(ann, |it| it.advert.is_some()));
}

#[test]
fn a_guest_is_not_waited_for_and_keeps_their_chat_however_long_they_are_away() {
    for absence in [Duration::ZERO, seconds(2), A_WHILE] {
        let mut room = Room::default();
        let (ann, bob) = room.pair();
        room.ask(ann, Request::Say { channel: Channel::Everyone, text: "Ahoy".into() });
        room.settle();
        room.put_away(bob);
        room.run(absence);
        assert!(absence.is_zero() || room[ann].plays_with(&["Ann"]));
        room.pick_up(bob);
        assert!(room[bob].plays_with(&["Ann", "Bob"]) && !room.was_asked_or_refused(bob));
        assert_eq!(room[bob].chat(), ["Ann: Ahoy"]);
        room.assert_in_step(ann, bob);
    }
}

#[test]
fn one_who_comes_back_to_nobody_plays_on_and_one_who_was_banned_is_told() {
    let mut room = Room::default();
    let (ann, bob, cat) = room.trio();
    room.put_away(bob);
    room.put_away(cat);
    room.ask(ann, take(Measure::Ban, 3));
    room.settle();
    room.pick_up(cat);
    assert_eq!((room[cat].screen(), room[cat].errors()), (Screen::Title, vec![Notice::Banned]));

    room.quit(ann);
    room.pick_up(bob);
    room.run_until(|room| room[bob].game().hosting);
    assert!(!room.was_asked_or_refused(bob));

    // He has no right to pause Ann's game, so its time is held instead.
    room.settle();
    room.set_visibility(bob, Hidden);
    let tick = room[bob].tick();
    room.run(seconds(3));
    assert!(room[bob].app.may_suspend() && room[bob].tick() == tick);
    room.set_visibility(bob, Shown);
    room.run_until(|room| room[bob].tick() > tick);
}

#[test]
fn a_share_sheet_or_a_prompt_saves_but_leaves_nobody_and_pauses_nobody_else() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.run(seconds(2));
    let tick = room[ann].tick();
    room.set_visibility(ann, Covered);
    assert!(room[ann].disk.contents().batches.last().unwrap().header.tick >= tick);
    room.assert_in_step(ann, bob);
    assert!(room[ann].game().hosting && !room[bob].game().paused && !room[ann].app.may_suspend());
}

#[test]
fn an_invite_sent_from_another_app_still_works_after_the_sockets_were_reclaimed() {
    let mut room = Room::default();
    let (ann, bob) = (room.start(1, "Ann"), room.arrive(2, "Bob"));
    room.open_to_anyone(ann);
    room.ask(bob, Request::SetBrowsing { browsing: true });
    room.put_away(ann);
    room.run(A_WHILE);
    assert_eq!(room[bob].app.view().nearby, []);
    room.pick_up(ann);
    assert_eq!(room[bob].app.view().nearby.len(), 1);
    room.join(bob, ann);
    room.assert_in_step(ann, bob);
}

#[test]
fn a_friend_who_arrives_while_the_host_is_hidden_is_left_a_running_game() {
    let mut room = Room::default();
    let (ann, bob) = (room.start(1, "Ann"), room.arrive(2, "Bob"));
    room.open_to_anyone(ann);
    room.set_visibility(ann, Hidden);
    room.join(bob, ann);
    room.run_until(|room| room[bob].game().hosting && !room[bob].game().paused);
    room.pick_up(ann);
    assert!(room[ann].plays_with(&["Ann", "Bob"]));
}

#[test]
fn a_knock_is_made_again_after_a_freeze_and_can_be_answered_while_hidden() {
    let mut room = Room::default();
    let (ann, bob) = (room.start(1, "Ann"), room.arrive(2, "Bob"));
    room.ask(ann, Request::SetOpen { open: true });
    room.join(bob, ann);
    room.run(A_WHILE);
    room.put_away(bob);
    room.run(A_WHILE);
    assert_eq!(room[ann].game().knocks, []);
    room.pick_up(bob);
    assert_eq!((room[bob].screen(), room[ann].game().knocks.len()), (Screen::Knocking, 1));

    room.set_visibility(bob, Hidden);
    room.ask(ann, take(Measure::Admit, 2));
    room.run(seconds(2));
    assert!(room[ann].events.contains(&Event::Left { player: player(2), name: "Bob".into() }));
    room.pick_up(bob);
    assert!(room[bob].plays_with(&["Ann", "Bob"]) && !room.was_asked_or_refused(bob));
}

#[test]
fn a_host_whose_only_guest_is_a_browser_pauses_and_takes_it_back_afterwards() {
    let mut room = Room::default();
    let (ann, web) =
        (room.start(1, "Ann"), room.launch_on(DeviceClass::Browser, 2, Disk::default()));
    room[ann].app.let_browsers_join(true);
    room[web].app.set_name("Web");
    room.open_to_anyone(ann);
    room.join(web, ann);
    room.run(seconds(2));
    room.put_away(ann);
    room.run(A_WHILE);
    assert!(room[web].game().paused);
    room.pick_up(ann);
    room.run_until(|room| room[web].plays_with(&["Ann", "Web"]) && !room[web].game().paused);
    room.assert_in_step(ann, web);

    // A locked screen, on the browser's side.
    room.put_away(web);
    room.run(A_WHILE);
    room.pick_up(web);
    assert!(room[web].plays_with(&["Ann", "Web"]) && !room.was_asked_or_refused(web));
}

#[test]
fn a_table_goes_on_without_its_game_master_who_comes_back_to_their_secrets() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    room.place(ann, "Lurker", true);
    room.run(seconds(2));
    room.put_away(ann);
    room.place(bob, "Hero", false);
    room.run(A_WHILE);
    room.pick_up(ann);
    room.place(ann, "Guard", false);
    assert_eq!(room[ann].pieces(), ["Guard", "Hero", "Lurker"]);
    assert_eq!((room[bob].pieces().len(), room[ann].boards()), (2, vec!["Meadow".into()]));
    assert!(!room.was_asked_or_refused(ann));
}

#[test]
fn a_fight_against_bots_is_recorded_and_waits_until_the_player_resumes_it() {
    let mut room = Room::default();
    let ann = room.skirmish();
    room.put_away(ann);
    let (ticks, relaunched) = (room.fight_ticks(ann), room.relaunch(ann));
    room.run(A_WHILE);
    room.pick_up(ann);
    assert!(room[ann].game().paused && room.fight_ticks(ann) == ticks);
    room.ask(ann, Request::SetPaused { paused: false });
    room.run_until(|room| room.fight_ticks(ann) > ticks);

    // What a kill would have left is the whole fight so far. Playing it stops out of sight too.
    let replay = room[relaunched].app.view().replays.remove(0).id;
    room.ask(relaunched, Request::Replay(ReplayRequest::WatchReplay { replay }));
    room.run_until(|room| room[relaunched].screen() == Screen::Watching);
    room.set_visibility(relaunched, Covered);
    room.set_visibility(relaunched, Shown);
    let playback = room[relaunched].app.playback().unwrap();
    assert_eq!((playback.playing, u64::from(playback.ticks)), (false, ticks));
}

#[test]
fn in_a_duel_a_bot_stands_in_for_whoever_is_away() {
    let mut room = Room::default();
    let (ann, bob) = room.duel();
    let side = |room: &Room| room[bob].app.view().contest.unwrap().sides.remove(0);
    room.put_away(ann);
    room.run(seconds(2));
    assert!(side(&room).bot.is_some() && !side(&room).resigned && !room[bob].game().paused);
    room.pick_up(ann);
    assert!(side(&room).bot.is_none() && room[ann].app.view().contest.unwrap().sides[0].you);
    room.assert_in_step(bob, ann);
}

#[test]
fn the_lesson_stands_still_out_of_sight() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    room.ask(ann, Request::Lesson(LessonRequest::StartLesson));
    room.set_visibility(ann, Covered);
    let ticks = room.fight_ticks(ann);
    room.run(seconds(2));
    assert_eq!(room.fight_ticks(ann), ticks);
    room.set_visibility(ann, Shown);
    assert!(room.fight_ticks(ann) > ticks);
}

#[test]
fn a_phone_that_was_killed_in_the_background_starts_in_its_game_once() {
    let mut room = Room::default();
    let (ann, bob) = (room.start_on_phone(), room.arrive(2, "Bob"));
    room.open_to_anyone(ann);
    room.join(bob, ann);
    room.run(seconds(2));
    room.put_away(ann);
    room.run(seconds(5));

    let linked = room.relaunch_on_phone(ann);
    room[linked].app.open_link(Err("it is cut short".into()));
    room.settle();
    assert_eq!(room[linked].screen(), Screen::Title);
    room.kill(linked);

    let again = room.relaunch_on_phone(ann);
    room.run_until(|room| room[again].plays_with(&["Ann", "Bob"]));
    assert!(!room.was_asked_or_refused(again));
    room.assert_in_step(bob, again);

    // A crash in play, or after coming back, leads to the title screen as ever.
    room.put_away(again);
    room.pick_up(again);
    room.kill(again);
    let last = room.relaunch_on_phone(again);
    room.settle();
    assert_eq!(room[last].screen(), Screen::Title);
}

#[test]
fn a_full_disk_is_reported_and_does_not_keep_the_phone_waiting() {
    let mut room = Room::default();
    let ann = room.start_on_phone();
    room[ann].disk.contents().full = true;
    room.put_away(ann);
    assert!(room[ann].notices().iter().any(|it| matches!(it, Notice::SaveFailed { .. })));
}
