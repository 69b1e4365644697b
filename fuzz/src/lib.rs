//! Fuzz targets for the parsers and the simulation. `npm run fuzz` runs them under libFuzzer.
//!
//! An input is a tree of [`Node`]s, which says how its bytes are framed, compressed and summed. So
//! a mutation changes one value, and the result still passes every checksum on the way to it.

// A target reports a finding as a test does.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod boards;
mod fixtures;
mod input;
mod play;
mod targets;

pub use input::{Mutator, Node};
pub use targets::{TARGETS, Target};

#[cfg(test)]
mod tests;
