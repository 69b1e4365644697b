//! Open links, and the bounds that each is held to whatever it is for.

use std::time::Duration;

use skerry_protocol::{Contact, DecodeError, Farewell, PlayerId, Refusal, Stance, Version, Wire};

use super::Node;
use crate::game::Message;
use crate::limits::{
    GREETING_DEADLINE, HEARTBEAT, LINK_DOUBT, MAX_LINKS_PER_PLAYER, MAX_STRANGERS, MESSAGE_BURST,
    MESSAGES_PER_TICK, SILENCE_DEADLINE, TICK,
};
use crate::log::BadTurn;
use crate::{Game, LinkId, Output};

/// How a peer broke the protocol.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("sent a bad message: {0}")]
    BadMessage(#[from] DecodeError),
    #[error("sent a bad turn: {0}")]
    BadTurn(#[from] BadTurn),
    #[error("did not begin with a hello")]
    NoHello,
    #[error("sent too many messages")]
    Flood,
    #[error("gave a turn without being the host")]
    OutOfTurn,
}

pub(crate) struct Link {
    pub player: PlayerId,
    /// None if the other side dialled.
    pub dialled: Option<Contact>,
    pub greeted: bool,
    /// This device has asked it for turns, which come in any number.
    pub brings_turns: bool,
    /// A false claim on it has been logged.
    pub doubted: bool,
    /// Whether it has a part in the game, and when it last had any purpose.
    has_part: bool,
    pub(super) needed: Duration,
    /// What the other side last said of itself, and when.
    pub(super) stance: Option<(Stance, Duration)>,
    pub(super) round: u32,
    pub(super) their_round: u32,
    heard: Duration,
    spoke: Duration,
    /// When the messages so far would have been sent, at the highest steady rate.
    paid_until: Duration,
}

impl Link {
    pub fn hear(&mut self, now: Duration, cost: u32) -> Result<(), Fault> {
        let each = TICK / MESSAGES_PER_TICK;
        self.heard = now;
        self.paid_until = self.paid_until.max(now) + each * cost;
        if self.paid_until > now + each * MESSAGE_BURST { Err(Fault::Flood) } else { Ok(()) }
    }

    pub(super) fn is_lively(&self, now: Duration) -> bool {
        now.saturating_sub(self.heard) < LINK_DOUBT
    }
}

impl<G: Game> Node<G> {
    pub fn open(&mut self, id: LinkId, player: PlayerId, dialled: Option<Contact>) {
        let now = self.now();
        self.was_called |= dialled.is_none();
        let link = Link {
            player,
            greeted: dialled.is_some(),
            dialled,
            brings_turns: false,
            doubted: false,
            has_part: false,
            needed: now,
            stance: None,
            round: 0,
            their_round: 0,
            heard: now,
            spoke: now,
            paid_until: now,
        };
        self.links.insert(id, link);
        self.goodbyes.forget(player);
    }

    /// The link that must make way for a new one to `player`: the idlest with no part, so
    /// that idle links cannot keep out a caller who speaks at once.
    pub fn crowded_out(&self, player: PlayerId) -> Option<LinkId> {
        let theirs = || self.links.iter().filter(|(_, link)| link.player == player);
        let idlest = |(_, link): &(_, &Link)| (link.has_part, link.greeted, link.heard);
        let link = if theirs().count() >= MAX_LINKS_PER_PLAYER {
            theirs().min_by_key(idlest)
        } else if self.links.len() >= MAX_STRANGERS + G::MAX_PLAYERS {
            self.links.iter().min_by_key(idlest)
        } else {
            None
        };
        link.map(|(&id, _)| id)
    }

    /// Keeps idle links alive, and gives those that should close, with the reason.
    pub fn tend_links(
        &mut self,
        is_needed: impl Fn(LinkId, &Link) -> bool,
    ) -> Vec<(LinkId, &'static str)> {
        let (now, mut spent) = (self.now(), Vec::new());
        for (&id, link) in &mut self.links {
            link.has_part = link.greeted && is_needed(id, link);
            if link.has_part {
                link.needed = now;
            }
            if now - link.needed > GREETING_DEADLINE {
                spent.push((id, if link.greeted { "had no more to say" } else { "said no hello" }));
            } else if now - link.heard > SILENCE_DEADLINE {
                spent.push((id, "went silent"));
            } else if link.greeted && now - link.spoke >= HEARTBEAT {
                link.spoke = now;
                self.output.push_back(Output::Send(id, Message::<G>::Heartbeat.encode()));
            }
        }
        spent
    }

    pub fn expect_turns(&mut self, id: LinkId) {
        if let Some(link) = self.links.get_mut(&id) {
            link.brings_turns = true;
        }
    }

    pub fn send(&mut self, id: LinkId, message: &Message<G>) {
        self.send_bytes(id, message.encode());
    }

    pub fn send_bytes(&mut self, id: LinkId, message: Vec<u8>) {
        if let Some(link) = self.links.get_mut(&id) {
            link.spoke = self.clock.now();
            self.output.push_back(Output::Send(id, message));
        }
    }

    pub fn close(&mut self, link: LinkId, reason: impl Into<String>) {
        if self.links.remove(&link).is_some() {
            self.emit(Output::Disconnect { link, reason: reason.into() });
        }
    }

    pub fn refuse(&mut self, link: LinkId, reason: Refusal) {
        tracing::info!(link = link.0, ?reason, "refused a peer");
        self.send(link, &Message::<G>::Refusal { host: Version::current(), reason });
        self.close(link, format!("refused: {reason}"));
    }

    pub fn drop_link(&mut self, link: LinkId, fault: &Fault) {
        let (player, reason) = (self.links.get(&link).map(|link| link.player), fault.to_string());
        tracing::warn!(link = link.0, ?player, ?reason, "dropped a peer");
        self.send(link, &Message::<G>::Farewell(Farewell::Dropped(reason.clone())));
        self.close(link, reason);
    }

    pub fn say_goodbye(&mut self) {
        for link in self.links.keys().copied().collect::<Vec<_>>() {
            self.send(link, &Message::<G>::Farewell(Farewell::Leaving));
        }
    }

    pub fn hang_up(&mut self, reason: &str) {
        let links = std::mem::take(&mut self.links).into_keys().chain(self.calls.abandon());
        self.output.extend(links.map(|link| Output::Disconnect { link, reason: reason.into() }));
    }
}
