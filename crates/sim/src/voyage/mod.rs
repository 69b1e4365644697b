//! What Explore holds besides its players and its terrain. Plain data; the rules are in `explore`.

mod command;
mod crew;
mod dice;
mod foes;
mod lairs;
mod log;
mod rig;
mod sky;
pub(crate) mod soundness;

use std::sync::Arc;

pub use command::{VoyageCommand, VoyageRefusal};
pub use crew::{Crewing, Duty, Post};
pub(crate) use dice::{Dice, Topic};
pub use foes::{Beaten, Fort, FortGun, Mood, Pirate, PirateId, PirateKind, PirateStats};
pub use lairs::Lair;
pub(crate) use lairs::Lairs;
pub use log::{Happening, Log, LogEntry, Sinking, Victim};
pub use rig::{CannonStats, Hull, HullStats, Rig};
pub use sky::{Sky, Wind};

use crate::{Ledger, State};

/// In parts that change at different rates. Between two states, [`Arc::ptr_eq`] means unchanged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Voyage {
    pub terms: Terms,
    /// Those near a player, in order of id.
    pub pirates: Arc<Vec<Pirate>>,
    /// Those near a player, in order of site. A fort that is left alone is mended.
    pub forts: Arc<Vec<Fort>>,
    pub beaten: Arc<Beaten>,
    pub log: Arc<Log>,
    pub ledger: Ledger,
}

impl Voyage {
    pub fn pirate(&self, id: PirateId) -> Option<&Pirate> {
        self.pirates.binary_search_by_key(&id, |it| it.id).ok().map(|index| &self.pirates[index])
    }
}

/// Who may hurt whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Terms {
    /// Pirates and forts never fire first, and players cannot hurt each other.
    Peaceful,
    /// Pirates attack, and players cannot hurt each other.
    #[default]
    Cooperative,
    FreeForAll,
}

impl Terms {
    pub const ALL: [Self; 3] = [Self::Peaceful, Self::Cooperative, Self::FreeForAll];
}

impl State {
    /// Empty at a table and in a Battle.
    pub fn voyage(&self) -> &Voyage {
        &self.voyage
    }
}
