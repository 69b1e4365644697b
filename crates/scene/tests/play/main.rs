//! The scene as a player meets it, on a virtual clock and a virtual network.

#![allow(clippy::unwrap_used, clippy::panic)]

mod battle;
mod board;
mod camera;
mod company;
mod controls;
mod interruptions;
mod keymap;
mod kit;
mod pictures;
mod smoothness;
mod sounds;
mod spectacle;
