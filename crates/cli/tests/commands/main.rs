//! Real `skerry` processes, driven as a script would drive them.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod crew;
mod discovery;
mod entry;
mod games;
mod kit;
#[path = "../../src/lan.rs"]
mod lan;
mod reach;
mod refusals;
mod saves;
mod survival;
mod worlds;
