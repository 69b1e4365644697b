//! Every format round-trips, opens its committed sample, and refuses what is wrong.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod battle;
mod dice;
mod fixtures;
mod game_messages;
mod link_samples;
mod messages;
mod records;
mod samples;
mod table;
mod voyage;
mod voyage_samples;
