//! A value for each tile of a board, and fields of noise.

use std::ops::{Index, IndexMut};

use super::Scale;
use crate::generator::dice::{Dice, Purpose};
use crate::generator::fields::Noise;
use crate::generator::vector::Vector;
use crate::{BoardSize, TilePos};

/// Samples along one wave, between which a straight line is as good as the noise itself.
const SAMPLES_A_WAVE: f32 = 7.0;

/// Indexed by a tile of the board.
#[derive(Clone)]
pub struct Field<T> {
    pub size: BoardSize,
    values: Vec<T>,
}

impl<T: Copy> Field<T> {
    pub fn from_fn(size: BoardSize, mut value: impl FnMut(TilePos) -> T) -> Self {
        let mut values = Vec::with_capacity((size.width() * size.height()) as usize);
        size.rect().tiles().for_each(|tile| values.push(value(tile)));
        Self { size, values }
    }

    /// `None` off the board.
    pub fn get(&self, tile: TilePos) -> Option<T> {
        self.size.rect().contains(tile).then(|| self[tile])
    }

    /// Off the board, the value at its edge.
    pub fn near(&self, tile: TilePos) -> T {
        self[self.size.rect().clamp(tile)]
    }

    /// Row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn place(&self, tile: TilePos) -> usize {
        tile.y as usize * self.size.width() as usize + tile.x as usize
    }
}

impl<T: Copy> Index<TilePos> for Field<T> {
    type Output = T;

    fn index(&self, tile: TilePos) -> &T {
        &self.values[self.place(tile)]
    }
}

impl<T: Copy> IndexMut<TilePos> for Field<T> {
    fn index_mut(&mut self, tile: TilePos) -> &mut T {
        let place = self.place(tile);
        &mut self.values[place]
    }
}

impl Field<bool> {
    /// For each tile, about how many tiles away the nearest one is that holds `sought`.
    pub fn distance_to(&self, sought: bool) -> Field<f32> {
        const FAR: f32 = 4096.0;
        const DIAGONAL: f32 = std::f32::consts::SQRT_2;
        let mut field = Field::from_fn(self.size, |it| if self[it] == sought { 0.0 } else { FAR });
        let width = self.size.width() as usize;
        // One sweep carries distances down the board, and the same sweep of its reverse carries them up.
        for _ in 0..2 {
            let mut above = vec![FAR; width + 2];
            for row in field.values.chunks_exact_mut(width) {
                let mut before = FAR;
                for (value, above) in row.iter_mut().zip(above.windows(3)) {
                    let diagonal = above[0].min(above[2]) + DIAGONAL;
                    *value = value.min(before.min(above[1]) + 1.0).min(diagonal);
                    before = *value;
                }
                above[1..=width].copy_from_slice(row);
            }
            field.values.reverse();
        }
        field
    }
}

impl Field<f32> {
    /// Each value averaged with those round it.
    pub fn blurred(&self) -> Self {
        let pass = |field: &Self, dx: i64, dy: i64| {
            Self::from_fn(self.size, |tile| {
                let beside = field.near(tile.offset(-dx, -dy)) + field.near(tile.offset(dx, dy));
                0.5 * field[tile] + 0.25 * beside
            })
        };
        pass(&pass(self, 1, 0), 0, 1)
    }
}

/// The value that `share` of the values lie above.
pub fn threshold(mut values: Vec<f32>, share: f32) -> f32 {
    let above = (values.len() as f32 * share + 0.5) as usize;
    match values.len().checked_sub(above + 1) {
        _ if above == 0 => f32::MAX,
        Some(index) => *values.select_nth_unstable_by(index, f32::total_cmp).1,
        None => f32::MIN,
    }
}

/// Deals out unrelated noises, each from -1 to 1 and mostly within half of that.
pub struct Waves {
    dice: Dice,
    pub scale: Scale,
}

impl Waves {
    /// Each stage of the work has its own `series`.
    pub fn new(key: u64, series: i64, scale: Scale) -> Self {
        Self { dice: Dice::new(key, Purpose::BoardNoise, series, 0), scale }
    }

    /// The side in tiles of a square as large as the whole board.
    pub fn extent(&self) -> f32 {
        ((self.scale.size.width() * self.scale.size.height()) as f32).sqrt() * self.scale.tiles
    }

    /// Detail, whose wavelength is in this scale's tiles, and so is as fine in a preview.
    pub fn grain(&mut self, wavelength: f32) -> Field<f32> {
        self.octaves(wavelength * self.scale.tiles, 1, 0.0)
    }

    /// Features, which a preview shares with the whole board: so many waves, each half as long as
    /// the last and `gain` times as strong.
    pub fn octaves(&mut self, longest: f32, count: u32, gain: f32) -> Field<f32> {
        let mut sum = Field::from_fn(self.scale.size, |_| 0.0);
        let (mut wavelength, mut weight) = (longest, 1.0);
        for _ in 0..count {
            let noise = Noise::new(&mut self.dice, wavelength.into(), 1);
            if wavelength > 2.5 * self.scale.tiles {
                self.add(&mut sum, &noise, wavelength, weight);
            }
            (wavelength, weight) = (wavelength / 2.0, weight * gain);
        }
        sum
    }

    fn add(&self, sum: &mut Field<f32>, noise: &Noise, wavelength: f32, weight: f32) {
        let tiles = self.scale.tiles;
        let stride = ((wavelength / tiles / SAMPLES_A_WAVE + 0.5) as usize).max(1);
        let width = sum.size.width() as usize;
        let along = |sample: usize| f64::from(((sample * stride) as f32 + 0.5) * tiles);
        let between = |a: f32, b: f32, step: usize| a + (b - a) * (step as f32 / stride as f32);
        let line = |y: usize| -> Vec<f32> {
            let samples: Vec<f32> = (0..=width.div_ceil(stride))
                .map(|x| weight * noise.at_place(Vector::new(along(x), along(y))) as f32)
                .collect();
            let spans = samples.windows(2);
            spans.flat_map(|it| (0..stride).map(|step| between(it[0], it[1], step))).collect()
        };
        let mut above = line(0);
        for (band, rows) in sum.values.chunks_mut(width * stride).enumerate() {
            let below = line(band + 1);
            for (step, row) in rows.chunks_exact_mut(width).enumerate() {
                for ((value, &a), &b) in row.iter_mut().zip(&above).zip(&below) {
                    *value += between(a, b, step);
                }
            }
            above = below;
        }
    }
}
