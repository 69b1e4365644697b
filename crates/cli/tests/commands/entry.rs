//! Who is let in, who may do what, and who hears whom, on loopback.

use std::path::Path;

use serde_json::json;

use crate::crew::together;
use crate::kit::*;

fn asking_host(profile: &Path) -> Process {
    Process::ready(skerry(
        profile,
        &["host", "--name", "Ada", "--seed", "tests", "--listen", LOOPBACK],
    ))
}

fn assert_refused(player: &mut Process, order: serde_json::Value) {
    player.order(order);
    let error = player.event("error");
    assert!(error["message"].as_str().unwrap().contains("do not have the right"), "{error}");
}

#[test]
fn a_stranger_knocks_once_and_is_known_until_banned() {
    let (ada, bo) = (folder(), folder());
    let mut host = asking_host(ada.path());
    let invite = host.invite();
    let call = || Process::start(joining(bo.path(), "Bo", &invite));

    let mut guest = call();
    let knock = host.event("knock");
    assert_eq!(knock["name"], "Bo");
    guest.logs("Waiting to be let in");
    assert_eq!(host.state()["players"].as_array().unwrap().len(), 1);
    host.order(json!({ "do": "admit", "player": knock["player"] }));
    assert_eq!(guest.event("ready")["player"], knock["player"]);
    guest.quit().done();

    let mut guest = call();
    guest.event("ready");
    together([&mut host, &mut guest]);
    assert_eq!(host.all("knock").count(), 1);
    host.order(json!({ "do": "ban", "player": guest.id() }));
    guest.end().failed(1, "banned");
    call().end().failed(1, "banned");

    host.quit().done();
    run(joining(bo.path(), "Bo", &asking_host(ada.path()).invite())).failed(1, "banned");
}

#[test]
fn a_stranger_who_is_declined_or_locked_out_is_told() {
    let (ada, bo, cy) = (folder(), folder(), folder());
    let mut host = asking_host(ada.path());
    let guest = Process::start(joining(bo.path(), "Bo", &host.invite()));
    let knock = host.event("knock");
    host.order(json!({ "do": "decline", "player": knock["player"] }));
    guest.end().failed(1, "not let in");

    host.order(json!({ "do": "lock" }));
    together([&mut host]);
    run(joining(cy.path(), "Cy", &host.invite())).failed(1, "locked");
}

#[test]
fn hosting_gives_no_rights_and_being_a_deputy_does() {
    let homes = [folder(), folder(), folder()];
    let mut ada = Process::ready(hosting(homes[0].path(), "Ada"));
    let mut bo = Process::ready(joining(homes[1].path(), "Bo", &ada.invite()));
    together([&mut ada, &mut bo]);
    ada.quit().done();
    together([&mut bo]);
    let mut cy = Process::ready(joining(homes[2].path(), "Cy", &bo.invite()));
    together([&mut bo, &mut cy]);
    assert_refused(&mut bo, json!({ "do": "kick", "player": cy.id() }));
    assert_refused(&mut bo, json!({ "do": "pause" }));

    let mut ada = Process::ready(joining(homes[0].path(), "Ada", &bo.invite()));
    ada.order(json!({ "do": "deputise", "player": bo.id() }));
    bo.line_where(|it| it["message"] == "you are a deputy now");
    bo.order(json!({ "do": "kick", "player": cy.id() }));
    cy.end().failed(1, "put out of the game");
}

#[test]
fn joining_twice_never_makes_two_of_a_player() {
    let (ada, bo) = (folder(), folder());
    let mut host = Process::ready(hosting(ada.path(), "Ada"));
    let first = Process::ready(joining(bo.path(), "Bo", &host.invite()));
    let mut second = Process::ready(joining(bo.path(), "Bo", &host.invite()));
    first.end().failed(1, "another window");
    together([&mut host, &mut second]);
}

#[test]
fn words_reach_those_near_and_those_who_come_later_unless_they_are_for_everyone() {
    let (ada, bo) = (folder(), folder());
    let mut host = Process::ready(hosting(ada.path(), "Ada"));
    let mut guest = Process::ready(joining(bo.path(), "Bo", &host.invite()));
    together([&mut host, &mut guest]);
    let text = "مرحبا 👩‍👩‍👧 <b>海</b>";
    guest.order(json!({ "do": "say", "text": text }));
    let heard = host.event("chat");
    assert_eq!((&heard["player"], &heard["text"]), (&guest.id(), &json!(text)));
    assert_eq!(guest.event("chat"), heard);

    let beach = host.place_of(&host.id());
    guest.order(json!({ "do": "move", "to": [beach[0] + 14.0, beach[1] + 14.0] }));
    host.until_apart(&guest.id(), 10.0);
    host.order(json!({ "do": "say", "text": "secret" }));
    host.order(json!({ "do": "say", "text": "ahoy", "everyone": true }));
    assert_eq!(guest.event("chat")["text"], "ahoy");
    guest.order(json!({ "do": "move", "to": beach }));
    assert_eq!(guest.event("chat")["text"], "secret");
}
