//! How much chat is kept, and how fast anyone may talk.

use std::time::Duration;

pub use skerry_protocol::chat::MAX_TEXT_CHARACTERS;
use skerry_protocol::limits::{MAX_ASIDE_BYTES, MAX_TEXT_BYTES};

/// Lines in the history of one group, or of everyone's channel: several screens.
pub const MAX_HISTORY_LINES: usize = 50;
/// Groups whose history is kept: more than a full game can have at once.
pub const MAX_GROUPS: usize = 100;
/// Whispers that a host keeps, for those who dropped out before they arrived.
pub(super) const MAX_WHISPERS: usize = 4 * MAX_HISTORY_LINES;
/// Lines of each channel that a player can scroll back through.
pub const MAX_TRANSCRIPT_LINES: usize = 4 * MAX_HISTORY_LINES;
/// One for each line that the histories can hold.
pub(super) const MAX_SEALS: usize = (MAX_GROUPS + 1) * MAX_HISTORY_LINES;

/// Remarks that pass at once: a quick run of short ones.
pub const REMARK_BURST: u32 = 8;
/// After that, one in this long, which is still faster than people type.
pub const REMARK_INTERVAL: Duration = Duration::from_millis(500);
/// A player's remarks that may wait their turn, or wait for a host.
pub const MAX_WAITING_REMARKS: usize = 16;
/// Answers to a hello that a guest may have at once, and how often after that. Each may be large.
pub(super) const GREETING_BURST: u32 = 3;
pub(super) const GREETING_INTERVAL: Duration = Duration::from_secs(1);
/// Bytes that a host reads from a guest at once: both channels' histories at their longest, twice.
pub(super) const BYTE_BURST: u32 = (4 * MAX_HISTORY_LINES * MAX_TEXT_BYTES) as u32;
/// After that, 32 kB a second: four times the longest remarks at the fastest rate.
pub(super) const BYTE_INTERVAL: Duration = Duration::from_nanos(31_250);
/// Lines of their own that a guest may recall with no seal: both channels' histories.
pub(super) const MAX_UNSEALED_LINES: usize = 2 * MAX_HISTORY_LINES;

/// A new host skips this many ids, which is more than the last one can have given out unseen.
pub(super) const ID_GAP: u64 = 1 << 16;
/// And up to this many more at random, so that the hosts of a split game give out different ids.
pub(super) const ID_SCATTER: u64 = 1 << 24;
/// The most that one hello moves the ids on: many handovers' worth, and far from using them up.
pub(super) const MAX_ID_LEAP: u64 = 1 << 32;

/// So that a message of the longest lines fits an aside, with room for their ids and authors.
pub(super) const LINES_PER_MESSAGE: usize = MAX_ASIDE_BYTES / MAX_TEXT_BYTES - 1;
/// A seal takes up to 31 bytes.
pub(super) const SEALS_PER_MESSAGE: usize = MAX_ASIDE_BYTES / 64;
