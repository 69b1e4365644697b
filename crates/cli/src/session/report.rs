//! The events that `host` and `join` print. Their names and fields are a contract.

use serde::Serialize;
use skerry_app::{Event, StateReport};

use crate::Outcome;
use crate::output::{Format, hex};
use crate::place::Place;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Report {
    Ready {
        player: String,
        invite: Option<String>,
    },
    Joined {
        player: String,
        name: String,
    },
    Left {
        player: String,
        name: String,
    },
    Host {
        player: String,
    },
    Hash {
        tick: u64,
        hash: String,
    },
    Saved {
        tick: u64,
    },
    /// Explore has no pieces.
    State {
        tick: u64,
        map: String,
        players: Vec<Player>,
        pieces: [(); 0],
    },
    Error {
        message: String,
    },
}

#[derive(Serialize)]
pub struct Player {
    player: String,
    name: String,
    at: Place,
}

impl Report {
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Ready { player, invite } => Self::Ready { player: player.to_string(), invite },
            Event::Joined { player, name } => Self::Joined { player: player.to_string(), name },
            Event::Left { player, name } => Self::Left { player: player.to_string(), name },
            Event::Host { player } => Self::Host { player: player.to_string() },
            Event::Hash { tick, hash } => Self::Hash { tick, hash: hex(&hash) },
            Event::Saved { tick } => Self::Saved { tick },
            Event::Error(notice) => Self::Error { message: notice.to_string() },
            Event::Found(_) | Event::Ended => return None,
        })
    }

    pub fn print(&self, format: Format) -> Outcome {
        match self.news() {
            None if format == Format::Text => Ok(()),
            news => format.print(self, news.unwrap_or_default()),
        }
    }

    /// What a person would want to read of it, if anything.
    fn news(&self) -> Option<String> {
        Some(match self {
            Self::Ready { invite: Some(invite), .. } => {
                format!("In the game; Ctrl-C saves and leaves. Its invite is\n  {invite}")
            }
            Self::Ready { invite: None, .. } => "In the game; Ctrl-C saves and leaves.".into(),
            Self::Joined { name, .. } => format!("{name} joined."),
            Self::Left { name, .. } => format!("{name} left."),
            Self::Error { message } => message.clone(),
            Self::Host { .. } | Self::Hash { .. } | Self::Saved { .. } | Self::State { .. } => {
                return None;
            }
        })
    }
}

impl From<StateReport> for Report {
    fn from(StateReport { tick, map, players }: StateReport) -> Self {
        let players = players
            .into_iter()
            .map(|it| Player { player: it.player.to_string(), name: it.name, at: it.at.into() })
            .collect();
        Self::State { tick, map: hex(&map), players, pieces: [] }
    }
}
