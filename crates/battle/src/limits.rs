//! Every bound on a battle, with its reason.

pub use crate::contest::limits::*;

/// Armies, and so teams, in one battle.
pub const MAX_SIDES: usize = 8;
/// Units, dead ones too: above the hundred thousand of the largest benchmark.
pub const MAX_UNITS: usize = 1 << 18;
/// Runs of consecutive ids in one order: every other unit of an army of four thousand. A larger,
/// more scattered selection goes as several orders.
pub const MAX_RUNS_IN_ORDER: usize = 2048;
/// Orders that wait behind a unit's present one: more than anyone clicks.
pub const MAX_QUEUED: usize = 32;
/// Tiles of all the flow fields that are kept, at four bytes each: hundreds on an arena, and
/// sixteen on the largest board. One that was dropped is worked out again.
pub(crate) const MAX_CACHED_FIELD_TILES: usize = 16 << 20;
/// How far from a place that cannot be reached a stand-in is sought, in tiles: across a bay.
pub(crate) const MAX_DETOUR: i32 = 96;
