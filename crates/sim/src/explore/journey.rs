//! Following a journey, tick by tick: on foot, at the helm, and from one to the other.

use skerry_world::Pos;

use super::chart::Chart;
use super::hull::Neighbour;
use super::sailing::{self, Helm};
use super::{LANDING_REACH, route, walking};
use crate::{
    Angle, Beaten, Control, Goal, Journey, LegEnd, Length, Pace, Player, Ship, Vector, Walker, Wind,
};

/// A longer way on foot is run.
const STROLL: Length = Length::tiles(6);
/// After this many ticks held up the leg is planned again, and after the larger number it is given up.
const DELAYS_PER_PLAN: u8 = 30;
const MAX_DELAYS: u8 = 150;
/// A ship this near the end of its route, and this slow, coasts the rest of the way.
const ARRIVAL: Length = Length::centitiles(45);
const COASTING_SPEED: Length = Length(70);
/// A corner this near is not worth turning back for.
const NEAR_MISS: Length = Length::centitiles(150);
/// A long voyage plans its next stage this early, so that the ship never slows.
const LOOK_AHEAD: Length = Length::tiles(3);
/// The captain steps off when the chosen beach is this much further away than the bow.
const STEP_OFF: Length = Length::tiles(2);
/// A ship may close on a place by this share of the distance each tick, and still stop there.
const APPROACH_PERCENT: i64 = 9;

impl Journey {
    pub(super) fn to(goal: Goal) -> Self {
        Self { goal, route: Vec::new(), then: LegEnd::Stop, pace: Pace::Walk, delays: 0 }
    }
}

/// Walks a player on, or says how to steer their ship. It plans at most one leg.
pub(super) fn advance(
    player: &mut Player,
    chart: &mut Chart,
    others: &[Neighbour],
    wind: Wind,
    beaten: &Beaten,
) -> Helm {
    let Control::Journey(mut journey) = std::mem::replace(&mut player.control, Control::Idle)
    else {
        return Helm::Loose;
    };
    if journey.route.is_empty() && chart.has_searched_enough() {
        player.control = Control::Journey(journey);
        return Helm::Course { heading: player.ship.heading, speed: player.ship.speed };
    }
    if journey.route.is_empty() {
        let Some(leg) = route::plan(player, &mut journey.goal, chart, others, beaten) else {
            return Helm::Loose;
        };
        let corners = leg.route.iter().copied().chain([player.at()]);
        let length = corners
            .clone()
            .zip(corners.skip(1))
            .fold(Length::ZERO, |sum, (a, b)| sum + Length::between(a, b));
        (journey.route, journey.then) = (leg.route, leg.then);
        journey.pace = if length > STROLL { Pace::Run } else { Pace::Walk };
    }
    let helm = match &mut player.ashore {
        Some(walker) => {
            walk(walker, &mut journey, chart);
            Helm::Loose
        }
        None => pilot(&player.ship, &mut journey, wind),
    };
    let goes_on = !journey.route.is_empty() || end_leg(player, &mut journey, chart);
    if goes_on && journey.delays < MAX_DELAYS {
        player.control = Control::Journey(journey);
    }
    helm
}

/// Counts a tick in which the ship was held up.
pub(super) fn note_delay(control: &mut Control) {
    if let Control::Journey(journey) = control {
        journey.delays = journey.delays.saturating_add(1);
        if journey.delays % DELAYS_PER_PLAN == 0 {
            journey.route.clear();
        }
    }
}

/// Whether another leg follows.
fn end_leg(player: &mut Player, journey: &mut Journey, chart: &mut Chart) -> bool {
    match (journey.then, journey.goal) {
        (LegEnd::PlanAgain, _) => true,
        (LegEnd::Board, goal) if player.can_board() => {
            player.ashore = None;
            goal != Goal::Ship
        }
        (LegEnd::Land(beach), Goal::Place(to)) if player.is_aboard() => {
            let in_reach = Vector::between(player.ship.at, beach).is_within(LANDING_REACH);
            let can_land = in_reach && chart.is_beach(beach.tile());
            if can_land {
                sailing::land(player, beach.tile().centre());
                journey.goal = Goal::Inland(to);
            }
            can_land
        }
        _ => false,
    }
}

