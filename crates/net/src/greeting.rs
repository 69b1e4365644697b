//! How a link opens. The caller sends the id of the game it wants, or nothing for whichever is
//! there. The answer is the game's reach and id, or nothing for a refusal.

use skerry_app::{CloseReason, GameId};

use crate::frames;
use crate::line::Line;

/// How far a game may be seen. Those who join it keep to the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Network = 0,
    ThisMachine = 1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub game: GameId,
    pub reach: Reach,
}

pub(crate) async fn ask(line: &mut Line, wanted: Option<GameId>) -> Result<Offer, String> {
    let answer = async {
        frames::write(line, wanted.as_ref().map_or(&[], |game| &game.0)).await?;
        frames::read(line, size_of::<Reach>() + size_of::<GameId>()).await
    };
    let answer = answer.await.map_err(|reason| reason.to_string())?;
    let offer = answer.split_first().and_then(|(&reach, game)| {
        let reach = if reach == Reach::Network as u8 { Reach::Network } else { Reach::ThisMachine };
        Some(Offer { game: GameId(game.try_into().ok()?), reach })
    });
    let offer = offer.filter(|offer| wanted.is_none_or(|game| game == offer.game));
    offer.ok_or_else(|| "that device is no longer offering that game".into())
}

/// Whether the caller was let through.
pub(crate) async fn answer(line: &mut Line, offer: Option<Offer>) -> Result<bool, CloseReason> {
    let wanted = frames::read(line, size_of::<GameId>()).await?;
    let offer = offer.filter(|offer| wanted.is_empty() || wanted == offer.game.0);
    let answer = offer.map(|Offer { game, reach }| [&[reach as u8], &game.0[..]].concat());
    frames::write(line, &answer.unwrap_or_default()).await?;
    Ok(offer.is_some())
}
