//! What time and the sea have left: ruins, idols, bones and wrecks.

use super::houses::ashlar;
use super::*;
use crate::models::building::joins;
use crate::models::flotsam::foam_ring;
use crate::models::rocks::stone;
use crate::models::treasure::hoard_chest;

const SIDES: [f32; 2] = [-1.0, 1.0];

pub fn recipes() -> Vec<Recipe> {
    vec![
        varied("ruin_wall", 16, ruin_wall),
        facing("ruin_arch", ruin_arch),
        facing("idol", idol),
        facing("whale_bones", whale_bones),
        facing("wreck", wreck),
        varied("wreck_mast", 2, wreck_mast).animated(4, 4),
    ]
}

/// Old pale stone, with moss in drifts.
fn mossy(p: Vec3) -> Ink {
    let growth = sin(p.x / 13.0 + p.z / 17.0) * sin(p.y / 11.0 + 0.2 - p.z / 23.0);
    match growth + speckle(band(p.x - p.y, 1.5), band(p.z, 1.5), 8) * 0.5 {
        0.72.. => MOSS.shift(0.3),
        _ => ashlar(SANDSTONE, p.x - p.y, p.z),
    }
}

fn ruin_wall(m: &mut Model, pose: Pose) {
    let mut dice = Dice::new(pose.variant + 580);
    let mut courses = |least: f32| 3.0 * dice.between(least, 6.0).floor();
    m.add(post(Vec3::ZERO, 3.0, courses(3.0)), mossy);
    for way in joins(pose.variant) {
        let across = way.cross(Vec3::Z) * 2.6;
        let length =
            |from: f32, to: f32, top: f32| block(way * from - across, way * to + across + up(top));
        m.add(length(3.0, 6.0, courses(2.0)), mossy);
        m.add(length(6.0, 8.0, 6.0), mossy);
        m.beside(|m| m.add(length(8.0, 12.0, 6.0), mossy));
    }
}

fn ruin_arch(m: &mut Model, _: Pose) {
    let mut dice = Dice::new(590);
    for side in SIDES {
        m.add(post(Vec3::Y * side * 9.0, 2.7, 24.0), mossy);
        m.add(post(Vec3::Y * side * 9.0, 3.5, 3.0), mossy);
        m.add(post(v(0.0, side * 9.0, 22.0), 3.4, 2.0), SANDSTONE.shift(1.0));
    }
    for voussoir in 0..7 {
        m.group(at(up(24.0)).roll((voussoir as f32 - 3.0) / 14.0), |m| {
            let top = if voussoir == 3 { 13.5 } else { dice.between(10.0, 12.0) };
            let ink = SANDSTONE.shift(0.7 - (voussoir % 2) as f32 * 0.7);
            m.add(
                slab(2.7, 2.0, 6.4, top),
                move |p: Vec3| if p.z > 10.8 { MOSS.shift(0.5) } else { ink },
            );
        });
    }
    for (y, length) in [(-3.0, 8.0), (2.0, 5.0), (4.5, 11.0)] {
        m.line(v(2.9, y, 32.0), v(2.9, y, 32.0 - length), FROND.flat(2));
    }
    m.add(stone(v(5.0, -11.0, 1.0), Vec3::splat(2.4), &mut dice), SANDSTONE);
}

/// A great stone head, with embers for eyes.
fn idol(m: &mut Model, _: Pose) {
    const FACE: f32 = 6.0;
    let carved = |p: Vec3| {
        let (aside, is_face) = (p.y.abs(), p.x > FACE - 1.0);
        let ragged = speckle(band(p.x, 2.0), band(p.y, 2.0), 5) * 5.0;
        match p.z {
            21.0..24.0 if is_face && (3.0..6.0).contains(&aside) => FIRE.flat(2),
            20.0..25.0 if is_face && (2.0..7.0).contains(&aside) => STONE.flat(0),
            9.0..11.5 if is_face && aside < 4.6 && band(p.y + 0.75, 1.5) % 2 == 0 => BONE.flat(4),
            6.5..11.5 if is_face && aside < 5.4 => STONE.flat(0),
            z if z < ragged + 1.0 => MOSS.shift(0.3),
            _ => STONE.shift(ragged * 0.14 - 0.1),
        }
    };
    m.add(slab(8.0, 10.0, 0.0, 3.0), mossy);
    let core = slab(FACE - 2.0, 6.6, 0.0, 28.0);
    let head = move |p: Vec3| p.distance(p.clamp(core.min, core.max)) - 2.0;
    m.add(field(v(-FACE, -9.0, 0.0), v(FACE, 9.0, 30.0), head), carved);
    let nose = block(v(FACE, -1.6, 14.5), v(FACE + 3.0, 1.6, 26.0));
    m.add(nose.cut(v(FACE + 3.0, 0.0, 15.5), v(1.0, 0.0, 0.25)), STONE.shift(0.9));
    m.add(slab(FACE + 0.6, 9.2, 27.0, 30.0), |p: Vec3| match p.z {
        29.9.. => mossy(p),
        _ => BRASS.shift(-((band(p.x + p.y, 2.0) & 1) as f32)),
    });
    for plume in [-2.0_f32, -1.0, 0.0, 1.0, 2.0] {
        let tip = v(2.0, plume * 5.0, 41.0 - plume * plume * 1.2);
        m.add(rod(v(3.0, plume * 3.0, 30.0), tip, [2.0, 1.1]), TEAL.shift(plume.abs() % 2.0 - 0.7));
    }
    for side in SIDES {
        m.add(block(v(-1.0, side * 8.0, 14.0), v(2.0, side * 10.4, 25.0)), STONE);
        m.add(ball(v(0.5, side * 10.0, 12.6), 1.7), BRASS);
    }
}

