//! The grids on which islands are proposed. Each cell proposes one from a hash of the cell, so
//! nothing repeats.

use super::dice::{Dice, Purpose};
use super::draft::Draft;
use super::home::{self, HOME_REACH};
use super::islands::{self, GREAT_REACH, MIDDLING_REACH, SKERRY_REACH};
use super::sites::{self, FORT_REACH, HARBOUR_REACH, WRECK_REACH};
use super::vector::Vector;
use crate::{SiteKind, WORLD_LIMIT};

/// Where every grid has a corner. It puts the first harbour in the cell numbered (0, 0).
const GRID_CORNER: f64 = -81.0;
/// No fort lies within this many tiles of the start.
const HOME_WATERS: f64 = 260.0;
/// Bits of a cell's number for each of its coordinates.
const CELL_BITS: u32 = 28;

pub struct Tier {
    purpose: Purpose,
    /// Tiles along a cell's edge; `None` for one island by the world's centre.
    cell: Option<f64>,
    /// How far an island strays from its cell's middle, in cells.
    stray: f64,
    odds: f64,
    /// Its lobes and roads are within this many tiles of its centre.
    pub reach: f64,
    /// It is placed so that it needs to give way to nothing.
    pub is_sure: bool,
    pub sites: &'static [SiteKind],
    pub plan: fn(&mut Draft),
}

const HOME: Tier = Tier {
    purpose: Purpose::Home,
    cell: None,
    stray: 0.5,
    odds: 1.0,
    reach: HOME_REACH,
    is_sure: true,
    sites: &[],
    plan: home::island,
};
const WILD: Tier = Tier { is_sure: false, odds: 0.9, sites: &[SiteKind::Ruin], ..HOME };

/// In order of rank. An island's number holds its place in this list.
#[rustfmt::skip]
pub const TIERS: [Tier; 9] = [
    HOME,
    Tier { purpose: Purpose::Beside, sites: &[SiteKind::Lighthouse], plan: home::beside, ..HOME },
    Tier { purpose: Purpose::Below, plan: home::below, ..HOME },
    Tier {
        purpose: Purpose::Harbour, cell: Some(190.0), stray: 0.18, reach: HARBOUR_REACH,
        sites: &[SiteKind::Harbour], plan: sites::harbour, ..HOME
    },
    // Every other cell of the harbours' grid has one at its corner, far from them all.
    Tier {
        purpose: Purpose::Fort, cell: Some(380.0), stray: 0.03, odds: 1.0, reach: FORT_REACH,
        sites: &[SiteKind::Fort], plan: sites::fort, ..WILD
    },
    Tier {
        purpose: Purpose::GreatIsland, cell: Some(105.0), reach: GREAT_REACH,
        plan: islands::great, ..WILD
    },
    Tier {
        purpose: Purpose::MiddlingIsland, cell: Some(50.0), reach: MIDDLING_REACH,
        plan: islands::middling, ..WILD
    },
    Tier {
        purpose: Purpose::Wreck, cell: Some(88.0), reach: WRECK_REACH,
        sites: &[SiteKind::Wreck], plan: sites::wreck, ..WILD
    },
    Tier {
        purpose: Purpose::Skerry, cell: Some(30.0), odds: 0.7, reach: SKERRY_REACH,
        sites: &[SiteKind::Lighthouse], plan: islands::skerry, ..WILD
    },
];

/// A cell of one tier's grid.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    pub tier: usize,
    x: i64,
    y: i64,
}

impl Cell {
    pub fn number(self) -> u64 {
        let field = |along: i64| along as u64 & ((1 << CELL_BITS) - 1);
        (self.tier as u64) << (2 * CELL_BITS) | field(self.x) << CELL_BITS | field(self.y)
    }

    pub fn numbered(number: u64) -> Option<Self> {
        let field = |bits: u64| (bits << (64 - CELL_BITS)) as i64 >> (64 - CELL_BITS);
        let tier = (number >> (2 * CELL_BITS)) as usize;
        let cell = Self { tier, x: field(number >> CELL_BITS), y: field(number) };
        let most = TIERS.get(tier)?.cell.map_or(0, |size| (WORLD_LIMIT + 1024) / size as i64);
        (cell.x.abs().max(cell.y.abs()) <= most).then_some(cell)
    }

    pub fn proposal(self, key: u64) -> Option<Proposal> {
        let tier = &TIERS[self.tier];
        let mut dice = Dice::new(key, tier.purpose, self.x, self.y);
        let mut along = |cell: i64| {
            let cells = cell as f64 + 0.5 + dice.between(-tier.stray, tier.stray);
            tier.cell.map_or(0.0, |size| GRID_CORNER + cells * size)
        };
        let centre = match (tier.purpose, self.x, self.y) {
            (Purpose::Harbour, 0, 0) => home::first_harbour(key).0,
            _ => Vector::new(along(self.x), along(self.y)),
        };
        let is_barred = matches!(tier.purpose, Purpose::Fort) && centre.length() < HOME_WATERS;
        let proposal = Proposal { cell: self, centre, luck: dice.bits() };
        (dice.chance(tier.odds) && !is_barred).then_some(proposal)
    }
}

#[derive(Clone, Copy)]
pub struct Proposal {
    pub cell: Cell,
    pub centre: Vector,
    pub luck: u64,
}

impl Proposal {
    pub fn outranks(&self, other: &Self) -> bool {
        (self.cell.tier, self.luck) < (other.cell.tier, other.luck)
    }

    pub fn dice(&self) -> Dice {
        Dice::new(self.luck, TIERS[self.cell.tier].purpose, 0, 0)
    }
}

/// A tier's proposals that could reach within `radius` of a place, in a defined order.
pub fn proposals(
    key: u64,
    tier: usize,
    place: Vector,
    radius: f64,
) -> impl Iterator<Item = Proposal> {
    let radius = radius + TIERS[tier].reach;
    let cells = move |along: f64| {
        let cell =
            |at: f64| TIERS[tier].cell.map_or(0, |size| ((at - GRID_CORNER) / size).floor() as i64);
        cell(along - radius)..=cell(along + radius)
    };
    cells(place.y)
        .flat_map(move |y| cells(place.x).map(move |x| Cell { tier, x, y }))
        .filter_map(move |cell| cell.proposal(key))
        .filter(move |proposal| (proposal.centre - place).length() < radius)
}
