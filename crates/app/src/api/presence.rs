//! Where everyone is, and the controls that take a player there.

use serde::Serialize;
use skerry_scene::{Action, Binding as Bound, Way as Towards};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Place {
    pub name: String,
    pub kind: PlaceKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PlaceKind {
    Island,
    Sea,
    /// A named part of a board.
    Area,
    /// The rest of the board, which goes by the board's name.
    Board,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PlaceGroup {
    pub place: Place,
    pub players: Vec<Whereabouts>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Whereabouts {
    /// An id in the roster.
    pub player: String,
    /// None for this player, and for anyone right beside them.
    pub way: Option<Way>,
}

/// Coarse, so that it changes seldom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Way {
    /// Degrees clockwise from up the screen.
    pub bearing: u16,
    pub tiles: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Binding {
    pub control: Control,
    /// Physical keys, as `KeyboardEvent.code` names them.
    pub keys: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Control {
    Up,
    Left,
    Down,
    Right,
    Run,
    Interact,
    BoardOrLand,
    FirePort,
    FireStarboard,
    Fire,
    ZoomIn,
    ZoomOut,
}

impl Binding {
    pub(crate) fn all(keymap: &skerry_scene::Keymap) -> Vec<Self> {
        let binding =
            |(bound, keys): (Bound, &[String])| Self { control: bound.into(), keys: keys.into() };
        keymap.bindings().map(binding).collect()
    }
}

impl From<Bound> for Control {
    fn from(bound: Bound) -> Self {
        match bound {
            Bound::Move(Towards::Up) => Self::Up,
            Bound::Move(Towards::Left) => Self::Left,
            Bound::Move(Towards::Down) => Self::Down,
            Bound::Move(Towards::Right) => Self::Right,
            Bound::Run => Self::Run,
            Bound::Do(Action::Interact) => Self::Interact,
            Bound::Do(Action::BoardOrLand) => Self::BoardOrLand,
            Bound::Do(Action::FirePort) => Self::FirePort,
            Bound::Do(Action::FireStarboard) => Self::FireStarboard,
            Bound::Do(Action::Fire) => Self::Fire,
            Bound::Do(Action::ZoomIn) => Self::ZoomIn,
            Bound::Do(Action::ZoomOut) => Self::ZoomOut,
        }
    }
}
