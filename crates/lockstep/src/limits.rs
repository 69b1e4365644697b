//! The pace of a game, its deadlines, and how much any peer may ask of another.

use std::time::Duration;

pub use skerry_protocol::limits::MAX_ASIDE_BYTES;

pub const TICK: Duration = Duration::from_millis(50);
/// State hashes are compared at every tick that this divides: once a second.
pub const HASH_INTERVAL: u64 = 20;
/// A longer pause in a device's own clock is a sleep or a stall, and is not made up for.
pub const MAX_CLOCK_STEP: Duration = Duration::from_millis(250);
/// After a pause this long, the others may have moved on, so a device asks around.
pub const WAKE_GAP: Duration = Duration::from_secs(1);
/// How often links are tended, and how often a device with a question asks it again.
pub const CHORE_INTERVAL: Duration = Duration::from_millis(200);

/// A guest looks for another host after this much silence: two lost retransmissions in a row.
pub const SUSPICION: Duration = Duration::from_millis(1500);
/// How long it then waits for those who do not answer. Both, and two round trips, fit in 3 s.
pub const ANSWER_WAIT: Duration = Duration::from_millis(800);
/// The least such wait after a sleep, since the others may be as starved as this device was.
pub const WAKE_WAIT: Duration = Duration::from_secs(2);
/// How long a device's word on its own part is believed: several questions' worth.
pub const STATUS_LIFE: Duration = Duration::from_millis(1200);
/// How long each in the succession is given to act before the next does: above `ANSWER_WAIT`.
pub const STAGGER: Duration = Duration::from_millis(1500);
/// A guest that is told of a host but cannot reach it plays on alone after this long.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// How long a new host keeps the places of those who have not come over yet.
pub const GRACE: Duration = Duration::from_secs(3);
/// How long Continue looks for a copy that is running, before it hosts its own.
pub const RESUME_WAIT: Duration = Duration::from_secs(2);
/// A host that another branch has turned away leaves it in peace for this long.
pub const REBUFF: Duration = Duration::from_secs(60);
/// For this long if that branch was only closed, as its host is then asked to open it.
pub const CLOSED_REBUFF: Duration = Duration::from_secs(3);
/// A copy in which nothing more was built is newer if it is this many ticks ahead: a minute.
/// Players who end an evening together leave within less.
pub const NEWER_MARGIN: u64 = 1200;

/// How often a guest tells its host how far it has got.
pub const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);
/// How often an idle link shows that it is alive.
pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// A link that is silent for this long may be dead, so another is dialled beside it.
pub const LINK_DOUBT: Duration = Duration::from_millis(2500);
/// Silence for this long means that the other side is gone. Wi-Fi can stall for a second or two.
pub const SILENCE_DEADLINE: Duration = Duration::from_secs(5);
/// How long a link is kept with no hello, or no purpose.
pub const GREETING_DEADLINE: Duration = Duration::from_secs(5);
/// From dialling until the host answers. A transport may try several addresses in turn.
pub const ANSWER_DEADLINE: Duration = Duration::from_secs(20);
/// For a whole snapshot: the largest, on a link of 2.5 Mbit/s.
pub const SNAPSHOT_DEADLINE: Duration = Duration::from_secs(60);
/// The least time between two snapshots for one guest, however often it asks.
pub const SNAPSHOT_INTERVAL: Duration = Duration::from_secs(2);

/// The pause between dials is an eighth of the time spent trying, within these bounds.
pub const MIN_REDIAL_PAUSE: Duration = Duration::from_millis(400);
pub const MAX_REDIAL_PAUSE: Duration = Duration::from_secs(30);
/// A browser cannot be called, and its player is waiting, so it never pauses for longer than this.
pub const MAX_BROWSER_REDIAL_PAUSE: Duration = Duration::from_secs(2);
/// How long a contact that was passed on, or seen by discovery, is tried.
pub const LEAD_LIFE: Duration = Duration::from_secs(30);
/// How long the contacts in a save are tried: the others may still be sitting down.
pub const REMEMBERED_LIFE: Duration = Duration::from_secs(600);
/// How often a host repeats the contacts that it passes on.
pub const LEAD_INTERVAL: Duration = Duration::from_secs(2);
/// Contacts from outside the roster that are tried at once: a full game's.
pub const MAX_LEADS: usize = 64;
/// The successors that a knocker is told of, in case the host goes while it waits.
pub const LEADS_FOR_KNOCKERS: usize = 3;
/// How soon a guest that could not be called back is tried again. It may have been bad luck.
pub const PROBE_INTERVAL: Duration = Duration::from_secs(10);