/// Covers one tick's distance, round as many corners as that takes.
fn walk(walker: &mut Walker, journey: &mut Journey, chart: &mut Chart) {
    let (from, mut left) = (walker.at, journey.pace.speed());
    let height = chart.surface(from.tile()).height;
    while let Some(&corner) = journey.route.last() {
        let step = Vector::between(walker.at, corner).at_most(left);
        let to = walking::stride(chart, walker.at, step);
        if to != walker.at && !chart.can_step(height, to.tile()) && walker.at != from {
            break;
        }
        walker.facing = step.angle().unwrap_or(walker.facing);
        left = left - step.length();
        walker.at = to;
        if to != corner {
            break;
        }
        journey.route.pop();
        journey.delays = 0;
    }
    if walker.at == from && !journey.route.is_empty() {
        // Nothing that stops a walker moves, so waiting is no use.
        journey.delays = journey.delays.saturating_add(DELAYS_PER_PLAN);
        journey.route.clear();
        journey.then = LegEnd::PlanAgain;
        walker.at = walking::stride(
            chart,
            from,
            Vector::between(from, from.tile().centre()).at_most(Pace::Walk.speed()),
        );
    }
}

/// Steers for the next corner, as fast as still allows the turns ahead and the stop at the end.
fn pilot(ship: &Ship, journey: &mut Journey, wind: Wind) -> Helm {
    while journey.route.last().is_some_and(|&corner| has_passed(ship, corner, journey)) {
        journey.route.pop();
        if journey.route.is_empty() && journey.then == LegEnd::PlanAgain {
            journey.delays = 0;
            return Helm::Course { heading: ship.heading, speed: ship.speed };
        }
    }
    let Some((&corner, later)) = journey.route.split_last() else { return Helm::Loose };
    let way = Vector::between(ship.at, corner);
    let (heading, distance) = (way.angle().unwrap_or(ship.heading), way.length());

    let (top, swing) = (ship.top_speed(wind), i64::from(ship.rig.hull.stats().swing));
    let easing_for =
        |turn: i32, least: i64| top.percent((110 - i64::from(turn.abs()) / 3).max(least));
    let at_corner = match later.last() {
        Some(&next) => easing_for(
            heading.turn_to(Vector::between(corner, next).angle().unwrap_or(heading)),
            20,
        ),
        None if journey.then == LegEnd::PlanAgain => top,
        None => Length(10),
    };
    let to_end =
        journey.route.first().map_or(distance, |&end| Length::between(ship.at, end).max(distance));
    let turn = ship.heading.turn_to(heading);
    let limits = [
        easing_for(turn, 12),
        at_corner + distance.percent(APPROACH_PERCENT),
        if journey.then == LegEnd::PlanAgain {
            top
        } else {
            Length(10) + to_end.percent(APPROACH_PERCENT)
        },
        // Any faster, and the corner would be inside the turning circle.
        Length(distance.0 * swing * 4 / 9 / i64::from(turn.abs().max(1))),
    ];
    Helm::Course { heading, speed: limits.into_iter().fold(top, Length::min) }
}

fn has_passed(ship: &Ship, corner: Pos, journey: &Journey) -> bool {
    let way = Vector::between(ship.at, corner);
    let is_abeam =
        way.angle().is_none_or(|to| ship.heading.turn_to(to).abs() > Angle::QUARTER * 3 / 4);
    let near_enough = match (journey.route.len(), journey.then) {
        (1, LegEnd::Land(beach)) => {
            return Vector::between(ship.at, beach).is_within(ship.half_spine() + STEP_OFF)
                || way.is_within(ARRIVAL);
        }
        (1, LegEnd::PlanAgain) => LOOK_AHEAD,
        (1, _) if ship.speed > COASTING_SPEED => return false,
        (1, _) if ship.aground => NEAR_MISS,
        (1, _) => ARRIVAL,
        _ => Length::centitiles(70) + ship.speed + ship.speed,
    };
    way.is_within(near_enough) || (is_abeam && way.is_within(NEAR_MISS))
}
