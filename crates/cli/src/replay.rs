//! `replay`: recorded matches as files.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Subcommand;
use serde::Serialize;
use skerry_native::read_file;
use skerry_replay::limits::MAX_FILE_BYTES;
use skerry_replay::{EXTENSION, Replay, Verified, is_replay};

use crate::Outcome;
use crate::output::{Format, hex, remark};

/// More than a replay's signature.
const OPENING_BYTES: u64 = 64;

#[derive(Subcommand)]
pub enum Command {
    /// Run a replay again, and hold every tick to what was recorded
    Verify {
        /// A .skreplay, from the app or from `battle --record`
        file: PathBuf,
    },
}

#[derive(Serialize)]
struct Verdict {
    ticks: u64,
    hash: String,
    cut: bool,
}

pub fn run(Command::Verify { file }: Command, format: Format) -> Outcome {
    let replay = open_replay(&file)?;
    let cut = replay.is_cut();
    let Verified { ticks, hash } =
        replay.verify(|_| {}).map_err(|cause| format!("could not verify {file:?}: {cause}"))?;
    let hash = hex(&hash);
    let text = format!("All {ticks} ticks ran as they were recorded; hash {hash}");
    format.print(Verdict { ticks, hash, cut }, text)
}

/// It warns if the end is missing.
pub fn open_replay(path: &Path) -> Outcome<Arc<Replay>> {
    let read = || -> Outcome<_> { Ok(Replay::read(read_file(path, MAX_FILE_BYTES)?)?) };
    let replay = read().map_err(|cause| format!("could not read {path:?}: {cause}"))?;
    if replay.is_cut() {
        let ticks = replay.ticks();
        remark(format_args!("warning: {path:?} is cut short, and ends after {ticks} ticks"));
    }
    Ok(Arc::new(replay))
}

/// By its name, or else by how it begins.
pub fn seems_a_replay(path: &Path) -> bool {
    let mut opening = Vec::new();
    let mut read = || File::open(path)?.take(OPENING_BYTES).read_to_end(&mut opening);
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
        || (path.is_file() && read().is_ok() && is_replay(&opening))
}
