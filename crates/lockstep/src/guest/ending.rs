//! The ways in which a guest's game ends, other than by choice.

use skerry_protocol::{Farewell, Refusal, Version};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    #[error("the host has another version ({host})")]
    OtherVersion { host: Version },
    #[error("the game is full")]
    Full,
    #[error("the game is closed")]
    Closed,
    #[error("the game is this player's own")]
    OwnGame,
    #[error("the host left")]
    HostLeft,
    #[error("this player joined again on another link")]
    Replaced,
    #[error("the host dropped this device: {0}")]
    Dropped(String),
    #[error("the host did not answer in time")]
    TimedOut,
    #[error("the link closed: {0}")]
    LinkClosed(String),
    #[error("the host misbehaved: {0}")]
    Misbehaved(String),
}

impl Ending {
    pub(super) fn misbehaved(how: impl std::fmt::Display) -> Self {
        Self::Misbehaved(how.to_string())
    }

    /// Another version's reasons may be unknown here, and would not help: the version comes first.
    pub(super) fn refused(host: Version, reason: Refusal) -> Self {
        match reason {
            _ if host != Version::current() => Self::OtherVersion { host },
            Refusal::Version => Self::misbehaved("it refused a version that is its own"),
            Refusal::Full => Self::Full,
            Refusal::Closed => Self::Closed,
            Refusal::OwnGame => Self::OwnGame,
        }
    }
}

impl From<Farewell> for Ending {
    fn from(farewell: Farewell) -> Self {
        match farewell {
            Farewell::HostLeft => Self::HostLeft,
            Farewell::Replaced => Self::Replaced,
            Farewell::Dropped(why) => Self::Dropped(why),
        }
    }
}
