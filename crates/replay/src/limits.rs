//! Every bound on a replay, with its reason.

/// A whole file: twice the longest match between the largest armies.
pub const MAX_FILE_BYTES: usize = 512 << 20;
/// One chunk: above the largest board, and a keyframe of the most units. The protocol bounds what
/// either inflates to.
pub const MAX_CHUNK_BYTES: usize = 32 << 20;
/// The records of a board, each of which costs memory however short it is.
pub const MAX_RECORDS: usize = skerry_protocol::limits::MAX_SNAPSHOT_RECORDS;
/// Over two days of play.
pub const MAX_TICKS: usize = 1 << 22;
/// Eight players who each give ten orders a second through the longest match.
pub const MAX_EVENTS: usize = 1 << 22;
/// More than those days of play have.
pub const MAX_KEYFRAMES: usize = 1 << 16;

/// Ticks between keyframes, and so the most that a seek has to run: five seconds.
pub const KEYFRAME_TICKS: u64 = 100;
/// Large armies have their keyframes further apart, so that a file grows by no more than this many
/// units a tick: under ten kilobytes a second.
pub const KEYFRAME_UNITS_PER_TICK: u64 = 25;
/// Ticks in one chunk, and so the most that a cut loses beyond what it took away: a second.
pub(crate) const CHUNK_TICKS: usize = 20;
