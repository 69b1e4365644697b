//! A game's place on hubs, which its host shares with the guests so that any of them can keep it.

use std::collections::BTreeSet;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use skerry_protocol::{Advert, DecodeError, Wire};
use skerry_sim::limits::MAX_PRESENT_PLAYERS;
use skerry_sim::{DismissalCause, PlayerId};

use super::{Aside, Session};
use crate::chance::Chance;
use crate::limits::{HUB_KEY_LENGTH, HUB_TERMS_RETRY, MAX_HUBS, MAX_POSTED_NAMES_BYTES};
use crate::{HubAddress, Listing, Posting};

/// No two are easily taken for each other.
const KEY_LETTERS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
/// The start of the secret, which gives the key. It is never renewed, as friends may have been told
/// the key, and that leads only to the invite.
const LASTING_BYTES: usize = 16;

#[derive(Default)]
pub(crate) struct Outreach {
    /// None until the game has had a hub.
    pub terms: Option<Terms>,
    /// The hubs that an earlier or present host named.
    pub inherited: Vec<HubAddress>,
    /// Whether this device has followed another host, who may not have wanted the game listed.
    pub was_guest: bool,
    /// What the guests are being told, and those who have said it back.
    told: Vec<u8>,
    agreed: BTreeSet<PlayerId>,
    retry: Duration,
    /// Who had been kicked or banned when this host last looked.
    put_out: Option<BTreeSet<PlayerId>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub listing: Listing,
    pub secret: [u8; 32],
}

impl Terms {
    pub fn key(&self) -> Option<String> {
        let bytes = blake3::derive_key("skerry hub join key", &self.secret[..LASTING_BYTES]);
        let letter = |byte: &u8| char::from(KEY_LETTERS[usize::from(*byte) % KEY_LETTERS.len()]);
        (self.listing == Listing::Private)
            .then(|| bytes[..HUB_KEY_LENGTH].iter().map(letter).collect())
    }

    pub fn posting(&self, mut advert: Advert) -> Option<Posting> {
        let game = advert.game.filter(|_| self.listing != Listing::Unlisted)?;
        let room = MAX_POSTED_NAMES_BYTES / advert.players.len().max(1);
        for name in &mut advert.players {
            name.truncate(name.floor_char_boundary(room));
        }
        let data = [
            ("name", advert.name.clone()),
            ("mode", advert.mode.clone()),
            ("players", advert.players.len().to_string()),
            ("capacity", MAX_PRESENT_PLAYERS.to_string()),
            ("id", game.to_string()),
            ("advert", BASE64_URL_SAFE_NO_PAD.encode(advert.encode())),
        ];
        let data = data.map(|(key, value)| (key.into(), value)).into();
        Some(Posting { secret: self.secret, key: self.key(), data })
    }
}

pub(crate) fn read_posted_advert(text: &str) -> Option<Advert> {
    Advert::decode(&BASE64_URL_SAFE_NO_PAD.decode(text).ok()?).ok()
}

impl Session {
    /// Whoever has just been put out could otherwise take over the game's lobbies.
    pub fn guard_hub_secret(&mut self, chance: &mut Chance) {
        let Some(charter) = self.state().map(|state| state.charter()) else { return };
        let kicked = charter.dismissed.iter().filter(|it| it.cause == DismissalCause::Kicked);
        let now: BTreeSet<_> =
            kicked.map(|it| it.id).chain(charter.banned.keys().copied()).collect();
        let Outreach { terms, put_out, .. } = &mut self.outreach;
        if let Some((terms, before)) = terms.as_mut().zip(put_out.as_ref())
            && !now.is_subset(before)
        {
            terms.secret[LASTING_BYTES..].copy_from_slice(&chance.secret()[LASTING_BYTES..]);
        }
        *put_out = Some(now);
    }

    /// The host repeats the terms to each guest until it says them back.
    pub fn share_hubs(&mut self, hubs: &[HubAddress], me: PlayerId, now: Duration) {
        let Some(Terms { listing, secret }) = self.outreach.terms else { return };
        let names: Vec<_> = hubs.iter().map(HubAddress::as_str).collect();
        let message = [&[listing as u8], &secret[..], names.join(" ").as_bytes()].concat();
        let present = self.state().into_iter().flat_map(|state| state.present());
        let guests: BTreeSet<_> = present.map(|player| player.id).filter(|&id| id != me).collect();
        let Outreach { told, agreed, retry, .. } = &mut self.outreach;
        if *told != message {
            (*told, *agreed, *retry) = (message.clone(), BTreeSet::new(), now);
        }
        agreed.retain(|id| guests.contains(id));
        if now >= *retry && guests != *agreed {
            *retry = now + HUB_TERMS_RETRY;
            for guest in &guests - agreed {
                self.send_aside(guest, Aside::Hubs, &message);
            }
        }
    }

    pub fn hear_of_hubs(&mut self, from: PlayerId, message: &[u8]) -> Result<(), DecodeError> {
        if self.peer.is_host() {
            self.outreach.agreed.extend((message == self.outreach.told).then_some(from));
        } else if Some(from) == self.peer.host() {
            let (terms, hubs) = read(message).ok_or(DecodeError::Invalid("a game's hubs"))?;
            self.outreach = Outreach {
                terms: Some(terms),
                inherited: hubs,
                was_guest: true,
                ..Outreach::default()
            };
            self.send_aside(from, Aside::Hubs, message);
        }
        Ok(())
    }
}

fn read(message: &[u8]) -> Option<(Terms, Vec<HubAddress>)> {
    let (&number, rest) = message.split_first()?;
    let listing = Listing::ALL.into_iter().find(|&listing| listing as u8 == number)?;
    let (&secret, names) = rest.split_first_chunk()?;
    let hubs = str::from_utf8(names).ok()?.split(' ').filter_map(|name| name.parse().ok());
    Some((Terms { listing, secret }, hubs.take(MAX_HUBS).collect()))
}

#[cfg(test)]
mod tests {
    use skerry_protocol::Version;

    use super::*;
    use crate::GameId;

    #[test]
    fn a_lobby_has_the_usual_keys_and_room_for_one_full_game() {
        let advert = Advert {
            version: Version::current(),
            game: Some(GameId([1; 16])),
            name: "Ours".into(),
            mode: "explore".into(),
            players: vec!["Ann".into()],
        };
        let terms = Terms { listing: Listing::Listed, secret: [0; 32] };
        let data = terms.posting(advert).unwrap().data;
        for (key, value) in [("name", "Ours"), ("players", "1"), ("capacity", "64")] {
            assert!(data.contains(&(key.into(), value.into())), "{data:?}");
        }
    }
}
