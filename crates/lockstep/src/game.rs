//! What lockstep needs of a game.

use skerry_protocol::{DecodeError, GuestMessage, HostMessage, PlayerId, StateHash, Wire};

/// A deterministic state: the same calls in the same order give the same hash on every device.
/// A clone is taken for each snapshot, on the game's thread, so it should be cheap.
pub trait Game: Clone + Send + 'static {
    /// What a player tells the game about themselves.
    type Profile: Wire + Clone + Send;
    type Command: Wire + Clone + Send;

    const MAX_PLAYERS: usize;

    /// Brings a player in, or back. False, with nothing changed, if there is no room.
    fn join(&mut self, player: PlayerId, profile: &Self::Profile) -> bool;
    fn leave(&mut self, player: PlayerId);
    /// Checks a command and carries it out. False, with nothing changed, if it is against the rules.
    fn apply(&mut self, player: PlayerId, command: &Self::Command) -> bool;
    fn tick(&mut self);
    /// How many ticks have run.
    fn ticks(&self) -> u64;
    fn hash(&self) -> StateHash;

    fn to_records(&self) -> Vec<Vec<u8>>;
    /// The records come from a peer, and may be anything.
    fn from_records(records: Vec<Vec<u8>>) -> Result<Self, DecodeError>;
}

pub(crate) type Order<G> = skerry_protocol::Order<<G as Game>::Profile, <G as Game>::Command>;
pub(crate) type Turn<G> = skerry_protocol::Turn<<G as Game>::Profile, <G as Game>::Command>;
pub(crate) type FromGuest<G> = GuestMessage<<G as Game>::Profile, <G as Game>::Command>;
pub(crate) type FromHost<G> = HostMessage<<G as Game>::Profile, <G as Game>::Command>;
