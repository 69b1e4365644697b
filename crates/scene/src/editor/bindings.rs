//! What each key does on a board.

use super::{BoardAction, Tool};

/// A direction on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Left,
    Down,
    Right,
}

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

const BINDINGS: &[(BoardBinding, &[&str])] = &[
    (Move(Way::Up), &["KeyW"]),
    (Move(Way::Left), &["KeyA"]),
    (Move(Way::Down), &["KeyS"]),
    (Move(Way::Right), &["KeyD"]),
    (Cursor(Way::Up), &["ArrowUp"]),
    (Cursor(Way::Left), &["ArrowLeft"]),
    (Cursor(Way::Down), &["ArrowDown"]),
    (Cursor(Way::Right), &["ArrowRight"]),
    (BoardBinding::Press, &["Enter", "NumpadEnter"]),
    (BoardBinding::Grab, &["Space"]),
    (BoardBinding::Faster, &["ShiftLeft", "ShiftRight"]),
    (BoardBinding::Point, &["AltLeft", "AltRight"]),
    (Do(A::Use(Tool::Play)), &["KeyQ"]),
    (Do(A::Use(Tool::Brush)), &["KeyB"]),
    (Do(A::Use(Tool::Line)), &["KeyL"]),
    (Do(A::Use(Tool::Rectangle)), &["KeyR"]),
    (Do(A::Use(Tool::Fill)), &["KeyF"]),
    (Do(A::Use(Tool::Raise)), &["KeyU"]),
    (Do(A::Use(Tool::Lower)), &["KeyJ"]),
    (Do(A::Use(Tool::Flatten)), &["KeyK"]),
    (Do(A::Use(Tool::Erase)), &["KeyE"]),
    (Do(A::Use(Tool::Pick)), &["KeyI"]),
    (Do(A::Use(Tool::Scatter)), &["KeyC"]),
    (Do(A::Use(Tool::Select)), &["KeyM"]),
    (Do(A::Use(Tool::Piece)), &["KeyT"]),
    (Do(A::Use(Tool::Fog)), &["KeyO"]),
    (Do(A::Use(Tool::Reveal)), &["KeyV"]),
    (Do(A::Use(Tool::Ruler)), &["Digit1"]),
    (Do(A::Use(Tool::Circle)), &["Digit2"]),
    (Do(A::Use(Tool::Cone)), &["Digit3"]),
    (Do(A::Use(Tool::Ping)), &["Digit4"]),
    (Do(A::Use(Tool::Area)), &["Digit5"]),
    (Do(A::Use(Tool::Arrival)), &["Digit6"]),
    (Do(A::Undo), &["Control+KeyZ"]),
    (Do(A::Redo), &["Control+KeyY", "Control+Shift+KeyZ"]),
    (Do(A::SelectAll), &["Control+KeyA"]),
    (Do(A::Copy), &["Control+KeyC"]),
    (Do(A::Cut), &["Control+KeyX"]),
    (Do(A::Paste), &["Control+KeyV"]),
    (Do(A::Rotate), &["KeyX"]),
    (Do(A::Delete), &["Delete", "Backspace"]),
    (Do(A::Cancel), &["Escape"]),
    (Do(A::SmallerBrush), &["BracketLeft"]),
    (Do(A::LargerBrush), &["BracketRight"]),
    (Do(A::ToggleStack), &["KeyZ"]),
    (Do(A::ToggleGrid), &["KeyG"]),
    (Do(A::ToggleViewAsPlayer), &["Digit9"]),
    (Do(A::SliceUp), &["PageUp", "Period"]),
    (Do(A::SliceDown), &["PageDown", "Comma"]),
    (Do(A::SliceOff), &["End"]),
    (Do(A::ZoomIn), &["Equal", "NumpadAdd"]),
    (Do(A::ZoomOut), &["Minus", "NumpadSubtract"]),
    (Do(A::Fit), &["Digit0"]),
    (Do(A::FindMe), &["Home", "Digit8"]),
    (Do(A::NextPiece), &["Digit7"]),
];

/// Every binding with its keys, as `KeyboardEvent.code` names them. A front end sends a key that is
/// pressed with Ctrl or Command as `Control+KeyZ` or `Control+Shift+KeyZ`, and need not release it.
pub fn board_bindings() -> impl Iterator<Item = (BoardBinding, &'static [&'static str])> {
    BINDINGS.iter().copied()
}
