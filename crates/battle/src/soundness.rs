//! The checks that let forces from a peer or a file into a battle.

use std::collections::VecDeque;

use crate::limits::{MAX_QUEUED, MAX_SIDES, MAX_UNITS};
use crate::{Errand, Forces, Ground, March, Shot, Spot, TILE, Task, Unit, UnitId};

/// Far beyond any battle, and far from overflowing.
const MAX_TICKS: u64 = 1 << 50;
/// No place or offset is longer: four times the largest board.
const FURTHEST: i32 = 4096 * TILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the battle's {0} are out of range")]
pub struct UnsoundError(pub &'static str);

impl Forces {
    pub(crate) fn check(&self, ground: &Ground) -> Result<(), UnsoundError> {
        let exists = |id: UnitId| id.index() < self.units.len();
        let is_errand = |it: &Errand| {
            is_near(it.goal)
                && is_near(it.slot)
                && !matches!(it.task, Task::Attack(id) if !exists(id))
        };
        let is_unit = |it: &Unit| {
            let stats = it.kind.stats();
            it.side.index() < MAX_SIDES
                && ground.element(it.at) == Some(stats.element)
                && (0..=stats.hit_points).contains(&it.hit_points)
                && it.velocity().is_within(TILE / 2)
                && it.target.is_none_or(exists)
                && it.waypoint.is_none_or(is_near)
                && is_errand(&it.errand)
        };
        let is_march = |it: &March| {
            [it.origin, it.destination].into_iter().chain(it.guide).all(|at| ground.contains(at))
                && [it.facing, it.heading]
                    .into_iter()
                    .all(|way| is_near(way) && way.is_within(2 * TILE))
        };
        let is_shot = |it: &Shot| {
            it.side.index() < MAX_SIDES
                && ground.contains(it.from)
                && ground.contains(it.to)
                && it.target.is_none_or(exists)
        };
        let is_queue = |(&id, queue): (_, &VecDeque<_>)| {
            exists(id) && (1..=MAX_QUEUED).contains(&queue.len()) && queue.iter().all(is_errand)
        };
        let checks = [
            ("ticks", self.ticks <= MAX_TICKS),
            ("teams", self.teams.iter().all(|&team| usize::from(team) < MAX_SIDES)),
            ("units", self.units.len() <= MAX_UNITS && self.units.iter().all(is_unit)),
            ("queued orders", self.queues.iter().all(is_queue)),
            ("marches", self.marches.values().all(is_march)),
            ("shots", self.shots.iter().all(is_shot)),
        ];
        checks
            .into_iter()
            .find(|(_, is_sound)| !is_sound)
            .map_or(Ok(()), |(what, _)| Err(UnsoundError(what)))
    }
}

fn is_near(spot: Spot) -> bool {
    spot.x.unsigned_abs().max(spot.y.unsigned_abs()) <= FURTHEST as u32
}
