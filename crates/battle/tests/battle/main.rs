#![allow(clippy::unwrap_used, clippy::panic)]

mod combat;
mod kinds;
mod kit;
mod movement;
mod orders;
mod properties;
