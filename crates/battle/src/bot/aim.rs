//! Whom a bot's units strike, and where its catapults throw.

use super::{Skill, Soldier, Turn};
use crate::combat::{LARGEST, Range, range};
use crate::{Instruction, Kind, Missile, Spot, TILE, Task, Unit, damage};

/// How far a blade goes out of its way for a kind that it counters.
const STROLL: i32 = 2 * TILE;
/// How many times as long a walk takes through a fight.
const CROWD_DELAY: i32 = 6;
/// Foes that a catapult weighs up as the middle of its throw.
const THROWS_WEIGHED: usize = 12;

impl<'a> Turn<'a> {
    /// Notes the missiles in the air.
    pub(super) fn watch_the_sky(&mut self) {
        for shot in self.battle.forces().shots.iter().filter(|it| it.age < it.flight) {
            match shot.target.map(|id| self.soldier(id)) {
                _ if shot.kind.can_attack_ground() => self.threats.push(shot),
                Some((_, unit)) if unit.side == self.bot.side => self.threats.push(shot),
                Some((id, foe)) if shot.will_strike(foe, 0) => {
                    self.doom((id, foe), self.harm(shot.kind, shot.from, foe));
                }
                _ => {}
            }
        }
        self.threats.sort_by_key(|it| it.target.filter(|_| !it.kind.can_attack_ground()));
    }

    pub(super) fn harm(&self, kind: Kind, from: Spot, on: &Unit) -> i16 {
        let ground = self.battle.ground();
        damage(kind, on.kind, ground.height(from) - ground.height(on.at))
    }

    fn doom(&mut self, (id, _): Soldier, harm: i16) {
        let doom = self.doomed.entry(id).or_default();
        *doom = doom.saturating_add(harm);
    }

    pub(super) fn aim(&mut self, (id, unit): Soldier<'a>) {
        let (stats, is_hard) = (unit.kind.stats(), self.bot.skill == Skill::Hard);
        let is_stepping = unit.errand.task == Task::Move;
        if unit.windup > 0 || (is_hard && u64::from(unit.cooldown) > self.period) {
            return;
        }
        if unit.target.is_none() && !is_hard || self.nearest_foe(unit.at, stats.sight).is_none() {
            return;
        }
        if let Some(stone) = stats.missile.filter(|it| it.splash > 0) {
            return if is_hard {
                self.throw((id, unit), stone)
            };
        }
        match self.best_foe(unit) {
            Some(foe) => {
                if is_hard && range(unit, foe.1.at, foe.1.kind.stats().radius, 0) == Range::Within {
                    self.doom(foe, self.harm(unit.kind, unit.at, foe.1));
                }
                if unit.target != Some(foe.0) {
                    self.tell(id, Instruction::Attack(foe.0));
                }
            }
            // Left to itself it takes the nearest, rather than chase one through a crowd.
            None if is_stepping || matches!(unit.errand.task, Task::Attack(_)) => {
                self.tell(id, Instruction::Stop);
            }
            None => {}
        }
    }

    /// The one whose death is worth most for the time that it would take.
    fn best_foe(&self, unit: &Unit) -> Option<Soldier<'a>> {
        let stats = unit.kind.stats();
        let stroll = if stats.missile.is_some() { 0 } else { STROLL };
        let worth = |(id, foe): Soldier| {
            let theirs = foe.kind.stats();
            let left = foe.hit_points - self.doomed.get(&id).unwrap_or(&0);
            let walk = (foe.at - unit.at).length() - stats.range - stats.radius - theirs.radius;
            let can_strike = match range(unit, foe.at, theirs.radius, 0) {
                Range::Within => true,
                Range::TooFar => {
                    walk < stroll
                        && stats.counters.contains(&foe.kind)
                        && self.battle.ground().is_clear(unit.at, foe.at)
                }
                Range::TooNear => false,
            };
            (can_strike && left > 0).then(|| {
                // Only the best notice wounds; the rest go by kind.
                let left = if self.bot.skill == Skill::Hard { left } else { theirs.hit_points };
                let harm = self.harm(unit.kind, unit.at, foe);
                let ticks = i32::from(left.max(harm)) * i32::from(stats.reload) / i32::from(harm)
                    + CROWD_DELAY * walk.max(0) / i32::from(stats.speed);
                let loyalty = if unit.target == Some(id) { 5 } else { 4 };
                theirs.cost as i32 * loyalty * TILE / ticks
            })
        };
        let near = self.foes_within(unit.at, stats.radius + stats.range + stroll + LARGEST);
        near.filter_map(|foe| Some((worth(foe)?, foe))).max_by_key(|it| it.0).map(|it| it.1)
    }

    /// At the ground where most foes and fewest friends will be, or not at all.
    fn throw(&mut self, (id, unit): Soldier<'a>, stone: Missile) {
        let stats = unit.kind.stats();
        let reach = stats.radius + stats.range;
        let ahead = |it: &Unit| {
            let ticks = i32::from(stats.attack_delay) + (it.at - unit.at).length() / stone.speed;
            // One that has someone to fight stops on getting there.
            let most = it.target.map_or(i32::MAX, |target| {
                ((self.soldier(target).1.at - it.at).length() - it.kind.stats().range).max(0)
            });
            it.at + it.velocity().scaled(ticks, 1).at_most(most)
        };
        let worth = |at: Spot| -> i32 {
            let near = self.crowd.within(at, stone.splash + 3 * TILE).map(|id| self.soldier(id).1);
            near.map(|it| {
                let theirs = it.kind.stats();
                let harm = damage(unit.kind, it.kind, 0) * stone.quarters(ahead(it) - at, it) / 4;
                let worth = i32::from(harm.min(it.hit_points)) * theirs.cost as i32
                    / i32::from(theirs.hit_points);
                if self.is_foe(it) { worth } else { -worth * 3 / 2 }
            })
            .sum()
        };
        let foes: Vec<_> = self.foes_within(unit.at, reach + 2 * TILE).collect();
        let throws = foes.iter().step_by(foes.len() / THROWS_WEIGHED + 1).map(|it| ahead(it.1));
        let best = throws
            .filter(|&at| {
                range(unit, at, 0, 0) == Range::Within && self.battle.ground().contains(at)
            })
            .map(|at| (worth(at), at))
            .max();
        match best {
            Some((1.., at)) => self.tell(id, Instruction::AttackGround(at)),
            // Only a unit on the move holds its fire.
            Some((_, at)) => self.take((id, unit), (unit.at - at).across().with_length(TILE / 2)),
            None if unit.errand.task == Task::AttackGround => self.tell(id, Instruction::Stop),
            None => {}
        }
    }
}
