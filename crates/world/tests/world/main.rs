//! What the world promises, tested from outside.
#![allow(clippy::unwrap_used)]

mod boards;
mod coordinates;
mod dress;
mod edits;
mod generator;
mod golden;
mod regions;
mod search;
mod sites;

use proptest::test_runner::{Config, RngSeed};
use skerry_world::{Generator, GeneratorVersion, Seed, Terrain};

fn world(seed: &str) -> Terrain {
    Terrain::new(Generator::new(GeneratorVersion::V1, Seed::new(seed).unwrap()))
}

/// So many seeds, or as many as `SKERRY_SEEDS` says.
fn seeds(usual: u32) -> impl Iterator<Item = String> {
    let count = std::env::var("SKERRY_SEEDS").map_or(usual, |count| count.parse().unwrap());
    (0..count).map(|number| number.to_string())
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
