//! Lengths, angles and vectors, in integers that every device computes alike.

use std::ops::{Add, AddAssign, Neg, Sub};

use skerry_world::{Pos, TILE_LENGTH};

/// A distance, [`TILE_LENGTH`] to a tile. As a speed, it is the distance covered in a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length(pub i64);

impl Length {
    pub const ZERO: Self = Self(0);

    pub const fn tiles(tiles: i64) -> Self {
        Self(tiles * TILE_LENGTH)
    }

    /// From hundredths of a tile.
    pub const fn centitiles(hundredths: i64) -> Self {
        Self(hundredths * TILE_LENGTH / 100)
    }

    /// The speed that covers this length in a second.
    pub const fn per_second(self) -> Self {
        Self(self.0 / crate::TICKS_PER_SECOND as i64)
    }

    pub fn between(from: Pos, to: Pos) -> Self {
        Vector::between(from, to).length()
    }

    pub const fn percent(self, percent: i64) -> Self {
        Self(self.0 * percent / 100)
    }
}

impl Add for Length {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Length {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// A direction, [`Angle::TURN`] to a full turn. Zero faces +x, and it grows towards +y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Angle(u16);

/// The sine of a right angle.
const SINE_UNIT: i64 = 1 << 14;

/// The first quarter turn, from Taylor's series in fixed point.
const SINES: [i64; Angle::QUARTER as usize + 1] = {
    const ONE: i64 = 1 << 30;
    const HALF_PI: i64 = 1_686_629_713;
    let mut table = [0; Angle::QUARTER as usize + 1];
    let mut index = 0;
    while index < table.len() {
        let x = HALF_PI * index as i64 / Angle::QUARTER as i64;
        let (mut term, mut sum, mut power) = (x, x, 1);
        while term != 0 {
            term = -(term * x / ONE) * x / ONE / ((power + 1) * (power + 2));
            sum += term;
            power += 2;
        }
        table[index] = (sum * SINE_UNIT + ONE / 2) / ONE;
        index += 1;
    }
    table
};

impl Angle {
    pub const TURN: i32 = 1024;
    pub const HALF: i32 = Self::TURN / 2;
    pub const QUARTER: i32 = Self::TURN / 4;

    /// Any number wraps round to a direction.
    pub const fn new(units: i32) -> Self {
        Self(units.rem_euclid(Self::TURN) as u16)
    }

    /// From 0 up to [`Angle::TURN`].
    pub const fn units(self) -> i32 {
        self.0 as i32
    }

    pub const fn turned(self, units: i32) -> Self {
        Self::new(self.units() + units % Self::TURN)
    }

    /// The shorter turn that leads to `other`; positive is to starboard.
    pub const fn turn_to(self, other: Self) -> i32 {
        (other.units() - self.units() + Self::HALF).rem_euclid(Self::TURN) - Self::HALF
    }

    /// A vector of that length, pointing this way.
    pub fn times(self, length: Length) -> Vector {
        Vector::new(self.turned(Self::QUARTER).sine(), self.sine()).scaled(length.0, SINE_UNIT)
    }

    fn sine(self) -> i64 {
        let within_half = self.units() % Self::HALF;
        let sine = SINES[within_half.min(Self::HALF - within_half) as usize];
        if self.units() < Self::HALF { sine } else { -sine }
    }
}

/// The way from one position to another, in the units of [`Length`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vector {
    pub x: i64,
    pub y: i64,
}

impl Vector {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    pub const fn between(from: Pos, to: Pos) -> Self {
        Self::new(to.x - from.x, to.y - from.y)
    }

    pub fn length(self) -> Length {
        match self.dot(self) {
            i64::MAX => {
                let square = |value: i64| u128::from(value.unsigned_abs()).pow(2);
                Length((square(self.x) + square(self.y)).isqrt() as i64)
            }
            square => Length(square.isqrt()),
        }
    }

    /// Saturates for vectors that span millions of tiles.
    pub const fn dot(self, other: Self) -> i64 {
        self.x.saturating_mul(other.x).saturating_add(self.y.saturating_mul(other.y))
    }

    /// Quicker than comparing [`Vector::length`].
    pub const fn is_within(self, length: Length) -> bool {
        self.dot(self) <= length.0 * length.0
    }

    /// Times a fraction, to the nearest unit. Over a denominator of zero it is zero.
    pub fn scaled(self, numerator: i64, denominator: i64) -> Self {
        let scale = |value: i64| {
            let product = value * numerator;
            (product + product.signum() * (denominator / 2)).checked_div(denominator).unwrap_or(0)
        };
        Self::new(scale(self.x), scale(self.y))
    }

    pub fn with_length(self, length: Length) -> Self {
        self.scaled(length.0, self.length().0)
    }

    pub fn at_most(self, length: Length) -> Self {
        if self.is_within(length) { self } else { self.with_length(length) }
    }

    /// The nearest direction; a zero vector has none.
    pub fn angle(self) -> Option<Angle> {
        if self == Self::ZERO {
            return None;
        }
        let (x, y) = (self.x.abs(), self.y.abs());
        let miss = |index: usize| SINES[index] * x - SINES[SINES.len() - 1 - index] * y;
        let (mut low, mut high) = (0, SINES.len() - 1);
        while high - low > 1 {
            let middle = low.midpoint(high);
            (low, high) = if miss(middle) < 0 { (middle, high) } else { (low, middle) };
        }
        let in_quarter = if miss(low).abs() <= miss(high).abs() { low } else { high } as i32;
        let in_half = if self.x < 0 { Angle::HALF - in_quarter } else { in_quarter };
        Some(Angle::new(if self.y < 0 { -in_half } else { in_half }))
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vector {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Add<Vector> for Pos {
    type Output = Self;

    fn add(self, vector: Vector) -> Self {
        Self::new(self.x + vector.x, self.y + vector.y)
    }
}

impl Sub<Vector> for Pos {
    type Output = Self;

    fn sub(self, vector: Vector) -> Self {
        self + -vector
    }
}
