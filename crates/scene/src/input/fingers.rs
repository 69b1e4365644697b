//! The fingers that are on the screen, and the pinch that they make.

use glam::Vec2;

use super::PointerKind;
use crate::limits::MAX_FINGERS;

/// Fingers nearer than this, in CSS pixels, give no usable ratio.
const LEAST_SPAN: f32 = 8.0;

/// How one move changed the first two fingers, or the last that is left. In CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pinch {
    /// Their middle, and how far that moved.
    pub about: Vec2,
    pub by: Vec2,
    /// How many times further apart they are.
    pub factor: f32,
}

/// Oldest first.
#[derive(Default)]
pub(super) struct Fingers(Vec<(i32, Vec2)>);

impl Fingers {
    pub fn down(&mut self, id: i32, at: Vec2, kind: PointerKind) {
        self.lift(id);
        if kind == PointerKind::Touch && self.0.len() < MAX_FINGERS {
            self.0.push((id, at));
        }
    }

    /// `None` for a pointer that is not one of these.
    pub fn moved(&mut self, id: i32, at: Vec2) -> Option<Pinch> {
        let (from, span) = self.spread()?;
        self.0.iter_mut().find(|(finger, _)| *finger == id)?.1 = at;
        let (about, spread) = self.spread()?;
        Some(Pinch { about, by: about - from, factor: spread / span })
    }

    pub fn lift(&mut self, id: i32) {
        self.0.retain(|(finger, _)| *finger != id);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_pinching(&self) -> bool {
        self.0.len() > 1
    }

    fn spread(&self) -> Option<(Vec2, f32)> {
        let (first, second) = (self.0.first()?.1, self.0.iter().take(2).next_back()?.1);
        Some((first.midpoint(second), first.distance(second).max(LEAST_SPAN)))
    }
}
