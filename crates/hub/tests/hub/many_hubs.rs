//! Three hubs and a real NATS.

use std::path::PathBuf;
use std::process::Command;
use std::{env, thread};

use rustix::process::Signal;
use tempfile::TempDir;

use crate::kit::{Client, Hub, Process, TOKEN, eventually};

struct Nats {
    process: Process,
    port: String,
    folder: TempDir,
}

fn program() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(["/usr/sbin".into()]);
    let found = folders.map(|folder| folder.join("nats-server")).find(|file| file.exists());
    if found.is_none() {
        assert!(env::var_os("CI").is_none(), "nats-server is not installed");
        eprintln!("skipped: nats-server is not installed");
    }
    found
}

impl Nats {
    fn start() -> Option<Self> {
        program()?;
        Some(Self::start_at("-1", TempDir::new().unwrap()))
    }

    fn start_at(port: &str, folder: TempDir) -> Self {
        let mut command = Command::new(program().unwrap());
        command.args(["-js", "-a", "127.0.0.1", "-p", port, "--user", "hub", "--pass", "sesame@"]);
        let mut process = Process::start(command.arg("-sd").arg(folder.path()));
        let line = process.log_line("Listening for client connections");
        Self { process, port: line.trim().rsplit(':').next().unwrap().to_owned(), folder }
    }

    fn url(&self) -> String {
        format!("nats://hub:sesame%40@127.0.0.1:{}", self.port)
    }

    fn unready_hub(&self) -> Hub {
        Hub::start(&[("SKERRY_HUB_NATS", &self.url())])
    }

    fn hubs<const N: usize>(&self) -> [Hub; N] {
        let hubs = [(); N].map(|()| self.unready_hub());
        await_readiness(&hubs, 200);
        hubs
    }
}

#[track_caller]
fn await_readiness(hubs: &[Hub], status: u16) {
    let agree = || hubs.iter().all(|hub| hub.http("GET /readyz").0 == status).then_some(());
    eventually(&format!("/readyz gives {status}"), agree);
}

fn watch(hub: &Hub) -> Client {
    let mut watcher = hub.connect();
    assert_eq!(watcher.ask("lobby/watch?w"), "|w sync");
    watcher
}

#[test]
fn a_lobby_made_on_one_is_listed_joined_and_watched_on_all_with_no_echo() {
    let Some(nats) = Nats::start() else { return };
    let hubs = nats.hubs::<3>();
    let mut watchers = hubs.each_ref().map(watch);
    // Each event must be the very next one, so a second copy of any would show.
    let mut all_hear =
        |event: String| watchers.iter_mut().for_each(|it| assert_eq!(it.event(), event));
    for hub in &hubs {
        let mut owner = hub.connect();
        let id = owner.word("lobby/open?1 addr key k n=1");
        all_hear(format!("add {id} private n=1"));
        for mut guest in hubs.iter().map(Hub::connect) {
            assert_eq!(guest.list(), [format!("{id} private n=1")]);
            assert_eq!(guest.ask(&format!("lobby/enter?1 {id} k")), ".1 addr");
            assert_eq!(guest.word(&format!("lobby/delete?1 {id}")), "UnauthorizedError");
        }
        owner.ask(&format!("lobby/set-data?1 {id} n=2"));
        all_hear(format!("change {id} private n=2"));
        drop(owner);
        all_hear(format!("remove {id}"));
    }
    assert!(hubs.iter().all(|hub| !hub.process.log().contains("sesame")));
}

#[test]
fn no_write_that_was_answered_is_overwritten_by_a_rival() {
    let Some(nats) = Nats::start() else { return };
    let hubs = nats.hubs::<3>();
    let id = hubs[0].connect().word(&format!("lobby/open?1 addr token {TOKEN}"));
    hubs.iter().for_each(|hub| hub.connect().await_list(&[&format!("{id} away")]));
    // Each takes the lobby, and adds a key to those that it finds, until that has worked ten times.
    let add_keys = |rival: usize| {
        let (mut client, mut added) = (hubs[rival].connect(), 0);
        while added < 10 {
            let reply = client.ask(&format!("lobby/resume?1 {TOKEN}"));
            let Some(record) = reply.strip_prefix(".1 ") else { continue };
            let reply = client.ask(&format!("lobby/set-data?1 {record} k{rival}-{added}=x"));
            added += usize::from(reply == ".1 ok");
        }
    };
    thread::scope(|scope| drop([0, 1, 2].map(|rival| scope.spawn(move || add_keys(rival)))));
    for mut reader in hubs.iter().map(Hub::connect) {
        eventually("all keys are there", || {
            (reader.list()[0].matches("=x").count() == 30).then_some(())
        });
    }
}

