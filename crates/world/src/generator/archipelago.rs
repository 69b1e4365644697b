//! Where islands lie. Each cell of three grids, coarse to fine, proposes an island anywhere inside
//! it, from a hash of the cell, so nothing repeats. An island stands unless one that outranks it
//! stands too near, so a lane of open sea runs between any two.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::dice::{Dice, Purpose, Vector};
use super::home::{self, HOME_REACH};
use super::islands::{self, GREAT_REACH, MIDDLING_REACH, SKERRY_REACH};
use super::layout::{BAY_DEPTH, LOBE_BLEND, Layout, SHELF_REACH};
use super::names;
use crate::{REGION_SIZE, RegionPos};

/// Tiles of water between two islands, before noise frays their shores.
const LANE: f64 = 10.0;
/// From a region's middle to the corner of its one-tile border.
const REGION_RADIUS: f64 = 24.5;

struct Tier {
    purpose: Purpose,
    /// Tiles along a cell's edge; `None` for one island at the world's centre.
    cell: Option<f64>,
    odds: f64,
    reach: f64,
    plan: fn(&mut Layout, &mut Dice, Vector),
    name: fn(&mut Dice) -> String,
}

/// In order of rank.
const TIERS: [Tier; 4] = [
    Tier {
        purpose: Purpose::Home,
        cell: None,
        odds: 1.0,
        reach: HOME_REACH,
        plan: home::plan,
        name: names::island,
    },
    Tier {
        purpose: Purpose::GreatIsland,
        cell: Some(150.0),
        odds: 0.9,
        reach: GREAT_REACH,
        plan: islands::great,
        name: names::island,
    },
    Tier {
        purpose: Purpose::MiddlingIsland,
        cell: Some(50.0),
        odds: 0.9,
        reach: MIDDLING_REACH,
        plan: islands::middling,
        name: names::island,
    },
    Tier {
        purpose: Purpose::Skerry,
        cell: Some(30.0),
        odds: 0.7,
        reach: SKERRY_REACH,
        plan: islands::skerry,
        name: names::skerry,
    },
];

/// A tier, and a cell of its grid.
type Cell = (usize, i64, i64);

/// All that shapes one region.
pub fn around(key: u64, region: RegionPos) -> Layout {
    let middle = region.origin().offset(REGION_SIZE / 2, REGION_SIZE / 2).into();
    let mut archipelago = Archipelago::new(key);
    let mut layout = Layout::default();
    for (index, tier) in TIERS.iter().enumerate() {
        let shelf = tier.reach * BAY_DEPTH + SHELF_REACH + LOBE_BLEND;
        for proposal in proposals(key, index, middle, REGION_RADIUS + shelf) {
            if archipelago.stands(&proposal) {
                layout.take_near(&archipelago.plan(&proposal), middle, REGION_RADIUS);
            }
        }
    }
    layout
}

/// The name of the nearest island whose lobes, swollen by the share `bay`, come `within` so many
/// tiles of a place.
pub fn island_name(key: u64, place: Vector, bay: f64, within: f64) -> Option<String> {
    let mut archipelago = Archipelago::new(key);
    let near = (0..TIERS.len())
        .flat_map(|index| proposals(key, index, place, TIERS[index].reach * bay + within));
    let islands = near.filter_map(|proposal| {
        let plan = archipelago.plan(&proposal);
        let offshore = plan
            .lobes
            .iter()
            .map(|lobe| (lobe.centre - place).length() - lobe.radius * (1.0 + bay));
        let offshore = offshore.fold(f64::MAX, f64::min);
        (offshore < within && archipelago.stands(&proposal)).then_some((offshore, proposal.rank))
    });
    let (_, (tier, luck)) = islands.min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((TIERS[tier].name)(&mut Dice::new(luck, Purpose::Name, 0, 0)))
}

struct Proposal {
    cell: Cell,
    centre: Vector,
    /// Lower wins.
    rank: (usize, u64),
}

/// A tier's proposals that could reach within `radius` of a place, in a defined order.
fn proposals(key: u64, index: usize, place: Vector, radius: f64) -> impl Iterator<Item = Proposal> {
    let tier = &TIERS[index];
    let radius = radius + tier.reach;
    let cells = move |along: f64| match tier.cell {
        Some(size) => {
            ((along - radius) / size).floor() as i64..=((along + radius) / size).floor() as i64
        }
        None => 0..=0,
    };
    cells(place.y).flat_map(move |y| cells(place.x).map(move |x| (x, y))).filter_map(
        move |(x, y)| {
            let mut dice = Dice::new(key, tier.purpose, x, y);
            let centre = Vector::new(x as f64 + dice.unit(), y as f64 + dice.unit())
                * tier.cell.unwrap_or(0.0);
            let proposal = Proposal { cell: (index, x, y), centre, rank: (index, dice.bits()) };
            (dice.chance(tier.odds) && (centre - place).length() < radius).then_some(proposal)
        },
    )
}

/// Remembers what was worked out for one region, since neighbours ask about each other.
struct Archipelago {
    key: u64,
    plans: BTreeMap<Cell, Rc<Layout>>,
    standing: BTreeMap<Cell, bool>,
}

impl Archipelago {
    fn new(key: u64) -> Self {
        Self { key, plans: BTreeMap::new(), standing: BTreeMap::new() }
    }

    fn plan(&mut self, proposal: &Proposal) -> Rc<Layout> {
        let plan = self.plans.entry(proposal.cell).or_insert_with(|| {
            let (tier, mut layout) = (&TIERS[proposal.cell.0], Layout::default());
            (tier.plan)(
                &mut layout,
                &mut Dice::new(proposal.rank.1, tier.purpose, 0, 0),
                proposal.centre,
            );
            Rc::new(layout)
        });
        plan.clone()
    }

    /// Each step of the recursion is to a higher rank, so it ends, and almost always at once.
    fn stands(&mut self, proposal: &Proposal) -> bool {
        if let Some(&known) = self.standing.get(&proposal.cell) {
            return known;
        }
        let (key, tier, plan) = (self.key, proposal.cell.0, self.plan(proposal));
        let radius = TIERS[tier].reach + 2.0 * LANE;
        let crowded = (0..=tier)
            .flat_map(|index| proposals(key, index, proposal.centre, radius))
            .any(|rival| {
                rival.rank < proposal.rank
                    && self.plan(&rival).crowds(&plan, LANE)
                    && self.stands(&rival)
            });
        self.standing.insert(proposal.cell, !crowded);
        !crowded
    }
}
