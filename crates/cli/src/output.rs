//! Results go to standard output, as text or as JSON; remarks go to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use serde::Serialize;

use crate::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    /// Prints one line. A reader that has had enough, as `head` does, is no failure.
    pub fn print(self, json: impl Serialize, text: impl Display) -> Outcome {
        let line = match self {
            Self::Text => format!("{text}\n"),
            Self::Json => serde_json::to_string(&json)? + "\n",
        };
        match io::stdout().write_all(line.as_bytes()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(format!("could not write to standard output: {error}").into())
            }
            _ => Ok(()),
        }
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| remark(format_args!("warning: {warning}")));
}

pub fn hex(hash: &[u8; 32]) -> String {
    data_encoding::HEXLOWER.encode(hash)
}
