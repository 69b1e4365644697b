//! From the first start into the world, and what a player may type on the way.

use skerry_app::limits::{MAX_NOTICES, NOTICE_LIFE};
use skerry_app::*;
use skerry_world::Pos;

use crate::kit::{Disk, Room, SEED, player, seconds};

fn profile(name: &str) -> Request {
    Request::SetProfile { name: name.into(), avatar: "navigator".into() }
}

fn new_game(name: &str, seed: &str) -> Request {
    Request::NewGame { name: name.into(), seed: seed.into(), terms: None }
}

#[test]
fn the_app_can_move_between_threads() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    let elsewhere = std::thread::spawn(move || room[ann].screen());
    assert_eq!(elsewhere.join().unwrap(), Screen::Playing);
}

#[test]
fn a_new_player_is_in_the_world_after_a_profile_and_one_request() {
    let mut room = Room::default();
    let ann = room.launch(1, Disk::default());
    let first = room[ann].app.view();
    assert_eq!((first.screen, first.profile), (Screen::Starting, None));
    room[ann].app.request(profile(&first.suggested_name));
    room.ask(ann, new_game("", "  "));

    let game = room[ann].game();
    assert_eq!(room[ann].screen(), Screen::Playing);
    assert_eq!((&game.name, game.hosting, game.open), (&first.suggested_name, true, false));
    assert_eq!(game.seed.split(' ').count(), 3, "{:?} is not a readable seed", game.seed);
    assert!(
        matches!(&game.roster[..], [entry] if entry.you && entry.host && entry.avatar == "navigator")
    );
    assert!(room[ann].app.view().hud.is_some());
    assert!(
        !room.socket(ann, |socket| socket.listening.is_some() || socket.advert.is_some()),
        "a game starts private"
    );

    room.ask(ann, new_game("", ""));
    assert_ne!(room[ann].game().seed, game.seed);
}

#[test]
fn names_and_seeds_in_any_script_work_and_bad_ones_are_named() {
    let mut room = Room::default();
    let ann = room.launch(1, Disk::default());
    let Limits { max_name_length, max_seed_bytes, .. } = room[ann].app.view().limits;
    let huge = "ж".repeat(1 << 20);
    assert_eq!(room.refusal(ann, new_game("", "")), Notice::ProfileNeeded);
    assert_eq!(room.refusal(ann, profile(" \u{200b} ")), Notice::NameEmpty);
    assert_eq!(room.refusal(ann, profile("two\nlines")), Notice::NameUnprintable);
    assert_eq!(room.refusal(ann, profile(&huge)), Notice::NameTooLong { max: max_name_length });
    room.ask(ann, profile("海賊 ⛵"));
    assert_eq!(
        room.refusal(ann, new_game(&huge, "")),
        Notice::NameTooLong { max: max_name_length }
    );
    assert_eq!(room.refusal(ann, new_game("", &huge)), Notice::SeedTooLong { max: max_seed_bytes });
    assert_eq!(room[ann].screen(), Screen::Title);

    room.ask(ann, new_game("جزر", "острова 🌊"));
    let game = room[ann].game();
    assert_eq!([&game.name, &game.seed, &game.roster[0].name], ["جزر", "острова 🌊", "海賊 ⛵"]);
    assert_eq!(room[ann].notices(), [], "the errors on the way in are withdrawn");
}

#[test]
fn the_view_is_sent_whole_once_and_then_only_where_it_changes() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.run(seconds(2));
    room[ann].app.resend_view();
    let whole = room[ann].app.poll_view();
    assert!(whole.contains(&ViewUpdate::Screen(Screen::Playing)));
    room[ann].updates.clear();
    room.run(seconds(3));
    assert_eq!(room[ann].updates, []);
    room[ann].app.resend_view();
    assert_eq!(room[ann].app.poll_view(), whole);
    room.ask(ann, Request::SetOpen { open: true });
    room[ann].updates.retain(|update| !matches!(update, ViewUpdate::Needs(_)));
    assert!(matches!(&room[ann].updates[..], [ViewUpdate::Game(Some(game))] if game.open));
}

