//! Which of the proposed islands there are. One stands unless one that outranks it stands too near,
//! so a lane of open sea runs between any two.

use std::sync::{Arc, OnceLock};

use super::draft::Draft;
use super::layout::{BAY_DEPTH, LOBE_BLEND, Layout, SHELF_REACH};
use super::places::INSHORE;
use super::tiers::{Cell, Proposal, TIERS, proposals};
use super::vector::Vector;
use super::zones;
use crate::cache::Cache;
use crate::{Island, IslandId, REGION_SIZE, RegionPos, Site, SiteId, SiteKind, TilePos, TileRect};

/// Tiles of water between two islands, before noise frays their shores.
const LANE: f64 = 10.0;
/// From a region's middle to the corner of its one-tile border.
const REGION_RADIUS: f64 = 24.5;
/// Plans and regions in each half of their caches: all that is round 32 players far apart.
const CACHED_PLANS: usize = 4096;
const CACHED_REGIONS: usize = 2048;

/// All that is known of a proposed island before any of its tiles is made.
pub struct Plan {
    pub layout: Layout,
    /// A wreck has none.
    pub island: Option<Island>,
    pub site: Option<Site>,
    stands: OnceLock<bool>,
}

impl Plan {
    fn new(key: u64, proposal: &Proposal) -> Self {
        let Proposal { cell, centre, luck } = *proposal;
        let mut draft = Draft::new(key, proposal.dice(), centre, zones::at(key, centre).main());
        (TIERS[cell.tier].plan)(&mut draft);
        let Draft { layout, site, style, .. } = draft;
        let id = SiteId(cell.number());
        let site = site.map(|(kind, at, berth)| Site { id, kind, at, berth, luck });
        let bounds = layout.lobes.iter().map(|lobe| {
            let (middle, reach) = (lobe.centre.tile(), lobe.radius * (1.0 + BAY_DEPTH) + INSHORE);
            TileRect::between(middle, middle).grown(reach as u32 + 2)
        });
        let bounds = bounds
            .reduce(TileRect::union)
            .map(|land| layout.works.iter().fold(land, |all, works| all.union(works.bounds)));
        let island = bounds.map(|bounds| Island {
            id: IslandId(id.0),
            centre: bounds.middle(),
            bounds,
            site: site.map(|site| site.kind),
            style,
            luck,
        });
        Self { layout, island, site, stands: OnceLock::new() }
    }
}

pub struct Archipelago {
    key: u64,
    plans: Cache<Cell, Plan>,
    vicinities: Cache<RegionPos, Vec<Arc<Plan>>>,
}

impl Archipelago {
    pub fn new(key: u64) -> Self {
        Self { key, plans: Cache::new(CACHED_PLANS), vicinities: Cache::new(CACHED_REGIONS) }
    }

    /// The islands that may shape a region.
    pub fn vicinity(&self, region: RegionPos) -> Arc<Vec<Arc<Plan>>> {
        self.vicinities.get(region, || {
            let near = TIERS.iter().enumerate().flat_map(|(index, tier)| {
                let shelf = tier.reach * BAY_DEPTH + SHELF_REACH + LOBE_BLEND;
                proposals(self.key, index, middle(region), REGION_RADIUS + shelf)
            });
            near.filter_map(|proposal| self.standing(&proposal)).collect()
        })
    }

    /// All that shapes one region.
    pub fn around(&self, region: RegionPos) -> Layout {
        let mut layout = Layout::default();
        for plan in self.vicinity(region).iter() {
            layout.take_near(&plan.layout, middle(region), REGION_RADIUS);
        }
        layout
    }

    pub fn numbered(&self, number: u64) -> Option<Arc<Plan>> {
        self.standing(&Cell::numbered(number)?.proposal(self.key)?)
    }

    /// Those within a radius, and perhaps a few beyond.
    pub fn sites_near(&self, kinds: &[SiteKind], tile: TilePos, radius: u32) -> Vec<Site> {
        let is_wanted = |kind: &SiteKind| kinds.contains(kind);
        let tiers = (0..TIERS.len()).filter(|&tier| TIERS[tier].sites.iter().any(is_wanted));
        let near = tiers.flat_map(|tier| proposals(self.key, tier, tile.into(), radius.into()));
        near.filter_map(|proposal| {
            let site = self.plan(&proposal).site.filter(|site| is_wanted(&site.kind))?;
            self.standing(&proposal).map(|_| site)
        })
        .collect()
    }

    /// Those within a radius, and perhaps a few beyond.
    pub fn islands_near(&self, tile: TilePos, radius: u32) -> Vec<Island> {
        let near =
            (0..TIERS.len()).flat_map(|it| proposals(self.key, it, tile.into(), radius.into()));
        near.filter_map(|proposal| self.standing(&proposal)?.island).collect()
    }

    fn plan(&self, proposal: &Proposal) -> Arc<Plan> {
        self.plans.get(proposal.cell, || Plan::new(self.key, proposal))
    }

    /// Each step of the recursion is to a higher rank, so it ends, and almost always at once.
    fn standing(&self, proposal: &Proposal) -> Option<Arc<Plan>> {
        let (plan, tier) = (self.plan(proposal), &TIERS[proposal.cell.tier]);
        let is_crowded = || {
            let radius = tier.reach + 2.0 * LANE;
            (0..=proposal.cell.tier)
                .flat_map(|index| proposals(self.key, index, proposal.centre, radius))
                .any(|rival| {
                    rival.outranks(proposal)
                        && self.plan(&rival).layout.crowds(&plan.layout, LANE)
                        && self.standing(&rival).is_some()
                })
        };
        let stands = *plan.stands.get_or_init(|| tier.is_sure || !is_crowded());
        stands.then_some(plan)
    }
}

fn middle(region: RegionPos) -> Vector {
    region.origin().offset(REGION_SIZE / 2, REGION_SIZE / 2).into()
}
