//! Recorded matches: a [`Recorder`] makes a `.skreplay` a piece at a time, [`Replay::read`] opens
//! one, a [`Playhead`] plays it from any moment, and [`Replay::verify`] runs it again.
//!
//! Bytes go in and out: there are no files, threads or clocks here.
//! `docs/reference/files.md` has the format.

mod cast;
mod chunk;
mod error;
mod fields;
pub mod limits;
mod playhead;
mod recorder;
mod replay;
mod summary;
mod verify;

pub use cast::Actor;
pub use chunk::is_replay;
pub use error::ReplayError;
pub use playhead::Playhead;
pub use recorder::{Recorder, Reel};
pub use replay::Replay;
pub use summary::{Outcome, Standing, Summary};
pub use verify::Verified;

pub const EXTENSION: &str = "skreplay";
