//! Smooth noise, sampled no more finely than it varies.

use noise::{NoiseFn, Perlin};

use super::dice::{Dice, Purpose};
use super::vector::Vector;
use crate::{REGION_SIZE, RegionPos, TilePos};

/// Every noise that the generator reads. Each runs from -1 to 1, and mostly within half of that.
pub struct Noises {
    pub bays: Noise,
    pub coves: Noise,
    pub fray: Noise,
    pub shelf: Noise,
    pub reefs: Noise,
    pub terraces: Noise,
    pub highland: Noise,
    pub ramps: Noise,
    pub forest: Noise,
    pub mottle: Noise,
}

impl Noises {
    pub fn new(key: u64) -> Self {
        let mut dice = Dice::new(key, Purpose::Noise, 0, 0);
        let mut noise = |wavelength, stride| Noise::new(&mut dice, wavelength, stride);
        Self {
            bays: noise(27.3, 4),
            coves: noise(10.7, 2),
            fray: noise(4.3, 1),
            shelf: noise(23.9, 4),
            reefs: noise(17.1, 4),
            terraces: noise(12.3, 2),
            highland: noise(25.7, 4),
            ramps: noise(11.9, 4),
            forest: noise(14.9, 4),
            mottle: noise(6.1, 2),
        }
    }
}

/// Perlin noise repeats every 256 waves, so each is turned by its own angle: then no two
/// repeat together, and none repeats on the tile grid.
pub struct Noise {
    perlin: Perlin,
    /// The turn, scaled to one wave a unit.
    frequency: Vector,
    offset: Vector,
    stride: i64,
}

impl Noise {
    pub fn new(dice: &mut Dice, wavelength: f64, stride: i64) -> Self {
        Self {
            perlin: Perlin::new((dice.bits() >> 33) as u32),
            frequency: dice.direction() * (1.0 / wavelength),
            offset: Vector::new(dice.between(0.0, 256.0), dice.between(0.0, 256.0)),
            stride,
        }
    }

    pub fn at(&self, tile: TilePos) -> f64 {
        self.at_place(tile.into())
    }

    pub fn at_place(&self, place: Vector) -> f64 {
        let point = place.turned(self.frequency) + self.offset;
        self.perlin.get([point.x, point.y])
    }

    /// Interpolates over a patch between samples on a lattice that all regions share.
    pub fn over(&self, patch: Patch) -> Vec<f64> {
        let (stride, side) = (self.stride as usize, (REGION_SIZE / self.stride + 3) as usize);
        let first = patch.corner.offset(1 - self.stride, 1 - self.stride);
        // For each tile along the patch, the sample before it and its share of the one after.
        let taps: [_; PATCH_SIDE] = std::array::from_fn(|along| {
            let past_first = along + stride - 1;
            (past_first / stride, (past_first % stride) as f64 / stride as f64)
        });
        let blend = |before: f64, after: f64, share: f64| before + (after - before) * share;
        let mut samples = Vec::with_capacity(side);
        let rows: Vec<_> = (0..side as i64)
            .map(|y| {
                samples.clear();
                samples.extend(
                    (0..side as i64)
                        .map(|x| self.at(first.offset(x * self.stride, y * self.stride))),
                );
                taps.map(|(x, share)| blend(samples[x], samples[x + 1], share))
            })
            .collect();
        let mut values = Vec::with_capacity(PATCH_TILES);
        for (y, share) in taps {
            values.extend(
                rows[y]
                    .iter()
                    .zip(&rows[y + 1])
                    .map(|(&before, &after)| blend(before, after, share)),
            );
        }
        values
    }
}

pub const PATCH_SIDE: usize = REGION_SIZE as usize + 2;
pub const PATCH_TILES: usize = PATCH_SIDE * PATCH_SIDE;

/// A region and one tile round it, so that each of its tiles knows its neighbours. Values over a
/// patch are listed row by row.
#[derive(Clone, Copy)]
pub struct Patch {
    pub corner: TilePos,
}

impl Patch {
    pub fn round(region: RegionPos) -> Self {
        Self { corner: region.origin().offset(-1, -1) }
    }

    pub fn tile(self, index: usize) -> TilePos {
        self.corner.offset((index % PATCH_SIDE) as i64, (index / PATCH_SIDE) as i64)
    }

    pub fn index(self, tile: TilePos) -> usize {
        (tile.y - self.corner.y) as usize * PATCH_SIDE + (tile.x - self.corner.x) as usize
    }
}
