//! The checks that let a purse and a ledger in from a snapshot or a save.

use skerry_world::TileRect;

use super::{Claim, Dealing, First, Lead, Ledger, Outcome, Purse, Sheet, SheetPos, Task, Works};
use crate::Hull;
use crate::limits::{
    MAX_CLAIMS, MAX_FLOTSAM, MAX_GOLD, MAX_HOLES, MAX_ISLAND_BUILDERS, MAX_JOBS, MAX_MAPS,
    MAX_PINS, MAX_PLOT_RADIUS, MAX_PRESENT_PLAYERS, MAX_SHEET_SITES, MAX_SHEETS, MAX_WORK_STEPS,
    MAX_WORK_WEIGHT,
};
use crate::parts::is_short_set;

impl Purse {
    pub(crate) fn first_unsound_field(&self) -> Option<&'static str> {
        let Self { gold, earned, cargo, maps, jobs, following, firsts, .. } = self;
        let deepest_hold = Hull::ALL.into_iter().map(|hull| hull.stats().hold).max().unwrap_or(0);
        let checks = [
            ("gold", *gold.max(earned) <= MAX_GOLD),
            ("cargo", cargo.crates() <= deepest_hold.into()),
            (
                "treasure map",
                is_short_set(maps.iter().map(|map| map.spot), MAX_MAPS)
                    && maps.iter().all(|map| map.spot.in_world() && map.area.in_world()),
            ),
            (
                "job",
                is_short_set(jobs.iter().map(|job| job.id), MAX_JOBS)
                    && jobs.iter().all(|job| {
                        job.at.in_world()
                            && !matches!(job.task, Task::Hunt { sunk, of } if sunk >= of)
                    }),
            ),
            (
                "goal",
                following.is_none_or(|lead| {
                    self.holds(lead) && !matches!(lead, Lead::Place(at) if !at.in_world())
                }),
            ),
            ("list of firsts", firsts.0 >> First::ALL.len() == 0),
        ];
        checks.into_iter().find(|(_, sound)| !sound).map(|(field, _)| field)
    }
}

impl Ledger {
    pub(crate) fn first_unsound_list(&self) -> Option<&'static str> {
        let Self { chart, pins, flotsam, claims, works } = self;
        let checks = [
            (
                "the chart's sheets",
                chart.sheets.len() <= MAX_SHEETS
                    && chart.sheets.iter().all(|(&pos, it)| it.is_sound_at(pos)),
            ),
            (
                "pins",
                is_short_set(pins.iter().map(|pin| pin.at), MAX_PINS)
                    && pins.iter().all(|pin| pin.at.in_world()),
            ),
            (
                "things afloat",
                flotsam.len() <= MAX_FLOTSAM
                    && flotsam.iter().all(|it| it.at.in_world() && it.from.in_world()),
            ),
            ("claims", claims.len() <= MAX_CLAIMS && claims.values().all(|claim| claim.is_sound())),
            (
                "steps to undo",
                works.len() <= 2 * MAX_PRESENT_PLAYERS && works.values().all(Works::is_sound),
            ),
        ];
        checks.into_iter().find(|(_, sound)| !sound).map(|(list, _)| list)
    }
}

impl Sheet {
    fn is_sound_at(&self, pos: SheetPos) -> bool {
        pos.origin().in_world()
            && self.sites.len() <= MAX_SHEET_SITES
            && is_short_set(self.holes.iter().map(|hole| hole.at), MAX_HOLES)
            && self.holes.iter().all(|hole| pos.rect().contains(hole.at))
    }
}

impl Claim {
    fn is_sound(&self) -> bool {
        let Self { flag, plot, bounds, builders, .. } = self;
        flag.in_world()
            && bounds.in_world()
            && TileRect::between(*flag, *flag).grown(MAX_PLOT_RADIUS).intersection(*bounds)
                == Some(*bounds)
            && plot.regions().all(|(pos, _)| TileRect::from(pos).intersection(*bounds).is_some())
            && builders.len() <= MAX_ISLAND_BUILDERS
    }
}

impl Works {
    fn is_sound(&self) -> bool {
        self.steps().count() <= MAX_WORK_STEPS
            && self.weight() <= MAX_WORK_WEIGHT
            && !(self.is_open && self.done.is_empty())
            && self
                .steps()
                .flat_map(|work| work.change.regions.keys())
                .all(|pos| pos.origin().in_world())
    }
}

impl Dealing {
    pub(crate) fn is_sound(&self) -> bool {
        self.at.in_world() && !matches!(self.outcome, Outcome::GotMap(spot) if !spot.in_world())
    }
}
