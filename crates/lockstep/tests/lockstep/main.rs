//! Many peers on a virtual clock and a seeded, faulty network.

#![allow(clippy::unwrap_used, clippy::panic)]

mod bad_guests;
mod bad_hosts;
mod joining;
mod network;
mod playing;
mod storm;
mod tally;
