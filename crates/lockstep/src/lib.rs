//! Host and guest as state machines, generic over the game.
//!
//! There is no I/O here, and no clock: messages and time go in through a [`Peer`]'s `handle_*`
//! methods, and messages, slow work and events come out of its `poll_*` methods.

mod clock;
mod game;
mod guest;
mod host;
pub mod limits;
mod peer;
mod shared;
mod task;

pub use game::Game;
pub use guest::{Ending, Guest};
pub use host::Host;
pub use peer::{LinkId, Output, Peer};
pub use shared::Shared;
pub use skerry_protocol::{Epoch, GameId, Introduction, PlayerId, RunId, StateHash};
pub use task::{Finished, Task};
