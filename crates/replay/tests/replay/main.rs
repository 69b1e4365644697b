//! Matches recorded, and read back.

#![allow(clippy::unwrap_used, clippy::panic)]

mod files;
mod kit;
mod playing;
