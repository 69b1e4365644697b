//! Runs `skerry`, and waits for what it prints.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

pub const SKERRY: &str = env!("CARGO_BIN_EXE_skerry");
pub const LOOPBACK: &str = "/ip4/127.0.0.1/tcp/0";
/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(90);

pub fn folder() -> TempDir {
    tempfile::tempdir().unwrap()
}

pub fn skerry(profile: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(SKERRY);
    command.env("SKERRY_DATA_DIR", profile).env_remove("SKERRY_LOG").args(arguments);
    command
}

pub fn hosting(profile: &Path, name: &str) -> Command {
    skerry(profile, &["host", "--name", name, "--seed", "tests", "--open", "--listen", LOOPBACK])
}

pub fn joining(profile: &Path, name: &str, invite: &str) -> Command {
    skerry(profile, &["join", invite, "--name", name])
}

/// A process run with `--json`. It is killed when dropped.
pub struct Process {
    child: Child,
    output: Receiver<String>,
    log: Receiver<String>,
    /// Every line taken from its output so far.
    pub seen: Vec<Value>,
}

/// How a process ended.
pub struct Ending {
    pub status: Option<i32>,
    pub printed: Vec<Value>,
    pub log: String,
}

impl Process {
    pub fn start(mut command: Command) -> Self {
        command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (output, log) =
            (lines(child.stdout.take().unwrap()), lines(child.stderr.take().unwrap()));
        Self { child, output, log, seen: Vec::new() }
    }

    /// A host or a guest, once it is in its game.
    pub fn ready(command: Command) -> Self {
        let mut process = Self::start(command);
        process.event("ready");
        process
    }

    #[cfg(target_os = "linux")]
    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn id(&self) -> Value {
        self.all("ready").next().unwrap()["player"].clone()
    }

    pub fn invite(&self) -> String {
        self.all("ready").next().unwrap()["invite"].as_str().unwrap().into()
    }

    /// Who hosts, as far as its output has been read.
    pub fn host(&self) -> Value {
        self.all("host").last().map_or(Value::Null, |line| line["player"].clone())
    }

    pub fn all(&self, event: &str) -> impl Iterator<Item = &Value> {
        self.seen.iter().filter(move |line| line["event"] == event)
    }

