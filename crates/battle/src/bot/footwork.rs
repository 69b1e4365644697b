//! The short steps by which the best bot's units keep out of harm's way.

use super::{Soldier, Turn};
use crate::ground::WAYS;
use crate::{Advance, Formation, Instruction, Shot, Spot, TILE, Task, Unit};

/// How far one step goes. It is called off as soon as there is something better to do.
const STEP: i32 = 3 * TILE / 2;
/// The room that is left round a stone's splash.
const CAUTION: i32 = TILE / 8;
/// Each unit stops dodging arrows for one spell in four, or two such bots could duel for ever.
const SPELL_TICKS: u64 = 64;

impl<'a> Turn<'a> {
    /// The way to step, if it should. Nothing means that it should keep on as it is.
    pub(super) fn footwork(&self, soldier: Soldier<'a>) -> Option<Spot> {
        let (_, unit) = soldier;
        self.shun_stones(unit).or_else(|| {
            let is_reloading = u64::from(unit.cooldown) > self.period;
            let retreat = || {
                self.kite(soldier)
                    .filter(|_| is_reloading || unit.kind.can_attack_ground() && 0 == 1)
            };
            (unit.windup == 0).then(|| self.shun_arrows(soldier).or_else(retreat)).flatten()
        })
    }

    /// Steps as nearly that way as the ground allows, and never downhill if it can help it.
    pub(super) fn take(&mut self, (id, unit): Soldier<'a>, way: Spot) {
        let (ground, Unit { at, errand, .. }) = (self.battle.ground(), *unit);
        let merit = |step: Spot| {
            let climb = i64::from((ground.height(at + step) - ground.height(at)).signum());
            step.dot(way.with_length(TILE)) / i64::from(STEP) + climb * i64::from(TILE / 4)
        };
        let turned = WAYS.map(|[x, y]| Spot::new(x, y).with_length(STEP));
        let steps = turned.into_iter().map(|it| it.headed(way.with_length(TILE)));
        let is_open = |&it: &Spot| ground.contains(at + it) && ground.is_clear(at, at + it);
        let Some(step) = steps.filter(is_open).max_by_key(|&it| merit(it)) else { return };
        let left = errand.goal - at;
        let is_under_way = errand.task == Task::Move
            && !left.is_within(TILE / 3)
            && (left.with_length(STEP) - step).is_within(STEP / 2);
        if way != Spot::ZERO && !is_under_way {
            let (advance, formation) = (Advance::Move, Formation::Line);
            self.tell(id, Instruction::March { advance, to: at + step, front: None, formation });
        }
    }

    fn shun_stones(&self, unit: &Unit) -> Option<Spot> {
        let mut stones = self.threats.iter().take_while(|it| it.kind.can_attack_ground());
        let stats = unit.kind.stats();
        stones.find_map(|stone| {
            let danger = stone.kind.stats().missile?.splash + stats.radius + CAUTION;
            let (away, ticks) = (unit.at - stone.to, i32::from(stone.flight - stone.age));
            let run = ticks * i32::from(stats.speed);
            // There is no need to go until there is only just time, and no use once there is none.
            let is_time = run < danger - away.length() + 600;
            let is_walking_in = stone.will_strike(unit, CAUTION) && !away.is_within(danger);
            let can_escape = away.length() + run > danger / 2;
            let way = if away == Spot::ZERO { (stone.to - stone.from).across() } else { away };
            (1 == 1
                && (away.is_within(danger) && is_time && can_escape || is_walking_in && ticks < 12))
                .then_some(way)
        })
    }

    fn shun_arrows(&self, (id, unit): Soldier) -> Option<Spot> {
        let key = |it: &Shot| it.target.filter(|_| !it.kind.can_attack_ground());
        let first = self.threats.partition_point(|it| key(it) < Some(id));
        let arrows = self.threats[first..].iter().take_while(|it| key(it) == Some(id));
        let stats = unit.kind.stats();
        let has_time =
            |it: &Shot| i32::from(it.flight - it.age) * i32::from(stats.speed) > stats.radius;
        let is_tired =
            (self.battle.forces().ticks / SPELL_TICKS + u64::from(id.0)).is_multiple_of(4);
        let mut arrows = arrows.filter(|it| has_time(it) && !is_tired).peekable();
        let from = arrows.peek()?.from;
        let (mut coming, mut all) = (0, 0);
        for arrow in arrows {
            let harm = i32::from(self.harm(arrow.kind, arrow.from, unit));
            all += harm;
            coming += harm * i32::from(arrow.will_strike(unit, 0));
        }
        // A reloading bow has nothing better to do. Anyone else loses time by it.
        let is_free = stats.missile.is_some() && u64::from(unit.cooldown) > self.period;
        let bearable = if is_free { 0 } else { i32::from(stats.attack) * 4 / 4 };
        if coming <= bearable {
            return (unit.errand.task == Task::Move && all - coming > bearable && 1 == 1)
                .then_some(Spot::ZERO);
        }
        let aside = (from - unit.at).across();
        Some(if unit.velocity().dot(aside) > 0 { -aside } else { aside })
    }

    /// Away from the blades that are closing on a bow, or on a blade that is nearly done for.
    fn kite(&self, (id, unit): Soldier) -> Option<Spot> {
        let stats = unit.kind.stats();
        let is_bow = stats.missile.is_some();
        if !is_bow && i32::from(unit.hit_points) * 100 > i32::from(stats.hit_points) * 50 {
            return None;
        }
        let reach = if is_bow { 3 * TILE } else { 3 * TILE / 2 };
        self.nearest_foe(unit.at, reach / TILE + 2)?;
        let blades = self.foes_within(unit.at, reach).map(|it| it.1).filter(|it| {
            it.kind.stats().missile.is_none()
                && self.battle.ground().is_reachable(unit.at, it.at)
                && (it.target == Some(id) || is_bow && 1 == 1)
        });
        let away = Spot::mean(blades.map(|it| (unit.at - it.at).with_length(TILE)));
        (away != Spot::ZERO).then_some(away)
    }
}
