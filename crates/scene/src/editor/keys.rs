//! Which of a board's keys are held, and when a held arrow repeats.

use glam::Vec2;

use super::{BoardBinding, Way};
use crate::Keymap;

/// Seconds before a held arrow first repeats, and between repeats.
const REPEAT: (f64, f64) = (0.4, 0.06);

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

struct Held {
    code: String,
    binding: BoardBinding,
    repeats_at: f64,
}

#[derive(Default)]
pub(super) struct Keys(Vec<Held>);

impl Keys {
    /// What a fresh press is bound to. A chord is never held, since it is never released.
    pub fn press(&mut self, code: &str, keymap: &Keymap, now: f64) -> Option<BoardBinding> {
        let binding = keymap.on_board(code)?;
        if self.0.iter().any(|held| held.code == code) {
            return None;
        }
        if !code.contains('+') {
            self.0.push(Held { code: code.into(), binding, repeats_at: now + REPEAT.0 });
        }
        Some(binding)
    }

    pub fn release(&mut self, code: &str) -> Option<BoardBinding> {
        let index = self.0.iter().position(|held| held.code == code)?;
        Some(self.0.remove(index).binding)
    }

    pub fn is_held(&self, binding: BoardBinding) -> bool {
        self.0.iter().any(|held| held.binding == binding)
    }

    /// The sum of the held [`BoardBinding::Move`]s.
    pub fn direction(&self) -> Vec2 {
        let way = |held: &Held| match held.binding {
            BoardBinding::Move(way) => way.on_screen(),
            _ => Vec2::ZERO,
        };
        self.0.iter().map(way).sum()
    }

    /// Nothing else repeats, since a busy front end can be late in saying that a key was let go.
    pub fn take_repeats(&mut self, now: f64) -> Vec<BoardBinding> {
        let due = self.0.iter_mut().filter(|held| {
            matches!(held.binding, BoardBinding::Cursor(_)) && held.repeats_at <= now
        });
        due.map(|held| {
            held.repeats_at = now + REPEAT.1;
            held.binding
        })
        .collect()
    }
}
