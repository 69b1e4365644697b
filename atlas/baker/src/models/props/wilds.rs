//! Woodland, desert and marsh.

use super::*;
use crate::models::rocks::stone;
use crate::models::trees::{clump, conifer, sway};

pub fn recipes() -> Vec<Recipe> {
    vec![
        Recipe::new("tile/snowy_pine", 3, |pose| conifer(pose, Some(SNOW.shift(1.0)))),
        tile("birch", 3, Finish { crease: 4.5, pool: 4.0, ..PROP }, birch).animated(4, 3),
        tile("golden_birch", 3, Finish { crease: 4.5, pool: 4.0, ..PROP }, golden_birch)
            .animated(4, 3),
        varied("dead_tree", 3, dead_tree),
        varied("charred_tree", 3, charred_tree),
        varied("cactus", 3, cactus),
        varied("stump", 2, stump),
        facing("log", log),
        varied("standing_stone", 3, standing_stone),
        facing("tent", tent),
        flat("leaves", 4, leaves),
        flat("reeds", 3, reeds).animated(4, 3),
    ]
}

fn birch(m: &mut Model, pose: Pose) {
    birch_in_leaf(m, pose, [FROND.shift(0.5), GRASS.shift(0.6), GOLD.shift(0.1)][pose.variant]);
}

fn golden_birch(m: &mut Model, pose: Pose) {
    birch_in_leaf(m, pose, [GOLD.shift(0.5), AUTUMN.shift(0.9), THATCH.shift(0.8)][pose.variant]);
}

fn birch_in_leaf(m: &mut Model, pose: Pose, leaves: Ink) {
    let (height, lean) = [(38.0, 2.0), (33.0, -3.0), (42.0, -1.0)][pose.variant];
    let mut dice = Dice::new(pose.variant + 300);
    let bark = |p: Vec3| {
        let scar = speckle(band(p.x - p.y, 2.0), band(p.z, 1.0), 2) < 0.22;
        if scar { IRON.flat(2) } else { CLOTH.shift(1.2).contrast(0.6) }
    };
    let top = RIGHT * lean + up(height);
    m.add(rod(Vec3::ZERO, top, [1.6, 0.7]), bark);
    let clumps =
        [(0.0, 1.0, 3.6), (-4.5, 0.82, 3.5), (4.5, 0.76, 3.5), (-6.0, 0.58, 2.8), (6.5, 0.52, 2.5)];
    for (index, (aside, share, radius)) in clumps.into_iter().enumerate() {
        let centre = top * share + RIGHT * aside + polar(FRONT, dice.between(-2.5, 2.0), 0.0);
        m.add(rod(top * (share - 0.2), centre, [0.6, 0.4]), bark);
        m.group(at(centre + sway(pose, index % 2)), |m| {
            clump(m, &mut dice, radius, up(share - 0.7), leaves);
        });
    }
}

fn dead_tree(m: &mut Model, pose: Pose) {
    bare_tree(m, pose, |p| {
        SOIL.shift(speckle(band(p.x - p.y, 1.0), band(p.z, 5.0), 1) * 0.9 - 0.4)
    });
}

fn charred_tree(m: &mut Model, pose: Pose) {
    bare_tree(m, pose, |p| match speckle(band(p.x - p.y, 1.0), band(p.z, 3.0), 1) {
        ..0.14 if p.z < 18.0 => FIRE.flat(1),
        grain => BASALT.shift(grain - 0.5),
    });
}

fn bare_tree(m: &mut Model, pose: Pose, bark: fn(Vec3) -> Ink) {
    let mut dice = Dice::new(pose.variant + 310);
    let side = if pose.variant == 1 { -RIGHT } else { RIGHT };
    let joints = [Vec3::ZERO, side * 1.5 + up(10.0), side * -1.5 + up(20.0), side * 2.0 + up(33.0)];
    for (pair, radii) in joints.windows(2).zip([[2.6, 1.9], [1.9, 1.4], [1.4, 0.4]]) {
        m.add(rod(pair[0], pair[1], radii), bark);
    }
    for root in [0.1, 0.36, 0.62, 0.88] {
        m.add(rod(up(3.0), polar(root, 4.6, 0.0), [1.4, 0.6]), bark);
    }
    for (from, turns) in [(1, 0.87), (2, 0.38), (2, 0.72), (1, 0.3)] {
        let turns = turns + dice.between(-0.05, 0.05);
        let elbow = joints[from] + polar(turns, dice.between(4.5, 6.0), dice.between(3.0, 6.0));
        m.add(rod(joints[from], elbow, [1.1, 0.7]), bark);
        m.add(rod(elbow, elbow + polar(turns, 0.5, dice.between(5.0, 8.0)), [0.7, 0.35]), bark);
        m.add(rod(elbow, elbow + polar(turns + 0.1, 3.2, 1.5), [0.6, 0.35]), bark);
    }
    m.decal(v(1.9, 1.0, 8.0), SOIL, &[".o.", "ooo", "ooo", ".o."], &[('o', WOOD.flat(0))]);
}

fn cactus(m: &mut Model, pose: Pose) {
    let height = [21.0, 16.0, 24.0][pose.variant];
    let ribbed = |p: Vec3| SEAGRASS.shift(0.4 - (band(p.x - p.y, 1.0) & 1) as f32 * 0.7);
    m.add(pole(Vec3::ZERO, up(height), 2.3), ribbed);
    for (side, share) in [(1.0, 0.35), (-1.0, 0.55)] {
        let side = if pose.variant == 1 { -side } else { side };
        let elbow = RIGHT * side * 7.0 + up(height * share);
        m.add(pole(up(height * share - 1.0), elbow, 1.3), ribbed);
        m.add(pole(elbow, elbow + up(height * 0.3), 1.45), ribbed);
    }
    if pose.variant != 2 {
        m.stamp(up(height + 2.0), &["3.3", "343", ".2."], &tones(PINK));
    }
}

