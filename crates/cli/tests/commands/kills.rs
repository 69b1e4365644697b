//! Hosts killed while they save. strace kills one as it enters its nth write, so most kills land
//! inside a transaction however busy the machine is. `npm run soak:kills` runs this at length.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde_json::{Value, json};
use skerry_app::{GameId, SaveBatch, Storage, StorageRequest};
use skerry_sim::{Avatar, CLAIM_PRICE, Name, State};
use skerry_world::{Generator, GeneratorVersion, Seed, Terrain};
use tempfile::TempDir;

use crate::kit::*;

const USUAL_KILLS: u64 = 8;
/// Then a new profile is begun, so that making one is cut short too.
const MAX_KILLS_A_PROFILE: u64 = 25;
/// A host mostly waits for its next save, so several run at once.
const LANES: u64 = 8;
/// These reach from opening the database, through several saves, to past a checkpoint.
const MAX_WRITES: u32 = 100;
const MAX_SYNCS: u32 = 6;
const MAX_MILLISECONDS: u32 = 2500;
const TILES: [&str; 3] = ["grass", "sand", "rock"];

fn number(variable: &str, usual: u64) -> u64 {
    env::var(variable).map_or(usual, |text| text.parse().expect(variable))
}

fn has_strace() -> bool {
    let works = Command::new("strace").arg("true").output().is_ok_and(|it| it.status.success());
    assert!(works || env::var_os("CI").is_none(), "strace is not installed, or may not trace");
    if !works {
        eprintln!("skipped: this needs strace, and leave to trace");
    }
    works
}

/// A host whose threads each meet `fault`, in the words of strace's `inject`.
fn host_under_strace(home: &Path, mode: &str, fault: Option<&str>) -> Command {
    let mut command = Command::new("strace");
    // With `-D` the child is the host itself, and strace ends when that does.
    command.args(["-D", "-f", "-qq", "-y", "-s0", "-o"]).arg(home.join("trace"));
    command.arg("--trace=pwrite64,fsync,fdatasync,/^rename");
    command.args(fault.map(|fault| format!("--inject={fault}")));
    command.arg(env::var_os("SKERRY_CLI").unwrap_or(SKERRY.into()));
    command.args(hosting(home, "Ada").get_args()).args(["--mode", mode, "--data-dir"]).arg(home);
    command
}

/// The call in which the last host died, if any, as its name and its file's.
fn fatal_call(home: &Path) -> Option<String> {
    let trace = fs::read_to_string(home.join("trace")).unwrap();
    let mut calls = trace.lines().filter(|line| line.contains('('));
    let last = calls.next_back().filter(|line| !line.contains(") = ") || line.ends_with("= ?"))?;
    let call = last.split('(').next()?.split(' ').next_back()?;
    let file = last.split(['<', '>']).nth(1)?.rsplit('/').next()?;
    Some(format!("{call} of {}", if file.starts_with("skerry.db") { file } else { "another" }))
}

/// What a state shows of the edits so far.
fn content(state: &Value) -> [Value; 2] {
    [state["map"].clone(), state["pieces"].clone()]
}

fn tick(line: &Value) -> u64 {
    line["tick"].as_u64().unwrap()
}

/// One game, killed again and again.
struct Profile<'a> {
    home: TempDir,
    mode: &'static str,
    random: Pcg32,
    /// Of the last `saved`.
    saved: u64,
    /// What the next state may show. Empty where that cannot be told.
    expected: Vec<[Value; 2]>,
    tally: &'a Mutex<BTreeMap<String, u64>>,
}

