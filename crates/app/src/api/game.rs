//! The game in progress: who is in it, who runs it, and what this player may do.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::mirror::mirror;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub name: String,
    pub mode: Mode,
    /// Empty for a campaign.
    pub seed: String,
    /// Those playing now.
    pub roster: Vec<RosterEntry>,
    /// Whether this device hosts, and so may work the `open` switch.
    pub hosting: bool,
    /// Whether the game is listed on the network.
    pub open: bool,
    /// This device's own. None while nobody could call it.
    pub invite: Option<String>,
    /// What a friend can type instead of the invite.
    pub addresses: Vec<String>,
    pub connection: Connection,
    pub entry: Entry,
    pub locked: bool,
    pub paused: bool,
    /// Whether this player may lock, set the entry, answer knocks and lift bans.
    pub may_govern: bool,
    /// Whether this player may pause, or resume: anyone may resume a game that nobody governs.
    pub may_pause: bool,
    /// Those who ask to be let in. Empty unless `mayGovern`.
    pub knocks: Vec<Person>,
    /// Empty unless `mayGovern`.
    pub banned: Vec<Person>,
}

mirror! {
    "camelCase";
    Mode = skerry_sim::Mode { Explore, Tabletop, Battle }
    /// What becomes of a stranger who calls. Known players are always let in.
    Entry = skerry_sim::Entry { Ask, Anyone }
    Rank = skerry_sim::Rank { Owner, Deputy, Player }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Connection {
    Steady,
    /// The host has gone, and play waits a moment for the next.
    FindingHost,
    /// This device has lost the host, or is catching up with it.
    Reconnecting,
    /// Cut off from the others: play goes on here, and this device keeps calling them.
    Alone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Person {
    pub id: String,
    pub name: String,
    pub avatar: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RosterEntry {
    pub id: String,
    pub name: String,
    pub avatar: String,
    /// The team colour, as `#rrggbb`.
    pub colour: String,
    pub you: bool,
    pub host: bool,
    pub in_browser: bool,
    pub rank: Rank,
    pub away: bool,
    pub muted: bool,
    /// Within this player's earshot. Never true of the player themselves.
    pub hears_you: bool,
    /// What this player may do to them.
    pub measures: Vec<Measure>,
}

/// Something done to another player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    /// Answers a knock, as `Decline` does.
    Admit,
    Decline,
    Mute,
    Unmute,
    Deputise,
    /// Makes a deputy an ordinary player again.
    Demote,
    Kick,
    Ban,
    Unban,
}

/// A choice that waits for `Request::Answer`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Question {
    /// The game to be continued is running elsewhere. Yes joins it; no plays a separate copy, saved
    /// under a name of its own; `Leave` does neither. `players` is empty where they are not known.
    JoinRunning { name: String, players: Vec<String> },
    /// A guest has a copy of this game with more play in it. Yes moves everyone to that copy.
    TakeNewer { from: String, newer_by_seconds: u32 },
    /// A link to another game was opened during this one. Yes leaves to join it; no stays.
    FollowLink,
    /// A game that friends have played was continued, and is closed to them. Yes opens it.
    Reopen,
}

pub(crate) fn css_colour(team: u8) -> String {
    css(skerry_scene::team_colour(team))
}

pub(crate) fn css_paint(team: u8) -> String {
    css(skerry_scene::team_paint(team))
}

fn css([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl Mode {
    pub fn of(state: &skerry_sim::State) -> Self {
        state.mode().into()
    }
}
