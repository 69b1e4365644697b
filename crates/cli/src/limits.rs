//! The command line's limits.

use std::time::Duration;

/// A picture's side in pixels: 8K, which is also the texture size that wgpu expects of any device.
pub const MAX_PICTURE_SIDE: u32 = 8192;
/// The latest moment for a picture, in seconds: thirty years.
pub const MAX_PICTURE_TIME: f64 = 1e9;
/// Tiles in one hash: 8,192 each way, which takes under a minute.
pub const MAX_SURVEY_TILES: u64 = 1 << 26;
/// A hashed area's side. A row of it is held in memory.
pub const MAX_SURVEY_SIDE: u32 = 1 << 16;
/// A line of standard input: far more than any command needs.
pub const MAX_LINE_BYTES: usize = 64 * 1024;
/// How much of a bad line an error quotes, in characters.
pub const MAX_QUOTED_CHARACTERS: usize = 200;
/// After a signal: longer than the last save may take. Only a blocked standard output uses it up.
pub const INTERRUPT_GRACE: Duration = Duration::from_secs(20);
/// For each step of the demo or a benchmark, on a machine that may be very busy.
pub const SCRIPT_PATIENCE: Duration = Duration::from_secs(90);
/// How long quitting waits for the host to take this player's last edits: many round trips.
pub const SETTLING_PATIENCE: Duration = Duration::from_secs(4);
/// Between moves of a progress bar. Work that is quicker than this shows none.
pub const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
