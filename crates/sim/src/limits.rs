//! Every bound on the state, with its reason.

use crate::TICKS_PER_SECOND;

/// Characters as a reader counts them: a long full name, and still a label that fits a phone.
pub const MAX_NAME_CHARACTERS: usize = 48;
/// Room for a name made only of joined emoji.
pub const MAX_NAME_BYTES: usize = 2048;
/// Players in a game at once: twice a school class.
pub const MAX_PRESENT_PLAYERS: usize = 64;
/// Players that a game remembers, absent ones too. It bounds a snapshot.
pub const MAX_PLAYERS: usize = 4096;
/// Half of a full game.
pub const MAX_DEPUTIES: usize = 32;
/// Four full games. Someone who makes new keys without end is kept out by asking about strangers.
pub const MAX_BANS: usize = 256;
/// Callers waiting to be let in: a full game arriving at once.
pub const MAX_KNOCKS: usize = MAX_PRESENT_PLAYERS;
/// Kicks and declined knocks that are remembered. Someone who is forgotten is a stranger again.
pub const MAX_DISMISSALS: usize = 256;
/// How long a declined caller must wait to knock again, so that they cannot pester.
pub const DECLINE_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;
/// Someone who left this shortly before a game was locked had only dropped out, and may return.
pub const LOCK_GRACE_TICKS: u64 = 60 * TICKS_PER_SECOND as u64;
/// Corners in a route. A longer way is planned again from the last one.
pub const MAX_WAYPOINTS: usize = 96;
/// Balls of one ship in the air or just landed: two broadsides from each side.
pub const MAX_BALLS: usize = 12;
/// Tiles that one search for a route may visit: a few milliseconds, and enough to round a large island.
pub(crate) const MAX_SEARCH_TILES: usize = 8000;
/// How far from its start a search looks, in tiles. Further targets are reached in stages.
pub(crate) const SEARCH_RADIUS: i64 = 96;
/// How far from the host a joining player's ship may be put, in tiles: across any island.
pub(crate) const MAX_BERTH_DISTANCE: i64 = 256;
