//! What a front end can ask for. Whatever goes wrong comes back as a [`Notice`](super::Notice).

use serde::Deserialize;
use ts_rs::TS;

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
    },
    Continue {
        save: String,
    },
    DeleteSave {
        save: String,
    },
    Join {
        invite: String,
    },
    CancelJoin,
    /// Saves, and goes back to the title screen.
    Leave,
    /// Closing stops new joins and hides the game, but keeps the guests who are in.
    SetOpen {
        open: bool,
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
}

/// A part of the window, in CSS pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
pub struct ScreenRect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}
