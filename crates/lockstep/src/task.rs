//! Work that is too slow for the game's thread: packing and unpacking snapshots.

use skerry_protocol::DecodeError;

use crate::{Game, Shared};

/// Run it anywhere, and give the result to [`Peer::handle_finished`](crate::Peer::handle_finished).
pub struct Task<G>(pub(crate) Work<G>);

pub struct Finished<G>(pub(crate) Outcome<G>);

pub(crate) enum Work<G> {
    Pack(Shared<G>),
    Unpack(Vec<u8>),
}

pub(crate) enum Outcome<G> {
    Packed(Vec<u8>),
    Unpacked(Result<Shared<G>, DecodeError>),
}

impl<G: Game> Task<G> {
    pub fn run(self) -> Finished<G> {
        Finished(match self.0 {
            Work::Pack(shared) => Outcome::Packed(shared.pack()),
            Work::Unpack(bytes) => Outcome::Unpacked(Shared::unpack(&bytes)),
        })
    }
}
