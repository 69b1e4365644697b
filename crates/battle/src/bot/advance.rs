//! Where a bot sends the units that have nobody to fight.

use super::{Skill, Soldier, Turn};
use crate::{Advance, Formation, Instruction, Spot, TILE, Task, Unit};

/// Ticks between two looks at whether those on the march are still going the right way.
const REVIEW_TICKS: u64 = 80;
/// Units this near the first of a company march with it.
const COMPANY_REACH: i32 = 18 * TILE;
/// A march that ends this near where it should is left alone.
const NEAR_ENOUGH: i32 = 5 * TILE;
/// How far off a foe is found without a look at every unit, in tiles.
const HORIZON: i32 = 31;
/// How far a company goes out of its way for high ground, in tiles.
const HILL_REACH: i32 = 8;
/// It does so only for the first of every so many ticks, or two bots would take turns for ever to
/// come on and to fall back.
const HILL_TICKS: [u64; 2] = [600, 2400];
/// Ticks for which a bot tries to get at one foe that it has no way to, before it tries another.
const SIEGE_TICKS: u64 = 400;

impl<'a> Turn<'a> {
    pub(super) fn advance(&mut self, own: &[Soldier<'a>], turns: u64) {
        let is_review = turns.is_multiple_of((REVIEW_TICKS / self.period).max(1));
        let is_free = |unit: &Unit| match unit.errand.task {
            _ if unit.target.is_some() || unit.must_think => false,
            Task::Idle => true,
            Task::AttackMove => is_review,
            _ => is_review && self.nearest_foe(unit.at, unit.kind.stats().sight).is_none(),
        };
        let mut free: Vec<_> = own.iter().copied().filter(|it| is_free(it.1)).collect();
        let ground = self.battle.ground();
        // Some companies need no order, so it looks at more than it could give orders to.
        for _ in 0..Skill::Hard.orders_a_turn() {
            if free.is_empty() || self.is_spent() {
                return;
            }
            let (_, first) = free[(turns % free.len() as u64) as usize];
            let belongs = |(_, unit): &mut Soldier| {
                (unit.at - first.at).is_within(COMPANY_REACH)
                    && ground.is_reachable(first.at, unit.at)
                    && (self.bot.skill > Skill::Easy || unit.kind == first.kind)
            };
            let company: Vec<_> = free.extract_if(.., belongs).collect();
            if let Some(instruction) = self.direct(&company, first.at) {
                self.commands.push((instruction, company.iter().map(|it| it.0).collect()));
            }
        }
    }

    /// `None` if the company is well as it is. `foot` is where one of them stands.
    fn direct(&self, company: &[Soldier], foot: Spot) -> Option<Instruction> {
        let (ground, middle) = (self.battle.ground(), Spot::mean(company.iter().map(|it| it.1.at)));
        let march = |to: Spot, front: Option<Spot>, formation| {
            let is_bound_there = |unit: &Unit| {
                let march = self.battle.forces().marches.get(&unit.errand.march);
                unit.errand.task == Task::AttackMove
                    && march.is_some_and(|it| (it.destination - to).is_within(NEAR_ENOUGH))
            };
            let instruction =
                Instruction::March { advance: Advance::AttackMove, to, front, formation };
            (!company.iter().all(|it| is_bound_there(it.1))).then_some(instruction)
        };
        let hill = self.bot.objective.filter(|it| ground.is_reachable(foot, it.at));
        if let Some(hill) = hill {
            let intruder = self.nearest_foe(hill.at, hill.radius / TILE + HILL_REACH);
            if let Some((_, foe)) = intruder.filter(|it| ground.is_reachable(foot, it.1.at)) {
                return march(foe.at, None, Formation::Line);
            }
            let is_on = |it: &Soldier| (it.1.at - hill.at).is_within(hill.radius);
            let is_held = company.iter().any(is_on) && (middle - hill.at).is_within(NEAR_ENOUGH);
            return march(hill.at, None, Formation::Box).filter(|_| !is_held);
        }
        let (id, foe) = self.quarry(middle, foot)?;
        if !ground.is_reachable(foot, foe.at) {
            let shore = ground.nearest_reachable(foot, foe.at)?;
            return match (shore - middle).is_within(NEAR_ENOUGH) {
                true => Some(Instruction::Attack(id)),
                false => march(shore, None, Formation::Line),
            };
        }
        match self.high_ground(middle, foe).filter(|&it| ground.is_reachable(foot, it)) {
            Some(top) if (top - middle).is_within(2 * TILE) => {
                company.iter().any(|it| it.1.errand.task != Task::Idle).then_some(Instruction::Stop)
            }
            Some(top) => march(top, Some((foe.at - top).with_length(TILE)), Formation::Line),
            None => march(foe.at, None, Formation::Line),
        }
    }

    /// The nearest foe that there is a way to, or else each of the others in turn.
    fn quarry(&self, middle: Spot, foot: Spot) -> Option<Soldier<'a>> {
        let has_way = |it: &Soldier| self.battle.ground().is_reachable(foot, it.1.at);
        let foes = || self.battle.living().filter(|it| self.is_foe(it.1));
        let besieged = || {
            let siege = self.battle.forces().ticks / SIEGE_TICKS;
            foes().nth(siege.checked_rem(foes().count() as u64)? as usize)
        };
        self.nearest_foe(middle, HORIZON)
            .filter(has_way)
            .or_else(|| foes().filter(has_way).min_by_key(|it| (it.1.at - middle).length()))
            .or_else(besieged)
    }

    /// Somewhere near and above a foe who is coming anyway, so that waiting there ends.
    fn high_ground(&self, middle: Spot, foe: &Unit) -> Option<Spot> {
        let (ground, apart) = (self.battle.ground(), middle - foe.at);
        let is_coming = foe.velocity().dot(apart) > 0 && apart.is_within(HORIZON * TILE);
        let has_time = self.battle.forces().ticks % HILL_TICKS[1] < HILL_TICKS[0];
        if self.bot.skill < Skill::Hard || !is_coming || !has_time {
            return None;
        }
        let around = || (-HILL_REACH..=HILL_REACH).step_by(2).map(|it| it * TILE);
        let spots = around().flat_map(|x| around().map(move |y| middle + Spot::new(x, y)));
        let is_above = |at: Spot| {
            let approach = at + (foe.at - at).at_most(4 * TILE);
            ground.height(at) > ground.height(approach)
                && 2 * (at - middle).length() < (at - foe.at).length()
                && (at - foe.at).length() < apart.length() + NEAR_ENOUGH
        };
        spots.filter(|&at| is_above(at)).min_by_key(|&at| (at - middle).length())
    }
}
