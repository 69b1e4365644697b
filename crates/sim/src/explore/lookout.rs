//! Steering clear of what lies ahead, without a search: how pirates get about.

use super::chart::{Chart, SeaRoom, tile_by_corner};
use super::hull::Neighbour;
use crate::{Angle, Length, Ship, Vector};

/// Courses tried in a full turn.
const POINTS: i32 = 20;
/// How far ahead a course must be open, at the least and at the most. The first leaves room to
/// turn, and the second sees to the back of a bay.
const NEAR_LOOK: Length = Length::centitiles(750);
const FAR_LOOK: Length = Length::tiles(20);
/// Within this of a ship, narrow water will do.
const CLOSE: Length = Length::centitiles(150);
/// Between the places that are looked at in open water, whose squares then overlap.
const STRIDE: Length = Length::centitiles(225);
/// A course keeps this far from the side of another hull.
const WIDE_BERTH: Length = Length::centitiles(140);

/// A way to go, and how far it is meant to be held.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub heading: Angle,
    pub run: Length,
}

/// The first clear heading from the one wanted, going round towards `last`. Keeping to the side
/// that it has already turned to is what takes a ship all the way along a coast.
pub(super) fn clear_course(
    ship: &Ship,
    wanted: Course,
    last: Angle,
    chart: &mut Chart,
    others: &[Neighbour],
) -> Angle {
    let side = if wanted.heading.turn_to(last) < 0 { -1 } else { 1 };
    let mut is_open = |heading: Angle, ahead: Length, room| {
        let at = ship.at + heading.times(ahead);
        let is_in_the_way = |other: &Neighbour| {
            Vector::between(at, other.ship.at).is_within(other.ship.rig.hull.stats().length)
                && other.ship.distance_to(at) < WIDE_BERTH
        };
        chart.has_room(tile_by_corner(at), room) && !others.iter().any(is_in_the_way)
    };
    let headings = (0..POINTS).map(|it| wanted.heading.turned(side * it * Angle::TURN / POINTS));
    let mut open_for = |run: Length| {
        let places = ((CLOSE + CLOSE).0..=run.0).step_by(STRIDE.0 as usize).map(Length);
        headings.clone().find(|&heading| {
            is_open(heading, CLOSE, SeaRoom::Narrow)
                && places.clone().all(|ahead| is_open(heading, ahead, SeaRoom::Wide))
        })
    };
    let far = (wanted.run > NEAR_LOOK).then(|| open_for(wanted.run.min(FAR_LOOK))).flatten();
    let open = far.or_else(|| open_for(NEAR_LOOK));
    let is_way_out =
        |&heading: &Angle| (1..=3).all(|it| is_open(heading, Length::tiles(it), SeaRoom::Narrow));
    // Hemmed in, it turns on the spot until it is eased out.
    open.or_else(|| headings.clone().find(is_way_out))
        .unwrap_or(ship.heading.turned(side * Angle::QUARTER))
}
