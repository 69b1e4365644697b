//! Moving a ship: momentum, the turning circle, running aground and shoving.

use skerry_world::Pos;

use super::chart::Chart;
use super::hull::{Contact, Fit, Neighbour, Surroundings};
use crate::{Angle, Hull, Length, Player, Post, Ship, Target, Vector, Walker, Wind};

/// Units of angle a tick: a sloop's turning circle is a little over two hulls across.
pub(crate) const MAX_SWING: i32 = Hull::Sloop.stats().swing;
/// A ship at rest can still turn, this much more slowly, or it could never leave a beach.
const SWING_LOST_AT_REST: i32 = 4;
const SWING_CHANGE: i32 = 5;
pub(crate) const MAX_DRIFT: Length = Length(200);
const DRIFT_KEPT_PERCENT: i64 = 85;
const ANCHOR_PULL: Length = Length(4);
const ANCHOR_SLACK: Length = Length::centitiles(25);
/// The speed of a ship as its captain steps off, or as it feels its way out of a creek.
const CREEP: Length = Length(56);
/// A bow may be this far into the bank of a creek and still go forward.
const BOW_GRACE: Length = Length::centitiles(30);
/// A ship that makes less than this share of its speed is held up.
const HELD_UP_PERCENT: i64 = 35;
/// Smaller movements against an obstacle are dropped, so that a grounded ship lies still.
const TREMOR: Length = Length(10);

/// What a ship is being asked to do.
#[derive(Clone, Copy)]
pub(super) enum Helm {
    Loose,
    Anchored(Pos),
    Course { heading: Angle, speed: Length },
}

impl Helm {
    /// Full sail, eased the further the ship has to turn.
    pub fn towards(ship: &Ship, heading: Angle, wind: Wind) -> Self {
        let beyond_an_eighth = (ship.heading.turn_to(heading).abs() - Angle::QUARTER / 2).max(0);
        Self::Course {
            heading,
            speed: ship.top_speed(wind).percent(100 - i64::from(beyond_an_eighth) / 5),
        }
    }

    /// The same, at a percentage of the speed.
    pub fn eased(self, percent: i64) -> Self {
        match self {
            Self::Course { heading, speed } => {
                Self::Course { heading, speed: speed.percent(percent) }
            }
            other => other,
        }
    }
}

impl Ship {
    /// Under full sail, on its present heading.
    pub fn top_speed(&self, wind: Wind) -> Length {
        self.rig.speed().percent(wind.pace(self.heading))
    }
}

/// A shove or a hit, added to a ship's drift at the end of the tick.
pub(super) struct Push {
    pub on: Target,
    pub by: Vector,
}

#[derive(Default)]
pub(super) struct Outcome {
    pub held_up: bool,
    pub push: Option<Push>,
}

pub(super) fn land(player: &mut Player, beach: Pos) {
    let ship = &mut player.ship;
    let facing = Vector::between(ship.at, beach).angle().unwrap_or(ship.heading);
    player.ashore = Some(Walker { at: beach, facing, anchor: ship.at });
    if player.duty.post == Post::Helm {
        (ship.speed, ship.aground) = (ship.speed.min(CREEP), false);
    }
}

pub(super) fn advance(
    ship: &mut Ship,
    helm: Helm,
    chart: &mut Chart,
    others: &[Neighbour],
    wind: Wind,
) -> Outcome {
    answer(ship, helm, wind);
    let step = ship.heading.turned(ship.swing).times(ship.speed) + ship.drift;
    ship.drift = Vector::new(
        ship.drift.x * DRIFT_KEPT_PERCENT / 100,
        ship.drift.y * DRIFT_KEPT_PERCENT / 100,
    );
    if step == Vector::ZERO && ship.swing == 0 {
        return Outcome::default();
    }

    let from = ship.at;
    let around = Surroundings::of(ship, from + step, chart, others);
    let contact = make_way(ship, step, &around);
    if !contact.shore && contact.ship.is_none() {
        ship.aground = false;
        return Outcome::default();
    }

    // A ship at anchor gives way, and shoves nobody.
    let push = contact.ship.filter(|_| !matches!(helm, Helm::Anchored(_))).map(|(on, away)| {
        let closing = -step.dot(away) / away.length().0.max(1);
        Push { on, by: -away.with_length(Length(closing.max(0) / 3 + 6)) }
    });
    let ahead = ship.heading.times(ship.speed);
    let Some(made) =
        (Vector::between(from, ship.at).dot(ahead) * 100).checked_div(ahead.dot(ahead))
    else {
        return Outcome { held_up: false, push };
    };
    ship.speed = ship.speed.min(ship.top_speed(wind).percent(made.clamp(0, 100)).percent(85));
    let held_up = made < HELD_UP_PERCENT;
    // Brushing the shore in the middle of a turn is not running aground.
    let is_turning = ship.swing.abs() > SWING_CHANGE;
    ship.aground = held_up && contact.shore && !is_turning && !matches!(helm, Helm::Anchored(_));
    Outcome { held_up, push }
}

/// Speed and swing each move part of the way to what the helm asks.
fn answer(ship: &mut Ship, helm: Helm, wind: Wind) {
    let (speed, hull) = (ship.speed.0, ship.rig.hull.stats());
    let (turn, new_speed) = match helm {
        Helm::Loose => (0, speed - speed / 18 - 2),
        Helm::Anchored(anchor) => {
            let back = Vector::between(ship.at, anchor);
            if !back.is_within(ANCHOR_SLACK) {
                ship.drift = (ship.drift + back.with_length(ANCHOR_PULL)).at_most(MAX_DRIFT);
            }
            (0, speed - speed / 6 - 4)
        }
        Helm::Course { heading, speed: Length(wanted) } => {
            let top = ship.top_speed(wind).0;
            let (slowest, fastest) =
                (speed - speed / 10 - 4, speed + (top - speed).max(0) / hull.inertia + 4);
            (ship.heading.turn_to(heading), wanted.min(top).clamp(slowest, fastest))
        }
    };
    ship.speed = Length(new_speed).clamp(Length::ZERO, Ship::MAX_SPEED);
    let way_on = SWING_LOST_AT_REST * ship.speed.min(hull.speed).0 as i32 / hull.speed.0 as i32;
    let most = hull.swing - SWING_LOST_AT_REST + way_on;
    let wanted = ((turn + 3 * turn.signum()) / 4).clamp(-most, most);
    ship.swing += (wanted - ship.swing).clamp(-SWING_CHANGE, SWING_CHANGE);
}

/// Turns and moves as far as there is room. The shore never stops a turn, so no ship is ever wedged.
fn make_way(ship: &mut Ship, step: Vector, around: &Surroundings) -> Contact {
    let (from, heading) = (ship.at, ship.heading.turned(ship.swing));
    let mut contact = Contact::default();
    let mut settle = |at: Pos, fit: Fit| around.settle(at, heading, fit, &mut contact);
    let spares_the_bow =
        |to: &Pos| around.bow_depth(*to, heading) <= around.bow_depth(from, heading).max(BOW_GRACE);

    let place = settle(from + step, Fit::Whole)
        .or_else(|| settle(from, Fit::Whole))
        .or_else(|| settle(from + step.at_most(CREEP), Fit::Amidships).filter(spares_the_bow))
        .or_else(|| settle(from, Fit::Amidships));
    match place {
        Some(to) => {
            let trembles = to != from + step && Vector::between(from, to).is_within(TREMOR);
            ship.at =
                if trembles && around.is_clear(from, heading, Fit::Whole) { from } else { to };
            ship.heading = heading;
        }
        None => ship.swing = 0,
    }
    contact
}
