//! What a match is played for, and by whom. None of it changes once the match has begun.

use skerry_world::TileRect;

use super::limits::{MAX_MATCH_UNITS, MAX_ROUND_TICKS, MAX_ROUNDS};
use super::site::holds;
use super::{Army, SiteError};
use crate::limits::MAX_SIDES;
use crate::{Ground, UnsoundError};

/// Sides that win and lose together. It is below [`MAX_SIDES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Team(pub u8);

impl Team {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// Every side has the same army.
    #[default]
    Rounds,
    /// Each side has bought its own.
    Budget,
    /// The same armies, and a round is also won by standing alone on the hill for long enough.
    Hill,
    /// A lesson: no countdown, and no end.
    Practice,
    /// Two bots whose dead are replaced, with no end.
    Stress,
}

impl Format {
    pub const ALL: [Self; 5] =
        [Self::Rounds, Self::Budget, Self::Hill, Self::Practice, Self::Stress];
    /// Those that a lobby offers.
    pub const MATCHES: [Self; 3] = [Self::Rounds, Self::Budget, Self::Hill];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name() == name)
    }

    pub const fn name(self) -> &'static str {
        ["rounds", "budget", "hill", "practice", "stress"][self as usize]
    }

    pub const fn is_endless(self) -> bool {
        matches!(self, Self::Practice | Self::Stress)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub format: Format,
    /// The most rounds that are played.
    pub best_of: u8,
    /// A round that lasts this long goes to the team that is ahead.
    pub round_ticks: u32,
    /// How long the hill must be held, all told.
    pub hold_ticks: u32,
    /// Armies face it in any format, though it counts only in one.
    pub hill: Option<TileRect>,
    /// By [`crate::Side`].
    pub sides: Vec<Contender>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contender {
    pub team: Team,
    pub army: Army,
    pub start: TileRect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TermsError {
    #[error("a match has 2 to {MAX_SIDES} sides")]
    Sides,
    #[error("a match needs at least two teams")]
    OneTeam,
    #[error("side {0} has no units that can take the field")]
    NoArmy(u8),
    #[error("the armies come to {0} units, and the most is {MAX_MATCH_UNITS}")]
    TooManyUnits(u32),
    #[error("a match has 1 to {MAX_ROUNDS} rounds")]
    Rounds,
    #[error("a round lasts at most an hour, and the hill is held for no longer than a round")]
    Time,
    #[error(transparent)]
    Site(#[from] SiteError),
    #[error(transparent)]
    Unsound(#[from] UnsoundError),
}

impl Terms {
    pub fn check(&self, ground: &Ground) -> Result<(), TermsError> {
        let Self { format, best_of, round_ticks, hold_ticks, hill, ref sides } = *self;
        let units = sides.iter().take(MAX_SIDES).map(|side| side.army.total()).sum();
        let numbered = || (1..=u8::MAX).zip(sides);
        let unarmed = numbered().find(|(_, side)| side.army.total() == 0 && !format.is_endless());
        let astray = numbered().find(|(_, side)| !holds(ground, side.start));
        let is_hill = format == Format::Hill;
        let fault = |is_so: bool, error| is_so.then_some(error);
        let faults = [
            fault(!(2..=MAX_SIDES).contains(&sides.len()), TermsError::Sides),
            fault(sides.iter().any(|it| it.team.index() >= MAX_SIDES), TermsError::Sides),
            fault(sides.is_sorted_by(|a, b| a.team == b.team), TermsError::OneTeam),
            fault(!(1..=MAX_ROUNDS).contains(&best_of), TermsError::Rounds),
            fault(!(1..=MAX_ROUND_TICKS).contains(&round_ticks), TermsError::Time),
            fault(is_hill && !(1..=round_ticks).contains(&hold_ticks), TermsError::Time),
            fault(hill.map_or(is_hill, |it| !holds(ground, it)), SiteError::NoHill.into()),
            fault(units > MAX_MATCH_UNITS, TermsError::TooManyUnits(units)),
            unarmed.map(|(number, _)| TermsError::NoArmy(number)),
            astray.map(|(number, _)| SiteError::NoStart(number).into()),
        ];
        faults.into_iter().flatten().next().map_or(Ok(()), Err)
    }

    /// Each once, in order.
    pub fn teams(&self) -> impl Iterator<Item = Team> {
        let all = (0..MAX_SIDES as u8).map(Team);
        all.filter(|&team| self.sides.iter().any(|side| side.team == team))
    }
}
