//! One device's part in a game, as a state machine that is generic over the game.
//!
//! There is no I/O here, and no clock: messages and time go in through a [`Peer`]'s `handle_*`
//! methods, and messages, dials, slow work and events come out of its `poll_*` methods. A peer is
//! in one role at a time: it searches for a host, is a guest, or is the host.

pub mod blobs;
pub mod chat;
mod clock;
mod game;
mod guest;
mod host;
pub mod limits;
mod log;
mod node;
mod outbox;
mod output;
mod peer;
mod play;
mod role;
mod roster;
mod search;
mod shared;
mod stranding;
mod task;
mod transfer;

pub use game::{Admission, Game, Stake};
pub use node::{Local, Saved};
pub use output::{Condition, DesyncReport, Dial, Ending, LinkId, Offer, Output};
pub use peer::Peer;
pub use shared::Shared;
pub use skerry_protocol::{
    Contact, Device, Epoch, GameId, Member, PlayerId, Reach, Refusal, RunId, StateHash, TurnId,
};
pub use stranding::Stranding;
pub use task::{Finished, Task};
