//! What passes between the game and the system that runs it, which on a phone is a good deal.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How much of the player's attention the app has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    #[default]
    Shown,
    /// It runs on under something of the system's: a share sheet, a prompt or a file picker.
    Covered,
    /// It is in the background, where it may be frozen or killed at any moment.
    Hidden,
}

/// How far notches, system bars and the keyboard reach over each edge of the page, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
    /// From the bottom. It is 0 where the page shrinks to make room.
    pub keyboard: f32,
}

/// What the system has told the game, for the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SystemView {
    /// None where the web view knows them itself.
    pub insets: Option<Insets>,
    /// Since the start. The page goes back a step for each new one.
    pub back_presses: u32,
    pub local_network_refused: bool,
}

/// What the game needs of the system just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Needs {
    pub screen_awake: bool,
    /// It is looking for games, or playing with others.
    pub local_network: bool,
}

/// What the page asks of the system. It comes out as [`Event::System`](crate::Event::System).
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SystemCall {
    /// Opens the share sheet.
    Share { text: String },
    /// Opens this app's page in the system's settings.
    OpenSettings,
    /// Puts the app in the background, since there is nothing left to go back to.
    #[serde(rename = "leaveApp")]
    Leave,
}
