//! Real `skerry` processes, driven as a script would drive them.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod bad_maps;
mod crew;
mod damage;
mod discovery;
mod entry;
mod figures;
mod full_disk;
mod games;
#[path = "../../src/hostile.rs"]
mod hostile;
mod hubs;
mod kills;
mod kit;
#[path = "../../src/lan.rs"]
mod lan;
mod maps;
mod matches;
mod reach;
mod refusals;
mod replays;
mod saves;
mod survival;
mod tabletop;
mod tiled;
mod voyages;
mod workshop;
mod worlds;
