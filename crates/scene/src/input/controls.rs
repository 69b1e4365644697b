//! Turns raw input into what the player wants of their avatar: a steady course, and things to do once.

use glam::{DVec2, Vec2};
use skerry_frame::View;
use skerry_sim::{Angle, Command, Pace};

use super::keys::Keys;
use super::pointers::Pointers;
use super::{Action, Binding, InputEvent};
use crate::camera::{Camera, touchpad_pinch};
use crate::space::heading_of;

/// A course is kept at least this long, in seconds. It is over a tick, so every tap takes a step, and
/// it bounds the commands that a waved mouse sends.
const LEAST_COURSE_SECONDS: f64 = 0.06;
/// A held pointer steers in this many directions, so that a trembling hand sends nothing.
const POINTER_HEADINGS: i32 = 64;
/// In tiles from the player: a pointer held nearer than the first stands, and beyond the second runs.
const POINTER_ZONES: (f64, f64) = (0.6, 4.0);
/// The same for a stick, of its full tilt. A worn one rests well off its middle.
const STICK_ZONES: (f32, f32) = (0.25, 0.8);
/// More than anyone can do between two frames.
const MAX_WISHES: usize = 16;

/// Something asked for once.
#[derive(Clone, Copy)]
pub(crate) enum Wish {
    /// In CSS pixels.
    GoTo(Vec2),
    Do(Action),
}

#[derive(Clone, Copy, PartialEq)]
struct Course {
    heading: Angle,
    pace: Pace,
}

#[derive(Default)]
pub(crate) struct Controls {
    keys: Keys,
    pointers: Pointers,
    stick: Vec2,
    wishes: Vec<Wish>,
    /// The course last sent, and when.
    course: Option<(Course, f64)>,
    is_typing: bool,
}

impl Controls {
    /// `binding` is that of the key, if the event is of one going down.
    pub fn handle(
        &mut self,
        event: &InputEvent,
        binding: Option<Binding>,
        camera: &mut Camera,
        now: f64,
    ) {
        let finite = |at: [f32; 2]| Some(Vec2::from(at)).filter(|at| at.is_finite());
        let mut wish = None;
        match *event {
            InputEvent::KeyDown { .. } if self.is_typing => {}
            InputEvent::KeyDown { ref code } => {
                wish = binding.and_then(|it| self.keys.press(code, it)).map(Wish::Do);
            }
            InputEvent::KeyUp { ref code } => self.keys.release(code),
            InputEvent::PointerDown { id, at, button, kind } => {
                wish = finite(at)
                    .and_then(|at| self.pointers.down(id, at, button, kind, now))
                    .map(Wish::GoTo);
            }
            InputEvent::PointerMove { id, at } => {
                if let Some(factor) =
                    finite(at).and_then(|at| self.pointers.moved(id, at)).filter(|f| f.is_finite())
                {
                    camera.pinch(factor);
                }
            }
            InputEvent::PointerUp { id, at } => {
                wish = self.pointers.up(id, at.into()).filter(|at| at.is_finite()).map(Wish::GoTo);
            }
            InputEvent::PointerCancel { id } => self.pointers.cancel(id),
            InputEvent::Wheel { delta, .. } if !delta.is_finite() => {}
            InputEvent::Wheel { delta, pinch: false } => camera.wheel(delta),
            InputEvent::Wheel { delta, pinch: true } => camera.pinch(touchpad_pinch(delta)),
            InputEvent::Stick(tilt) => self.stick = finite(tilt).unwrap_or_default(),
            InputEvent::Blur => (self.keys, self.pointers, self.stick) = Default::default(),
            InputEvent::Action(action) => wish = Some(Wish::Do(action)),
            InputEvent::Board(_) | InputEvent::Choose(_) | InputEvent::Battle(_) => {}
        }
        if let Some(Wish::GoTo(_)) = wish {
            self.keys.overrule();
        }
        match wish {
            Some(Wish::Do(Action::ZoomIn)) => camera.step(1.0),
            Some(Wish::Do(Action::ZoomOut)) => camera.step(-1.0),
            Some(wish) if self.wishes.len() < MAX_WISHES => self.wishes.push(wish),
            _ => {}
        }
    }

