//! How a hub's game is joined: `skerry://join/GAME/hub/HOST:PORT/LOBBY`, then `/KEY` if it is
//! private. A hub gives the invite only to those who ask to join, and always the present host's.

use std::fmt;

use skerry_app::{GameId, HubAddress};

use super::lobby::Lobby;
use crate::Invite;
use crate::invite::{PREFIX, parse_game};
use crate::limits::MAX_LOBBY_ID_BYTES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub game: GameId,
    hub: HubAddress,
    lobby: String,
    key: String,
}

impl Ticket {
    pub(super) fn new(game: GameId, hub: HubAddress, lobby: &str) -> Option<Self> {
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

    pub async fn redeem(&self) -> Result<Invite, String> {
        let at_hub = |state| format!("the hub {} {state}", self.hub);
        let mut lobby = Lobby::connect(&self.hub).await.map_err(at_hub)?;
        let params: Vec<&str> =
            [&*self.lobby, &self.key].into_iter().filter(|it| !it.is_empty()).collect();
        match lobby.ask("lobby/enter", &params, &[]).await.map_err(at_hub)? {
            Ok(reply) => reply
                .text
                .and_then(|text| text.parse::<Invite>().ok())
                .filter(|invite| invite.game == self.game)
                .ok_or_else(|| format!("the hub {} gave no invite to that game", self.hub)),
            Err((name, words)) => Err(match name.as_str() {
                "UnauthorizedError" if self.key.is_empty() => {
                    "the game is private: add a slash and its key to the invite".into()
                }
                "UnauthorizedError" => "that is not the game's key".into(),
                "DataNotFoundError" => format!("the hub {} no longer lists it", self.hub),
                _ => at_hub(super::lobby::refused((name, words))),
            }),
        }
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{}/hub/{}/{}", self.game, self.hub, self.lobby)
    }
}
