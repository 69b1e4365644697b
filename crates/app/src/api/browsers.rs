//! Guests in browsers: how an app lets them in, and what a browser itself is waiting for.

use serde::Serialize;
use ts_rs::TS;

use super::Notice;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BrowsersView {
    /// It opens this game in a browser. None unless the game is open and its host lets them in.
    pub link: Option<String>,
    /// What a friend can type into a browser instead.
    pub addresses: Vec<String>,
    /// Why this device lets none in, although its switch is on.
    pub problem: Option<Notice>,
    /// The names of those who lost the game when this device took it over with its switch off.
    pub waiting: Vec<String>,
    /// In a browser that has no host: what it is waiting for.
    pub stranded: Option<Stranded>,
    /// In a browser that has a host: the links of all members who serve the page, the host's first.
    pub servers: Vec<String>,
    /// In a browser: the invite that it last called.
    pub last_invite: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Stranded {
    /// This player hosts, or is next to, and does not let browsers join.
    SwitchOff {
        name: String,
    },
    /// Everyone with the app has left.
    NoApp,
    OutOfReach,
}
