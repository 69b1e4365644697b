//! A region together with the rim of its neighbours, which its edges and shores depend on.

use std::sync::Arc;

use skerry_world::limits::HIGHEST_LEVEL;
use skerry_world::{Layer, REGION_SIZE, Region, RegionPos, Tile, TilePos};

use super::outlook::Outlook;

/// Tiles of each neighbour that are read.
pub const RIM: i64 = 6;
const SIDE: i64 = REGION_SIZE + 2 * RIM;
/// The height given to an empty column: that of the open sea's floor.
const NOTHING: i16 = -9;

/// Tiles here count from the middle region's origin, and run from `-RIM` to `32 + RIM`.
pub struct Surroundings {
    pub origin: TilePos,
    regions: [Arc<Region>; 9],
    heights: Vec<Heights>,
}

/// Of a column under the ceiling.
#[derive(Clone, Copy)]
pub struct Heights {
    /// Of the ground that the sea meets: under any pier or bridge.
    pub bed: i16,
    /// Of the highest opaque block.
    pub opaque: i16,
    /// Of the highest block, if there is one.
    pub floor: Option<i16>,
}

impl Heights {
    pub fn of(region: &Region, column: usize, ceiling: i16) -> Self {
        let ceiling = ceiling.min(HIGHEST_LEVEL);
        let mut heights = Self { bed: NOTHING, opaque: NOTHING, floor: None };
        for &run in region.stack(column).iter().filter(|run| run.bottom < ceiling) {
            let (rules, top) = (region.tile(run).rules(), run.top.min(ceiling));
            if rules.opaque {
                if heights.floor.is_none() || run.bottom <= heights.bed {
                    heights.bed = top;
                }
                heights.opaque = top;
            }
            if rules.layer == Layer::Block {
                heights.floor = Some(top);
            }
        }
        heights
    }
}

impl Surroundings {
    pub fn read(outlook: &Outlook, pos: RegionPos) -> Self {
        let around =
            |i: usize| outlook.terrain.region(pos.offset(i as i32 % 3 - 1, i as i32 / 3 - 1));
        let mut surroundings = Self {
            origin: pos.origin(),
            regions: std::array::from_fn(around),
            heights: Vec::new(),
        };
        surroundings.heights = (0..SIDE * SIDE)
            .map(|i| {
                let (region, column) = surroundings.column(i % SIDE - RIM, i / SIDE - RIM);
                Heights::of(region, column, outlook.ceiling)
            })
            .collect();
        surroundings
    }

    pub fn heights(&self, x: i64, y: i64) -> Heights {
        self.heights[((y + RIM) * SIDE + x + RIM) as usize]
    }

    pub fn height(&self, x: i64, y: i64) -> i16 {
        self.heights(x, y).opaque
    }

    /// The opaque block whose top is at `level`.
    pub fn block(&self, x: i64, y: i64, level: i16) -> Option<Tile> {
        if level > self.height(x, y) {
            return None;
        }
        let (region, column) = self.column(x, y);
        let runs = region.stack(column).iter().filter(|run| run.bottom < level && level <= run.top);
        runs.filter_map(|&run| region.tile(run).built_in()).find(|tile| tile.rules().opaque)
    }

    fn column(&self, x: i64, y: i64) -> (&Region, usize) {
        let tile = TilePos::new(x, y);
        let RegionPos { x: across, y: down } = tile.region();
        (&self.regions[(across + 1 + 3 * (down + 1)) as usize], tile.column())
    }
}
