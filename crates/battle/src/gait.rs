//! How a unit gets through a crowd: slowing, stepping aside, slipping by friends and going round
//! a fight.

use crate::combat::{Range, range};
use crate::conduct::{ARRIVED, Context};
use crate::crowd::Sighting;
use crate::grid::Jostle;
use crate::navigation::Way;
use crate::{Element, Facing, Spot, TILE, Task, Unit, UnitId};

/// The overlap with someone in front at which a unit has slowed as much as it will.
const BLOCKING_OVERLAP: i32 = 48;
/// The most that a crowd moves a unit in a tick.
const MAX_PUSH: i32 = 64;
/// How far, and for how long in all, one at rest shuffles back to its place. Two can have the same.
const MAX_SHUFFLE: i32 = 3 * TILE / 2;
const SHUFFLE_TICKS: u8 = 60;
/// Within this of its target, a blade looks for a way past those who are fighting.
const THICK_OF_IT: i32 = 3 * TILE;
/// What it needs beside its own radius to get past one of them.
const ELBOW_ROOM: i32 = 200;
/// The ways that it tries, forwards and across, each a tile long.
const SWERVES: [Spot; 3] = [Spot::new(724, 724), Spot::new(0, TILE), Spot::new(-512, 887)];

impl Context<'_> {
    /// Whether it marches against a friend who is coming the other way.
    pub fn meets_friends(
        &self,
        unit: &Unit,
        id: UnitId,
        jostle: Jostle,
        was_slipping: bool,
    ) -> bool {
        let ours = self.seen(id);
        let is_oncoming = |theirs: &Sighting| {
            ours.march != theirs.march
                && Facing(ours.bound).offset().dot(Facing(theirs.bound).offset()) < 0
        };
        (was_slipping || i32::from(jostle.blocked) > BLOCKING_OVERLAP / 6)
            && ours.bound != [0; 2]
            && self.touches_friend(unit, id, is_oncoming)
    }

    /// One with nothing to do lets marching friends by, and then shuffles back into its place.
    pub fn rest(&self, unit: &mut Unit, id: UnitId, jostle: Jostle, was_slipping: bool) {
        let lets_by = (was_slipping || jostle.push != [0; 2])
            && self.touches_friend(unit, id, |theirs| theirs.bound != [0; 2]);
        let (place, facing) = (unit.errand.goal, unit.facing);
        // One that has begun to shuffle goes all the way.
        let leeway = if unit.stride == [0; 2] { 2 * ARRIVED } else { ARRIVED / 2 };
        let is_astray = place != Spot::ZERO
            && !(place - unit.at).is_within(leeway)
            && (place - unit.at).is_within(MAX_SHUFFLE)
            && unit.stalled < SHUFFLE_TICKS
            && !lets_by;
        unit.is_slipping = lets_by;
        if is_astray {
            // Slowly, since it does not look where it is going.
            (unit.stalled, unit.pace) = (unit.stalled + 1, unit.kind.stats().speed / 3);
        }
        self.walk(unit, id, is_astray.then_some(place), jostle);
        unit.facing = facing;
    }

    fn touches_friend(&self, unit: &Unit, id: UnitId, suits: impl Fn(&Sighting) -> bool) -> bool {
        let mut near =
            self.crowd.within(unit.at, 3 * unit.kind.stats().radius).map(|it| self.seen(it));
        near.any(|theirs| theirs.team == self.seen(id).team && suits(theirs))
    }

    /// A blade whose way to its target is barred by fighters works along behind them, towards
    /// where there is more room, so that a line is wrapped and not queued at.
    pub fn way_round(&self, unit: &Unit, target: UnitId) -> Way {
        let (stats, foe) = (unit.kind.stats(), self.seen(target));
        if stats.missile.is_some()
            || !(foe.at - unit.at).is_within(THICK_OF_IT)
            || range(unit, foe.at, foe.radius.into(), 0) != Range::TooFar
        {
            return Way::Straight;
        }
        let forwards = (foe.at - unit.at).with_length(TILE);
        let is_open = |way: Spot| {
            let step = unit.at + way.scaled(ELBOW_ROOM, TILE / 2);
            let bars = |id: UnitId| {
                let other = self.seen(id);
                id != target && other.is_firm && (other.at - unit.at).dot(way) > 0
            };
            !self.crowd.within(step, stats.radius + ELBOW_ROOM).any(bars)
        };
        if is_open(forwards) {
            return Way::Straight;
        }
        // Once it has turned one way it keeps to it.
        let turned =
            unit.facing.offset().dot(forwards.across()) / i64::from(TILE * Facing::LENGTH / 2);
        let [left, right] =
            [-2, 2].map(|it| self.crowd.count_round(unit.at + forwards.across().scaled(it, 1)));
        let sign = if turned > 0 || (turned == 0 && right <= left) { 1 } else { -1 };
        let swerves = SWERVES.into_iter().map(|it| Spot::new(it.x, sign * it.y).headed(forwards));
        let mut open = swerves.filter(|&way| is_open(way)).map(|way| unit.at + way);
        open.find(|&to| self.ground.is_clear(unit.at, to)).map_or(Way::Straight, Way::By)
    }

    /// It slows for whoever is in front and steps round them, so a crowd flows and never piles up.
    pub fn walk(&self, unit: &mut Unit, id: UnitId, heading_for: Option<Spot>, jostle: Jostle) {
        if heading_for.is_none() && jostle.push == [0; 2] {
            unit.stride = [0; 2];
            return;
        }
        let push = Spot::new(jostle.push[0].into(), jostle.push[1].into());
        let stride = heading_for.map_or(Spot::ZERO, |to| {
            let (way, pace) = (to - unit.at, i32::from(unit.pace));
            if way.is_within(pace) {
                unit.must_think |= unit.waypoint.is_some();
                return way;
            }
            unit.facing = Facing::along(way);
            let forwards = unit.facing.offset();
            let blocked = i32::from(jostle.blocked).min(BLOCKING_OVERLAP);
            let aside = match push.dot(forwards.across()).signum() {
                0 if id.0.is_multiple_of(2) => 1,
                0 => -1,
                sign => sign as i32,
            };
            // Wedged in, it does not shove sideways either.
            let sideways =
                blocked.min(2 * BLOCKING_OVERLAP - i32::from(jostle.blocked)).max(0) * 3 / 2;
            let share = forwards.scaled(2 * (BLOCKING_OVERLAP - blocked), 1)
                + forwards.across().scaled(aside * sideways, 1);
            share.scaled(pace, 2 * BLOCKING_OVERLAP * Facing::LENGTH)
        });
        // One that holds its ground is hard to shift, so a line can bar the way.
        let push = match (unit.errand.task, unit.kind.stats().element) {
            (Task::Hold, _) => push.scaled(1, 8),
            (_, Element::Land) => push.scaled(1, 2),
            (_, Element::Water) => push,
        };
        let mut step = stride + push.at_most(MAX_PUSH);
        // In a press it keeps some of its last step, or it would rattle between its neighbours.
        if heading_for.is_some() && jostle.push != [0; 2] {
            step = step + (unit.velocity() - step).scaled(5, 8);
        }
        let from = unit.at;
        unit.at = self.ground.slide(from, from + step);
        let moved = if heading_for.is_some() { unit.at - from } else { Spot::ZERO };
        unit.stride = [moved.x as i16, moved.y as i16];
    }
}
