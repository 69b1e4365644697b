//! The switch that lets browsers join, and the game as a browser has it.

use skerry_app::*;

use crate::kit::{Disk, Room, player, seconds};

fn switch(room: &mut Room, device: usize, is_on: bool) {
    let to = Preference::LetBrowsersJoin(is_on);
    room.ask(device, Request::Settings(SettingsRequest::ChangeSetting { to }));
    room.run(seconds(1));
}

fn view(room: &Room, device: usize) -> BrowsersView {
    room[device].app.view().browsers
}

/// Wren, player 9.
fn open_browser(room: &mut Room) -> usize {
    let wren = room.launch_on(DeviceClass::Browser, 9, Disk::default());
    room.ask(wren, Request::SetProfile { name: "Wren".into(), avatar: "corsair".into() });
    wren
}

/// Ann hosts with her switch on, and Bob's is off.
fn with_browser(room: &mut Room) -> (usize, usize, usize) {
    let ((ann, bob), wren) = (room.pair(), open_browser(room));
    switch(room, ann, true);
    room.join(wren, ann);
    room.run(seconds(2));
    (ann, bob, wren)
}

#[test]
fn browsers_are_turned_away_until_the_switch_is_on_and_then_everyone_has_the_hosts_link() {
    let mut room = Room::default();
    let ((ann, bob), wren) = (room.pair(), open_browser(&mut room));
    let invite = room[ann].invite.clone();
    assert_eq!(room.refusal(wren, Request::Join { invite: invite.clone() }), Notice::NoBrowsers);
    assert_eq!((view(&room, ann).link, view(&room, wren).last_invite), (None, Some(invite)));

    switch(&mut room, ann, true);
    room.join(wren, ann);
    room.assert_in_step(ann, wren);
    for device in [ann, bob, wren] {
        let BrowsersView { link, addresses, .. } = view(&room, device);
        assert_eq!((link.unwrap(), addresses), ("lan://0/#join".into(), vec!["lan://0".into()]));
    }
    assert!(room[bob].entry("Wren").in_browser && !room[bob].entry("Ann").in_browser);
    assert_eq!(room.socket(wren, |socket| socket.listening), None);

    switch(&mut room, ann, false);
    assert_eq!((view(&room, ann).link, view(&room, bob).link), (None, None));
}

#[test]
fn the_switch_is_remembered_and_a_script_overrules_it_for_one_run() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    switch(&mut room, ann, true);
    room.quit(ann);
    let again = room.relaunch(ann);
    room.run_until(|room| room.socket(again, |socket| socket.lets_browsers_join));

    room[again].app.let_browsers_join(false);
    room.step();
    assert!(!room.socket(again, |socket| socket.lets_browsers_join));
    assert!(room[again].app.settings().let_browsers_join);
}

#[test]
fn a_switch_that_cannot_work_says_why_and_apps_still_join() {
    let busy = Notice::WebFailed { detail: "in use".into() };
    for (failure, notice) in
        [(WebFailure::NoFiles, Notice::WebMissing), (WebFailure::Listen("in use".into()), busy)]
    {
        let mut room = Room::default();
        let (ann, bob) = room.pair();
        room.socket(ann, |socket| socket.web_failure = Some(failure));
        switch(&mut room, ann, true);
        assert_eq!(room[ann].errors(), std::slice::from_ref(&notice));
        assert_eq!((view(&room, ann).problem, view(&room, ann).link), (Some(notice), None));
        room.assert_in_step(ann, bob);

        switch(&mut room, ann, false);
        assert_eq!(view(&room, ann).problem, None);
    }
}

#[test]
fn a_browser_follows_a_handover_and_learns_who_serves_its_page_now() {
    let mut room = Room::default();
    let (ann, bob, wren) = with_browser(&mut room);
    switch(&mut room, bob, true);
    assert_eq!(view(&room, wren).servers, ["lan://0/#join", "lan://1/#join"]);
    room.quit(ann);
    room.run_until(|room| room[wren].plays_with(&["Bob", "Wren"]));
    assert_eq!(view(&room, wren).servers, ["lan://1/#join"]);
    assert!(view(&room, bob).waiting.is_empty());
}

#[test]
fn after_a_handover_to_a_device_with_the_switch_off_both_sides_are_told() {
    let mut room = Room::default();
    let (ann, bob, wren) = with_browser(&mut room);
    room.quit(ann);
    room.run_until(|room| view(room, wren).stranded.is_some());
    assert_eq!(view(&room, wren).stranded, Some(Stranded::SwitchOff { name: "Bob".into() }));
    assert_eq!(view(&room, bob).waiting, ["Wren"]);
    assert!(room[bob].events.contains(&Event::BrowsersWaiting(vec!["Wren".into()])));

    switch(&mut room, bob, true);
    room.run_until(|room| room[wren].plays_with(&["Bob", "Wren"]));
    assert_eq!((view(&room, wren).stranded, view(&room, bob).waiting), (None, Vec::new()));
    assert!(room[wren].events.contains(&Event::Host { player: player(2) }));
}

#[test]
fn a_browser_continues_a_shared_game_by_joining_it_and_never_by_hosting_it() {
    let mut room = Room::default();
    let (ann, bob, wren) = with_browser(&mut room);
    room.ask(wren, Request::Leave);
    room.continue_latest(wren);
    room.run_until(|room| room[wren].plays_with(&["Ann", "Bob", "Wren"]));

    [bob, ann].into_iter().for_each(|device| room.quit(device));
    room.run_until(|room| view(room, wren).stranded == Some(Stranded::NoApp));
    room.ask(wren, Request::Leave);
    room.continue_latest(wren);
    assert_eq!(room[wren].screen(), Screen::Title);
    assert!(matches!(room[wren].errors()[..], [Notice::Unreachable { .. }]));
}

#[test]
fn a_browser_plays_alone_but_cannot_open_its_game() {
    let mut room = Room::default();
    let wren = open_browser(&mut room);
    room.ask(wren, Request::NewGame { name: String::new(), seed: "a".into(), terms: None });
    room.run_until(|room| room[wren].plays_with(&["Wren"]));
    assert_eq!(room.refusal(wren, Request::SetOpen { open: true }), Notice::NotHost);
}
