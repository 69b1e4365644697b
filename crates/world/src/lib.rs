//! Coordinates, tiles, regions, edits and the generator.
//!
//! Everything that leaves this crate is an integer, and a pure function of generator version,
//! seed and position.

mod cache;
mod coords;
mod dress;
mod edit;
mod extent;
mod generator;
mod geography;
pub mod limits;
mod mix;
mod region;
mod seed;
mod site;
mod stack;
mod terrain;
mod tile;
mod tile_set;

pub use coords::{Pos, REGION_SIZE, RegionPos, TILE_LENGTH, TilePos, WORLD_LIMIT};
pub use dress::{Dressed, STEP_PIXELS};
pub use edit::{Action, Change, Edit, EditError, Erasure, NO_CEILING, RegionChange, Shape};
pub use extent::{BoardSize, BoardSizeError, TileRect};
pub use generator::{
    Blend, Climate, Elevation, Generator, GeneratorVersion, Nature, Place, PlaceKind, Recipe, Spawn,
};
pub use mix::{SplitMix, mix, mix_in};
pub use region::{COLUMNS, Region, RegionBuilder, RegionError, Run, SEA_LEVEL, Surface};
pub use seed::{MAX_SEED_BYTES, Seed, SeedError};
pub use site::{Island, IslandId, Site, SiteId, SiteKind, Treasure};
pub use stack::{Cells, Stack};
pub use terrain::{Survey, Terrain, TerrainReader};
pub use tile::{
    Family, Layer, Light, Look, Sight, TILES, Theme, Tile, TileRef, TileRules, WALL_STEPS,
};
pub use tile_set::{RegionBits, TileSet};
