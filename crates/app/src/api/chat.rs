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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ChatLine {
    /// The same on every device. It is text because it may not fit a JavaScript number.
    pub id: String,
    pub channel: Channel,
    pub player: String,
    pub name: String,
    /// The speaker's team colour, as `#rrggbb`.
    pub colour: String,
    pub you: bool,
    pub text: String,
    /// Said before this player came within earshot, so it is not news.
    pub earlier: bool,
}
