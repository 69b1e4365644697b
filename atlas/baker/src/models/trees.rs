//! Trees and bushes.

use crate::kit::*;
use crate::sprite::{Pose, Recipe};

pub fn recipes() -> Vec<Recipe> {
    let swaying =
        |name, variants, tree: fn(Pose) -> Model| Recipe::new(name, variants, tree).animated(4, 3);
    vec![
        swaying("tile/oak", 5, oak),
        swaying("tile/autumn_oak", 3, autumn_oak),
        swaying("tile/blossom_tree", 3, blossom_tree),
        swaying("tile/maple", 3, maple),
        swaying("tile/pine", 4, |pose| conifer(pose, None)),
        swaying("tile/palm", 4, palm),
        Recipe::new("tile/bush", 5, bush),
    ]
}

/// Foliage sways by whole pixels, so that its texture does not boil; `lag` ripples the motion.
pub fn sway(pose: Pose, lag: usize) -> Vec3 {
    RIGHT * [0.0, 1.0, 1.0, 0.0][(pose.step + lag) % 4]
}

/// A crown's clumps of leaves: pixels to the right, voxels towards the viewer, height, radius.
type Crown = &'static [[f32; 4]];

#[rustfmt::skip]
const CROWNS: [Crown; 5] = [
    &[
        [-1.0, 0.0, 35.0, 5.6], [-8.0, -1.0, 27.0, 4.8], [8.0, -2.0, 28.0, 5.0],
        [0.0, -6.0, 26.0, 5.0], [-5.0, 4.5, 23.5, 4.4], [6.0, 4.0, 23.0, 4.2],
        [1.0, 4.0, 30.0, 4.2],
    ],
    &[
        [1.0, 0.0, 42.0, 4.4], [-5.0, 0.5, 35.0, 4.6], [6.0, 0.0, 33.0, 4.6],
        [0.0, -5.0, 28.0, 5.0], [-7.0, 2.0, 25.0, 4.4], [7.0, 2.0, 23.5, 4.0],
        [0.0, 5.0, 27.0, 4.4],
    ],
    &[
        [-4.0, -1.0, 31.0, 5.2], [6.0, -1.0, 29.0, 4.6], [-10.0, 1.0, 22.0, 4.2],
        [0.0, -6.0, 23.0, 5.0], [10.5, 1.5, 21.0, 3.8], [0.5, 5.0, 24.0, 4.8],
    ],
    &[
        [0.0, 0.0, 29.0, 4.6], [-6.0, 1.5, 21.0, 4.0], [6.0, 1.0, 22.0, 4.0],
        [0.0, -4.5, 21.0, 4.0], [0.5, 4.5, 21.5, 3.6],
    ],
    &[
        [3.0, -1.0, 38.0, 5.4], [-6.0, 0.0, 33.0, 4.4], [9.0, 1.0, 28.0, 4.2],
        [0.0, -6.0, 28.0, 5.0], [1.0, 4.5, 29.0, 4.6], [-9.5, 3.0, 21.0, 3.6],
    ],
];

fn oak(pose: Pose) -> Model {
    let leaves = [LEAF.shift(0.2), LEAF.shift(0.2), GRASS, FROND, LEAF.shift(0.2)][pose.variant];
    let fruit = (pose.variant == 2).then_some(RED);
    broadleaf(pose, CROWNS[pose.variant], leaves, WOOD, fruit)
}

fn autumn_oak(pose: Pose) -> Model {
    let leaves = [AUTUMN.shift(0.2), GOLD.shift(-0.1), RED.shift(0.1)][pose.variant];
    let mut m = broadleaf(pose, CROWNS[[0, 1, 3][pose.variant]], leaves, WOOD, None);
    litter(&mut m, pose, leaves.flat(3));
    m
}

fn maple(pose: Pose) -> Model {
    let leaves = [RED.shift(-0.2), CLAY.shift(0.1), ORANGE.shift(-0.3)][pose.variant];
    let mut m = broadleaf(pose, CROWNS[[4, 2, 1][pose.variant]], leaves, DRIFT.shift(-1.0), None);
    litter(&mut m, pose, leaves.flat(2));
    m
}

fn blossom_tree(pose: Pose) -> Model {
    let crown = CROWNS[[2, 4, 3][pose.variant]];
    let mut m = broadleaf(pose, crown, BLOSSOM.shift(0.35), SOIL.shift(-0.3), None);
    litter(&mut m, pose, BLOSSOM.flat(3));
    m
}

fn litter(m: &mut Model, pose: Pose, ink: Ink) {
    let mut dice = Dice::new(pose.variant);
    for leaf in 0..5 {
        let spot = polar(leaf as f32 * 0.382, dice.between(4.0, 8.0), 0.0);
        m.line(spot, spot + RIGHT * (leaf % 2) as f32, ink);
    }
}

