//! What grows in only one climate.

use super::*;
use crate::models::trees::{clump, frond, sway};

const TREE: Finish = Finish { crease: 4.0, pool: 5.0, ..PROP };
const BUSH: Finish = Finish { crease: 3.5, pool: 6.5, ..PROP };

pub fn recipes() -> Vec<Recipe> {
    vec![
        tile("jungle_tree", 3, TREE, jungle_tree).animated(4, 3),
        varied("banana_plant", 3, banana_plant).animated(4, 3),
        tile("hibiscus", 3, BUSH, hibiscus),
        tile("bramble", 3, BUSH, bramble),
        tile("giant_mushroom", 3, TREE, giant_mushroom),
        tile("dragon_tree", 3, TREE, dragon_tree),
        flat("heather", 3, heather),
        flat("ember_bloom", 3, ember_bloom).animated(2, 2),
    ]
}

/// A buttressed trunk under broad tiers of leaves, hung with creepers.
fn jungle_tree(m: &mut Model, pose: Pose) {
    let (height, side) = [(44.0, 1.0), (37.0, -1.0), (50.0, -1.0)][pose.variant];
    let leaves = [FROND.shift(-0.1), SEAGRASS.shift(0.2), GREEN.shift(-0.3)][pose.variant];
    let mut dice = Dice::new(pose.variant + 500);
    let bark = |p: Vec3| if sin(p.z / 9.0 + bearing(p)) > 0.75 { MOSS } else { DRIFT.shift(-0.2) };
    let fork = RIGHT * side * 2.0 + up(height * 0.55);
    m.add(rod(Vec3::ZERO, fork, [2.4, 1.6]), bark);
    for root in 0..5 {
        m.add(rod(up(8.0), polar(root as f32 * 0.2 + 0.02, 5.2, 0.0), [1.3, 0.8]), bark);
    }
    let tiers = [
        (0.0, -1.0, 0.94, 8.2),
        (-11.0, 0.0, 0.8, 6.0),
        (11.0, 0.0, 0.74, 5.8),
        (1.0, 7.0, 0.8, 5.4),
    ];
    for (index, (aside, near, share, radius)) in tiers.into_iter().enumerate() {
        let centre = RIGHT * aside * side + polar(FRONT, near, height * share);
        m.add(rod(fork, centre, [1.2, 0.7]), bark);
        let mut squat = at(centre + sway(pose, index % 2));
        squat.axes.z_axis.z = 0.68;
        m.group(squat, |m| clump(m, &mut dice, radius, up(share - 0.7), leaves));
        let creeper = centre + RIGHT * aside * side * 0.3 + polar(FRONT, 2.0, -3.0);
        m.line(creeper, creeper - up(dice.between(8.0, 16.0)), FROND.flat(1 + index as u8 % 2 * 2));
    }
}

fn banana_plant(m: &mut Model, pose: Pose) {
    let height = [12.0, 15.0, 10.0][pose.variant];
    m.add(rod(Vec3::ZERO, up(height), [1.8, 1.1]), GRASS.shift(0.6));
    for leaf in 0..7 {
        let turns = leaf as f32 * 0.382 + pose.turns;
        let shape =
            [10.5 - leaf as f32 * 0.6, 15.0 + leaf as f32 * 1.6, 15.0 + sin(pose.phase + turns)];
        m.group(at(up(height)).yaw(turns), |m| frond(m, shape, 3.2, FROND.shift(0.5)));
    }
    for finger in 0..5 {
        let root = v(2.4, 1.6, height - 2.0 - (finger / 3) as f32 * 2.0);
        m.add(
            rod(root, root + polar(finger as f32 * 0.2 - 0.1, 1.6, -2.0), [0.9, 0.6]),
            GOLD.shift(0.8),
        );
    }
}

/// Three clumps of leaves, each with `drawing` stamped on it in `ink`.
fn shrub(m: &mut Model, pose: Pose, leaves: Ink, drawing: &'static [&'static str], ink: Ink) {
    let mut dice = Dice::new(pose.variant + 510);
    let side = if pose.variant == 1 { -RIGHT } else { RIGHT };
    let legend = [tones(ink), vec![('y', GOLD.flat(4))]].concat();
    for (centre, radius) in [
        (up(5.5), 4.2),
        (side * 5.5 + v(1.0, 1.0, 2.4), 3.0),
        (side * -5.0 + v(2.0, 2.0, 2.0), 2.8),
    ] {
        m.group(at(centre), |m| {
            clump(m, &mut dice, radius, Vec3::ZERO, leaves);
            for bloom in 0..radius as u8 / 2 {
                let way = polar(0.26 - f32::from(bloom) * 0.3, 1.0, dice.between(0.3, 1.1));
                m.stamp(way.normalize() * (radius + 0.6), drawing, &legend);
            }
        });
    }
}

