//! Every limit and deadline of the hub. Those in [`Limits`] and [`RelayLimits`] can be configured.

use std::time::Duration;

/// An upper bound that an operator may switch off with zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Max(pub usize);

impl Max {
    pub fn allows(self, amount: usize) -> bool {
        amount <= self.bound()
    }

    pub fn bound(self) -> usize {
        if self.0 == 0 { usize::MAX } else { self.0 }
    }
}

/// Where nohub has the same limit, the default is nohub's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    pub line_bytes: Max,
    /// For a key of a lobby's data, a game's ID and a watch's ID, all of which are names.
    pub key_bytes: Max,
    /// For a value or an address. It follows the line's limit unless set, as nohub has no other.
    pub value_bytes: Max,
    pub entries: Max,
    pub lobbies: Max,
    pub lobbies_per_session: Max,
    pub sessions: Max,
    pub sessions_per_address: Max,
    /// A browser needs one, and another while its filter changes.
    pub watches_per_session: Max,
    /// For each connection: far above any game's use, and about a hundredth of a core.
    pub requests_per_second: Max,
    pub request_burst: usize,
    /// Long enough to change networks or elect a host, short enough that lists stay true.
    pub resume: Duration,
    /// A peer that acknowledges or reads nothing for this long is gone.
    pub silence: Duration,
    /// A hub whose heartbeat misses this many seconds is dead. A busy one misses a few.
    pub missed_heartbeats: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            line_bytes: Max(8192),
            key_bytes: Max(1024),
            value_bytes: Max(8192),
            entries: Max(128),
            lobbies: Max(32_768),
            lobbies_per_session: Max(4),
            sessions: Max(262_144),
            sessions_per_address: Max(64),
            watches_per_session: Max(4),
            requests_per_second: Max(1000),
            request_burst: 1000,
            resume: Duration::from_secs(60),
            silence: Duration::from_secs(30),
            missed_heartbeats: 10,
        }
    }
}

impl Limits {
    /// So that a caller too many is told why, and does not wait unanswered beside health checks.
    pub fn fit_to_files(&mut self, files: u64) {
        let room = usize::try_from(files.saturating_sub(SPARE_FILES)).unwrap_or(usize::MAX);
        self.sessions = Max(self.sessions.bound().min(room.max(1)));
    }
}

/// Keys cost nothing to make, so each share of the relay is counted by address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayLimits {
    /// Each may hold one reservation.
    pub connections: Max,
    /// Two classes behind one router.
    pub connections_per_address: Max,
    pub circuits: Max,
    /// A class of 32 behind one router, each player linked both ways to all others for a handover.
    pub circuits_per_address: Max,
    /// Each way. A quarter of a gigabit line.
    pub bytes_per_second: Max,
    /// Each way. Turns need a few kB a second; this sends a large board in seconds.
    pub bytes_per_second_per_address: Max,
}

impl Default for RelayLimits {
    fn default() -> Self {
        Self {
            connections: Max(4096),
            connections_per_address: Max(128),
            circuits: Max(8192),
            circuits_per_address: Max(1024),
            bytes_per_second: Max(32 << 20),
            bytes_per_second_per_address: Max(4 << 20),
        }
    }
}

/// For any configured time: twelve hours, of which the kernel's keep-alive can still count half.
pub const MAX_SECONDS: usize = 43_200;

/// Changes within this time reach a watcher as one batch.
pub const BATCH_WINDOW: Duration = Duration::from_millis(50);
/// Past changes kept for slow watchers, shared by all. One that falls further behind starts again.
/// The last batch is kept whatever its size.
pub const MAX_FEED_BYTES: usize = 8 << 20;
/// Records looked at before other connections get a turn. It bounds a connection's unsent output
/// too, and each such step of a list counts as one request.
pub const STEP_BYTES: usize = 32 << 10;
/// What a busy hub may add to a request's time, to answer many at each waking. No player notices.
pub const GATHER: Duration = Duration::from_micros(300);
/// One read from a socket.
pub const READ_BYTES: usize = 8 << 10;
/// The output buffer that an idle connection keeps: a usual reply.
pub const IDLE_OUTPUT_BYTES: usize = 512;
/// What the kernel queues for a client that does not read. Left alone, it grows to megabytes.
pub const SOCKET_SEND_BYTES: usize = 128 << 10;
/// Each is tried on every lobby.
pub const MAX_FILTERS: usize = 16;
/// A token that a client picks is the only proof of ownership.
pub const MIN_TOKEN_BYTES: usize = 16;
/// 192 random bits.
pub const TOKEN_LENGTH: usize = 32;
/// An ID is part of a NATS subject.
pub const MAX_ID_LENGTH: usize = 256;
/// Random IDs tried before the few that a short length allows are taken to be used up.
pub const MAX_ID_ATTEMPTS: usize = 256;
/// Follows a wrong key or token, so that guessing is slow.
pub const GUESS_DELAY: Duration = Duration::from_millis(250);

