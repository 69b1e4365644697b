//! Recorded matches: their list, and playing one back.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{MatchFormat, Skill};

/// `replay` is an id from `ViewModel.replays`. `ChooseImport`, or a drop on the window, opens a
/// `.skreplay`: it joins the list, and plays unless a game is in progress. `Leave` ends playback.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ReplayRequest {
    /// Leaves any game.
    WatchReplay {
        replay: String,
    },
    DeleteReplay {
        replay: String,
    },
    /// Asks where, and writes it there.
    ExportReplay {
        replay: String,
    },
    /// At the end, playing starts again from the beginning.
    SetPlaying {
        playing: bool,
    },
    /// From the first to the last of `Armoury.speeds`.
    SetSpeed {
        speed: f32,
    },
    /// Of several, the newest wins, so it can follow a drag.
    Seek {
        tick: u32,
    },
    /// Starts a match from this moment, with bots of that skill on the other sides.
    TakeOver {
        side: u8,
        skill: Skill,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReplayView {
    pub id: String,
    /// Seconds since 1970.
    #[ts(type = "number")]
    pub recorded_at: i64,
    pub map: String,
    pub format: MatchFormat,
    pub seconds: u32,
    pub sides: Vec<ReplaySide>,
    /// If not, the recording stops before there was a result.
    pub decided: bool,
    /// A team. None for a draw, and unless it is `decided`.
    pub winner: Option<u8>,
    /// Its end is missing, as after a crash.
    pub cut: bool,
    /// It was made under other rules.
    pub approximate: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ReplaySide {
    /// None for a bot.
    pub name: Option<String>,
    pub team: u8,
    /// A place in `Catalogue.colours`.
    pub colour: u8,
    /// The rounds that its team won.
    pub score: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlaybackView {
    /// Its id in `ViewModel.replays`, if it is there.
    pub replay: Option<String>,
    pub map: String,
    /// Where it is, or where it is `seeking`. While it plays, it moves a few times a second.
    pub tick: u32,
    /// Its length.
    pub ticks: u32,
    pub playing: bool,
    pub speed: f32,
    pub seeking: bool,
    /// Its end is missing, so it plays only up to the cut.
    pub cut: bool,
    /// It was made under other rules, and is corrected every few seconds.
    pub approximate: bool,
    /// The sides that `TakeOver` would accept at this moment.
    pub takeable: Vec<u8>,
}
