//! One press of a button, a finger or the cursor, from its start to its release.

use glam::Vec2;
use skerry_battle::{Order, Spot, UnitId};

use super::picking::{MOUSE_SLACK, encloses, on_plane};
use super::{Aimed, Commander, Feat};
use crate::PointerKind;
use crate::input::slip;
use crate::limits::MAX_LASSO_POINTS;
use crate::space::spot_of;

/// A second click or key within this many seconds is a double one.
pub(super) const DOUBLE_SECONDS: f64 = 0.4;
/// A finger that rests this many seconds begins a march that it can drag.
const LONG_PRESS: f64 = 0.35;
/// A hurried click smears. So a march takes its facing only from a drag of the first many CSS pixels
/// that lasts this many seconds, or from one of the last many however quick.
const FACING_DRAG: (f32, f64, f32) = (20.0, 0.14, 70.0);
/// How far from a unit a finger may land and still take it, in CSS pixels.
const FINGER_SLACK: f32 = 12.0;
/// CSS pixels between a lasso's points.
const LASSO_STEP: f32 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hand {
    Mouse,
    Finger,
    Key,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Main,
    Secondary,
}

pub(super) struct Drag {
    pub work: Work,
    pub hand: Hand,
    /// Where it began and where it is, in CSS pixels.
    from: Vec2,
    pub at: Vec2,
    since: f64,
    pub has_moved: bool,
}

pub(super) enum Work {
    /// From this art pixel.
    Box(Vec2),
    /// Through these art pixels.
    Lasso(Vec<Vec2>),
    Order(Aiming),
    /// Moves the camera from the minimap.
    Look,
    /// An order at a place on the minimap.
    Send(Spot),
    Pan,
}

pub(super) struct Aiming {
    pub aimed: Aimed,
    pub to: Spot,
    target: Option<UnitId>,
    is_facing: bool,
    /// The order as it stands, and the places that it would give.
    pub preview: Option<(Order, Vec<Spot>)>,
}

impl From<PointerKind> for Hand {
    fn from(kind: PointerKind) -> Self {
        if kind == PointerKind::Touch { Self::Finger } else { Self::Mouse }
    }
}

impl Hand {
    fn slack(self) -> f32 {
        if self == Self::Finger { FINGER_SLACK } else { MOUSE_SLACK }
    }

    fn slip(self) -> f32 {
        slip(if self == Self::Finger { PointerKind::Touch } else { PointerKind::Mouse })
    }
}

impl Drag {
    /// Whether the window's edge scrolls during it.
    pub fn scrolls(&self) -> bool {
        matches!(self.work, Work::Box(_) | Work::Order(_))
    }
}

impl Commander {
    pub(super) fn press(&mut self, at: Vec2, hand: Hand, button: Button, now: f64) {
        // A second button gives an order up, but a quick hand orders before its box is let go.
        match self.drag.as_ref() {
            Some(Drag { work: Work::Order(_), .. }) => return self.drag = None,
            Some(drag) => self.release(drag.hand, now),
            None => {}
        }
        let is_secondary = button == Button::Secondary;
        if is_secondary && (self.armed.take().is_some() || !self.can_order()) {
            return;
        }
        let (is_order, art) = (is_secondary || self.armed.is_some(), self.lens().art_under(at));
        let work = match self.on_minimap(at).filter(|_| self.minimap.contains(at)) {
            Some(spot) if is_order => Some(Work::Send(spot)),
            Some(_) => Some(Work::Look),
            None if is_order => self.aim(at, hand).map(Work::Order),
            None if self.battle().is_none() => Some(Work::Pan),
            None if hand != Hand::Finger => Some(Work::Box(art)),
            None if self.staging.side.is_some() => Some(Work::Lasso(vec![art])),
            None => Some(Work::Pan),
        };
        let has_no_drag = match &work {
            Some(Work::Order(it)) => it.target.is_some() || it.aimed == Aimed::AttackGround,
            work => matches!(work, Some(Work::Send(_))),
        };
        self.drag =
            work.map(|work| Drag { work, hand, from: at, at, since: now, has_moved: false });
        self.move_drag(at);
        // A finger may yet be the first of two.
        if has_no_drag && hand != Hand::Finger {
            self.release(hand, now);
        }
    }

    pub(super) fn move_drag(&mut self, at: Vec2) {
        let lens = self.lens();
        let Some(drag) = &mut self.drag else { return };
        let before = std::mem::replace(&mut drag.at, at);
        drag.has_moved |= drag.from.distance(at) > drag.hand.slip();
        match &mut drag.work {
            Work::Lasso(points) => {
                let art = lens.art_under(at);
                if points.last().is_none_or(|last| last.distance(art) * lens.zoom >= LASSO_STEP) {
                    points.truncate(MAX_LASSO_POINTS - 1);
                    points.push(art);
                }
            }
            Work::Look => {
                if let Some(spot) = self.on_minimap(at) {
                    self.look_at(spot);
                    self.camera.settle();
                    self.feats.insert(Feat::Scrolled);
                }
            }
            Work::Pan => self.scroll(before - at),
            Work::Box(_) | Work::Order(_) | Work::Send(_) => {}
        }
    }