    pub fn line_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        while let Ok(line) = self.output.recv_timeout(left_until(deadline)) {
            let line: Value = serde_json::from_str(&line).unwrap();
            self.seen.push(line.clone());
            if wanted(&line) {
                return line;
            }
        }
        let log: Vec<_> = self.log.try_iter().collect();
        panic!("the line never came; it printed {:?} and logged {log:#?}", self.seen);
    }

    pub fn event(&mut self, event: &str) -> Value {
        self.line_where(|line| line["event"] == event)
    }

    pub fn logs(&mut self, words: &str) {
        let (deadline, mut log) = (Instant::now() + PATIENCE, String::new());
        while !log.contains(words) {
            match self.log.recv_timeout(left_until(deadline)) {
                Ok(line) => log += &line,
                Err(_) => panic!("{words:?} was never logged, only {log:?}"),
            }
        }
    }

    /// What it has logged since the last look.
    pub fn take_log(&mut self) -> String {
        self.log.try_iter().collect::<Vec<_>>().join("\n")
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.child.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn close_input(&mut self) {
        self.child.stdin = None;
    }

    pub fn order(&mut self, order: Value) {
        self.write(format!("{order}\n").as_bytes());
    }

    pub fn state(&mut self) -> Value {
        self.order(json!({ "do": "state" }));
        self.event("state")
    }

    /// The state after these orders, unless the process ends or the deadline passes first.
    pub fn state_by(&mut self, deadline: Instant, orders: &[Value]) -> Option<Value> {
        for order in orders.iter().chain([&json!({ "do": "state" })]) {
            writeln!(self.child.stdin.as_mut()?, "{order}").ok()?;
        }
        loop {
            let line = self.output.recv_timeout(left_until(deadline)).ok()?;
            self.seen.push(serde_json::from_str(&line).unwrap());
            if let Some(state) = self.seen.last().filter(|line| line["event"] == "state") {
                return (Instant::now() < deadline).then(|| state.clone());
            }
        }
    }

    pub fn place_of(&mut self, player: &Value) -> [f64; 2] {
        let state = self.state();
        let entry = state["players"].as_array().unwrap().iter().find(|it| it["player"] == *player);
        serde_json::from_value(entry.expect("not in the game")["at"].clone()).unwrap()
    }

    /// Boards and sails out to sea, until the player is some tiles from where they were.
    pub fn put_to_sea(&mut self) -> [f64; 2] {
        let (me, deadline) = (self.id(), Instant::now() + PATIENCE);
        let start = self.place_of(&me);
        self.order(json!({ "do": "move", "to": [start[0] + 7.0, start[1] + 7.0] }));
        while distance(self.place_of(&me), start) < 5.0 {
            assert!(Instant::now() < deadline, "the player never moved");
            self.event("hash");
        }
        start
    }

    pub fn until_apart(&mut self, other: &Value, tiles: f64) {
        let (me, deadline) = (self.id(), Instant::now() + PATIENCE);
        while distance(self.place_of(&me), self.place_of(other)) < tiles {
            assert!(Instant::now() < deadline, "they never parted");
            self.event("hash");
        }
    }

    /// As `kill -9` does.
    pub fn kill(mut self) -> Ending {
        self.child.kill().unwrap();
        self.end()
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn quit(mut self) -> Ending {
        self.order(json!({ "do": "quit" }));
        self.end()
    }

    pub fn end(mut self) -> Ending {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.output.recv_timeout(left_until(deadline)) {
                Ok(line) => self.seen.push(serde_json::from_str(&line).unwrap()),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("it never ended: {:?}", self.seen),
            }
        }
        let status = self.child.wait().unwrap().code();
        let log = self.log.iter().collect::<Vec<_>>().join("\n");
        Ending { status, printed: std::mem::take(&mut self.seen), log }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Ending {
    #[track_caller]
    pub fn done(self) -> Vec<Value> {
        assert_eq!(self.status, Some(0), "{}", self.log);
        self.printed
    }

    #[track_caller]
    pub fn failed(self, status: i32, cause: &str) {
        assert!(self.log.contains(cause), "no word of {cause:?} in {:?}", self.log);
        assert_eq!(self.status, Some(status), "{}", self.log);
    }
}

pub fn run(command: Command) -> Ending {
    Process::start(command).end()
}

/// Waits until both have hashed some tick after `since`, and checks every tick that both have.
pub fn assert_hashes_match(first: &mut Process, second: &mut Process, since: &Value) {
    let late = first.line_where(|it| it["event"] == "hash" && it["tick"].as_u64() > since.as_u64());
    let at = |process: &Process, tick: &Value| {
        process.all("hash").find(|it| it["tick"] == *tick).cloned()
    };
    if at(second, &late["tick"]).is_none() {
        second.line_where(|it| it["event"] == "hash" && it["tick"] == late["tick"]);
    }
    for ours in first.all("hash") {
        assert_eq!(ours["tick"].as_u64().unwrap() % 20, 0);
        assert!(at(second, &ours["tick"]).is_none_or(|theirs| theirs == *ours), "differs: {ours}");
    }
}

pub fn distance(from: [f64; 2], to: [f64; 2]) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

/// The size of a PNG file, and how many colours it holds.
pub fn inspect_png(path: &Path) -> ([u32; 2], usize) {
    let file = BufReader::new(std::fs::File::open(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    ([info.width, info.height], pixels.chunks(4).collect::<std::collections::HashSet<_>>().len())
}

fn left_until(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}

fn lines(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = channel();
    let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
    thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
    receiver
}
