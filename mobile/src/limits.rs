//! How long the system is kept waiting, and how much is kept for it.

use std::time::Duration;

/// Android calls an app frozen after five seconds. A frame, or starting the renderer, takes less.
pub const WITHDRAWAL_PATIENCE: Duration = Duration::from_secs(4);
/// An app that was handed a file may not read it until much later, as when it waits for a signal.
pub const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);
