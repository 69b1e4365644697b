//! Other processes, run by a benchmark.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::Outcome;
use crate::output::remark;

const PEAK_LABEL: &str = "peak memory in MB: ";
/// The unit of the times in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// Killed when dropped.
pub struct Process {
    pub child: Child,
    pub first_line: serde_json::Value,
}

impl Process {
    pub fn until_it_prints(mut command: Command) -> Outcome<Self> {
        command
            .arg("--json")
            .env("SKERRY_LOG", "error")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut process = Self { child: command.spawn()?, first_line: serde_json::Value::Null };
        let first = process.child.stdout.take().and_then(|out| BufReader::new(out).lines().next());
        let first = first.ok_or_else(|| format!("{command:?} printed nothing"))??;
        process.first_line = serde_json::from_str(&first)?;
        Ok(process)
    }

    pub fn order(&mut self, order: serde_json::Value) -> Outcome {
        Ok(writeln!(self.child.stdin.as_mut().ok_or("the process has no input")?, "{order}")?)
    }

    /// So far, on all its threads, with the kernel's part. Only Linux says.
    pub fn cpu_time(&self) -> Outcome<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let (_, after_name) = stat.rsplit_once(") ").ok_or("a process has no name")?;
        let user_and_system = after_name.split(' ').skip(11).take(2).map(str::parse::<u32>);
        Ok(CLOCK_TICK * user_and_system.sum::<Result<u32, _>>()?)
    }

    /// In megabytes. Only Linux says.
    pub fn resident_memory(&self) -> Option<f64> {
        megabytes(&self.child.id().to_string(), "VmRSS:")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A game on loopback, with a process for each player.
pub struct Crowd {
    pub invite: String,
    pub host: Process,
    pub guests: Vec<Process>,
    _profiles: TempDir,
}

impl Crowd {
    pub fn of(players: usize) -> Outcome<Self> {
        let profiles = tempfile::tempdir()?;
        let player = |number: usize, arguments: &[&str]| {
            let mut command = Command::new(std::env::current_exe()?);
            command.args(arguments).args(["--name", &format!("Sailor {number}")]);
            command.args(["--listen", "/ip4/127.0.0.1/tcp/0", "--data-dir"]);
            command.arg(profiles.path().join(number.to_string()));
            Process::until_it_prints(command)
        };
        let host = player(0, &["host", "--seed", "bench", "--open"])?;
        let invite = host.first_line["invite"].as_str().ok_or("the host has no invite")?.to_owned();
        let guests = (1..players).map(|number| player(number, &["join", &invite]));
        Ok(Self { guests: guests.collect::<Outcome<_>>()?, invite, host, _profiles: profiles })
    }
}

/// A process that has run to its end.
pub struct Finished {
    pub status: ExitStatus,
    pub time: Duration,
    pub printed: String,
    log: String,
}

impl Finished {
    pub fn run(mut command: Command) -> Outcome<Self> {
        let (started, output) = (Instant::now(), command.output()?);
        let time = started.elapsed();
        let [printed, log] =
            [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into());
        Ok(Self { status: output.status, time, printed, log })
    }

    /// `skerry map`, from one file to another.
    pub fn map(verb: &str, from: &Path, to: &Path, options: &[&str]) -> Outcome<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["--peak-memory", "map", verb]).args([from, to]).args(options);
        Self::run(command)
    }

    pub fn done(self) -> Outcome<Self> {
        if !self.status.success() {
            return Err(format!("a process failed ({}): {}", self.status, self.log).into());
        }
        Ok(self)
    }

    /// What it said with [`print_peak_memory`].
    pub fn peak_memory(&self) -> Option<f64> {
        self.log.lines().find_map(|line| line.strip_prefix(PEAK_LABEL)?.parse().ok())
    }
}

pub fn print_peak_memory() {
    peak_memory().into_iter().for_each(|peak| remark(format_args!("{PEAK_LABEL}{peak}")));
}

/// The most that this process has had resident, in megabytes. Only Linux says.
pub fn peak_memory() -> Option<f64> {
    megabytes("self", "VmHWM:")
}

fn megabytes(process: &str, label: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(label))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}
