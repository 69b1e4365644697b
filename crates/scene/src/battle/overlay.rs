//! What the hand draws over a battle: its drag, its cursor, its orders just given and those queued.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use skerry_battle::{Advance, Errand, Instruction, Kind, MarchId, Spot, TILE, Task, UnitId};
use skerry_frame::Line;

use super::drag::{Aiming, Drag, Work};
use super::picture::{ARMY_ART, Brush, HOSTILE};
use super::reel::{Moment, standing_at};
use super::{Aimed, Commander};
use crate::space::in_tiles;
use crate::stage::{ART, CURSOR, Canvas, INK, PAPER, looping, with_opacity};

const MARCHING: [u8; 3] = [140, 255, 170];
const PATROLLING: [u8; 3] = [120, 210, 255];
/// Seconds for which an order's mark lasts, and the selection's flash.
const MARK_SECONDS: f64 = 0.45;
const FLASH_SECONDS: f64 = 0.25;
/// The width of a fresh mark from far off, in CSS pixels.
const MARK_DOT: f32 = 14.0;
/// More legs of routes than this would hide the battle.
const MOST_LEGS: usize = 96;
/// CSS pixels from the cursor's middle to each end of its arms.
const CURSOR_ARM: [f32; 2] = [5.0, 14.0];

/// The orders just given, each with its age in seconds.
#[derive(Default)]
pub(super) struct Acknowledgements {
    marks: Vec<(Instruction, f64)>,
    flash_left: f64,
}

impl Acknowledgements {
    pub fn add(&mut self, instruction: Instruction) {
        self.marks.push((instruction, 0.0));
        self.flash_selection();
    }

    pub fn flash_selection(&mut self) {
        self.flash_left = FLASH_SECONDS;
    }

    /// From 1 down to 0.
    pub fn flash(&self) -> f32 {
        (self.flash_left / FLASH_SECONDS) as f32
    }

    /// Call it after drawing, so that however slow the frame each is seen.
    pub fn advance(&mut self, elapsed: f64) {
        self.flash_left = (self.flash_left - elapsed).max(0.0);
        self.marks.retain_mut(|(_, age)| {
            *age += elapsed;
            *age < MARK_SECONDS
        });
    }

    pub fn marks(&self, moment: &Moment) -> impl Iterator<Item = Mark> {
        let on_ground = |spot| standing_at(moment.battle.ground(), spot);
        self.marks.iter().filter_map(move |&(instruction, age)| {
            let (at, colour, radius) = match instruction {
                Instruction::March { advance, to, .. } => (on_ground(to), colour_of(advance), 0.1),
                Instruction::AttackGround(at) => (on_ground(at), HOSTILE, splash()),
                Instruction::Attack(id) => {
                    let unit = moment.battle.unit(id)?;
                    (moment.feet(id, unit), HOSTILE, ARMY_ART.unit(unit.kind).ring)
                }
                Instruction::Stop | Instruction::Hold | Instruction::Delete => return None,
            };
            Some(Mark { at, colour, radius, left: 1.0 - (age / MARK_SECONDS) as f32 })
        })
    }
}

/// Where an order has just been aimed.
pub(super) struct Mark {
    pub at: Vec3,
    pub colour: [u8; 3],
    /// In tiles: what its rings close in on.
    radius: f32,
    /// The share of its time.
    left: f32,
}

impl Mark {
    /// In CSS pixels, where it is a dot.
    pub fn width(&self) -> f32 {
        MARK_DOT * self.left
    }

    /// From far off a ring would be too fine to see.
    fn draw(&self, brush: &mut Brush) {
        let colour = with_opacity(self.colour, f64::from(2.0 * self.left).min(1.0));
        if brush.lens.zoom < 1.0 {
            return brush.line([self.at; 2], self.width(), colour);
        }
        for reach in [0.8, 0.35] {
            brush.ring(self.at, self.radius + reach * self.left * self.left, colour);
        }
    }
}

/// Where one order of a route leads. Units that share one are drawn as one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stop {
    March(MarchId),
    Foe(UnitId),
    Ground(Spot),
}

/// The way from one stop, or from where the units stand, to the next.
struct Leg {
    task: Task,
    /// Summed over its units.
    from: Vec3,
    count: f32,
    to: Vec3,
}