fn hibiscus(m: &mut Model, pose: Pose) {
    let petals = [RED, PINK, ORANGE][pose.variant];
    shrub(m, pose, SEAGRASS.shift(0.1), &[".33.", "34y3", "2332", ".22."], petals);
}

fn bramble(m: &mut Model, pose: Pose) {
    let leaves = [BRICK.shift(-0.2), THATCH.shift(-0.6), AUTUMN.shift(-0.6)][pose.variant];
    shrub(m, pose, leaves, &["31", "10"], PURPLE);
    for cane in [0.36, 0.88, 0.62] {
        let bend = polar(cane + pose.turns * 0.1, 5.0, 10.0);
        m.line(up(7.0), bend, WOOD.flat(1));
        m.line(bend, bend * v(1.5, 1.5, 0.7), WOOD.flat(1));
    }
}

fn giant_mushroom(m: &mut Model, pose: Pose) {
    let (height, ink) = [(20.0, RED), (26.0, ORANGE), (16.0, PURPLE)][pose.variant];
    let side = if pose.variant == 1 { -RIGHT } else { RIGHT };
    for place in [turned(pose.turns), at(side * 9.0 + v(2.5, 2.5, 0.0)).scale(0.4)] {
        m.group(place, |m| {
            m.add(lathe(Vec3::ZERO, [(0.0, 3.4), (4.0, 2.5), (height, 2.0)]), BONE.shift(1.0));
            let radii = v(8.6, 8.6, 7.5);
            m.add(egg(up(height), radii).cut(up(height - 1.0), -Vec3::Z), move |p: Vec3| {
                let way = (p - up(height)) / radii;
                let is_spot = (0..26).any(|spot| way.distance(spread(spot, 26)) < 0.17);
                if is_spot { CLOTH.shift(1.2) } else { ink.shift(0.1) }
            });
        });
    }
}

/// Bare forks that hold up an umbrella of spiky tufts.
fn dragon_tree(m: &mut Model, pose: Pose) {
    let height = [28.0, 23.0, 33.0][pose.variant];
    let leaves = [TEAL.shift(-0.7), RED.shift(-0.4), SEAGRASS][pose.variant];
    let fork = up(height * 0.45);
    m.add(rod(Vec3::ZERO, fork, [2.5, 1.9]), DRIFT.shift(0.4));
    for limb in 0..12 {
        let out = 8.6 * (limb as f32 / 11.0).sqrt();
        let tip = polar(limb as f32 * 0.382 + pose.turns, out, height + 4.0 - out * out * 0.06);
        m.add(rod(fork, tip, [1.0, 0.7]), DRIFT.shift(0.2));
        for blade in 0..11 {
            let way = spread(blade, 17);
            m.add_leaning(rod(tip, tip + way * 3.8, [1.3, 0.35]), way, leaves.shift(0.2));
        }
    }
}

fn sprigs(m: &mut Model, pose: Pose, drawings: &[&'static [&'static str]], legend: &Legend) {
    for (index, drawing) in drawings.iter().enumerate() {
        let spot = polar(index as f32 * 0.382 + pose.turns, 2.0 + index as f32 * 1.5, 0.0);
        m.stamp(spot, drawing, legend);
    }
}

fn heather(m: &mut Model, pose: Pose) {
    const MOUND: &[&str] = &["..4.3..", ".43.34.", "3232323", "2g212g2", ".ggggg."];
    const TUFT: &[&str] = &["4.3", "323", ".g."];
    let legend = [tones([PURPLE, BLOSSOM, PINK][pose.variant]), vec![('g', MOSS.flat(1))]].concat();
    sprigs(m, pose, &[MOUND, TUFT, MOUND, TUFT], &legend);
}

fn ember_bloom(m: &mut Model, pose: Pose) {
    const BLOOMS: [&[&str]; 2] = [
        &["1.2.1", "12421", ".131.", "..g..", "g.g..", ".gg.."],
        &["..1..", "12321", ".121.", "..g..", "g.g..", ".gg.."],
    ];
    const BUD: &[&str] = &["2", "1", "g"];
    let legend = [tones(FIRE), vec![('g', BASALT.flat(0))]].concat();
    sprigs(m, pose, &[BLOOMS[pose.step], BUD, BLOOMS[1 - pose.step], BUD], &legend);
}
