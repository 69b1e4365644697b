//! What has been said.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Channel {
    /// Those within earshot.
    Near,
    Everyone,
}

/// Who heard a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Audience {
    Near,
    Everyone,
    Whisper,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ChatLine {
    /// The same on every device. It is text because it may not fit a JavaScript number.
    pub id: String,
    pub channel: Audience,
    /// The name of the one whom a whisper is for.
    pub to: Option<String>,
    pub player: String,
    pub name: String,
    /// The speaker's team colour, as `#rrggbb`.
    pub colour: String,
    pub you: bool,
    /// For a roll, its formula.
    pub text: String,
    pub roll: Option<Roll>,
    /// Said before this player came within earshot, so it is not news.
    pub earlier: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Roll {
    pub terms: Vec<RollTerm>,
    #[ts(type = "number")]
    pub total: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RollTerm {
    /// As `2d6` or `3`, with no sign.
    pub text: String,
    pub negative: bool,
    /// Empty for a plain number.
    pub dice: Vec<Die>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Die {
    pub value: u32,
    /// Whether it counts towards the total.
    pub kept: bool,
}
