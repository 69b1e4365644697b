//! The keyboard in a world: what each key does, and the direction that those held make.

use glam::Vec2;

use super::{Action, HeldKeys, Way};
use crate::keymap::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    Move(Way),
    Run,
    Do(Action),
}

/// By physical key, so these keep their places on every layout. Enter is left for opening chat.
pub(crate) const BINDINGS: &[Row<Binding>] = &[
    ("up", Binding::Move(Way::Up), &["KeyW", "ArrowUp"]),
    ("left", Binding::Move(Way::Left), &["KeyA", "ArrowLeft"]),
    ("down", Binding::Move(Way::Down), &["KeyS", "ArrowDown"]),
    ("right", Binding::Move(Way::Right), &["KeyD", "ArrowRight"]),
    ("run", Binding::Run, &["ShiftLeft", "ShiftRight"]),
    ("interact", Binding::Do(Action::Interact), &["KeyE"]),
    ("board-or-land", Binding::Do(Action::BoardOrLand), &["KeyF"]),
    ("fire-port", Binding::Do(Action::FirePort), &["KeyQ"]),
    ("fire-starboard", Binding::Do(Action::FireStarboard), &["KeyR"]),
    ("fire", Binding::Do(Action::Fire), &["Space"]),
    ("zoom-in", Binding::Do(Action::ZoomIn), &["Equal", "NumpadAdd"]),
    ("zoom-out", Binding::Do(Action::ZoomOut), &["Minus", "NumpadSubtract"]),
];

#[derive(Default)]
pub(super) struct Keys {
    /// With whether each still steers: it does not once a click has taken over.
    held: HeldKeys<Binding, bool>,
    /// A direction pressed since the last look, so that the briefest tap counts.
    tapped: Option<Vec2>,
}

impl Keys {
    /// The action that a fresh press asks for, if any.
    pub fn press(&mut self, code: &str, binding: Binding) -> Option<Action> {
        match self.held.press(code, binding, true).then_some(binding)? {
            Binding::Move(way) => self.tapped = Some(way.on_screen()),
            Binding::Run => {}
            Binding::Do(action) => return Some(action),
        }
        None
    }

    pub fn release(&mut self, code: &str) {
        self.held.release(code);
    }

    /// Directions held now count for nothing until they are pressed again.
    pub fn overrule(&mut self) {
        self.held.iter_mut().for_each(|(_, steers)| *steers = false);
        self.tapped = None;
    }

    pub fn is_held(&self, binding: Binding) -> bool {
        self.held.is_held(binding)
    }

    /// Of two opposite keys the later wins, so that a quick reversal has no pause in it.
    pub fn take_direction(&mut self) -> Option<Vec2> {
        let mut sum = Vec2::ZERO;
        for held in self.held.iter() {
            if let (Binding::Move(way), true) = held {
                let way = way.on_screen();
                sum = Vec2::select(way.cmpne(Vec2::ZERO), way, sum);
            }
        }
        let tapped = self.tapped.take();
        if sum == Vec2::ZERO { tapped } else { Some(sum) }
    }
}
