//! The arcs that show where a ship's guns reach, while a foe is near.

use glam::DVec2;
use skerry_sim::{Angle, Ship, Side};

use super::canvas::{Canvas, PAPER};
use super::craft::Voyager;
use crate::space::{direction, tiles, turns};

const ON_TARGET: [u8; 3] = [255, 208, 77];
/// Dashes along the arc, and along each of its edges.
const DASHES: (u32, u32) = (21, 8);

/// `bears` is whether that side has a foe to aim at.
pub(super) fn draw(canvas: &mut Canvas, ship: &Voyager, side: Side, bears: bool, opacity: f64) {
    let range = tiles(ship.ship.rig.guns().range);
    let abeam = ship.passage.heading + if side == Side::Port { -0.25 } else { 0.25 };
    let traverse = turns(Angle::new(Ship::ARC));
    let at = |across: f64, out: f64| {
        (ship.passage.at + direction(abeam + across * traverse) * range * out).extend(0.0)
    };
    let (colour, width, strength) = match (ship.ship.is_loaded(side), bears) {
        (true, true) => (ON_TARGET, 2.0, 0.85),
        (true, false) => (PAPER, 1.0, 0.45),
        (false, _) => (PAPER, 1.0, 0.16),
    };
    for dash in 0..DASHES.0 {
        let across =
            |along: f64| (f64::from(dash) + along) / (f64::from(DASHES.0) - 0.4) * 2.0 - 1.0;
        canvas.spark(
            [0.0, 0.6].map(|along| at(across(along), 1.0)),
            width,
            colour,
            strength * opacity,
        );
    }
    for (edge, dash) in
        [-1.0, 1.0].into_iter().flat_map(|edge| (2..DASHES.1).map(move |it| (edge, it)))
    {
        let out = |along: f64| (f64::from(dash) + along) / f64::from(DASHES.1);
        let ends = [0.6, 1.0].map(|along| at(edge, out(along)));
        canvas.spark(ends, 1.0, colour, strength * opacity * out(0.0));
    }
}

/// Whether a foe there is near enough for the arcs to be of use.
pub(super) fn is_wanted(ship: &Voyager, foe: DVec2) -> bool {
    ship.passage.at.distance(foe) < tiles(ship.ship.rig.guns().range) * 1.5
}