fn whale_bones(m: &mut Model, _: Pose) {
    let bone = BONE.shift(1.0);
    for joint in 0..11 {
        m.add(ball(v(6.0 - joint as f32 * 2.4, 0.0, 0.8), 1.7 - joint as f32 * 0.07), bone);
    }
    for (rib, side) in (0..4).flat_map(|rib| SIDES.map(|side| (rib as f32, side))) {
        let size = 1.0 - rib * rib * 0.04;
        let curve = [(1.0, 0.5), (6.0, 3.0), (7.2, 9.0), (3.4, 16.0)]
            .map(|(y, z)| v(4.0 - rib * 4.6, side * y * size, z * size));
        for (ends, radii) in curve.windows(2).zip([[0.9, 0.9], [0.9, 0.8], [0.8, 0.45]]) {
            m.add(rod(ends[0], ends[1], radii), bone);
        }
    }
    m.add(rod(v(10.0, 0.0, 1.5), v(17.0, 0.0, 0.5), [4.0, 1.8]), move |p: Vec3| {
        if v(p.x, p.y.abs(), p.z).distance(v(11.0, 2.8, 3.8)) < 1.4 { BONE.flat(0) } else { bone }
    });
}

/// A hull stove in amidships, with its ribs bare and its cargo spilt.
fn wreck(m: &mut Model, _: Pose) {
    let length = 27.0;
    let breadth = move |x: f32| {
        let (fore, aft) = ((x / length).max(0.0), (x / length).min(0.0));
        9.6 * (1.0 - fore * fore * fore - 0.3 * aft * aft)
    };
    let outside =
        move |p: Vec3| ((p.y.abs() - breadth(p.x)) * 0.75 + (9.0 - p.z) * 0.2).max(-length - p.x);
    let timber = |p: Vec3| match speckle(band(p.x, 3.0), band(p.y + p.z, 2.5), 9) {
        ..0.13 => SEAGRASS.shift(0.3),
        _ if p.z > 9.0 => PLANK.shift(0.6),
        _ => planks(WOOD, p.z + p.y, 2.6),
    };
    let shell = field(v(-length, -10.0, 0.0), v(length, 10.0, 10.0), move |p| {
        let splintered = speckle(band(p.y, 2.6), band(p.z, 2.6), 2) * 4.0;
        let breach = 9.0 + splintered - (p.x - 1.0).abs();
        let hold = (outside(p) + 1.4).max(if breach < -3.0 { 7.5 } else { 1.0 } - p.z);
        outside(p).max(p.z - 10.0).max(-hold).max(breach.min(p.z - 2.5) * 0.5)
    });
    m.add(shell, timber);
    for (x, side) in [-7.0, -2.0, 3.0, 8.0].into_iter().flat_map(|x| SIDES.map(|side| (x, side))) {
        m.add(
            rod(
                v(x, side * 6.5, 1.0),
                v(x, side * 9.6, 9.0 + sin(x * side * 0.13) * 2.5),
                [1.0, 0.7],
            ),
            PLANK,
        );
    }
    m.add(rod(v(-12.0, 2.0, 9.0), v(6.0, 19.0, 0.8), [1.2, 0.8]), PLANK.shift(0.4));
    m.add(pole(v(-5.0, 19.0, 2.0), v(6.0, 11.0, 3.5), 0.7), PLANK.shift(0.4));
    m.add(rod(v(22.0, 0.0, 9.0), v(33.0, 0.0, 12.0), [1.0, 0.6]), PLANK.shift(0.4));
    m.group(at(v(1.0, -1.0, 1.0)).yaw(0.1).scale(0.6), |m| hoard_chest(m, 0.3));
}

fn wreck_mast(m: &mut Model, pose: Pose) {
    m.group(turned(FRONT + 0.04).roll([0.04, -0.05][pose.variant]), |m| {
        m.add(
            rod(up(-2.0), up(38.0), [1.4, 0.8]),
            |p: Vec3| if p.z < 5.0 { SEAGRASS } else { DRIFT },
        );
        m.add(lathe(up(30.0), [(0.0, 1.6), (1.0, 2.8), (3.5, 3.0)]), DRIFT.shift(-0.5));
        m.add(pole(v(1.2, -9.0, 25.0), v(1.2, 9.0, 28.0), 0.7), DRIFT);
        let rag = |across: f32, down: f32| {
            let flap = sin(across + pose.phase) * down * 1.4;
            v(1.8 + down * 2.0 + flap, across * 16.0 - 8.0, 24.6 + across * 3.0 - down * 17.0)
        };
        let is_whole = |p: Vec3| p.y < 0.25 + (p.x * 3.0).fract() * (1.0 - p.x * 0.7) * 0.8;
        m.torn_sheet([12, 10], rag, is_whole, BONE.shift(0.6).contrast(0.7));
        m.line(v(1.2, 9.0, 28.0), v(0.0, 5.0, 0.0), WOOD.flat(1));
    });
    foam_ring(m, Vec3::splat(3.0 + pose.phase * 2.5), 1.0 - pose.phase * 0.5);
}