/// Links with no part in the game: a full game arriving at once, twice over.
pub const MAX_STRANGERS: usize = 128;
/// A link dialled by each side, and a replacement for each.
pub const MAX_LINKS_PER_PLAYER: usize = 4;
/// Those who have gone and are remembered, so that they can come back: a full game.
pub const MAX_FORMER: usize = 64;
/// Callers dealt with in one turn, and members updated; more wait. With the longest names and
/// contacts, the turn still fits a message.
pub const MAX_CHANGES_PER_TURN: usize = 8;
/// The least time between two updates of one member, whatever it sends.
pub const UPDATE_INTERVAL: Duration = Duration::from_millis(200);
/// One player's commands in one turn; more wait. Play makes one or two.
pub const MAX_COMMANDS_PER_TURN: usize = 4;
/// One player's commands that have been sent but not yet ordered. A guest holds back any more.
pub const MAX_COMMANDS_IN_FLIGHT: usize = 64;
/// A player's own unconfirmed commands, sent or not: more than play makes within `PATIENCE`.
pub const MAX_UNCONFIRMED: usize = 512;
/// Messages that a peer may send at once: above a full flight and all the receipts of a snapshot.
pub const MESSAGE_BURST: u32 = 1024;
/// How many more each tick allows: twice what the host can order.
pub const MESSAGES_PER_TICK: u32 = 2 * MAX_COMMANDS_PER_TURN as u32;
/// What a request for turns counts as, since its answer can be long.
pub const REQUEST_COST: u32 = 128;
/// How often one device is asked for turns in one handover: again if its own log has grown.
pub const MAX_FETCHES: usize = 2;

/// A piece of a snapshot: small enough that a turn behind it is not held up for long.
pub const CHUNK_BYTES: usize = 32 * 1024;
/// How much of a snapshot may be on its way without a receipt.
pub const CHUNK_WINDOW_BYTES: usize = 8 * CHUNK_BYTES;
/// Turns kept after they have run, for those who missed them: longer than `PATIENCE`.
pub const TAIL_TICKS: u64 = 600;
/// The size of those turns: a quarter of what a link may hold unsent.
pub const TAIL_BYTES: usize = 1024 * 1024;
/// A guest that is further behind than this is catching up, and out of the succession.
pub const CAUGHT_UP_TICKS: u64 = 60;
/// Turns that a guest keeps while it loads or catches up: more than the snapshot deadline's worth.
/// A host lets go of a guest that is further behind.
pub const MAX_BUFFERED_TICKS: u64 = 2400;
/// The size of those turns as they arrived: above a full game in which everyone acts at every tick.
pub const MAX_BUFFERED_BYTES: usize = 16 * 1024 * 1024;

/// A pause between turns that is this long is a stall, and not jitter.
pub const STALL: Duration = Duration::from_millis(125);
/// Two stalls this close together mean a lossy link.
pub const STALL_MEMORY: Duration = Duration::from_secs(10);
/// The most turns held in hand on a lossy link: a retransmission at 150 ms round trip, and some.
pub const MAX_CUSHION: u64 = 8;

/// The longest that a host's commands wait to match a rival's round trip: across an ocean. A guest
/// who claims more slows the host no further.
pub const MAX_HANDICAP: Duration = Duration::from_millis(200);
/// Reports of progress from which that round trip is judged: a few seconds' worth.
pub const LAG_SAMPLES: usize = 5;
