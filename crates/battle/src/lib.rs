//! Armies on a board: orders, movement and combat.
//!
//! Like `sim`, of which it is the busiest part, it has no clock, I/O or floating point. It is a
//! crate of its own so that every build optimises it fully.

#![deny(clippy::float_arithmetic)]

mod arena;
mod battle;
mod bot;
mod canonical;
mod combat;
mod conduct;
mod contest;
mod crowd;
mod field;
mod formation;
mod gait;
mod grid;
mod ground;
mod kinds;
pub mod limits;
mod march;
mod navigation;
mod order;
mod soundness;
mod spot;
mod stress;
mod unit;

pub use arena::{Arena, ArenaKind, Grown};
pub use battle::{Battle, Forces, Tally};
pub use bot::{Bot, Objective, Skill};
pub use combat::{Shot, damage};
pub use contest::{
    Army, Contender, Contest, Event, EventError, Format, Graph, Phase, Preset, Progress,
    RoundResult, Sample, Site, SiteError, Team, Terms, TermsError, Verdict,
};
pub use crowd::{Crowd, Quarry};
pub use field::{DIAGONAL_COST, STRAIGHT_COST};
pub use formation::Formation;
pub use ground::{Element, Ground};
pub use kinds::{Blow, Kind, Missile, Stats};
pub use march::{March, MarchId};
pub use order::{Advance, Instruction, Order, OrderError, UnitSet};
pub use soundness::UnsoundError;
pub use spot::{Facing, Spot, TILE};
pub use stress::{Stress, StressError};
pub use unit::{Errand, Side, Task, Unit, UnitId};
