//! How the page's one thread is shared out.

use std::time::Duration;

/// Jobs run for this long at a time, which leaves most of a frame for drawing and input.
pub const JOB_SLICE: Duration = Duration::from_millis(6);
/// A long job holds up the page, so it first waits for the page to show that it has begun.
pub const LONG_JOB_DELAY: Duration = Duration::from_millis(50);
/// After this, a long job goes ahead of short ones, which never run out while the camera moves.
pub const LONG_JOB_PATIENCE: Duration = Duration::from_millis(500);
/// Bytes of a poster that are compressed at a time: about one slice's work.
pub const POSTER_SLICE_BYTES: usize = 1 << 20;
/// A frame that the cap wants this soon is drawn now, since a browser's clock is coarse.
pub const FRAME_SLACK: Duration = Duration::from_millis(2);
