//! Places and offsets within a board. Division rounds towards zero, so that mirrored armies move alike.

use std::ops::{Add, Neg, Sub};

/// Units of length to a tile.
pub const TILE: i32 = skerry_world::TILE_LENGTH as i32;

/// A place on a board, or an offset, [`TILE`] to a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The middle of a tile.
    pub const fn of_tile([x, y]: [i32; 2]) -> Self {
        Self::new(x * TILE + TILE / 2, y * TILE + TILE / 2)
    }

    pub const fn tile(self) -> [i32; 2] {
        [self.x >> TILE.ilog2(), self.y >> TILE.ilog2()]
    }

    pub const fn dot(self, other: Self) -> i64 {
        self.x as i64 * other.x as i64 + self.y as i64 * other.y as i64
    }

    pub const fn is_within(self, length: i32) -> bool {
        self.dot(self) <= length as i64 * length as i64
    }

    /// Within about one part in fifty, exact along an axis, and with no square root.
    pub fn length(self) -> i32 {
        let (long, short) = (self.x.abs().max(self.y.abs()), self.x.abs().min(self.y.abs()));
        long.max((115 * long + 63 * short) / 128)
    }

    /// The same way, and this long. Nothing stays nothing.
    #[must_use]
    pub fn with_length(self, length: i32) -> Self {
        self.scaled(length, self.length().max(1))
    }

    /// No longer than `length`.
    #[must_use]
    pub fn at_most(self, length: i32) -> Self {
        let own = self.length();
        if own <= length { self } else { self.scaled(length, own) }
    }

    #[must_use]
    pub fn scaled(self, times: i32, over: i32) -> Self {
        let scale = |it: i32| (i64::from(it) * i64::from(times) / i64::from(over)) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    /// A quarter turn from +x towards +y.
    #[must_use]
    pub const fn across(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Takes x as forwards and y as across, for something that heads along `heading`, a tile long.
    #[must_use]
    pub fn headed(self, heading: Self) -> Self {
        heading.scaled(self.x, TILE) + heading.across().scaled(self.y, TILE)
    }

    /// The mean, or nothing for none.
    pub fn mean(spots: impl Iterator<Item = Self>) -> Self {
        let (x, y, count) = spots.fold((0, 0, 0), |(x, y, count), it| {
            (x + i64::from(it.x), y + i64::from(it.y), count + 1)
        });
        Self::new((x / count.max(1)) as i32, (y / count.max(1)) as i32)
    }
}

impl Add for Spot {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Spot {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

/// The way that a unit looks: an offset about [`Facing::LENGTH`] long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facing(pub [i8; 2]);

impl Facing {
    pub const LENGTH: i32 = 64;

    pub fn along(way: Spot) -> Self {
        // Short enough to work in 32 bits, whose division is the quicker.
        let length = way.length().max(1);
        Self([way.x, way.y].map(|it| (it * Self::LENGTH / length) as i8))
    }

    pub fn offset(self) -> Spot {
        Spot::new(self.0[0].into(), self.0[1].into())
    }
}
