//! Asks a hub for the invite that a ticket stands for.

use super::lobby::{Lobby, refused};
use crate::Invite;
use crate::ticket::Ticket;

impl Ticket {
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
                _ => at_hub(refused((name, words))),
            }),
        }
    }
}
