//! `host --mode tabletop`: building, secrets, dice, and a game master who drops out.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::crew::together;
use crate::kit::*;
use crate::workshop::Workshop;

const SECRET: &str = "Lurking Zzyzx";

fn game_master(profile: &Path) -> Process {
    let mut command = hosting(profile, "Ada");
    command.args(["--mode", "tabletop"]);
    Process::ready(command)
}

fn guest_of(master: &Process, profile: &Path, name: &str) -> Process {
    let mut command = joining(profile, name, &master.invite());
    command.args(["--listen", LOOPBACK]);
    Process::ready(command)
}

fn paint(at: [i32; 2], tile: &str) -> Value {
    json!({ "do": "paint", "at": at, "tile": tile })
}

fn place(name: &str, hidden: bool) -> Value {
    json!({ "do": "place", "at": [30, 31], "name": name, "hidden": hidden })
}

fn pieces(names: &[&str]) -> Value {
    names.iter().map(|name| json!({ "name": name, "at": [30, 31] })).collect()
}

#[test]
fn a_guest_sees_what_is_built_and_undone_but_may_not_build() {
    let homes = [folder(), folder()];
    let mut ada = game_master(homes[0].path());
    let mut bo = guest_of(&ada, homes[1].path(), "Bo");
    let bare = ada.state()["map"].clone();
    ada.order(paint([3, 4], "rock"));
    let painted = ada.state()["map"].clone();
    assert_ne!(painted, bare);
    together([&mut ada, &mut bo]);
    assert_eq!(bo.state()["map"], painted);

    bo.order(paint([5, 4], "rock"));
    assert!(bo.event("error")["message"].as_str().unwrap().contains("build"));
    ada.order(json!({ "do": "undo" }));
    assert_eq!(ada.state()["map"], bare);
    together([&mut ada, &mut bo]);
    assert_eq!(bo.state()["map"], bare);
}

#[test]
fn nothing_hidden_reaches_a_guests_events_or_profile() {
    let homes = [folder(), folder(), folder()];
    let mut ada = game_master(homes[0].path());
    let mut early = guest_of(&ada, homes[1].path(), "Bo");
    ada.order(place(SECRET, true));
    ada.order(place("Guard", false));
    assert_eq!(ada.state()["pieces"], pieces(&["Guard", SECRET]));
    let mut late = guest_of(&ada, homes[2].path(), "Cy");
    together([&mut ada, &mut early, &mut late]);

    for mut guest in [early, late] {
        assert_eq!(guest.state()["pieces"], pieces(&["Guard"]));
        assert!(!json!(guest.quit().done()).to_string().contains(SECRET));
    }
    ada.quit().done();
    // The game master's profile shows that such a search finds what is there.
    let holding = |name| homes.each_ref().map(|home| holds(home.path(), name));
    assert_eq!(holding("Guard"), [true; 3]);
    assert_eq!(holding(SECRET), [true, false, false]);
}

/// Whether any file has the text, as it is or in a compressed stream that starts anywhere.
fn holds(profile: &Path, text: &str) -> bool {
    let has = |bytes: &[u8]| bytes.windows(text.len()).any(|it| it == text.as_bytes());
    let mut inflater = flate2::Decompress::new(false);
    fs::read_dir(profile).unwrap().filter_map(|file| fs::read(file.unwrap().path()).ok()).any(
        |file| {
            has(&file)
                || (0..file.len()).filter(|&start| file[start] != 0).any(|start| {
                    let mut inflated = Vec::with_capacity(1024);
                    inflater.reset(false);
                    let _ = inflater.decompress_vec(
                        &file[start..],
                        &mut inflated,
                        flate2::FlushDecompress::Finish,
                    );
                    has(&inflated)
                })
        },
    )
}

