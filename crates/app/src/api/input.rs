//! The input that no control on the page took. Lengths are CSS pixels from the window's top left.

use serde::Deserialize;
use skerry_scene as scene;
use ts_rs::TS;

use super::mirror::mirror;
use super::{BattleAction, ScreenRect};

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum InputEvent {
    /// `code` names the physical key, as `KeyboardEvent.code` does.
    Key { code: String, down: bool },
    /// `button` is as in `PointerEvent.button`.
    Pointer { phase: PointerPhase, id: i32, kind: PointerKind, button: i32, x: f32, y: f32 },
    /// Positive is down, which zooms out. A touchpad's pinch arrives as a wheel with Ctrl held.
    Wheel { delta: f32, pinch: bool },
    /// A gamepad's stick, whenever it moves: from −1 to 1, right and down the screen. It steers, or
    /// aims a gunner. Near its middle it is at rest.
    Stick { x: f32, y: f32 },
    /// Every key and pointer is let go.
    Blur,
    /// An on-screen button.
    Action { action: Action },
    /// One in a battle.
    Battle { action: BattleAction },
    /// Where the page has left room for the minimap, if anywhere.
    Minimap { area: Option<ScreenRect> },
    /// Where a table's side panel is open, if one is.
    Dock { area: Option<ScreenRect> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PointerKind {
    Mouse,
    Touch,
    Pen,
}

mirror! {
    "camelCase";
    Action = scene::Action {
        /// Whatever the HUD offers.
        Interact,
        /// Even where the HUD offers something else.
        BoardOrLand,
        /// At the best foe, or where a gunner aims.
        Fire,
        FirePort,
        FireStarboard,
        ZoomIn,
        ZoomOut,
    }
}

impl InputEvent {
    /// None for an event with a number that no device makes, and for the place of a part of the page.
    pub(crate) fn for_scene(&self) -> Option<scene::InputEvent> {
        Some(match *self {
            Self::Key { ref code, down: true } => scene::InputEvent::KeyDown { code: code.clone() },
            Self::Key { ref code, down: false } => scene::InputEvent::KeyUp { code: code.clone() },
            Self::Pointer { x, y, .. } if !(x.is_finite() && y.is_finite()) => return None,
            Self::Pointer { phase, id, kind, button, x, y } => match phase {
                PointerPhase::Down => scene::InputEvent::PointerDown {
                    id,
                    at: [x, y],
                    button: button.try_into().ok()?,
                    kind: kind.into(),
                },
                PointerPhase::Move => scene::InputEvent::PointerMove { id, at: [x, y] },
                PointerPhase::Up => scene::InputEvent::PointerUp { id, at: [x, y] },
                PointerPhase::Cancel => scene::InputEvent::PointerCancel { id },
            },
            Self::Wheel { delta, .. } if !delta.is_finite() => return None,
            Self::Wheel { delta, pinch } => scene::InputEvent::Wheel { delta, pinch },
            Self::Stick { x, y } if !(x.is_finite() && y.is_finite()) => return None,
            Self::Stick { x, y } => scene::InputEvent::Stick([x, y]),
            Self::Blur => scene::InputEvent::Blur,
            Self::Action { action } => scene::InputEvent::Action(action.into()),
            Self::Battle { action } => scene::InputEvent::Battle(action.into()),
            Self::Minimap { .. } | Self::Dock { .. } => return None,
        })
    }
}

impl From<PointerKind> for scene::PointerKind {
    fn from(kind: PointerKind) -> Self {
        match kind {
            PointerKind::Mouse | PointerKind::Pen => Self::Mouse,
            PointerKind::Touch => Self::Touch,
        }
    }
}
