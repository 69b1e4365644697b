//! How far a match has got, as plain records.

use super::limits::{COUNTDOWN_TICKS, INTERVAL_TICKS, MAX_CONTEST_TICKS, MAX_SAMPLES};
use super::{Graph, Team, Terms};
use crate::limits::MAX_SIDES;
use crate::{Skill, Tally, UnsoundError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Since the match began, with its countdowns and intervals. It stops when the match is over.
    pub ticks: u64,
    pub phase: Phase,
    /// Of the rounds that have ended.
    pub results: Vec<RoundResult>,
    /// By side.
    pub bots: [Option<Skill>; MAX_SIDES],
    /// By side.
    pub resigned: [bool; MAX_SIDES],
    /// By team: ticks alone on the hill in this round.
    pub held: [u32; MAX_SIDES],
    /// By side, of the rounds before the one that is on the field.
    pub earlier: [Tally; MAX_SIDES],
    pub graph: Graph,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The armies stand still, and take their first orders.
    Countdown {
        ticks_left: u32,
    },
    Fight,
    /// A round has ended, and its survivors are still on the field. The last round has one too.
    Interval {
        ticks_left: u32,
    },
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundResult {
    /// `None` for a draw.
    pub winner: Option<Team>,
    pub verdict: Verdict,
    /// How long the fight lasted.
    pub ticks: u32,
}

/// What ended a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    LastStanding,
    Hill,
    /// It goes to the team that has held the hill for longest, or else to the strongest.
    Time,
    Resignation,
}

impl Verdict {
    pub const ALL: [Self; 4] = [Self::LastStanding, Self::Hill, Self::Time, Self::Resignation];

    pub const fn name(self) -> &'static str {
        ["last-standing", "hill", "time", "resignation"][self as usize]
    }
}

impl Progress {
    pub(super) fn new(phase: Phase) -> Self {
        Self {
            ticks: 0,
            phase,
            results: Vec::new(),
            bots: [None; MAX_SIDES],
            resigned: [false; MAX_SIDES],
            held: [0; MAX_SIDES],
            earlier: Default::default(),
            graph: Graph::default(),
        }
    }

    pub(super) fn check(&self, terms: &Terms) -> Result<(), UnsoundError> {
        let (played, most) = (self.results.len(), usize::from(terms.best_of));
        let is_timely = match self.phase {
            Phase::Fight => played < most,
            _ if terms.format.is_endless() => false,
            Phase::Countdown { ticks_left } => played < most && ticks_left <= COUNTDOWN_TICKS,
            Phase::Interval { ticks_left } => played > 0 && ticks_left <= INTERVAL_TICKS,
            Phase::Over => played > 0,
        };
        let is_result = |it: &RoundResult| it.winner.is_none_or(|team| team.index() < MAX_SIDES);
        let samples = &self.graph.samples;
        let is_graph = samples.len() < MAX_SAMPLES
            && self.graph.interval > 0
            && samples.is_sorted_by_key(|it| it.tick)
            && samples.is_sorted_by_key(|it| it.round)
            && samples.iter().all(|it| it.tick <= self.ticks && usize::from(it.round) < most)
            && samples.last().is_none_or(|it| it.round <= self.round());
        let checks = [
            ("ticks", self.ticks <= MAX_CONTEST_TICKS),
            ("rounds", is_timely && played <= most && self.results.iter().all(is_result)),
            ("bots", self.bots.iter().skip(terms.sides.len()).all(Option::is_none)),
            ("samples", is_graph),
        ];
        checks.into_iter().find(|it| !it.1).map_or(Ok(()), |(what, _)| Err(UnsoundError(what)))
    }

    pub(super) fn round(&self) -> u8 {
        let has_ended = matches!(self.phase, Phase::Interval { .. } | Phase::Over);
        (self.results.len() as u8).saturating_sub(has_ended.into())
    }
}
