//! What a lobby's next match is to be.

use skerry_battle::limits::{MAX_MATCH_UNITS, MAX_ROUNDS};
use skerry_battle::{Arena, ArenaKind, Army, Contender, Format, Kind, Preset, Terms, TermsError};
use skerry_world::TileRect;

use super::BattleRefusal;
use crate::TICKS_PER_SECOND;
use crate::limits::{MAX_BUDGET, MAX_ROUND_MINUTES, MIN_BUDGET};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// One of [`Format::MATCHES`].
    pub format: Format,
    pub best_of: u8,
    /// Every side's. With a budget, it is the mix that those who do not buy are given.
    pub army: Army,
    pub budget: u32,
    pub round_minutes: u8,
    /// How long the hill must be held.
    pub hold_seconds: u16,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: Format::Rounds,
            best_of: 3,
            army: Preset::default().army(),
            budget: 3000,
            round_minutes: 10,
            hold_seconds: 45,
        }
    }
}

impl Settings {
    pub fn check(&self) -> Result<(), BattleRefusal> {
        let Self { format, best_of, army, budget, round_minutes, hold_seconds } = *self;
        let (hold, units) = (u32::from(hold_seconds), 2 * army.total());
        let checks = [
            (Format::MATCHES.contains(&format), BattleRefusal::Format),
            ((1..=MAX_ROUNDS).contains(&best_of), TermsError::Rounds.into()),
            (units <= MAX_MATCH_UNITS, TermsError::TooManyUnits(units).into()),
            ((MIN_BUDGET..=MAX_BUDGET).contains(&budget), BattleRefusal::Budget),
            ((1..=MAX_ROUND_MINUTES).contains(&round_minutes), BattleRefusal::Minutes),
            ((1..=60 * u32::from(round_minutes)).contains(&hold), TermsError::Time.into()),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, refusal)| Err(refusal))
    }

    /// With room for the largest armies that these allow.
    pub(super) fn arena(&self, kind: ArenaKind, seed: u32, sides: usize) -> Arena {
        let cheapest = Kind::ALL.map(|kind| kind.stats().cost).into_iter().fold(u32::MAX, u32::min);
        let units = match self.format {
            Format::Budget => self.budget / cheapest,
            _ => self.army.total(),
        };
        Arena::new(kind, seed, sides, units)
    }

    pub(super) fn terms(&self, hill: Option<TileRect>, sides: Vec<Contender>) -> Terms {
        Terms {
            format: self.format,
            best_of: self.best_of,
            round_ticks: u32::from(self.round_minutes) * MINUTE,
            hold_ticks: u32::from(self.hold_seconds) * TICKS_PER_SECOND,
            hill,
            sides,
        }
    }

    /// Those that lead to such terms, or the usual ones if none do.
    pub(super) fn behind(terms: &Terms) -> Self {
        let (usual, mut armies) = (Self::default(), terms.sides.iter().map(|side| side.army));
        let dearest = armies.clone().map(|army| army.cost()).fold(MIN_BUDGET, u32::max);
        let is_bought = terms.format == Format::Budget;
        let settings = Self {
            format: terms.format,
            best_of: terms.best_of,
            army: armies.next().filter(|_| !is_bought).unwrap_or(usual.army),
            budget: if is_bought { dearest } else { usual.budget },
            round_minutes: terms.round_ticks.div_ceil(MINUTE) as u8,
            hold_seconds: (terms.hold_ticks / TICKS_PER_SECOND).max(1) as u16,
        };
        settings.check().map_or(usual, |()| settings)
    }
}
