//! What one unit does in one tick. It looks round and plans every few ticks, in turn with the
//! others; between times it only strikes, or walks to its next corner.

use std::collections::{BTreeMap, VecDeque};

use crate::combat::{Hit, Range, range};
use crate::crowd::Sighting;
use crate::grid::Jostle;
use crate::march::Bearing;
use crate::navigation::Way;
use crate::{
    Crowd, Errand, Facing, Ground, March, MarchId, Quarry, Shot, Spot, TILE, Task, Unit, UnitId,
};

const THINK_TICKS: u64 = 8;
/// A fighter feels one push in this many.
const BRACED_TICKS: u64 = 4;
/// A unit this near its goal has arrived.
pub(crate) const ARRIVED: i32 = 96;
/// A unit that a crowd holds up this near its goal gives up after [`MAX_STALL`] ticks.
const NEARLY_THERE: i32 = 3 * TILE;
const MAX_STALL: u8 = 50;
/// How far a target may draw off during the attack delay and still be struck.
const FOLLOW_THROUGH: i32 = TILE / 2;
/// Ticks after being hurt for which a unit looks as far as anything can throw, and how far that is.
const ALARM_TICKS: u8 = 40;
const ALARMED_SIGHT: i32 = 10;

/// All that a unit reads and writes besides itself.
pub(crate) struct Context<'a> {
    pub ground: &'a Ground,
    pub crowd: &'a Crowd,
    pub ticks: u64,
    pub marches: &'a mut BTreeMap<MarchId, March>,
    pub queues: &'a mut BTreeMap<UnitId, VecDeque<Errand>>,
    pub shots: &'a mut Vec<Shot>,
    pub hits: &'a mut Vec<Hit>,
}

