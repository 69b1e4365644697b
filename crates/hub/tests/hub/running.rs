//! Starting, stopping and starting again.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use rustix::process::Signal;
use serde_json::Value;
use tempfile::TempDir;

use crate::kit::{Hub, Process, TOKEN, eventually};

#[test]
fn it_says_what_to_open_and_share_and_tells_clients_of_its_relay() {
    let hub = Hub::start(&[("SKERRY_HUB_PUBLIC_ADDRESS", "hub.example.org,2001:db8::1")]);
    let relay = hub.started["relay"].as_str().unwrap().rsplit(':').next().unwrap();
    let (port, key) = (hub.lobbies.port(), hub.started["relay_key"].as_str().unwrap());
    let out = eventually("it has spoken", || Some(hub.process.out()).filter(|it| !it.is_empty()));
    assert!(out.contains(&format!("TCP {port} (lobbies) and {relay} (relay)")), "{out}");
    assert!(out.contains(&format!("hub.example.org:{port}")), "{out}");
    let info = hub.connect().ask("hub/info?1");
    let addresses = format!(
        ".1 /dns/hub.example.org/tcp/{relay}/p2p/{key} /ip6/2001:db8::1/tcp/{relay}/p2p/{key} "
    );
    assert!(info.starts_with(&addresses), "{info}");
    assert!(info.ends_with(&format!("relay-key={key} relay-port={relay}")), "{info}");
    assert_eq!(["GET /healthz", "GET /readyz"].map(|request| hub.http(request).0), [200, 200]);
}

