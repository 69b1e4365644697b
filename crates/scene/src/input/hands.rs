//! The mouse and fingers on a board or in a battle: which of them works the tool, and which move the camera.

use glam::Vec2;

use super::fingers::{Fingers, Pinch};
use super::{InputEvent, MAIN_BUTTON, PointerKind, SECONDARY_BUTTON};

/// Beyond any screen, in CSS pixels. No pointer is further off than this.
const FURTHEST: f32 = 1e6;

/// How far a pointer may slip, in CSS pixels, and still be clicking.
pub(crate) const fn slip(kind: PointerKind) -> f32 {
    match kind {
        PointerKind::Mouse => 4.0,
        PointerKind::Touch => 10.0,
    }
}

/// What an event amounts to. Places are in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    /// The tool's pointer has moved, pressed or not.
    Point(Vec2),
    Leave,
    Press(Vec2, PointerKind),
    Release(Vec2, PointerKind),
    /// The press is over without a release: a second finger came, or the system took it.
    Interrupt,
    /// A second button was pressed, to give the drag up.
    Refuse,
    /// The secondary button went down and up on the spot.
    Aside(Vec2),
    Pan(Vec2),
    Pinch(Pinch),
    /// The last finger that moved the camera has lifted.
    Throw,
}

#[derive(Clone, Copy, Default)]
enum Grip {
    #[default]
    Open,
    Tool(i32, PointerKind),
    /// With where the secondary button went down, until it has moved from there.
    Board {
        id: i32,
        last: Vec2,
        still_at: Option<Vec2>,
    },
    /// From when a second finger comes until the last has gone, so that the last draws nothing.
    Fingers,
}

#[derive(Default)]
pub(crate) struct Hands {
    grip: Grip,
    fingers: Fingers,
}

impl Hands {
    /// While `grabs`, the main button pans.
    pub fn handle(&mut self, event: &InputEvent, grabs: bool) -> Option<Motion> {
        let finite = |at: [f32; 2]| Some(Vec2::from(at)).filter(|at| at.length() < FURTHEST);
        match *event {
            InputEvent::PointerDown { id, at, button, kind } => {
                self.down(id, finite(at)?, kind, (button != MAIN_BUTTON || grabs).then_some(button))
            }
            InputEvent::PointerMove { id, at } => self.moved(id, finite(at)?),
            InputEvent::PointerUp { id, at } => self.up(id, finite(at)),
            InputEvent::PointerCancel { id } => self.up(id, None),
            _ => None,
        }
    }

    pub fn is_pinching(&self) -> bool {
        self.fingers.is_pinching()
    }

    /// `panning` is the button, if it is one that pans.
    fn down(
        &mut self,
        id: i32,
        at: Vec2,
        kind: PointerKind,
        panning: Option<u8>,
    ) -> Option<Motion> {
        self.fingers.down(id, at, kind);
        let was_pressing = matches!(self.grip, Grip::Tool(..));
        self.grip = match panning {
            _ if self.is_pinching() => Grip::Fingers,
            Some(button) => {
                let still_at = (button == SECONDARY_BUTTON && !was_pressing).then_some(at);
                Grip::Board { id, last: at, still_at }
            }
            None => Grip::Tool(id, kind),
        };
        match self.grip {
            Grip::Tool(..) => Some(Motion::Press(at, kind)),
            Grip::Board { .. } => was_pressing.then_some(Motion::Refuse),
            _ => was_pressing.then_some(Motion::Interrupt),
        }
    }

    fn moved(&mut self, id: i32, at: Vec2) -> Option<Motion> {
        let pinch = self.fingers.moved(id, at);
        match &mut self.grip {
            Grip::Open => Some(Motion::Point(at)),
            Grip::Tool(held, _) => (*held == id).then_some(Motion::Point(at)),
            Grip::Board { id: held, last, still_at } if *held == id => {
                still_at.take_if(|start| start.distance(at) > slip(PointerKind::Mouse));
                still_at.is_none().then(|| Motion::Pan(at - std::mem::replace(last, at)))
            }
            Grip::Board { .. } => None,
            Grip::Fingers => pinch.map(Motion::Pinch),
        }
    }

    /// With no place, the pointer was cancelled.
    fn up(&mut self, id: i32, at: Option<Vec2>) -> Option<Motion> {
        self.fingers.lift(id);
        let motion = match self.grip {
            Grip::Open => return at.is_none().then_some(Motion::Leave),
            Grip::Tool(held, kind) if held == id => {
                Some(at.map_or(Motion::Interrupt, |at| Motion::Release(at, kind)))
            }
            Grip::Board { id: held, still_at, .. } if held == id => {
                at.map(|at| still_at.map_or(Motion::Point(at), Motion::Aside))
            }
            Grip::Fingers if self.fingers.is_empty() => Some(Motion::Throw),
            _ => return None,
        };
        self.grip = Grip::Open;
        motion
    }
}
