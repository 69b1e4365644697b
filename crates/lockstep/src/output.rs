//! What a peer asks of whoever drives it, and what it tells them.

use skerry_protocol::{Contact, Epoch, GameId, PlayerId, Refusal, StateHash, Version};

use crate::Task;

/// A connection to another device, which carries whole messages reliably and in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u64);

pub enum Output<G> {
    /// Start to open a link, on a connection of its own, and pass its id to
    /// [`Peer::handle_dialled`](crate::Peer::handle_dialled) before anything else.
    Dial(Dial),
    Send(LinkId, Vec<u8>),
    /// Close the link, once what was sent on it has gone, or give up dialling it.
    Disconnect {
        link: LinkId,
        reason: String,
    },
    Task(Task<G>),
    /// The call has reached this game. Look for a save of it, and answer with
    /// [`Peer::handle_saved_copy`](crate::Peer::handle_saved_copy).
    SavedCopyWanted(GameId),
    /// This state is about to be replaced, and must be saved under a name of its own first:
    /// something was built in it, or it has been played further than the host's copy.
    SetAside {
        state: G,
        epoch: Epoch,
        /// The host is offered it, so [`Output::CopyAdopted`] may follow.
        offered: bool,
    },
    /// The copy that was offered has become the game, as of this tick. Once the game is saved
    /// beyond that, what was set aside is not needed.
    CopyAdopted {
        tick: u64,
    },
    /// The state was replaced as a whole. The first time, this player has entered the game.
    Restored,
    /// This device now plays under this host, which may be itself, or the same one after a break.
    /// Asides that were on their way may have been lost.
    Host(PlayerId),

    Aside {
        from: PlayerId,
        bytes: Vec<u8>,
    },
    /// To a host: someone was refused only because the game is not listed.
    FoundClosed(PlayerId),
    /// To a host: a guest holds a newer copy. See [`Peer::offers`](crate::Peer::offers).
    Offer(Offer),
    /// To a host: an offer that it accepted has become the game, or could not.
    OfferSettled {
        player: PlayerId,
        outcome: Result<(), String>,
    },
    /// This device's own hash, at a tick when hashes are compared.
    Hash {
        tick: u64,
        hash: StateHash,
    },
    /// This device's state differed from the host's, and has been repaired.
    Desync(DesyncReport),
    /// This device is out of the game, and its links are closed. Its last state can still be read.
    Ended(Ending),
}

#[derive(Debug)]
pub struct Dial {
    pub contact: Contact,
    /// It only tests whether the other device accepts connections.
    pub(crate) probe: bool,
    /// Who should answer, if that is known.
    pub(crate) player: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub player: PlayerId,
    /// How much further it has been played than the copy that this game was resumed from.
    pub ticks_ahead: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the state differed from the host's at tick {noticed}; at tick {compared}, first in {field}"
)]
pub struct DesyncReport {
    pub noticed: u64,
    /// The tick of the snapshot, at which the two states were compared.
    pub compared: u64,
    pub field: String,
}

/// Where a device stands, for the player to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// Looking for the host, with no state yet.
    Calling,
    /// Waiting to be let in.
    Knocking,
    Loading,
    Playing,
    /// The game stands still while this device finds its host, or a new one.
    Reconnecting,
    /// Cut off from the others: playing on, on a provisional branch, and dialling them.
    Alone,
    Over,
}

/// The ways in which a game ends, other than by choice. Losing the host is not one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    #[error("the host has another version ({host})")]
    OtherVersion { host: Version },
    /// Turned away at the door, or put out later. Never [`Refusal::Version`].
    #[error("{0}")]
    Refused(Refusal),
    /// A member sent this browser on to a host that it cannot call.
    #[error("the host does not let browsers join")]
    NoBrowsers,
    #[error("the host dropped this device: {0}")]
    Dropped(String),
    #[error("the host did not answer in time")]
    TimedOut,
    /// The first call failed. It follows at once on the closing of that link.
    #[error("the link closed: {0}")]
    LinkClosed(String),
    #[error("the host misbehaved: {0}")]
    Misbehaved(String),
}

impl Ending {
    pub(crate) fn misbehaved(how: impl std::fmt::Display) -> Self {
        Self::Misbehaved(how.to_string())
    }

    /// Another version's reasons may be unknown here, and would not help: the version comes first.
    pub(crate) fn refused(host: Version, reason: Refusal) -> Self {
        match reason {
            _ if host != Version::current() => Self::OtherVersion { host },
            Refusal::Version => Self::misbehaved("it refused a version that is its own"),
            reason => Self::Refused(reason),
        }
    }
}