fn broadleaf(pose: Pose, crown: Crown, leaves: Ink, bark: Ink, fruit: Option<Ink>) -> Model {
    let mut m = Model::new(Finish { crease: 4.5, pool: 5.0, ..Finish::STANDING });
    let mut dice = Dice::new(pose.variant + 10);
    let bark = move |p: Vec3| {
        let furrow = speckle(band(p.x - p.y, 1.0), band(p.z + p.x * 3.0, 4.0), 1) < 0.22;
        bark.shift(if furrow { -0.5 } else { 0.4 })
    };
    let fork = RIGHT * dice.between(-1.5, 1.5) + up(9.0);
    m.add(rod(Vec3::ZERO, fork, [2.1, 1.6]), bark);
    for root in [0.32, 0.62, 0.88, 0.1] {
        m.add(rod(up(2.5), polar(root, 3.3, 0.0), [1.3, 0.7]), bark);
    }
    let centre_of = |&[right, near, z, _]: &[f32; 4]| RIGHT * right + polar(FRONT, near, z - 2.5);
    let heart = crown.iter().map(centre_of).sum::<Vec3>() / crown.len() as f32;
    for (index, spec) in crown.iter().enumerate() {
        let centre = centre_of(spec);
        m.add(rod(fork, centre, [1.0, 0.5]), bark);
        let wind = if centre.z > heart.z - 3.0 { sway(pose, index % 2) } else { Vec3::ZERO };
        m.group(at(centre + wind), |m| {
            clump(m, &mut dice, spec[3], (centre - heart) / 12.0, leaves);
            if let Some(fruit) = fruit {
                let spot = polar(dice.between(0.0, 0.25), spec[3] + 0.6, dice.between(-0.5, 2.5));
                m.stamp(spot, &["ba", "ac"], &berry(fruit));
            }
        });
    }
    m
}

fn berry(ink: Ink) -> [(char, Ink); 3] {
    [('a', ink.flat(3)), ('b', ink.flat(4)), ('c', ink.flat(2))]
}

/// A ball of tufts, each lit flat by its place on the ball, so that tones meet in scallops.
pub fn clump(m: &mut Model, dice: &mut Dice, radius: f32, outward: Vec3, leaves: Ink) {
    m.add(ball(Vec3::ZERO, radius - 0.6), leaves.shift(-0.7));
    let tufts = (radius * radius * 2.4) as u32;
    for tuft in 0..tufts {
        let way = spread(tuft, tufts);
        let centre = way * (radius - dice.between(0.0, 0.9));
        let ink = leaves.contrast(1.25).shift(dice.between(-0.45, 0.35) + outward.z * 0.4 - 0.2);
        let tip = centre + way * v(1.0, 1.0, 0.3) * 0.9 - up(1.1);
        m.add_leaning(
            rod(centre, tip, [dice.between(1.1, 1.5), 0.5]),
            (way + outward * 0.5) * 2.5,
            ink,
        );
    }
}

fn bush(pose: Pose) -> Model {
    let (leaves, berries) = [
        (LEAF.shift(0.3), None),
        (FROND, None),
        (LEAF.shift(0.2), Some(RED)),
        (LEAF.shift(0.2), Some(BLOSSOM)),
        (GRASS, Some(GOLD)),
    ][pose.variant];
    let mut m = Model::new(Finish { pool: 7.0, ..Finish::STANDING });
    let mut dice = Dice::new(pose.variant + 30);
    let side = if pose.variant.is_multiple_of(2) { RIGHT } else { -RIGHT };
    let clumps = [
        (side * -1.0 + up(dice.between(4.0, 6.0)), 4.2),
        (side * 5.0 + v(1.0, 1.0, 2.2), 3.0),
        (side * -4.5 + v(2.0, 2.0, 1.8), dice.between(2.0, 3.0)),
    ];
    for (centre, radius) in clumps {
        m.group(at(centre), |m| {
            clump(m, &mut dice, radius, Vec3::ZERO, leaves);
            let Some(berries) = berries else { return };
            for index in 0..radius as u8 - 1 {
                let way = polar([0.2, 0.0, 0.4][usize::from(index)], 1.0, dice.between(0.3, 1.3));
                m.stamp(way.normalize() * (radius + 0.5), &["ba", "ac"], &berry(berries));
            }
        });
    }
    m
}

