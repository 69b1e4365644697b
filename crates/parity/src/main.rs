//! Prints this build's hashes. It is small, so it builds quickly for another processor.

use std::io::{self, Write};
use std::{env, fs};

use skerry_parity::{Outcome, recorded_match, replay_report, report};

const USAGE: &str = "usage: skerry-parity seed TEXT | record TEXT OUT.skreplay | replay FILE";

fn main() -> Outcome<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let lines = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["seed", seed] => report(seed)?,
        ["replay", file] => replay_report(fs::read(file)?)?,
        ["record", seed, file] => return Ok(fs::write(file, recorded_match(seed)?)?),
        _ => return Err(USAGE.into()),
    };
    Ok(io::stdout().write_all(lines.as_bytes())?)
}