impl Profile<'_> {
    fn count(&self, what: &str) {
        *self.tally.lock().unwrap().entry(what.into()).or_default() += 1;
    }

    fn below(&mut self, bound: u32) -> u32 {
        self.random.next_u32() % bound
    }

    fn database(&self) -> PathBuf {
        self.home.path().join("skerry.db")
    }

    /// Building in Explore takes a claim, which takes more gold than a new player has.
    fn claim_an_island(&self) {
        let key = self.home.path().join("identity.key");
        let me = skerry_net::Identity::load_or_create(&key).unwrap().player();
        let generator = Generator::new(GeneratorVersion::LATEST, Seed::new("tests").unwrap());
        let name = Name::new("Ada").unwrap();
        let mut state = State::new(Terrain::new(generator), name.clone(), me);
        state.apply(me, &skerry_sim::Command::Join { name, avatar: Avatar::Captain, beside: None });
        let mut parts = state.to_parts();
        parts.players[0].purse.gold = CLAIM_PRICE;
        let mut state = State::from_parts(parts).unwrap();
        state.apply(me, &skerry_sim::TradeCommand::Claim.into());
        assert!(state.plot_of(me).is_some(), "the first island cannot be claimed");
        let batch = SaveBatch::of_voyage(GameId([1; 16]), &state, None);
        let mut store = skerry_store::Store::start(Some(self.database()), || {}).unwrap();
        store.submit(StorageRequest::Save(batch.into()));
    }

    fn edit(&mut self, state: &Value) -> Value {
        let tile = TILES[self.below(3) as usize];
        if self.mode == "explore" {
            let at = [0, 1].map(|axis| {
                state["players"][0]["at"][axis].as_f64().unwrap() + f64::from(self.below(5)) - 2.0
            });
            return json!({ "do": "paint", "at": at, "tile": tile });
        }
        let at = [self.below(64), self.below(64)];
        match self.below(4) {
            0 | 1 => json!({ "do": "paint", "at": at, "tile": tile }),
            kind => json!({ "do": "place", "at": at, "name": tile, "hidden": kind == 2 }),
        }
    }

    fn check_resumed(&mut self, state: &Value) {
        assert!(tick(state) >= self.saved, "resumed at {}, after {}", tick(state), self.saved);
        if !self.expected.is_empty() {
            assert!(self.expected.contains(&content(state)), "{state} is not as it was saved");
            self.count("restarts whose game was compared with what was saved");
        }
    }

    fn play_until_killed(&mut self) {
        let (fault, lifetime) = match self.below(8) {
            0 => (None, Duration::from_millis(self.below(MAX_MILLISECONDS).into())),
            1 => (Some(("fsync,fdatasync", self.below(MAX_SYNCS))), PATIENCE * 4),
            _ => (Some(("pwrite64", self.below(MAX_WRITES))), PATIENCE * 4),
        };
        let fault = fault.map(|(calls, nth)| format!("{calls}:signal=KILL:when={}", nth + 1));
        let mut host =
            Process::start(host_under_strace(self.home.path(), self.mode, fault.as_deref()));
        let deadline = Instant::now() + lifetime;
        let mut orders = Vec::new();
        while let Some(state) = host.state_by(deadline, &orders) {
            orders = vec![self.edit(&state)];
        }
        assert!(fault.is_none() || Instant::now() < deadline, "it stopped saving");
        let Ending { status, printed, log } = host.kill();
        assert_eq!(status, None, "it was not killed: {log}");
        assert!(!log.contains("warning"), "{log}");

        let call = fatal_call(self.home.path());
        assert!(call.is_some() || fault.is_none(), "{fault:?} did not kill it: {log}");
        self.count(&format!("kills in {}", call.as_deref().unwrap_or("no write")));
        self.review(&printed);
    }

    fn review(&mut self, printed: &[Value]) {
        let all = |event: &'static str| printed.iter().filter(move |line| line["event"] == event);
        let is_of_saving = |line: &&Value| line["message"].as_str().unwrap().contains("save");
        assert_eq!(all("error").find(is_of_saving), None);
        let states: Vec<_> = all("state").collect();
        states.first().into_iter().for_each(|first| self.check_resumed(first));
        self.saved = all("saved").map(tick).fold(self.saved, u64::max);
        let stored = self.stored_tick();
        assert!(stored >= self.saved, "tick {} was called saved, but {stored} is", self.saved);
        if states.is_empty() {
            return;
        }
        self.count("kills with edits flowing");
        // One edit lies between two states, so the save is like one of those around its tick.
        let first = states.iter().rposition(|it| tick(it) < stored).unwrap_or(0);
        self.expected = match states.iter().position(|it| tick(it) > stored) {
            Some(last) => states[first..=last].iter().map(|it| content(it)).collect(),
            None => Vec::new(),
        };
        let has_changed = states.iter().any(|it| content(it) != content(states[0]));
        assert!(has_changed || states.len() < 20, "the edits changed nothing");
    }

    /// From a copy, so that it is the next host which recovers the real one.
    fn stored_tick(&self) -> u64 {
        let copy = folder();
        for name in ["skerry.db", "skerry.db-wal", "skerry.db-journal"] {
            if self.home.path().join(name).exists() {
                fs::copy(self.home.path().join(name), copy.path().join(name)).unwrap();
            }
        }
        let database = rusqlite::Connection::open(copy.path().join("skerry.db")).unwrap();
        let verdict: String =
            database.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
        assert_eq!(verdict, "ok");
        assert!(!database.prepare("PRAGMA foreign_key_check").unwrap().exists([]).unwrap());
        if !database.table_exists(None, "games").unwrap() {
            return 0;
        }
        let latest = "SELECT count(*), coalesce(max(tick), 0) FROM games";
        let (games, tick): (u32, u32) =
            database.query_row(latest, [], |row| row.try_into()).unwrap();
        assert!(games <= 1, "the game was begun again");
        tick.into()
    }

    fn resume(&mut self) {
        let mut host = Process::ready(host_under_strace(self.home.path(), self.mode, None));
        self.check_resumed(&host.state());
        host.quit().done();
        assert!(!self.home.path().join("damaged-1").exists());
    }
}

