//! The tileable pattern that the shaders read in place of computing noise. It is made at the start,
//! since noise does not pack, and has the same bits on every platform.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2, vec2};

/// The pattern's width and height.
pub const SIDE: i32 = 256;

/// Red and green: gradient noise, 8 and 16 cells across. Blue: distance from the borders of 16
/// cells across. Alpha: white noise.
pub fn pattern() -> Vec<[u8; 4]> {
    let [red, green] = [(8, 1), (16, 2)].map(|(cells, seed)| {
        let slopes = Lattice::new(cells, |cell| {
            let angle = speckle(cell.x, cell.y, seed) * TAU;
            vec2(libm::cosf(angle), libm::sinf(angle))
        });
        levelled(square(0, SIDE).map(|at| slopes.gradient(at)).collect())
    });
    let jitters = Lattice::new(16, |cell| [3, 4].map(|seed| speckle(cell.x, cell.y, seed)).into());
    let pixel = |(index, at): (usize, IVec2)| {
        let white = speckle(at.x, at.y, 5) * 256.0;
        [red[index], green[index], (jitters.border(at) * 320.0) as u8, white as u8]
    };
    square(0, SIDE).enumerate().map(pixel).collect()
}

/// A fixed number from 0 to 1 for each cell of a grid.
pub fn speckle(x: i32, y: i32, seed: i32) -> f32 {
    let key = [x, y, seed].into_iter().fold(0x9e37_79b9_u32, |key, part| {
        let key = (key ^ part as u32).wrapping_mul(0x85eb_ca6b);
        (key ^ key >> 15).wrapping_mul(0xc2b2_ae35).rotate_left(13)
    });
    (key.wrapping_mul(0x27d4_eb2f) >> 8) as f32 / (1 << 24) as f32
}

/// Row by row.
fn square(from: i32, to: i32) -> impl Iterator<Item = IVec2> {
    (from..to).flat_map(move |y| (from..to).map(move |x| ivec2(x, y)))
}

/// Stretches values to fill a byte, with their mean at 128.
fn levelled(values: Vec<f32>) -> Vec<u8> {
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    let swing = |sign: f32| values.iter().map(|value| (value - mean) * sign).fold(0.0, f32::max);
    let scale = 128.0 / swing(1.0).min(swing(-1.0));
    values.iter().map(|value| (128.0 + (value - mean) * scale).round() as u8).collect()
}

/// A vector for each cell of a grid that wraps round.
struct Lattice {
    /// Across the pattern: a power of two.
    cells: i32,
    vectors: Vec<Vec2>,
}

impl Lattice {
    fn new(cells: i32, vector: impl Fn(IVec2) -> Vec2) -> Self {
        Self { cells, vectors: square(0, cells).map(vector).collect() }
    }

    fn get(&self, cell: IVec2) -> Vec2 {
        let cell = cell & (self.cells - 1);
        self.vectors[(cell.y * self.cells + cell.x) as usize]
    }

    /// A pixel's cell, and its place within it.
    fn locate(&self, pixel: IVec2) -> (IVec2, Vec2) {
        let point = (pixel.as_vec2() + 0.5) * self.cells as f32 / SIDE as f32;
        let cell = point.as_ivec2();
        (cell, point - cell.as_vec2())
    }

    fn gradient(&self, pixel: IVec2) -> f32 {
        let (cell, within) = self.locate(pixel);
        let [a, b, c, d] = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE]
            .map(|corner| self.get(cell + corner).dot(within - corner.as_vec2()));
        let ease = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        mix(mix(a, b, ease.x), mix(c, d, ease.x), ease.y)
    }

    /// How much further the second nearest cell centre is than the nearest.
    fn border(&self, pixel: IVec2) -> f32 {
        let (cell, within) = self.locate(pixel);
        let squares = square(-2, 3).map(|side| {
            within.distance_squared(side.as_vec2() + 0.1 + self.get(cell + side) * 0.8)
        });
        let (first, second) = squares.fold((f32::MAX, f32::MAX), |(first, second), square| {
            (first.min(square), second.min(first.max(square)))
        });
        second.sqrt() - first.sqrt()
    }
}
