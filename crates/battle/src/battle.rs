//! A battle, and the order of work in its tick.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use crate::combat::Hit;
use crate::conduct::Context;
use crate::limits::{MAX_SIDES, MAX_UNITS};
use crate::{
    Crowd, Errand, Facing, Ground, Kind, March, MarchId, Shot, Side, Spot, Unit, UnitId,
    UnsoundError,
};

/// Ticks between two sweeps for marches that nobody is on.
const SWEEP_TICKS: u64 = 16;

/// All of a battle that changes, as plain records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forces {
    pub ticks: u64,
    /// Each side's team, below [`MAX_SIDES`].
    pub teams: [u8; MAX_SIDES],
    pub units: Vec<Unit>,
    /// The orders behind a unit's present one. None is empty.
    pub queues: BTreeMap<UnitId, VecDeque<Errand>>,
    pub marches: BTreeMap<MarchId, March>,
    pub shots: Vec<Shot>,
    pub tallies: [Tally; MAX_SIDES],
}

/// What one side has done and suffered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// To foes.
    pub damage: u64,
    pub kills: u64,
    pub losses: u64,
}

impl Forces {
    pub(crate) fn kill(&mut self, id: UnitId) {
        self.withdraw(id);
        let losses = &mut self.tallies[self.units[id.index()].side.index()].losses;
        *losses = losses.saturating_add(1);
    }

    /// Takes a unit out of the fight without counting it as a loss.
    pub(crate) fn withdraw(&mut self, id: UnitId) {
        let unit = &mut self.units[id.index()];
        *unit = Unit {
            hit_points: 0,
            since_hurt: 0,
            ..Unit::new(unit.side, unit.kind, unit.at, unit.facing)
        };
        self.queues.remove(&id);
    }

    fn sweep_marches(&mut self) {
        let errands =
            self.units.iter().map(|unit| &unit.errand).chain(self.queues.values().flatten());
        let mut ids: Vec<_> = errands.filter(|it| it.task.is_march()).map(|it| it.march).collect();
        ids.dedup();
        let used = BTreeSet::from_iter(ids);
        self.marches.retain(|id, _| used.contains(id));
    }
}

/// A clone copies the forces, and shares the ground.
pub struct Battle {
    pub(crate) ground: Arc<Ground>,
    pub(crate) forces: Forces,
    /// Built once a tick, for the bots and the tick alike.
    pub(crate) crowd: Crowd,
    /// Whether `crowd` is what [`Crowd::of`] would give now.
    pub(crate) is_surveyed: bool,
    /// Kept only for its memory.
    hits: Vec<Hit>,
}

impl Battle {
    /// With no units yet. `teams` gives each side's; a number that is too high wraps.
    pub fn new(ground: Arc<Ground>, teams: [u8; MAX_SIDES]) -> Self {
        let forces =
            Forces { teams: teams.map(|team| team % MAX_SIDES as u8), ..Forces::default() };
        Self::of(ground, forces)
    }

    /// Accepts only forces with which no order or tick can overflow or look out of bounds.
    pub fn restore(ground: Arc<Ground>, forces: Forces) -> Result<Self, UnsoundError> {
        forces.check(&ground)?;
        Ok(Self::of(ground, forces))
    }

    fn of(ground: Arc<Ground>, forces: Forces) -> Self {
        Self { ground, forces, crowd: Crowd::default(), is_surveyed: false, hits: Vec::new() }
    }

    pub(crate) fn survey(&mut self) {
        if !std::mem::replace(&mut self.is_surveyed, true) {
            self.crowd.rebuild(&self.forces);
        }
    }

    pub(crate) fn crowd(&self) -> Cow<'_, Crowd> {
        match self.is_surveyed {
            true => Cow::Borrowed(&self.crowd),
            false => Cow::Owned(Crowd::of(&self.forces)),
        }
    }

    pub fn ground(&self) -> &Arc<Ground> {
        &self.ground
    }

    pub fn forces(&self) -> &Forces {
        &self.forces
    }

    /// The living and the dead, by id.
    pub fn units(&self) -> &[Unit] {
        &self.forces.units
    }

    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.forces.units.get(id.index())
    }

    pub fn living(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        (0..).map(UnitId).zip(self.units()).filter(|(_, unit)| unit.is_alive())
    }

    /// A unit's present order, and then those that wait.
    pub fn errands(&self, id: UnitId) -> impl Iterator<Item = &Errand> {
        self.unit(id)
            .map(|unit| &unit.errand)
            .into_iter()
            .chain(self.forces.queues.get(&id).into_iter().flatten())
    }

    pub fn are_foes(&self, one: Side, other: Side) -> bool {
        self.forces.teams.get(one.index()) != self.forces.teams.get(other.index())
    }

    /// Adds a unit at or near a place. `None` if it has no ground near, or the battle is full.
    pub fn spawn(&mut self, side: Side, kind: Kind, at: Spot, facing: Facing) -> Option<UnitId> {
        let id = self.forces.units.len();
        let unit = self.recruit(side, kind, at, facing).filter(|_| id < MAX_UNITS)?;
        self.forces.units.push(unit);
        self.is_surveyed = false;
        Some(UnitId(id as u32))
    }

    /// Puts a fresh unit in a dead one's stead, and says whether it could. Orders that name the old
    /// one would reach the new, so it is for battles among bots.
    pub fn replace(&mut self, id: UnitId, at: Spot, facing: Facing) -> bool {
        let dead = self.unit(id).filter(|unit| !unit.is_alive());
        let fresh = dead.and_then(|dead| self.recruit(dead.side, dead.kind, at, facing));
        self.is_surveyed &= fresh.is_none();
        fresh.map(|fresh| self.forces.units[id.index()] = fresh).is_some()
    }

    fn recruit(&self, side: Side, kind: Kind, at: Spot, facing: Facing) -> Option<Unit> {
        let at = self.ground.nearest_in(kind.stats().element, self.ground.clamp(at))?;
        (side.index() < MAX_SIDES).then(|| Unit::new(side, kind, at, facing))
    }

    /// Moves everything on by a twentieth of a second.
    pub fn tick(&mut self) {
        self.survey();
        self.is_surveyed = false;
        let Self { ground, forces, crowd, hits, .. } = self;
        forces.marches.values_mut().for_each(|march| march.advance(ground));
        forces.fly_shots(crowd, hits);
        let Forces { ticks, units, queues, marches, shots, .. } = forces;
        let mut context = Context { ground, crowd, ticks: *ticks, marches, queues, shots, hits };
        for (id, unit) in (0..).map(UnitId).zip(units) {
            context.act(unit, id);
        }
        hits.drain(..).for_each(|hit| forces.deal(ground, &hit));
        forces.ticks += 1;
        if forces.ticks.is_multiple_of(SWEEP_TICKS) {
            forces.sweep_marches();
        }
    }
}

impl Clone for Battle {
    fn clone(&self) -> Self {
        Self::of(self.ground.clone(), self.forces.clone())
    }
}

impl std::fmt::Debug for Battle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Battle")
            .field("ticks", &self.forces.ticks)
            .field("units", &self.forces.units.len())
            .finish()
    }
}
