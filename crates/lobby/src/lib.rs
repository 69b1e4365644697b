//! The lobby protocol's lines (`docs/reference/lobby-protocol.md`), for hubs and their clients.
//!
//! A [`Reader`] turns bytes into [`Command`]s, and a [`Line`] writes one. Neither does any I/O.

mod command;
mod line;
mod reader;

pub use command::{Command, Kind};
pub use line::Line;
pub use reader::{BadLine, Flaw, Reader};

/// Where a hub listens unless it is told otherwise.
pub const DEFAULT_PORT: u16 = 9980;

#[cfg(test)]
mod tests;