#[test]
fn stepping_only_when_asked_keeps_the_pace_with_no_frame_drawn() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    let (mut now, mut steps) = (room.now, 0);
    while now <= room.now + seconds(5) {
        now = room[ann].app.step(now);
        steps += 1;
    }
    assert_eq!((room[ann].tick(), steps), (100, 101));
}

#[test]
fn a_move_goes_where_a_click_would() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    let beach = room[ann].position_of(1);
    room.walk_inland(ann);
    assert_ne!(room[ann].position_of(1).tile(), beach.tile());
    room[ann].app.move_to(beach);
    room.run_until(|room| room[ann].position_of(1).tile() == beach.tile());

    room[ann].app.move_to(Pos::new(i64::MAX, i64::MIN));
    room.step();
    assert_eq!(room[ann].errors(), [Notice::OutsideWorld]);
}

#[test]
fn the_title_screen_shows_the_sea_once_its_jobs_have_run() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    let now = room.now;
    assert!(room[ann].app.frame(now).regions.is_empty(), "terrain was built on the game's thread");
    room.step();
    assert!(!room[ann].app.frame(now).regions.is_empty());
}

#[test]
fn input_and_viewports_that_no_device_makes_are_ignored() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    let (now, before) = (room.now, room[ann].position_of(1));
    let view = room[ann].app.frame(now).view;
    let press = InputEvent::Pointer {
        phase: PointerPhase::Down,
        id: 1,
        kind: PointerKind::Mouse,
        button: 0,
        x: f32::NAN,
        y: 0.0,
    };
    room[ann].app.input(&[press, InputEvent::Wheel { delta: f32::INFINITY, pinch: false }]);
    room[ann].app.set_viewport(Viewport { size: [0, 0], pixel_ratio: 1.0 });
    room[ann].app.set_viewport(Viewport { size: [9, 9], pixel_ratio: f32::NAN });
    room.run(seconds(1));
    assert_eq!(room[ann].position_of(1), before);
    let after = room[ann].app.frame(now).view;
    assert_eq!((after.size, after.scale), (view.size, view.scale));
}

#[test]
fn errors_stay_until_dismissed_and_other_notices_go_by_themselves() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    room.refusal(ann, Request::SetOpen { open: true });
    room.refusal(ann, Request::SetOpen { open: true });
    (0..2 * MAX_NOTICES)
        .for_each(|number| room[ann].app.finish_export(Ok(format!("{number}.png"))));
    assert_eq!(room[ann].notices().len(), MAX_NOTICES);
    room.run(NOTICE_LIFE);
    assert_eq!(room[ann].notices(), [Notice::NotPlaying]);
    room.ask(ann, Request::DismissNotice { id: room[ann].app.view().notices[0].id });
    assert_eq!(room[ann].notices(), []);
}

#[test]
fn a_headless_host_is_ready_with_its_invite_and_resumes_by_name() {
    let mut room = Room::default();
    let mut disk = Disk::default();
    let mut host = |name, seed: Option<&str>| {
        let device = room.launch(1, disk.reopened());
        room[device].app.set_name(name);
        room[device].app.host(name, Opening::World(seed.map(String::from)), Entry::Ask);
        room.run(seconds(1));
        let ready = Event::Ready {
            player: player(1),
            invite: Some(room[device].invite.clone()),
            web: None,
        };
        assert_eq!(room[device].events[..2], [ready, Event::Host { player: player(1) }]);
        let state = room[device].app.state().unwrap();
        room[device].app.quit();
        room.run_until(|room| room[device].app.has_quit());
        disk = room[device].disk.reopened();
        state
    };
    let (first, again, other) = (host("Ann", Some(SEED)), host(" Ann ", None), host("Cat", None));
    assert!(again.tick > first.tick + 15 && again.map == first.map);
    assert!(other.tick <= first.tick && other.map != first.map);
}

#[test]
fn a_name_given_for_one_run_is_kept_only_by_a_profile_that_has_none() {
    let mut room = Room::default();
    let mut device = room.launch(1, Disk::default());
    for name in ["Ann", "Bot"] {
        room[device].app.set_name(name);
        room.ask(device, new_game("", ""));
        assert_eq!(room[device].roster(), [name]);
        room.quit(device);
        device = room.relaunch(device);
        room.step();
        assert_eq!(room[device].app.view().profile.unwrap().name, "Ann");
    }
}