impl Context<'_> {
    pub fn act(&mut self, unit: &mut Unit, id: UnitId) {
        unit.since_hurt = unit.since_hurt.saturating_add(1);
        if !unit.is_alive() {
            return;
        }
        unit.cooldown = unit.cooldown.saturating_sub(1);
        // One that stands to fight is hardly moved by a push, so it is spared most of them.
        let turn = self.ticks + u64::from(id.0);
        let is_standing = unit.target.is_some() && unit.stride == [0; 2] && unit.swing().is_some();
        let jostle = if is_standing && !turn.is_multiple_of(BRACED_TICKS) {
            Jostle::default()
        } else {
            self.crowd.jostle(unit, id)
        };
        if unit.target.is_some_and(|target| self.seen(target).element.is_none()) {
            (unit.target, unit.windup, unit.must_think) = (None, 0, true);
        }
        let was_slipping = unit.is_slipping;
        if unit.must_think || turn.is_multiple_of(THINK_TICKS) {
            self.think(unit, id);
            unit.is_slipping =
                unit.is_slipping || self.meets_friends(unit, id, jostle, was_slipping);
        }
        let heading_for = match (unit.target, unit.errand.task) {
            (Some(target), _) => self.fight(unit, *self.seen(target)),
            (None, Task::AttackGround) => {
                self.fight(unit, Sighting { at: unit.errand.goal, ..Sighting::default() })
            }
            (None, task) if task.is_march() => self.march(unit, id, jostle),
            (None, Task::Idle) => return self.rest(unit, id, jostle, was_slipping),
            (None, _) => None,
        };
        self.walk(unit, id, heading_for, jostle);
    }

    pub fn seen(&self, id: UnitId) -> &Sighting {
        &self.crowd.sightings[id.index()]
    }

    fn think(&mut self, unit: &mut Unit, id: UnitId) {
        (unit.must_think, unit.is_slipping, unit.pace) = (false, false, unit.kind.stats().speed);
        if unit.windup > 0 {
            return;
        }
        if unit.errand.task.picks_targets() && self.pick_target(unit, id) {
            return;
        }
        let way = match (unit.errand.task, unit.target) {
            (Task::Attack(_), Some(target)) => {
                match self.approach(unit, self.seen(target).at, self.seen(target).radius) {
                    Way::Straight => self.way_round(unit, target),
                    way => way,
                }
            }
            (Task::Attack(_), None) => Way::Blocked,
            // It would go on for ever, so it gives way to any order behind it once it has thrown.
            (Task::AttackGround, _) if unit.stalled > 0 && self.queues.contains_key(&id) => {
                Way::Blocked
            }
            (Task::AttackGround, _) => self.approach(unit, unit.errand.goal, 0),
            (Task::Idle | Task::Hold, _) => Way::Straight,
            (Task::Move | Task::AttackMove | Task::Patrol | Task::PatrolBack, _) => {
                self.plan_march(unit)
            }
        };
        match way {
            Way::Straight => unit.waypoint = None,
            Way::By(corner) => unit.waypoint = Some(corner),
            Way::Blocked => self.finish(unit, id),
        }
    }

    /// Keeps a target that is in range, and otherwise takes the nearest that it can get at.
    fn pick_target(&self, unit: &mut Unit, id: UnitId) -> bool {
        let range_of = |id: UnitId| range(unit, self.seen(id).at, self.seen(id).radius.into(), 0);
        if unit.target.is_some_and(|target| range_of(target) == Range::Within) {
            return true;
        }
        let stats = unit.kind.stats();
        let nearest = |beyond| {
            let quarry = Quarry {
                team: self.seen(id).team,
                within: if unit.since_hurt < ALARM_TICKS { ALARMED_SIGHT } else { stats.sight },
                beyond,
                only_on_land: stats.missile.is_none(),
            };
            self.crowd.nearest_foe(unit.at, quarry)
        };
        let found = match nearest(0) {
            Some(foe) if range_of(foe) == Range::TooNear => nearest(stats.minimum_range / TILE + 2),
            found => found,
        };
        let way = found.map_or(Way::Blocked, |foe| match range_of(foe) {
            Range::Within => Way::Straight,
            Range::TooFar if unit.errand.task != Task::Hold => {
                let at = self.seen(foe).at;
                // A bow need only get within range of what it cannot reach.
                let short = if stats.missile.is_some() {
                    (at - unit.at).at_most(stats.range)
                } else {
                    Spot::ZERO
                };
                if self.ground.is_clear(unit.at, at - short) {
                    self.way_round(unit, foe)
                } else {
                    self.ground.short_way(unit.at, at)
                }
            }
            _ => Way::Blocked,
        });
        unit.target = found.filter(|_| way != Way::Blocked);
        unit.waypoint = if let Way::By(corner) = way { Some(corner) } else { None };
        unit.target.is_some()
    }

    /// The way to something that it was told to attack, or to the nearest place that it can reach.
    fn approach(&self, unit: &Unit, at: Spot, radius: i16) -> Way {
        if range(unit, at, radius.into(), 0) != Range::TooFar {
            return Way::Straight;
        }
        if self.ground.is_reachable(unit.at, at) {
            return self.ground.way(unit.at, at, at);
        }
        let stats = unit.kind.stats();
        let shore = self.ground.nearest_within(
            unit.at,
            at,
            (stats.range + stats.radius + i32::from(radius)) / TILE,
        );
        match shore.map(|shore| (shore, self.ground.way(unit.at, shore, shore))) {
            Some((shore, Way::Straight)) if !(shore - unit.at).is_within(ARRIVED) => Way::By(shore),
            Some((_, Way::By(corner))) => Way::By(corner),
            _ => Way::Blocked,
        }
    }

    fn plan_march(&mut self, unit: &mut Unit) -> Way {
        let Errand { task, goal, march, slot } = unit.errand;
        let Some(march) = self.marches.get_mut(&march) else { return Way::Blocked };
        if let Some(Bearing { aim, pace, is_astray }) =
            march.keep_place(self.ground, unit.at, slot, unit.pace)
        {
            (unit.pace, unit.is_slipping) = (pace, is_astray);
            return Way::By(aim);
        }
        unit.pace = march.pace;
        let landmark = if task == Task::PatrolBack { march.origin } else { march.destination };
        self.ground.way(unit.at, goal, landmark)
    }

    /// Returns where to walk, if anywhere.
    fn fight(&mut self, unit: &mut Unit, foe: Sighting) -> Option<Spot> {
        let stats = unit.kind.stats();
        match range(unit, foe.at, foe.radius.into(), 0) {
            _ if unit.windup > 0 => {}
            Range::Within if unit.cooldown == 0 => {
                (unit.windup, unit.facing) = (stats.attack_delay, Facing::along(foe.at - unit.at));
            }
            Range::Within => return None,
            _ if unit.errand.task == Task::Hold => return None,
            Range::TooFar => return unit.waypoint.or(Some(foe.at)),
            Range::TooNear => return Some(unit.at + (unit.at - foe.at).with_length(TILE)),
        }
        unit.windup -= 1;
        if unit.windup == 0 {
            unit.cooldown = stats.reload - stats.attack_delay + 1;
            unit.stalled = u8::from(unit.errand.task == Task::AttackGround);
            self.strike(unit, foe);
        }
        None
    }

    fn strike(&mut self, unit: &Unit, foe: Sighting) {
        let Unit { kind, side, at: from, target, .. } = *unit;
        let Some(missile) = kind.stats().missile else {
            // A runner is struck if it has only run for the length of the swing.
            let run = FOLLOW_THROUGH
                + i32::from(kind.stats().attack_delay)
                    * Spot::new(foe.stride[0].into(), foe.stride[1].into()).length()
                    / 2;
            let on =
                target.filter(|_| range(unit, foe.at, foe.radius.into(), run) == Range::Within);
            self.hits.extend(on.map(|on| Hit { kind, side, from, on, quarters: 4 }));
            return;
        };
        let flight_to = |to: Spot| ((to - from).length() / missile.speed + 1).min(100);
        let lead = |flight: i32| {
            Spot::new(i32::from(foe.stride[0]) * flight, i32::from(foe.stride[1]) * flight)
        };
        let flight =
            flight_to(if missile.splash > 0 { foe.at } else { foe.at + lead(flight_to(foe.at)) });
        let to = self.ground.clamp(if missile.splash > 0 { foe.at } else { foe.at + lead(flight) });
        self.shots.push(Shot { from, to, age: 0, flight: flight as u8, kind, side, target });
    }

    /// Returns where to walk, unless it has arrived.
    fn march(&mut self, unit: &mut Unit, id: UnitId, jostle: Jostle) -> Option<Spot> {
        let (left, is_last_leg) = (unit.errand.goal - unit.at, unit.waypoint.is_none());
        if jostle.blocked > 0 && is_last_leg && left.is_within(NEARLY_THERE) {
            unit.stalled = unit.stalled.saturating_add(1);
        }
        if is_last_leg && (left.is_within(ARRIVED) || unit.stalled >= MAX_STALL) {
            self.finish(unit, id);
            return None;
        }
        unit.waypoint.or(Some(unit.errand.goal))
    }

    /// Goes on to the next order, or back along a patrol.
    fn finish(&mut self, unit: &mut Unit, id: UnitId) {
        let errand = unit.errand;
        let march = self.marches.get(&errand.march).filter(|_| errand.task.is_march());
        if let Some(march) = march {
            unit.facing = Facing::along(march.facing);
        }
        let back = |task, to: fn(&March) -> Spot| {
            march.map(|march| Errand {
                task,
                goal: march.place_at(self.ground, to(march), errand.slot),
                ..errand
            })
        };
        let next = match errand.task {
            _ if self.queues.contains_key(&id) => None,
            Task::Patrol => back(Task::PatrolBack, |it| it.origin),
            Task::PatrolBack => back(Task::Patrol, |it| it.destination),
            _ => None,
        };
        let goal = if errand.task.is_march() { errand.goal } else { Spot::ZERO };
        let rest = Errand { goal, ..Errand::default() };
        unit.begin(next.or_else(|| self.next_queued(id)).unwrap_or(rest));
    }

    fn next_queued(&mut self, id: UnitId) -> Option<Errand> {
        let mut queue = self.queues.remove(&id)?;
        let next = queue.pop_front();
        if !queue.is_empty() {
            self.queues.insert(id, queue);
        }
        next
    }
}
