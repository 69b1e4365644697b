//! What a front end tells the scene. Places are in CSS pixels from the top left of the view.

use glam::Vec2;

use crate::{BattleAction, BoardAction, Choice};

pub(crate) const MAIN_BUTTON: u8 = 0;
pub(crate) const SECONDARY_BUTTON: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    /// `code` names the physical key, as `KeyboardEvent.code` does: `KeyW`, `ArrowUp`. Repeats are harmless.
    KeyDown {
        code: String,
    },
    KeyUp {
        code: String,
    },
    /// `button` counts as `PointerEvent.button` does: 0 is the main button, or a touch.
    PointerDown {
        id: i32,
        at: [f32; 2],
        button: u8,
        kind: PointerKind,
    },
    /// On a board, a mouse sends these with no button held too, and a cancel when it leaves.
    PointerMove {
        id: i32,
        at: [f32; 2],
    },
    PointerUp {
        id: i32,
        at: [f32; 2],
    },
    PointerCancel {
        id: i32,
    },
    /// As `WheelEvent.deltaY` in pixels: a notch is about 100, and positive zooms out.
    /// A touchpad's pinch comes as a wheel too, in much smaller steps.
    Wheel {
        delta: f32,
        pinch: bool,
    },
    /// A gamepad's stick: from −1 to 1, right and down the screen.
    Stick([f32; 2]),
    /// The view lost the focus, so nothing is held any more.
    Blur,
    /// An on-screen button was pressed.
    Action(Action),
    /// The same, on a board.
    Board(BoardAction),
    Choose(Choice),
    /// The same, in a battle.
    Battle(BattleAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerKind {
    /// A mouse or a pen: it acts as soon as it is pressed.
    Mouse,
    /// A finger: it acts when lifted or held, since it may be the start of a pinch.
    Touch,
}

/// Something done once, by a key or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Whatever the HUD offers.
    Interact,
    BoardOrLand,
    FirePort,
    FireStarboard,
    /// Fires at the best foe in range, or to both sides if there is none.
    Fire,
    ZoomIn,
    ZoomOut,
}

/// A direction on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Left,
    Down,
    Right,
}

impl Way {
    /// Right and down the screen.
    pub(crate) const fn on_screen(self) -> Vec2 {
        match self {
            Self::Up => Vec2::NEG_Y,
            Self::Left => Vec2::NEG_X,
            Self::Down => Vec2::Y,
            Self::Right => Vec2::X,
        }
    }
}
