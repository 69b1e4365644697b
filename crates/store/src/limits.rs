//! The store's limits.

use std::time::Duration;

/// How long to wait for another process on the same profile, whose saves take milliseconds.
pub(crate) const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
/// SQLite waits by itself for most locks, but not for those taken in setting a new file up.
pub(crate) const LOCK_RETRY_DELAY: Duration = Duration::from_millis(10);
/// How long to wait for others to let a damaged database go: time for them to find the damage too.
pub(crate) const SOLE_LEASE_PATIENCE: Duration = Duration::from_secs(1);
/// Damaged databases that one process sets aside, so that a failing disk is not filled with them.
pub const MAX_REPLACEMENTS: u32 = 3;
/// The database's whole path on Unix: SQLite's 512, less the `-journal` that it may add.
pub const MAX_PATH_BYTES: usize = 504;
/// Pages in the write-ahead log before it is folded into the database: some ten seconds of saves.
/// SQLite's own thousand would make the log many times the size of a long voyage.
pub(crate) const MAX_LOG_PAGES: u32 = 64;
/// What the log's file is cut back to after a large save: room for those pages.
pub(crate) const MAX_LOG_BYTES: u32 = 320 * 1024;
/// Joins and leaves that the log keeps: a year of lessons for a class, in under a megabyte.
pub const MAX_VISITS: u32 = 10_000;
/// Desync reports kept. The first few of a fault say all that there is to say.
pub const MAX_REPORTS: usize = 20;
