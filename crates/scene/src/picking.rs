//! Finds what lies under a pixel, by following its line of sight down to the sea.

use glam::Vec2;
use skerry_frame::View;
use skerry_sim::{Length, Ship, Vector};
use skerry_world::{Pos, Terrain};

use crate::space::{from_point, pos};

/// Above every peak, in steps.
const SKY: i16 = 40;
const SAMPLES_PER_STEP: i16 = 6;
/// The heights of a ship's rail and masthead in steps, and how near the mast a click must be.
const RAIL: f32 = 2.0;
const MASTHEAD: f32 = 11.0;
const MAST_RADIUS: Length = Length::centitiles(35);

pub(crate) enum Picked {
    Ship,
    Place(Pos),
}

/// `at` is in CSS pixels. `ship` is the one ship that can be picked.
pub(crate) fn pick(view: &View, at: Vec2, terrain: &Terrain, ship: Option<&Ship>) -> Picked {
    let screen = (at * view.pixel_ratio)
        .clamp(Vec2::ZERO, Vec2::from(view.size.map(|pixels| pixels as f32)));
    let seen_at = |z: f32| pos(from_point(view, view.to_world(screen.into(), z)));
    let mut reader = terrain.reader();
    for z in (0..=SKY * SAMPLES_PER_STEP)
        .rev()
        .map(|sample| f32::from(sample) / f32::from(SAMPLES_PER_STEP))
    {
        let place = seen_at(z);
        let is_on = |ship: &Ship| match z {
            ..=RAIL => ship.distance_to(place) <= Length::ZERO,
            ..=MASTHEAD => Vector::between(ship.at, place).is_within(MAST_RADIUS),
            _ => false,
        };
        if ship.is_some_and(is_on) {
            return Picked::Ship;
        }
        if f32::from(reader.surface(place.tile()).height) >= z {
            return Picked::Place(place);
        }
    }
    Picked::Place(seen_at(0.0))
}
