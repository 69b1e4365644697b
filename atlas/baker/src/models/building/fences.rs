//! Low barriers that join up: fences, gates, hedges, rope rails and battlements.

use glam::ivec2;

use super::pattern::*;
use super::walls::{FINISH, Fabric, HALF, add_wall, coursed};
use crate::kit::*;
use crate::sprite::{Pose, Recipe};

pub fn recipes() -> Vec<Recipe> {
    vec![
        Recipe::new("tile/fence", 16, fence),
        Recipe::new("tile/gate", 2, gate),
        Recipe::new("tile/hedge", 16, hedge),
        Recipe::new("tile/rope_rail", 16, rope_rail),
        Recipe::new("tile/battlement", 16, battlement),
    ]
}

fn post(m: &mut Model, x: f32, height: f32) {
    m.add(block(v(x - 1.5, -1.5, 0.0), v(x + 1.5, 1.5, height)), faced(PLANK, 3));
}

fn rails(m: &mut Model, way: Vec3, [from, to]: [f32; 2]) {
    let across = way.cross(Vec3::Z) * 0.55;
    for z in [2.5, 7.5] {
        m.add(block(way * from - across + up(z), way * to + across + up(z + 1.6)), faced(PLANK, 3));
    }
}

fn fence(pose: Pose) -> Model {
    let mut m = Model::new(FINISH);
    post(&mut m, 0.0, 11.0);
    for way in joins(pose.variant) {
        rails(&mut m, way, [0.0, 8.0]);
        m.beside(|m| rails(m, way, [8.0, 16.0]));
    }
    m
}

fn gate(pose: Pose) -> Model {
    let mut m = Model::new(Finish { crease: 1.5, ..FINISH });
    m.group(run(pose.variant), |m| {
        for x in [-6.5, 6.5] {
            post(m, x, 13.0);
            m.add(ball(v(x, 0.0, 14.0), 1.5), PLANK.shift(1.0));
        }
        for (x, top) in [(-3.0, 10.0), (0.0, 11.5), (3.0, 10.0)] {
            m.add(block(v(x - 1.0, -0.5, 1.5), v(x + 1.0, 0.5, top)), faced(PLASTER, 4));
        }
        for z in [3.0, 7.0] {
            m.add(block(v(-5.0, -1.0, z), v(5.0, 0.0, z + 1.5)), faced(PLASTER, 2));
        }
    });
    m
}

/// Clipped leaves along a way. Their lumps repeat with the tiles.
fn clipped(way: Vec3, [from, to]: [f32; 2]) -> Solid {
    const ROUND: f32 = 3.0;
    let across = way.cross(Vec3::Z) * 1.6;
    let core = block(way * from - across - up(4.0), way * to + across + up(9.0));
    field(core.min - ROUND - 1.0, core.max + ROUND + 1.0, move |p| {
        let lumps = sin(p.x * 3.0 / 16.0 + p.z / 9.0) * sin(p.y * 3.0 / 16.0 + p.z / 7.0);
        p.distance(p.clamp(core.min, core.max)) - ROUND + lumps * 0.4
    })
}

fn hedge(pose: Pose) -> Model {
    let leaves = |p: Vec3| {
        let clump = speckle(
            band(p.x - p.y + 32.0, 2.0) % 8,
            band(p.z - (p.x + p.y).rem_euclid(16.0) / 2.0, 1.5),
            4,
        );
        LEAF.contrast(0.8).shift(clump * 1.1 - 0.6 + (p.z - 7.0) * 0.06)
    };
    let cell = || block(v(-8.0, -8.0, -1.0), v(8.0, 8.0, 14.0));
    let arms: Vec<_> = joins(pose.variant).map(|way| clipped(way, [0.0, 16.0])).collect();
    let arms: Vec<_> = arms.into_iter().chain([clipped(Vec3::X, [-1.6, 1.6])]).collect();
    let whole = move |p| arms.iter().map(|arm| (arm.distance)(p)).fold(f32::MAX, f32::min);
    let mut m = Model::new(FINISH);
    m.add(field(cell().min, cell().max, whole), leaves);
    m.beside(|m| {
        joins(pose.variant)
            .for_each(|way| m.add(clipped(way, [6.0, 20.0]).cut(way * 8.0, -way), LEAF))
    });
    m
}

fn rope_rail(pose: Pose) -> Model {
    let mut m = Model::new(Finish::STANDING);
    m.add(drum(Vec3::ZERO, 1.7, 12.0), |p: Vec3| match p.z {
        8.0..10.0 => SAND.shift(0.6),
        11.9.. => WOOD.flat(4),
        _ => WOOD.shift(0.2),
    });
    for way in joins(pose.variant) {
        let sag = [(1.5, 9.0), (4.0, 7.0), (8.0, 6.0)].map(|(out, z)| way * out + up(z));
        for (drop, tone) in [(1.0, 0), (0.0, 3)] {
            sag.windows(2)
                .for_each(|ends| m.line(ends[0] - up(drop), ends[1] - up(drop), SAND.flat(tone)));
        }
    }
    m
}

fn battlement(pose: Pose) -> Model {
    const PARAPET: f32 = 8.0;
    const MERLON: f32 = 14.0;
    let mut m = Model::new(FINISH);
    add_wall(&mut m, pose.variant, PARAPET, Fabric::Stone.paint(pose.variant, PARAPET));
    let reach = |bit: usize| HALF + (pose.variant >> bit & 1) as f32;
    let merlon = block(v(-reach(2), -reach(3), PARAPET), v(reach(0), reach(1), MERLON));
    m.add(merlon, |p: Vec3| match p.z > MERLON - 0.1 {
        true => STONE.flat(4),
        false => coursed(ivec2(band(p.x - p.y, 1.0), band(p.z, 1.0)), STONE, 3),
    });
    m
}
