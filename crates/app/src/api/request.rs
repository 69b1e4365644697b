//! What a front end can ask for. Whatever goes wrong comes back as a [`Notice`](super::Notice).

use serde::Deserialize;
use ts_rs::TS;

use super::{
    BattleRequest, CampaignRequest, Channel, EditorRequest, Entry, FileRequest, KeyRequest,
    LessonRequest, Measure, ReplayRequest, SettingsRequest, TableRequest, Terms, VoyageRequest,
};

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request {
    /// `avatar` is one of `Limits.avatars`.
    SetProfile {
        name: String,
        avatar: String,
    },
    /// An empty seed picks a readable one at random; an empty name takes the player's.
    NewGame {
        name: String,
        seed: String,
        /// Co-operative if none.
        #[serde(default)]
        #[ts(optional)]
        terms: Option<Terms>,
    },
    Continue {
        save: String,
    },
    DeleteSave {
        save: String,
    },
    /// `invite` may also be a typed address.
    Join {
        invite: String,
    },
    CancelJoin,
    /// Saves, and goes back to the title screen.
    Leave,
    /// The host's switch, which lists the game on the network.
    SetOpen {
        open: bool,
    },
    SetEntry {
        entry: Entry,
    },
    /// A locked game lets nobody new in.
    SetLocked {
        locked: bool,
    },
    SetPaused {
        paused: bool,
    },
    /// `player` is an id from the roster, the knocks or the bans.
    Take {
        measure: Measure,
        player: String,
    },
    /// To `ViewModel.question`.
    Answer {
        yes: bool,
    },
    /// It may be a command: `/roll 2d6+3`, `/secret d20` or `/w Name text`.
    Say {
        channel: Channel,
        text: String,
    },
    /// `player` is an id from the roster.
    Whisper {
        player: String,
        text: String,
    },
    /// A secret roll is seen only by this player and the game master.
    Roll {
        formula: String,
        secret: bool,
    },
    /// Whether a text field has the keyboard. Meanwhile no key steers.
    SetTyping {
        typing: bool,
    },
    /// The player did something on the page, so is not away. Once in a few seconds is enough.
    Activity,
    /// Plays one of the interface's sounds.
    Cue {
        cue: super::InterfaceCue,
    },
    /// Whether to look for nearby games.
    SetBrowsing {
        browsing: bool,
    },
    /// A PNG of `area`, or of the whole view, with `scale` pixels to each pixel of the art.
    Export {
        area: Option<ScreenRect>,
        scale: u32,
    },
    DismissNotice {
        id: u32,
    },
    #[serde(untagged)]
    Campaign(CampaignRequest),
    #[serde(untagged)]
    Editor(EditorRequest),
    #[serde(untagged)]
    Table(TableRequest),
    #[serde(untagged)]
    File(FileRequest),
    #[serde(untagged)]
    Battle(BattleRequest),
    #[serde(untagged)]
    Lesson(LessonRequest),
    #[serde(untagged)]
    Replay(ReplayRequest),
    #[serde(untagged)]
    Keys(KeyRequest),
    #[serde(untagged)]
    Settings(SettingsRequest),
    #[serde(untagged)]
    Voyage(VoyageRequest),
    #[serde(untagged)]
    Hubs(super::HubRequest),
    #[serde(untagged)]
    System(super::SystemCall),
}

/// A part of the window, in CSS pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
pub struct ScreenRect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}