#[test]
fn as_each_hub_is_killed_its_lobbies_expire_unless_resumed_elsewhere() {
    let Some(nats) = Nats::start() else { return };
    let mut hubs = nats.hubs::<3>();
    let mut owner = hubs[0].connect();
    let id = owner.word(&format!("lobby/open?1 addr token {TOKEN}"));
    for victim in 0..3 {
        let plain = owner.word("lobby/create?1 addr");
        let [heir, witness] = [1, 2].map(|step| (victim + step) % 3);
        let mut guest = hubs[witness].connect();
        guest.await_list(&[&id, &plain]);

        hubs[victim].process.stop(Signal::KILL);
        guest.await_list(&[&format!("{id} away")]);
        owner = hubs[heir].connect();
        assert_eq!(owner.word(&format!("lobby/resume?1 {TOKEN} hub{heir}")), id);
        guest.await_list(&[&id]);
        assert_eq!(guest.ask(&format!("lobby/join?1 {id}")), format!(".1 hub{heir}"));

        [hubs[victim]] = nats.hubs();
        assert_eq!(hubs[victim].connect().list(), [id.as_str()]);
    }
}

#[test]
fn a_token_can_be_used_again_after_its_lobby_was_deleted_or_expired() {
    let Some(nats) = Nats::start() else { return };
    let [hub] = nats.hubs();
    let (mut owner, open) = (hub.connect(), format!("lobby/open?1 addr token {TOKEN}"));
    let id = owner.word(&open);
    assert_eq!(owner.word(&format!("lobby/delete?1 {id}")), "ok");
    assert_eq!(owner.word(&open), id);

    let url = nats.url();
    let _hasty = Hub::start(&[("SKERRY_HUB_NATS", &url), ("SKERRY_HUB_RESUME_SECONDS", "0")]);
    owner = hub.connect();
    owner.await_list(&[]);
    assert_eq!(owner.word(&open), id);
}

#[test]
fn each_cause_of_an_outage_is_logged_once() {
    let Some(mut nats) = Nats::start() else { return };
    let mut hub = Hub::start(&[("SKERRY_HUB_NATS", &nats.url().replace("sesame", "wrong"))]);
    eventually("it has tried often", || {
        (nats.process.log().matches("authentication error").count() > 2).then_some(())
    });
    nats.process.stop(Signal::KILL);
    hub.process.log_line("refused");
    let log = hub.process.log();
    assert_eq!(log.lines().filter(|it| it.contains("authorization")).count(), 1, "{log}");
}

#[test]
fn a_hub_that_is_stopped_takes_its_lobbies_with_it() {
    let Some(nats) = Nats::start() else { return };
    let [mut first] = nats.hubs();
    let mut owner = first.connect();
    let id = owner.word("lobby/open?1 addr resumable");
    owner.ask("lobby/create?1 addr");
    assert!(first.process.stop(Signal::TERM).success());
    // Even its first caller sees what is stored.
    let second = nats.unready_hub();
    assert_eq!(second.connect().list(), [format!("{id} away")]);
}

#[test]
fn while_nats_is_away_reads_go_on_and_afterwards_nothing_is_lost() {
    let Some(mut nats) = Nats::start() else { return };
    let hubs = nats.hubs::<3>();
    let (mut owner, mut guest, mut watcher) =
        (hubs[0].connect(), hubs[1].connect(), watch(&hubs[2]));
    let id = owner.word("lobby/create?1 addr");
    guest.await_list(&[&id]);
    assert_eq!(watcher.event(), format!("add {id}"));
    for fate in ["frozen", "killed", "wiped"] {
        match fate {
            "frozen" => nats.process.freeze(),
            _ => drop(nats.process.stop(Signal::KILL)),
        }
        assert_eq!(owner.word("lobby/create?1 addr"), "UnavailableError", "{fate}");
        await_readiness(&hubs, 503);
        assert_eq!(owner.word(&format!("lobby/lock?1 {id}")), "UnavailableError");
        assert_eq!(guest.ask(&format!("lobby/join?1 {id}")), ".1 addr");
        assert_eq!((guest.list().len(), hubs[1].http("GET /healthz").0), (1, 200));
        let latecomer = nats.unready_hub();

        match fate {
            "frozen" => nats.process.signal(Signal::CONT),
            "killed" => nats = Nats::start_at(&nats.port, nats.folder),
            _ => nats = Nats::start_at(&nats.port, TempDir::new().unwrap()),
        }
        let write = format!("lobby/set-data?1 {id} after={fate}");
        eventually("writes work", || (owner.word(&write) == "ok").then_some(()));
        let record = format!("{id} after={fate}");
        guest.await_list(&[&record]);
        latecomer.connect().await_list(&[&record]);
        while !watcher.event().ends_with(&record) {}
    }
}
