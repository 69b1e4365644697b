//! Routes a board's input to the camera, the cursor and the tool.

use glam::Vec2;

use super::gesture::Work;
use super::{BoardAction, BoardBinding, Editor, Pointer, Tool};
use crate::camera::touchpad_pinch;
use crate::input::{HeldKeys, Motion, Pinch};
use crate::{Action, InputEvent, Keymap, PointerKind, Way};

/// CSS pixels a second, and how many times that while [`BoardBinding::Faster`] is held.
const KEY_PAN: (f32, f32) = (700.0, 2.5);
/// A drag within this many CSS pixels of the screen's edge pans, at up to this many a second.
const EDGE_PAN: (f32, f32) = (24.0, 600.0);
/// Tiles that the cursor leaps while [`BoardBinding::Faster`] is held.
const CURSOR_LEAP: i64 = 5;
/// Seconds before a held arrow first repeats, and between repeats.
const REPEAT: (f64, f64) = (0.4, 0.06);

impl Editor {
    /// Whether the event is also for the controls that walk the avatar.
    pub fn input(&mut self, event: &InputEvent, keymap: &Keymap, now: f64) -> bool {
        if !matches!(event, InputEvent::PointerMove { .. }) {
            self.catch_up();
        }
        let about = self.pointer.on_screen();
        match *event {
            InputEvent::KeyDown { ref code } => {
                let bound = keymap.on_board(code);
                let fresh = bound.filter(|&it| self.keys.press(code, it, now + REPEAT.0));
                let Some(binding) = fresh else { return false };
                self.press_key(binding, now);
                return matches!(binding, BoardBinding::Move(_) | BoardBinding::Faster)
                    && self.keys_walk();
            }
            InputEvent::KeyUp { ref code } => {
                if self.keys.release(code) == Some(BoardBinding::Grab) {
                    self.press_cursor(now);
                }
                return true;
            }
            InputEvent::Blur => {
                self.interrupt(now);
                (self.keys, self.hands) = Default::default();
                return true;
            }
            InputEvent::Wheel { delta, .. } if !delta.is_finite() => {}
            InputEvent::Wheel { delta, pinch: false } => self.camera.wheel(delta, about),
            InputEvent::Wheel { delta, pinch: true } => {
                self.camera.pinch(touchpad_pinch(delta), about)
            }
            InputEvent::Action(Action::ZoomIn) => self.act(BoardAction::ZoomIn, now),
            InputEvent::Action(Action::ZoomOut) => self.act(BoardAction::ZoomOut, now),
            InputEvent::Action(_) | InputEvent::Battle(_) => {}
            InputEvent::Stick(_) => return self.keys_walk(),
            InputEvent::Board(action) => self.act(action, now),
            InputEvent::Choose(ref choice) => self.choose(choice.clone(), now),
            _ => {
                if let Some(motion) =
                    self.hands.handle(event, self.keys.is_held(BoardBinding::Grab))
                {
                    self.handle_motion(motion, now);
                }
            }
        }
        false
    }

    /// Keys that are held when typing starts are let go.
    pub fn release_keys(&mut self) {
        self.keys = HeldKeys::default();
    }

    /// What held keys and pointers do as time passes.
    pub(super) fn repeat_input(&mut self, elapsed: f64, now: f64) {
        for binding in self.take_repeats(now) {
            self.press_key(binding, now);
        }
        let haste = if self.keys.is_held(BoardBinding::Faster) { KEY_PAN.1 } else { 1.0 };
        let by_keys =
            if self.keys_walk() { Vec2::ZERO } else { self.way_of_keys().normalize_or_zero() };
        let speed = by_keys * KEY_PAN.0 * haste + self.push_on_edge() * EDGE_PAN.1;
        if speed != Vec2::ZERO {
            self.camera.drag(-speed * elapsed as f32);
        }
        self.follow_pointer();
    }

