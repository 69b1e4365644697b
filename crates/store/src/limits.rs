//! The store's limits.

use std::time::Duration;

/// How long to wait for another process on the same profile, whose saves take milliseconds.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
/// SQLite waits by itself for most locks, but not for those taken in setting a new file up.
pub const SET_UP_RETRY_DELAY: Duration = Duration::from_millis(10);
