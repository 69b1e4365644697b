//! `battle` and `replay verify`.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::kit::*;

fn fighting(home: &Path, seed: &str, units: &str, ticks: &str) -> Command {
    let mut command = skerry(home, &["battle", "--seed", seed, "--units", units, "--ticks", ticks]);
    command.current_dir(home);
    command
}

fn recording(mut command: Command, file: &str) -> Command {
    command.args(["--record", file]);
    command
}

fn record(home: &Path) -> (Value, Vec<u8>) {
    let [account] = &run(recording(fighting(home, "a", "120", "450"), "a.skreplay")).done()[..]
    else {
        panic!("it should print one line")
    };
    (account.clone(), fs::read(home.join("a.skreplay")).unwrap())
}

fn verify(home: &Path, name: &str, bytes: &[u8]) -> Ending {
    fs::write(home.join(name), bytes).unwrap();
    run(skerry(home, &["replay", "verify", home.join(name).to_str().unwrap()]))
}

#[test]
fn a_seed_decides_a_battle_in_which_the_dead_are_replaced() {
    let home = folder();
    let [first, again, other] =
        ["a", "a", "b"].map(|seed| run(fighting(home.path(), seed, "201", "900")).done().remove(0));
    assert_eq!(first["hash"], again["hash"]);
    assert_ne!(first["hash"], other["hash"]);
    let number = |field: &str| first[field].as_f64().unwrap();
    assert_eq!(first["ticks"], 900);
    assert!((150.0..=201.0).contains(&number("alive")), "{first}");
    assert!(number("alive") + number("deaths") > 201.0, "{first}");
    assert!(number("tick_ms_mean") > 0.0 && number("tick_ms_p99") > 0.0, "{first}");
}

#[test]
fn a_recording_changes_nothing_and_verifies_to_the_same_hash() {
    let home = folder();
    let (account, file) = record(home.path());
    assert_eq!(run(fighting(home.path(), "a", "120", "450")).done()[0]["hash"], account["hash"]);
    let expected = json!({ "ticks": 450, "hash": account["hash"], "cut": false });
    assert_eq!(verify(home.path(), "any name", &file).done(), [expected]);
}

#[test]
fn a_truncated_replay_is_verified_up_to_the_cut_and_says_so() {
    let home = folder();
    let (_, file) = record(home.path());
    let ending = verify(home.path(), "cut.skreplay", &file[..file.len() * 2 / 3]);
    assert!(ending.log.contains("cut.skreplay\" is cut short"), "{}", ending.log);
    let verdict = ending.done().remove(0);
    let ticks = verdict["ticks"].as_u64().unwrap();
    assert!((1..450).contains(&ticks) && verdict["cut"] == true, "{verdict}");
    let as_far = run(fighting(home.path(), "a", "120", &ticks.to_string())).done();
    assert_eq!(verdict["hash"], as_far[0]["hash"]);
    verify(home.path(), "stub.skreplay", &file[..30]).failed(1, "cut short before the match");
}

#[test]
fn a_damaged_replay_is_refused_with_its_name_and_the_cause() {
    let home = folder();
    let (_, file) = record(home.path());
    for place in [14, file.len() / 2, file.len() - 1] {
        let mut damaged = file.clone();
        damaged[place] ^= 0x10;
        verify(home.path(), "bad.skreplay", &damaged).failed(1, "bad.skreplay\": it is damaged");
    }
    let bad = home.path().join("bad.skreplay");
    run(skerry(home.path(), &["watch", bad.to_str().unwrap()])).failed(1, "it is damaged");
    verify(home.path(), "note.skreplay", b"Dear Ada, the fleet is in")
        .failed(1, "not a Skerry replay");
}

#[test]
fn a_battle_that_cannot_be_fought_is_refused_and_leaves_nothing_behind() {
    let folder = folder();
    let home = folder.path();
    let cases = [
        (skerry(home, &["battle", "--seed", "s", "--units", "10"]), 2, "--ticks"),
        (fighting(home, "s", "many", "1"), 2, "--units"),
        (skerry(home, &["replay", "verify"]), 2, "FILE"),
        (recording(fighting(home, "s", "1", "1"), "a.skreplay"), 1, "from 2 to 262144 units"),
        (fighting(home, "s", "18446744073709551615", "1"), 1, "from 2 to 262144 units"),
        (fighting(home, "s", "10", "99999999999"), 1, "at most 4194304 ticks"),
        (recording(fighting(home, "s", "10", "1"), "a.png"), 1, "should end in .skreplay"),
        (recording(fighting(home, "s", "10", "1"), "lost/a.skreplay"), 1, "folder does not exist"),
        (skerry(home, &["replay", "verify", "lost.skreplay"]), 1, "lost.skreplay"),
    ];
    for (command, status, cause) in cases {
        run(command).failed(status, cause);
    }
    assert_eq!(fs::read_dir(home).unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_recording_that_is_interrupted_leaves_the_old_file_alone() {
    let home = folder();
    fs::write(home.path().join("a.skreplay"), "old").unwrap();
    let battle =
        Process::start(recording(fighting(home.path(), "a", "400", "4000000"), "a.skreplay"));
    let has_written = || {
        let files = fs::read_dir(format!("/proc/{}/fd", battle.pid())).unwrap().flatten();
        let mut drafts =
            files.filter(|it| fs::read_link(it.path()).is_ok_and(|it| it.starts_with(home.path())));
        drafts.any(|it| fs::metadata(it.path()).is_ok_and(|it| it.len() > 0))
    };
    let deadline = std::time::Instant::now() + PATIENCE;
    while !has_written() {
        assert!(std::time::Instant::now() < deadline, "it never began to write");
        std::thread::yield_now();
    }
    battle.signal("INT");
    battle.end().failed(1, "cancelled");
    assert_eq!(fs::read(home.path().join("a.skreplay")).unwrap(), b"old");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}
