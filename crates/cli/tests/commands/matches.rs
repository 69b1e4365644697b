//! Matches of Battle between real processes, on loopback.

use std::path::Path;

use serde_json::{Value, json};

use crate::crew::together;
use crate::kit::*;

fn host(profile: &Path) -> Process {
    let mut command = hosting(profile, "Ada");
    command.args(["--mode", "battle"]);
    Process::ready(command)
}

fn spectate(profile: &Path, invite: &str) -> Process {
    let mut command = joining(profile, "Cy", invite);
    command.arg("--spectate");
    Process::ready(command)
}

/// The latest event of a kind, once it is as wanted.
fn until(process: &mut Process, event: &str, wanted: impl Fn(&Value) -> bool) -> Value {
    let latest = process.all(event).last().filter(|line| wanted(line)).cloned();
    latest.unwrap_or_else(|| process.line_where(|line| line["event"] == event && wanted(line)))
}

fn until_fighting(process: &mut Process) -> Value {
    until(process, "match", |it| it["phase"] == "fight")
}

#[test]
fn a_script_runs_a_match_between_bots_to_its_result() {
    let profile = folder();
    let mut ada = host(profile.path());
    ada.order(json!({ "do": "start" }));
    ada.event("error");
    for order in [
        json!({ "do": "bot", "skill": "hard", "slot": 0 }),
        json!({ "do": "bot", "skill": "easy" }),
        json!({ "do": "set", "best_of": 1, "minutes": 1, "army": "raiders", "arena": "field" }),
        json!({ "do": "start" }),
    ] {
        ada.order(order);
    }
    let sides = until_fighting(&mut ada)["sides"].clone();
    assert_eq!(
        [&sides[0]["bot"], &sides[1]["bot"], &sides[2]],
        [&json!("hard"), &json!("easy"), &Value::Null]
    );
    // The match takes most of a minute, so each of its seconds has a wait of its own.
    while ada.all("result").next().is_none() {
        assert!(ada.event("hash")["tick"].as_u64() < Some(4000), "it outlasted its time");
    }
    let result = until(&mut ada, "result", |_| true);
    let tallies = &result["tallies"];
    assert!(tallies[0]["kills"].as_u64() > Some(0), "{result}");
    assert_eq!(tallies[0]["kills"], tallies[1]["losses"]);
    ada.order(json!({ "do": "lobby" }));
    ada.line_where(|it| it["stage"] == "gathering");
    assert_eq!(ada.all("error").count(), 1);
    ada.quit().done();
}

#[test]
fn a_spectator_takes_no_slot_even_where_one_is_open() {
    let profiles = [folder(), folder()];
    let ada = host(profiles[0].path());
    let mut cy = spectate(profiles[1].path(), &ada.invite());
    let id = cy.id();
    let lobby = until(&mut cy, "lobby", |it| it["spectators"] == json!([id]));
    assert_eq!(lobby["slots"][1]["player"], Value::Null);
    cy.order(json!({ "do": "sit" }));
    until(&mut cy, "lobby", |it| it["slots"][1]["player"] == id);
}

#[test]
fn a_spectator_joins_in_the_middle_of_a_match_and_cannot_act() {
    let profiles = [folder(), folder()];
    let mut ada = host(profiles[0].path());
    ada.order(json!({ "do": "bot", "skill": "normal" }));
    ada.order(json!({ "do": "start" }));
    until_fighting(&mut ada);

    let mut cy = spectate(profiles[1].path(), &ada.invite());
    for order in ["resign", "lobby", "sit"] {
        cy.order(json!({ "do": order }));
        cy.event("error");
    }
    together([&mut ada, &mut cy]);
    assert_hashes_match(&mut ada, &mut cy, &json!(0));
    ada.order(json!({ "do": "resign" }));
    let result = ada.event("result");
    assert_eq!(result["winner"], until(&mut cy, "match", |_| true)["sides"][1]["team"]);
    assert_eq!(cy.event("result"), result);
}

#[test]
fn a_match_outlives_its_host_and_a_bot_stands_in_until_they_return() {
    let profiles = [folder(), folder(), folder()];
    let mut ada = host(profiles[0].path());
    let mut bo = Process::ready(joining(profiles[1].path(), "Bo", &ada.invite()));
    let mut cy = spectate(profiles[2].path(), &ada.invite());
    ada.order(json!({ "do": "set", "best_of": 9 }));
    ada.order(json!({ "do": "start" }));
    ada.event("error");
    bo.order(json!({ "do": "ready" }));
    until(&mut ada, "lobby", |it| it["slots"][1]["ready"] == true);
    ada.order(json!({ "do": "start" }));
    until_fighting(&mut bo);
    together([&mut ada, &mut bo, &mut cy]);

    ada.kill();
    together([&mut bo, &mut cy]);
    let stand_in = json!({ "name": "Ada", "bot": "normal", "team": 0, "resigned": false });
    until(&mut bo, "match", |it| it["sides"][0] == stand_in);
    assert_hashes_match(&mut bo, &mut cy, &json!(0));

    let mut ada = Process::ready(joining(profiles[0].path(), "Ada", &bo.invite()));
    until(&mut bo, "match", |it| it["sides"][0]["bot"].is_null());
    together([&mut ada, &mut bo, &mut cy]);
}
