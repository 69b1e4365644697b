//! The rules, told as stories on small drawn maps and tried at random on generated worlds.

#![allow(clippy::unwrap_used, clippy::panic)]

mod battle;
mod broadsides;
mod charter;
mod copies;
mod fighting;
mod geometry;
mod joining;
mod journeys;
mod kit;
mod names;
mod presence;
mod properties;
mod sailing;
mod snapshots;
mod table;
mod trade;
mod walking;
