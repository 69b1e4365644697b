//! The harbour that the player is in, and all that it offers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Way;
use super::mirror::mirror;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HarbourView {
    pub name: String,
    /// The page shows it. The `interact` action opens it, and `setHarbourOpen` does both.
    pub open: bool,
    pub repair: Offer,
    /// What each good fetches here, with how many of it are in the hold.
    pub market: Vec<Bid>,
    /// Its price is what all of that comes to.
    pub sale: Offer,
    /// The next level of sails and of cannon, and each better hull.
    pub shipyard: Vec<Upgrade>,
    pub map: Offer,
    pub jobs: Vec<JobOffer>,
    /// Everyone else who is playing.
    pub friends: Vec<JumpOffer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Offer {
    pub price: u32,
    /// Why it cannot be taken.
    pub obstacle: Option<Obstacle>,
}

/// Why the rules of a voyage refuse something. `Display` is English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    #[error("you do not have enough gold")]
    TooDear,
    #[error("your ship needs no repair")]
    Undamaged,
    #[error("you have nothing to sell")]
    NothingToSell,
    #[error("you have the best there is")]
    BestAlready,
    #[error("you have as many jobs as you can take: finish or drop one")]
    TooManyJobs,
    #[error("you have as many maps as you can carry: dig one up")]
    TooManyMaps,
    #[error("no treasure is left near here: try another harbour")]
    NoTreasureLeft,
    #[error("that is no longer to be had")]
    Gone,
    #[error("you must be in a harbour for that")]
    NotInHarbour,
    #[error("you must be ashore for that")]
    NotAshore,
    #[error("you must be aboard for that")]
    NotAboard,
    #[error("there is no beach near the ship")]
    NoBeach,
    #[error("you are too far away")]
    TooFar,
    #[error("you are with them already")]
    AlreadyThere,
    #[error("their ship has no room for more crew")]
    CrewFull,
    #[error("you cannot leave your own crew behind")]
    HasCrew,
    #[error("someone else has the helm")]
    NotAtHelm,
    #[error("you are not at the guns")]
    NotAtGuns,
    #[error("you cannot do that under fire")]
    UnderFire,
    #[error("you are in nobody's crew")]
    NotCrewing,
    #[error("that ship has sunk")]
    Sunk,
    #[error("this island is claimed already")]
    Claimed,
    #[error("only an island with no harbour and no fort can be claimed")]
    Unclaimable,
    #[error("you have claimed as many islands as you can")]
    TooManyClaims,
    #[error("you can build only on an island that you have claimed")]
    NotYourIsland,
    #[error("the island has as many builders as it can")]
    TooManyBuilders,
    #[error("that is outside the claim")]
    OutsideClaim,
    #[error("this world has been built on as much as it can be")]
    WorldFull,
    #[error("the ground is too hard to dig here")]
    HardGround,
    #[error("the game is paused")]
    Paused,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Bid {
    pub good: String,
    pub count: u32,
    /// For each one.
    pub price: u32,
    /// The harbour is short of it, and pays more.
    pub wanted: bool,
}

mirror! {
    "kebab-case";
    Hull = skerry_sim::Hull { Sloop, Brig, Galleon }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Purchase {
    Sails,
    Cannon,
    Brig,
    Galleon,
    /// A treasure map.
    Map,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Upgrade {
    pub purchase: Purchase,
    /// For sails and cannon: the levels bought so far, and how many there are.
    pub level: Option<super::Gauge>,
    pub offer: Offer,
    /// Only those that it changes.
    pub stats: Vec<Comparison>,
}

/// More is better in every one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Comparison {
    pub stat: ShipStat,
    pub now: u32,
    pub then: u32,
    /// The most that any ship has, for the length of a bar.
    pub best: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ShipStat {
    Health,
    /// In tenths of a tile a second.
    Speed,
    /// On each side.
    Guns,
    /// Of one ball.
    Damage,
    Hold,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct JobView {
    pub id: String,
    pub kind: JobKind,
    /// Of the harbour to deliver to, or of the fort. Empty for a bounty, for which any pirates count.
    pub name: String,
    /// What a delivery carries.
    pub load: Option<super::Lot>,
    /// For a bounty, the pirates sunk.
    pub progress: Option<super::Gauge>,
    pub reward: u32,
    /// From 0, for none, to 3, which takes several ships.
    pub danger: u8,
    pub way: Option<Way>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum JobKind {
    Delivery,
    Bounty,
    Fort,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct JobOffer {
    pub job: JobView,
    pub obstacle: Option<Obstacle>,
}

/// A jump to a friend, which is free.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct JumpOffer {
    /// An id in the roster.
    pub player: String,
    pub obstacle: Option<Obstacle>,
}
