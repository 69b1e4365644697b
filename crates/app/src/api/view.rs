//! What the page shows: small models, each sent only when it changes.

use serde::Serialize;
use ts_rs::TS;

use super::{Binding, ChatLine, GameView, Hud, Notice, Place, PlaceGroup, Question};

macro_rules! view_parts {
    ($($(#[$doc:meta])* $field:ident, $variant:ident: $model:ty;)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub struct ViewModel { $($(#[$doc])* pub $field: $model,)* }

        /// One field of the `ViewModel`, to be spread over the last one.
        #[derive(Clone, Debug, PartialEq, Serialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub enum ViewUpdate { $($variant($model),)* }

        impl ViewModel {
            /// The parts that differ from `before`: all of them if there is none.
            pub fn updates_since(&self, before: Option<&Self>) -> Vec<ViewUpdate> {
                let mut updates = Vec::new();
                $(if before.is_none_or(|before| before.$field != self.$field) {
                    updates.push(ViewUpdate::$variant(self.$field.clone()));
                })*
                updates
            }
        }
    };
}

view_parts! {
    limits, Limits: Limits;
    bindings, Bindings: Vec<Binding>;
    /// None until the player has chosen one.
    profile, Profile: Option<Profile>;
    suggested_name, SuggestedName: String;
    /// An opened link waits for the player to choose a name.
    invited, Invited: bool;
    /// The latest first.
    saves, Saves: Vec<SaveView>;
    /// The latest first.
    played_with, PlayedWith: Vec<Companion>;
    nearby, Nearby: Vec<NearbyGame>;
    game, Game: Option<GameView>;
    hud, Hud: Option<Hud>;
    /// Where this player is.
    place, Place: Option<Place>;
    /// Everyone in the roster, with this player's place first.
    places, Places: Vec<PlaceGroup>;
    /// Both channels, the oldest first, without those who are muted.
    chat, Chat: Vec<ChatLine>;
    question, Question: Option<Question>;
    /// The oldest first.
    notices, Notices: Vec<NoticeView>;
    screen, Screen: Screen;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Screen {
    /// The profile and the saves are still being read.
    Starting,
    Title,
    /// A save is being read, and looked for on the network.
    Loading,
    Joining,
    /// Waiting to be let in. `CancelJoin` gives up.
    Knocking,
    Playing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    pub avatars: Vec<String>,
    /// In characters as a reader counts them, for players and for games.
    pub max_name_length: u32,
    pub max_seed_bytes: u32,
    pub max_players: u32,
    pub max_export_scale: u32,
    /// In characters as a reader counts them.
    pub max_chat_length: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Profile {
    pub name: String,
    pub avatar: String,
}

impl From<&skerry_protocol::Profile> for Profile {
    fn from(profile: &skerry_protocol::Profile) -> Self {
        Self { name: profile.name.to_string(), avatar: profile.avatar.name().into() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SaveView {
    pub id: String,
    pub name: String,
    pub seed: String,
    /// Seconds since 1970.
    #[ts(type = "number")]
    pub saved_at: i64,
    #[ts(type = "number")]
    pub played_seconds: u64,
    /// Whether it is among the nearby games.
    pub running: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NearbyGame {
    pub id: String,
    pub name: String,
    pub mode: String,
    /// The names of those playing now.
    pub players: Vec<String>,
    pub compatibility: Compatibility,
    pub invite: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Compatibility {
    Compatible,
    YouMustUpdate,
    HostMustUpdate,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Companion {
    pub id: String,
    pub name: String,
    pub avatar: String,
    /// Seconds since 1970.
    #[ts(type = "number")]
    pub last_played: i64,
    /// How many times the two have met in a game.
    pub times: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct NoticeView {
    pub id: u32,
    pub error: bool,
    pub notice: Notice,
}
