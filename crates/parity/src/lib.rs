//! Games that every build must play alike, whatever its processor and the size of its words.
//!
//! Each build prints a [`report`], and `scripts/parity.test.js` compares them line by line.

mod battles;
mod terrain;
mod voyage;

use std::error::Error;
use std::fmt::Write;
use std::sync::Arc;

use data_encoding::HEXLOWER;
use skerry_replay::Replay;
use skerry_world::Seed;

pub use battles::{endless_battle, recorded_match};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

type Hash = [u8; 32];
type Trial = fn(&Seed) -> Outcome<Hash>;

const TRIALS: [(&str, Trial); 6] = [
    ("home waters", terrain::home),
    ("the world's edge", terrain::edge),
    ("an edited board", terrain::board),
    ("a voyage", voyage::hash),
    ("a match", battles::match_hash),
    ("a crowd", battles::crowd_hash),
];

/// A line for each kind of game on this seed, with its hash.
pub fn report(seed: &str) -> Outcome<String> {
    let (seed, mut lines) = (Seed::new(seed)?, String::new());
    for (name, trial) in TRIALS {
        writeln!(lines, "{name}: {}", HEXLOWER.encode(&trial(&seed)?))?;
    }
    Ok(lines)
}

/// Runs a replay again, holding every tick to what was recorded, and gives a line on its end.
pub fn replay_report(file: Vec<u8>) -> Outcome<String> {
    let verified = Arc::new(Replay::read(file)?).verify(|_| {})?;
    Ok(format!("{} ticks: {}\n", verified.ticks, HEXLOWER.encode(&verified.hash)))
}

/// A number that follows from the seed's text.
fn number_of(seed: &Seed) -> u32 {
    seed.as_str().bytes().fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}
