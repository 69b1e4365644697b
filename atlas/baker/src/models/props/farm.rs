//! The fields round a village: a windmill, hay, a scarecrow and crops.

use super::village::round_courses;
use super::*;

pub fn recipes() -> Vec<Recipe> {
    vec![
        varied("windmill", 1, windmill).animated(8, 6),
        varied("haystack", 2, haystack),
        varied("scarecrow", 1, scarecrow),
        flat("wheat", 3, wheat).animated(4, 3),
        varied("cabbages", 3, cabbages),
        varied("pumpkins", 3, pumpkins),
    ]
}

fn straw(p: Vec3) -> Ink {
    let stalk = speckle(band(bearing(p), 1.0 / 40.0), band(p.z, 4.0), 1);
    THATCH.shift(stalk * 1.1 - 0.2)
}

fn windmill(m: &mut Model, pose: Pose) {
    const FACING: f32 = 0.19;
    m.add(lathe(Vec3::ZERO, [(0.0, 11.0), (44.0, 7.5)]), |p: Vec3| {
        let across = (bearing(p) - FACING) * 62.0;
        let arch = |spring: f32| v(across, (p.z - spring).max(0.0), 0.0).length();
        match p.z {
            _ if arch(11.0) < 3.2 => planks(TEAL, across + 9.0, 2.2),
            _ if arch(11.0) < 4.4 => WOOD,
            24.0.. if arch(27.0) < 1.9 => FIRE.flat(3),
            23.0.. if arch(27.0) < 3.0 => WOOD,
            ..12.0 => round_courses(p, 11.0),
            20.0..21.5 | 42.0.. => WOOD.shift(0.3),
            _ => PLASTER.shift(0.7),
        }
    });
    let cap = lathe(up(43.0), [(0.0, 9.6), (6.0, 7.6), (12.0, 4.0), (16.0, 0.4)]);
    m.add(cap, |p: Vec3| planks(CLAY.shift(0.3), p.z, 3.0));
    m.group(at(up(45.0)).yaw(FACING), |m| {
        m.add(pole(Vec3::X * 6.0, Vec3::X * 13.5, 1.6), WOOD);
        for sail in 0..4 {
            m.group(at(Vec3::X * 12.5).roll((sail as f32 + pose.phase) / 4.0), |m| {
                m.add(pole(Vec3::ZERO, up(27.0), 0.7), WOOD.shift(0.3));
                m.add(block(v(-0.5, 0.5, 7.0), v(0.0, 6.5, 26.5)), |p: Vec3| match p.z % 5.0 {
                    1.0..2.0 => PLANK.flat(4),
                    _ => CLOTH.flat(3).contrast(0.4),
                });
            });
        }
    });
}

fn haystack(m: &mut Model, pose: Pose) {
    if pose.variant == 0 {
        m.add(
            lathe(Vec3::ZERO, [(0.0, 6.6), (4.0, 7.4), (10.0, 6.2), (15.0, 3.4), (17.5, 0.8)]),
            straw,
        );
        m.add(pole(up(15.0), up(21.0), 0.6), WOOD);
        return;
    }
    for place in [at(v(0.0, -3.7, 0.0)), at(v(0.8, 3.7, 0.0)), at(up(6.0)).yaw(0.25)] {
        m.group(place, |m| {
            m.add(slab(5.5, 3.3, 0.0, 6.0), |p: Vec3| match p.x.abs() {
                2.2..3.2 => THATCH.shift(-0.9),
                _ => THATCH.shift(speckle(band(p.x, 3.0), band(p.y + p.z, 1.0), 2)),
            });
        });
    }
}

fn scarecrow(m: &mut Model, _: Pose) {
    m.add(pole(Vec3::ZERO, up(12.0), 0.8), WOOD);
    m.add(lathe(up(6.0), [(0.0, 2.6), (3.0, 2.0)]), straw);
    m.add(lathe(up(8.0), [(0.0, 3.4), (9.0, 2.2)]), |p: Vec3| match (p.z, p.x > 1.5) {
        (10.0..13.0, true) => GOLD,
        (15.5.., _) => RED,
        _ => BLUE,
    });
    for side in [RIGHT, -RIGHT] {
        m.add(rod(up(15.5), up(15.0) + side * 8.0, [1.3, 1.5]), BLUE);
        m.add(rod(up(15.0) + side * 9.0, up(14.0) + side * 12.0, [1.0, 0.5]), THATCH.shift(1.0));
    }
    m.add(ball(up(20.0), 3.2), SAND.shift(0.7));
    m.add(lathe(v(-0.8, -0.8, 23.0), [(0.0, 4.6), (0.9, 2.6), (5.0, 1.0)]), UMBER);
    m.stamp(v(3.0, 3.0, 20.5), &["0..0", "....", ".00."], &tones(SOIL));
}

fn wheat(m: &mut Model, pose: Pose) {
    const UPRIGHT: &[&str] = &[".4.", "34.", "43.", "32.", ".2.", ".2.", ".1.", ".1."];
    const BOWED: &[&str] = &["..4", ".34", ".43", "32.", ".2.", ".2.", ".1.", ".1."];
    let mut dice = Dice::new(pose.variant + 310);
    for (x, y) in (0..5).flat_map(|x| (0..5).map(move |y| (x, y))) {
        let mut along = |row: usize| row as f32 * 3.2 - 6.4 + dice.between(-0.9, 0.9);
        let ear = if (pose.step + x) % 4 < 2 { UPRIGHT } else { BOWED };
        m.stamp(v(along(x), along(y), 0.0), ear, &tones(THATCH));
    }
}

fn cabbages(m: &mut Model, pose: Pose) {
    m.finish = Finish { pool: 0.0, crease: 1.5, ..m.finish };
    for (index, foot) in corners(4.0, 4.0).into_iter().enumerate() {
        let ink = if (index + pose.variant) % 5 == 4 { PURPLE } else { GRASS };
        m.add(egg(foot + up(0.8), v(3.1, 3.1, 1.4)), move |p: Vec3| {
            ink.shift(sin(bearing(p - foot) * 5.0) * 0.6 - 0.5)
        });
        m.add(ball(foot + up(2.6), 1.9), ink.shift(1.1));
    }
}

fn pumpkins(m: &mut Model, pose: Pose) {
    m.finish = Finish { pool: 0.0, crease: 1.5, ..m.finish };
    for (index, radius) in [3.8, 2.4, 3.0].into_iter().enumerate() {
        let foot = polar((index as f32 + pose.turns) / 3.0, 4.6, 0.0);
        m.add(egg(foot + up(radius * 0.7), v(radius, radius, radius * 0.85)), move |p: Vec3| {
            planks(ORANGE, bearing(p - foot) * 21.0, 3.0)
        });
        m.stamp(foot + up(radius * 1.5), &[".3", "1."], &tones(LEAF));
    }
}
