//! The sizes that messages and records keep within.

/// One message: twice a chunk, and above the fullest turn.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;
/// An advert: a full game's names, each cut to the length of a peer's text.
pub const MAX_ADVERT_BYTES: usize = 64 * 1024;
/// What may wait unsent on a link: minutes of play, or many times a snapshot's window.
pub const MAX_BACKLOG_BYTES: usize = 4 * 1024 * 1024;
/// Names read from an advert. Newer versions may seat more players than this one.
pub const MAX_ADVERT_PLAYERS: usize = 256;
/// A line of chat, as a reader counts: a few sentences.
pub const MAX_TEXT_CHARACTERS: usize = 280;
/// Room for that many in any script, or for over a hundred and fifty joined emoji.
pub const MAX_TEXT_BYTES: usize = 4096;
/// Characters kept of a peer's free text, such as the reason for a farewell.
pub const MAX_PEER_TEXT_CHARS: usize = 200;
/// How to reach a device: an invite with every address as long as can be.
pub const MAX_CONTACT_BYTES: usize = 1280;
/// A message outside the turns, such as chat: half a message, and above a group's history.
pub const MAX_ASIDE_BYTES: usize = 32 * 1024;
/// A blob, such as a picture: above a PNG photograph that fills a whole texture page.
pub const MAX_BLOB_BYTES: usize = 16 * 1024 * 1024;
/// A snapshot's roster: a full game and as many who have gone, each with the longest contact.
pub const MAX_ROSTER_BYTES: usize = 256 * 1024;

/// A compressed snapshot. A full game takes a few kilobytes, and each edited region two more.
pub const MAX_SNAPSHOT_BYTES: usize = 16 * 1024 * 1024;
/// An inflated snapshot, so that a small one cannot fill the memory.
pub const MAX_INFLATED_BYTES: usize = 64 * 1024 * 1024;
/// The records of a snapshot, each of which costs memory however short it is.
pub const MAX_SNAPSHOT_RECORDS: usize = 65_536;
/// One record: above the densest region that is valid.
pub const MAX_RECORD_BYTES: usize = 4 * 1024 * 1024;
/// A player, a piece or a head: twice the longest name with the longest route or list of owners.
pub const MAX_SMALL_RECORD_BYTES: usize = 16 * 1024;
/// The root record: above a charter whose every list is full of the longest names.
pub const MAX_ROOT_RECORD_BYTES: usize = 1024 * 1024;
/// A part of a voyage: above the most pirates, each with every ball in the air and every foe.
pub const MAX_VOYAGE_RECORD_BYTES: usize = 3 * 1024 * 1024;
/// Eight million edited tiles. A region takes over ten kilobytes of memory, however well it packs.
pub const MAX_EDITED_REGIONS: usize = 8192;
/// Over a thousand years of play, and far from where counting on could overflow.
pub const MAX_TICK: u64 = 1 << 40;

/// One command: four fill a turn. It is above a piece with the longest name and every owner.
pub const MAX_COMMAND_BYTES: usize = 15 * 1024;
/// The board that one command carries, packed.
pub const MAX_PART_BYTES: usize = MAX_COMMAND_BYTES - 32;
/// The same in memory: some twenty regions, which unpack in a few milliseconds.
pub const MAX_PART_WEIGHT: usize = 640 * 1024;
/// Parts that await their turn at once: enough to fill every turn at 150 ms round trip.
pub const MAX_PARTS_AHEAD: usize = 20;
/// Other commands that do: half of what a device keeps, so that none is ever dropped.
pub const MAX_COMMANDS_AHEAD: usize = 256;
/// One of a board's records, inflated: above the most art, and the densest region.
pub const MAX_PORTION_BYTES: usize = 8 * 1024 * 1024;
/// The fields in one: above the most art, and the longest palette.
pub const MAX_PORTION_FIELDS: usize = 100_000;
/// The memory of all of a board's records: above a board that is full in every way.
pub const MAX_BOARD_WEIGHT: usize = 144 * 1024 * 1024;
/// The same for a world's edited regions, or a table's undo and deliveries.
pub const MAX_SITTING_WEIGHT: usize = 512 * 1024 * 1024;
/// A campaign's own record: above the most boards with the longest names.
pub const MAX_CAMPAIGN_RECORD_BYTES: usize = 2 * 1024 * 1024;

/// A match's keyframe, inflated: above a hundred thousand units, or ten thousand with every queue full.
pub const MAX_KEYFRAME_BYTES: usize = 32 * 1024 * 1024;
/// Its queued orders, its marches or its shots: above a full queue for every unit of a match.
pub const MAX_KEYFRAME_ROWS: usize = 1 << 19;

/// Dice in one roll: several fistfuls.
pub const MAX_DICE: u32 = 100;
/// For the longest table of random encounters.
pub const MAX_SIDES: u32 = 1000;
/// Terms in a formula: more than the most tangled attack has.
pub const MAX_TERMS: usize = 16;
/// A plain number in a formula.
pub const MAX_BONUS: u32 = 1_000_000;
