//! Stopping, however rudely, and resuming.

use std::fs;

use serde_json::{Value, json};

use crate::kit::*;

fn last_save(printed: &[Value]) -> u64 {
    printed.iter().rfind(|line| line["event"] == "saved").unwrap()["tick"].as_u64().unwrap()
}

#[test]
fn a_game_resumes_after_quit_and_another_name_starts_afresh() {
    let home = folder();
    let mut host = Process::ready(hosting(home.path(), "Ada"));
    let (id, beach) = (host.id(), host.put_to_sea());
    let (at, before) = (host.place_of(&id), host.state());
    let saved = last_save(&host.quit().done());
    assert!(Some(saved) >= before["tick"].as_u64());

    let arguments = ["host", "--name", "Ada", "--seed", "another", "--listen", LOOPBACK];
    let mut host = Process::ready(skerry(home.path(), &arguments));
    host.logs(r#"keeps its own seed, "tests""#);
    let after = host.state();
    assert!(after["tick"].as_u64() >= Some(saved));
    assert_eq!((host.id(), &after["map"]), (id.clone(), &before["map"]));
    assert!(distance(host.place_of(&id), at) < distance(beach, at));
    host.quit().done();

    assert_eq!(Process::ready(hosting(home.path(), "Bo")).place_of(&id), beach);
}

#[test]
fn a_game_resumes_from_its_last_save_after_a_kill() {
    let home = folder();
    let mut host = Process::ready(hosting(home.path(), "Ada"));
    let (id, beach) = (host.id(), host.put_to_sea());
    let at_sea = host.state()["tick"].as_u64();
    host.line_where(|line| line["event"] == "saved" && line["tick"].as_u64() >= at_sea);
    drop(host);

    let mut host = Process::ready(hosting(home.path(), "Ada"));
    assert!(host.state()["tick"].as_u64() >= at_sea);
    assert!(distance(host.place_of(&id), beach) > 4.0);
}

#[test]
fn a_kill_at_any_moment_loses_at_most_two_seconds_and_never_the_file() {
    let (home, mut saved) = (folder(), 0);
    // Moments spread over starting up, and over the whole cycle of saves.
    for round in 0..8 {
        let starting = Process::start(hosting(home.path(), "Ada"));
        std::thread::sleep(std::time::Duration::from_millis(round * 13));
        drop(starting);

        let mut host = Process::ready(hosting(home.path(), "Ada"));
        let resumed = host.state()["tick"].as_u64().unwrap();
        assert!(resumed >= saved, "resumed at {resumed}, after saving {saved}");
        host.order(json!({ "do": "move", "to": [round * 9, 40] }));
        let kill_at = host.event("saved")["tick"].as_u64().unwrap() + 18 + round * 7 % 20;
        while host.state()["tick"].as_u64() < Some(kill_at) {
            std::thread::sleep(std::time::Duration::from_millis(7));
        }
        let printed = host.kill().printed;
        let saves = printed.iter().filter(|line| line["event"] == "saved");
        let ticks: Vec<_> = saves.map(|line| line["tick"].as_u64().unwrap()).collect();
        assert!(ticks.windows(2).all(|pair| pair[1] - pair[0] <= 40), "{ticks:?}");
        saved = last_save(&printed);
    }
}

#[cfg(unix)]
#[test]
fn a_signal_saves_before_it_stops_the_game() {
    for signal in ["INT", "TERM"] {
        let home = folder();
        let mut host = Process::ready(hosting(home.path(), "Ada"));
        let autosaved = host.event("saved")["tick"].as_u64();
        let mut tick = autosaved;
        while tick <= autosaved {
            tick = host.state()["tick"].as_u64();
        }
        host.signal(signal);
        assert!(Some(last_save(&host.end().done())) >= tick);
    }
}

#[test]
fn two_games_on_one_profile_are_both_kept() {
    let home = folder();
    let hosts = ["Ada", "Bo"].map(|name| Process::start(hosting(home.path(), name)));
    let games = hosts.map(|mut host| {
        host.event("ready");
        host.event("hash");
        (host.invite().parse::<skerry_net::Invite>().unwrap().game, host)
    });
    for (name, (game, host)) in ["Ada", "Bo"].into_iter().zip(games) {
        assert!(host.quit().done().iter().all(|line| line["event"] != "error"));
        assert!(Process::ready(hosting(home.path(), name)).invite().contains(&game.to_string()));
    }
}

#[test]
fn a_profile_from_the_first_version_resumes() {
    let home = folder();
    let sample = include_bytes!("../../../store/tests/saves/version-1.db");
    fs::write(home.path().join("skerry.db"), sample).unwrap();
    let resumed = Process::ready(hosting(home.path(), "Ada")).state();

    let arguments = ["host", "--name", "Ada", "--seed", "fixture", "--listen", LOOPBACK];
    let fresh_home = folder();
    assert_eq!(
        resumed["map"],
        Process::ready(skerry(fresh_home.path(), &arguments)).state()["map"]
    );
}
