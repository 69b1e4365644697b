//! Pools of water, lava and slime, and the sea as plain tiles for palettes and exports.

use glam::{IVec2, ivec2};

use super::pattern::*;
use crate::kit::*;
use crate::sprite::{Pose, Recipe};

/// The tones of the water shader, shallowest first.
const DEPTHS: [Ink; 6] =
    [FOAM.flat(1), SEA.flat(4), SEA.flat(3), SEA.flat(2), SEA.flat(1), SEA.flat(0)];

pub fn recipes() -> Vec<Recipe> {
    let pool = |name, variants, ink: Ink, top: fn(IVec2, Pose) -> Ink| {
        Recipe::new(name, variants, move |pose| {
            filled(move |at| top(at, pose), move |at| fall(at, pose, ink))
        })
    };
    vec![
        pool("tile/water", 4, SEA, |at, pose| ripples(at, pose, SEA.flat(3))).animated(4, 3),
        pool("tile/lava", 4, FIRE.shift(-1.0), lava).animated(4, 3),
        pool("tile/slime", 4, SLIME, slime).animated(4, 3),
        pool("tile/shallows", 2, SEA, |at, pose| ripples(at, pose, DEPTHS[1])),
        pool("tile/sea", 2, SEA, |at, pose| ripples(at, pose, DEPTHS[4])),
        Recipe::new("sea/depth", 6, |pose| mat(move |_| Some(DEPTHS[pose.variant]))),
        Recipe::new("sea/shore", 16, |pose| mat(move |at| surf(at, pose))).animated(4, 3),
    ]
}

/// The side of a pool, where it pours down.
fn fall(at: IVec2, pose: Pose, ink: Ink) -> Ink {
    let drift = (at.y as f32 / 6.0 - pose.phase + speckle(at.x / 2, 0, 3)).rem_euclid(1.0);
    ink.flat(2).shift(f32::from(at.y == 0 || drift < 0.3))
}

/// Short crests that swell and sink, level on the screen.
pub fn ripples(at: IVec2, pose: Pose, water: Ink) -> Ink {
    let crest = |index: i32| {
        let luck = |salt| speckle(index, pose.variant as i32, salt);
        let middle =
            ivec2(3 + index * 6, 3) + ivec2((luck(1) * 4.0) as i32, (luck(2) * 10.0) as i32);
        let (to, life) = (at - middle, sin(pose.phase + luck(3)));
        (0..2).contains(&(to.x + to.y)) && ((to.x - to.y).abs() as f32) < 3.0 + life * 2.5
    };
    match (crest(0) || crest(1), water == DEPTHS[1]) {
        (true, true) => FOAM.flat(2),
        (true, false) => water.shift(1.0),
        (false, _) => water,
    }
}

/// Winding currents, from −1 to 1, that meet the next tile's whatever its variant.
fn current(at: IVec2, pose: Pose) -> f32 {
    let [x, y] = ((at.as_vec2() + 0.5) / SIDE as f32).to_array();
    let eddy = sin(x / 2.0) * sin(y / 2.0) * [0.5, -0.45, 0.15, -0.8][pose.variant];
    sin(y + x + 0.17 * sin(x - y) + eddy + 0.05 * sin(2.0 * x + pose.phase))
}

fn lava(at: IVec2, pose: Pose) -> Ink {
    match (current(at, pose) + grain(at / 2, 1) * 0.2, bubble(at, pose)) {
        (_, Some(is_rim)) => FIRE.flat(2 + u8::from(is_rim)),
        (1.06.., _) => FIRE.flat(3),
        (0.55.., _) => FIRE.flat(2),
        (..-0.75, _) => FIRE.flat(0),
        _ => FIRE.flat(1),
    }
}

fn slime(at: IVec2, pose: Pose) -> Ink {
    match (current(at, pose), bubble(at, pose)) {
        (_, Some(is_rim)) => SLIME.flat(if is_rim { 4 } else { 1 }),
        (0.85.., _) => SLIME.flat(3),
        _ => SLIME.flat(2),
    }
}

/// Whether a voxel is on the rim of a bubble that swells and bursts, or inside it.
fn bubble(at: IVec2, pose: Pose) -> Option<bool> {
    let middle = [ivec2(5, 6), ivec2(11, 4), ivec2(9, 11), ivec2(4, 11)][pose.variant];
    let radius = [0.0, 0.6, 1.5, 2.4][(pose.step + pose.variant) % 4];
    let distance = (at - middle).as_vec2().length();
    (distance < radius).then_some(distance > radius - 1.2)
}

/// Foam along the sides that have land. Open water has one fleck, as no frame may be empty.
fn surf(at: IVec2, pose: Pose) -> Option<Ink> {
    let sway = sin(at.element_sum() as f32 / 16.0 + pose.phase) * 0.6;
    let offshore = inset(at, !pose.variant, 8.0) + sway;
    let ring = 6.0 - pose.step as f32;
    match offshore {
        ..1.6 => Some(FOAM.flat(4)),
        _ if (offshore - ring).abs() < 0.5 && grain(at / 3, 2) < 0.65 => Some(FOAM.flat(2)),
        _ => (pose.variant == 0 && at / 2 == ivec2(3, 3)).then_some(FOAM.flat(1)),
    }
}
