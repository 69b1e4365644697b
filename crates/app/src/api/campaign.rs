//! Campaigns and their boards, which only the game master's device holds.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::mirror::mirror;

/// `board` is always an id from `CampaignView.boards`.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum CampaignRequest {
    /// Makes a board as a `Task`, and opens it. An empty name takes the one that the source suggests.
    MakeBoard {
        into: Destination,
        name: String,
        source: BoardSource,
    },
    /// Fills `ViewModel.preview`, or with no source empties it. Of several, the newest wins.
    PreviewBoard {
        source: Option<BoardSource>,
    },
    RenameBoard {
        board: String,
        name: String,
    },
    DuplicateBoard {
        board: String,
    },
    /// It stays in the list, marked `deleted`. The shown board cannot be deleted.
    DeleteBoard {
        board: String,
    },
    RestoreBoard {
        board: String,
    },
    /// Gives up a deleted board for good.
    PurgeBoard {
        board: String,
    },
    /// Takes the board in hand: in private, unless it is the shown one.
    OpenBoard {
        board: String,
    },
    /// Puts it on the table, and takes it in hand.
    ShowBoard {
        board: String,
    },
}

/// The campaign that a new board goes into.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Destination {
    /// Leaves any game, and starts a campaign that shows the board. An empty name takes the board's.
    NewCampaign { name: String },
    /// The one being played. The board opens in private.
    ThisCampaign,
    /// Leaves any game, and continues this one, a save whose `gameMaster` is true.
    SavedCampaign { save: String },
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum BoardSource {
    /// `ground` is one of `Catalogue.grounds`. With none, the board is empty.
    Blank {
        width: u32,
        height: u32,
        ground: Option<String>,
        backdrop: Backdrop,
    },
    Seed {
        recipe: Recipe,
    },
    /// One of `Catalogue.showcases`.
    Showcase {
        id: String,
    },
    /// Cut from round the player in Explore.
    Here {
        width: u32,
        height: u32,
    },
    /// The map or picture in `ViewModel.import`. A picture needs its `use`.
    Import {
        picture: Option<PictureUse>,
    },
}

/// `land`, `ruggedness` and `forest` are from 0 to 100.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Recipe {
    pub seed: String,
    pub width: u32,
    pub height: u32,
    pub land: u8,
    pub ruggedness: u8,
    pub forest: u8,
    /// One of `Catalogue.climates`.
    pub climate: String,
}

/// What a picture shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PictureUse {
    /// A drawn map. Its squares are `cell` pixels wide, and one has its corner at the offset.
    BattleMap { cell: f64, offset_x: f64, offset_y: f64 },
    /// Black is 0 and white is 1; whatever is below `seaLevel` is sea.
    /// `side` is the tiles along the longer edge, `relief` the steps from black to white (from 1),
    /// and `forest` and `climate` are as in a `Recipe`.
    Heights { sea_level: f64, side: u32, relief: u8, forest: u8, climate: String },
}

mirror! {
    "camelCase";
    /// What shows beyond a board's edge, and where it is empty.
    Backdrop = skerry_sim::Backdrop { Sea, Dark }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CampaignView {
    /// The oldest first.
    pub boards: Vec<BoardView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct BoardView {
    pub id: String,
    pub name: String,
    pub width: u32,
    pub height: u32,
    /// The players see it.
    pub shown: bool,
    /// The game master has it in hand.
    pub open: bool,
    /// It is being read, or sent to the table.
    pub busy: bool,
    pub deleted: bool,
    /// Why it could not be read, in English. It is left on disk as it is.
    pub damage: Option<String>,
}

/// A small picture of a board, or of a token.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Thumbnail {
    pub id: String,
    /// A PNG, as a `data:` URL.
    #[ts(type = "string")]
    pub image: DataUrl,
}

/// Cheap to clone and to compare with its clones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataUrl(pub std::sync::Arc<str>);

impl Serialize for DataUrl {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

/// What `PreviewBoard` last gave. It stays while the next is drawn, so that it does not flicker.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Preview {
    /// A PNG, as a `data:` URL.
    #[ts(type = "string | null")]
    pub image: Option<DataUrl>,
    /// In tiles.
    pub width: u32,
    pub height: u32,
    /// Why there can be no such board.
    pub refusal: Option<super::Notice>,
}

/// Its width and height in tiles.
pub(crate) fn size_of_board(board: &skerry_sim::Board) -> [u32; 2] {
    let area = super::TileArea::from(board.rect());
    [area.width, area.height]
}
