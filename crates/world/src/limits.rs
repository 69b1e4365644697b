//! Every bound on terrain and its edits, with its reason.

/// Tiles along a board's edge: a million in all, and as far as the renderer's maps reach.
pub const MAX_BOARD_SIDE: u32 = 1024;
/// The lowest that a cell can lie, in steps: under the deepest generated sea floor.
pub const LOWEST_LEVEL: i16 = -16;
/// The highest that a builder can put a block's top, in steps: a tower on the highest peak.
pub const HIGHEST_LEVEL: i16 = 48;
/// Tiles across a brush: a phone's whole screen.
pub const MAX_BRUSH_SIZE: u8 = 32;
/// Corners in one piece of a stroke. A longer stroke goes on in the next edit.
pub const MAX_STROKE_POINTS: usize = 32;
/// Kinds of tile in one scatter: more than a shelf of the palette shows at once.
pub const MAX_SCATTER_TILES: usize = 16;
/// Far above the tallest building with things on each floor, or the layers of an imported map.
pub const MAX_RUNS_IN_COLUMN: usize = 256;
/// As many as a run can name, so that a region full of imported tiles fits.
pub const MAX_PALETTE: usize = u16::MAX as usize;
pub const MAX_TILE_NAME_BYTES: usize = 128;
/// Tiles searched for sites and islands: five minutes' sail. A wider search is cut down to this.
pub const MAX_SEARCH_RADIUS: u32 = 2048;
/// Tiles searched for an island on which to bury treasure: dozens of islands.
pub const TREASURE_SEARCH_RADIUS: u32 = 240;
