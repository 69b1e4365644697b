//! The game's name in bevelled gold, over a rolling sea.

use std::collections::HashSet;

use glam::{IVec2, ivec2};

use crate::kit::*;
use crate::picture::Picture;
use crate::render::{letters, pixels};

const SIZE: IVec2 = ivec2(160, 48);
/// Pixels to a cell of a letter.
const CELL: i32 = 2;
/// How far the letters' sides show below their faces.
const THICKNESS: i32 = 3;

type Letter = [&'static str; 14];

#[rustfmt::skip]
const S: Letter = [
    "..########.",
    ".#########.",
    "####...###.",
    "###.....##.",
    "####.......",
    "#######....",
    ".########..",
    "...#######.",
    "......####.",
    "##.....###.",
    "##.....###.",
    "###...####.",
    "#########..",
    "########...",
];
#[rustfmt::skip]
const K: Letter = [
    "#####..#####",
    "#####..#####",
    ".###....###.",
    ".###...###..",
    ".###..###...",
    ".###.###....",
    ".######.....",
    ".#######....",
    ".###.####...",
    ".###..###...",
    ".###..####..",
    ".###...####.",
    "#####..#####",
    "#####...####",
];
#[rustfmt::skip]
const E: Letter = [
    "##########",
    "##########",
    ".###....##",
    ".###.....#",
    ".###......",
    ".###..#...",
    ".######...",
    ".######...",
    ".###..#...",
    ".###......",
    ".###.....#",
    ".###....##",
    "##########",
    "##########",
];
#[rustfmt::skip]
const R: Letter = [
    "#########...",
    "##########..",
    ".###...####.",
    ".###....###.",
    ".###....###.",
    ".###...####.",
    ".#########..",
    ".########...",
    ".###..###...",
    ".###..####..",
    ".###...###..",
    ".###...####.",
    "#####..#####",
    "#####...####",
];
/// The last letter is an anchor.
#[rustfmt::skip]
const Y: Letter = [
    "#####...#####",
    "#####...#####",
    ".###.....###.",
    ".####...####.",
    "..####.####..",
    "...#######...",
    "....#####....",
    ".....###.....",
    ".#...###...#.",
    "###..###..###",
    ".##..###..##.",
    ".###.###.###.",
    "..#########..",
    "....#####....",
];

pub fn logo() -> Picture {
    let face = lettering();
    let sides = face.iter().flat_map(|&at| (0..=THICKNESS).map(move |y| at + ivec2(0, y)));
    let body: HashSet<_> = sides.collect();
    Picture::from_fn(SIZE, |at| {
        let near = |reach: i32| pixels(at - reach, at + reach + 1).any(|at| body.contains(&at));
        let open = |x: i32, y: i32| !face.contains(&(at + ivec2(x, y)));
        match () {
            () if open(0, 0) && body.contains(&at) => GOLD.tone(usize::from(!open(0, -1))),
            () if open(0, 0) && near(1) => IRON.tone(0),
            () if open(0, 0) => swell(at),
            () if open(0, -1) || open(-1, 0) => GOLD.tone(4),
            () if open(1, 0) => GOLD.tone(1),
            () if open(0, 1) || at.y + (at.x + at.y) % 2 * 2 > 21 => GOLD.tone(2),
            () => GOLD.tone(3),
        }
    })
}

/// The pixels of the letters' faces, with the steps of their cells smoothed.
fn lettering() -> HashSet<IVec2> {
    let mut blocky = HashSet::new();
    let mut corner = ivec2(5, 4);
    for letter in [S, K, E, R, R, Y] {
        for (cell, _) in letters(&letter, &[('#', GOLD)]) {
            blocky.extend(pixels(corner + cell * CELL, corner + (cell + 1) * CELL));
        }
        corner.x += letter[0].len() as i32 * CELL + 2;
    }
    let mostly_inked = |&at: &IVec2| {
        let around = pixels(at - 1, at + 2).filter(|at| blocky.contains(at)).count();
        around >= if blocky.contains(&at) { 4 } else { 5 }
    };
    pixels(IVec2::ZERO, SIZE).filter(mostly_inked).collect()
}

/// A ribbon of waves that tapers to both ends.
fn swell(at: IVec2) -> [u8; 4] {
    let along = (at.x as f32 + 0.5) / SIZE.x as f32;
    let crest = 41.5 - 3.6 * (1.0 - sin(along * 5.0).abs());
    let trough = 39.0 + 8.0 * sin(along * 0.5).sqrt().sqrt();
    let y = at.y as f32;
    match y - crest {
        _ if y > trough + 1.0 || !(3..SIZE.x - 3).contains(&at.x) => [0; 4],
        ..-1.0 => [0; 4],
        ..0.0 => BLUE.tone(0),
        _ if y > trough => BLUE.tone(0),
        ..1.3 => FOAM.tone(4),
        ..3.0 => SEA.tone(4),
        ..5.0 => SEA.tone(3),
        _ => BLUE.tone(2),
    }
}
