//! The one thing to do next, and the jobs and maps that the player has in hand.

use std::ops::RangeInclusive;

use skerry_sim::{
    self as sim, Aim, Errand, Job, Lair, Lead, Length, Objective, Task, Vector, Ware,
};
use skerry_world::{Pos, TilePos};

use super::Standpoint;
use super::ids::Id;
use crate::{Gauge, GoalKind, GoalView, JobKind, JobView, Journal, Lot, Purchase, TreasureMap};

/// A site's berth is within this many tiles of its heart.
const SITE_REACH: u32 = 32;
/// How many tiles short of the middle of its map a course for a treasure may end.
const OFFINGS: RangeInclusive<i64> = 6..=14;

/// Where an arrow hangs in the world. A pirate moves, and a treasure is for the map to show.
pub(super) fn marked_place(objective: Objective) -> Option<Pos> {
    objective.at.filter(|_| {
        !matches!(
            objective.aim,
            Aim::SinkPirate
                | Aim::SinkFlagship(_)
                | Aim::SailToTreasure(_)
                | Aim::Job(Job { task: Task::Hunt { .. }, .. })
        )
    })
}

impl Standpoint<'_> {
    pub fn goal(self, Objective { aim, at }: Objective) -> GoalView {
        let way = at.and_then(|at| self.way_to(at));
        let plain = |kind, name, id: Option<Id>| GoalView {
            kind,
            name,
            id: id.map(|id| id.to_string()),
            progress: None,
            purchase: None,
            chosen: false,
            way,
        };
        let errand = |errand, harbour: Option<_>| {
            let (kind, purchase) = match errand {
                Errand::Buy(Ware::Repair) => (GoalKind::Repair, None),
                Errand::Buy(ware) => (GoalKind::Upgrade, Purchase::of(ware)),
                Errand::Sell => (GoalKind::Sell, None),
                Errand::FindWork => (GoalKind::FindWork, None),
            };
            let name = harbour.map(|site| self.site_name(site)).unwrap_or_default();
            GoalView { purchase, ..plain(kind, name, harbour.map(Id::Site)) }
        };
        let (goal, lead) = match aim {
            Aim::Board => (plain(GoalKind::Board, String::new(), None), None),
            Aim::FetchBottle => (plain(GoalKind::Bottle, String::new(), None), None),
            Aim::SinkPirate => (plain(GoalKind::Pirate, String::new(), None), None),
            Aim::GatherLoot => (plain(GoalKind::Loot, String::new(), None), None),
            Aim::Explore => (plain(GoalKind::Explore, String::new(), None), None),
            Aim::CallAt(harbour, it) => (errand(it, Some(harbour)), None),
            Aim::InPort(it) => (errand(it, self.me.purse.port), None),
            Aim::Search(site) => {
                (plain(GoalKind::Search, self.site_name(site), Some(Id::Site(site))), None)
            }
            Aim::Claim(island) => (plain(GoalKind::Claim, self.place_name(island), None), None),
            Aim::Scout(fort) => (plain(GoalKind::Scout, self.site_name(fort), None), None),
            Aim::Raze(fort) => {
                (plain(GoalKind::Fort, self.site_name(fort), Some(Id::Site(fort))), None)
            }
            Aim::SinkFlagship(id) => {
                (plain(GoalKind::Flagship, self.state.pirate_name(id), None), None)
            }
            Aim::SailToTreasure(map) | Aim::Dig(map) => {
                let goal =
                    plain(GoalKind::Treasure, self.place_name(map.spot), Some(Id::Map(map.spot)));
                (goal, Some(Lead::Map(map.spot)))
            }
            Aim::Job(job) => {
                let JobView { kind, name, progress, .. } = self.job(&job);
                let kind = match kind {
                    JobKind::Delivery => GoalKind::Deliver,
                    JobKind::Bounty => GoalKind::Bounty,
                    JobKind::Fort => GoalKind::Fort,
                };
                (
                    GoalView { progress, ..plain(kind, name, Some(Id::Job(job.id))) },
                    Some(Lead::Job(job.id)),
                )
            }
            Aim::Reach(tile) => {
                let (name, id) = self.destination(tile);
                (plain(GoalKind::Visit, name, Some(id)), Some(Lead::Place(tile)))
            }
        };
        GoalView { chosen: lead.is_some() && lead == self.me.purse.following, ..goal }
    }

    /// A course for a treasure ends off its coast, so that the map is still needed.
    pub fn course_for(self, Objective { aim, at }: Objective) -> Option<Pos> {
        let at = at?;
        let Aim::SailToTreasure(_) = aim else { return Some(at) };
        let back = Vector::between(at, self.me.at());
        let offings = OFFINGS.map(|tiles| at + back.with_length(Length::tiles(tiles)));
        let mut open = offings.filter(|it| self.state.terrain().is_open_sea(it.tile()));
        Some(open.next().unwrap_or(at))
    }

    pub fn journal(self) -> Journal {
        let map = |map: &sim::TreasureMap| TreasureMap {
            id: Id::Map(map.spot).to_string(),
            name: self.place_name(map.spot),
            way: self.way_to(map.area.centre()),
        };
        let purse = &self.me.purse;
        Journal {
            jobs: purse.jobs.iter().map(|job| self.job(job)).collect(),
            maps: purse.maps.iter().map(map).collect(),
        }
    }

    pub fn job(self, job: &Job) -> JobView {
        let waters = Lair::danger_at(job.at.centre()).div_ceil(2);
        let (kind, load, progress, danger) = match job.task {
            Task::Deliver { good, .. } => {
                (JobKind::Delivery, Some(Lot::of(good, 1)), None, waters.min(2))
            }
            Task::Hunt { sunk, of } => {
                let progress = Gauge { now: sunk.into(), most: of.into() };
                (JobKind::Bounty, None, Some(progress), waters.clamp(1, 2))
            }
            Task::Raze(_) => (JobKind::Fort, None, None, 3),
        };
        JobView {
            id: Id::Job(job.id).to_string(),
            kind,
            name: self.task_name(job.task),
            load,
            progress,
            reward: job.gold,
            danger,
            way: self.way_to(job.at.centre()),
        }
    }

    pub fn task_name(self, task: Task) -> String {
        match task {
            Task::Deliver { to: site, .. } | Task::Raze(site) => self.site_name(site),
            Task::Hunt { .. } => String::new(),
        }
    }

    /// Of the island or the sea.
    pub fn place_name(self, tile: TilePos) -> String {
        self.state.terrain().generator().map(|it| it.place_at(tile).name).unwrap_or_default()
    }

    /// What a place that is being followed is called, and its mark.
    fn destination(self, tile: TilePos) -> (String, Id) {
        let (ledger, terrain) = (&self.state.voyage().ledger, self.state.terrain());
        if let Some(pin) = ledger.pins.iter().find(|pin| pin.at == tile) {
            let label = pin.label.as_ref().map(ToString::to_string);
            return (label.unwrap_or_else(|| self.place_name(tile)), Id::Pin(tile));
        }
        if let Some(site) = terrain.sites_near(tile, SITE_REACH).iter().find(|it| it.berth == tile)
        {
            return (site.name(), Id::Site(site.id));
        }
        let claim = ledger.claims.iter().find(|(_, claim)| claim.flag == tile);
        (self.place_name(tile), claim.map_or(Id::Place(tile), |(&island, _)| Id::Claim(island)))
    }
}
