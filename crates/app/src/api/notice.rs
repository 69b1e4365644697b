//! What the player is told. The page words each code in the player's language; `Display` is English.

use serde::Serialize;
use skerry_lockstep::Ending;
use skerry_protocol::Refusal;
use skerry_sim::limits::{MAX_NAME_CHARACTERS, MAX_PRESENT_PLAYERS};
use skerry_sim::{BattleRefusal, CampaignError, NameError};
use skerry_world::{MAX_SEED_BYTES, SeedError};
use ts_rs::TS;

use crate::{CloseReason, Compatibility, Obstacle, StorageError};

/// `detail` is a technical cause, in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Notice {
    #[error("{name} joined")]
    PlayerJoined { name: String },
    #[error("{name} left")]
    PlayerLeft { name: String },
    #[error("{name} was kicked out")]
    PlayerKicked { name: String },
    #[error("{name} was banned")]
    PlayerBanned { name: String },
    #[error("{name} is hosting now")]
    HostChanged { name: String },
    #[error("this device is hosting now")]
    YouHost,
    #[error("back with the others, where they last saw you")]
    Rejoined,
    #[error("back in touch with the others")]
    Reunited,
    #[error("you are a deputy now")]
    Deputised,
    #[error("you are no longer a deputy")]
    Demoted,
    #[error("your copy of the game had gone its own way, so it is kept as the saved game {name:?}")]
    CopyKept { name: String },
    #[error("everyone is playing the newer copy now")]
    OfferTaken,
    #[error("this device fell out of step and was repaired; a report is in {path}")]
    DesyncReported { path: String },
    #[error("saved the picture as {path}")]
    Exported { path: String },
    #[error("saved {path}")]
    FileSaved { path: String },
    #[error("the table had gone its own way, so your version is kept as the board {name:?}")]
    BoardKeptAside { name: String },
    #[error("{detail}")]
    ImportWarning { detail: String },
    #[error("you may build now")]
    MayBuild,
    #[error("you may no longer build")]
    MayNotBuild,
    #[error("the game master is showing {name:?}")]
    BoardShown { name: String },
    #[error("{file:?} is among your replays now")]
    ReplayAdded { file: String },
    #[error("the replay is cut short: it plays up to the cut, after {seconds} s")]
    ReplayCut { seconds: u32 },
    #[error("the replay was made under other rules, so it is approximate")]
    ReplayApproximate,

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
    #[error("you do not have the right to do that")]
    NotAllowed,
    #[error("that cannot be done: {detail}")]
    AgainstRules { detail: String },
    #[error("there is no such player here")]
    NoSuchPlayer,
    #[error("the message is empty")]
    ChatEmpty,
    #[error("the message holds a control character")]
    ChatUnprintable,
    #[error("the message is too long: the most is {max} characters")]
    ChatTooLong { max: u32 },
    #[error("you are sending messages too fast: wait a moment")]
    ChatTooFast,
    #[error("that place is beyond the edge of the world")]
    OutsideWorld,
    #[error("that link leads to no place: {detail}")]
    PlaceInvalid { detail: String },

    #[error("{detail}")]
    Refused { detail: String },
    #[error("{obstacle}")]
    Hindered { obstacle: Obstacle },
    #[error("that needs a game of Tabletop")]
    NotAtTable,
    #[error("that needs a game of Explore")]
    NotExploring,
    #[error("only the game master can do that")]
    NotGameMaster,
    #[error("there is no {kind} called {name:?}")]
    NoSuchThing { kind: String, name: String },
    #[error("those dice cannot be rolled: {detail}")]
    DiceInvalid { detail: String },
    #[error("there is no such command: try /roll 2d6+3, /secret d20 or /w Name text")]
    UnknownCommand,
    #[error("the notes are too long: the most is {max} bytes")]
    NotesTooLong { max: u32 },
    #[error("could not make the board: {detail}")]
    BoardNotMade { detail: String },
    #[error("the board {name:?} is damaged, and was left as it is: {detail}")]
    BoardDamaged { name: String, detail: String },
    #[error("the board {name:?} could not be put on the table")]
    BoardNotShown { name: String },
    #[error("could not use the picture: {detail}")]
    PictureInvalid { detail: String },
    #[error("could not import {file:?}: {detail}")]
    ImportFailed { file: String, detail: String },
    #[error("could not export {file:?}: {detail}")]
    FileNotSaved { file: String, detail: String },
    #[error("another import or export is under way: wait for it, or cancel it")]
    TaskInProgress,

    #[error("that needs a game of Battle")]
    NotInBattle,
    #[error("that needs a replay to be on show")]
    NotWatching,
    #[error("that replay is no longer there")]
    ReplayMissing,
    #[error("could not play the replay: {detail}")]
    ReplayRefused { detail: String },
    #[error("could not save the replay, and will keep trying: {detail}")]
    ReplayNotSaved { detail: String },
    #[error("could not bind that key: {detail}")]
    KeyRefused { detail: String },
    #[error("could not change that setting: {detail}")]
    SettingRefused { detail: String },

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
    #[error("the game is closed: ask its host to open it to the network")]
    GameClosed,
    #[error("the host does not let browsers join: ask them to turn that on")]
    NoBrowsers,
    #[error("the game is locked")]
    GameLocked,
    #[error("you were not let in")]
    Declined,
    #[error("nobody can let you in just now: try again when the owner or a deputy is playing")]
    KnockUnanswered,
    #[error("you were put out of the game; your copy of it is kept")]
    Kicked,
    #[error("you are banned from that game")]
    Banned,
    #[error(
        "that is your own game: a second player needs a profile of their own, and a host who has dropped out returns by another player's invite"
    )]
    OwnGame,
    #[error("you joined this game again from another window")]
    JoinedElsewhere,
    #[error("the host sent something that makes no sense: {detail}")]
    HostMisbehaved { detail: String },
    #[error("the host dropped this device: {detail}")]
    Dropped { detail: String },
    #[error("could not open the game to the network: {detail}")]
    OpenFailed { detail: String },
    #[error(
        "other devices cannot reach this one: let Skerry accept incoming connections in its firewall (TCP port {port}, and UDP port 5353 to be found)"
    )]
    Firewalled { port: u16 },
    #[error("this build has no web files for browsers: run `npm run web`, then build it again")]
    WebMissing,
    #[error("could not let browsers join: {detail}")]
    WebFailed { detail: String },
    #[error("a page on https cannot reach a game on the local network: open the host's own link")]
    SecurePage,
    #[error("could not look for nearby games: {detail}")]
    BrowseFailed { detail: String },

    #[error("that saved game is no longer there")]
    SaveMissing,
    #[error(
        "the saved game is damaged, and was left as it is ({detail}): restore a backup, join a player who has the game, or start one under another name"
    )]
    SaveDamaged { detail: String },
    #[error(
        "the saved game is from a newer version of Skerry, and was left as it is: update to continue it"
    )]
    SaveTooNew,
    #[error("could not take up the newer copy, so the game goes on as it was: {detail}")]
    OfferFailed { detail: String },
    #[error("that game is being played: leave it before you delete it")]
    SaveInUse,
    #[error("could not save the game, and will keep trying: {detail}")]
    SaveFailed { detail: String },
    #[error("could not use the saved data: {detail}")]
    StorageFailed { detail: String },
    #[error(
        "the saved data was damaged, and is set aside in {path}; what could still be read was carried over (saved games: {games} whole, {lost} known to be incomplete or missing)"
    )]
    SavesSetAside { path: String, games: u32, lost: u32 },
    #[error(
        "your key was damaged, and is set aside in {path}; games know you as a new player until you restore identity.key from a backup"
    )]
    KeySetAside { path: String },
    #[error(
        "your save of this game was damaged, so the host's copy replaces it; the old one is kept in {path}"
    )]
    DamagedSaveKept { path: String },
    #[error("the browser lets this page keep nothing, so games last until it is closed")]
    StorageWithheld,
    #[error("the browser has no more room for this page")]
    StorageOverQuota,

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
    pub fn is_error(&self) -> bool {
        !self.is_of_the_game()
            && !matches!(
                self,
                Self::Exported { .. }
                    | Self::ImportWarning { .. }
                    | Self::FileSaved { .. }
                    | Self::ReplayAdded { .. }
                    | Self::BoardKeptAside { .. }
                    | Self::CopyKept { .. }
                    | Self::DesyncReported { .. }
            )
    }

    /// Whether it stays until it is dismissed.
    pub(crate) fn stays(&self) -> bool {
        match self {
            Self::CopyKept { .. } | Self::BoardKeptAside { .. } | Self::ImportWarning { .. } => {
                true
            }
            Self::Refused { .. }
            | Self::Hindered { .. }
            | Self::DiceInvalid { .. }
            | Self::KeyRefused { .. }
            | Self::SettingRefused { .. }
            | Self::UnknownCommand
            | Self::ChatTooFast
            | Self::ChatEmpty
            | Self::ChatUnprintable
            | Self::ChatTooLong { .. } => false,
            _ => self.is_error(),
        }
    }

    /// News that means nothing once the game is left.
    pub(crate) fn is_of_the_game(&self) -> bool {
        matches!(
            self,
            Self::PlayerJoined { .. }
                | Self::PlayerLeft { .. }
                | Self::PlayerKicked { .. }
                | Self::PlayerBanned { .. }
                | Self::HostChanged { .. }
                | Self::YouHost
                | Self::Rejoined
                | Self::Reunited
                | Self::OfferTaken
                | Self::Deputised
                | Self::Demoted
                | Self::MayBuild
                | Self::MayNotBuild
                | Self::BoardShown { .. }
                | Self::ReplayCut { .. }
                | Self::ReplayApproximate
        )
    }

    /// Trouble with the disk that stops no game, not even one that is being entered.
    pub fn is_survivable(&self) -> bool {
        matches!(
            self,
            Self::BoardDamaged { .. }
                | Self::SaveFailed { .. }
                | Self::ReplayNotSaved { .. }
                | Self::SavesSetAside { .. }
                | Self::KeySetAside { .. }
                | Self::DamagedSaveKept { .. }
        )
    }

    /// What became of a save, which matters whichever game is being played.
    pub(crate) fn is_of_the_disk(&self) -> bool {
        self.is_survivable()
            || matches!(
                self,
                Self::ImportWarning { .. }
                    | Self::StorageFailed { .. }
                    | Self::StorageWithheld
                    | Self::StorageOverQuota
                    | Self::CopyKept { .. }
            )
    }

    /// The name may be anything that a front end sent, so only its start is kept.
    pub(crate) fn no_such(kind: &str, name: &str) -> Self {
        Self::NoSuchThing {
            kind: kind.into(),
            name: name.chars().take(MAX_NAME_CHARACTERS).collect(),
        }
    }

    /// None for one that only says that all is as the player wants it.
    pub(crate) fn of_refusal(refusal: skerry_sim::Refusal) -> Option<Self> {
        let refused = || Self::Refused { detail: refusal.to_string() };
        let obstacle = Obstacle::of(refusal);
        (refusal != skerry_sim::Refusal::Unchanged)
            .then(|| obstacle.map_or_else(refused, Self::from))
    }

    pub(crate) fn of_replay(cause: impl ToString) -> Self {
        Self::ReplayRefused { detail: cause.to_string() }
    }

    /// `last_close` is why the latest link closed.
    pub(crate) fn of_ending(ending: Ending, last_close: Option<CloseReason>) -> Self {
        match ending {
            Ending::OtherVersion { host } => match Compatibility::with_host(host) {
                Compatibility::YouMustUpdate => Self::YouMustUpdate,
                Compatibility::HostMustUpdate | Compatibility::Compatible => Self::HostMustUpdate,
            },
            Ending::Refused(refusal) => refusal.into(),
            Ending::Dropped(detail) => Self::Dropped { detail },
            Ending::Misbehaved(detail) => Self::HostMisbehaved { detail },
            Ending::NoBrowsers => Self::NoBrowsers,
            Ending::TimedOut => Self::JoinTimedOut,
            Ending::LinkClosed(detail) => match last_close {
                Some(CloseReason::BadInvite(detail)) => Self::InviteInvalid { detail },
                Some(CloseReason::NoBrowsers) => Self::NoBrowsers,
                Some(CloseReason::SecurePage) => Self::SecurePage,
                Some(CloseReason::OwnInvite) => Self::OwnGame,
                Some(CloseReason::Unreachable(detail)) => Self::Unreachable { detail },
                Some(CloseReason::Oversized { .. }) => Self::HostMisbehaved { detail },
                _ => Self::Unreachable { detail },
            },
        }
    }
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Version => Self::HostMustUpdate,
            Refusal::Full => Self::GameFull { max: MAX_PRESENT_PLAYERS as u32 },
            Refusal::Closed => Self::GameClosed,
            Refusal::OwnGame => Self::OwnGame,
            Refusal::Banned => Self::Banned,
            Refusal::Locked => Self::GameLocked,
            Refusal::Declined => Self::Declined,
            Refusal::NobodyToAsk => Self::KnockUnanswered,
            Refusal::Kicked => Self::Kicked,
            Refusal::Replaced => Self::JoinedElsewhere,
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

impl From<CampaignError> for Notice {
    fn from(error: CampaignError) -> Self {
        Self::Refused { detail: error.to_string() }
    }
}

impl From<BattleRefusal> for Notice {
    fn from(refusal: BattleRefusal) -> Self {
        Self::Refused { detail: refusal.to_string() }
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
            StorageError::Withheld => Self::StorageWithheld,
            StorageError::OverQuota => Self::StorageOverQuota,
            StorageError::Damaged(detail) | StorageError::Failed(detail) => {
                Self::StorageFailed { detail }
            }
        }
    }
}
