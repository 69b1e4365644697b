#![allow(clippy::unwrap_used, clippy::panic)]

mod arenas;
mod bots;
mod combat;
mod contests;
mod games;
mod kinds;
mod kit;
mod movement;
mod oddities;
mod orders;
mod properties;
mod stress;
