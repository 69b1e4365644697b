//! What the player is told. The page words each code in the player's language; `Display` is English.

use serde::Serialize;
use skerry_lockstep::Ending;
use skerry_sim::NameError;
use skerry_sim::limits::{MAX_NAME_CHARACTERS, MAX_PRESENT_PLAYERS};
use skerry_world::{MAX_SEED_BYTES, SeedError};
use ts_rs::TS;

use crate::{Compatibility, StorageError};

/// `detail` is a technical cause, in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Notice {
    #[error("{name} joined")]
    PlayerJoined { name: String },
    #[error("{name} left")]
    PlayerLeft { name: String },
    #[error("saved the picture as {path}")]
    Exported { path: String },

    #[error("the name is empty")]
    NameEmpty,
    #[error("the name is too long: the most is {max} characters")]
    NameTooLong { max: u32 },
    #[error("the name holds a control character, such as a line break")]
    NameUnprintable,
    #[error("the seed is too long: the most is {max} bytes")]
    SeedTooLong { max: u32 },
    #[error("choose a name before you play")]
    ProfileNeeded,
    #[error("that needs a game in progress")]
    NotPlaying,
    #[error("only the host can do that")]
    NotHost,
    #[error("that place is beyond the edge of the world")]
    OutsideWorld,

    #[error("that is not an invite to a game: {detail}")]
    InviteInvalid { detail: String },
    #[error("could not reach the game: {detail}")]
    Unreachable { detail: String },
    #[error("the host did not answer in time")]
    JoinTimedOut,
    #[error("the host has a newer version of Skerry: you must update to join")]
    YouMustUpdate,
    #[error("the host has an older version of Skerry: the host must update")]
    HostMustUpdate,
    #[error("the game is full: it has room for {max} players")]
    GameFull { max: u32 },
    #[error("the game is not open to new players")]
    GameClosed,
    #[error("that is your own game: a second player needs a profile of their own")]
    OwnGame,
    #[error("you joined this game again from another window")]
    JoinedElsewhere,
    #[error("the host left; your copy of the game is kept, and you can continue it")]
    HostLeft,
    #[error("lost touch with the host; your copy of the game is kept, and you can continue it")]
    HostLost,
    #[error("the host sent something that makes no sense: {detail}")]
    HostMisbehaved { detail: String },
    #[error("the host dropped this device: {detail}")]
    Dropped { detail: String },
    #[error("could not open the game to the network: {detail}")]
    OpenFailed { detail: String },
    #[error("could not look for nearby games: {detail}")]
    BrowseFailed { detail: String },

    #[error("that saved game is no longer there")]
    SaveMissing,
    #[error("the saved game is damaged, and was left as it is: {detail}")]
    SaveDamaged { detail: String },
    #[error(
        "the saved game is from a newer version of Skerry, and was left as it is: update to continue it"
    )]
    SaveTooNew,
    #[error("that game is being played: leave it before you delete it")]
    SaveInUse,
    #[error("could not save the game, and will keep trying: {detail}")]
    SaveFailed { detail: String },
    #[error("could not use the saved data: {detail}")]
    StorageFailed { detail: String },

    #[error("the chosen area is empty")]
    ExportEmpty,
    #[error("the scale must be from 1 to {max}")]
    ExportScale { max: u32 },
    #[error("the picture would be over {max} pixels wide or high: choose a smaller area or scale")]
    ExportTooLarge { max: u32 },
    #[error("could not save the picture: {detail}")]
    ExportFailed { detail: String },
}

impl Notice {
    /// Errors stay until they are dismissed; the rest go by themselves.
    pub fn is_error(&self) -> bool {
        !matches!(self, Self::PlayerJoined { .. } | Self::PlayerLeft { .. } | Self::Exported { .. })
    }

    /// A guest who `was_in` the game has a copy of it, and is told so.
    pub(crate) fn of_ending(ending: Ending, was_in: bool) -> Self {
        match ending {
            Ending::OtherVersion { host } => match Compatibility::with_host(host) {
                Compatibility::YouMustUpdate => Self::YouMustUpdate,
                Compatibility::HostMustUpdate | Compatibility::Compatible => Self::HostMustUpdate,
            },
            Ending::Full => Self::GameFull { max: MAX_PRESENT_PLAYERS as u32 },
            Ending::OwnGame => Self::OwnGame,
            Ending::Replaced => Self::JoinedElsewhere,
            Ending::Dropped(detail) => Self::Dropped { detail },
            Ending::Misbehaved(detail) => Self::HostMisbehaved { detail },
            Ending::HostLeft if was_in => Self::HostLeft,
            Ending::TimedOut | Ending::LinkClosed(_) if was_in => Self::HostLost,
            Ending::Closed | Ending::HostLeft => Self::GameClosed,
            Ending::TimedOut => Self::JoinTimedOut,
            Ending::LinkClosed(detail) => Self::Unreachable { detail },
        }
    }
}

impl From<NameError> for Notice {
    fn from(error: NameError) -> Self {
        match error {
            NameError::Empty | NameError::Invisible => Self::NameEmpty,
            NameError::TooLong => Self::NameTooLong { max: MAX_NAME_CHARACTERS as u32 },
            NameError::Forbidden(_) => Self::NameUnprintable,
        }
    }
}

impl From<SeedError> for Notice {
    fn from(SeedError::TooLong { .. }: SeedError) -> Self {
        Self::SeedTooLong { max: MAX_SEED_BYTES as u32 }
    }
}

impl From<StorageError> for Notice {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::Missing => Self::SaveMissing,
            StorageError::Damaged(detail) | StorageError::Failed(detail) => {
                Self::StorageFailed { detail }
            }
        }
    }
}
