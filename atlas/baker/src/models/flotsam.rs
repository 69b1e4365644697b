//! What floats for the taking. The anchor is at the water's surface.

use super::camp::{barrel, chest, packing_case};
use crate::kit::*;
use crate::sprite::{Pose, Recipe};

pub fn recipes() -> Vec<Recipe> {
    vec![
        afloat("bottle", 6.0, |m| m.group(at(up(-2.0)).yaw(FRONT).roll(-0.09).scale(1.15), bottle)),
        afloat("crate", 7.6, |m| packing_case(m, at(up(-2.0)).yaw(0.03).roll(0.02), 4.6)),
        afloat("barrel", 7.2, |m| {
            barrel(m, at(up(1.6)).yaw(0.3).roll(0.22).scale(1.2).then(at(up(-5.0))))
        }),
        afloat("chest", 7.4, |m| chest(m, at(up(-1.2)).yaw(-0.04).scale(1.35))),
        afloat("planks", 9.0, planks),
    ]
}

/// Bobs and rocks a thing, in a ring of foam of about `radius`.
fn afloat(name: &str, radius: f32, build: fn(&mut Model)) -> Recipe {
    let model = move |pose: Pose| {
        let mut m = Model::new(Finish { crease: 2.0, shadow: false, ..Finish::STANDING });
        m.group(at(up(cos(pose.phase) * 0.7)).roll(sin(pose.phase) * 0.014), build);
        foam_ring(&mut m, Vec3::splat(radius - 0.8 + pose.phase * 2.4), 1.0 - pose.phase * 0.7);
        m
    };
    Recipe::new(&format!("float/{name}"), 1, model).animated(8, 5).isometric_only()
}

/// Flecks of foam round the anchor, which cover a `share` of the ring.
pub fn foam_ring(m: &mut Model, radii: Vec3, share: f32) {
    let flecks = (radii.x + radii.y) as u32 * 5;
    for turns in (0..flecks).map(|fleck| fleck as f32 / flecks as f32) {
        if (turns * 5.0).fract() < share * 0.85 {
            m.dot(polar(turns, 1.0, 0.0) * radii, FOAM.flat(3));
        }
    }
}

/// A corked bottle 15 voxels high, with a scroll inside.
pub fn bottle(m: &mut Model) {
    let glass = lathe(Vec3::ZERO, [(0.0, 2.4), (7.0, 2.6), (9.5, 1.1), (12.0, 1.0), (12.6, 1.4)]);
    m.add(glass, |p: Vec3| match (p.y, p.z) {
        (-1.1..0.9, 4.4..5.4) => RED.flat(2),
        (-1.1..0.9, 2.0..8.0) => SAND.flat(4),
        (1.3..1.9, 3.0..8.0) => FOAM.flat(4),
        _ => GREEN.shift(0.6),
    });
    m.add(drum(up(12.6), 1.0, 2.2), TAN.shift(0.8));
}

fn planks(m: &mut Model) {
    for (place, half) in [
        (at(v(0.0, -3.0, 0.4)).yaw(0.03), 6.5),
        (at(v(-1.0, 4.0, 0.4)).yaw(0.92), 4.5),
        (at(v(1.5, 0.0, 1.3)).yaw(0.2), 6.0),
    ] {
        let board = block(v(-half, -1.3, -1.0), v(half, 1.3, 0.8));
        m.group(place, |m| {
            m.add(board.cut(Vec3::X * (half - 1.0), v(1.0, 1.0, 0.0)), WOOD.shift(0.3))
        });
    }
}
