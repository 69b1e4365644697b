//! What buttons and panels ask of the editor, and what they show of it.

use skerry_sim::{Name, Piece, PieceId};
use skerry_world::{TilePos, TileRect, TileRef};

use super::{FogShape, Role, Tool, ToolOptions};

/// Something done once on a board, by a key or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction {
    /// Its key, pressed again, goes on to the tool's next shape.
    Use(Tool),
    Undo,
    Redo,
    SelectAll,
    Copy,
    Cut,
    /// The copy follows the pointer until it is set down.
    Paste,
    /// Turns what is being pasted, or else the selection, the piece or the tile in hand.
    Rotate,
    /// Clears the selection, or removes the selected piece or area.
    Delete,
    /// Gives up the drag, or else the paste, the selection, the ruler, the cursor or the tool.
    Cancel,
    SmallerBrush,
    LargerBrush,
    ToggleStack,
    ToggleGrid,
    ToggleViewAsPlayer,
    SliceUp,
    SliceDown,
    SliceOff,
    ZoomIn,
    ZoomOut,
    /// Shows the whole board.
    Fit,
    /// Centres on the player's avatar.
    FindMe,
    /// Selects the next piece that the player may move, and puts the cursor on it.
    NextPiece,
}

/// A value from a panel. One that is out of range is brought within it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Also takes up the brush, unless the tool in hand lays tiles.
    Tile(TileRef),
    Scatter(Vec<TileRef>),
    Density(u8),
    /// Of the tool in hand: each keeps its own.
    BrushSize(u8),
    Outline(bool),
    Stack(bool),
    FogShape(FogShape),
    /// Also takes up [`Tool::Piece`]. Its place is ignored, and a player's piece is made their own.
    Piece(Piece),
    AreaName(Name),
    /// The height above which all is cut away.
    Slice(Option<i16>),
    Grid(bool),
    ViewAsPlayer(bool),
    SelectPiece(Option<PieceId>),
    /// By its place in the board's list.
    SelectArea(Option<usize>),
    CentreOn(TilePos),
    CentreOnPiece(PieceId),
}

/// What the controls of a board show. Moving the mouse does not change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardHud {
    pub role: Role,
    /// Those that may be used, in the order of a toolbar.
    pub tools: Vec<Tool>,
    pub tool: Tool,
    pub options: ToolOptions,
    /// `None` for a tool that has no size.
    pub brush_size: Option<u8>,
    /// As the player set it. Without one, a roof over their avatar or piece lifts by itself.
    pub slice: Option<i16>,
    /// The lowest and the highest slice that cut anything on this board.
    pub slice_range: [i16; 2],
    pub grid: bool,
    pub view_as_player: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub selection: Option<TileRect>,
    pub can_paste: bool,
    pub is_pasting: bool,
    pub selected_piece: Option<PieceId>,
    pub selected_area: Option<usize>,
    /// Whether [`BoardAction::Cancel`] would do anything. If not, Escape is free for the menu.
    pub can_cancel: bool,
    /// The keyboard's cursor. While there is one, Enter presses it, and does not open chat.
    pub cursor: Option<CursorHud>,
}

/// What the keyboard's cursor is on, for a status line or a screen reader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CursorHud {
    pub at: TilePos,
    /// The top tile and its height; `None` where the board is empty or under fog.
    pub top: Option<(i16, TileRef)>,
    pub piece: Option<PieceId>,
    pub is_pressed: bool,
}
