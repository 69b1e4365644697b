//! The events that `host` and `join` print. Their names and fields are a contract.

use serde::Serialize;
use skerry_app::{Audience, Event, Notice, Question, StateReport, VoyageReport};

use super::voyage::Voyage;
use crate::Outcome;
use crate::output::{Format, hex};
use crate::place::Place;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Report {
    Ready {
        player: String,
        invite: Option<String>,
        web: Option<String>,
    },
    Invite {
        invite: String,
    },
    Knock {
        player: String,
        name: String,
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
    Chat {
        player: String,
        name: String,
        text: String,
        id: u64,
        everyone: bool,
        whisper: bool,
    },
    /// A guest's copy of the game has this many more seconds of play in it.
    Offer {
        name: String,
        seconds: u32,
    },
    Hash {
        tick: u64,
        hash: String,
    },
    Saved {
        tick: u64,
    },
    State {
        tick: u64,
        map: String,
        players: Vec<Player>,
        pieces: Vec<Piece>,
        #[serde(skip_serializing_if = "Option::is_none")]
        voyage: Option<Box<Voyage>>,
    },
    Notice {
        message: String,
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

#[derive(Serialize)]
pub struct Piece {
    name: String,
    at: [i64; 2],
}

impl Report {
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Ready { player, invite, web } => {
                Self::Ready { player: player.to_string(), invite, web }
            }
            Event::BrowsersWaiting(names) => Self::Notice {
                message: format!(
                    "browsers cannot follow a host that was started without --web: {names:?}"
                ),
            },
            Event::Joined { player, name } => Self::Joined { player: player.to_string(), name },
            Event::Left { player, name } => Self::Left { player: player.to_string(), name },
            Event::Host { player } => Self::Host { player: player.to_string() },
            Event::Hash { tick, hash } => Self::Hash { tick, hash: hex(&hash) },
            Event::Saved { tick } => Self::Saved { tick },
            Event::Error(notice) => Self::Error { message: notice.to_string() },
            Event::State(state, voyage) => Self::state(state, voyage),
            Event::Invite(invite) => Self::Invite { invite },
            Event::Knock { player, name } => Self::Knock { player: player.to_string(), name },
            Event::Chat { id, player, name, channel, text } => {
                let (everyone, whisper) =
                    (channel == Audience::Everyone, channel == Audience::Whisper);
                Self::Chat { player: player.to_string(), name, text, id, everyone, whisper }
            }
            Event::Asked(Question::TakeNewer { from, newer_by_seconds }) => {
                Self::Offer { name: from, seconds: newer_by_seconds }
            }
            // These have events of their own.
            Event::News(
                Notice::PlayerJoined { .. }
                | Notice::PlayerLeft { .. }
                | Notice::PlayerKicked { .. }
                | Notice::PlayerBanned { .. },
            ) => return None,
            Event::News(notice) => Self::Notice { message: notice.to_string() },
            Event::Asked(
                Question::JoinRunning { .. } | Question::FollowLink | Question::Reopen,
            )
            | Event::Knocking
            | Event::Dialog(_)
            | Event::System(_)
            | Event::Suspendable
            | Event::Found(_)
            | Event::Ended => return None,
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
            Self::Ready { invite: Some(invite), web: Some(web), .. } => format!(
                "In the game; Ctrl-C saves and leaves. Its invite is\n  {invite}\nBrowsers join at\n  {web}"
            ),
            Self::Ready { invite: Some(invite), .. } => {
                format!("In the game; Ctrl-C saves and leaves. Its invite is\n  {invite}")
            }
            Self::Ready { invite: None, .. } => "In the game; Ctrl-C saves and leaves.".into(),
            Self::Joined { name, .. } => format!("{name} joined."),
            Self::Left { name, .. } => format!("{name} left."),
            Self::Invite { invite } => format!("The invite is now\n  {invite}"),
            Self::Knock { player, name } => {
                format!(
                    r#"{name} asks to join. To agree, type {{"do":"admit","player":"{player}"}}"#
                )
            }
            Self::Chat { name, text, whisper: true, .. } => {
                format!("{name} whispers {text:?}")
            }
            Self::Chat { name, text, .. } => format!("{name} says {text:?}"),
            Self::Offer { name, seconds } => format!(
                r#"{name}'s copy is {seconds} s newer. To use it, type {{"do":"answer","yes":true}}"#
            ),
            Self::Notice { message } | Self::Error { message } => message.clone(),
            Self::Host { .. } | Self::Hash { .. } | Self::Saved { .. } | Self::State { .. } => {
                return None;
            }
        })
    }
}

impl Report {
    fn state(state: StateReport, voyage: Option<Box<VoyageReport>>) -> Self {
        let StateReport { tick, map, players, pieces } = state;
        let voyage = voyage.map(|voyage| Box::new((*voyage).into()));
        let players = players
            .into_iter()
            .map(|it| Player { player: it.player.to_string(), name: it.name, at: it.at.into() })
            .collect();
        let pieces = pieces.into_iter().map(|it| Piece { name: it.name, at: [it.at.x, it.at.y] });
        Self::State { tick, map: hex(&map), players, pieces: pieces.collect(), voyage }
    }
}
