//! What `host` and `join` print of a Battle. The names and fields are a contract.

use std::mem::discriminant;

use serde::Serialize;
use skerry_app::{
    LobbyStage, MatchPhase, SideView, Skill, SlotHolder, SlotView, TallyView, ViewUpdate,
};

use crate::Outcome;
use crate::output::Format;

#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Bulletin {
    Lobby { stage: LobbyStage, slots: Vec<Slot>, spectators: Vec<String> },
    Match { phase: MatchPhase, round: u8, sides: Vec<Side> },
    Result { winner: Option<u8>, seconds: u32, tallies: Vec<TallyView> },
}

#[derive(Clone, PartialEq, Serialize)]
struct Slot {
    player: Option<String>,
    bot: Option<Skill>,
    team: u8,
    ready: bool,
}

#[derive(Clone, PartialEq, Serialize)]
struct Side {
    name: Option<String>,
    bot: Option<Skill>,
    team: u8,
    resigned: bool,
}

/// Tells each change once, though the views that it follows change far more often.
#[derive(Default)]
pub struct Commentary {
    /// One of each kind at most.
    latest: Vec<Bulletin>,
    untold: Vec<Bulletin>,
    /// Of the lobby's arena, which another kind of arena keeps.
    pub arena_seed: Option<u32>,
}

impl Commentary {
    pub fn see(&mut self, update: ViewUpdate) {
        if let ViewUpdate::Lobby(Some(lobby)) = &update {
            self.arena_seed = lobby.map.seed;
        }
        let bulletin = match update {
            ViewUpdate::Lobby(Some(lobby)) => Bulletin::Lobby {
                stage: lobby.stage,
                slots: lobby.slots.into_iter().map(Slot::from).collect(),
                spectators: lobby.spectators,
            },
            ViewUpdate::Contest(Some(contest)) => Bulletin::Match {
                phase: contest.phase,
                round: contest.round,
                sides: contest.sides.into_iter().map(Side::from).collect(),
            },
            ViewUpdate::Result(Some(it)) => {
                Bulletin::Result { winner: it.winner, seconds: it.seconds, tallies: it.tallies }
            }
            // The next match may go just as the last did.
            ViewUpdate::Contest(None) | ViewUpdate::Result(None) => {
                return self.latest.retain(|it| matches!(it, Bulletin::Lobby { .. }));
            }
            _ => return,
        };
        if !self.latest.contains(&bulletin) {
            self.latest.retain(|it| discriminant(it) != discriminant(&bulletin));
            self.latest.push(bulletin.clone());
            self.untold.push(bulletin);
        }
    }

    pub fn tell(&mut self, format: Format) -> Outcome {
        self.untold.drain(..).try_for_each(|bulletin| match bulletin.news() {
            None if format == Format::Text => Ok(()),
            news => format.print(&bulletin, news.unwrap_or_default()),
        })
    }
}

impl Bulletin {
    /// What a person would want to read of it, if anything.
    fn news(&self) -> Option<String> {
        Some(match *self {
            Self::Match { phase: MatchPhase::Countdown, round, .. } => format!("Round {round}."),
            Self::Result { winner: Some(team), .. } => format!("Team {} wins.", team + 1),
            Self::Result { winner: None, .. } => "The match is drawn.".into(),
            Self::Lobby { .. } | Self::Match { .. } => return None,
        })
    }
}

impl From<SlotView> for Slot {
    fn from(SlotView { holder, team, ready, .. }: SlotView) -> Self {
        let (player, bot) = match holder {
            SlotHolder::Open => (None, None),
            SlotHolder::Player { id, .. } => (Some(id), None),
            SlotHolder::Bot { skill } => (None, Some(skill)),
        };
        Self { player, bot, team, ready }
    }
}

impl From<SideView> for Side {
    fn from(SideView { name, bot, team, resigned, .. }: SideView) -> Self {
        Self { name, bot, team, resigned }
    }
}
