//! Weapons and shields. A weapon runs up +z from the hand, and a shield faces +x.

use super::{BRASS, LINEN, LIVERY, Moment, TIMBER};
use crate::kit::*;

pub const EDGE: Ink = SNOW.shift(1.3).contrast(0.6);

pub fn sword(m: &mut Model, length: f32) {
    m.add(rod(up(1.6), up(length), [0.75, 0.45]), EDGE);
    m.add(rod(v(-1.0, -1.0, 1.3), v(1.0, 1.0, 1.3), [0.5; 2]), BRASS);
}

/// The streak that a blade leaves as it comes down, drawn only as the blow lands.
pub fn streak(m: &mut Model, length: f32, moment: Moment) {
    if moment.key(false, std::array::from_fn(|step| step == super::BLOW)) {
        let point = |step: u8, reach: f32| {
            turned(0.0).pitch(f32::from(step) * -0.03).point(up(length - reach))
        };
        for (reach, steps) in [(0.0, 6), (0.8, 4), (1.6, 2)] {
            for step in 0..steps {
                m.line(point(step, reach), point(step + 1, reach), SNOW.flat(4));
            }
        }
    }
}

/// A shaft between two heights, with a leaf of steel above it.
pub fn spear(m: &mut Model, [butt, neck]: [f32; 2], blade: f32) {
    m.line(up(butt), up(neck), WOOD.flat(4));
    m.line(v(0.5, -0.5, butt), v(0.5, -0.5, neck), WOOD.flat(1));
    m.add(rod(up(neck), up(neck + blade), [blade * 0.25, 0.3]), EDGE);
}

/// A pointed shield with a pale cross.
pub fn heater(m: &mut Model) {
    let plate = egg(up(1.0), v(1.0, 2.9, 5.0)).cut(up(3.0), Vec3::Z);
    m.add(plate, |p: Vec3| match p.x > 0.0 {
        true if p.y.abs() < 0.45 || (p.z - 0.8).abs() < 0.55 => LINEN.flat(4),
        _ => LIVERY.shift(0.3),
    });
}

/// A round shield with a wicker rim.
pub fn buckler(m: &mut Model) {
    m.add(egg(Vec3::ZERO, v(0.9, 3.1, 3.5)), |p: Vec3| match v(0.0, p.y, p.z * 0.88).length() {
        ..0.7 => LINEN,
        ..2.1 => LIVERY.shift(0.3),
        _ => THATCH.shift(1.2).contrast(0.5),
    });
}

/// A longbow that shoots along +x, with its string drawn back to `nock` if that is behind it.
pub fn bow(m: &mut Model, nock: Option<Vec3>) {
    let limb = |along: f32| v(0.6 - along * along * 3.0, 0.0, along * 7.0);
    for from in [-1.0, -0.667, -0.333, 0.0, 0.333, 0.667] {
        m.add(rod(limb(from), limb(from + 0.333), [0.5; 2]), TIMBER.shift(0.9));
    }
    let middle = nock.unwrap_or(limb(1.0).with_z(0.0));
    for tip in [-1.0, 1.0] {
        m.line(limb(tip), middle, CLOTH.flat(3));
    }
}
