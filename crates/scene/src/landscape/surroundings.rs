//! A region together with the rim of its neighbours, which its edges and shores depend on.

use std::sync::Arc;

use skerry_world::{Layer, REGION_SIZE, Region, RegionPos, Terrain, Tile, TilePos};

/// Tiles of each neighbour that are read.
pub const RIM: i64 = 6;
const SIDE: i64 = REGION_SIZE + 2 * RIM;

/// Tiles here count from the middle region's origin, and run from `-RIM` to `32 + RIM`.
pub struct Surroundings {
    pub origin: TilePos,
    regions: [Arc<Region>; 9],
    heights: Vec<i16>,
}

impl Surroundings {
    pub fn read(terrain: &Terrain, pos: RegionPos) -> Self {
        let regions =
            std::array::from_fn(|i| terrain.region(pos.offset(i as i32 % 3 - 1, i as i32 / 3 - 1)));
        let mut surroundings = Self { origin: pos.origin(), regions, heights: Vec::new() };
        surroundings.heights = (0..SIDE * SIDE)
            .map(|i| {
                let (region, column) = surroundings.column(i % SIDE - RIM, i / SIDE - RIM);
                region.surface(column).height
            })
            .collect();
        surroundings
    }

    pub fn height(&self, x: i64, y: i64) -> i16 {
        self.heights[((y + RIM) * SIDE + x + RIM) as usize]
    }

    /// The block whose top is at `level`.
    pub fn block(&self, x: i64, y: i64, level: i16) -> Option<Tile> {
        if level > self.height(x, y) {
            return None;
        }
        let (region, column) = self.column(x, y);
        let runs = region.stack(column).iter().filter(|run| run.bottom < level && level <= run.top);
        runs.filter_map(|&run| region.tile(run).built_in())
            .find(|tile| tile.rules().layer == Layer::Block)
    }

    fn column(&self, x: i64, y: i64) -> (&Region, usize) {
        let tile = TilePos::new(x, y);
        let RegionPos { x: across, y: down } = tile.region();
        (&self.regions[(across + 1 + 3 * (down + 1)) as usize], tile.column())
    }
}
