//! The tileable pattern that the shaders read in place of computing noise.

use glam::{IVec2, Vec2, vec2};

use crate::kit::{cos, mix, sin, speckle};
use crate::picture::Picture;
use crate::render::pixels;

const SIZE: i32 = 256;

/// Red and green: gradient noise, 8 and 16 cells across. Blue: distance from the borders of 16
/// cells across. Alpha: white noise.
pub fn pattern() -> Picture {
    let size = IVec2::splat(SIZE);
    let [red, green] = [(8, 1), (16, 2)].map(|(cells, seed)| {
        levelled(pixels(IVec2::ZERO, size).map(|at| gradient(at, cells, seed)).collect())
    });
    Picture::from_fn(size, |at| {
        let index = (at.y * SIZE + at.x) as usize;
        let white = speckle(at.x, at.y, 5) * 256.0;
        [red[index], green[index], (border(at, 16) * 320.0) as u8, white as u8]
    })
}

/// Stretches values to fill a byte, with their mean at 128.
fn levelled(values: Vec<f32>) -> Vec<u8> {
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    let swing = |sign: f32| values.iter().map(|value| (value - mean) * sign).fold(0.0, f32::max);
    let scale = 128.0 / swing(1.0).min(swing(-1.0));
    values.iter().map(|value| (128.0 + (value - mean) * scale).round() as u8).collect()
}

/// A pixel's cell, and its place within it.
fn locate(pixel: IVec2, cells: i32) -> (IVec2, Vec2) {
    let point = (pixel.as_vec2() + 0.5) * cells as f32 / SIZE as f32;
    (point.floor().as_ivec2(), point.fract())
}

fn wrapped(cell: IVec2, cells: i32, seed: i32) -> f32 {
    speckle(cell.x.rem_euclid(cells), cell.y.rem_euclid(cells), seed)
}

fn gradient(pixel: IVec2, cells: i32, seed: i32) -> f32 {
    let (cell, within) = locate(pixel, cells);
    let [a, b, c, d] = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|corner| {
        let turns = wrapped(cell + corner, cells, seed);
        vec2(cos(turns), sin(turns)).dot(within - corner.as_vec2())
    });
    let ease = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    mix(mix(a, b, ease.x), mix(c, d, ease.x), ease.y)
}

/// How much further the second nearest cell centre is than the nearest.
fn border(pixel: IVec2, cells: i32) -> f32 {
    let (cell, within) = locate(pixel, cells);
    let distances = pixels(IVec2::splat(-2), IVec2::splat(3)).map(|side| {
        let jitter = Vec2::from([3, 4].map(|seed| wrapped(cell + side, cells, seed)));
        within.distance(side.as_vec2() + 0.1 + jitter * 0.8)
    });
    let (first, second) = distances.fold((f32::MAX, f32::MAX), |(first, second), distance| {
        (first.min(distance), second.min(first.max(distance)))
    });
    second - first
}
