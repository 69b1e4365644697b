//! Battle's flags, and the emblem that tells each team by shape as well as by colour.

use super::arms::sword;
use super::{BRASS, LINEN, LIVERY};
use crate::kit::*;
use crate::sprite::{Pose, Recipe};

const EMBLEM_SIDE: usize = 9;

#[rustfmt::skip]
const EMBLEMS: [[&str; EMBLEM_SIDE]; TEAMS.len()] = [
    // A disc.
    [
        "..#####..",
        ".#######.",
        "#########",
        "#########",
        "#########",
        "#########",
        "#########",
        ".#######.",
        "..#####..",
    ],
    // A triangle.
    [
        "....#....",
        "....#....",
        "...###...",
        "...###...",
        "..#####..",
        "..#####..",
        ".#######.",
        ".#######.",
        "#########",
    ],
    // A star.
    [
        "....#....",
        "....#....",
        "...###...",
        "#########",
        ".#######.",
        "..#####..",
        "..#####..",
        ".###.###.",
        ".##...##.",
    ],
    // A cross.
    [
        "...###...",
        "...###...",
        "...###...",
        "#########",
        "#########",
        "#########",
        "...###...",
        "...###...",
        "...###...",
    ],
    // A diamond.
    [
        "....#....",
        "...###...",
        "..#####..",
        ".#######.",
        "#########",
        ".#######.",
        "..#####..",
        "...###...",
        "....#....",
    ],
    // A tower.
    [
        "##.###.##",
        "##.###.##",
        "#########",
        ".#######.",
        ".#######.",
        ".#######.",
        ".###.###.",
        ".##...##.",
        ".##...##.",
    ],
    // A crescent.
    [
        "...#####.",
        ".#####...",
        ".####....",
        "####.....",
        "####.....",
        "####.....",
        ".####...#",
        ".########",
        "...#####.",
    ],
    // A heart.
    [
        ".##...##.",
        "####.####",
        "#########",
        "#########",
        "#########",
        ".#######.",
        "..#####..",
        "...###...",
        "....#....",
    ],
];

pub fn recipes() -> Vec<Recipe> {
    let emblems =
        (0..TEAMS.len()).map(|team| Recipe::new(&format!("team/{team}"), 1, move |_| emblem(team)));
    let flags = [
        Recipe::new("mark/hill", 1, hill).animated(8, 8),
        Recipe::new("mark/waypoint", 1, waypoint).animated(4, 6),
        Recipe::new("mark/assault", 1, assault).animated(4, 6),
    ];
    emblems.chain(flags).collect()
}

/// A shape with a lit top and a dark rim, which stands on the anchor.
fn emblem(team: usize) -> Model {
    let mut m = Model::new(Finish::SOFT);
    let is_inked = |x: i32, y: i32| {
        let row = EMBLEMS[team].get(y as usize);
        row.is_some_and(|row| row.as_bytes().get(x as usize) == Some(&b'#'))
    };
    let side = EMBLEM_SIDE as i32;
    for (x, y) in (-1..=side).flat_map(|x| (-1..=side).map(move |y| (x, y))) {
        let around = [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(dx, dy)| is_inked(x + dx, y + dy));
        let ink = match (is_inked(x, y), around) {
            (true, [false, ..]) => TEAMS[team].flat(3),
            (true, _) => TEAMS[team].flat(2),
            (false, [false, false, false, false]) => continue,
            (false, _) => IRON.flat(0),
        };
        m.dot(RIGHT * (x - side / 2) as f32 + up((side - y + 1) as f32), ink);
    }
    m
}

/// Cloth that flies to the viewer's right from `top`, tapering to a share of its depth.
fn flag(m: &mut Model, pose: Pose, top: f32, size: [f32; 2], taper: f32, paint: impl Paint) {
    let [length, depth] = size;
    let cloth = |along: f32, down: f32| {
        let ripple = sin(along * 1.3 - pose.phase - down * 0.15) * along * length * 0.07;
        let z = top - depth / 2.0 + (0.5 - down) * depth * mix(1.0, taper, along);
        RIGHT * (0.5 + along * length) + up(z) + polar(FRONT, ripple, 0.0)
    };
    m.sheet([12, 3], cloth, paint);
}

fn hill(pose: Pose) -> Model {
    let mut m = Model::new(Finish { pool: 5.0, ..Finish::STANDING });
    m.add(lathe(Vec3::ZERO, [(0.0, 4.4), (2.0, 4.0), (2.1, 2.6), (4.0, 2.2)]), STONE);
    m.add(rod(Vec3::ZERO, up(46.0), [0.9, 0.7]), WOOD.shift(1.0));
    m.add(ball(up(47.5), 1.5), BRASS);
    flag(&mut m, pose, 45.0, [22.0, 15.0], 0.9, |p: Vec3| {
        let from_middle = (p.x - 0.45).abs() * 1.4 + (p.y - 0.5).abs();
        match p.x {
            0.92.. => BRASS,
            _ if from_middle < 0.27 => LINEN,
            _ => TEAM.shift(0.1).contrast(1.2),
        }
    });
    m
}

fn waypoint(pose: Pose) -> Model {
    let mut m = Model::new(Finish::STANDING);
    m.add(rod(Vec3::ZERO, up(12.0), [0.45; 2]), LINEN);
    flag(&mut m, pose, 12.5, [8.0, 6.0], 0.15, LIVERY.shift(0.5));
    m
}

/// The waypoint's pennant, on a sword stuck in the ground.
fn assault(pose: Pose) -> Model {
    let mut m = Model::new(Finish::STANDING);
    m.group(at(up(10.0)).pitch(0.5).scale(1.6), |m| sword(m, 7.0));
    m.add(rod(up(9.0), up(15.0), [0.5; 2]), WOOD.shift(0.6));
    flag(&mut m, pose, 16.0, [8.0, 5.0], 0.15, LIVERY.shift(0.5));
    m
}
