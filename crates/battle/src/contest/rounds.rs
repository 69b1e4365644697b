//! A match's tick, and who wins a round and the whole.

use skerry_world::TilePos;

use super::limits::{COUNTDOWN_TICKS, INTERVAL_TICKS};
use super::{Contest, Format, Phase, RoundResult, Sample, Team, Verdict, deployment, site};
use crate::limits::MAX_SIDES;
use crate::{Bot, Objective, Stress, TILE, Unit};

impl Contest {
    /// Moves everything on by a twentieth of a second, unless the match is over.
    pub fn tick(&mut self) {
        if self.is_over() {
            return;
        }
        self.progress.ticks += 1;
        match self.progress.phase {
            Phase::Countdown { .. } if self.rivals().count() < 2 => self.judge(),
            Phase::Countdown { ticks_left: left @ 2.. } => {
                self.progress.phase = Phase::Countdown { ticks_left: left - 1 };
            }
            Phase::Countdown { .. } => {
                self.progress.phase = Phase::Fight;
                self.sample();
            }
            Phase::Fight => self.fight(),
            Phase::Interval { ticks_left: left @ 2.. } => {
                self.progress.phase = Phase::Interval { ticks_left: left - 1 };
                self.rest();
            }
            Phase::Interval { .. } if !self.is_decided() => self.begin_round(),
            Phase::Interval { .. } | Phase::Over => self.progress.phase = Phase::Over,
        }
    }

    pub fn is_over(&self) -> bool {
        self.progress.phase == Phase::Over
    }

    /// The rounds that a team has won.
    pub fn score(&self, team: Team) -> u8 {
        self.progress.results.iter().filter(|it| it.winner == Some(team)).count() as u8
    }

    /// Whether no round is being played, and none that is left could change the winner.
    pub fn is_decided(&self) -> bool {
        let left = self.terms.best_of.saturating_sub(self.progress.results.len() as u8);
        let is_out_of_reach = |leader| {
            let mut others = self.rivals().filter(|&team| team != leader);
            others.all(|team| self.score(team) + left < self.score(leader))
        };
        !self.takes_orders()
            && (self.is_over()
                || left == 0
                || self.rivals().count() < 2
                || self.rivals().any(is_out_of_reach))
    }

    /// `None` until the match is decided, and for a draw.
    pub fn winner(&self) -> Option<Team> {
        best(self.rivals(), |team| self.score(team)).filter(|_| self.is_decided())
    }

    /// The team that alone has units on the hill, where the hill counts.
    pub fn hill_holder(&self) -> Option<Team> {
        let hill = self.terms.hill.filter(|_| self.terms.format == Format::Hill)?;
        let on_hill = self.battle.living().filter(|(_, unit)| {
            let [x, y] = unit.at.tile();
            hill.contains(TilePos::new(x.into(), y.into()))
        });
        let mut teams = on_hill.filter_map(|(_, unit)| self.team(unit.side));
        teams.next().filter(|&first| teams.all(|team| team == first))
    }

    /// The teams that have a side which has not resigned.
    fn rivals(&self) -> impl Iterator<Item = Team> {
        self.terms.teams().filter(|&team| {
            self.sides().any(|side| self.team(side) == Some(team) && !self.has_resigned(side))
        })
    }

    fn fight(&mut self) {
        if self.terms.format == Format::Stress {
            Stress::direct(&mut self.battle);
        }
        let objective = self.objective();
        for side in self.sides() {
            if let Some(skill) = self.bot(side) {
                Bot { side, skill, objective }.play(&mut self.battle);
            }
        }
        self.battle.tick();
        if let Some(holder) = self.hill_holder() {
            let held = &mut self.progress.held[holder.index()];
            *held = held.saturating_add(1);
        }
        if !self.terms.format.is_endless() {
            self.judge();
        }
        if self.takes_orders() && self.progress.graph.is_due(self.ticks()) {
            self.sample();
        }
    }

    fn objective(&self) -> Option<Objective> {
        let hill = self.terms.hill.filter(|_| self.terms.format == Format::Hill)?;
        let narrowest = hill.size().map_or(1, |size| size.width().min(size.height())) as i32;
        Some(Objective { at: site::middle(hill), radius: narrowest * TILE / 2 })
    }

    /// Ends the round if it has been won, or has had its time.
    fn judge(&mut self) {
        let (forces, held) = (self.battle.forces(), self.progress.held);
        let alive = forces.units.iter().fold(0_u8, |teams, unit| {
            teams | u8::from(unit.is_alive()) << forces.teams[unit.side.index()]
        });
        let standing = || self.terms.teams().filter(|team| alive >> team.0 & 1 == 1);
        let has_hill = |team: &Team| {
            self.terms.format == Format::Hill && held[team.index()] >= self.terms.hold_ticks
        };
        let (winner, verdict) = if self.rivals().count() < 2 {
            (self.rivals().next(), Verdict::Resignation)
        } else if let Some(team) = standing().find(has_hill) {
            (Some(team), Verdict::Hill)
        } else if alive.count_ones() < 2 {
            (standing().next(), Verdict::LastStanding)
        } else if self.ticks_left() == Some(0) {
            let mut strengths = [0_u64; MAX_SIDES];
            for (side, strength) in self.terms.sides.iter().zip(self.strengths()) {
                strengths[side.team.index()] += u64::from(strength);
            }
            (best(standing(), |it| (held[it.index()], strengths[it.index()])), Verdict::Time)
        } else {
            return;
        };
        let ticks = forces.ticks.min(self.terms.round_ticks.into()) as u32;
        self.sample();
        self.progress.results.push(RoundResult { winner, verdict, ticks });
        self.progress.phase = Phase::Interval { ticks_left: INTERVAL_TICKS };
        self.stand_down();
    }

    fn sample(&mut self) {
        let (tick, round, held) = (self.ticks(), self.round(), self.progress.held);
        let strength = self.strengths();
        self.progress.graph.add(Sample { tick, round, strength, held });
    }

    /// The survivors drop their orders and their arms, so the round's result is its last word.
    fn stand_down(&mut self) {
        let forces = &mut self.battle.forces;
        for unit in &mut forces.units {
            let Unit { side, kind, at, facing, hit_points, since_hurt, .. } = *unit;
            *unit = Unit { hit_points, since_hurt, ..Unit::new(side, kind, at, facing) };
        }
        forces.queues.clear();
        forces.marches.clear();
        forces.shots.clear();
    }

    /// Only lets the last to fall reach the ground.
    fn rest(&mut self) {
        for unit in &mut self.battle.forces.units {
            unit.since_hurt = unit.since_hurt.saturating_add(1);
        }
    }

    fn begin_round(&mut self) {
        let mut terms = super::Terms::clone(&self.terms);
        for (side, has_resigned) in terms.sides.iter_mut().zip(self.progress.resigned) {
            if has_resigned {
                side.army = super::Army::default();
            }
        }
        self.progress.earlier = self.tallies();
        self.progress.held = [0; MAX_SIDES];
        self.progress.phase = Phase::Countdown { ticks_left: COUNTDOWN_TICKS };
        self.battle = deployment::deploy(self.battle.ground(), &terms);
    }
}

/// The team that is ahead of all the others, if one is.
fn best<K: Ord>(teams: impl Iterator<Item = Team>, measure: impl Fn(Team) -> K) -> Option<Team> {
    let mut ranked: Vec<_> = teams.map(|team| (measure(team), team)).collect();
    ranked.sort_unstable();
    let (most, leader) = ranked.pop()?;
    ranked.last().is_none_or(|(next, _)| *next < most).then_some(leader)
}
