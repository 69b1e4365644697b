//! What the game needs of the system, and what passes through it to and from the page.

use skerry_app::*;

use crate::kit::Room;

#[test]
fn the_screen_stays_awake_only_during_play_and_the_network_is_used_only_when_needed() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    let new_game = Request::NewGame { name: String::new(), seed: String::new(), terms: None };
    for (request, screen_awake, local_network) in [
        (Request::SetBrowsing { browsing: true }, false, true),
        (Request::SetBrowsing { browsing: false }, false, false),
        (new_game, true, false),
        (Request::SetOpen { open: true }, true, true),
        (Request::SetPaused { paused: true }, false, true),
        (Request::Leave, false, false),
        (Request::Lesson(LessonRequest::StartLesson), true, false),
    ] {
        room.ask(ann, request.clone());
        room.settle();
        assert_eq!(
            room[ann].app.view().needs,
            Needs { screen_awake, local_network },
            "{request:?}"
        );
    }
    room[ann].app.set_visibility(Visibility::Hidden);
    assert_eq!(room[ann].app.view().needs, Needs::default());
}

#[test]
fn what_the_system_says_reaches_the_page_and_the_pages_calls_reach_the_system() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    let insets = Insets { top: 44.0, keyboard: 300.0, ..Insets::default() };
    room[ann].app.set_insets(insets);
    room[ann].app.set_insets(Insets { left: f32::NAN, ..Insets::default() });
    room[ann].app.press_back();
    room.socket(ann, |it| it.events.push_back(TransportEvent::LocalNetwork { refused: true }));
    room.ask(ann, Request::System(SystemCall::Leave));
    let told = SystemView { insets: Some(insets), back_presses: 1, local_network_refused: true };
    assert_eq!(room[ann].app.view().system, told);
    assert_eq!(room[ann].events, [Event::System(SystemCall::Leave)]);
}

#[test]
fn a_game_is_announced_once_the_local_network_is_allowed() {
    let mut room = Room::default();
    let (ann, _) = room.pair();
    room[ann].app.set_local_network_refused(true);
    room.socket(ann, |it| (it.listening, it.advert) = (None, None));
    room[ann].app.set_local_network_refused(false);
    room.settle();
    assert!(room.socket(ann, |it| it.listening.is_some() && it.advert.is_some()));
}

#[test]
fn the_battery_saver_lowers_the_frame_cap_and_leaves_out_what_is_only_for_show() {
    let caps = [0, 20, 60].map(|frame_cap| {
        [false, true].map(|battery_saver| {
            Settings { frame_cap, battery_saver, ..Settings::default() }.frames_a_second()
        })
    });
    assert_eq!(caps, [[0, 30], [20, 20], [60, 30]]);

    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    let mut drawn = |is_saving| {
        let to = Preference::BatterySaver(is_saving);
        room.ask(ann, Request::Settings(SettingsRequest::ChangeSetting { to }));
        let now = room.now;
        let frame = room[ann].app.frame(now);
        (frame.scenery.clouds, frame.sprites.len() + frame.flecks.len())
    };
    let [(clouds, things), (saving_clouds, fewer_things)] = [drawn(false), drawn(true)];
    assert!(clouds && !saving_clouds && fewer_things < things, "{things} then {fewer_things}");
}
