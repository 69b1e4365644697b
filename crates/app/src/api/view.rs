//! What the page shows: small models, each sent only when it changes.

use serde::Serialize;
use ts_rs::TS;

use super::{
    AreaView, Armoury, Binding, BoardBinding, CampaignBoards, CampaignView, Catalogue, ChartMark,
    ChartSheet, ChartView, ChatLine, EditorView, GameView, GoalView, HarbourView, Hint, Hud,
    ImportView, Journal, KeyView, LessonView, LobbyView, MatchView, Mode, News, Notes, Notice,
    OrdersView, OwnTiles, Patch, PieceView, Place, PlaceGroup, PlaybackView, Preview, Question,
    ReplayView, ResultView, Settings, Sighting, SkyView, TableView, Task, Thumbnail, VoyageView,
};

macro_rules! view_parts {
    ($($(#[$doc:meta])* $field:ident, $variant:ident: $model:ty;)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub struct ViewModel { $($(#[$doc])* pub $field: $model,)* }

        /// One field of the `ViewModel`, to be spread over the last one, or a patch to one of its lists.
        #[derive(Clone, Debug, PartialEq, Serialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub enum ViewUpdate { $($variant($model),)* Patch(Patch) }

        impl ViewModel {
            /// Does as the page does.
            pub fn apply(&mut self, update: ViewUpdate) {
                match update {
                    $(ViewUpdate::$variant(part) => self.$field = part,)*
                    ViewUpdate::Patch(patch) => patch.apply(self),
                }
            }

            pub(crate) fn parts(&self) -> Vec<ViewUpdate> {
                vec![$(ViewUpdate::$variant(self.$field.clone()),)*]
            }

            /// Whether the update would change nothing.
            pub(crate) fn has(&self, update: &ViewUpdate) -> bool {
                match update {
                    $(ViewUpdate::$variant(part) => self.$field == *part,)*
                    ViewUpdate::Patch(_) => false,
                }
            }
        }
    };
}

view_parts! {
    limits, Limits: Limits;
    capabilities, Capabilities: super::Capabilities;
    bindings, Bindings: Vec<Binding>;
    board_bindings, BoardBindings: Vec<BoardBinding>;
    /// Every action that a key can be bound to, in the order of a settings page.
    keys, Keys: Vec<KeyView>;
    settings, Settings: Settings;
    system, System: super::SystemView;
    needs, Needs: super::Needs;
    catalogue, Catalogue: Catalogue;
    armoury, Armoury: Armoury;
    /// None until the player has chosen one.
    profile, Profile: Option<Profile>;
    suggested_name, SuggestedName: String;
    /// An opened link waits for the player to choose a name.
    invited, Invited: bool;
    /// The latest first.
    saves, Saves: Vec<SaveView>;
    /// The latest first.
    played_with, PlayedWith: Vec<Companion>;
    /// The latest first.
    replays, Replays: Vec<ReplayView>;
    nearby, Nearby: Vec<NearbyGame>;
    hubs, Hubs: super::HubsView;
    browsers, Browsers: super::BrowsersView;
    game, Game: Option<GameView>;
    hud, Hud: Option<Hud>;
    /// None outside Explore, as `sky` and `goal` are.
    voyage, Voyage: Option<VoyageView>;
    sky, Sky: Option<SkyView>;
    goal, Goal: Option<GoalView>;
    /// The nearest friends and threats that are off the screen.
    sightings, Sightings: Vec<Sighting>;
    hint, Hint: Option<Hint>;
    /// The oldest first.
    news, News: Vec<News>;
    journal, Journal: Journal;
    /// Of the journal's maps, each 4 wide to 3 high. One that is not drawn yet is missing.
    treasure_pictures, TreasurePictures: Vec<Thumbnail>;
    /// None unless the player is in one.
    harbour, Harbour: Option<HarbourView>;
    /// None until `viewChart` opens it.
    chart, Chart: Option<ChartView>;
    /// Those in and about the chart's window, as its marks are.
    chart_sheets, ChartSheets: Vec<ChartSheet>;
    chart_marks, ChartMarks: Vec<ChartMark>;
    /// Where this player is.
    place, Place: Option<Place>;
    /// Everyone in the roster, with this player's place first.
    places, Places: Vec<PlaceGroup>;
    /// All channels, the oldest first, without those who are muted.
    chat, Chat: Vec<ChatLine>;
    /// None unless this player is a game master.
    campaign, Campaign: Option<CampaignView>;
    /// Of the campaign's boards, by their ids. One that is not drawn yet is missing.
    thumbnails, Thumbnails: Vec<Thumbnail>;
    /// None outside Tabletop, as `notes` is.
    table, Table: Option<TableView>;
    /// At a table, and while building on an island.
    editor, Editor: Option<EditorView>;
    /// All on the board in hand that this player may see, in no order that means anything.
    pieces, Pieces: Vec<PieceView>;
    /// The pictures of those pieces' tokens, and of the piece tool's.
    tokens, Tokens: Vec<Thumbnail>;
    areas, Areas: Vec<AreaView>;
    own_tiles, OwnTiles: OwnTiles;
    notes, Notes: Option<Notes>;
    /// None outside a game of Battle. It stays through the match.
    lobby, Lobby: Option<LobbyView>;
    /// Of each `ArenaKind`, and as `chosen` of the lobby's map. One that is not drawn yet is missing.
    map_pictures, MapPictures: Vec<Thumbnail>;
    campaign_boards, CampaignBoards: Option<CampaignBoards>;
    /// The match on show: in a game, a replay or the lesson.
    contest, Contest: Option<MatchView>;
    result, Result: Option<ResultView>;
    orders, Orders: Option<OrdersView>;
    lesson, Lesson: Option<LessonView>;
    playback, Playback: Option<PlaybackView>;
    preview, Preview: Option<Preview>;
    /// A file is being dragged over the window.
    file_over, FileOver: bool;
    import, Import: Option<ImportView>;
    task, Task: Option<Task>;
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
    /// A replay is being read, or a save is, and looked for on the network.
    Loading,
    Joining,
    /// Waiting to be let in. `CancelJoin` gives up.
    Knocking,
    Playing,
    /// A replay. There is no `game`, here or in the lesson.
    Watching,
    Lesson,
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
    pub max_board_side: u32,
    pub max_brush_size: u32,
    pub max_scatter_tiles: u32,
    pub max_piece_size: u32,
    /// Of an exported board, in pixels.
    pub max_poster_side: u32,
    /// Steps from black to white in a height map.
    pub max_relief: u32,
    pub max_notes_bytes: u32,
    /// Of the picture that a token is cut from.
    pub max_token_file_bytes: u32,
    /// In per cent.
    pub min_ui_scale: u32,
    pub max_ui_scale: u32,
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
    pub mode: Mode,
    /// Whether this device holds the campaign.
    pub game_master: bool,
    /// Empty for a campaign.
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
    /// The hub that lists it, unless it is on this network.
    pub hub: Option<String>,
    /// Joining takes `invite`, a slash and the game's key.
    pub private: bool,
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
