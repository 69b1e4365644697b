//! The short steps by which the best bot's units keep out of harm's way.

use super::{Soldier, Turn};
use crate::ground::WAYS;
use crate::{Advance, Formation, Instruction, Shot, Spot, TILE, Task, Unit};

/// How far one step goes. It is called off as soon as there is something better to do.
const STEP: i32 = 3 * TILE / 2;
/// The room that is left round a stone's splash.
const CAUTION: i32 = TILE / 8;
/// How much more of a run than it needs a unit has left when it starts from under a stone.
const HEAD_START: i32 = TILE;
/// What a step to higher ground is worth, against one that is a tile the right way.
const UPHILL: i32 = TILE / 4;
/// How near a blade may come to a bow, and to a wounded blade that it is after, before they run.
const BOW_BERTH: i32 = 4 * TILE;
const BLADE_BERTH: i32 = 3 * TILE / 2;
/// In a fight that has gone on this long, each unit stops dodging for one spell in two, or two such
/// bots could duel for ever.
const FRESH_TICKS: u64 = 1800;
const SPELL_TICKS: u64 = 128;

impl<'a> Turn<'a> {
    /// The way to step, if it should.
    pub(super) fn footwork(&self, soldier: Soldier<'a>) -> Option<Spot> {
        let ((id, unit), ticks) = (soldier, self.battle.forces().ticks);
        let is_tired =
            ticks > FRESH_TICKS && (ticks / SPELL_TICKS + u64::from(id.0)).is_multiple_of(2);
        let dodge = || self.shun_stones(unit).or_else(|| self.shun_arrows(soldier));
        let is_reloading = u64::from(unit.cooldown) > self.period;
        (!is_tired).then(dodge).flatten().or_else(|| is_reloading.then(|| self.kite(soldier))?)
    }

    /// Steps as nearly that way as the ground allows, and by choice uphill.
    pub(super) fn take(&mut self, (id, unit): Soldier<'a>, way: Spot) {
        let (ground, Unit { at, errand, .. }) = (self.battle.ground(), *unit);
        let merit = |step: Spot| {
            let climb = i64::from((ground.height(at + step) - ground.height(at)).signum());
            step.dot(way.with_length(TILE)) / i64::from(STEP) + climb * i64::from(UPHILL)
        };
        let turned = WAYS.map(|[x, y]| Spot::new(x, y).with_length(STEP));
        let steps = turned.into_iter().map(|it| it.headed(way.with_length(TILE)));
        let is_open = |&it: &Spot| ground.contains(at + it) && ground.is_clear(at, at + it);
        let Some(step) = steps.filter(is_open).max_by_key(|&it| merit(it)) else { return };
        let left = errand.goal - at;
        let is_under_way = errand.task == Task::Move
            && !left.is_within(TILE / 3)
            && (left.with_length(STEP) - step).is_within(STEP / 2);
        if !is_under_way {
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
            let is_time = run < danger - away.length() + HEAD_START;
            let is_walking_in = stone.will_strike(unit, CAUTION) && !away.is_within(danger);
            let can_escape = away.length() + run > danger / 2;
            let way = if away == Spot::ZERO { (stone.to - stone.from).across() } else { away };
            let is_under = away.is_within(danger) && is_time && can_escape;
            (is_under || (is_walking_in && run < HEAD_START)).then_some(way)
        })
    }

    fn shun_arrows(&self, (id, unit): Soldier) -> Option<Spot> {
        let key = |it: &Shot| it.target.filter(|_| !it.kind.can_attack_ground());
        let first = self.threats.partition_point(|it| key(it) < Some(id));
        let arrows = self.threats[first..].iter().take_while(|it| key(it) == Some(id));
        let stats = unit.kind.stats();
        let has_time =
            |it: &Shot| i32::from(it.flight - it.age) * i32::from(stats.speed) > stats.radius;
        let mut arrows = arrows.filter(|it| has_time(it) && unit.windup == 0).peekable();
        let from = arrows.peek()?.from;
        let striking = arrows.filter(|it| it.will_strike(unit, 0));
        let coming: i32 = striking.map(|it| i32::from(self.harm(it.kind, it.from, unit))).sum();
        // A reloading bow has nothing better to do. Anyone else loses a blow by it.
        let is_free = stats.missile.is_some() && u64::from(unit.cooldown) > self.period;
        let bearable = if is_free { 0 } else { stats.attack.into() };
        if coming <= bearable {
            return None;
        }
        let aside = (from - unit.at).across();
        Some(if unit.velocity().dot(aside) > 0 { -aside } else { aside })
    }

    /// Away from the blades that are closing on a bow, or on a blade that is wounded.
    fn kite(&self, (id, unit): Soldier) -> Option<Spot> {
        let stats = unit.kind.stats();
        let is_bow = stats.missile.is_some();
        if !is_bow && 3 * unit.hit_points > 2 * stats.hit_points {
            return None;
        }
        let reach = if is_bow { BOW_BERTH } else { BLADE_BERTH };
        self.nearest_foe(unit.at, reach / TILE + 2)?;
        let blades = self.foes_within(unit.at, reach).map(|it| it.1).filter(|it| {
            it.kind.stats().missile.is_none()
                && self.battle.ground().is_reachable(unit.at, it.at)
                && (is_bow || it.target == Some(id))
        });
        let away = Spot::mean(blades.map(|it| (unit.at - it.at).with_length(TILE)));
        (away != Spot::ZERO).then_some(away)
    }
}
