//! Routes a battle's input to the camera, the cursor, a drag or an action.

use glam::Vec2;

use super::drag::{Button, Hand};
use super::{BattleAction, BattleBinding, Commander, Feat};
use crate::camera::touchpad_pinch;
use crate::input::{HeldKeys, MAIN_BUTTON, Motion, Pinch, SECONDARY_BUTTON};
use crate::{Action, InputEvent, KeyContext, Keymap, PointerKind};

/// CSS pixels a second, and how many times that while the queue key is held.
const SCROLL: (f32, f32) = (1000.0, 2.0);
/// A mouse within this many CSS pixels of the window's edge scrolls.
const EDGE: f32 = 8.0;
/// The CSS pixels that one press moves the cursor; then the seconds after which a held key moves it
/// on, and how many CSS pixels a second.
const CURSOR: (f32, f64, f32) = (12.0, 0.15, 480.0);
/// The share of the screen, on each side, into which the cursor does not go: it scrolls instead.
const CURSOR_MARGIN: f32 = 0.22;

impl Commander {
    pub fn input(&mut self, event: &InputEvent, keymap: &Keymap, now: f64) {
        match *event {
            InputEvent::KeyDown { ref code } => self.press_key(code, keymap, now),
            InputEvent::KeyUp { ref code } => self.release_key(code, now),
            InputEvent::Blur => {
                self.release_keys();
                (self.hands, self.drag, self.mouse) = Default::default();
            }
            InputEvent::Wheel { delta, .. } if !delta.is_finite() => {}
            InputEvent::Wheel { delta, pinch } => {
                match pinch {
                    true => self.camera.pinch(touchpad_pinch(delta), self.mouse),
                    false => self.camera.wheel(delta, self.mouse),
                }
                self.feats.insert(Feat::Zoomed);
            }
            InputEvent::Action(Action::ZoomIn) => self.act(BattleAction::ZoomIn, now),
            InputEvent::Action(Action::ZoomOut) => self.act(BattleAction::ZoomOut, now),
            InputEvent::Battle(action) => self.act(action, now),
            InputEvent::Action(_) | InputEvent::Board(_) | InputEvent::Choose(_) => {}
            // Here it is a tool too, and only the middle button drags the board.
            InputEvent::PointerDown { id, at, button: SECONDARY_BUTTON, kind } => {
                let event = InputEvent::PointerDown { id, at, button: MAIN_BUTTON, kind };
                self.handle_pointer(&event, Button::Secondary, now);
            }
            _ => self.handle_pointer(event, Button::Main, now),
        }
    }

    /// Keys that are held when typing starts are let go.
    pub fn release_keys(&mut self) {
        self.keys = HeldKeys::default();
        self.drag.take_if(|drag| drag.hand == Hand::Key);
    }

    /// Whether orders queue, and selections add.
    pub(super) fn is_adding(&self) -> bool {
        self.is_queueing || self.is_queue_key_held()
    }

    pub(super) fn is_queue_key_held(&self) -> bool {
        self.keys.is_held(BattleBinding::Queue)
    }

    /// What held keys and pointers do as time passes.
    pub(super) fn repeat_input(&mut self, elapsed: f32, now: f64) {
        let haste = if self.is_queue_key_held() { SCROLL.1 } else { 1.0 };
        let way = |wait: f64| {
            let ways = self.keys.iter().filter_map(|(binding, since)| match binding {
                BattleBinding::Scroll(way) if now - since >= wait => Some(way.on_screen()),
                _ => None,
            });
            ways.sum::<Vec2>().normalize_or_zero() * haste * elapsed
        };
        match self.cursor {
            Some(_) => self.move_cursor(way(CURSOR.1) * CURSOR.2),
            None => self.scroll((way(0.0) + self.push_on_edge() * elapsed) * SCROLL.0),
        }
        self.hold_drag(now);
    }

