//! Links to other devices, and the search for their games.

use skerry_lockstep::{GameId, LinkId};
use skerry_sim::PlayerId;

use super::{HubAddress, HubEvent, HubPlan};

/// A link carries whole messages, reliably and in order. Its id is never used again, and a call
/// that names a closed link does nothing.
pub trait Transport: Send {
    /// The id that this device's key proves to others.
    fn local_player(&self) -> PlayerId;
    /// Starts to accept links to a game, as each of its members does, and announces nothing.
    /// Answered by `Listening` or `ListenFailed`.
    fn listen(&mut self, game: GameId);
    /// Accepts no more links, and keeps those that are open.
    fn stop_listening(&mut self);
    /// What to tell those who are browsing, at most [`MAX_ADVERT_BYTES`](crate::limits::MAX_ADVERT_BYTES).
    /// With none, this device shows no game.
    fn set_advert(&mut self, advert: Option<Vec<u8>>);
    /// Opens a link to an invite or a typed address. Answered by `Connected` or `Closed`.
    /// Two devices may have several links at once.
    fn dial(&mut self, address: &str) -> LinkId;
    /// Queues at most [`MAX_MESSAGE_BYTES`](crate::limits::MAX_MESSAGE_BYTES). A link with over
    /// [`MAX_BACKLOG_BYTES`](crate::limits::MAX_BACKLOG_BYTES) unsent is closed.
    fn send(&mut self, link: LinkId, message: Vec<u8>);
    /// Delivers what is queued, then closes the link, or gives up dialling it. No `Closed` need
    /// follow. The reason is for the log.
    fn disconnect(&mut self, link: LinkId, reason: &str);
    fn set_browsing(&mut self, browsing: bool);
    /// Looks for games as browsing does, but on the app's own account: a device that plays only on
    /// loopback must ignore it.
    fn set_seeking(&mut self, seeking: bool);
    /// Answered by `Hub` events. A transport that reaches no internet ignores it.
    fn set_hubs(&mut self, _plan: HubPlan) {}
    /// Whether browsers may join. While they may, and this device listens, it serves them the game
    /// on a port of its own, and its invite names that port. Answered by `WebListening` or
    /// `WebFailed`, at once or at the next `listen`. Turning it off ends browsers' links.
    fn set_web(&mut self, _open: bool) {}
    /// The link at which a browser joins the member with this contact, if that lets browsers in.
    fn web_link(&self, _contact: &str) -> Option<String> {
        None
    }
    fn poll(&mut self) -> Option<TransportEvent>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransportEvent {
    /// Sent again whenever this device's addresses change.
    Listening {
        /// It is also the contact that other members dial.
        invite: String,
        /// What a friend can type instead.
        addresses: Vec<String>,
        /// What a firewall must let through.
        port: u16,
    },
    ListenFailed {
        cause: String,
    },
    /// Comes just before each `Listening` whose invite browsers can use.
    WebListening {
        /// It opens the game's page and joins. The app takes it as an invite too.
        link: String,
        /// What a friend can type into a browser instead, as `http://192.0.2.7:7580`: likeliest first.
        addresses: Vec<String>,
        /// What a firewall must let through.
        port: u16,
    },
    /// It is tried again at the next `listen` or `set_web`.
    WebFailed(WebFailure),
    /// There are signs that callers cannot get in.
    Firewalled {
        port: u16,
    },
    /// A link is open, dialled by either side. `player` is proven by the connection's key.
    Connected {
        link: LinkId,
        player: PlayerId,
    },
    Message {
        link: LinkId,
        message: Vec<u8>,
    },
    /// Comes after the link's last message.
    Closed {
        link: LinkId,
        reason: CloseReason,
    },
    /// A game was found, or its advert or invite changed.
    GameSeen {
        host: PlayerId,
        game: GameId,
        advert: Vec<u8>,
        invite: String,
    },
    GameLost {
        host: PlayerId,
    },
    BrowseFailed {
        cause: String,
    },
    /// Whether the system keeps this app off the local network. It is sent while browsing or
    /// announcing, and again when it changes.
    LocalNetwork {
        refused: bool,
    },
    Hub(HubAddress, HubEvent),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WebFailure {
    #[error("this build has no web files")]
    NoFiles,
    #[error("{0}")]
    Listen(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CloseReason {
    #[error("not an invite: {0}")]
    BadInvite(String),
    #[error("the invite is this device's own")]
    OwnInvite,
    #[error("unreachable: {0}")]
    Unreachable(String),
    #[error("the host does not let browsers join")]
    NoBrowsers,
    #[error("a page on https cannot reach a game on the local network")]
    SecurePage,
    #[error("sent a message of {bytes} bytes, which is over the limit")]
    Oversized { bytes: u64 },
    #[error("reads too slowly")]
    Backlog,
    #[error("the connection ended: {0}")]
    Ended(String),
}
