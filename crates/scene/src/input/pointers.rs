//! The mouse and fingers in a world: telling a click from a hold, and either from a pinch.

use glam::Vec2;

use super::fingers::Fingers;
use super::{MAIN_BUTTON, PointerKind, SECONDARY_BUTTON};

/// The main and the secondary button both mean "go there".
const GO_BUTTONS: [u8; 2] = [MAIN_BUTTON, SECONDARY_BUTTON];
/// A press this long, in seconds, steers instead of clicking.
const HOLD_SECONDS: f64 = 0.35;
/// So does one this long that has moved this many CSS pixels. By then a pinch has both fingers down.
const DRAG: (f64, f32) = (0.18, 16.0);

struct Press {
    id: i32,
    kind: PointerKind,
    since: f64,
    start: Vec2,
    at: Vec2,
    steering: bool,
}

#[derive(Default)]
pub(super) struct Pointers {
    press: Option<Press>,
    fingers: Fingers,
}

impl Pointers {
    /// The place clicked, if this is a click already.
    pub fn down(
        &mut self,
        id: i32,
        at: Vec2,
        button: u8,
        kind: PointerKind,
        now: f64,
    ) -> Option<Vec2> {
        self.cancel(id);
        self.fingers.down(id, at, kind);
        if self.is_pinching() {
            self.press = None;
            return None;
        }
        if !GO_BUTTONS.contains(&button) {
            return None;
        }
        self.press = Some(Press { id, kind, since: now, start: at, at, steering: false });
        (kind == PointerKind::Mouse).then_some(at)
    }

    /// The factor by which a pinch has spread, if this is one.
    pub fn moved(&mut self, id: i32, at: Vec2) -> Option<f32> {
        if let Some(press) = self.press.as_mut().filter(|press| press.id == id) {
            press.at = at;
        }
        self.fingers.moved(id, at).filter(|_| self.is_pinching()).map(|pinch| pinch.factor)
    }

    /// The place tapped, if this ends a tap.
    pub fn up(&mut self, id: i32, at: Vec2) -> Option<Vec2> {
        let is_tap =
            |press: &Press| press.id == id && press.kind == PointerKind::Touch && !press.steering;
        let tapped = self.press.as_ref().is_some_and(is_tap);
        self.cancel(id);
        tapped.then_some(at)
    }

    pub fn cancel(&mut self, id: i32) {
        self.press.take_if(|press| press.id == id);
        self.fingers.lift(id);
    }

    pub fn is_pinching(&self) -> bool {
        self.fingers.is_pinching()
    }

    /// Where a held pointer is steering to.
    pub fn held_at(&mut self, now: f64) -> Option<Vec2> {
        let press = self.press.as_mut()?;
        let held = now - press.since;
        press.steering |=
            held >= HOLD_SECONDS || (held >= DRAG.0 && press.at.distance(press.start) >= DRAG.1);
        press.steering.then_some(press.at)
    }
}
