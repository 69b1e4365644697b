//! What sailors leave ashore: campfires, cargo and driftwood.

use super::rocks::stone;
use crate::kit::*;
use crate::sprite::{Pose, Recipe};

pub fn recipes() -> Vec<Recipe> {
    vec![
        Recipe::new("tile/campfire", 1, campfire).animated(4, 8),
        Recipe::new("tile/cargo", 4, cargo),
        Recipe::new("tile/driftwood", 3, driftwood),
    ]
}

#[rustfmt::skip]
pub const FLAMES: [&[&str]; 4] = [
    &[
        "......2...",
        "..........",
        "....1.....",
        "....11....",
        "...121....",
        "...1221.1.",
        ".1.1232.1.",
        ".11233211.",
        ".12334321.",
        "1223443221",
        "1234444321",
        ".23444432.",
        "..234432..",
    ],
    &[
        ".......3..",
        "..........",
        ".....1....",
        ".....1....",
        "....121...",
        ".1..1221..",
        ".1.12321..",
        ".21233321.",
        "122343321.",
        "1234443221",
        "1234444321",
        ".23444432.",
        "..234432..",
    ],
    &[
        "..2.......",
        ".....1....",
        "..........",
        "......1...",
        "..1..11...",
        "..1.1221..",
        "..212321..",
        ".12233321.",
        ".123344321",
        "1223444321",
        "1234444321",
        ".23444432.",
        "..234432..",
    ],
    &[
        ".3........",
        "..........",
        "..........",
        "...1...1..",
        "...11.....",
        "..1221.1..",
        "..123211..",
        ".12333221.",
        ".12343321.",
        "1234443321",
        "1234444321",
        ".23444432.",
        "..234432..",
    ],
];

fn campfire(pose: Pose) -> Model {
    let mut m = Model::new(Finish::STANDING);
    let mut dice = Dice::new(90);
    m.add(
        drum(Vec3::ZERO, 4.6, 0.5),
        |p: Vec3| if reach(p) < 3.2 { FIRE.flat(0) } else { SOIL.flat(0) },
    );
    for index in 0..9 {
        let size = Vec3::splat(dice.between(1.5, 1.9));
        m.add(stone(polar(index as f32 / 9.0, 5.6, 0.8), size, &mut dice), ROCK.shift(0.3));
    }
    for log in [0.0, 0.25, 0.5, 0.75] {
        m.add(rod(polar(log, 3.8, 1.2), up(2.5), [0.9; 2]), WOOD.shift(0.2));
    }
    let heat =
        [('1', 1), ('2', 2), ('3', 3), ('4', 4)].map(|(letter, tone)| (letter, FIRE.flat(tone)));
    m.stamp(v(1.0, 1.0, 2.5), FLAMES[pose.step], &heat);
    m
}

fn cargo(pose: Pose) -> Model {
    let mut m = Model::new(Finish { crease: 1.8, pool: 8.0, ..Finish::STANDING });
    match pose.variant {
        0 => {
            packing_case(&mut m, at(v(-3.0, 3.0, 0.0)), 4.0);
            barrel(&mut m, at(v(4.5, -3.5, 0.0)));
        }
        1 => {
            for foot in [v(-3.5, -3.5, 0.0), v(4.0, -2.0, 0.0), v(-1.0, 4.0, 0.0)] {
                barrel(&mut m, at(foot));
            }
        }
        2 => {
            packing_case(&mut m, at(v(1.0, -3.0, 0.0)), 4.5);
            packing_case(&mut m, at(v(0.0, -4.0, 9.0)), 3.0);
            sack(&mut m, v(-2.0, 5.0, 0.0));
        }
        _ => {
            barrel(&mut m, at(v(-4.0, -4.0, 0.0)));
            sack(&mut m, v(4.5, -4.0, 0.0));
            chest(&mut m, at(v(0.0, 4.0, 0.0)));
        }
    }
    m
}

pub fn barrel(m: &mut Model, place: Place) {
    let cask = lathe(Vec3::ZERO, [(0.0, 2.7), (3.0, 3.4), (7.0, 3.4), (10.0, 2.8)]);
    let paint = |p: Vec3| match p.z {
        9.9.. if reach(p) > 2.1 => WOOD.flat(4),
        9.9.. => WOOD.flat(2),
        1.8..3.0 | 6.8..8.0 => IRON.shift(1.0),
        _ => WOOD.shift(0.7 - (band(bearing(p), 1.0 / 14.0) & 1) as f32 * 0.5),
    };
    m.group(place, |m| m.add(cask, paint));
}

pub fn packing_case(m: &mut Model, place: Place, half: f32) {
    let paint = move |p: Vec3| {
        let p = p - up(half);
        let near_edges = p.abs().to_array().iter().filter(|&&at| at > half - 1.1).count();
        let brace = p.z < half - 0.1 && ((p.x - p.y).abs() - half - p.z).abs() < 0.9;
        WOOD.contrast(0.8).shift(if near_edges > 1 || brace { 1.1 } else { 0.0 })
    };
    m.group(place, |m| m.add(block(v(-half, -half, 0.0), v(half, half, half * 2.0)), paint));
}

pub fn sack(m: &mut Model, foot: Vec3) {
    m.add(egg(foot + up(2.6), v(3.0, 3.0, 3.8)), SAND.shift(0.2));
    let neck = lathe(foot, [(6.0, 1.0), (7.2, 0.8), (8.6, 1.5)]);
    m.add(neck, |p: Vec3| if p.z < 7.2 { RED } else { SAND });
}

pub fn chest(m: &mut Model, place: Place) {
    let paint = |p: Vec3| match (p.x.abs(), p.z) {
        (..1.0, 2.5..5.5) => GOLD.flat(4),
        (_, 3.6..4.4) => WOOD.flat(0),
        (2.9..3.95, _) => GOLD.shift(0.2),
        _ => RED.shift(-0.3),
    };
    m.group(place, |m| {
        m.add(block(v(-4.0, -2.8, 0.0), v(4.0, 2.8, 4.5)), paint);
        let lid = rod(v(-5.0, 0.0, 4.5), v(5.0, 0.0, 4.5), [2.8; 2]);
        m.add(lid.cut(Vec3::X * 4.0, Vec3::X).cut(Vec3::X * -4.0, -Vec3::X), paint);
    });
}

fn driftwood(pose: Pose) -> Model {
    let mut m = Model::new(Finish::STANDING);
    let bleached = |p: Vec3| {
        SOIL.shift(if speckle(band(p.x, 3.0), band(p.y + p.z, 0.9), 7) < 0.25 { 0.2 } else { 1.2 })
    };
    m.group(turned([0.97, 0.28, 0.85][pose.variant]), |m| {
        let (knee, length) = (v(0.0, 0.8, 0.8), 6.0 - pose.variant as f32 * 0.8);
        m.add(rod(v(-length, 0.0, 0.8), knee, [1.3, 1.0]), bleached);
        m.add(rod(knee, v(length, -0.6, 0.8), [1.0, 0.6]), bleached);
        m.add(rod(knee, v(3.0, 2.5 - pose.variant as f32 * 2.0, 3.6), [0.7, 0.45]), bleached);
    });
    m
}
