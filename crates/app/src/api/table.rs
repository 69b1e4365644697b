//! The table as this player may know it: the board in hand, its pieces and areas, and the turns.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Backdrop;

/// `piece` is an id in `ViewModel.pieces`, and `player` one in `TableView.players`.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TableRequest {
    ChangePiece {
        piece: String,
        change: PieceChange,
    },
    RemovePiece {
        piece: String,
    },
    /// Cuts a token from a picture file, given in base 64. It becomes that piece's portrait, or
    /// with no piece that of the piece tool, which is taken up with this `name`.
    MakeToken {
        piece: Option<String>,
        name: String,
        picture: String,
    },
    /// Gives all of one player's pieces, on every board, to another: their new device.
    GivePieces {
        from: String,
        to: String,
    },
    LetBuild {
        player: String,
        allowed: bool,
    },
    LetAllBuild {
        allowed: bool,
    },
    ShowAvatars {
        shown: bool,
    },
    /// Brings every avatar to the arrival point.
    Gather,
    /// Takes this player's avatar there.
    ReturnToArrival,
    /// Covers the whole board, or lifts all fog.
    FogAll {
        covered: bool,
    },
    SetBackdrop {
        backdrop: Backdrop,
    },
    /// `area` is an `AreaView.place`.
    RenameArea {
        area: u32,
        name: String,
    },
    RemoveArea {
        area: u32,
    },
    NextTurn,
    PreviousTurn,
    ClearTurns,
    /// Puts each in the turn order by a twenty-sided die.
    RollInitiative {
        pieces: Vec<String>,
    },
    /// Gives an initiative to something that is not a piece, or takes it out of the order.
    SetExtraTurn {
        name: String,
        initiative: Option<i32>,
    },
    /// The game master's notes on the board in hand.
    SetBoardNotes {
        text: String,
    },
    /// This player's notes on the campaign, which stay on this device.
    SetOwnNotes {
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PieceChange {
    Name {
        name: String,
    },
    Portrait {
        portrait: Portrait,
    },
    Size {
        size: u8,
    },
    /// A place in `Catalogue.colours`.
    Colour {
        colour: u8,
    },
    Health {
        health: Option<Health>,
    },
    /// `status` is one of `Catalogue.statuses`.
    Mark {
        status: String,
        on: bool,
    },
    /// Puts it in the turn order, or takes it out.
    Initiative {
        initiative: Option<i32>,
    },
    /// Only for the game master, as `Hide` is.
    Owners {
        owners: Vec<String>,
    },
    Hide {
        hidden: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Portrait {
    /// An id in `Catalogue.figures`.
    Figure { id: String },
    /// An id in `ViewModel.tokens`, once its picture has arrived.
    Token { id: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Health {
    pub now: u32,
    pub most: u32,
}

/// What a new piece starts as.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PieceDesign {
    pub name: String,
    pub portrait: Portrait,
    pub size: u8,
    pub colour: u8,
    pub health: Option<Health>,
    /// Only the game master's pieces can be.
    pub hidden: bool,
}

/// It has no position, so that moving a piece sends the page nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PieceView {
    pub id: String,
    pub name: String,
    pub portrait: Portrait,
    pub size: u8,
    pub colour: u8,
    pub owners: Vec<String>,
    pub health: Option<Health>,
    pub statuses: Vec<String>,
    pub initiative: Option<i32>,
    pub hidden: bool,
    /// All under fog, and so kept from the players too.
    pub fogged: bool,
    /// Whether this player may move and change it.
    pub may_change: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    /// The id of the board in hand, and below it that board's name.
    pub board: String,
    pub name: String,
    pub width: u32,
    pub height: u32,
    pub backdrop: Backdrop,
    /// The game master has it in hand, and the players see another.
    pub private: bool,
    /// Whether this player is the game master.
    pub game_master: bool,
    pub game_master_present: bool,
    /// This player's, as a place in the catalogue's colours. Their pieces start with it.
    pub own_colour: u8,
    pub has_fog: bool,
    pub all_build: bool,
    pub shows_avatars: bool,
    /// The game master, then those playing now, then the absent.
    pub players: Vec<TablePlayer>,
    pub round: u32,
    /// The highest initiative first.
    pub turns: Vec<TurnView>,
    /// Whether this player may step the turn forward and back.
    pub may_step_turns: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TablePlayer {
    pub id: String,
    pub name: String,
    pub present: bool,
    pub game_master: bool,
    /// Whether the game master has let this one build, whatever `allBuild` says.
    pub builder: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TurnView {
    /// None for something that is not a piece.
    pub piece: Option<String>,
    pub name: String,
    pub initiative: i32,
    pub current: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct AreaView {
    /// Among all the board's areas. Those under fog are listed only for the game master.
    pub place: u32,
    pub name: String,
    pub rect: TileArea,
}

/// A rectangle of tiles, from its least corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TileArea {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
}

/// None of these ever leaves the device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Notes {
    /// On the board in hand. None unless this player is the game master.
    pub board: Option<String>,
    pub own: String,
}

/// The tiles that were imported with the board in hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct OwnTiles {
    pub tiles: Vec<OwnTileView>,
    /// A PNG as a `data:` URL, with a square for each tile in order, row by row. None until drawn.
    #[ts(type = "string | null")]
    pub sheet: Option<super::DataUrl>,
    /// Squares in a row of the sheet.
    pub columns: u32,
    /// A square's side in pixels.
    pub cell: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct OwnTileView {
    pub id: String,
    pub name: String,
}

impl From<skerry_world::TileRect> for TileArea {
    fn from(rect: skerry_world::TileRect) -> Self {
        let (least, most) = (rect.least(), rect.most());
        let [width, height] = [most.x - least.x, most.y - least.y].map(|side| side as u32 + 1);
        Self { x: least.x as i32, y: least.y as i32, width, height }
    }
}
