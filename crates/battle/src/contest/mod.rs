//! A whole match on a board: its rounds, scores, hill and bots. It knows sides, not players.

mod army;
mod canonical;
mod deployment;
mod event;
mod graph;
pub(crate) mod limits;
mod progress;
mod rounds;
mod site;
mod terms;

use std::sync::Arc;

use skerry_world::{TilePos, TileRect};

pub use army::{Army, Preset};
pub use event::{Event, EventError};
pub use graph::{Graph, Sample};
pub use progress::{Phase, Progress, RoundResult, Verdict};
pub use site::{Site, SiteError};
pub use terms::{Contender, Format, Team, Terms, TermsError};

use self::limits::{COUNTDOWN_TICKS, MAX_ROUND_TICKS};
use crate::limits::MAX_SIDES;
use crate::{Battle, Element, Forces, Ground, Side, Skill, Tally, UnsoundError};

/// It changes only by [`Contest::apply`] and [`Contest::tick`]. A clone copies little but the units.
#[derive(Clone, Debug)]
pub struct Contest {
    terms: Arc<Terms>,
    progress: Progress,
    /// Of the present round, or the last.
    battle: Battle,
}

impl Contest {
    /// At the first round's countdown, with no bots. If any side has no water near it, every
    /// side's ships are left out.
    pub fn new(ground: Arc<Ground>, mut terms: Terms) -> Result<Self, TermsError> {
        terms.check(&ground)?;
        let is_dry = |side: &Contender| site::harbours(&ground, side.start).next().is_none();
        if terms.sides.iter().any(is_dry) {
            terms.sides.iter_mut().for_each(|side| side.army = side.army.on(Element::Land));
            terms.check(&ground)?;
        }
        let phase = match terms.format.is_endless() {
            true => Phase::Fight,
            false => Phase::Countdown { ticks_left: COUNTDOWN_TICKS },
        };
        let battle = deployment::deploy(&ground, &terms);
        Ok(Self { terms: Arc::new(terms), progress: Progress::new(phase), battle })
    }

    /// Carries on a battle that was set out by hand, for ever: a lesson.
    pub fn practice(battle: Battle) -> Result<Self, TermsError> {
        Self::endless(Format::Practice, battle)
    }

    /// The same for one that [`crate::Stress::muster`] has filled.
    pub fn stress(battle: Battle) -> Result<Self, TermsError> {
        Self::endless(Format::Stress, battle)
    }

    fn endless(format: Format, battle: Battle) -> Result<Self, TermsError> {
        let count = battle.units().iter().map(|unit| unit.side.index() + 1).fold(2, usize::max);
        let start = TileRect::between(TilePos::default(), TilePos::default());
        let side = |&team| Contender { team: Team(team), army: Army::default(), start };
        let sides = battle.forces().teams.iter().take(count).map(side).collect();
        let round_ticks = MAX_ROUND_TICKS;
        let terms = Terms { format, best_of: 1, round_ticks, hold_ticks: 0, hill: None, sides };
        terms.check(battle.ground())?;
        Ok(Self { terms: Arc::new(terms), progress: Progress::new(Phase::Fight), battle })
    }

    /// Accepts only parts with which no event or tick can overflow or look out of bounds.
    pub fn restore(
        ground: Arc<Ground>,
        terms: Terms,
        progress: Progress,
        forces: Forces,
    ) -> Result<Self, TermsError> {
        terms.check(&ground)?;
        progress.check(&terms)?;
        if forces.units.iter().any(|unit| unit.side.index() >= terms.sides.len())
            || terms.sides.iter().zip(forces.teams).any(|(side, team)| side.team.0 != team)
        {
            return Err(UnsoundError("sides").into());
        }
        Ok(Self { terms: Arc::new(terms), progress, battle: Battle::restore(ground, forces)? })
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// Since the match began. It stops when the match is over.
    pub fn ticks(&self) -> u64 {
        self.progress.ticks
    }

    pub fn phase(&self) -> Phase {
        self.progress.phase
    }

    /// The one whose armies are on the field, from 0.
    pub fn round(&self) -> u8 {
        self.progress.round()
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        (0..self.terms.sides.len() as u8).map(Side)
    }

    pub fn team(&self, side: Side) -> Option<Team> {
        self.terms.sides.get(side.index()).map(|side| side.team)
    }

    pub fn bot(&self, side: Side) -> Option<Skill> {
        self.progress.bots.get(side.index()).copied().flatten()
    }

    pub fn has_resigned(&self, side: Side) -> bool {
        self.progress.resigned.get(side.index()) == Some(&true)
    }

    /// Until this round's time is up. `None` if it has no limit.
    pub fn ticks_left(&self) -> Option<u32> {
        let left = u64::from(self.terms.round_ticks).saturating_sub(self.battle.forces().ticks);
        (!self.terms.format.is_endless()).then_some(left as u32)
    }

    /// By side, over all rounds.
    pub fn tallies(&self) -> [Tally; MAX_SIDES] {
        std::array::from_fn(|side| {
            let (earlier, now) = (self.progress.earlier[side], self.battle.forces().tallies[side]);
            Tally {
                damage: earlier.damage.saturating_add(now.damage),
                kills: earlier.kills.saturating_add(now.kills),
                losses: earlier.losses.saturating_add(now.losses),
            }
        })
    }

    /// By side: the cost of its living units, less their wounds.
    pub fn strengths(&self) -> [u32; MAX_SIDES] {
        let mut strengths = [0; MAX_SIDES];
        for (_, unit) in self.battle.living() {
            let stats = unit.kind.stats();
            let worth = stats.cost * unit.hit_points as u32;
            strengths[unit.side.index()] += worth.div_ceil(stats.hit_points as u32);
        }
        strengths
    }
}
