//! How a hub's game is joined: `skerry://join/GAME/hub/HOST:PORT/LOBBY`, then `/KEY` if it is
//! private. A hub gives the invite only to those who ask to join, and always the present host's.

use std::fmt;

use skerry_app::{GameId, HubAddress};

use crate::invite::{PREFIX, parse_game};
use crate::limits::MAX_LOBBY_ID_BYTES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub game: GameId,
    pub hub: HubAddress,
    pub lobby: String,
    pub key: String,
}

impl Ticket {
    pub fn new(game: GameId, hub: HubAddress, lobby: &str) -> Option<Self> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        let fits = (1..=MAX_LOBBY_ID_BYTES).contains(&lobby.len()) && lobby.bytes().all(is_plain);
        fits.then(|| Self { game, hub, lobby: lobby.into(), key: String::new() })
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().strip_prefix(PREFIX)?.splitn(5, '/');
        let game = parse_game(parts.next()?)?;
        parts.next().filter(|&word| word == "hub")?;
        let ticket = Self::new(game, parts.next()?.parse().ok()?, parts.next()?)?;
        // A key is read out and typed, so its case and spacing are forgiven.
        let key = parts.next().unwrap_or_default().chars().filter(char::is_ascii_alphanumeric);
        Some(Self { key: key.map(|letter| letter.to_ascii_uppercase()).collect(), ..ticket })
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{}/hub/{}/{}", self.game, self.hub, self.lobby)
    }
}
