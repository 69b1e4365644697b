//! The runtime's limits.

use std::time::Duration;

/// How long quitting waits for the last save: longer than the store waits for a busy database.
pub const QUIT_PATIENCE: Duration = Duration::from_secs(15);
/// The same, once saves are known to be failing: time for one more try.
pub const FAILING_QUIT_PATIENCE: Duration = Duration::from_millis(1500);
/// More workers than this find no regions to make, even at the widest zoom.
pub const MAX_WORKERS: usize = 4;
/// The least time between trims of the heap, each of which briefly holds up allocation.
pub const TRIM_INTERVAL: Duration = Duration::from_secs(20);
/// Pictures waiting to be drawn. Each holds a copy of the game, and nobody clicks this fast.
pub const MAX_WAITING_EXPORTS: usize = 8;
/// Pictures of one name in one folder, after which the search for a free number stops.
pub const MAX_NAMESAKES: u32 = 100_000;
/// How often a window looks for what a second copy has passed on: too short a wait to notice.
pub const INBOX_INTERVAL: Duration = Duration::from_millis(200);
/// A window that takes nothing for this long is stuck. One that is closing may need [`QUIT_PATIENCE`].
pub const INBOX_PATIENCE: Duration = Duration::from_secs(30);
/// Of what a second copy passes on: room for a thousand long paths.
pub const MAX_LETTER_BYTES: usize = 1 << 20;
