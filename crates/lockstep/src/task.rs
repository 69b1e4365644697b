//! Work that is too slow for the game's thread: packing and unpacking snapshots.

use std::sync::Arc;

use skerry_protocol::DecodeError;

use crate::{Game, Shared};

/// Run it anywhere, and give the result to [`Peer::handle_finished`](crate::Peer::handle_finished).
pub struct Task<G>(pub(crate) Ticket, pub(crate) Work<G>);

pub struct Finished<G>(pub(crate) Ticket, pub(crate) Outcome<G>);

/// Pairs a result with its task, which may have outlived the role that started it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(pub u32);

pub(crate) enum Work<G> {
    Pack(Shared<G>),
    Unpack(Vec<u8>),
}

pub(crate) enum Outcome<G> {
    Packed(Arc<[u8]>),
    Unpacked(Result<Shared<G>, DecodeError>),
}

impl<G: Game> Task<G> {
    pub fn run(self) -> Finished<G> {
        let outcome = match self.1 {
            Work::Pack(shared) => Outcome::Packed(shared.pack().into()),
            Work::Unpack(bytes) => Outcome::Unpacked(Shared::unpack(&bytes)),
        };
        Finished(self.0, outcome)
    }
}
