//! Profiles on a disk that fills up: a small tmpfs, in a mount namespace of its own.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::kit::*;

struct Disk {
    /// Keeps the namespace alive until its input closes.
    holder: Child,
    is_root: bool,
    mount: TempDir,
}

impl Disk {
    /// None where the test must be skipped.
    fn new() -> Option<Self> {
        let disk = [true, false].into_iter().find_map(|is_root| Self::mount(is_root).ok());
        if disk.is_none() {
            assert!(std::env::var_os("CI").is_none(), "no mount namespace could be made");
            eprintln!("skipped, as it needs mount namespaces (Linux, and usually root)");
        }
        disk
    }

    fn mount(is_root: bool) -> io::Result<Self> {
        let (mount, mut unshare) = (folder(), Command::new("unshare"));
        unshare.args(["--user", "--map-root-user"].iter().filter(|_| !is_root));
        let script = r#"mount -t tmpfs -o size=2m disk "$0" && echo && read _"#;
        unshare.args(["--mount", "sh", "-c", script]).arg(mount.path());
        unshare.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut disk = Self { holder: unshare.spawn()?, is_root, mount };
        disk.holder.stdout.as_mut().unwrap().read_exact(&mut [0]).map(|()| disk)
    }

    /// As it is reached from outside the namespace.
    fn path(&self, name: &str) -> PathBuf {
        format!("/proc/{}/root{}/{name}", self.holder.id(), self.mount.path().display()).into()
    }

    fn fill(&self) {
        let mut ballast = File::options().create(true).append(true).open(self.path("ballast"));
        let error = io::copy(&mut io::repeat(0), ballast.as_mut().unwrap()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::StorageFull);
    }

    fn make_room(&self) {
        fs::remove_file(self.path("ballast")).unwrap();
    }

    fn hosting(&self, mode: &str) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--user", "--preserve-credentials"].iter().filter(|_| !self.is_root));
        command.args(["--mount", "--target", &self.holder.id().to_string(), "--", SKERRY]);
        command.args(hosting(self.mount.path(), "Ada").get_args());
        command.args(["--mode", mode, "--data-dir"]).arg(self.mount.path());
        command
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        let _ = self.holder.wait();
    }
}

fn place(host: &mut Process, name: &str) -> Value {
    host.order(json!({ "do": "place", "at": [3, 3], "name": name }));
    host.state()["tick"].take()
}

fn pieces(host: &mut Process) -> Vec<String> {
    let state = host.state();
    state["pieces"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["name"].as_str().unwrap().into())
        .collect()
}

fn until_saved(host: &mut Process, tick: &Value) {
    host.line_where(|line| line["event"] == "saved" && line["tick"].as_u64() > tick.as_u64());
}

/// Waits for the error, and then for long enough that a second try has failed.
fn plays_on_unsaved(host: &mut Process) {
    if host.all("error").next().is_none() {
        host.event("error");
    }
    (0..2).for_each(|_| _ = host.event("hash"));
    let errors: Vec<_> = host.all("error").map(|it| it["message"].as_str().unwrap()).collect();
    let [message] = errors[..] else { panic!("{errors:?}") };
    assert!(message.contains("will keep trying") && message.ends_with("the disk is full"));
    let since = host.seen.iter().skip_while(|line| line["event"] != "error");
    assert!(since.into_iter().all(|line| line["event"] != "saved"));
}

#[test]
fn play_goes_on_while_the_disk_is_full_and_the_last_save_stays_whole() {
    let Some(disk) = Disk::new() else { return };
    let mut host = Process::ready(disk.hosting("tabletop"));
    let tick = place(&mut host, "Before");
    until_saved(&mut host, &tick);
    disk.fill();
    plays_on_unsaved(&mut host);
    place(&mut host, "Lost");
    let saved = host.all("saved").last().unwrap()["tick"].as_u64();
    host.quit().failed(1, "before its last save was written");

    // Closing may have folded the log in, and made room.
    disk.fill();
    let mut host = Process::ready(disk.hosting("tabletop"));
    assert!(host.state()["tick"].as_u64() >= saved);
    assert_eq!(pieces(&mut host), ["Before"]);
}

#[test]
fn a_game_is_continued_on_a_full_disk_and_saved_once_there_is_room() {
    let Some(disk) = Disk::new() else { return };
    let mut host = Process::ready(disk.hosting("tabletop"));
    place(&mut host, "Before");
    host.quit().done();
    disk.fill();

    let mut host = Process::ready(disk.hosting("tabletop"));
    let tick = place(&mut host, "Meanwhile");
    plays_on_unsaved(&mut host);
    disk.make_room();
    until_saved(&mut host, &tick);
    Process::ready(disk.hosting("explore")).quit().done();
    drop(host);
    assert_eq!(pieces(&mut Process::ready(disk.hosting("tabletop"))), ["Before", "Meanwhile"]);
}

#[test]
fn a_new_or_damaged_profile_waits_for_room_and_says_so() {
    let Some(disk) = Disk::new() else { return };
    disk.fill();
    run(disk.hosting("explore")).failed(1, "identity.key\": No space left");
    disk.make_room();
    Process::ready(disk.hosting("explore")).quit().done();

    let damaged = crate::damage::write_damaged_sample(folder().path());
    fs::write(disk.path("skerry.db"), &damaged).unwrap();
    disk.fill();
    run(disk.hosting("explore")).failed(1, "the disk is full");
    disk.make_room();
    Process::start(disk.hosting("explore")).logs("2 whole, 0 known");
    assert!(fs::read(disk.path("damaged-1/skerry.db")).unwrap() == damaged);
}

#[test]
fn a_replay_that_met_a_full_disk_has_no_hole() {
    let Some(disk) = Disk::new() else { return };
    let mut host = Process::ready(disk.hosting("battle"));
    host.order(json!({ "do": "bot", "skill": "easy", "slot": 0 }));
    host.order(json!({ "do": "bot", "skill": "easy" }));
    host.order(json!({ "do": "start" }));
    host.event("saved");
    disk.fill();
    plays_on_unsaved(&mut host);
    let tick = host.state()["tick"].take();
    disk.make_room();
    until_saved(&mut host, &tick);
    host.quit().done();

    let outside = folder();
    let [database, replay] = ["skerry.db", "match.skreplay"].map(|it| outside.path().join(it));
    fs::copy(disk.path("skerry.db"), &database).unwrap();
    let database = rusqlite::Connection::open(database).unwrap();
    let mut parts = database.prepare("SELECT bytes FROM replay_parts ORDER BY number").unwrap();
    let parts = parts.query_map([], |row| row.get::<_, Vec<u8>>(0)).unwrap();
    fs::write(&replay, parts.flat_map(Result::unwrap).collect::<Vec<_>>()).unwrap();
    let verify = skerry(outside.path(), &["replay", "verify", replay.to_str().unwrap()]);
    assert_eq!(run(verify).done()[0]["cut"], false);
}