/// A sawn end, so far from its heart.
fn rings(radius: f32) -> Ink {
    WOOD.flat(if band(radius, 1.0) % 2 == 0 { 4 } else { 3 })
}

fn stump(m: &mut Model, pose: Pose) {
    m.add(lathe(Vec3::ZERO, [(0.0, 4.8), (2.5, 4.0), (6.0, 3.9)]), |p: Vec3| match p.z {
        5.9.. if reach(p) < 3.3 => rings(reach(p)),
        _ => WOOD.shift(0.2 - (band(bearing(p), 0.05) & 1) as f32 * 0.7),
    });
    for root in 0..5 {
        let turns = root as f32 * 0.2 + pose.turns * 0.2;
        m.add(rod(polar(turns, 3.0, 2.0), polar(turns, 6.2, 0.0), [1.5, 0.7]), WOOD);
    }
    if pose.variant == 1 {
        m.stamp(v(2.0, 6.0, 0.0), &[".43.", "3322", ".4.."], &tones(RED));
    }
}

fn log(m: &mut Model, _: Pose) {
    m.group(at(v(0.0, -7.5, 3.0)).roll(0.25), |m| {
        m.add(drum(Vec3::ZERO, 3.3, 15.0), |p: Vec3| match p.z {
            ..0.1 | 14.9.. if reach(p) < 2.6 => rings(reach(p)),
            4.0..9.0 if p.y < -2.2 - speckle(band(p.z, 1.0), 0, 2) => MOSS.shift(0.3),
            _ => WOOD.shift(speckle(band(bearing(p), 0.06), band(p.z, 5.0), 3) - 0.6),
        });
    });
    m.add(rod(v(0.0, 3.5, 5.0), v(1.5, 4.5, 8.4), [1.1, 0.8]), WOOD.shift(0.4));
}

fn standing_stone(m: &mut Model, pose: Pose) {
    const RUNES: [&[&str]; 3] = [
        &["r.r", "rr.", "r.r", "r..", "r.."],
        &[".r.", "r.r", ".r.", "r.r"],
        &[".r.", "rrr", ".r.", ".r.", "r.r"],
    ];
    let mut dice = Dice::new(pose.variant + 320);
    let height = [19.0, 15.0, 22.0][pose.variant];
    m.add(stone(up(8.0), v(4.2, 5.0, height), &mut dice), |p: Vec3| {
        if p.z < 1.0 + speckle(band(p.x - p.y, 2.0), 0, 5) * 4.0 { MOSS } else { worn(p) }
    });
    m.add(stone(polar(0.9, 5.6, 0.6), Vec3::splat(1.8), &mut dice), ROCK);
    m.stamp(v(3.4, 3.4, 11.0), RUNES[pose.variant], &[('r', TEAL.flat(4))]);
}

fn tent(m: &mut Model, _: Pose) {
    const RIDGE: f32 = 16.0;
    let ridge = slab(7.0, 7.6, 0.0, RIDGE).cut(up(RIDGE), v(0.0, 2.1, 1.0));
    m.add(ridge.cut(up(RIDGE), v(0.0, -2.1, 1.0)), |p: Vec3| {
        let opening = p.y.abs() - (12.0 - p.z) * 0.3;
        match () {
            () if p.x > 6.9 && opening < 0.0 => WOOD.flat(0),
            () if p.x > 6.9 && opening < 1.2 => CLOTH.flat(4),
            () if p.x.abs() < 6.9 && band(p.x + 7.0, 2.8) % 2 == 1 => RED.shift(0.4),
            () => SAND.shift(1.1),
        }
    });
    for end in [-7.2, 7.2] {
        m.add(pole(v(end, 0.0, 14.0), v(end, 0.0, RIDGE + 2.0), 0.55), TIMBER);
    }
    m.add(pole(v(-7.0, 0.0, RIDGE), v(7.0, 0.0, RIDGE), 0.55), TIMBER);
}

fn leaves(m: &mut Model, pose: Pose) {
    let mut dice = Dice::new(pose.variant + 330);
    for leaf in 0..15 {
        let spot =
            polar(leaf as f32 * 0.382 + pose.turns, 7.4 * ((leaf as f32 + 0.5) / 15.0).sqrt(), 0.0);
        let ink = [AUTUMN.flat(2), AUTUMN.flat(3), RED.flat(2), GOLD.flat(3)][leaf % 4];
        m.group(at(spot).yaw(dice.between(0.0, 1.0)), |m| {
            m.add(egg(Vec3::ZERO, v(1.7, 1.0, 0.4)), move |p: Vec3| {
                ink.shift(if p.y > 0.3 { -1.0 } else { 0.0 })
            });
        });
    }
}

fn reeds(m: &mut Model, pose: Pose) {
    let mut dice = Dice::new(pose.variant + 340);
    for reed in 0..9 {
        let foot = polar(reed as f32 * 0.382 + pose.turns, dice.between(1.0, 6.0), 0.0);
        let tip = foot + up(dice.between(6.0, 8.9)) + sway(pose, reed % 2);
        m.line(foot, tip, GRASS.flat(1 + (reed % 2) as u8 * 2));
        m.line(foot, foot + RIGHT * dice.between(-3.0, 3.0) + up(5.0), FROND.flat(3));
        if reed % 2 == 0 {
            m.stamp(tip, &["4.", "32", "21", "21"], &tones(WOOD));
        }
    }
}
