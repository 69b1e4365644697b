//! Every bound on the state, with its reason.

/// Characters as a reader counts them: a long full name, and still a label that fits a phone.
pub const MAX_NAME_CHARACTERS: usize = 48;
/// Room for a name made only of joined emoji.
pub const MAX_NAME_BYTES: usize = 2048;
/// Players in a game at once: twice a school class.
pub const MAX_PRESENT_PLAYERS: usize = 64;
/// Players that a game remembers, absent ones too. It bounds a snapshot.
pub const MAX_PLAYERS: usize = 4096;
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
