//! The keyboard: what each key does, and which are held.

use glam::Vec2;

use super::Action;

/// What a key does. The directions are the screen's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    Up,
    Left,
    Down,
    Right,
    Run,
    Do(Action),
}

impl Binding {
    /// Right and down the screen.
    fn way(self) -> Option<Vec2> {
        match self {
            Self::Up => Some(Vec2::NEG_Y),
            Self::Left => Some(Vec2::NEG_X),
            Self::Down => Some(Vec2::Y),
            Self::Right => Some(Vec2::X),
            Self::Run | Self::Do(_) => None,
        }
    }
}

/// By physical key, so these keep their places on every layout. Enter is left for opening chat.
const BINDINGS: [(Binding, &[&str]); 12] = [
    (Binding::Up, &["KeyW", "ArrowUp"]),
    (Binding::Left, &["KeyA", "ArrowLeft"]),
    (Binding::Down, &["KeyS", "ArrowDown"]),
    (Binding::Right, &["KeyD", "ArrowRight"]),
    (Binding::Run, &["ShiftLeft", "ShiftRight"]),
    (Binding::Do(Action::Interact), &["KeyE"]),
    (Binding::Do(Action::BoardOrLand), &["KeyF"]),
    (Binding::Do(Action::FirePort), &["KeyQ"]),
    (Binding::Do(Action::FireStarboard), &["KeyR"]),
    (Binding::Do(Action::Fire), &["Space"]),
    (Binding::Do(Action::ZoomIn), &["Equal", "NumpadAdd"]),
    (Binding::Do(Action::ZoomOut), &["Minus", "NumpadSubtract"]),
];

/// Every binding with its keys, as `KeyboardEvent.code` names them.
pub fn bindings() -> impl Iterator<Item = (Binding, &'static [&'static str])> {
    BINDINGS.into_iter()
}

struct Held {
    code: String,
    binding: Binding,
    /// A click has taken over since it was pressed.
    overruled: bool,
}

#[derive(Default)]
pub(super) struct Keys {
    /// Oldest first.
    held: Vec<Held>,
    /// A direction pressed since the last look, so that the briefest tap counts.
    tapped: Option<Vec2>,
}

impl Keys {
    /// The action that a fresh press asks for, if any.
    pub fn press(&mut self, code: &str, binding: Binding) -> Option<Action> {
        if self.held.iter().any(|held| held.code == code) {
            return None;
        }
        // A chord is never released.
        if !code.contains('+') {
            self.held.push(Held { code: code.into(), binding, overruled: false });
        }
        self.tapped = binding.way().or(self.tapped);
        match binding {
            Binding::Do(action) => Some(action),
            _ => None,
        }
    }

    pub fn release(&mut self, code: &str) {
        self.held.retain(|held| held.code != code);
    }

    /// Directions held now count for nothing until they are pressed again.
    pub fn overrule(&mut self) {
        self.held.iter_mut().for_each(|held| held.overruled = true);
        self.tapped = None;
    }

    pub fn is_held(&self, binding: Binding) -> bool {
        self.held.iter().any(|held| held.binding == binding)
    }

    /// Of two opposite keys the later wins, so that a quick reversal has no pause in it.
    pub fn take_direction(&mut self) -> Option<Vec2> {
        let mut sum = Vec2::ZERO;
        for held in self.held.iter().filter(|held| !held.overruled) {
            if let Some(way) = held.binding.way() {
                sum = Vec2::select(way.cmpne(Vec2::ZERO), way, sum);
            }
        }
        let tapped = self.tapped.take();
        if sum == Vec2::ZERO { tapped } else { Some(sum) }
    }
}
