//! Steering clear of what lies ahead, without a search: how pirates get about.

use super::chart::{Chart, SeaRoom, tile_by_corner};
use super::hull::Neighbour;
use crate::{Angle, Length, Ship, Vector};

/// Courses tried in a full turn.
const POINTS: i32 = 20;
/// How far ahead to look, in hundredths of a tile, and for how much room. Open water is tried
/// first, and then any way out.
const LOOKS: [&[(i64, SeaRoom)]; 2] = [
    &[(150, SeaRoom::Narrow), (300, SeaRoom::Wide), (520, SeaRoom::Wide), (750, SeaRoom::Wide)],
    &[(100, SeaRoom::Narrow), (200, SeaRoom::Narrow), (300, SeaRoom::Narrow)],
];
/// A course keeps this far from the side of another hull.
const WIDE_BERTH: Length = Length::centitiles(140);

/// The first clear course from `wanted`, going round towards `last`. Keeping to the side that it
/// has already turned to is what takes a ship all the way along a coast.
pub(super) fn clear_course(
    ship: &Ship,
    wanted: Angle,
    last: Angle,
    chart: &mut Chart,
    others: &[Neighbour],
) -> Angle {
    let side = if wanted.turn_to(last) < 0 { -1 } else { 1 };
    let mut is_clear = |course: Angle, look: &[(i64, SeaRoom)]| {
        look.iter().all(|&(ahead, room)| {
            let at = ship.at + course.times(Length::centitiles(ahead));
            let is_in_the_way = |other: &Neighbour| {
                Vector::between(at, other.ship.at).is_within(other.ship.rig.hull.stats().length)
                    && other.ship.distance_to(at) < WIDE_BERTH
            };
            !others.iter().any(is_in_the_way) && chart.has_room(tile_by_corner(at), room)
        })
    };
    let courses = (0..POINTS).map(|point| wanted.turned(side * point * Angle::TURN / POINTS));
    let found =
        LOOKS.iter().find_map(|look| courses.clone().find(|&course| is_clear(course, look)));
    // Hemmed in, it turns on the spot until it is eased out.
    found.unwrap_or(ship.heading.turned(side * Angle::QUARTER))
}