    /// Keys that are held when typing starts are let go.
    pub fn set_typing(&mut self, is_typing: bool) {
        self.is_typing = is_typing;
        if is_typing {
            self.keys = Keys::default();
        }
    }

    pub fn is_typing(&self) -> bool {
        self.is_typing
    }

    /// Whether a held key or pointer has set a course.
    pub fn is_steering(&self) -> bool {
        self.course.is_some()
    }

    pub fn is_pinching(&self) -> bool {
        self.pointers.is_pinching()
    }

    pub fn take_wishes(&mut self) -> Vec<Wish> {
        std::mem::take(&mut self.wishes)
    }

    /// The course no longer holds: letting go of a key halts nothing, and one still held steers anew.
    pub fn forget_course(&mut self) {
        self.course = None;
    }

    /// Keys held now no longer steer.
    pub fn overrule_keys(&mut self) {
        self.keys.overrule();
    }

    pub fn is_firing(&self) -> bool {
        self.keys.is_held(Binding::Do(Action::Fire))
    }

    /// For a gunner, what would steer points the gun instead.
    pub fn take_aim(&mut self, view: &View) -> Option<Angle> {
        self.course_by_keys().or_else(|| self.course_by_stick(view)).map(|course| course.heading)
    }

    /// Where a pointer is being held down, in CSS pixels.
    pub fn held_pointer(&mut self, now: f64) -> Option<Vec2> {
        self.pointers.held_at(now)
    }

    /// The command for a change of course, if there is one.
    pub fn take_course_change(&mut self, view: &View, now: f64) -> Option<Command> {
        let by_keys = self.course_by_keys();
        let wanted = by_keys
            .or_else(|| self.course_by_stick(view))
            .or_else(|| self.course_by_pointer(view, now));
        let is_fresh = self.course.is_some_and(|(_, since)| now - since < LEAST_COURSE_SECONDS);
        if wanted == self.course.map(|(course, _)| course) || (is_fresh && by_keys.is_none()) {
            return None;
        }
        self.course = wanted.map(|course| (course, now));
        Some(
            wanted
                .map_or(Command::Halt, |Course { heading, pace }| Command::Steer { heading, pace }),
        )
    }

    /// Two keys together follow the tile grid, as the sprites' headings do.
    fn course_by_keys(&mut self) -> Option<Course> {
        let way = self.keys.take_direction()?.as_dvec2();
        let pace = if self.keys.is_held(Binding::Run) { Pace::Run } else { Pace::Walk };
        Some(Course { heading: nearest_angle(DVec2::new(way.y + way.x, way.y - way.x), 8), pace })
    }

    /// The player goes the way that the stick points on the screen.
    fn course_by_stick(&self, view: &View) -> Option<Course> {
        let way = view.projection.unproject(self.stick.into(), 0.0);
        let heading = nearest_angle(Vec2::new(way.x, way.y).as_dvec2(), POINTER_HEADINGS);
        let pace = if self.stick.length() > STICK_ZONES.1 { Pace::Run } else { Pace::Walk };
        (self.stick.length() > STICK_ZONES.0).then_some(Course { heading, pace })
    }

    fn course_by_pointer(&mut self, view: &View, now: f64) -> Option<Course> {
        let screen = self.pointers.held_at(now)? * view.pixel_ratio;
        let target = view.to_world(screen.into(), view.centre.z);
        let way = Vec2::new(target.x - view.centre.x, target.y - view.centre.y).as_dvec2();
        let pace = if way.length() > POINTER_ZONES.1 || self.keys.is_held(Binding::Run) {
            Pace::Run
        } else {
            Pace::Walk
        };
        (way.length() > POINTER_ZONES.0)
            .then(|| Course { heading: nearest_angle(way, POINTER_HEADINGS), pace })
    }
}

fn nearest_angle(way: DVec2, headings: i32) -> Angle {
    Angle::new((heading_of(way) * f64::from(headings)).round() as i32 * (Angle::TURN / headings))
}