    /// What time alone makes of a press.
    pub(super) fn hold_drag(&mut self, now: f64) {
        let Some(mut drag) = self.drag.take() else { return };
        let (held, length) = (now - drag.since, drag.from.distance(drag.at));
        match &mut drag.work {
            Work::Lasso(_) if !drag.has_moved && held >= LONG_PRESS && self.can_order() => {
                let aiming = self.aim(drag.from, drag.hand);
                drag.work =
                    aiming.map_or(drag.work, |it| Work::Order(Aiming { target: None, ..it }));
            }
            Work::Order(aiming) => {
                let least = if held >= FACING_DRAG.1 { FACING_DRAG.0 } else { FACING_DRAG.2 };
                aiming.is_facing = length >= least;
            }
            _ => {}
        }
        self.drag = Some(drag);
    }

    pub(super) fn release(&mut self, hand: Hand, now: f64) {
        // A tap is a tap even if a slow frame has made it look long.
        if matches!(self.drag, Some(Drag { work: Work::Order(_), .. })) {
            self.hold_drag(now);
        }
        let Some(drag) = self.drag.take_if(|drag| drag.hand == hand) else { return };
        match drag.work {
            Work::Box(from) if drag.has_moved => {
                let to = self.lens().art_under(drag.at);
                let (middle, half) = (from.midpoint(to), (to - from).abs() / 2.0);
                self.select_within(|it| {
                    (it.middle - middle).abs().cmple(half + it.half / 2.0).all()
                });
            }
            Work::Lasso(points) if drag.has_moved => {
                let least = points.iter().copied().fold(Vec2::INFINITY, Vec2::min);
                let most = points.iter().copied().fold(Vec2::NEG_INFINITY, Vec2::max);
                self.select_within(|it| {
                    it.middle.clamp(least, most) == it.middle && encloses(&points, it.middle)
                });
            }
            Work::Pan if drag.has_moved => self.camera.throw(),
            Work::Box(_) | Work::Pan => self.click(drag.from, hand, now),
            Work::Lasso(_) => self.tap(drag.from, now),
            Work::Order(aiming) => {
                let front = self.front(&aiming, drag.at);
                self.give(aiming.aimed, aiming.to, aiming.target, front);
            }
            Work::Send(to) => self.give(self.armed.unwrap_or(Aimed::Move), to, None, None),
            Work::Look => {}
        }
    }

    /// Works the places out again only when the order has changed.
    pub(super) fn refresh_preview(&mut self) {
        let Some(mut drag) = self.drag.take() else { return };
        if let Work::Order(aiming) = &mut drag.work {
            let front = self.front(aiming, drag.at);
            let order = self.order(self.instruction(aiming.aimed, aiming.to, aiming.target, front));
            if aiming.preview.as_ref().is_none_or(|(known, _)| *known != order) {
                let places = self.battle().zip(self.staging.side);
                let places = places.into_iter().flat_map(|(it, side)| it.places(side, &order));
                let places = places.map(|(_, place)| place).collect();
                aiming.preview = Some((order, places));
            }
        }
        self.drag = Some(drag);
    }

    fn on_minimap(&self, at: Vec2) -> Option<Spot> {
        Some(self.battle()?.ground().clamp(self.minimap.spot_at(at, &self.staging.board)?))
    }

    fn aim(&self, at: Vec2, hand: Hand) -> Option<Aiming> {
        let attacks = matches!(self.armed, None | Some(Aimed::AttackMove));
        Some(Aiming {
            aimed: self.armed.unwrap_or(Aimed::Move),
            to: self.ground_under(at)?,
            target: self.foe_under(at, hand.slack()).filter(|_| attacks),
            is_facing: false,
            preview: None,
        })
    }

    /// It is measured on the level, so that a cliff under the pointer does not swing it.
    fn front(&self, aiming: &Aiming, at: Vec2) -> Option<Spot> {
        let from = self.standing_at(aiming.to);
        let to = on_plane(self.lens().art_under(at), from.z);
        let longest = self.battle()?.ground().size().into_iter().max()? as f32;
        aiming.is_facing.then(|| spot_of((to - from.truncate()).clamp_length_max(longest)))
    }

    /// Selects a finger's own unit, and otherwise orders whoever is selected.
    fn tap(&mut self, at: Vec2, now: f64) {
        // Among one's own, open ground must still be within reach.
        let slack = if self.can_order() { FINGER_SLACK / 2.0 } else { FINGER_SLACK };
        let under = self.unit_under(at, slack, |_| true);
        let is_own = under.is_some_and(|(_, unit)| Some(unit.side) == self.staging.side);
        let is_again = self.clicked_before(at, Hand::Finger, now).is_some();
        match self.aim(at, Hand::Finger).filter(|_| self.can_order() && !is_own && !is_again) {
            Some(aiming) => self.give(aiming.aimed, aiming.to, aiming.target, None),
            None => self.click(at, Hand::Finger, now),
        }
    }

    fn click(&mut self, at: Vec2, hand: Hand, now: f64) {
        // The unit may have walked on since the first click.
        let again = self.clicked_before(at, hand, now);
        if let Some(unit) = again.and_then(|id| self.battle()?.unit(id).copied()) {
            self.last_click = None;
            return self.select_alike(&unit);
        }
        let under = self.unit_under(at, hand.slack(), |_| true).map(|(id, _)| id);
        self.last_click = under.map(|id| (id, at, now));
        match under {
            Some(id) if self.is_adding() && self.selection.contains(id) => {
                self.selection.retain(|other| other != id);
            }
            _ => self.select(under.into_iter().collect(), Feat::Selected),
        }
    }

    fn clicked_before(&self, at: Vec2, hand: Hand, now: f64) -> Option<UnitId> {
        let (id, place, time) = self.last_click?;
        (now - time <= DOUBLE_SECONDS && place.distance(at) <= 2.0 * hand.slip()).then_some(id)
    }
}