    /// Moves the view by so many CSS pixels.
    pub(super) fn scroll(&mut self, by: Vec2) {
        if by != Vec2::ZERO {
            self.camera.drag(-by);
            self.feats.insert(Feat::Scrolled);
        }
    }

    fn push_on_edge(&self) -> Vec2 {
        let is_free = self.battle().is_some() && self.drag.as_ref().is_none_or(|it| it.scrolls());
        let Some(at) = self.mouse.filter(|_| is_free) else { return Vec2::ZERO };
        let beyond = at - at.min(self.lens().screen - EDGE).max(Vec2::splat(EDGE));
        beyond.map(|it| f32::from(it > 0.0) - f32::from(it < 0.0)).normalize_or_zero()
    }

    fn move_cursor(&mut self, by: Vec2) {
        let Some(wanted) = self.cursor.map(|cursor| cursor + by) else { return };
        let screen = self.lens().screen;
        let at = wanted.clamp(screen * CURSOR_MARGIN, screen * (1.0 - CURSOR_MARGIN));
        self.cursor = Some(at);
        self.scroll(wanted - at);
        self.move_drag(at);
    }

    fn press_key(&mut self, code: &str, keymap: &Keymap, now: f64) {
        let context =
            if self.staging.side.is_some() { KeyContext::Battle } else { KeyContext::Watching };
        let Some(binding) = keymap.in_battle(context, code) else { return };
        if !self.keys.press(code, binding, now) {
            return;
        }
        match (binding, self.cursor, self.mouse) {
            (BattleBinding::Do(action), ..) => self.act(action, now),
            (BattleBinding::Scroll(way), Some(_), _) => {
                self.move_cursor(way.on_screen() * CURSOR.0)
            }
            (BattleBinding::Scroll(way), None, _) => self.scroll(way.on_screen() * CURSOR.0),
            (BattleBinding::Press, Some(at), _) => self.press(at, Hand::Key, Button::Main, now),
            (BattleBinding::Order, Some(at), _) | (BattleBinding::Order, None, Some(at)) => {
                self.press(at, Hand::Key, Button::Secondary, now);
            }
            _ => {}
        }
    }

    fn release_key(&mut self, code: &str, now: f64) {
        match self.keys.release(code) {
            Some(BattleBinding::Press | BattleBinding::Order) => self.release(Hand::Key, now),
            Some(BattleBinding::Queue) if self.is_armed_again => self.armed = None,
            _ => {}
        }
    }

    fn handle_pointer(&mut self, event: &InputEvent, button: Button, now: f64) {
        let Some(motion) = self.hands.handle(event, false) else { return };
        let is_touching = self.drag.as_ref().is_some_and(|drag| drag.hand == Hand::Finger);
        match motion {
            Motion::Point(at) => {
                if !is_touching {
                    (self.mouse, self.last_hand) = (Some(at), PointerKind::Mouse);
                }
                if self.cursor.is_none() {
                    self.move_drag(at);
                }
            }
            Motion::Leave => self.mouse = None,
            Motion::Press(at, kind) => {
                (self.last_hand, self.cursor) = (kind, None);
                self.mouse = (kind == PointerKind::Mouse).then_some(at);
                self.camera.catch();
                self.press(at, kind.into(), button, now);
            }
            Motion::Release(at, kind) => {
                self.move_drag(at);
                self.release(kind.into(), now);
                self.mouse.take_if(|_| kind == PointerKind::Touch);
            }
            Motion::Interrupt | Motion::Refuse | Motion::Aside(_) => {
                (self.drag, self.mouse) = (None, None);
            }
            Motion::Pan(by) => {
                self.mouse = None;
                self.scroll(-by);
            }
            Motion::Pinch(Pinch { about, by, factor }) => {
                let before = self.camera.resting_scale();
                self.scroll(-by);
                self.camera.pinch(factor, Some(about));
                self.feats.extend((self.camera.resting_scale() != before).then_some(Feat::Zoomed));
            }
            Motion::Throw => self.camera.throw(),
        }
    }
}
