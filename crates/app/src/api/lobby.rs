//! A Battle's lobby: starting one, arranging its match, and leaving the result.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ArenaKind, ArmyView, DataUrl, MatchFormat, Preset, Skill, UnitKind};

/// `slot` is a place in `LobbyView.slots`. Teams and colours count from 0.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum BattleRequest {
    /// An empty name takes the player's. With `open`, it is listed on the network at once.
    NewBattle {
        name: String,
        open: bool,
    },
    /// A match against one bot, which starts by itself.
    QuickMatch {
        skill: Skill,
    },
    /// As `Join`, but takes no slot.
    Spectate {
        invite: String,
    },
    /// Fills `ViewModel.campaignBoards` from a save whose `gameMaster` is true.
    ListBoards {
        save: String,
    },
    /// Takes that open slot, or the first.
    Sit {
        slot: Option<u8>,
    },
    /// Leaves the slot, and spectates.
    Stand,
    /// Taking it back stops the countdown.
    SetReady {
        ready: bool,
    },
    SetTeam {
        slot: u8,
        team: u8,
    },
    SetColour {
        slot: u8,
        colour: u8,
    },
    /// For a bot, or open.
    AddSlot {
        bot: Option<Skill>,
    },
    /// Any player in it becomes a spectator.
    SetSlot {
        slot: u8,
        bot: Option<Skill>,
    },
    RemoveSlot {
        slot: u8,
    },
    Configure {
        setting: Setting,
    },
    /// Changes what a slot buys from the budget, or with no slot the army that every side has.
    ChangeArmy {
        slot: Option<u8>,
        change: ArmyChange,
    },
    ChooseMap {
        map: MapChoice,
    },
    /// Begins the countdown.
    StartMatch,
    /// Stops the countdown, abandons the match or leaves its result, for everyone.
    BackToLobby,
    Resign,
    /// The next match begins once every player has asked.
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum Setting {
    Format(MatchFormat),
    BestOf(u8),
    Budget(u32),
    RoundMinutes(u8),
    HoldSeconds(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ArmyChange {
    /// For a slot, as much of that mix as the budget buys.
    Preset {
        preset: Preset,
    },
    /// Exactly so many of one kind.
    Count {
        kind: UnitKind,
        count: u16,
    },
    /// So many more, or fewer: for a button that may be pressed faster than the view follows.
    Add {
        kind: UnitKind,
        count: i16,
    },
    Clear,
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum MapChoice {
    /// With no seed, one is picked at random.
    Arena { kind: ArenaKind, seed: Option<u32> },
    /// One of `ViewModel.campaignBoards`.
    Campaign { save: String, board: String },
    /// The board in `ViewModel.import`, which `ChooseImport` asks for.
    Import,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LobbyView {
    pub stage: LobbyStage,
    /// Seconds until the match begins, while the stage is `starting`.
    pub countdown: Option<u32>,
    pub slots: Vec<SlotView>,
    /// This player's. None for a spectator.
    pub slot: Option<u8>,
    /// Ids in the roster.
    pub spectators: Vec<String>,
    pub format: MatchFormat,
    pub best_of: u8,
    pub budget: u32,
    pub round_minutes: u8,
    pub hold_seconds: u16,
    /// Every side's. With a budget, it is the mix that those who do not buy are given.
    pub army: ArmyView,
    pub map: MapView,
    /// Whether this player may change the slots, the settings and the map, start, and go back.
    pub may_arrange: bool,
    pub may_start: bool,
    /// What is wrong with the match as it is arranged, in English. Readiness is not counted.
    pub obstacle: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LobbyStage {
    Gathering,
    Starting,
    Playing,
    /// `ViewModel.result` is there.
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SlotView {
    pub holder: SlotHolder,
    pub team: u8,
    /// A place in `Catalogue.colours`.
    pub colour: u8,
    /// To start, or after a match, for another.
    pub ready: bool,
    /// What it would take the field with.
    pub army: ArmyView,
    /// Whether this player may take it.
    pub may_sit: bool,
    /// Whether this player may set its team and colour.
    pub may_change: bool,
    pub may_buy: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SlotHolder {
    Open,
    Player { id: String, name: String, avatar: String, present: bool },
    Bot { skill: Skill },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MapView {
    /// None for a board that someone brought, as `seed` is.
    pub arena: Option<ArenaKind>,
    pub seed: Option<u32>,
    pub name: String,
    pub width: u32,
    pub height: u32,
    /// If not, no side has any.
    pub has_ships: bool,
    /// Another board is on its way.
    pub busy: bool,
}

/// The boards of one saved campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CampaignBoards {
    pub save: String,
    pub boards: Vec<BoardOffer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct BoardOffer {
    pub id: String,
    pub name: String,
    /// A PNG, as a `data:` URL.
    #[ts(type = "string | null")]
    pub image: Option<DataUrl>,
}
