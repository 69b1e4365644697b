//! What a game of Tabletop adds to a save: the table, and on its game master's device the campaign.
//! The table and each board are a *shelf*: records by key, and the pictures that they name.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use skerry_lockstep::GameId;
use skerry_maps::Pictures;
use skerry_sim::{BlobId, BoardId};

/// Worked out when it is first read, which is slow: read it away from the game's thread.
pub type Deferred<T> = Arc<LazyLock<T, Box<dyn FnOnce() -> T + Send>>>;

pub fn defer<T>(work: impl FnOnce() -> T + Send + 'static) -> Deferred<T> {
    Arc::new(LazyLock::new(Box::new(work)))
}

#[derive(Clone, Debug, Default)]
pub struct TabletopChanges {
    pub table: ShelfChanges,
    /// With none, whatever campaign is stored stays as it is.
    pub campaign: Option<CampaignChanges>,
    /// Those that may not be stored yet. One that no shelf of any game names is not kept.
    pub pictures: Pictures,
    /// The player's own, if they changed.
    pub notes: Option<Arc<str>>,
}

#[derive(Clone, Debug, Default)]
pub struct ShelfChanges {
    /// The shelf's stored records go first.
    pub whole: bool,
    /// Each key with its new record, or with none if it is gone.
    pub records: Vec<(String, Option<Vec<u8>>)>,
    /// All that the shelf names, if that changed.
    pub pictures: Option<Vec<BlobId>>,
}

#[derive(Clone, Debug, Default)]
pub struct CampaignChanges {
    pub head: Vec<u8>,
    /// The shelves of any other boards go.
    pub listed: Vec<BoardId>,
    /// The board whose terrain the table has, and so does not store again.
    pub lender: Option<BoardId>,
    /// Before any change, the campaign is given a copy of each of this game's boards.
    pub copied_from: Option<GameId>,
    pub boards: Vec<(BoardId, ShelfChanges)>,
    pub covers: Covers,
}

/// What a list shows of a board without reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    /// In tiles.
    pub size: [u32; 2],
    /// A PNG.
    pub thumbnail: Arc<[u8]>,
}

pub type Covers = BTreeMap<BoardId, Cover>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredTabletop {
    pub table: StoredShelf,
    pub campaign: Option<StoredCampaign>,
    pub notes: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredCampaign {
    pub head: Vec<u8>,
    /// The only board that is read with its game: see [`CampaignChanges::lender`].
    pub lender: Option<(BoardId, StoredShelf)>,
    pub covers: Covers,
}

/// Empty if there is no such shelf.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredShelf {
    /// In any order.
    pub records: Vec<Vec<u8>>,
    /// Those of its pictures that have reached this device. They are not checked.
    pub pictures: Pictures,
}

impl ShelfChanges {
    pub(crate) fn cleared() -> Self {
        Self { whole: true, records: Vec::new(), pictures: Some(Vec::new()) }
    }
}

impl TabletopChanges {
    /// Whether it can be written only over the save that it was made from.
    pub fn builds_on_last(&self) -> bool {
        let boards = self.campaign.iter().flat_map(|campaign| &campaign.boards);
        !self.table.whole || boards.into_iter().any(|(_, changes)| !changes.whole)
    }
}
