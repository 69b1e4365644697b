//! Every bound on sound, with its reason.

use std::time::Duration;

/// Sounds at once under one slider: a sea fight with its splashes. More are dropped.
pub const MAX_VOICES: usize = 48;
/// Notes that ring, or wait for their beat: three bars of the busiest tune.
pub const MAX_NOTES: usize = 96;
/// Frames that wait for the speaker's thread. Later ones are dropped, since late sound is worse.
pub const MAX_WAITING_FRAMES: usize = 4;
/// With no frame for this long the window is hidden, and all fades out.
pub const PATIENCE: Duration = Duration::from_millis(750);
/// The speaker's thread turns within this, unless the whole app was suspended.
pub const SUSPENSION: Duration = Duration::from_secs(1);
