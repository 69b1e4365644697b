//! What each key does on a board.

use super::{BoardAction, Tool};
use crate::Way;
use crate::keymap::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardBinding {
    /// Walks the avatar with [`Tool::Play`], and pans with any other.
    Move(Way),
    /// Moves the tile cursor along the grid.
    Cursor(Way),
    /// Presses the cursor, and then releases it.
    Press,
    /// Held, it makes any drag pan. Tapped, it is [`BoardBinding::Press`].
    Grab,
    /// Held, it runs, pans and moves the cursor faster, and makes lines straight and rectangles square.
    Faster,
    /// Held, it makes a click ping.
    Point,
    Do(BoardAction),
}

use BoardAction as A;
use BoardBinding::{Cursor, Do, Move};

pub(crate) const BINDINGS: &[Row<BoardBinding>] = &[
    ("move-up", Move(Way::Up), &["KeyW"]),
    ("move-left", Move(Way::Left), &["KeyA"]),
    ("move-down", Move(Way::Down), &["KeyS"]),
    ("move-right", Move(Way::Right), &["KeyD"]),
    ("cursor-up", Cursor(Way::Up), &["ArrowUp"]),
    ("cursor-left", Cursor(Way::Left), &["ArrowLeft"]),
    ("cursor-down", Cursor(Way::Down), &["ArrowDown"]),
    ("cursor-right", Cursor(Way::Right), &["ArrowRight"]),
    ("press", BoardBinding::Press, &["Enter", "NumpadEnter"]),
    ("grab", BoardBinding::Grab, &["Space"]),
    ("faster", BoardBinding::Faster, &["ShiftLeft", "ShiftRight"]),
    ("point", BoardBinding::Point, &["AltLeft", "AltRight"]),
    ("tool-play", Do(A::Use(Tool::Play)), &["KeyQ"]),
    ("tool-brush", Do(A::Use(Tool::Brush)), &["KeyB"]),
    ("tool-line", Do(A::Use(Tool::Line)), &["KeyL"]),
    ("tool-rectangle", Do(A::Use(Tool::Rectangle)), &["KeyR"]),
    ("tool-fill", Do(A::Use(Tool::Fill)), &["KeyF"]),
    ("tool-raise", Do(A::Use(Tool::Raise)), &["KeyU"]),
    ("tool-lower", Do(A::Use(Tool::Lower)), &["KeyJ"]),
    ("tool-flatten", Do(A::Use(Tool::Flatten)), &["KeyK"]),
    ("tool-erase", Do(A::Use(Tool::Erase)), &["KeyE"]),
    ("tool-pick", Do(A::Use(Tool::Pick)), &["KeyI"]),
    ("tool-scatter", Do(A::Use(Tool::Scatter)), &["KeyC"]),
    ("tool-select", Do(A::Use(Tool::Select)), &["KeyM"]),
    ("tool-piece", Do(A::Use(Tool::Piece)), &["KeyT"]),
    ("tool-fog", Do(A::Use(Tool::Fog)), &["KeyO"]),
    ("tool-reveal", Do(A::Use(Tool::Reveal)), &["KeyV"]),
    ("tool-ruler", Do(A::Use(Tool::Ruler)), &["Digit1"]),
    ("tool-circle", Do(A::Use(Tool::Circle)), &["Digit2"]),
    ("tool-cone", Do(A::Use(Tool::Cone)), &["Digit3"]),
    ("tool-ping", Do(A::Use(Tool::Ping)), &["Digit4"]),
    ("tool-area", Do(A::Use(Tool::Area)), &["Digit5"]),
    ("tool-arrival", Do(A::Use(Tool::Arrival)), &["Digit6"]),
    ("undo", Do(A::Undo), &["Control+KeyZ"]),
    ("redo", Do(A::Redo), &["Control+KeyY", "Control+Shift+KeyZ"]),
    ("select-all", Do(A::SelectAll), &["Control+KeyA"]),
    ("copy", Do(A::Copy), &["Control+KeyC"]),
    ("cut", Do(A::Cut), &["Control+KeyX"]),
    ("paste", Do(A::Paste), &["Control+KeyV"]),
    ("rotate", Do(A::Rotate), &["KeyX"]),
    ("delete", Do(A::Delete), &["Delete", "Backspace"]),
    ("cancel", Do(A::Cancel), &["Escape"]),
    ("smaller-brush", Do(A::SmallerBrush), &["BracketLeft"]),
    ("larger-brush", Do(A::LargerBrush), &["BracketRight"]),
    ("toggle-stack", Do(A::ToggleStack), &["KeyZ"]),
    ("toggle-grid", Do(A::ToggleGrid), &["KeyG"]),
    ("toggle-view-as-player", Do(A::ToggleViewAsPlayer), &["Digit9"]),
    ("slice-up", Do(A::SliceUp), &["PageUp", "Period"]),
    ("slice-down", Do(A::SliceDown), &["PageDown", "Comma"]),
    ("slice-off", Do(A::SliceOff), &["End"]),
    ("zoom-in", Do(A::ZoomIn), &["Equal", "NumpadAdd"]),
    ("zoom-out", Do(A::ZoomOut), &["Minus", "NumpadSubtract"]),
    ("fit", Do(A::Fit), &["Digit0"]),
    ("find-me", Do(A::FindMe), &["Home", "Digit8"]),
    ("next-piece", Do(A::NextPiece), &["Digit7"]),
];