    /// Only the cursor repeats, since a busy front end can be late in saying that a key was let go.
    fn take_repeats(&mut self, now: f64) -> Vec<BoardBinding> {
        let mut due = Vec::new();
        for (binding, repeats_at) in self.keys.iter_mut() {
            if matches!(binding, BoardBinding::Cursor(_)) && *repeats_at <= now {
                *repeats_at = now + REPEAT.1;
                due.push(binding);
            }
        }
        due
    }

    fn way_of_keys(&self) -> Vec2 {
        let ways = self.keys.iter().filter_map(|held| match held {
            (BoardBinding::Move(way), _) => Some(way.on_screen()),
            _ => None,
        });
        ways.sum()
    }

    fn keys_walk(&self) -> bool {
        self.kit.tool == Tool::Play && self.can_walk()
    }

    /// From −1 to 1 each way.
    fn push_on_edge(&self) -> Vec2 {
        let drag =
            self.gesture.as_ref().filter(|it| it.has_moved && !matches!(it.work, Work::Pan(_)));
        let Some(at) = drag.and(self.pointer.on_screen()) else { return Vec2::ZERO };
        let view = self.camera.view();
        let inner =
            Vec2::from(view.size.map(|pixels| pixels as f32)) / view.pixel_ratio - EDGE_PAN.0;
        ((at - at.min(inner).max(Vec2::splat(EDGE_PAN.0))) / EDGE_PAN.0)
            .clamp(Vec2::NEG_ONE, Vec2::ONE)
    }

    fn press_key(&mut self, binding: BoardBinding, now: f64) {
        match binding {
            BoardBinding::Move(_) if self.keys_walk() => self.camera.follow(),
            BoardBinding::Cursor(way) => self.move_cursor(way),
            BoardBinding::Press => self.press_cursor(now),
            BoardBinding::Do(action) => self.act_by_key(action, now),
            _ => {}
        }
    }

    /// The first press only brings the cursor out, under the mouse or in the middle of the screen.
    fn move_cursor(&mut self, way: Way) {
        if self.gesture.as_ref().is_some_and(|gesture| gesture.press.is_some()) {
            return;
        }
        let stride = if self.keys.is_held(BoardBinding::Faster) { CURSOR_LEAP } else { 1 };
        let along = way.on_screen().as_i64vec2() * stride;
        let tile = match self.pointer {
            Pointer::Cursor(tile) => tile.offset(along.x, along.y),
            _ => self.ground_in_view().tile,
        };
        let tile = self.board().rect().clamp(tile);
        self.pointer = Pointer::Cursor(tile);
        self.camera.reveal(self.place_of(tile));
        self.follow_pointer();
    }

    fn handle_motion(&mut self, motion: Motion, now: f64) {
        let is_keyed = self.gesture.as_ref().is_some_and(|gesture| gesture.press.is_none());
        match motion {
            // A nudged mouse must not take over a drag that the keyboard is making.
            Motion::Point(_) | Motion::Leave if is_keyed => {}
            Motion::Point(at) => {
                self.pointer = Pointer::At(at);
                self.follow_pointer();
            }
            Motion::Leave => self.lose_pointer(),
            Motion::Press(at, kind) => {
                self.pointer = Pointer::At(at);
                self.press(kind, now);
            }
            Motion::Release(at, kind) => {
                self.pointer = Pointer::At(at);
                self.release(now);
                if kind == PointerKind::Touch {
                    self.lose_pointer();
                }
            }
            Motion::Interrupt => {
                self.interrupt(now);
                self.lose_pointer();
            }
            Motion::Refuse => self.abandon(),
            Motion::Aside(at) => {
                self.pointer = Pointer::At(at);
                self.click_aside();
            }
            Motion::Pan(by) => {
                self.camera.drag(by);
                if !is_keyed {
                    self.pointer =
                        self.pointer.on_screen().map_or(Pointer::Absent, |at| Pointer::At(at + by));
                }
            }
            Motion::Pinch(Pinch { about, by, factor }) => {
                self.camera.drag(by);
                self.camera.pinch(factor, Some(about));
            }
            Motion::Throw => self.camera.throw(),
        }
    }

    fn lose_pointer(&mut self) {
        if self.pointer.on_screen().is_some() {
            self.pointer = Pointer::Absent;
        }
    }
}
