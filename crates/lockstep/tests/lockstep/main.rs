//! Peers on a virtual clock and a seeded, faulty network.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod bad_guests;
mod bad_hosts;
mod branches;
mod browsers;
mod handover;
mod joining;
mod kit;
mod playing;
mod rivals;
mod simulator;