/// Everyone reconnects at once after a restart.
pub const LISTEN_BACKLOG: i32 = 4096;
/// Its `OPEN_MAX`.
pub const MAX_FILES_ON_MACOS: u64 = 10_240;
/// Kept from sessions where files are scarce: for the store, health checks and refusals.
pub const SPARE_FILES: u64 = 64;
/// After a failed accept, which mostly means that no file can be opened.
pub const ACCEPT_RETRY: Duration = Duration::from_millis(100);
/// A refused client has this long to read why, and only so many are waited for.
pub const REFUSAL_LINGER: Duration = Duration::from_secs(1);
pub const MAX_LINGERING: usize = 256;
/// Keep-alive probes sent in the second half of the silence limit.
pub const KEEPALIVE_PROBES: u32 = 3;
/// Scrapers and probes at once, and how long each may take.
pub const MAX_HTTP_CONNECTIONS: usize = 64;
pub const HTTP_TIMEOUT: Duration = Duration::from_secs(10);
/// Unknown commands that get a metric label of their own, and the longest such name.
pub const MAX_UNKNOWN_LABELS: usize = 32;
pub const MAX_LABEL_BYTES: usize = 64;
/// For the last writes to the store. Docker kills a container after 10 s.
pub const STOP_TIMEOUT: Duration = Duration::from_secs(4);

/// How often lobbies are checked for expiry, and a hub tells the others that it lives.
pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// A write that lost a race is worked out again from the newer lobby, this often at most.
pub const MAX_CONFLICTS: u32 = 16;
pub const MAX_WRITES_AT_ONCE: usize = 64;
/// For any answer from NATS.
pub const NATS_TIMEOUT: Duration = Duration::from_secs(3);
pub const NATS_RETRY: Duration = Duration::from_millis(250);
/// Different causes that are logged in one outage.
pub const MAX_REPORTED_CAUSES: usize = 8;
/// NATS forgets an entry of this age, which clears away deletions and dead hubs' heartbeats.
pub const NATS_MAX_AGE: Duration = Duration::from_secs(3600);
/// So a living lobby is written again at this age, and an absent owner cannot be awaited longer.
pub const NATS_REFRESH_AGE: Duration = Duration::from_secs(1800);

/// A host's links with every member of a full game, and as many that are ending.
pub const MAX_CIRCUITS_FROM_PEER: usize = 160;
/// A host's Yamux closes its connection at 512 streams, which would cut off all its guests.
pub const MAX_CIRCUITS_TO_HOST: usize = 320;
/// A full game behind one router, and as many links that are ending.
pub const MAX_CIRCUITS_TO_HOST_PER_ADDRESS: usize = 128;
/// What Yamux lets a stream hold unread, at the least.
pub const YAMUX_WINDOW_BYTES: usize = 256 << 10;
/// Yamux's gigabyte for a connection, in those windows, so that none is left to widen one.
pub const YAMUX_STREAMS: usize = (1 << 30) / YAMUX_WINDOW_BYTES;
/// Calls that one host is asked to answer at once. libp2p loses any beyond ten.
pub const MAX_RINGING: usize = 8;
/// A peer's old connections may be dead without a word.
pub const MAX_RELAY_CONNECTIONS_PER_PEER: u32 = 8;
/// Circuits and reservations that one address may ask for at once, and the time to earn another.
pub const RELAY_REQUEST_BURST: u32 = 256;
pub const RELAY_REQUEST_INTERVAL: Duration = Duration::from_millis(50);
/// libp2p cuts a circuit at once if this is zero, and panics if it is any longer.
pub const MAX_CIRCUIT_DURATION: Duration = Duration::from_secs(u32::MAX as u64);
/// libp2p's client compares a reservation's end with its own clock, and rejects one that seems to
/// be over. Its default of an hour would shut out every device that is in the wrong time zone.
pub const RESERVATION_DURATION: Duration = Duration::from_secs(2 * 365 * 86_400);
pub const RELAY_HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// For a connection with no reservation and no circuit.
pub const RELAY_IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// Bandwidth that was not used may be caught up for this long.
pub const RELAY_BURST: Duration = Duration::from_millis(500);
/// The most that one connection moves before the next has its turn.
pub const RELAY_SLICE_BYTES: usize = 16 << 10;
