//! Every bound on a match, with its reason. Times are ticks.

pub(crate) const SECOND: u32 = 20;

/// All the armies of a match together: what a phone can still simulate and draw.
pub const MAX_MATCH_UNITS: u32 = 10_000;
/// An evening's match.
pub const MAX_ROUNDS: u8 = 9;
/// An hour: several times what the largest armies need to meet and fight it out.
pub const MAX_ROUND_TICKS: u32 = 3600 * SECOND;
/// Long enough to find one's army and give it a first order.
pub const COUNTDOWN_TICKS: u32 = 3 * SECOND;
/// Long enough to read who won the round.
pub const INTERVAL_TICKS: u32 = 4 * SECOND;
/// Points on the graph, which is a few hundred pixels wide. At this many, every other one goes.
pub const MAX_SAMPLES: usize = 192;
/// Years of fighting, and far from overflowing.
pub(crate) const MAX_CONTEST_TICKS: u64 = 1 << 40;
/// How far from its start area an army's ships may be launched, in tiles: a screen away.
pub(crate) const HARBOUR_REACH: i32 = 24;
/// The tiles of water that make a harbour. A pond is none.
pub(crate) const LEAST_HARBOUR: usize = 48;
