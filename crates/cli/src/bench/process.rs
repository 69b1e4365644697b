//! Other processes, run by a benchmark.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use crate::Outcome;
use crate::output::remark;

const PEAK_LABEL: &str = "peak memory in MB: ";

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
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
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
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}
