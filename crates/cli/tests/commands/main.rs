//! Real `skerry` processes, driven as a script would drive them.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod discovery;
mod games;
mod kit;
#[path = "../../src/lan.rs"]
mod lan;
mod refusals;
mod saves;
mod worlds;