/// A pine, with `snow` on its boughs if there is any.
pub fn conifer(pose: Pose, snow: Option<Ink>) -> Model {
    let (height, width, tiers, needles) = [
        (48.0, 10.2, 4, PINE.shift(0.2)),
        (41.0, 9.6, 4, PINE.shift(0.3)),
        (53.0, 9.8, 5, PINE.shift(0.2)),
        (34.0, 8.2, 3, LEAF),
    ][pose.variant];
    let mut m = Model::new(Finish { crease: 2.5, pool: 6.0, ..Finish::STANDING });
    let mut dice = Dice::new(pose.variant + 20);
    m.add(lathe(Vec3::ZERO, [(0.0, 2.4), (2.0, 1.8), (20.0, 1.4)]), WOOD.shift(0.2));
    for tier in 0..tiers {
        let share = tier as f32 / (tiers - 1) as f32;
        let (radius, rise) = (mix(width, 4.8, share), mix(15.0, 11.0, share));
        let wind = if share > 0.4 { sway(pose, tiers - tier) } else { Vec3::ZERO };
        let boughs = (radius * 0.9 + 3.0) as u8;
        let place = at(up(mix(11.0, height - 10.5, share)) + wind).yaw(dice.between(0.0, 1.0));
        m.group(place, |m| {
            // A skirt pleated into boughs, whose tips hang lowest.
            let skirt = |around: f32, down: f32| {
                let tip = cos(around * f32::from(boughs)) * down;
                let flare = down * mix(0.65, 1.0, down) * (0.88 + 0.14 * tip);
                polar(around, radius * flare, rise * (1.0 - down) - tip * 1.2)
            };
            m.sheet([boughs * 2, 4], skirt, move |p: Vec3| {
                let tip = cos(p.x * f32::from(boughs));
                if let Some(snow) = snow.filter(|_| p.y < 0.82 + tip * 0.08) {
                    return snow;
                }
                needles.contrast(1.25).shift((p.y - 0.75) * 2.2 + tip * 0.55 + share * 0.6 - 0.6)
            });
        });
    }
    m
}

fn palm(pose: Pose) -> Model {
    let mut m = Model::new(Finish { crease: 2.5, pool: 3.5, ..Finish::STANDING });
    add_palm(&mut m, pose);
    m
}

pub fn add_palm(m: &mut Model, pose: Pose) {
    const RINGS: u8 = 10;
    const FRONDS: usize = 11;
    let (lean, height) = [(8.0, 34.0), (-9.0, 31.0), (-4.0, 40.0), (11.0, 27.0)][pose.variant];
    let trunk = |share: f32| {
        RIGHT * lean * share * (1.7 - 0.7 * share) + up(height * share * (0.7 + 0.3 * share))
    };
    for ring in 0..RINGS {
        let [from, to] = [ring, ring + 1].map(|ring| f32::from(ring) / f32::from(RINGS));
        let radius = mix(1.75, 1.05, from.sqrt());
        let ink = WOOD.shift(if ring % 2 == 0 { 1.3 } else { 0.3 });
        m.add(rod(trunk(from), trunk(to), [radius - 0.1, radius]), ink);
    }
    let mut dice = Dice::new(pose.variant + 40);
    m.group(at(trunk(1.0)), |m| {
        for nut in [0.0, 0.25, 0.6] {
            m.add(ball(polar(nut, 2.2, -3.0), 1.4), SOIL.shift(0.4));
        }
        for index in 0..FRONDS {
            let (turns, length, lift, droop) = match index {
                0..7 => (index as f32 / 7.0 + 0.05, dice.between(12.0, 13.5), 13.0, 19.0),
                _ => (index as f32 / 4.0 + 0.02, dice.between(8.5, 10.0), 19.0, 14.0),
            };
            let turns = turns + dice.between(-0.02, 0.02);
            let droop = droop + 0.9 * sin(pose.phase + turns);
            let ink = FROND.shift(if index < 7 { -0.1 } else { 0.3 });
            m.group(at(up(1.0)).yaw(turns), |m| frond(m, [length, lift, droop], 3.0, ink));
        }
    });
}

/// An arching leaf along +x, with a saw edge and a pale rib.
pub fn frond(m: &mut Model, [length, lift, droop]: [f32; 3], width: f32, ink: Ink) {
    let blade = |along: f32, across: f32| {
        let side = across * 2.0 - 1.0;
        let tooth = 0.75 + 0.25 * cos(along * 6.0);
        let half = width * tooth * sin(0.05 + along * 0.45).max(0.0).sqrt();
        let z = along * (lift - droop * along) - side.abs() * half * 0.8;
        v(length * along * (1.2 - 0.2 * along), side * half, z)
    };
    m.sheet([12, 2], blade, move |p: Vec3| ink.shift(0.5 - (p.y - 0.5).abs() * 2.6));
}
