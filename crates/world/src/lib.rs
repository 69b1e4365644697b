//! Coordinates, tiles, regions and the generator.
//!
//! Everything that leaves this crate is an integer, and a pure function of generator version,
//! seed and position.

mod coords;
mod generator;
mod region;
mod seed;
mod terrain;
mod tile;

pub use coords::{Pos, REGION_SIZE, RegionPos, TILE_LENGTH, TilePos, WORLD_LIMIT};
pub use generator::{Generator, GeneratorVersion, Place, PlaceKind, Spawn};
pub use region::{Region, RegionBuilder, RegionError, Run, SEA_LEVEL, Surface};
pub use seed::{MAX_SEED_BYTES, Seed, SeedError};
pub use terrain::{Survey, Terrain, TerrainReader};
pub use tile::{Layer, TILES, Tile, TileRules};
