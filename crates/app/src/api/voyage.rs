//! A voyage as one player lives it: their ship, their goal, their jobs, and the news.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::mirror::mirror;
use super::{ChartPoint, ChartWindow, Hull, JobView, Offer, Purchase, Way};

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum VoyageRequest {
    /// Shows or hides the harbour that the player is in.
    SetHarbourOpen {
        open: bool,
    },
    /// Where the player stands.
    Dig,
    Repair,
    /// All of one good, or with none the whole cargo.
    Sell {
        #[serde(default)]
        #[ts(optional)]
        good: Option<String>,
    },
    Buy {
        purchase: Purchase,
    },
    /// `job` is an id from `HarbourView.jobs`.
    TakeJob {
        job: String,
    },
    /// `job` is an id from `Journal.jobs`.
    DropJob {
        job: String,
    },
    /// `map` is an id from `Journal.maps`.
    DropMap {
        map: String,
    },
    /// From a harbour. `player` is an id from the roster.
    JumpTo {
        player: String,
    },
    /// Takes the guns of that player's ship.
    JoinCrew {
        player: String,
    },
    LeaveCrew,
    TakeHelm,
    /// The island underfoot.
    Claim,
    /// Gives up `VoyageView.plot`. What was built there stays.
    ReleaseClaim,
    LetBuildHere {
        player: String,
        allowed: bool,
    },
    /// From a plot, puts the player aboard on the open sea, whatever has been built round them.
    PutToSea,
    /// While building, `ViewModel.editor` is set and takes its usual requests.
    SetBuilding {
        building: bool,
    },
    SetTerms {
        terms: Terms,
    },
    /// Makes this the goal: the id of a job, a treasure map or a chart's mark. With none, the game chooses.
    Follow {
        id: Option<String>,
    },
    /// The hint on show is not given again.
    DismissHint,
    /// What the page shows of the chart, whenever it comes to rest. None closes it.
    ViewChart {
        window: Option<ChartWindow>,
    },
    /// Sets a course, as a click there would.
    SailTo {
        at: ChartPoint,
    },
    /// Sets a course for where the goal's arrow points.
    SailToGoal,
    Pin {
        at: ChartPoint,
        /// It may be empty.
        name: String,
    },
    /// `pin` is the id of its mark.
    Unpin {
        pin: String,
    },
}

mirror! {
    "kebab-case";
    /// Who can hurt whom.
    Terms = skerry_sim::Terms {
        /// Pirates never attack first, and players cannot hurt each other.
        Peaceful,
        Cooperative,
        FreeForAll,
    }
}

