//! What things cost and what they pay.

use skerry_world::TilePos;

use crate::{Hull, Rig};

/// What ships carry and harbours buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Good {
    Timber,
    Sugar,
    Spice,
    Silk,
    Pearls,
}

impl Good {
    /// Cheapest first.
    pub const ALL: [Self; 5] = [Self::Timber, Self::Sugar, Self::Spice, Self::Silk, Self::Pearls];

    pub const fn name(self) -> &'static str {
        ["timber", "sugar", "spice", "silk", "pearls"][self as usize]
    }

    /// For a crate, in a harbour that is not short of it.
    pub const fn price(self) -> u32 {
        [8, 12, 20, 35, 60][self as usize]
    }
}

/// What a harbour sells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    Repair,
    /// The next level of them.
    Sails,
    Cannon,
    Hull(Hull),
    Map,
}

/// From each level to the next.
const SAILS: [u32; 3] = [100, 500, 1400];
const CANNON: [u32; 3] = [120, 350, 1600];
const HULLS: [u32; 3] = [0, 1400, 7000];
/// For sinking each kind of pirate: the prize for each victor, the chest that floats up, and the
/// crates round it.
pub(super) const PIRATES: [(u32, u32, u8); 5] =
    [(40, 30, 2), (70, 50, 3), (140, 100, 3), (260, 180, 4), (1500, 900, 6)];
/// The same for razing a fort.
pub(super) const FORT: (u32, u32, u8) = (700, 400, 5);

/// For a hundred points of health. Nobody is turned away: a poor captain pays what they have.
pub(super) const REPAIR_A_HUNDRED: u32 = 30;
pub(super) const MAP: u32 = 40;
/// A flag for an island.
pub const CLAIM_PRICE: u32 = 150;

// What things pay in home waters. All of these rise with the distance from the start.
pub(super) const TREASURE: u32 = 130;
pub(super) const DELIVERY: u32 = 30;
/// On top of that, for each hundred tiles.
pub(super) const DELIVERY_BY_DISTANCE: u32 = 35;
pub(super) const HUNT_BY_PIRATE: u32 = 70;
pub(super) const RAZING: u32 = 500;
pub(super) const WRECK: u32 = 45;
pub(super) const RUIN: u32 = 80;
pub(super) const LIGHTHOUSE: u32 = 25;
pub(super) const DRIFTING_CHEST: u32 = 30;

/// How much of what the others have earned, on average, a latecomer starts with.
pub(super) const STAKE_PERCENT: u64 = 60;
/// Rewards rise by a tenth for each so many tiles from the start, up to four times.
const TILES_A_TENTH: i64 = 100;
const MOST_TENTHS: i64 = 40;

/// Each so many tiles from the start, a dearer good is to be found.
const TILES_A_GOOD: i64 = 350;

/// In tiles.
pub(super) fn remoteness(at: TilePos) -> i64 {
    at.squared_distance(TilePos::default()).isqrt()
}

/// A reward as it is at that place, to the nearest five.
pub(super) fn further_out(gold: u32, at: TilePos) -> u32 {
    let tenths = (10 + remoteness(at) / TILES_A_TENTH).min(MOST_TENTHS) as u32;
    (gold * tenths + 25) / 50 * 5
}

/// One of the three goods that are carried in those waters.
pub(super) fn good_found(at: TilePos, luck: u64) -> Good {
    let cheapest = (remoteness(at) / TILES_A_GOOD).min(2) as usize;
    Good::ALL[cheapest + (luck % 3) as usize]
}

impl Ware {
    /// The price of an improvement and the rig that it leads to. `None` if it is none.
    pub fn refit(self, rig: Rig) -> Option<(u32, Rig)> {
        match self {
            Self::Sails => {
                Some((*SAILS.get(usize::from(rig.sails))?, Rig { sails: rig.sails + 1, ..rig }))
            }
            Self::Cannon => {
                Some((*CANNON.get(usize::from(rig.cannon))?, Rig { cannon: rig.cannon + 1, ..rig }))
            }
            // The old hull is taken in part exchange.
            Self::Hull(hull) => {
                let price = HULLS[hull as usize].checked_sub(HULLS[rig.hull as usize])?;
                (price > 0).then_some((price, Rig { hull, ..rig }))
            }
            Self::Repair | Self::Map => None,
        }
    }
}
