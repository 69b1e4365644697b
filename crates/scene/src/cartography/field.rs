//! A value for each pixel, with the smoothing and the noise that make it look drawn by hand.

use std::ops::{Add, Mul, Sub};

use glam::{DVec2, Vec2};
use skerry_world::TilePos;

pub(super) struct Field<T> {
    size: [usize; 2],
    values: Vec<T>,
}

impl<T: Copy> Field<T> {
    pub fn new(size: [usize; 2], mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(size[0] * size[1]);
        for y in 0..size[1] {
            values.extend((0..size[0]).map(|x| value(x, y)));
        }
        Self { size, values }
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Field<U> {
        Field { size: self.size, values: self.values.iter().copied().map(change).collect() }
    }

    /// Beyond its edge it goes on as it is there.
    pub fn at(&self, x: usize, y: usize) -> T {
        self.values[y.min(self.size[1] - 1) * self.size[0] + x.min(self.size[0] - 1)]
    }

    pub fn near(&self, pixel: Vec2) -> T {
        self.at(pixel.x as usize, pixel.y as usize)
    }
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Field<T> {
    /// It reaches twice the radius.
    pub fn blurred(mut self, radius: usize) -> Self {
        for _ in 0..4 {
            self = self.averaged_and_turned(radius);
        }
        self
    }

    /// Averages along each row, and writes it as a column.
    fn averaged_and_turned(&self, radius: usize) -> Self {
        let ([width, height], share) = (self.size, 1.0 / (2 * radius + 1) as f32);
        let mut values = vec![T::default(); width * height];
        for (y, row) in self.values.chunks(width).enumerate() {
            let at = |shifted: usize| row[shifted.saturating_sub(radius).min(width - 1)];
            let mut sum = (0..=2 * radius).fold(T::default(), |sum, x| sum + at(x));
            for x in 0..width {
                values[x * height + y] = sum * share;
                sum = sum + at(x + 2 * radius + 1) - at(x);
            }
        }
        Self { size: [height, width], values }
    }
}

impl Field<f32> {
    pub fn slope(&self, x: usize, y: usize) -> Vec2 {
        let across = self.at(x + 1, y) - self.at(x.saturating_sub(1), y);
        Vec2::new(across, self.at(x, y + 1) - self.at(x, y.saturating_sub(1))) / 2.0
    }

    /// Pixels to the line where it crosses `level`: positive where it is above that.
    pub fn distances(&self, level: f32) -> Self {
        const NOWHERE: Vec2 = Vec2::splat(1e6);
        let point = |x: usize, y: usize| Vec2::new(x as f32, y as f32);
        let is_above = |x, y| self.at(x, y) > level;
        let mut nearest = Field::new(self.size, |x, y| {
            if is_above(x, y) == is_above(x + 1, y) && is_above(x, y) == is_above(x, y + 1) {
                return NOWHERE;
            }
            let slope = self.slope(x, y);
            let step = slope * (level - self.at(x, y)) / slope.length_squared().max(1e-6);
            point(x, y) + step.clamp_length_max(1.0)
        });
        let (width, count) = (self.size[0], self.values.len());
        let mut learn = |index: usize, neighbours: [usize; 4]| {
            let here = point(index % width, index / width);
            for other in neighbours {
                if let Some(&theirs) = nearest.values.get(other)
                    && here.distance_squared(theirs) < here.distance_squared(nearest.values[index])
                {
                    nearest.values[index] = theirs;
                }
            }
        };
        let steps = [1, width - 1, width, width + 1];
        (0..count).for_each(|index| learn(index, steps.map(|step| index.wrapping_sub(step))));
        (0..count).rev().for_each(|index| learn(index, steps.map(|step| index + step)));
        Self::new(self.size, |x, y| {
            point(x, y).distance(nearest.at(x, y)) * if is_above(x, y) { 1.0 } else { -1.0 }
        })
    }
}

/// From 0 to 1, the same whenever it is asked.
pub(super) fn luck(cell: TilePos, salt: u32) -> f32 {
    (cell.scramble(salt) >> 40) as f32 / (1 << 24) as f32
}

/// From −1 to 1, changing smoothly over about `length`.
pub(super) fn noise(at: DVec2, length: f64, salt: u32) -> f32 {
    let at = at / length;
    let (cell, share) = (crate::space::tile_of(at), (at - at.floor()).as_vec2());
    let share = share * share * (3.0 - 2.0 * share);
    let row = |dy| {
        let left = luck(cell.offset(0, dy), salt);
        left + (luck(cell.offset(1, dy), salt) - left) * share.x
    };
    let top = row(0);
    2.0 * (top + (row(1) - top) * share.y) - 1.0
}

/// 0 at `from` and 1 at `to`, and no further either way.
pub(super) fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
