//! Starts hubs, and talks to them.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
pub const TOKEN: &str = "a-token-of-our-own";

/// For what sends no event when it happens.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        sleep(Duration::from_millis(20));
    }
}

/// Killed when dropped. A test that fails shows its log.
pub struct Process {
    child: Child,
    out: NamedTempFile,
    log: NamedTempFile,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let [out, log] = [(); 2].map(|()| NamedTempFile::new().unwrap());
        let child = command.stdout(out.reopen().unwrap()).stderr(log.reopen().unwrap()).spawn();
        Self { child: child.unwrap(), out, log }
    }

    pub fn out(&self) -> String {
        fs::read_to_string(&self.out).unwrap()
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap()).into_owned()
    }

    pub fn log_line(&mut self, with: &str) -> String {
        eventually(with, || {
            let (status, log) = (self.child.try_wait().unwrap(), self.log());
            let line = log.split_inclusive('\n').find(|it| it.contains(with) && it.ends_with('\n'));
            assert!(line.is_some() || status.is_none(), "it ended: {log}");
            line.map(str::to_owned)
        })
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn freeze(&self) {
        self.signal(Signal::STOP);
        waitpid(Some(Pid::from_child(&self.child)), WaitOptions::UNTRACED).unwrap();
    }

    pub fn end(&mut self) -> ExitStatus {
        eventually("it ends", || self.child.try_wait().unwrap())
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        self.signal(signal);
        self.end()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("{}", self.log());
        }
    }
}

pub struct Hub {
    pub process: Process,
    pub lobbies: SocketAddr,
    /// Its first log line's fields.
    pub started: Value,
    _folder: Option<TempDir>,
}

impl Hub {
    pub fn start(variables: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let hub = Self::start_in(folder.path(), variables);
        Self { _folder: Some(folder), ..hub }
    }

    pub fn start_in(folder: &Path, variables: &[(&str, &str)]) -> Self {
        Self::run(Self::command(folder).envs(variables.iter().copied()))
    }

    pub fn run(command: &mut Command) -> Self {
        let mut process = Process::start(command);
        let started: Value = serde_json::from_str(&process.log_line("\"started\"")).unwrap();
        let lobbies = started["lobbies"].as_str().unwrap().parse().unwrap();
        Self { process, lobbies, started, _folder: None }
    }

    pub fn command(folder: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_skerry-hub"));
        command.current_dir(folder).env_clear().env("SKERRY_DATA_DIR", folder).envs([
            ("NOHUB_TCP_HOST", "127.0.0.1"),
            ("NOHUB_TCP_PORT", "0"),
            ("NOHUB_METRICS_HOST", "127.0.0.1"),
            ("NOHUB_METRICS_PORT", "0"),
            ("SKERRY_HUB_RELAY", "/ip4/127.0.0.1/tcp/0"),
        ]);
        command
    }

    pub fn connect(&self) -> Client {
        let stream = TcpStream::connect(self.lobbies).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Client(BufReader::new(stream))
    }

    /// The status and the body.
    pub fn http(&self, request: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(self.started["metrics"].as_str().unwrap()).unwrap();
        stream.write_all(format!("{request} HTTP/1.1\r\nHost: hub\r\n\r\n").as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    pub fn metric(&self, series: &str) -> Option<f64> {
        let (_, text) = self.http("GET /metrics");
        text.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok())
    }

    #[track_caller]
    pub fn await_metric(&self, series: &str, value: usize) {
        eventually(series, || (self.metric(series) == Some(value as f64)).then_some(()));
    }
}

pub struct Client(BufReader<TcpStream>);

impl Client {
    pub fn stream(&self) -> &TcpStream {
        self.0.get_ref()
    }

    pub fn send(&self, line: &str) {
        self.stream().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// Empty once the hub has hung up.
    #[track_caller]
    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.0.read_line(&mut line).expect("the hub said nothing");
        line.strip_suffix('\n').unwrap_or(&line).to_owned()
    }

    #[track_caller]
    pub fn ask(&mut self, line: &str) -> String {
        self.send(line);
        self.line()
    }

    /// The first word of the reply: a lobby's ID, or an error's name.
    #[track_caller]
    pub fn word(&mut self, line: &str) -> String {
        self.ask(line).split(' ').nth(1).unwrap().to_owned()
    }

    pub fn list(&mut self) -> Vec<String> {
        self.send("lobby/list?1");
        std::iter::from_fn(|| self.line().strip_prefix("|1 ").map(str::to_owned)).collect()
    }

    #[track_caller]
    pub fn await_list(&mut self, records: &[&str]) {
        eventually(&format!("the list is {records:?}"), || (self.list() == records).then_some(()));
    }

    /// A watch's next item other than `sync`.
    #[track_caller]
    pub fn event(&mut self) -> String {
        loop {
            let line = self.line();
            if line != "|w sync" {
                return line.strip_prefix("|w ").expect(&line).to_owned();
            }
        }
    }
}
