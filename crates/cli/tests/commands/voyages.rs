//! A script that plays a voyage.

use serde_json::{Value, json};

use crate::kit::*;

fn until(process: &mut Process, holds: impl Fn(&Value) -> bool) -> Value {
    (0..120)
        .find_map(|_| {
            process.event("hash");
            Some(process.state()["voyage"].take()).filter(&holds)
        })
        .expect("waited in vain")
}

#[test]
fn a_script_fetches_a_bottle_and_digs_up_its_treasure() {
    let ada = folder();
    let mut command = hosting(ada.path(), "Ada");
    command.args(["--terms", "peaceful"]);
    let mut host = Process::ready(command);
    let start = until(&mut host, |it| it["afloat"][0]["kind"] == "bottle");
    assert_eq!((&start["terms"], &start["gold"]), (&json!("peaceful"), &json!(0)));
    host.order(json!({ "do": "buy", "what": "sails" }));
    assert_eq!(host.event("error")["message"], "you must be in a harbour for that");

    host.order(json!({ "do": "move", "to": start["afloat"][0]["at"] }));
    let map = until(&mut host, |it| it["goal"]["kind"] == "treasure")["maps"][0].take();
    host.order(json!({ "do": "move", "to": map["at"] }));
    let (me, spot) = (host.id(), [0, 1].map(|axis| map["at"][axis].as_f64().unwrap()));
    let has_arrived = |_| {
        host.event("hash");
        distance(host.place_of(&me), spot) < 1.0
    };
    assert!((0..120).any(has_arrived));
    let gold = host.state()["voyage"]["gold"].as_u64();
    host.order(json!({ "do": "dig" }));
    let end = host.state()["voyage"].take();
    assert!(end["gold"].as_u64() > gold, "{end}");
    assert!(end["maps"].as_array().unwrap().iter().all(|it| it["id"] != map["id"]));
    host.quit().done();
}

#[test]
fn terms_are_refused_outside_explore_and_by_any_other_name() {
    let ada = folder();
    let host =
        |more: &[&str]| run(skerry(ada.path(), &[&["host", "--name", "Ada"], more].concat()));
    host(&["--terms", "war"]).failed(2, "peaceful, cooperative, free-for-all");
    host(&["--terms", "peaceful", "--mode", "battle"]).failed(1, "--terms is for --mode explore");
}
