//! A voyage for a front end with no page, which has positions in place of pictures and arrows.

use skerry_sim::{Find, Mode, State};
use skerry_world::Pos;

use super::Standpoint;
use crate::{GoalView, HarbourView, JobView, PlayerId, TreasureMap, VoyageView};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VoyageReport {
    pub own: VoyageView,
    /// With where it leads.
    pub goal: Option<(GoalView, Option<Pos>)>,
    /// Each with its X.
    pub maps: Vec<(TreasureMap, Pos)>,
    pub jobs: Vec<(JobView, Pos)>,
    pub harbour: Option<HarbourView>,
    /// Those near any player: their kinds and their health.
    pub pirates: Vec<(&'static str, u16, Pos)>,
    pub afloat: Vec<(&'static str, Pos)>,
}

impl VoyageReport {
    pub(in crate::app) fn of(state: &State, player: PlayerId) -> Option<Self> {
        let me = state.player(player).filter(|_| state.mode() == Mode::Explore)?;
        let (here, voyage) = (Standpoint { state, me }, state.voyage());
        let journal = here.journal();
        let pirates = voyage.pirates.iter().filter(|it| !it.ship.is_sunk());
        let kind = |find| match find {
            Find::Bottle => "bottle",
            Find::Crate(..) | Find::Spill(..) => "crate",
            Find::Barrel => "barrel",
            Find::Chest(_) => "chest",
        };
        Some(Self {
            own: here.instruments(),
            goal: state.objective(player).map(|objective| (here.goal(objective), objective.at)),
            maps: journal
                .maps
                .into_iter()
                .zip(me.purse.maps.iter().map(|it| it.spot.centre()))
                .collect(),
            jobs: journal
                .jobs
                .into_iter()
                .zip(me.purse.jobs.iter().map(|it| it.at.centre()))
                .collect(),
            harbour: here.harbour(false),
            pirates: pirates.map(|it| (it.kind.name(), it.ship.health, it.ship.at)).collect(),
            afloat: voyage.ledger.flotsam.iter().map(|it| (kind(it.find), it.at)).collect(),
        })
    }
}