impl Commander {
    pub(super) fn draw_overlay(&self, canvas: &mut Canvas, moment: &Moment) {
        let brush = &mut Brush::new(canvas.frame);
        self.draw_routes(brush, moment);
        self.acknowledgements.marks(moment).for_each(|mark| mark.draw(brush));
        match (&self.drag, self.cursor.or(self.mouse)) {
            (Some(drag), _) => draw_drag(brush, drag, moment),
            (None, Some(pointer)) => self.draw_armed(brush, pointer),
            (None, None) => {}
        }
        if let Some(cursor) = self.cursor {
            let colour = self.armed.map_or(CURSOR, colour_of_aimed);
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                let arm = CURSOR_ARM.map(|reach| brush.lens.art_under(cursor + way * reach));
                outline(brush, &arm, 2.5, colour);
            }
        }
    }

    fn draw_armed(&self, brush: &mut Brush, pointer: Vec2) {
        let Some(aimed) = self.armed.filter(|_| !self.minimap.contains(pointer)) else { return };
        if let Some(spot) = self.ground_under(pointer) {
            let radius = if aimed == Aimed::AttackGround { splash() } else { 0.4 };
            brush.ring(self.standing_at(spot), radius, with_opacity(colour_of_aimed(aimed), 0.9));
        }
    }

    fn draw_routes(&self, brush: &mut Brush, moment: &Moment) {
        let (mut legs, mut ramp) = (BTreeMap::new(), 0);
        for (id, unit) in self.selection.units(moment.battle) {
            if !self.is_friendly(unit.side) || legs.len() >= MOST_LEGS {
                break;
            }
            ramp = ART.team(self.staging.colours[unit.side.index()]).ramp;
            // Who strikes whom shows in the fight itself, unless more is to follow.
            let is_attacking = matches!(unit.errand.task, Task::Attack(_));
            if is_attacking && !moment.battle.forces().queues.contains_key(&id) {
                continue;
            }
            let (mut last, mut from) = (None, moment.feet(id, unit));
            for errand in moment.battle.errands(id) {
                let Some((stop, to)) = stop_of(errand, moment) else { continue };
                let fresh = Leg { task: errand.task, from: Vec3::ZERO, count: 0.0, to };
                let leg = legs.entry((last, stop)).or_insert(fresh);
                (leg.from, leg.count) = (leg.from + from, leg.count + 1.0);
                (last, from) = (Some(stop), to);
            }
        }
        for ((_, stop), Leg { task, from, count, to }) in legs {
            let (colour, flag) = match task {
                Task::Move => (MARCHING, ARMY_ART.waypoint),
                Task::Patrol | Task::PatrolBack => (PATROLLING, ARMY_ART.waypoint),
                _ => (HOSTILE, ARMY_ART.assault),
            };
            let ends = [from / count, to];
            brush.line(ends, 4.5, with_opacity(INK, 0.4));
            brush.line(ends, 2.0, with_opacity(colour, 0.9));
            if let Stop::Foe(_) = stop {
                brush.ring(to, 0.45, with_opacity(colour, 0.9));
            } else if let Some(flag) = brush.sprite(to, looping(flag, 0.0, brush.frame.time)) {
                flag.ramp = ramp;
            }
        }
    }
}

fn stop_of(errand: &Errand, moment: &Moment) -> Option<(Stop, Vec3)> {
    let on_ground = |spot| standing_at(moment.battle.ground(), spot);
    match errand.task {
        Task::Idle | Task::Hold => None,
        Task::AttackGround => Some((Stop::Ground(errand.goal), on_ground(errand.goal))),
        Task::Attack(id) => {
            let foe = moment.battle.unit(id).filter(|foe| foe.is_alive())?;
            Some((Stop::Foe(id), moment.feet(id, foe)))
        }
        Task::Move | Task::AttackMove | Task::Patrol | Task::PatrolBack => {
            let march = moment.battle.forces().marches.get(&errand.march)?;
            Some((Stop::March(errand.march), on_ground(march.destination)))
        }
    }
}

fn draw_drag(brush: &mut Brush, drag: &Drag, moment: &Moment) {
    let at = brush.lens.art_under(drag.at);
    match &drag.work {
        &Work::Box(from) if drag.has_moved => {
            outline(brush, &[from, from.with_x(at.x), at, from.with_y(at.y), from], 1.5, PAPER);
        }
        Work::Lasso(points) if drag.has_moved => {
            outline(brush, points, 2.5, PAPER);
            stroke(
                brush,
                &[at, points.first().copied().unwrap_or(at)],
                1.5,
                with_opacity(PAPER, 0.5),
            );
        }
        Work::Order(aiming) => draw_places(brush, aiming, moment),
        _ => {}
    }
}

fn draw_places(brush: &mut Brush, aiming: &Aiming, moment: &Moment) {
    let Some((order, places)) = &aiming.preview else { return };
    let (ground, colour) = (moment.battle.ground(), colour_of_aimed(aiming.aimed));
    for &place in places {
        brush.ring(standing_at(ground, place), 0.2, with_opacity(colour, 0.85));
    }
    if let Instruction::March { to, front: Some(front), .. } = order.instruction {
        let (from, way) = (standing_at(ground, to), in_tiles(front));
        let (tip, barb) = (from + way.extend(0.0), way.normalize_or_zero() * 0.5);
        let barbs = [barb.perp(), -barb.perp()].map(|aside| tip - (barb + aside * 0.7).extend(0.0));
        for (width, colour) in [(5.0, with_opacity(INK, 0.7)), (2.5, with_opacity(colour, 1.0))] {
            barbs.into_iter().chain([from]).for_each(|end| brush.line([end, tip], width, colour));
        }
    }
}

/// A line through art pixels that shows on any ground.
fn outline(brush: &mut Brush, points: &[Vec2], width: f32, colour: [u8; 3]) {
    stroke(brush, points, width + 2.0, with_opacity(INK, 0.6));
    stroke(brush, points, width, with_opacity(colour, 1.0));
}

fn stroke(brush: &mut Brush, points: &[Vec2], width: f32, colour: [u8; 4]) {
    for pair in points.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|art| brush.lens.point_on(art));
        brush.frame.lines.push(Line { from, to, width, colour });
    }
}

fn colour_of(advance: Advance) -> [u8; 3] {
    match advance {
        Advance::Move => MARCHING,
        Advance::AttackMove => HOSTILE,
        Advance::Patrol => PATROLLING,
    }
}

fn colour_of_aimed(aimed: Aimed) -> [u8; 3] {
    match aimed {
        Aimed::Move => MARCHING,
        Aimed::AttackMove | Aimed::AttackGround => HOSTILE,
        Aimed::Patrol => PATROLLING,
    }
}

/// The radius of a stone's harm, in tiles.
fn splash() -> f32 {
    Kind::Catapult.stats().missile.map_or(0, |missile| missile.splash) as f32 / TILE as f32
}
