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
/// One firer's balls in the air or just landed: four of a galleon's broadsides from each side.
pub const MAX_BALLS: usize = 56;
/// Players in one ship: a helmsman, and as many gunners as can be told apart on a sloop.
pub const MAX_CREW: usize = 6;
/// Pirates afloat at once: a full game, far apart, in the most dangerous waters, twice over.
pub const MAX_PIRATES: usize = 512;
/// Forts that are manned at once: two near each player of a full game.
pub const MAX_FORTS: usize = 2 * MAX_PRESENT_PLAYERS;
/// Guns of one fort: four times as many as any has.
pub const MAX_FORT_GUNS: usize = 16;
/// Happenings that are kept: a fort falling to a full game, with a prize for each player.
pub const MAX_LOG_ENTRIES: usize = 192;
/// How far a search for pirates' lairs reaches, in tiles: past any harbour's bounties.
pub(crate) const MAX_LAIR_SEARCH: u32 = 1024;
/// Once routes have visited this many tiles in a tick, the rest wait, so searches never pile up.
pub(crate) const SEARCH_TILES_PER_TICK: usize = 1000;
/// Tiles that one search for a route may visit: a few milliseconds, and enough to round a large island.
pub(crate) const MAX_SEARCH_TILES: usize = 8000;
/// How far from its start a search looks, in tiles. Further targets are reached in stages.
pub(crate) const SEARCH_RADIUS: i64 = 96;
/// How far from the host a joining player's ship may be put, in tiles: across any island.
pub(crate) const MAX_BERTH_DISTANCE: i64 = 256;

/// Boards in a campaign, deleted ones too: years of weekly play.
pub const MAX_BOARDS: usize = 512;
/// Runs of one tile in a board's columns: twelve layers over the largest board, in 72 MB.
pub const MAX_BOARD_RUNS: usize = 12 << 20;
/// Pieces on a board: an army, or every object of an imported map.
pub const MAX_PIECES: usize = 4096;
/// Pieces that a player may add for themselves: a hero with a crowd of followers.
pub const MAX_OWN_PIECES: usize = 16;
/// Tiles along a piece's side: twice the largest monster of most games.
pub const MAX_PIECE_SIZE: u8 = 8;
/// A whole table may share a piece.
pub const MAX_OWNERS: usize = MAX_PRESENT_PLAYERS;
/// Every room of a large castle.
pub const MAX_AREAS: usize = 1024;
/// A board's notes: a short book.
pub const MAX_NOTES_BYTES: usize = 256 * 1024;
/// Imported tiles on one board: many large tilesets, each in all its flips.
pub const MAX_OWN_TILES: usize = 65_536;
/// Pictures placed off the grid: every object of a large imported map.
pub const MAX_PRINTS: usize = 16_384;
/// The pictures that those tiles and prints are cut from.
pub const MAX_PICTURES: usize = 1024;
/// Pixels along a picture's side: the largest texture that every device can hold.
pub const MAX_PICTURE_SIDE: u32 = 2048;
/// The files that the art came from.
pub const MAX_ART_SOURCES: usize = 1024;
/// The name of an imported tile or of its file: a long path.
pub const MAX_ART_TEXT_BYTES: usize = 1024;
/// All of those names together: a few words for every tile.
pub const MAX_ALL_ART_TEXT_BYTES: usize = 2 << 20;

