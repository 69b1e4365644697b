//! Rectangles of tiles, and the size of a board.

use crate::limits::MAX_BOARD_SIDE;
use crate::{REGION_SIZE, RegionPos, TilePos};

/// A board's width along x and height along y, in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSize {
    width: u32,
    height: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 1 to {MAX_BOARD_SIDE} tiles a side, and this one would be {0}×{1}")]
pub struct BoardSizeError(pub u64, pub u64);

impl BoardSize {
    pub fn new(width: u64, height: u64) -> Result<Self, BoardSizeError> {
        let fits = |side| (1..=u64::from(MAX_BOARD_SIDE)).contains(&side);
        (fits(width) && fits(height))
            .then_some(Self { width: width as u32, height: height as u32 })
            .ok_or(BoardSizeError(width, height))
    }

    pub const fn width(self) -> u32 {
        self.width
    }

    pub const fn height(self) -> u32 {
        self.height
    }

    /// A board's tiles count from (0, 0).
    pub const fn rect(self) -> TileRect {
        self.at(TilePos::new(0, 0))
    }

    /// The rectangle of this size whose least corner is `corner`.
    pub const fn at(self, corner: TilePos) -> TileRect {
        TileRect {
            least: corner,
            most: corner.offset(self.width as i64 - 1, self.height as i64 - 1),
        }
    }

    /// After so many quarter turns.
    #[must_use]
    pub const fn turned(self, quarters: u8) -> Self {
        if quarters % 2 == 1 { Self { width: self.height, height: self.width } } else { self }
    }
}

/// The tiles from one corner to the other, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileRect {
    least: TilePos,
    most: TilePos,
}

impl TileRect {
    /// From any two opposite corners.
    pub fn between(a: TilePos, b: TilePos) -> Self {
        Self {
            least: TilePos::new(a.x.min(b.x), a.y.min(b.y)),
            most: TilePos::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub const fn least(self) -> TilePos {
        self.least
    }

    pub const fn most(self) -> TilePos {
        self.most
    }

    pub fn size(self) -> Result<BoardSize, BoardSizeError> {
        let side = |least: i64, most| least.abs_diff(most).saturating_add(1);
        BoardSize::new(side(self.least.x, self.most.x), side(self.least.y, self.most.y))
    }

    pub const fn middle(self) -> TilePos {
        TilePos::new(self.least.x.midpoint(self.most.x), self.least.y.midpoint(self.most.y))
    }

    pub const fn contains(self, tile: TilePos) -> bool {
        self.least.x <= tile.x
            && tile.x <= self.most.x
            && self.least.y <= tile.y
            && tile.y <= self.most.y
    }

    pub const fn in_world(self) -> bool {
        self.least.in_world() && self.most.in_world()
    }

    /// The tile of this rectangle that is nearest to another.
    pub fn clamp(self, tile: TilePos) -> TilePos {
        TilePos::new(
            tile.x.clamp(self.least.x, self.most.x),
            tile.y.clamp(self.least.y, self.most.y),
        )
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let common = Self { least: self.clamp(other.least), most: self.clamp(other.most) };
        other.contains(common.least).then_some(common)
    }

    /// The least rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let [least, most] =
            [(self.least, other.least), (self.most, other.most)].map(|(a, b)| Self::between(a, b));
        Self { least: least.least, most: most.most }
    }

    /// With so many more tiles on every side.
    #[must_use]
    pub const fn grown(self, tiles: u32) -> Self {
        let by = tiles as i64;
        Self { least: self.least.offset(-by, -by), most: self.most.offset(by, by) }
    }

    /// Row by row.
    pub fn tiles(self) -> impl Iterator<Item = TilePos> {
        let Self { least, most } = self;
        (least.y..=most.y).flat_map(move |y| (least.x..=most.x).map(move |x| TilePos::new(x, y)))
    }

    /// The regions that it touches, row by row.
    pub fn regions(self) -> impl Iterator<Item = RegionPos> {
        let (first, last) = (self.least.region(), self.most.region());
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| RegionPos::new(x, y)))
    }
}

impl From<RegionPos> for TileRect {
    fn from(pos: RegionPos) -> Self {
        Self { least: pos.origin(), most: pos.origin().offset(REGION_SIZE - 1, REGION_SIZE - 1) }
    }
}
