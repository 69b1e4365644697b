//! Blows and missiles, and the harm that they do.

use crate::{Blow, Crowd, Forces, Ground, Kind, Missile, Side, Spot, Unit, UnitId};

/// How far outside a unit a missile may land and still hit it.
const HIT_MARGIN: i32 = 90;
/// The radius of the largest unit.
pub(crate) const LARGEST: i32 = 840;

/// A missile in the air, or just landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub from: Spot,
    pub to: Spot,
    /// Ticks since it was loosed. It lands at `flight`, and is gone [`Shot::LINGER`] later.
    pub age: u8,
    pub flight: u8,
    pub kind: Kind,
    pub side: Side,
    pub target: Option<UnitId>,
}

impl Shot {
    /// Ticks for which a landed shot is kept, so that its landing can be drawn.
    pub const LINGER: u8 = 8;

    /// Whether it will land within `margin` of hurting a unit that keeps on as it is going.
    pub(crate) fn will_strike(&self, unit: &Unit, margin: i32) -> bool {
        let then = unit.at + unit.velocity().scaled(self.flight.saturating_sub(self.age).into(), 1);
        let splash = self.kind.stats().missile.map_or(0, |missile| missile.splash);
        (then - self.to).is_within(splash.max(HIT_MARGIN) + unit.kind.stats().radius + margin)
    }
}

impl Missile {
    /// How much of its damage a splash does to a unit so far from its middle.
    pub(crate) fn quarters(self, offset: Spot, unit: &Unit) -> i16 {
        let is_within = |reach| offset.is_within(reach + unit.kind.stats().radius);
        2 * (i16::from(is_within(self.splash)) + i16::from(is_within(self.splash / 3)))
    }
}

/// One hit. All of a tick's are dealt together at its end, so nobody strikes first by their id.
pub(crate) struct Hit {
    pub kind: Kind,
    pub side: Side,
    pub from: Spot,
    pub on: UnitId,
    /// Of the full damage, in quarters.
    pub quarters: i16,
}

/// Where something to be attacked lies, for a unit's weapon.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Range {
    TooNear,
    Within,
    TooFar,
}

pub(crate) fn range(unit: &Unit, at: Spot, radius: i32, slack: i32) -> Range {
    let (stats, offset) = (unit.kind.stats(), at - unit.at);
    let edges = stats.radius + radius;
    if !offset.is_within(edges + stats.range + slack) {
        Range::TooFar
    } else if stats.minimum_range > 0 && offset.is_within(edges + stats.minimum_range) {
        Range::TooNear
    } else {
        Range::Within
    }
}

/// The harm of one clean hit. From higher ground it is a quarter more, and from lower a quarter less.
pub fn damage(attacker: Kind, defender: Kind, steps_above: i16) -> i16 {
    let (ours, theirs) = (attacker.stats(), defender.stats());
    let armour = match ours.blow {
        Blow::Melee => theirs.melee_armour,
        Blow::Pierce => theirs.pierce_armour,
    };
    let bonus = ours.bonuses.iter().find(|(kind, _)| *kind == defender).map_or(0, |it| it.1);
    let level = (ours.attack - armour).max(0) + bonus;
    (level + steps_above.signum() * ((level + 2) / 4)).max(1)
}

impl Forces {
    pub(crate) fn fly_shots(&mut self, crowd: &Crowd, hits: &mut Vec<Hit>) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            shot.age = shot.age.saturating_add(1);
            if shot.age == shot.flight {
                self.land(shot, crowd, hits);
            }
            shot.age < shot.flight.saturating_add(Shot::LINGER)
        });
        self.shots = shots;
    }

    fn land(&self, shot: &Shot, crowd: &Crowd, hits: &mut Vec<Hit>) {
        let hit =
            |on, quarters| Hit { kind: shot.kind, side: shot.side, from: shot.from, on, quarters };
        let is_within = |id: &UnitId, reach: i32| {
            let unit = &self.units[id.index()];
            unit.is_alive() && (unit.at - shot.to).is_within(reach + unit.kind.stats().radius)
        };
        if let Some(stone) = shot.kind.stats().missile.filter(|it| it.splash > 0) {
            let near = crowd.within(shot.to, stone.splash + LARGEST);
            let near = near.map(|id| (id, &self.units[id.index()]));
            let all = near.map(|(id, unit)| hit(id, stone.quarters(unit.at - shot.to, unit)));
            hits.extend(all.filter(|hit| hit.quarters > 0));
        } else if let Some(target) = shot.target.filter(|id| is_within(id, HIT_MARGIN)) {
            hits.push(hit(target, 4));
        } else {
            // A miss can still graze another foe.
            let is_foe =
                |id: &UnitId| crowd.sightings[id.index()].team != self.teams[shot.side.index()];
            let stray = crowd
                .within(shot.to, Kind::Knight.stats().radius)
                .find(|id| is_foe(id) && is_within(id, 0));
            hits.extend(stray.map(|id| hit(id, 2)));
        }
    }

    pub(crate) fn deal(&mut self, ground: &Ground, hit: &Hit) {
        let unit = &mut self.units[hit.on.index()];
        let steps_above = ground.height(hit.from) - ground.height(unit.at);
        let harm = (damage(hit.kind, unit.kind, steps_above) * hit.quarters / 4)
            .max(1)
            .min(unit.hit_points);
        if harm == 0 {
            return;
        }
        let is_fatal = harm == unit.hit_points;
        if self.teams[unit.side.index()] != self.teams[hit.side.index()] {
            let tally = &mut self.tallies[hit.side.index()];
            tally.damage = tally.damage.saturating_add(harm as u64);
            tally.kills = tally.kills.saturating_add(is_fatal.into());
        }
        (unit.hit_points, unit.since_hurt) = (unit.hit_points - harm, 0);
        if is_fatal {
            self.kill(hit.on);
        }
    }
}