#[test]
fn what_was_reported_saved_is_there_after_a_kill_at_any_write() {
    if !has_strace() {
        return;
    }
    let (kills, seed) = (number("SKERRY_KILLS", USUAL_KILLS), number("SKERRY_SEED", 0));
    let each = kills.div_ceil(2).clamp(1, MAX_KILLS_A_PROFILE);
    let (profiles, tally) = (Mutex::new(0..kills.div_ceil(each)), Mutex::default());
    let next = || profiles.lock().unwrap().next();
    let run_lane = || {
        while let Some(number) = next() {
            let mode = ["explore", "tabletop"][number as usize % 2];
            println!("seed {seed}, profile {number}: {mode}");
            let (home, random) = (folder(), Pcg32::new(seed, number));
            let mut profile =
                Profile { home, mode, random, saved: 0, expected: Vec::new(), tally: &tally };
            if mode == "explore" {
                profile.claim_an_island();
            }
            (0..each.min(kills - number * each)).for_each(|_| profile.play_until_killed());
            profile.resume();
        }
    };
    thread::scope(|scope| (0..LANES).for_each(|_| _ = scope.spawn(run_lane)));
    for (what, count) in tally.into_inner().unwrap() {
        println!("{count:>6} {what}");
    }
}

#[test]
fn setting_a_database_aside_is_finished_after_a_kill_at_any_step() {
    if !has_strace() {
        return;
    }
    let renames = (1..=6).map(|nth| format!("/^rename:signal=KILL:when={nth}"));
    for fault in renames.chain(["pwrite64:signal=KILL:when=100".into()]) {
        let home = folder();
        skerry_net::Identity::load_or_create(&home.path().join("identity.key")).unwrap();
        let damaged = crate::damage::write_damaged_sample(home.path());
        let ending = run(host_under_strace(home.path(), "explore", Some(&fault)));
        assert!(ending.status.is_none() && ending.printed.is_empty(), "{fault}: {}", ending.log);

        Process::start(hosting(home.path(), "Ada")).logs("2 whole, 0 known");
        assert!(fs::read(home.path().join("damaged-1/skerry.db")).unwrap() == damaged, "{fault}");
        assert!(!home.path().join("damaged-2").exists(), "{fault}");
    }
}

#[test]
fn a_save_that_the_disk_could_not_sync_is_not_called_saved() {
    if !has_strace() {
        return;
    }
    let home = folder();
    // A log left by a kill is added to, so each sync is that of one save.
    Process::ready(hosting(home.path(), "Ada")).event("saved");
    let fault = "fsync,fdatasync:error=EIO:when=1+";
    let mut host = Process::ready(host_under_strace(home.path(), "explore", Some(fault)));
    assert!(host.event("error")["message"].as_str().unwrap().contains("disk I/O error"));
    (0..2).for_each(|_| _ = host.event("hash"));
    assert_eq!(host.all("saved").next(), None);
}
