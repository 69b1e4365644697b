//! The editor's controls: what they ask for, and what they show. Tiles go by their stored names.

use serde::{Deserialize, Serialize};
use skerry_scene as scene;
use ts_rs::TS;

use super::mirror::mirror;
use super::{PieceDesign, TileArea};

mirror! {
    "camelCase";
    Tool = scene::Tool {
        Play, Brush, Line, Rectangle, Fill, Raise, Lower, Flatten, Erase, Pick, Scatter, Select,
        Piece, Fog, Reveal, Ruler, Circle, Cone, Ping, Area, Arrival,
    }
    /// An onlooker has no seat, and only moves the camera.
    Role = scene::Role { Onlooker, Player, Builder, GameMaster }
    FogShape = scene::FogShape { Brush, Rectangle, Room }
}

/// The scene's actions, but for taking up a tool.
macro_rules! actions {
    ($($member:ident,)*) => {
        /// Something done once on a board, by a key or a button.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub enum BoardAction { $($member,)* }

        impl From<BoardAction> for scene::BoardAction {
            fn from(ours: BoardAction) -> Self {
                match ours { $(BoardAction::$member => Self::$member,)* }
            }
        }

        impl From<scene::BoardAction> for BoardControl {
            fn from(theirs: scene::BoardAction) -> Self {
                match theirs {
                    scene::BoardAction::Use(tool) => Self::Tool { tool: tool.into() },
                    $(scene::BoardAction::$member => Self::Action { action: BoardAction::$member },)*
                }
            }
        }
    };
}

actions! {
    Undo, Redo, SelectAll, Copy, Cut, Paste, Rotate, Delete, Cancel, SmallerBrush, LargerBrush,
    ToggleStack, ToggleGrid, ToggleViewAsPlayer, SliceUp, SliceDown, SliceOff, ZoomIn, ZoomOut,
    Fit, FindMe, NextPiece,
}

/// A number that is out of range is brought within it.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum EditorRequest {
    UseTool {
        tool: Tool,
    },
    DoOnBoard {
        action: BoardAction,
    },
    /// Also takes up the brush, unless the tool in hand lays tiles.
    ChooseTile {
        tile: String,
    },
    SetScatter {
        tiles: Vec<String>,
    },
    /// Tiles in a hundred that a scatter covers.
    SetDensity {
        density: u8,
    },
    SetBrushSize {
        size: u8,
    },
    SetOutline {
        outline: bool,
    },
    SetStack {
        stack: bool,
    },
    SetFogShape {
        shape: FogShape,
    },
    /// Takes up the piece tool, which then places copies of this.
    ChoosePiece {
        design: PieceDesign,
    },
    /// What the area tool calls the next one.
    SetAreaName {
        name: String,
    },
    /// The height above which all is cut away.
    SetSlice {
        slice: Option<i16>,
    },
    SetGrid {
        grid: bool,
    },
    SetViewAsPlayer {
        on: bool,
    },
    SelectPiece {
        piece: Option<String>,
    },
    /// By its `AreaView.place`.
    SelectArea {
        area: Option<u32>,
    },
    CentreOn {
        x: i32,
        y: i32,
    },
    CentreOnPiece {
        piece: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    pub role: Role,
    /// Those that this player may use, in the order of a toolbar.
    pub tools: Vec<Tool>,
    pub tool: Tool,
    /// An id in `Catalogue.tiles` or `ViewModel.ownTiles`.
    pub tile: String,
    /// Its quarter turns.
    pub turns: u8,
    pub scatter: Vec<String>,
    pub density: u8,
    /// Whether a rectangle is only its border.
    pub outline: bool,
    /// Whether tiles go on top, instead of into the ground.
    pub stack: bool,
    pub fog_shape: FogShape,
    /// What the piece tool places: a pawn if none.
    pub piece: Option<PieceDesign>,
    pub area_name: Option<String>,
    /// None for a tool that has no size.
    pub brush_size: Option<u8>,
    pub slice: Option<i16>,
    /// The lowest and the highest slice that cut anything.
    pub slice_range: [i16; 2],
    pub grid: bool,
    pub view_as_player: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub selection: Option<TileArea>,
    pub can_paste: bool,
    pub is_pasting: bool,
    /// An id in `ViewModel.pieces`.
    pub selected_piece: Option<String>,
    pub selected_area: Option<u32>,
    /// Whether `cancel` would do anything. If not, Escape is free for the menu.
    pub can_cancel: bool,
    /// While there is one, Enter presses it, and does not open chat.
    pub cursor: Option<CursorView>,
}

/// What the keyboard's cursor is on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CursorView {
    pub x: i32,
    pub y: i32,
    /// The top tile, and below it its height. None where the board is empty or under fog.
    pub tile: Option<String>,
    pub height: Option<i16>,
    pub piece: Option<String>,
    pub pressed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct BoardBinding {
    pub control: BoardControl,
    /// As `KeyboardEvent.code` names them, or chords such as `Control+Shift+KeyZ`.
    pub keys: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum BoardControl {
    Tool {
        tool: Tool,
    },
    Action {
        action: BoardAction,
    },
    /// Walks with the play tool, and pans with any other. There is one for each way.
    Move,
    /// Moves the tile cursor. There is one for each way.
    Cursor,
    /// Presses the cursor, and then releases it.
    Press,
    /// Held, it makes any drag pan.
    Grab,
    /// Held, it goes faster, and makes lines straight.
    Faster,
    /// Held, it makes a click ping.
    Point,
}

impl BoardBinding {
    pub(crate) fn all(keymap: &scene::Keymap) -> Vec<Self> {
        let binding = |(bound, keys): (scene::BoardBinding, &[String])| Self {
            control: match bound {
                scene::BoardBinding::Do(action) => action.into(),
                scene::BoardBinding::Move(_) => BoardControl::Move,
                scene::BoardBinding::Cursor(_) => BoardControl::Cursor,
                scene::BoardBinding::Press => BoardControl::Press,
                scene::BoardBinding::Grab => BoardControl::Grab,
                scene::BoardBinding::Faster => BoardControl::Faster,
                scene::BoardBinding::Point => BoardControl::Point,
            },
            keys: keys.into(),
        };
        keymap.board_bindings().map(binding).collect()
    }
}
