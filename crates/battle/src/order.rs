//! What a player or a bot can tell their units.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::limits::{MAX_QUEUED, MAX_RUNS_IN_ORDER, MAX_UNITS};
use crate::{
    Battle, Errand, Formation, Ground, Kind, March, MarchId, Side, Spot, TILE, Task, UnitId,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// Any that are dead, or another side's, are passed over.
    pub units: UnitSet,
    pub instruction: Instruction,
    /// It waits behind the units' other orders. A stop or a deletion never does.
    pub queued: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    /// `front` is the drag from `to`: the way to face, and if it is long, half the width.
    March {
        advance: Advance,
        to: Spot,
        front: Option<Spot>,
        formation: Formation,
    },
    Attack(UnitId),
    /// Only for those that can.
    AttackGround(Spot),
    Stop,
    Hold,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advance {
    Move,
    AttackMove,
    Patrol,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OrderError {
    #[error("none of those units can take that order")]
    NoUnits,
    #[error("that place is off the map")]
    OffMap,
    #[error("that is no living enemy")]
    NoEnemy,
    #[error("an order names at most {MAX_RUNS_IN_ORDER} runs of units, in order and apart")]
    Selection,
}

/// Units as runs of consecutive ids, so that an order to a whole army is a few bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UnitSet(Vec<Range<u32>>);

impl UnitSet {
    pub fn from_runs(runs: Vec<Range<u32>>) -> Result<Self, OrderError> {
        let is_sound = runs.len() <= MAX_RUNS_IN_ORDER
            && runs.iter().all(|run| run.start < run.end && run.end as usize <= MAX_UNITS)
            && runs.is_sorted_by(|a, b| a.end < b.start);
        is_sound.then_some(Self(runs)).ok_or(OrderError::Selection)
    }

    pub fn runs(&self) -> &[Range<u32>] {
        &self.0
    }

    pub fn ids(&self) -> impl Iterator<Item = UnitId> {
        self.0.iter().cloned().flatten().map(UnitId)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// In as many sets as it takes for each to fit an order: nearly always one.
    pub fn split(&self) -> impl Iterator<Item = Self> {
        self.0.chunks(MAX_RUNS_IN_ORDER).map(|runs| Self(runs.to_vec()))
    }
}

impl FromIterator<UnitId> for UnitSet {
    fn from_iter<I: IntoIterator<Item = UnitId>>(ids: I) -> Self {
        let mut ids: Vec<_> = ids.into_iter().map(|id| id.0.min(MAX_UNITS as u32 - 1)).collect();
        ids.sort_unstable();
        Self(ids.chunk_by(|a, b| b - a <= 1).map(|run| run[0]..run[run.len() - 1] + 1).collect())
    }
}

impl Battle {
    /// Whether [`Battle::order`] would do anything.
    pub fn check(&self, side: Side, order: &Order) -> Result<(), OrderError> {
        self.obedient(side, order).next().ok_or(OrderError::NoUnits)?;
        let longest = self.ground.size().into_iter().sum::<i32>() * TILE;
        match order.instruction {
            Instruction::March { to, .. } | Instruction::AttackGround(to)
                if !self.ground.contains(to) =>
            {
                Err(OrderError::OffMap)
            }
            Instruction::March { front: Some(front), .. }
                if front.x.unsigned_abs().max(front.y.unsigned_abs()) > longest as u32 =>
            {
                Err(OrderError::OffMap)
            }
            Instruction::Attack(target)
                if !self
                    .unit(target)
                    .is_some_and(|it| it.is_alive() && self.are_foes(side, it.side)) =>
            {
                Err(OrderError::NoEnemy)
            }
            _ => Ok(()),
        }
    }

    /// An order that is refused changes nothing.
    pub fn order(&mut self, side: Side, order: &Order) -> Result<(), OrderError> {
        self.check(side, order)?;
        let ids: Vec<_> = self.obedient(side, order).collect();
        let (task, goal) = match order.instruction {
            Instruction::March { advance, to, front, formation } => {
                self.march(&ids, advance, order.queued, |ground, units| {
                    March::plan(ground, units, to, front, formation)
                });
                return Ok(());
            }
            Instruction::Delete => {
                ids.into_iter().for_each(|id| self.forces.kill(id));
                self.is_surveyed = false;
                return Ok(());
            }
            Instruction::Attack(target) => (Task::Attack(target), Spot::ZERO),
            Instruction::AttackGround(at) => (Task::AttackGround, at),
            Instruction::Stop => (Task::Idle, Spot::ZERO),
            Instruction::Hold => (Task::Hold, Spot::ZERO),
        };
        for id in ids {
            self.assign(
                id,
                Errand { task, goal, ..Errand::default() },
                order.queued && task != Task::Idle,
            );
        }
        Ok(())
    }

    /// Where each unit would stand after a march, for a preview.
    pub fn places(&self, side: Side, order: &Order) -> Vec<(UnitId, Spot)> {
        let Instruction::March { to, front, formation, .. } = order.instruction else {
            return Vec::new();
        };
        let is_allowed = self.check(side, order).is_ok();
        let ids: Vec<_> = self.obedient(side, order).filter(|_| is_allowed).collect();
        let planned = self.bodies(&ids, order.queued).into_values().filter_map(|(ids, units)| {
            let (_, places) = March::plan(&self.ground, &units, to, front, formation)?;
            Some(ids.into_iter().zip(places).map(|(id, (_, goal))| (id, goal)))
        });
        planned.flatten().collect()
    }

    fn obedient(&self, side: Side, order: &Order) -> impl Iterator<Item = UnitId> {
        let needs_splash = matches!(order.instruction, Instruction::AttackGround(_));
        order.units.ids().take_while(|id| id.index() < self.forces.units.len()).filter(move |id| {
            let unit = &self.forces.units[id.index()];
            unit.side == side && unit.is_alive() && (!needs_splash || unit.kind.can_attack_ground())
        })
    }

    /// Those who can reach each other march together, each from where its other orders leave it.
    fn bodies(&self, ids: &[UnitId], queued: bool) -> BTreeMap<u32, Body> {
        let mut bodies = BTreeMap::<_, Body>::new();
        for &id in ids {
            let unit = &self.forces.units[id.index()];
            let last = || self.errands(id).filter(|it| it.task.is_march()).last().map(|it| it.goal);
            let (ids, units) = bodies.entry(self.ground.zone(unit.at)).or_default();
            ids.push(id);
            units.push((unit.kind, queued.then(last).flatten().unwrap_or(unit.at)));
        }
        bodies
    }

    fn march(
        &mut self,
        ids: &[UnitId],
        advance: Advance,
        queued: bool,
        plan: impl Fn(&Ground, &[(Kind, Spot)]) -> Option<(March, Vec<(Spot, Spot)>)>,
    ) {
        let task = match advance {
            Advance::Move => Task::Move,
            Advance::AttackMove => Task::AttackMove,
            Advance::Patrol => Task::Patrol,
        };
        for (ids, units) in self.bodies(ids, queued).into_values() {
            let Some((planned, places)) = plan(&self.ground, &units) else { continue };
            let march =
                self.forces.marches.last_key_value().map_or(0, |(last, _)| last.0.wrapping_add(1));
            self.forces.marches.insert(MarchId(march), planned);
            for (id, (slot, goal)) in ids.into_iter().zip(places) {
                self.assign(id, Errand { task, goal, march: MarchId(march), slot }, queued);
            }
        }
    }

    fn assign(&mut self, id: UnitId, errand: Errand, queued: bool) {
        let unit = &mut self.forces.units[id.index()];
        if queued && !matches!(unit.errand.task, Task::Idle | Task::Hold) {
            let queue = self.forces.queues.entry(id).or_default();
            if queue.len() < MAX_QUEUED {
                queue.push_back(errand);
            }
        } else {
            self.forces.queues.remove(&id);
            unit.begin(errand);
            if self.is_surveyed {
                self.crowd.revise(id, &self.forces);
            }
        }
    }
}

/// Some units, each with its kind and where it sets out from.
type Body = (Vec<UnitId>, Vec<(Kind, Spot)>);
