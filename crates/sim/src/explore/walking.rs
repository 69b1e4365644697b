//! Moving on foot.
//!
//! Obstacles are a smooth field between tile centres, not squares: a tree is round, a diagonal shore
//! is nearly straight, and a walker slides along both.

use skerry_world::{Pos, TILE_LENGTH};

use super::chart::{Chart, HALF_TILE, along};
use crate::{Angle, Length, Pace, Vector, Walker};

/// The field's value at the corner of a lone obstacle, so all of an obstacle's tile is at or over it.
const SOLID: i64 = TILE_LENGTH * TILE_LENGTH / 4;
/// Pushes end a little clear of the edge, which rounding would otherwise miss.
const CLEARANCE: i64 = 2 * TILE_LENGTH;
const PUSH_ROUNDS: usize = 4;
/// A stride that gains less than this share of its length has met something head on.
const HEAD_ON_PERCENT: i64 = 50;
/// Where to look for a way round what was met: ahead, and to each side.
const PROBE: (Length, Length) = (Length::centitiles(70), Length::centitiles(85));
const SIDESTEP: i32 = Angle::TURN / 6;
const SIGHT_SPACING: Length = Length::centitiles(12);

/// How obstructed a place is, and which way that grows.
struct Field {
    value: i64,
    slope: Vector,
}

impl Field {
    /// As it is for someone standing at `height`, since a cliff is only a cliff from above or below.
    fn at(chart: &mut Chart, at: Pos, height: i16) -> Self {
        let first = (at - HALF_TILE).tile();
        let Vector { x, y } = Vector::between(first.centre(), at);
        let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(dx, dy)| i64::from(!chart.can_step(height, first.offset(dx, dy))));
        let mix = |from: i64, to: i64, share: i64| from * (TILE_LENGTH - share) + to * share;
        Self {
            value: mix(mix(a, b, x), mix(c, d, x), y),
            slope: Vector::new(mix(b - a, d - c, y), mix(c - a, d - b, x)),
        }
    }
}

pub(super) fn steer(walker: &mut Walker, chart: &mut Chart, heading: Angle, pace: Pace) {
    walker.facing = heading;
    let (from, step) = (walker.at, heading.times(pace.speed()));
    walker.at = stride(chart, from, step);
    if Vector::between(from, walker.at).dot(step) * 100 >= step.dot(step) * HEAD_ON_PERCENT {
        return;
    }
    // Round a tree or a corner, on the side that the walker was already sliding to.
    let starboard = heading.turned(Angle::QUARTER);
    let slid = Vector::between(from, walker.at).dot(starboard.times(PROBE.1));
    let height = chart.surface(from.tile()).height;
    for side in if slid < 0 { [-1, 1] } else { [1, -1] } {
        let beside = from + heading.turned(side * Angle::QUARTER).times(PROBE.1);
        if is_free(chart, beside, height) && is_free(chart, beside + heading.times(PROBE.0), height)
        {
            walker.at = stride(chart, from, heading.turned(side * SIDESTEP).times(pace.speed()));
            return;
        }
    }
}

/// Where a step of under half a tile ends, sliding along whatever it meets.
pub(super) fn stride(chart: &mut Chart, from: Pos, step: Vector) -> Pos {
    let height = chart.surface(from.tile()).height;
    let length = step.length();
    let mut to = from + step;
    let mut field = Field::at(chart, to, height);
    if field.value < SOLID {
        return to;
    }
    for _ in 0..PUSH_ROUNDS {
        to = to
            - field
                .slope
                .scaled(field.value - SOLID + CLEARANCE, field.slope.dot(field.slope))
                .at_most(length);
        to = from + Vector::between(from, to).at_most(length);
        field = Field::at(chart, to, height);
        if field.value < SOLID {
            break;
        }
    }
    // After a step up or down the walker may be too near a cliff already; they may leave, but not go nearer.
    let is_allowed = field.value < SOLID.max(Field::at(chart, from, height).value)
        && chart.can_step(height, to.tile());
    let gains = Vector::between(from, to).dot(step) * 100 > step.dot(step) * 4;
    if is_allowed && gains { to } else { from }
}

/// Whether a walker can go straight there and touch nothing.
pub(super) fn is_in_sight(chart: &mut Chart, from: Pos, to: Pos) -> bool {
    let mut height = chart.surface(from.tile()).height;
    along(from, to, SIGHT_SPACING).all(|at| {
        let free = is_free(chart, at, height);
        height = chart.surface(at.tile()).height;
        free
    })
}

fn is_free(chart: &mut Chart, at: Pos, height: i16) -> bool {
    Field::at(chart, at, height).value < SOLID
}
