//! All that reaches a match from outside. With a keyframe, these are a whole replay.

use super::{Contest, Format, Phase};
use crate::{Order, OrderError, Side, Skill, UnitId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// It names its round, since the next one's units have the same ids.
    Order { side: Side, round: u8, order: Order },
    /// A bot takes a side over, or hands it back.
    Bot { side: Side, skill: Option<Skill> },
    /// The side's units fall, without counting as losses, and it fields none in later rounds.
    Resign(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EventError {
    #[error(transparent)]
    Order(#[from] OrderError),
    #[error("the match has no such side")]
    NoSide,
    #[error("that round is over")]
    RoundOver,
    #[error("the match is over")]
    MatchOver,
    #[error("that side has resigned")]
    Resigned,
    #[error("this battle has no end, so nobody can resign it")]
    Endless,
    #[error("this battle is between bots alone")]
    OnlyBots,
}

impl Event {
    pub const fn side(&self) -> Side {
        let (Self::Order { side, .. } | Self::Bot { side, .. } | Self::Resign(side)) = *self;
        side
    }
}

impl Contest {
    /// Whether [`Contest::apply`] would carry it out.
    pub fn check(&self, event: &Event) -> Result<(), EventError> {
        let (side, is_on) = (event.side(), self.takes_orders());
        match event {
            _ if side.index() >= self.terms.sides.len() => Err(EventError::NoSide),
            _ if self.terms.format == Format::Stress => Err(EventError::OnlyBots),
            _ if self.is_decided() => Err(EventError::MatchOver),
            _ if self.has_resigned(side) => Err(EventError::Resigned),
            Event::Order { round, order, .. } if is_on && *round == self.round() => {
                Ok(self.battle.check(side, order)?)
            }
            Event::Order { .. } => Err(EventError::RoundOver),
            Event::Resign(_) if self.terms.format.is_endless() => Err(EventError::Endless),
            Event::Resign(_) | Event::Bot { .. } => Ok(()),
        }
    }

    /// One that is refused changes nothing.
    pub fn apply(&mut self, event: &Event) -> Result<(), EventError> {
        self.check(event)?;
        match *event {
            Event::Order { side, ref order, .. } => self.battle.order(side, order)?,
            Event::Bot { side, skill } => self.progress.bots[side.index()] = skill,
            Event::Resign(side) => {
                self.progress.resigned[side.index()] = true;
                let own = self.battle.living().filter(|(_, unit)| unit.side == side);
                let own: Vec<UnitId> = own.map(|(id, _)| id).collect();
                own.into_iter().for_each(|id| self.battle.forces.withdraw(id));
            }
        }
        Ok(())
    }

    pub fn takes_orders(&self) -> bool {
        matches!(self.progress.phase, Phase::Countdown { .. } | Phase::Fight)
    }
}
