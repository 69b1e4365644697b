//! The targets. Each takes any input, and panics if the code under it breaks a promise.

mod archive;
mod game;
mod import;
mod lobby;
mod replay;
mod snapshot;
mod tiled_samples;
mod typed;
mod wire;

use crate::Node;

#[derive(Clone, Copy)]
pub struct Target {
    pub name: &'static str,
    /// Inputs that are accepted, made afresh for each run.
    pub seeds: fn() -> Vec<Node>,
    /// Takes an input's children, and says whether they were accepted.
    pub run: fn(&[Node]) -> bool,
}

macro_rules! targets {
    ($($name:ident),+) => {
        [$(Target { name: stringify!($name), seeds: $name::seeds, run: $name::run }),+]
    };
}

/// `scripts/fuzz.js` reads the names from here.
pub const TARGETS: [Target; 8] =
    targets![game, snapshot, replay, archive, import, wire, lobby, typed];
