//! The real program, on loopback.

#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod bad_input;
mod kit;
mod many_hubs;
mod nohub;
mod relay;
mod running;
