//! The profile and the saved games. Records are opaque bytes, which carry their own format version.

use std::collections::BTreeMap;
use std::sync::Arc;

use skerry_lockstep::GameId;
use skerry_sim::{BoardId, PlayerId};
use skerry_world::{Region, RegionPos};

use crate::{
    Companion, Deferred, Mode, Profile, ReplayId, ReplayPart, StoredReplay, StoredShelf,
    StoredTabletop, TabletopChanges,
};

/// Carries out requests in order, and answers each with one event.
pub trait Storage: Send {
    fn submit(&mut self, request: StorageRequest);
    fn poll(&mut self) -> Option<StorageEvent>;
}

#[derive(Debug)]
pub enum StorageRequest {
    LoadProfile,
    SaveProfile(Profile),
    List,
    /// This game's save does not decode, and is about to be written over: a storage that has a
    /// place for it keeps a copy first. Answered by `Listed`.
    KeepDamaged(GameId),
    Load(GameId),
    /// Some of a campaign's boards.
    LoadBoards(GameId, Vec<BoardId>),
    Delete(GameId),
    Save(Box<SaveBatch>),
    LoadPeople,
    /// Answered by `People`, as `LoadPeople` is.
    Log(Vec<Visit>),
    /// Answered by `People`.
    SetMuted(PlayerId, bool),
    /// Keeps a desync report as a text file.
    WriteReport(String),
    LoadKeys,
    /// Answered by `ProfileSaved`.
    SaveKeys(StoredKeys),
    LoadSettings,
    /// Answered by `ProfileSaved`.
    SaveSettings(StoredSettings),
    ListReplays,
    AppendReplay(ReplayPart),
    LoadReplay(ReplayId),
    DeleteReplay(ReplayId),
    LoadHubs,
    /// Answered by `ProfileSaved`.
    SaveHubs(super::StoredHubs),
}

/// The keys of each action whose keys are not the usual ones.
pub type StoredKeys = BTreeMap<String, Vec<String>>;

/// Each setting that is not the usual one, by its name.
pub type StoredSettings = BTreeMap<String, String>;

#[derive(Debug)]
pub enum StorageEvent {
    ProfileLoaded(Result<Option<Profile>, StorageError>),
    ProfileSaved(Result<(), StorageError>),
    /// The latest first.
    Listed(Result<Vec<SaveSummary>, StorageError>),
    Loaded(GameId, Result<StoredGame, StorageError>),
    /// One for each that was asked for, in that order.
    BoardsLoaded(Result<Vec<StoredShelf>, StorageError>),
    Deleted(GameId, Result<(), StorageError>),
    /// On success, everything up to `tick` is on disk.
    Saved {
        game: GameId,
        tick: u64,
        result: Result<(), StorageError>,
    },
    People(Result<People, StorageError>),
    /// The file's path.
    ReportWritten(Result<String, StorageError>),
    KeysLoaded(Result<StoredKeys, StorageError>),
    SettingsLoaded(Result<StoredSettings, StorageError>),
    /// The latest first.
    ReplaysListed(Result<Vec<StoredReplay>, StorageError>),
    ReplayAppended(Result<(), StorageError>),
    /// The whole file, as far as it has been written.
    ReplayLoaded(Result<Vec<u8>, StorageError>),
    ReplayDeleted(Result<(), StorageError>),
    HubsLoaded(Result<super::StoredHubs, StorageError>),
    /// Unasked: the storage was damaged, and later answers are from one that may lack anything.
    Replaced(Salvage),
    /// Unasked: the folder with the copy that `KeepDamaged` wanted.
    DamagedSaveKept(String),
}

/// What became of a damaged storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Salvage {
    /// The folder in which it was set aside.
    pub path: String,
    /// Saved games that were carried over whole.
    pub games: u32,
    /// Those that are known to be missing, wholly or in part.
    pub lost: u32,
}

/// Another player's coming or going, as this device saw it. The storage stamps the time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub game: GameId,
    pub player: PlayerId,
    pub profile: Profile,
    pub passage: Passage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    Joined,
    Left,
}

/// What the profile knows of other players.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People {
    /// The latest first.
    pub played_with: Vec<Companion>,
    pub muted: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("there is no such saved game")]
    Missing,
    #[error("{0}")]
    Damaged(String),
    /// The cause, with the file's name.
    #[error("{0}")]
    Failed(String),
    #[error("the browser lets this page keep nothing")]
    Withheld,
    #[error("the browser has no more room for this page")]
    OverQuota,
}

/// What a list of saves shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveHeader {
    pub game: GameId,
    pub name: String,
    pub mode: Mode,
    pub seed: String,
    pub tick: u64,
    /// Where the other members were last reached.
    pub contacts: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSummary {
    pub header: SaveHeader,
    /// Seconds since 1970, stamped by the storage.
    pub saved_at: i64,
    pub has_campaign: bool,
}

/// What changed in a game, to be written in one transaction.
#[derive(Clone, Debug)]
pub struct SaveBatch {
    pub header: SaveHeader,
    /// The record of all that is neither an entity nor a region. It replaces the last.
    pub root: Vec<u8>,
    /// This batch holds every entity and region: the stored ones go first.
    pub whole: bool,
    /// Each entity's key with its new record, or with none if it is gone.
    pub entities: Vec<(Vec<u8>, Option<Vec<u8>>)>,
    /// Not yet encoded, because that is slow: see [`Self::region_records`].
    pub regions: Vec<(RegionPos, Arc<Region>)>,
    pub tabletop: Option<Deferred<TabletopChanges>>,
}

impl SaveBatch {
    /// Encodes the regions. Call it away from the game's thread.
    pub fn region_records(&self) -> impl Iterator<Item = (RegionPos, Vec<u8>)> {
        self.regions
            .iter()
            .map(|(pos, region)| (*pos, skerry_protocol::encode_region(*pos, region)))
    }
}

/// All the records of a game, in any order, but for a campaign's boards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredGame {
    pub root: Vec<u8>,
    pub entities: Vec<Vec<u8>>,
    pub regions: Vec<(RegionPos, Vec<u8>)>,
    pub tabletop: Option<Box<StoredTabletop>>,
}
