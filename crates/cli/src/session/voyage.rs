//! What a `state` event says of a voyage: the page's own view of it, and where each thing is.

use serde::Serialize;
use skerry_app::{GoalView, HarbourView, JobView, TreasureMap, VoyageReport, VoyageView};
use skerry_world::Pos;

use crate::place::Place;

#[derive(Serialize)]
pub struct Voyage {
    #[serde(flatten)]
    own: VoyageView,
    goal: Option<Placed<GoalView>>,
    maps: Vec<Placed<TreasureMap>>,
    jobs: Vec<Placed<JobView>>,
    harbour: Option<HarbourView>,
    pirates: Vec<Pirate>,
    afloat: Vec<Afloat>,
}

#[derive(Serialize)]
struct Placed<T> {
    #[serde(flatten)]
    thing: T,
    at: Option<Place>,
}

#[derive(Serialize)]
struct Pirate {
    kind: &'static str,
    health: u16,
    at: Place,
}

#[derive(Serialize)]
struct Afloat {
    kind: &'static str,
    at: Place,
}

fn placed<T>((thing, at): (T, impl Into<Option<Pos>>)) -> Placed<T> {
    Placed { thing, at: at.into().map(Into::into) }
}

impl From<VoyageReport> for Voyage {
    fn from(
        VoyageReport { own, goal, maps, jobs, harbour, pirates, afloat }: VoyageReport,
    ) -> Self {
        let pirate = |(kind, health, at): (_, _, Pos)| Pirate { kind, health, at: at.into() };
        Self {
            own,
            goal: goal.map(placed),
            maps: maps.into_iter().map(placed).collect(),
            jobs: jobs.into_iter().map(placed).collect(),
            harbour,
            pirates: pirates.into_iter().map(pirate).collect(),
            afloat: afloat.into_iter().map(|(kind, at)| Afloat { kind, at: at.into() }).collect(),
        }
    }
}