#[test]
fn the_table_goes_on_without_a_killed_game_master_who_returns_with_the_secrets() {
    let homes = [folder(), folder(), folder()];
    let mut ada = game_master(homes[0].path());
    let [mut bo, mut cy] =
        [(1, "Bo"), (2, "Cy")].map(|(home, name)| guest_of(&ada, homes[home].path(), name));
    for order in [paint([3, 4], "rock"), place(SECRET, true), place("Guard", false)] {
        ada.order(order);
    }
    let built = ada.state();
    ada.line_where(|line| {
        line["event"] == "saved" && line["tick"].as_u64() > built["tick"].as_u64()
    });
    together([&mut ada, &mut bo, &mut cy]);
    ada.kill();

    let host = together([&mut bo, &mut cy]);
    let heir = if host == bo.id() { &mut bo } else { &mut cy };
    let left = heir.state();
    assert_eq!([&left["map"], &left["pieces"]], [&built["map"], &pieces(&["Guard"])]);
    heir.order(paint([5, 4], "rock"));
    heir.event("error");

    let mut ada = game_master(homes[0].path());
    together([&mut ada, &mut bo, &mut cy]);
    ada.order(paint([5, 4], "rock"));
    let back = ada.state();
    assert_eq!(back["pieces"], built["pieces"]);
    assert_ne!(back["map"], built["map"]);
    together([&mut ada, &mut bo, &mut cy]);
    assert_eq!(bo.state()["map"], back["map"]);
}

#[test]
fn orders_piped_in_before_quit_are_answered_and_kept() {
    let home = folder();
    let mut ada = game_master(home.path());
    let orders = [
        place("Guard", false),
        json!({ "do": "state" }),
        place("Smith", false),
        json!({ "do": "quit" }),
    ];
    ada.write(orders.map(|order| format!("{order}\n")).concat().as_bytes());
    let states: Vec<_> = ada.end().done().into_iter().filter(|it| it["event"] == "state").collect();
    assert_eq!(states.iter().map(|it| &it["pieces"]).collect::<Vec<_>>(), [&pieces(&["Guard"])]);
    assert_eq!(game_master(home.path()).state()["pieces"], pieces(&["Guard", "Smith"]));
}

#[test]
fn a_table_starts_from_a_map_with_that_maps_hash() {
    let shop = Workshop::new();
    let made = shop.done("new isle.skerry --seed s --size 40x30");
    let host = |file| {
        let mut command =
            skerry(&shop.path("profile"), &["host", "--name", "Ada", "--listen", LOOPBACK]);
        command.arg("--map").arg(shop.path(file));
        command
    };
    run(host("lost.tmx")).failed(1, "lost.tmx");
    let mut first = Process::ready(host("isle.skerry"));
    assert_eq!(first.state()["map"], made["hash"]);
    first.quit().done();

    shop.done("new other.skerry --seed t --size 40x30");
    let mut resumed = Process::ready(host("other.skerry"));
    resumed.logs("keeps its own boards");
    assert_eq!(resumed.state()["map"], made["hash"]);
}

#[test]
fn dice_and_whispers_reach_only_those_they_are_for() {
    let homes = [folder(), folder(), folder()];
    let mut ada = game_master(homes[0].path());
    let [mut bo, mut cy] =
        [(1, "Bo"), (2, "Cy")].map(|(home, name)| guest_of(&ada, homes[home].path(), name));
    together([&mut ada, &mut bo, &mut cy]);
    bo.order(json!({ "do": "whisper", "player": ada.id(), "text": "psst" }));
    assert_eq!(ada.event("chat")["text"], "psst");
    bo.order(json!({ "do": "roll", "dice": "d20", "secret": true }));
    assert_eq!(ada.event("chat")["whisper"], true);
    bo.order(json!({ "do": "say", "text": "/roll 2d6+3", "everyone": true }));

    let roll = cy.event("chat");
    assert_eq!((&roll, cy.all("chat").count()), (&ada.event("chat"), 1));
    let (formula, total) = roll["text"].as_str().unwrap().split_once(" = ").unwrap();
    assert!(formula.starts_with("2d6+3: [") && (5..=15).contains(&total.parse::<u8>().unwrap()));
}

#[test]
fn a_bad_order_at_a_table_gets_its_cause_and_changes_nothing() {
    let home = folder();
    let mut ada = game_master(home.path());
    let before = ada.state()["map"].clone();
    for (order, cause) in [
        (paint([3, 4], "cheese"), "no tile called \"cheese\""),
        (paint([64, 0], "rock"), "outside the board"),
        (json!({ "do": "paint", "at": [1e300, 0], "tile": "rock" }), "outside the world"),
        (json!({ "do": "paint", "at": [1, 1] }), "tile"),
        (json!({ "do": "place", "at": [-1, 0], "name": "Guard" }), "not on the board"),
        (place("", false), "the name is empty"),
        (json!({ "do": "roll", "dice": "99999999d6" }), "1 to 100 dice"),
    ] {
        ada.order(order);
        let error = ada.event("error");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
    assert_eq!(ada.state()["map"], before);
}
