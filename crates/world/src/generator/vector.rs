//! The generator's places and offsets, which unlike the rules' are floats.

use std::ops::{Add, Mul, Sub};

use crate::TilePos;

/// In tiles.
#[derive(Clone, Copy, Debug)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
}

impl Vector {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The same way, with length one.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// The nearest.
    pub fn tile(self) -> TilePos {
        TilePos::new((self.x + 0.5).floor() as i64, (self.y + 0.5).floor() as i64)
    }

    /// Turned by the angle of `turn`, which has length one.
    pub fn turned(self, turn: Self) -> Self {
        Self::new(self.x * turn.x - self.y * turn.y, self.x * turn.y + self.y * turn.x)
    }
}

impl From<TilePos> for Vector {
    fn from(tile: TilePos) -> Self {
        Self::new(tile.x as f64, tile.y as f64)
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
