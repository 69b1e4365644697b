//! Smooth noise, sampled no more finely than it varies.

use noise::{NoiseFn, Perlin};

use super::dice::{Dice, Purpose, Vector};
use crate::{REGION_SIZE, RegionPos, TilePos};

/// Every noise that the generator reads. Each runs from about -0.7 to 0.7.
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
    pub patches: Noise,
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
            ramps: noise(13.9, 4),
            forest: noise(14.9, 4),
            patches: noise(6.1, 2),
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
    fn new(dice: &mut Dice, wavelength: f64, stride: i64) -> Self {
        Self {
            perlin: Perlin::new((dice.bits() >> 33) as u32),
            frequency: dice.direction() * (1.0 / wavelength),
            offset: Vector::new(dice.between(0.0, 256.0), dice.between(0.0, 256.0)),
            stride,
        }
    }

    pub fn at(&self, tile: TilePos) -> f64 {
        let point = Vector::from(tile).turned(self.frequency) + self.offset;
        self.perlin.get([point.x, point.y])
    }

    /// Samples a region and one tile round it, on a lattice that all regions share.
    pub fn over(&self, region: RegionPos) -> Field {
        let corner = region.origin().offset(-self.stride, -self.stride);
        let side = REGION_SIZE / self.stride + 3;
        let lattice = (0..side * side).map(|i| corner.offset(i % side * self.stride, i / side * self.stride));
        let samples = lattice.map(|tile| self.at(tile)).collect();
        Field { corner, shift: self.stride.trailing_zeros(), side: side as usize, samples }
    }
}

/// A noise over one region, interpolated between its samples.
pub struct Field {
    corner: TilePos,
    shift: u32,
    side: usize,
    samples: Vec<f64>,
}

impl Field {
    pub fn at(&self, tile: TilePos) -> f64 {
        let stride = 1 << self.shift;
        let split = |offset: i64| ((offset >> self.shift) as usize, (offset & (stride - 1)) as f64 / stride as f64);
        let ((x, across), (y, down)) = (split(tile.x - self.corner.x), split(tile.y - self.corner.y));
        let row = |y: usize| {
            let left = self.samples[y * self.side + x];
            left + (self.samples[y * self.side + x + 1] - left) * across
        };
        let upper = row(y);
        upper + (row(y + 1) - upper) * down
    }
}
