//! Another `skerry`, run by a benchmark.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::Outcome;

/// Killed when dropped.
pub struct Process {
    pub child: Child,
    pub first_line: serde_json::Value,
}

impl Process {
    pub fn until_it_prints(mut command: Command) -> Outcome<Self> {
        command
            .arg("--json")
            .env("SKERRY_LOG", "warn")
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
