//! A pirate fort's stockade, towers and flag.

use super::houses::ashlar;
use super::*;
use crate::models::building::joins;
use crate::models::ship::jolly_roger;

pub fn recipes() -> Vec<Recipe> {
    vec![
        varied("palisade", 16, palisade),
        varied("watchtower", 1, watchtower).animated(4, 6),
        varied("keep", 1, keep).animated(4, 6),
        varied("pirate_flag", 1, |m, pose| black_flag(m, pose, 40.0)).animated(4, 6),
    ]
}

fn palisade(m: &mut Model, pose: Pose) {
    let stake = |m: &mut Model, foot: Vec3, height: f32| {
        m.add(
            lathe(foot, [(0.0, 1.8), (height - 4.0, 1.8), (height, 0.3)]),
            move |p: Vec3| match p.z {
                z if z > height - 3.6 => WOOD.shift(1.4),
                5.0..6.4 => ROPE,
                _ => WOOD.shift(-0.1),
            },
        );
    };
    stake(m, Vec3::ZERO, 18.0);
    for way in joins(pose.variant) {
        stake(m, way * 3.2, 15.0);
        stake(m, way * 6.4, 16.5);
        m.beside(|m| stake(m, way * 9.6, 16.5));
    }
}

/// The skull and crossbones on a staff, square to the viewer so that it can be read.
fn black_flag(m: &mut Model, pose: Pose, height: f32) {
    m.add(rod(Vec3::ZERO, up(height), [1.0, 0.6]), TIMBER);
    m.add(ball(up(height + 0.8), 1.2), BONE.shift(1.0));
    let cloth = |along: f32, down: f32| {
        let wave = sin(along * 1.1 - pose.phase) * along;
        RIGHT * (1.0 + along * 22.0) + polar(FRONT, wave, height - 1.0 - down * 16.0 + wave * 1.6)
    };
    let is_whole = |p: Vec3| p.x < 0.84 + (p.y * 3.0).fract() * 0.2;
    m.torn_sheet([14, 9], cloth, is_whole, |p: Vec3| {
        let is_bone = jolly_roger(v((p.x - 0.42) / 0.296, (p.y - 0.5) / 0.406, 0.0));
        if is_bone { BONE.flat(4) } else { IRON.shift(-0.5) }
    });
}

fn watchtower(m: &mut Model, pose: Pose) {
    let (feet, heads) = (corners(6.5, 6.5), corners(4.6, 4.6).map(|head| head + up(28.0)));
    for leg in 0..4 {
        let next = (leg + 1) % 4;
        m.add(pole(feet[leg], heads[leg], 1.1), TIMBER);
        m.add(
            pole(feet[leg] + up(3.0), feet[next].lerp(heads[next], 0.8), 0.6),
            TIMBER.shift(-0.4),
        );
        m.add(pole(heads[leg], heads[leg] + up(19.0), 0.7), TIMBER);
    }
    let nest = slab(6.4, 6.4, 27.0, 34.0).minus(slab(5.4, 5.4, 29.0, 36.0));
    m.add(nest, |p: Vec3| planks(TIMBER, p.x - p.y, 2.6));
    flame(m, v(2.0, 2.0, 33.0), pose, FIRE);
    let roof = (0..4).fold(slab(7.4, 7.4, 47.0, 56.0), |roof, side| {
        roof.cut(up(56.0), polar(side as f32 / 4.0, 1.0, 0.85))
    });
    m.add(roof, |p: Vec3| planks(RED.shift(-0.8), p.z, 2.4));
}

fn keep(m: &mut Model, pose: Pose) {
    const TOP: f32 = 38.0;
    let stonework = |p: Vec3| ashlar(GLOOM.shift(0.7), p.x - p.y, p.z);
    m.add(slab(12.0, 12.0, 0.0, TOP), move |p: Vec3| {
        let is_front = p.x > p.y;
        let along = if is_front { p.y } else { p.x };
        let arch = v(along, (p.z - 10.0).max(0.0), 0.0).length();
        let on_banner = !is_front && along.abs() < 6.0 && p.z > 10.0 + (6.0 - along.abs()) * 0.7;
        match p.z {
            z if z > TOP - 0.1 => planks(DRIFT.shift(-0.8), p.x, 3.0),
            _ if is_front && arch < 4.6 && band(along + 0.5, 1.0) % 2 == 0 => IRON.flat(0),
            z if is_front && arch < 4.6 => FIRE.flat(if z < 6.0 { 2 } else { 1 }),
            _ if is_front && arch < 6.0 => STONE.shift(0.5),
            z if on_banner && jolly_roger(v(along / 5.6, (25.0 - z) / 7.0, 0.0)) => BONE.flat(4),
            22.0..29.0 if is_front && (2.0..4.0).contains(&along.abs()) => FIRE.flat(3),
            21.0..30.0 if is_front && (1.0..5.0).contains(&along.abs()) => IRON.flat(0),
            ..35.0 if on_banner => RED.flat(1),
            _ => stonework(p),
        }
    });
    for side in 0..4 {
        m.group(turned(side as f32 / 4.0), |m| {
            m.add(block(v(10.5, -12.0, TOP - 2.0), v(13.0, 12.0, TOP + 2.0)), stonework);
            for y in [-3.6, 3.6] {
                m.add(block(v(10.5, y - 2.0, TOP + 2.0), v(13.0, y + 2.0, TOP + 6.0)), stonework);
            }
        });
    }
    for corner in corners(11.0, 11.0) {
        let turret =
            lathe(corner, [(0.0, 4.4), (8.0, 3.4), (TOP, 3.4), (TOP + 2.0, 4.2), (TOP + 7.0, 4.2)]);
        m.add(turret, stonework);
        m.add(lathe(corner + up(TOP + 7.0), [(0.0, 4.8), (10.0, 0.3)]), RED.shift(-0.7));
    }
    m.group(at(up(TOP)), |m| black_flag(m, pose, 44.0));
}