/// Players who are named as builders: four full games.
pub const MAX_BUILDERS: usize = 256;
/// Entries in the turn order that are not pieces.
pub const MAX_EXTRAS: usize = 64;
/// One player's steps to undo and redo: half an hour of steady building.
pub const MAX_UNDO_STEPS: usize = 500;
/// Regions in all the steps at a table: two fills of the largest board. It bounds a snapshot.
pub const MAX_UNDO_WEIGHT: usize = 2048;
/// Removed pieces that a table remembers. An older one may return with an absent game master.
pub const MAX_REMOVED: usize = 1024;
/// Pieces withdrawn by one command, which then fits a turn.
pub const MAX_WITHDRAWN: usize = 1024;
/// The memory of all that is on its way to a table at once, in bytes: the largest board.
pub const MAX_DELIVERY_WEIGHT: u64 = 160 << 20;
/// The same as it travels: four times a large generated board, and half of a snapshot.
pub const MAX_DELIVERY_BYTES: usize = 8 << 20;
/// Twice as many as those bytes need.
pub const MAX_DELIVERY_PARTS: usize = 1024;
/// How long a delivery waits for its next part: longer than any handover.
pub const DELIVERY_TICKS: u64 = 30 * TICKS_PER_SECOND as u64;
/// Long enough to catch the eye of someone who was looking at their dice.
pub const PING_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;
/// Tiles that the search for a piece's way may visit: a few milliseconds, and a large dungeon.
pub(crate) const MAX_WAY_TILES: usize = 4096;
/// How far an avatar that is built on is moved aside, in tiles: out of the widest brush.
pub(crate) const MAX_RESCUE_DISTANCE: i64 = 24;

/// Boards out of hand that keep their undo: an evening's worth, since each may hold much terrain.
pub const MAX_SHELVED_UNDOS: usize = 8;

/// From the start of a Battle's match until it begins: long enough for anyone to call it off.
pub const STARTING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Enough for one of any kind of unit.
pub const MIN_BUDGET: u32 = 300;
/// Enough for half of the most units that a match holds.
pub const MAX_BUDGET: u32 = 500_000;
/// As long as a round can be.
pub const MAX_ROUND_MINUTES: u8 = 60;
/// Events that wait for a recorder: every order of eight busy players for half a minute.
pub const MAX_JOURNAL: usize = 1024;

/// Gold that a player holds or has earned: centuries of play, and it still fits the screen.
pub const MAX_GOLD: u32 = 999_999_999;
/// Treasure maps that a player holds: as many as can be told apart at a glance.
pub const MAX_MAPS: usize = 6;
/// Jobs that a player holds: all that one harbour offers.
pub const MAX_JOBS: usize = 4;
/// Places that are tried for a new map's treasure. Each may generate a few regions.
pub(crate) const MAX_TREASURE_TRIES: i64 = 8;
/// Things afloat: the loot of a fight for each player of a full game. The oldest sinks first.
pub const MAX_FLOTSAM: usize = 512;
/// How long a thing floats with nobody near: time to sail back from a harbour after sinking.
pub const FLOTSAM_TICKS: u64 = 240 * TICKS_PER_SECOND as u64;
/// Sheets of the chart: a week of sailing in a straight line. Waters beyond them go uncharted.
pub const MAX_SHEETS: usize = 16_384;
/// Sites on one sheet: several times as many as the generator puts there.
pub const MAX_SHEET_SITES: usize = 256;
/// Holes on one sheet: more than it has places for treasure.
pub const MAX_HOLES: usize = 1024;
/// Those of them that held nothing: every miss of an evening.
pub const MAX_EMPTY_HOLES: usize = 256;
/// Pins in the chart, which fit a small record even with the longest labels.
pub const MAX_PINS: usize = 256;
/// One player's pins, so that nobody can crowd out the rest.
pub const MAX_OWN_PINS: usize = 32;
/// Claimed islands: several for each player of a full game.
pub const MAX_CLAIMS: usize = 256;
/// One player's claims: a home and two outposts.
pub const MAX_OWN_CLAIMS: usize = 3;
/// How far from its flag a plot reaches, in tiles: all of any but the greatest islands.
pub const MAX_PLOT_RADIUS: u32 = 64;
/// Friends who may build on one island: a full game.
pub const MAX_ISLAND_BUILDERS: usize = MAX_PRESENT_PLAYERS;
/// Edited regions of a world: hundreds of islands built all over, in half of a snapshot.
pub const MAX_BUILT_REGIONS: usize = 4096;
/// One builder's steps to undo and redo on an island: a house, wall by wall.
pub const MAX_WORK_STEPS: usize = 100;
/// Regions in all of those steps: several fills of the largest plot. It bounds a snapshot.
pub const MAX_WORK_WEIGHT: usize = 160;
