//! The app's limits, and those of the wire that a transport must keep.

use std::ops::RangeInclusive;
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
/// Files opened together that wait their turn: a whole folder of replays.
pub const MAX_UNREAD_FILES: usize = 256;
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

/// The speeds of a replay, each twice the last.
pub const REPLAY_SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
/// A replay's ticks in one step, times its units: a few milliseconds, so that no frame waits long.
pub const MAX_UNIT_TICKS_PER_STEP: usize = 16_000;
/// How far a replay may fall behind its clock and still catch up: a slow frame or two.
pub const MAX_PLAYBACK_LAG: Duration = Duration::from_millis(250);
/// The least time between two steps of a replay, which leaves room to draw: half a frame.
pub const LEAST_PLAYBACK_STEP: Duration = Duration::from_millis(8);

/// A phone's photograph, several times over.
pub const MAX_TOKEN_FILE_BYTES: usize = 32 << 20;
/// Picture files in memory, above which those that no open board names are dropped.
pub const MAX_PICTURE_BYTES_KEPT: usize = 64 << 20;
/// Picture files in memory, above which no more are fetched: sixteen of the largest.
pub const MAX_PICTURE_BYTES_HELD: usize = 256 << 20;
/// Decoded pictures of one board: a battle map of 8,192 pixels a side, and its tokens.
pub const MAX_DECODED_BYTES: usize = 320 << 20;
/// Pictures being fetched at once: enough to fill a link, and far below its backlog.
pub const MAX_FETCHES: usize = 4;
/// How long a device may send nothing of a picture before it is asked for afresh.
pub const FETCH_PATIENCE: Duration = Duration::from_secs(10);
/// The wait after a device lacked a picture, which it may be fetching itself.
pub const FETCH_RETRY_DELAY: Duration = Duration::from_millis(400);
/// A board's own tiles in the palette: more than anyone scrolls through, on a sheet that a phone
/// can show. The pick tool takes any other from the board.
pub const MAX_OWN_TILES_OFFERED: usize = 4096;
/// Players in the table's list: a full game, and as many who are absent.
pub const MAX_TABLE_PLAYERS_LISTED: usize = 128;

/// In pixels, like the four below: what the page shows, and a few kilobytes to send.
pub const THUMBNAIL_SIZE: [u32; 2] = [192, 120];
pub const PREVIEW_SIZE: [u32; 2] = [384, 240];
pub const TOKEN_ICON_SIDE: u32 = 96;
pub const OWN_TILE_ICON_SIDE: u32 = 32;
/// The longer side of an imported picture as the page shows it: enough to align a grid by.
pub const IMPORT_PICTURE_SIDE: u32 = 1024;
/// The least time between two drawings of a board that is being edited.
pub const THUMBNAIL_INTERVAL: Duration = Duration::from_secs(2);

/// Ticks between two workings-out of a voyage's views: a pointer that keeps up, at little cost.
pub const VOYAGE_SURVEY_TICKS: u64 = 5;
/// News on the screen at once, and how long each stays: a sinking and its loot, read at a glance.
pub const MAX_NEWS: usize = 4;
pub const NEWS_LIFE: Duration = Duration::from_secs(5);
/// A side of the chart's window in CSS pixels: the widest of screens. It bounds the sheets in it.
pub const MAX_CHART_WINDOW: f64 = 4096.0;
/// Sheets being drawn at once, so that a quick pan leaves no queue of ones that have gone by.
pub const MAX_CHART_JOBS: usize = 3;
/// Sheets that are kept: a large window at three zooms, in some tens of megabytes at most.
pub const MAX_CHART_SHEETS_KEPT: usize = 192;

/// In per cent: from the smallest at which text reads well to what a television across a room needs.
pub const UI_SCALES: RangeInclusive<u32> = 80..=200;
/// In frames a second: from the least that still moves to more than any display shows.
pub const FRAME_CAPS: RangeInclusive<u32> = 10..=1000;
/// With the battery saver on: the least at which sailing still looks smooth.
pub const BATTERY_FRAME_CAP: u32 = 30;
/// Volumes are in per cent.
pub const MAX_VOLUME: u8 = 100;
/// The length of language tag that BCP 47 asks every buffer to hold.
pub const MAX_LANGUAGE_BYTES: usize = 35;
/// A slider that is dragged changes its setting many times a second, and is written once.
pub const SETTINGS_SAVE_DELAY: Duration = Duration::from_millis(500);

/// A player's own hubs, and again those that come with a game: a few communities' and spares.
pub const MAX_HUBS: usize = 8;
/// The longest name that DNS has.
pub const MAX_HUB_NAME_BYTES: usize = 253;
/// Letters in a private game's key: 40 bits, against a hub that slows every guess.
pub const HUB_KEY_LENGTH: usize = 8;
/// All players' names in a hub's listing, which keeps it to about the 1 kB that any hub allows.
pub const MAX_POSTED_NAMES_BYTES: usize = 400;
/// How soon a host tells a guest of the game's hubs again: about a slow round trip.
pub const HUB_TERMS_RETRY: Duration = Duration::from_millis(250);
/// Players remembered as played with: several full games, and still a list that the page can show.
pub const MAX_COMPANIONS: u32 = 256;
