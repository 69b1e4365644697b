//! All that passes between the shell and a phone's own code. Kotlin sees it as JSON.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// What the system has to tell.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    /// The app is out of sight. The system is held off suspending it until [`Call::Settled`].
    Background,
    /// It runs on under something of the system's: a prompt, the share sheet or the picker.
    Covered,
    /// It may come with no [`Event::Background`] before it, as at the start.
    Foreground,
    Insets(Insets),
    /// The web view's size in logical pixels. On Android, Tauri takes every display's scale for 1
    /// and tells of no rotation.
    Resized {
        width: f64,
        height: f64,
    },
    /// Android's back button or gesture.
    Back,
    /// Opened from outside the app, and not yet checked.
    Link {
        url: String,
    },
    /// Opened from outside the app or picked: copies, side by side in a folder of the app's own.
    Files {
        paths: Vec<PathBuf>,
    },
    /// A file that was opened or picked could not be copied.
    Unreadable {
        name: String,
        cause: String,
    },
    /// The share sheet could not be shown.
    Unshared {
        cause: String,
    },
    /// The player's answer, or a change that they made in the system's settings.
    Permission {
        permission: Permission,
        is_granted: bool,
    },
}

/// What covers each edge of the page, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
    /// From the bottom edge, or 0 while it is hidden. It is no part of `bottom`.
    pub keyboard: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Permission {
    LocalNetwork,
}

/// What the shell asks. A system that has no such thing ignores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Call {
    KeepAwake {
        is_on: bool,
    },
    /// The game is looking for others nearby, or playing with them. It may bring a prompt.
    UseLocalNetwork {
        is_on: bool,
    },
    /// Hides the system's bars, until they are swiped in.
    FullScreen {
        is_on: bool,
    },
    /// Scales the page on Android, where Tauri cannot.
    Zoom {
        percent: u32,
    },
    /// Puts the app in the background, since there is nothing left to go back to.
    Leave,
    /// All is saved and handed over since [`Event::Background`].
    Settled,
    /// Shows the document picker, for several files. A choice comes as [`Event::Files`].
    PickFiles,
    /// Shows the share sheet. The files are under `outbox` in the app's cache folder.
    ShareFiles {
        paths: Vec<PathBuf>,
    },
    ShareText {
        text: String,
    },
    /// Shows the app's page in the system's settings, where a refusal can be undone.
    OpenSettings,
    /// Says in a dialog of the system's why the app cannot go on, when there is no page to say it.
    Alert {
        text: String,
    },
}
