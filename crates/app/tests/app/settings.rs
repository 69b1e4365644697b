//! The player's settings.

use skerry_app::*;

use crate::kit::{Disk, Room, seconds};

fn change(to: Preference) -> Request {
    Request::Settings(SettingsRequest::ChangeSetting { to })
}

#[test]
fn a_setting_shows_at_once_and_outlasts_a_quit_straight_after() {
    let mut room = Room::default();
    let first = room.arrive(1, "Ann");
    room.ask(first, change(Preference::Motion(Motion::Reduced)));
    room.ask(first, change(Preference::Language("en-XA".into())));
    room[first].app.request(change(Preference::MusicVolume(15)));
    room[first].app.quit();
    // One step to ask the storage, which a real one finishes as it is dropped, and one to answer.
    room.step();
    room.step();
    let ann = room.relaunch(first);
    room.settle();
    let wanted = Settings {
        motion: Motion::Reduced,
        language: "en-XA".into(),
        music_volume: 15,
        ..Settings::default()
    };
    assert_eq!((room[ann].app.settings(), &room[ann].app.view().settings), (&wanted, &wanted));

    room.ask(ann, Request::Settings(SettingsRequest::ResetSettings));
    room.run(seconds(1));
    assert_eq!(room[ann].app.settings(), &Settings::default());
    assert!(room[ann].disk.contents().settings.is_empty());
}

#[test]
fn a_value_out_of_range_is_refused_by_name_and_changes_nothing() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    for (bad, name) in [
        (Preference::UiScale(5000), "ui_scale"),
        (Preference::FrameCap(1), "frame_cap"),
        (Preference::MasterVolume(101), "master_volume"),
        (Preference::Language("../en".into()), "language"),
    ] {
        let notice = room.refusal(ann, change(bad));
        assert!(matches!(notice, Notice::SettingRefused { detail } if detail.starts_with(name)));
    }
    assert_eq!(room[ann].app.settings(), &Settings::default());
}

#[test]
fn a_stored_value_that_makes_no_sense_leaves_the_others_as_they_were() {
    let (mut room, disk) = (Room::default(), Disk::default());
    let rows = [("ui_scale", "9000"), ("motion", "wobbly"), ("gone", "1"), ("frame_cap", "30")];
    disk.contents().settings = rows.map(|(name, value)| (name.into(), value.into())).into();
    let ann = room.launch(1, disk);
    room.settle();
    assert_eq!(room[ann].app.settings(), &Settings { frame_cap: 30, ..Settings::default() });
}

#[test]
fn no_hint_shows_while_hints_are_off() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.run_until(|room| room[ann].app.view().hint.is_some());
    room.ask(ann, change(Preference::Hints(false)));
    assert_eq!(room[ann].app.view().hint, None);
    room.ask(ann, change(Preference::Hints(true)));
    assert!(room[ann].app.view().hint.is_some());
}
