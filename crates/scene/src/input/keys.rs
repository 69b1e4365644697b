//! The keyboard: what each key does, and which are held.

use glam::Vec2;

use super::Action;

#[derive(Clone, Copy, PartialEq)]
enum Binding {
    /// Right and down the screen.
    Go(Vec2),
    Run,
    Do(Action),
}

/// By physical key, so these keep their places on every layout.
const BINDINGS: [(Binding, &[&str]); 11] = [
    (Binding::Go(Vec2::NEG_Y), &["KeyW", "ArrowUp"]),
    (Binding::Go(Vec2::NEG_X), &["KeyA", "ArrowLeft"]),
    (Binding::Go(Vec2::Y), &["KeyS", "ArrowDown"]),
    (Binding::Go(Vec2::X), &["KeyD", "ArrowRight"]),
    (Binding::Run, &["ShiftLeft", "ShiftRight"]),
    (Binding::Do(Action::BoardOrLand), &["KeyE", "KeyF", "Enter", "NumpadEnter"]),
    (Binding::Do(Action::FirePort), &["KeyQ"]),
    (Binding::Do(Action::FireStarboard), &["KeyR"]),
    (Binding::Do(Action::Fire), &["Space"]),
    (Binding::Do(Action::ZoomIn), &["Equal", "NumpadAdd"]),
    (Binding::Do(Action::ZoomOut), &["Minus", "NumpadSubtract"]),
];

struct Held {
    code: &'static str,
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
    pub fn press(&mut self, code: &str) -> Option<Action> {
        let (binding, code) = BINDINGS.iter().find_map(|(binding, codes)| {
            Some((*binding, *codes.iter().find(|&&known| known == code)?))
        })?;
        if self.held.iter().any(|held| held.code == code) {
            return None;
        }
        self.held.push(Held { code, binding, overruled: false });
        match binding {
            Binding::Go(way) => self.tapped = Some(way),
            Binding::Run => {}
            Binding::Do(action) => return Some(action),
        }
        None
    }

    pub fn release(&mut self, code: &str) {
        self.held.retain(|held| held.code != code);
    }

    /// Directions held now count for nothing until they are pressed again.
    pub fn overrule(&mut self) {
        self.held.iter_mut().for_each(|held| held.overruled = true);
        self.tapped = None;
    }

    pub fn is_running(&self) -> bool {
        self.held.iter().any(|held| held.binding == Binding::Run)
    }

    /// Of two opposite keys the later wins, so that a quick reversal has no pause in it.
    pub fn take_direction(&mut self) -> Option<Vec2> {
        let mut sum = Vec2::ZERO;
        for held in self.held.iter().filter(|held| !held.overruled) {
            if let Binding::Go(way) = held.binding {
                sum = Vec2::select(way.cmpne(Vec2::ZERO), way, sum);
            }
        }
        let tapped = self.tapped.take();
        if sum == Vec2::ZERO { tapped } else { Some(sum) }
    }
}
