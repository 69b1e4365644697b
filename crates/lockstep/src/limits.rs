//! The pace of a game, its deadlines, and how much any peer may ask of another.

use std::time::Duration;

pub const TICK: Duration = Duration::from_millis(50);
/// State hashes are compared at every tick that this divides: once a second.
pub const HASH_INTERVAL: u64 = 20;
/// A longer pause in a device's own clock is a sleep or a stall, and is not made up for.
pub const MAX_CLOCK_STEP: Duration = Duration::from_millis(250);

/// How often a guest with nothing to say shows that it is there.
pub const HEARTBEAT: Duration = Duration::from_millis(500);
/// Silence for this long means that the other side is gone. Wi-Fi can stall for a second or two.
pub const SILENCE_DEADLINE: Duration = Duration::from_secs(5);
/// A guest's hello is the first thing that it sends, so this is ample.
pub const GREETING_DEADLINE: Duration = Duration::from_secs(5);
/// From dialling until the host answers. A transport may try several addresses in turn.
pub const ANSWER_DEADLINE: Duration = Duration::from_secs(20);
/// For a whole snapshot: the largest, on a link of 2.5 Mbit/s.
pub const SNAPSHOT_DEADLINE: Duration = Duration::from_secs(60);
/// The least time between two snapshots for one guest, however often it asks.
pub const SNAPSHOT_INTERVAL: Duration = Duration::from_secs(2);

/// Links that have not yet said hello: a full game arriving at once, twice over.
pub const MAX_STRANGERS: usize = 128;
/// Players brought in by one turn; more wait. With the longest names, the turn still fits a message.
pub const MAX_JOINS_PER_TURN: usize = 8;
/// One player's commands in one turn; more wait. Play makes one or two.
pub const MAX_COMMANDS_PER_TURN: usize = 4;
/// One player's commands that have been sent but not yet ordered. A guest holds back any more.
pub const MAX_COMMANDS_IN_FLIGHT: usize = 64;
/// A player's own unconfirmed commands, sent or not: more than play makes before a silence ends it.
pub const MAX_UNCONFIRMED: usize = 512;
/// Messages that a guest may send at once: above a full flight and all the receipts of a snapshot.
pub const MESSAGE_BURST: u32 = 1024;
/// How many more each tick allows: twice what the host can order.
pub const MESSAGES_PER_TICK: u32 = 2 * MAX_COMMANDS_PER_TURN as u32;

/// A piece of a snapshot: small enough that a turn behind it is not held up for long.
pub const CHUNK_BYTES: usize = 32 * 1024;
/// How much of a snapshot may be on its way without a receipt.
pub const CHUNK_WINDOW_BYTES: usize = 8 * CHUNK_BYTES;
/// Turns that a guest keeps while it loads or catches up: more than the snapshot deadline's worth.
pub const MAX_BUFFERED_TICKS: u64 = 2400;
/// The size of those turns as they arrived: above a full game in which everyone acts at every tick.
pub const MAX_BUFFERED_BYTES: usize = 16 * 1024 * 1024;
