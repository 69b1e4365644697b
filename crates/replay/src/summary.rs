//! What a list shows of a replay without opening it.

use skerry_battle::{Contest, Format, Team};
use skerry_sim::{Name, RULES_VERSION};

use crate::cast::{name, read_sides};
use crate::fields::{Reader, Writer};
use crate::{Actor, ReplayError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub rules: u32,
    pub map: Name,
    pub format: Format,
    pub ticks: u64,
    pub sides: Vec<Standing>,
    pub outcome: Outcome,
    /// Whether the recording was ended, as one that met a crash never is.
    pub is_whole: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub actor: Actor,
    pub team: Team,
    /// Rounds won.
    pub score: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The recording stops before the match was decided.
    Open,
    Draw,
    Won(Team),
}

impl Summary {
    pub(crate) fn of(cast: &[Actor], map: &Name, contest: &Contest, ticks: u64) -> Self {
        let standing = |(actor, side): (&Actor, &skerry_battle::Contender)| Standing {
            actor: actor.clone(),
            team: side.team,
            score: contest.score(side.team),
        };
        Self {
            rules: RULES_VERSION,
            map: map.clone(),
            format: contest.terms().format,
            ticks,
            sides: cast.iter().zip(&contest.terms().sides).map(standing).collect(),
            outcome: match contest.winner() {
                Some(team) => Outcome::Won(team),
                None if contest.is_decided() => Outcome::Draw,
                None => Outcome::Open,
            },
            is_whole: false,
        }
    }

    pub fn is_approximate(&self) -> bool {
        self.rules != RULES_VERSION
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut out = Writer::default();
        out.number(self.rules.into());
        out.text(self.map.as_str());
        out.text(self.format.name());
        out.number(self.ticks);
        out.number(self.sides.len() as u64);
        for Standing { actor, team, score } in &self.sides {
            actor.write(&mut out);
            out.number(team.0.into());
            out.number((*score).into());
        }
        out.number(match self.outcome {
            Outcome::Open => 0,
            Outcome::Draw => 1,
            Outcome::Won(team) => 2 + u64::from(team.0),
        });
        out.number(self.is_whole.into());
        out.0
    }

    /// Whatever a later version has added at the end is passed over.
    pub fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        let fields = &mut Reader(bytes);
        let standing = |fields: &mut Reader| {
            let actor = Actor::read(fields)?;
            Ok(Standing { actor, team: Team(fields.number()?), score: fields.number()? })
        };
        Ok(Self {
            rules: fields.number()?,
            map: name(fields.text()?)?,
            format: Format::named(fields.text()?).unwrap_or_default(),
            ticks: fields.number()?,
            sides: read_sides(fields, standing)?,
            outcome: match fields.number::<u8>()? {
                0 => Outcome::Open,
                1 => Outcome::Draw,
                team => Outcome::Won(Team(team - 2)),
            },
            is_whole: fields.number::<u8>()? == 1,
        })
    }
}
