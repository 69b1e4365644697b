//! The app's limits, and those of the wire that a transport must keep.

use std::time::Duration;

pub use skerry_protocol::limits::{MAX_ADVERT_BYTES, MAX_BACKLOG_BYTES, MAX_MESSAGE_BYTES};

/// How much play a crash can lose, give or take the time that a write takes.
pub const SAVE_INTERVAL: Duration = Duration::from_secs(1);
/// How long Continue looks for a running copy of a game that others have played: the time in which
/// discovery finds a game.
pub const LOOKOUT_PATIENCE: Duration = Duration::from_secs(1);
/// The longest wait between steps when no game is running.
pub const IDLE_STEP: Duration = Duration::from_millis(250);
/// Network events in one step, so that a flood cannot keep the turn from running: a full game's
/// most commands, four times over.
pub const MAX_NETWORK_EVENTS_PER_STEP: usize = 1024;
/// Turns in one step, so that catching up holds up no frame for long.
pub const MAX_TURNS_PER_STEP: usize = 10;
/// Events kept for a front end that is slow to take them, or never does: minutes of play.
pub const MAX_WAITING_EVENTS: usize = 1024;
/// More games than any network has, and still a list that the page can show.
pub const MAX_NEARBY_GAMES: usize = 256;
/// Notices on the screen at once. More would hide the game.
pub const MAX_NOTICES: usize = 6;
/// Long enough to read a file's path.
pub const NOTICE_LIFE: Duration = Duration::from_secs(7);
/// Pixels of a picture to one of the art: enough to print a view as a poster.
pub const MAX_EXPORT_SCALE: u32 = 8;
/// A picture's side in pixels: what desktop adapters can draw, in at most 256 MiB.
pub const MAX_EXPORT_SIDE: u32 = 8192;
/// Characters of a game's name in a file's name, which file systems hold to 255 bytes.
pub const MAX_FILE_STEM_CHARS: usize = 40;
