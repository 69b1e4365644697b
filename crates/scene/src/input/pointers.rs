//! The mouse and fingers: telling a click from a hold, and either from a pinch.

use glam::Vec2;

use super::PointerKind;

/// The main and the secondary button both mean "go there".
const GO_BUTTONS: [u8; 2] = [0, 2];
/// A press this long, in seconds, steers instead of clicking.
const HOLD_SECONDS: f64 = 0.35;
/// So does one this long that has moved this many CSS pixels. By then a pinch has both fingers down.
const DRAG: (f64, f32) = (0.18, 16.0);
const MAX_FINGERS: usize = 10;
/// Fingers nearer than this, in CSS pixels, give no usable ratio.
const LEAST_SPAN: f32 = 8.0;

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
    fingers: Vec<(i32, Vec2)>,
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
        if kind == PointerKind::Touch && self.fingers.len() < MAX_FINGERS {
            self.fingers.push((id, at));
        }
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
        let before = self.span();
        self.fingers.iter_mut().find(|(finger, _)| *finger == id)?.1 = at;
        Some(self.span()? / before?)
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
        self.fingers.retain(|(finger, _)| *finger != id);
    }

    pub fn is_pinching(&self) -> bool {
        self.fingers.len() > 1
    }

    /// Where a held pointer is steering to.
    pub fn held_at(&mut self, now: f64) -> Option<Vec2> {
        let press = self.press.as_mut()?;
        let held = now - press.since;
        press.steering |=
            held >= HOLD_SECONDS || (held >= DRAG.0 && press.at.distance(press.start) >= DRAG.1);
        press.steering.then_some(press.at)
    }

    fn span(&self) -> Option<f32> {
        let [(_, first), (_, second), ..] = self.fingers[..] else { return None };
        Some(first.distance(second).max(LEAST_SPAN))
    }
}