#[test]
fn resumable_lobbies_and_the_relays_key_outlast_a_stop_and_a_crash() {
    let folder = TempDir::new().unwrap();
    let mut hub = Hub::start_in(folder.path(), &[]);
    let key = hub.started["relay_key"].clone();
    let mut owner = hub.connect();
    let [id, deleted] = [&format!("token {TOKEN} key sesame"), "resumable"]
        .map(|options| owner.word(&format!("lobby/open?1 addr {options}")));
    owner.ask(&format!("lobby/delete?1 {deleted}"));
    for (round, signal) in [Signal::TERM, Signal::KILL].into_iter().enumerate() {
        owner.ask("lobby/create?1 addr");
        owner.ask(&format!("lobby/set-data?1 {id} round={round}"));
        assert_eq!(hub.process.stop(signal).success(), signal == Signal::TERM);
        assert_eq!(owner.line(), "");

        hub = Hub::start_in(folder.path(), &[]);
        assert_eq!(hub.started["relay_key"], key);
        owner = hub.connect();
        assert_eq!(owner.list(), [format!("{id} private away round={round}")]);
        assert_eq!(owner.word(&format!("lobby/resume?1 {TOKEN}")), id);
        assert_eq!(hub.connect().ask(&format!("lobby/enter?1 {id} sesame")), ".1 addr");
    }
    for name in ["hub-relay.key", "hub-lobbies.sqlite", "hub-lobbies.sqlite-wal"] {
        let mode = fs::metadata(folder.path().join(name)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{name}");
    }
}

#[test]
fn logs_are_json_and_neither_they_nor_its_files_hold_a_secret() {
    let folder = TempDir::new().unwrap();
    let mut hub = Hub::start_in(folder.path(), &[("NOHUB_LOG_LEVEL", "trace")]);
    let (mut owner, mut guest) = (hub.connect(), hub.connect());
    let id = owner.word(&format!("lobby/open?1 addr key sesame1 token {TOKEN}"));
    owner.ask(&format!("lobby/set-key?1 {id} sesame2"));
    for request in ["lobby/enter?1", "lobby/join?1", "lobby/entre?1"] {
        assert!(!guest.ask(&format!("{request} {id} sesame3")).contains("sesame"));
    }
    let metrics = hub.http("GET /metrics").1;
    assert!(hub.process.stop(Signal::INT).success());
    let log = hub.process.log();
    assert!(log.contains(&id), "{log}");
    for line in log.lines() {
        assert!(serde_json::from_str::<Value>(line).unwrap()["message"].is_string(), "{line}");
    }
    let files =
        fs::read_dir(folder.path()).unwrap().map(|it| fs::read(it.unwrap().path()).unwrap());
    let files = String::from_utf8_lossy(&files.flatten().collect::<Vec<_>>()).into_owned();
    assert!(files.contains(&id));
    for text in [log, metrics, files] {
        assert!(!text.contains("sesame") && !text.contains(TOKEN));
    }
}

#[test]
fn the_environment_overrides_a_dot_env_file() {
    let folder = TempDir::new().unwrap();
    let file = "NOHUB_LOBBIES_ID_LENGTH=20\nNOHUB_LOBBIES_MAX_PER_SESSION=1\n";
    fs::write(folder.path().join(".env"), file).unwrap();
    let hub = Hub::start_in(folder.path(), &[("NOHUB_LOBBIES_ID_LENGTH", "5")]);
    let mut client = hub.connect();
    assert_eq!(client.word("lobby/create?1 addr").len(), 5);
    assert_eq!(client.word("lobby/create?1 addr"), "LimitError");
}

#[test]
fn a_variable_that_has_no_effect_is_named_without_its_value() {
    let hub = Hub::start(&[("SKERRY_HUB_NAST", "sesame"), ("SKERRY_HUB_BURST", "100")]);
    let log = hub.process.log();
    assert_eq!(log.matches("has no effect").count(), 1, "{log}");
    assert!(log.contains("SKERRY_HUB_NAST") && !log.contains("sesame"), "{log}");
}

#[test]
fn with_few_files_to_spare_a_caller_too_many_is_told_and_health_checks_go_on() {
    let folder = TempDir::new().unwrap();
    let usual = Hub::command(folder.path());
    let mut limited = Command::new("/bin/sh");
    limited.args(["-c", "ulimit -n 80 && exec \"$0\""]).arg(usual.get_program());
    limited.env_clear().envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let hub = Hub::run(limited.current_dir(folder.path()));
    let _all = [(); 16].map(|()| hub.connect());
    assert!(hub.connect().line().starts_with("error LimitError"));
    assert_eq!(hub.metric("nohub_sessions_total"), Some(16.));
}

#[test]
fn what_stops_it_starting_is_named_and_left_alone() {
    let [taken, spare, damaged] = [(); 3].map(|()| TempDir::new().unwrap());
    let hub = Hub::start_in(taken.path(), &[]);
    let files = ["hub-relay.key", "hub-lobbies.sqlite"].map(|name| damaged.path().join(name));
    files.iter().for_each(|file| fs::write(file, [7; 4096]).unwrap());
    let lobbies = hub.lobbies.to_string();
    let relay = hub.started["relay"].as_str().unwrap().replace("127.0.0.1:", "/ip4/127.0.0.1/tcp/");
    for (folder, options, status, cause) in [
        (&spare, &["--listen", &lobbies][..], 1, &*lobbies),
        (&spare, &["--relay", &relay], 1, "cannot listen for the relay"),
        (&spare, &["--listen", "9980"], 2, "HOST:PORT"),
        (&taken, &[], 1, "another hub uses it"),
        (&damaged, &[], 1, "hub-relay.key"),
        (&damaged, &["--relay", "off"], 1, "hub-lobbies.sqlite\\\": it is damaged"),
        (&damaged, &["--data-dir", "hub-relay.key/x"], 1, "a folder that can be written"),
    ] {
        let mut process = Process::start(Hub::command(folder.path()).args(options));
        assert_eq!(process.end().code(), Some(status), "{cause}");
        assert!(process.log().contains(cause), "{}", process.log());
    }
    assert!(files.iter().all(|file| fs::read(file).unwrap() == [7; 4096]));
}
