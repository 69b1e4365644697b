//! Which units and what ground lie under a pointer, a box or a lasso, just as they are drawn.

use glam::{Vec2, Vec3};
use skerry_battle::{Spot, Unit, UnitId};
use skerry_frame::{Point, Projection, View};
use skerry_world::NO_CEILING;

use super::picture::ARMY_ART;
use super::{Commander, Feat};
use crate::space::spot_of;
use crate::tabletop::{Aim, Stop};

/// How far from a unit a mouse may be and still take it, in CSS pixels.
pub(super) const MOUSE_SLACK: f32 = 3.0;

/// A view, worked out once for the many units that are seen through it. Its places count from the
/// board's corner, in tiles or in art pixels, so they stay good while the camera moves.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    origin: Vec2,
    /// The screen's top left corner.
    corner: Vec2,
    /// CSS pixels to an art pixel.
    pub zoom: f32,
    /// In CSS pixels.
    pub screen: Vec2,
}

impl Lens {
    pub fn new(view: &View) -> Self {
        let origin = Vec2::from(view.origin.map(|tiles| tiles as f32));
        Self {
            origin,
            corner: art_of(origin.extend(0.0)) + Vec2::from(view.corner()),
            zoom: view.scale / view.pixel_ratio,
            screen: Vec2::from(view.size.map(|pixels| pixels as f32)) / view.pixel_ratio,
        }
    }

    pub fn point(&self, at: Vec3) -> Point {
        Point::new(at.x - self.origin.x, at.y - self.origin.y, at.z)
    }

    /// The art pixel under a CSS pixel.
    pub fn art_under(&self, pixel: Vec2) -> Vec2 {
        self.corner + pixel / self.zoom
    }

    pub fn point_on(&self, art: Vec2) -> Point {
        self.point(on_plane(art, 0.0).extend(0.0))
    }

    /// Whether an art pixel is on the screen, or within `margin` of it.
    pub fn shows(&self, art: Vec2, margin: f32) -> bool {
        let at = art - self.corner;
        at.min_element() >= -margin && (at - self.screen / self.zoom).max_element() <= margin
    }
}

pub(super) fn art_of(at: Vec3) -> Vec2 {
    Projection::Isometric.project(Point::new(at.x, at.y, at.z)).into()
}

/// The place at a height that lands on an art pixel.
pub(super) fn on_plane(art: Vec2, z: f32) -> Vec2 {
    let point = Projection::Isometric.unproject(art.into(), z);
    Vec2::new(point.x, point.y)
}

/// A unit as an upright box on the screen, in art pixels.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub middle: Vec2,
    pub half: Vec2,
}

impl Commander {
    /// Every living unit.
    fn outlines(&self, mut each: impl FnMut(UnitId, &Unit, Outline)) {
        let (Some(moment), art) = (self.reel.moment(), &*ARMY_ART) else { return };
        for (id, unit) in moment.battle.living() {
            let half = art.unit(unit.kind).half_size;
            let middle = art_of(moment.feet(id, unit)) - Vec2::Y * (half.y - half.x / 2.0);
            each(id, unit, Outline { middle, half });
        }
    }

    /// Of those that are wanted and within `slack` CSS pixels, the one whose middle is nearest.
    pub(super) fn unit_under(
        &self,
        pixel: Vec2,
        slack: f32,
        is_wanted: impl Fn(&Unit) -> bool,
    ) -> Option<(UnitId, Unit)> {
        let lens = self.lens();
        let (at, slack) = (lens.art_under(pixel), slack / lens.zoom);
        let mut nearest = (f32::INFINITY, None);
        self.outlines(|id, unit, Outline { middle, half }| {
            let is_under = ((at - middle).abs() - half).max_element() <= slack;
            if is_under && is_wanted(unit) && at.distance_squared(middle) < nearest.0 {
                nearest = (at.distance_squared(middle), Some((id, *unit)));
            }
        });
        nearest.1
    }

    pub(super) fn foe_under(&self, pixel: Vec2, slack: f32) -> Option<UnitId> {
        Some(self.unit_under(pixel, slack, |unit| !self.is_friendly(unit.side))?.0)
    }

    pub(super) fn hovered(&self) -> Option<UnitId> {
        let pixel = self.cursor.or(self.mouse).filter(|_| self.drag.is_none())?;
        let pixel = Some(pixel).filter(|&pixel| !self.minimap.contains(pixel))?;
        Some(self.unit_under(pixel, MOUSE_SLACK, |_| true)?.0)
    }

    /// The nearest place on the board, if the pixel is off it.
    pub(super) fn ground_under(&self, pixel: Vec2) -> Option<Spot> {
        let (view, terrain) = (self.camera.view(), &self.staging.board.terrain);
        let aim = Aim::through(&view, pixel, terrain, NO_CEILING, Stop::Ground);
        Some(self.battle()?.ground().clamp(spot_of(aim.at.truncate().as_vec2())))
    }

    /// A commander takes only their own units, and anyone else takes everyone's.
    pub(super) fn select_within(&mut self, holds: impl Fn(Outline) -> bool) {
        let mut ids = Vec::new();
        self.outlines(|id, unit, outline| {
            if self.staging.side.is_none_or(|side| side == unit.side) && holds(outline) {
                ids.push(id);
            }
        });
        self.select(ids, Feat::Boxed);
    }

    /// Those on the screen.
    pub(super) fn select_alike(&mut self, like: &Unit) {
        let (lens, mut ids) = (self.lens(), Vec::new());
        self.outlines(|id, unit, Outline { middle, half }| {
            if (unit.kind, unit.side) == (like.kind, like.side) && lens.shows(middle, half.x) {
                ids.push(id);
            }
        });
        self.select(ids, Feat::SelectedKind);
    }

    /// While queueing it adds, but a commander's own units are never mixed with others.
    pub(super) fn select(&mut self, ids: Vec<UnitId>, feat: Feat) {
        let is_own = self.are_own(&ids);
        let adds =
            self.is_adding() && (ids.is_empty() || is_own == self.are_own(self.selection.ids()));
        self.selection.retain(|_| adds);
        self.selection.add(ids);
        if let Some(contest) = &self.staging.contest {
            self.selection.drop_dead(contest.battle());
        }
        self.armed = None;
        if is_own {
            self.feats.extend([Feat::Selected, feat]);
        }
    }

    pub(super) fn are_own(&self, ids: &[UnitId]) -> bool {
        let first = ids.first().and_then(|&id| self.battle()?.unit(id));
        first.is_some_and(|unit| Some(unit.side) == self.staging.side)
    }
}

/// Whether a loop, closed by a straight line, goes round a point.
pub(super) fn encloses(corners: &[Vec2], at: Vec2) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let winding = edges.map(|(&from, &to)| match (from.y <= at.y, to.y <= at.y) {
        (true, false) => i32::from((to - from).perp_dot(at - from) > 0.0),
        (false, true) => -i32::from((to - from).perp_dot(at - from) < 0.0),
        _ => 0,
    });
    winding.sum::<i32>() != 0
}
