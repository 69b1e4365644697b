//! The shared state, its commands and its tick.
//!
//! A turn is its commands, each through [`State::apply`], and then one [`State::tick`]. There is no
//! clock, I/O or floating point here, so every device reaches the same [`State::hash`].

#![deny(clippy::float_arithmetic)]

mod board;
mod campaign;
mod canonical;
mod charter;
mod command;
mod copies;
mod explore;
mod geometry;
mod identity;
pub mod limits;
mod lobby;
mod name;
mod parts;
mod presence;
mod state;
mod table;
mod trade;
mod voyage;

pub use board::{
    Area, Backdrop, BlobId, Board, BoardError, BoardId, Clipping, Figure, Head, Health, Lie,
    OwnArt, OwnTile, Piece, PieceId, Pieces, Portion, Portrait, Print, Status,
};
pub use campaign::{Campaign, CampaignError, Content, Keeper, KeeperNotice, Listing};
pub use canonical::{Difference, Kept};
pub use charter::{
    Charter, Decree, Dismissal, DismissalCause, Entry, Exclusion, Knock, Rank, Reception,
};
pub use command::{Command, Pace, Refusal, Side};
pub use copies::AdoptError;
pub use explore::{
    Ball, Control, Goal, Impact, Journey, LegEnd, Mark, Player, Ship, Target, Walker,
};
pub use geometry::{Angle, Length, Vector};
pub use identity::{Avatar, ParsePlayerIdError, PlayerId};
pub use lobby::{
    BattleCommand, BattleRefusal, Bookmark, Holder, Journal, Lobby, Map, Settings, Slot, Stage,
    Venue,
};
pub use name::{Name, NameError, legible};
pub use parts::{Parts, PartsError};
pub use presence::{EARSHOT, Group, GroupId, PARTING_DISTANCE, Presence};
pub use state::{Mode, State};
pub use table::{
    CampaignKey, Cursor, Deed, Delivery, Drag, Entrant, Fog, History, Keeping, MasterKey, Part,
    PieceChange, Ping, Proof, Purpose, Ruler, RulerKind, Step, Swap, Table, TableCommand,
    TableRefusal, TurnCommand, Turns, Way, fog_tiles, piece_path,
};
pub use trade::{
    Aim, Bid, CLAIM_PRICE, Cargo, Claim, Dealing, Errand, Find, Finding, First, Firsts, Flotsam,
    Good, Hole, Job, JobId, Lead, Ledger, Market, Objective, Offer, Outcome, Pin, PinKind, Purse,
    SeaChart, Sheet, SheetPos, Task, TradeCommand, TradeRefusal, TreasureMap, Ware, Warmth, Work,
    Works,
};
pub use voyage::{
    Beaten, CannonStats, Crewing, Duty, Fort, FortGun, Happening, Hull, HullStats, Lair, Log,
    LogEntry, Mood, Pirate, PirateId, PirateKind, PirateStats, Post, Rig, Sinking, Sky, Terms,
    Victim, Voyage, VoyageCommand, VoyageRefusal, Wind,
};

/// Goes up whenever the same commands would lead to another state. Only equal versions play together.
pub const RULES_VERSION: u32 = 1;

pub const TICKS_PER_SECOND: u32 = 20;