/// What changes only when something happens to the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct VoyageView {
    pub gold: u32,
    /// Of the ship that the player is on, which may be a friend's.
    pub hull: Hull,
    pub health: Gauge,
    /// The player's own hold.
    pub hold: Gauge,
    pub cargo: Vec<Lot>,
    /// None while they sail alone.
    pub crew: Option<CrewView>,
    pub terms: Terms,
    pub may_set_terms: bool,
    /// The price of the island underfoot, if it can be claimed at all.
    pub claim: Option<Offer>,
    /// The claim that the player is on or beside.
    pub plot: Option<Plot>,
    /// Whether `setBuilding` would be granted here.
    pub may_build: bool,
    /// From when the ship goes down until they wake.
    pub sunk: Option<Sunk>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Gauge {
    pub now: u32,
    pub most: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Lot {
    /// The page words each id.
    pub good: String,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Plot {
    /// An id in the roster, or empty while the owner is not playing.
    pub owner: String,
    pub owner_name: String,
    pub yours: bool,
    /// The ids of the others who may build here.
    pub builders: Vec<String>,
}

/// Players go by their ids in the roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CrewView {
    /// Whose ship it is.
    pub captain: String,
    pub helm: String,
    pub gunners: Vec<String>,
    pub may_take_helm: bool,
    pub may_leave: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Sunk {
    /// The harbour where they will wake. None for where the voyage began.
    pub wakes_at: Option<String>,
    /// From the sinking to the waking.
    pub wait_ms: u32,
}

/// Coarse, so that it changes every few seconds at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SkyView {
    /// Where the wind blows to: degrees clockwise from up the screen.
    pub wind_bearing: u16,
    /// From 1 to 3.
    pub wind_force: u8,
    /// From 0 to 23.
    pub hour: u8,
    pub daylight: Daylight,
    pub weather: Weather,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Daylight {
    Dawn,
    Day,
    Dusk,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Weather {
    Clear,
    Rain,
    Fog,
}

/// The one thing to do next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GoalView {
    pub kind: GoalKind,
    /// Of the harbour, island, fort, pin or friend. Empty if there is none.
    pub name: String,
    /// The id of the job, treasure map or chart's mark that it is, if any.
    pub id: Option<String>,
    /// For a bounty, the pirates sunk.
    pub progress: Option<Gauge>,
    /// For an upgrade.
    pub purchase: Option<Purchase>,
    /// The player chose it, and `follow` with no id gives it up.
    pub chosen: bool,
    /// None once there: for a treasure, that is within the area that its map shows.
    pub way: Option<Way>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum GoalKind {
    Board,
    /// Sail over it.
    Bottle,
    Treasure,
    /// At a harbour, as the next three are.
    Upgrade,
    Repair,
    Sell,
    FindWork,
    Deliver,
    Bounty,
    Pirate,
    Fort,
    /// A place on the chart, a pin or a friend.
    Visit,
    Loot,
    /// A wreck, a ruin or a lighthouse.
    Search,
    Claim,
    /// Sight a fort from beyond its guns.
    Scout,
    Flagship,
    Explore,
}

/// Something off the screen, for an arrow at its edge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Sighting {
    /// For a friend, their id in the roster.
    pub id: String,
    pub kind: SightingKind,
    /// Degrees clockwise from up the screen, in steps of 5.
    pub bearing: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SightingKind {
    Friend,
    Pirate,
    Fort,
}

/// What the player has in hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Journal {
    pub jobs: Vec<JobView>,
    pub maps: Vec<TreasureMap>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TreasureMap {
    /// Its picture has this id in `ViewModel.treasurePictures`.
    pub id: String,
    /// The island's.
    pub name: String,
    pub way: Option<Way>,
}

/// One thing to learn, given when it is needed and gone once it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    /// How to get to the ship and board it.
    Board,
    Steer,
    /// Match the treasure map to the coast, and land.
    ReadMap,
    Dig,
    /// Open the harbour.
    Harbour,
    /// Guns fire to the side.
    Fire,
    /// Sail over what floats.
    Loot,
    /// The ship is badly hurt, and harbours mend it.
    Repair,
    /// Pressing the goal sets a course for it.
    Course,
    /// A following wind is faster.
    Wind,
    Chart,
    /// A friend's ship can be crewed.
    Crew,
    /// How a gunner aims and fires.
    Gunner,
    Claim,
    Build,
}

/// Something that has just happened. It leaves the list after a few seconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct News {
    pub id: u32,
    pub what: NewsKind,
    /// Whether it happened to this player, alone or with others.
    pub yours: bool,
    /// Otherwise, the name of the player that it happened to.
    pub who: String,
    /// Of the place or the other player. For `salvaged`, a good's id; for `bought`, a `Purchase`;
    /// for `pirate-sunk`, its kind, from `cutter` to `marauder`; for `terms-changed`, the `Terms`.
    pub name: String,
    /// What was paid to each, or 0.
    pub gold: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum NewsKind {
    MapFound,
    TreasureDug,
    /// Its name is `nothing`, `cold`, `warm` or `hot`.
    NothingDug,
    /// Something was picked out of the sea. With no name it was gold, and a `barrel` mends the ship.
    Salvaged,
    Discovered,
    PirateSunk,
    FlagshipSunk,
    FortFallen,
    Sunk,
    Woke,
    JobTaken,
    JobDone,
    Sold,
    Bought,
    Repaired,
    Jumped,
    JoinedCrew,
    Claimed,
    TermsChanged,
    /// A part in a friend's chest, find or job.
    Shared,
    Searched,
    JobAdvanced,
    JobFailed,
    /// A latecomer's share of what the others have earned.
    Staked,
    /// They were moved out of the way of building.
    Rescued,
}
