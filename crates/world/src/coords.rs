//! Places in the world, at three scales: regions, tiles and exact positions.

/// Units of length to a tile.
pub const TILE_LENGTH: i64 = 1024;
/// Tiles along a region's edge.
pub const REGION_SIZE: i64 = 32;
/// The world spans this many tiles each way from its centre.
pub const WORLD_LIMIT: i64 = 1 << 30;

/// An exact position, [`TILE_LENGTH`] to a tile. On screen +x runs down and right, +y down and left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub x: i64,
    pub y: i64,
}

impl Pos {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    pub const fn tile(self) -> TilePos {
        TilePos::new(self.x.div_euclid(TILE_LENGTH), self.y.div_euclid(TILE_LENGTH))
    }

    pub const fn in_world(self) -> bool {
        self.tile().in_world()
    }
}

/// A column of the tile grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TilePos {
    pub x: i64,
    pub y: i64,
}

impl TilePos {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, dx: i64, dy: i64) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The four beside it, towards +x, +y, −x and −y.
    pub const fn neighbours(self) -> [Self; 4] {
        [self.offset(1, 0), self.offset(0, 1), self.offset(-1, 0), self.offset(0, -1)]
    }

    /// In tiles. It saturates between tiles that are a world apart.
    pub const fn squared_distance(self, other: Self) -> i64 {
        let (dx, dy) = (self.x.saturating_sub(other.x), self.y.saturating_sub(other.y));
        dx.saturating_mul(dx).saturating_add(dy.saturating_mul(dy))
    }

    /// A number for each tile and salt, whose high bits are well mixed.
    pub const fn scramble(self, salt: u32) -> u64 {
        let mixed = (self.x as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ (self.y as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f)
            ^ (salt as u64).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ (mixed >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }

    pub const fn centre(self) -> Pos {
        Pos::new(self.x * TILE_LENGTH + TILE_LENGTH / 2, self.y * TILE_LENGTH + TILE_LENGTH / 2)
    }

    pub const fn in_world(self) -> bool {
        -WORLD_LIMIT <= self.x
            && self.x < WORLD_LIMIT
            && -WORLD_LIMIT <= self.y
            && self.y < WORLD_LIMIT
    }

    pub const fn region(self) -> RegionPos {
        RegionPos::new(self.x.div_euclid(REGION_SIZE) as i32, self.y.div_euclid(REGION_SIZE) as i32)
    }

    /// Which of its region's columns this is, counting row by row.
    pub const fn column(self) -> usize {
        (self.y.rem_euclid(REGION_SIZE) * REGION_SIZE + self.x.rem_euclid(REGION_SIZE)) as usize
    }
}

/// A square of [`REGION_SIZE`] tiles each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RegionPos {
    pub x: i32,
    pub y: i32,
}

impl RegionPos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// Its tile with the least x and y.
    pub const fn origin(self) -> TilePos {
        TilePos::new(self.x as i64 * REGION_SIZE, self.y as i64 * REGION_SIZE)
    }

    /// The tile of a column, the inverse of [`TilePos::column`].
    pub const fn tile(self, column: usize) -> TilePos {
        self.origin().offset(column as i64 % REGION_SIZE, column as i64 / REGION_SIZE)
    }
}
