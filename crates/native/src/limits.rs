//! The runtime's limits.

use std::time::Duration;

/// How long quitting waits for the last save: longer than the store waits for a busy database.
pub const QUIT_PATIENCE: Duration = Duration::from_secs(15);
/// The same, once saves are known to be failing: time for one more try.
pub const FAILING_QUIT_PATIENCE: Duration = Duration::from_millis(1500);
/// More workers than this find no regions to make, even at the widest zoom.
pub const MAX_WORKERS: usize = 4;
/// Pictures waiting to be drawn. Each holds a copy of the game, and nobody clicks this fast.
pub const MAX_WAITING_EXPORTS: usize = 8;
/// Pictures of one name in one folder, after which the search for a free number stops.
pub const MAX_NAMESAKES: u32 = 100_000;
/// How often a window looks for an opened link: too short a wait to notice.
pub const INBOX_INTERVAL: Duration = Duration::from_millis(200);
/// A window that has not taken a link after this many is stuck, and a new one opens it.
pub const INBOX_CHECKS: u32 = 50;
/// Of an opened link, no more is read. It is well over the longest invite.
pub const MAX_LINK_BYTES: u64 = 4096;
