//! The other crates' samples of each format, which between them use every field.

use data_encoding::HEXLOWER;

macro_rules! protocol {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!("../../crates/protocol/tests/fixtures/", $name, ".hex"))),+)
    };
}

pub const LINK: &str = protocol!("link-1", "frozen-hello", "frozen-refusal");
pub const OTHER_MESSAGES: &str =
    protocol!("frozen-advert", "chat-1", "introduction-1", "save-events-1", "save-campaign-1");
pub const DECREES: &str = protocol!("decrees-1");
pub const VOYAGE_COMMANDS: &str = protocol!("voyage-1");
pub const TABLE_COMMANDS: &str = protocol!("table-1");
pub const BATTLE_COMMANDS: &str = protocol!("battle-1");
pub const SNAPSHOT: &str = protocol!("snapshot-1");
pub const TABLE_SAVE: &str = protocol!("save-table-1");

pub const BOARD: &[u8] = include_bytes!("../../crates/maps/tests/fixtures/board-1.skerry");
pub const CAMPAIGN: &[u8] = include_bytes!("../../crates/maps/tests/fixtures/campaign-1.skerry");

/// Each line's bytes.
pub fn lines(hex: &str) -> Vec<Vec<u8>> {
    hex.lines().map(|line| HEXLOWER.decode(line.as_bytes()).unwrap()).collect()
}
