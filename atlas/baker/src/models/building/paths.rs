//! What lies on the floor and joins up: trails, streams, paving and rugs. Also stairs.

use glam::{IVec2, ivec2};

use super::floors::slabs;
use super::pattern::*;
use super::waters::ripples;
use crate::kit::*;
use crate::sprite::{Pose, Recipe, STEP_HEIGHT};

pub fn recipes() -> Vec<Recipe> {
    let joined = |name, picture: fn(IVec2, Pose) -> Option<Ink>| {
        Recipe::new(name, 16, move |pose| mat(move |at| picture(at, pose)))
    };
    vec![
        joined("tile/trail", trail),
        joined("tile/stream", stream).animated(4, 4),
        joined("tile/paved_path", paving),
        joined("tile/red_carpet", |at, pose| rug(at, pose, RED, GOLD)),
        joined("tile/blue_rug", |at, pose| rug(at, pose, BLUE, PLASTER)),
        Recipe::new("tile/stairs", 4, stairs),
    ]
}

/// How far inside a frayed edge a voxel is.
fn frayed(at: IVec2, pose: Pose) -> f32 {
    inset(at, pose.variant, 8.0) - grain(at / 2, 9) * 1.5
}

fn trail(at: IVec2, pose: Pose) -> Option<Ink> {
    let grit = speckle(at.x / 2, at.y, pose.variant as i32);
    match frayed(at, pose) {
        ..0.8 => None,
        ..2.0 => Some(SOIL.flat(3)),
        _ if grit < 0.05 => Some(SOIL.flat(3)),
        _ if grit < 0.12 => Some(SAND.flat(2)),
        _ => Some(SOIL.flat(4)),
    }
}

fn stream(at: IVec2, pose: Pose) -> Option<Ink> {
    match frayed(at, pose) {
        ..0.3 => None,
        ..1.5 if grain(at / 2, 4) < 0.3 => Some(ROCK.flat(3)),
        ..1.5 => Some(SOIL.flat(2)),
        ..2.6 => Some(FOAM.flat(u8::from((at.element_sum() / 2 + pose.step as i32) % 4 == 0) * 2)),
        _ => Some(ripples(at, pose, SEA.flat(3))),
    }
}

fn paving(at: IVec2, pose: Pose) -> Option<Ink> {
    let seed = pose.variant as i32;
    match inset(at, pose.variant, 5.0) {
        ..1.0 => None,
        ..2.0 => Some(SANDSTONE.flat(1)),
        _ => Some(slabs(Unit::bond(at, ivec2(8, 8), 4, seed), SANDSTONE, seed)),
    }
}

fn rug(at: IVec2, pose: Pose, cloth: Ink, braid: Ink) -> Option<Ink> {
    let from_middle = (at * 2 - 15).abs().element_sum() / 2;
    let edges = joins(!pose.variant).map(|way| 7.5 - (at.as_vec2() - 7.5).dot(way.truncate()));
    match (edges.fold(8.0, f32::min) as i32, from_middle) {
        (0, _) => None,
        (1, _) => Some(cloth.flat(0)),
        (2, _) => Some(braid.flat(2 + u8::from(at.element_sum() % 4 < 2))),
        (3, _) | (_, 4 | 14..) => Some(cloth.flat(1)),
        (_, 1) => Some(braid.flat(2)),
        _ => Some(cloth.flat(2)),
    }
}

fn stairs(pose: Pose) -> Model {
    const TREADS: i32 = 3;
    let mut m = Model::new(Finish::SOFT);
    m.group(turned(pose.turns), |m| {
        for tread in 0..TREADS {
            let (from, top) = ((tread * 5 - 8) as f32, (tread + 1) as f32 * STEP_HEIGHT / 3.0);
            m.add(block(v(from, -8.0, -1.0), v(8.0, 8.0, top)), move |p: Vec3| match p.x - from {
                _ if p.z < top - 0.1 => faced(STONE, 2),
                ..1.0 => STONE.flat(4),
                4.0..5.0 if tread + 1 < TREADS => STONE.flat(1),
                3.0..4.0 if tread + 1 < TREADS => STONE.flat(2),
                _ => STONE.flat(3 - u8::from(grain(column(p), tread) < 0.06)),
            });
        }
    });
    m
}
