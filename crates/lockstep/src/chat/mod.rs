//! Chat between those who are near each other, and among everyone. It is not part of the state.
//!
//! A speaker sends only a remark. The host gives it an id and sends it to the speaker's group, and
//! later to whoever enters that group. Everyone else gets its seal: a salted hash.
//!
//! A new host starts with those seals and no text. Each player hands it the history of the group
//! that they are in, and it takes only what matches a seal, or is the player's own. So no players,
//! however many agree, can put words in another's mouth. A host can: it sees all that it passes on,
//! and is trusted with who said what, as it is with who did what. A seal does not say which group
//! heard a line, so a player could bring one that they heard into another group of theirs.
//!
//! A whisper goes to its two people and has no seal. A roll is a remark whose dice the host throws.

mod allowance;
mod history;
pub mod limits;
mod member;
mod router;
#[cfg(test)]
mod tests;
mod transcript;
mod typed;

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

pub use skerry_protocol::chat::{Channel, Group, Text, TextError};
use skerry_protocol::chat::{ChatMessage, Remark, ToGuest};
pub use skerry_protocol::dice::{Die, Formula, FormulaError, Keep, Roll, RolledTerm, Term};
use skerry_protocol::{DecodeError, PlayerId, Wire};
pub use transcript::Entry;
pub use typed::{Typed, TypedError};

use member::Member;
use router::Router;

/// One device's chat. In each round: tell it what has happened, give it the time, and then take
/// its output.
pub struct Chat {
    member: Member,
    host: Option<PlayerId>,
    /// While this device hosts.
    router: Option<Router>,
    groups: Vec<Group>,
    muted: BTreeSet<PlayerId>,
    secret: Secret,
    now: Duration,
    output: VecDeque<ChatOutput>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChatOutput {
    /// An aside. One that cannot be sent may be dropped: it is made up for after the next
    /// [`Chat::handle_host`] on the guest's device.
    Send(PlayerId, Vec<u8>),
    /// This has been added to [`Chat::transcript`].
    Shown(Entry),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SayError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("{} messages are still waiting to be sent", limits::MAX_WAITING_REMARKS)]
    TooFast,
}

impl Chat {
    /// `secret` must be random, new each time, and known to nobody else.
    pub fn new(me: PlayerId, secret: [u8; 32]) -> Self {
        Self {
            member: Member::new(me),
            host: None,
            router: None,
            groups: Vec::new(),
            muted: BTreeSet::new(),
            secret: Secret(blake3::Hasher::new_keyed(&secret).finalize_xof()),
            now: Duration::ZERO,
            output: VecDeque::new(),
        }
    }

    /// Call whenever this device takes a host: a new one, itself, or the same one after a break.
    pub fn handle_host(&mut self, host: PlayerId) {
        self.host = Some(host);
        if host != self.member.me {
            self.router = None;
        } else if self.router.is_none() {
            let scatter = u64::from_le_bytes(self.secret.draw());
            self.router = Some(Router::new(&self.groups, self.member.seals.clone(), scatter));
        }
        self.member.greet();
    }

    /// Call after every turn, with everyone who is in the game.
    pub fn handle_groups(&mut self, groups: &[Group]) {
        if groups != self.groups {
            self.groups = groups.into();
            self.member.regroup(groups);
            self.router.iter_mut().for_each(|router| router.regroup(groups));
        }
    }

    /// `from` must be proven by the connection's key. A refused message changes nothing.
    pub fn handle_aside(&mut self, from: PlayerId, bytes: &[u8]) -> Result<(), DecodeError> {
        let now = self.now;
        if self.router.as_mut().is_some_and(|router| !router.has_time_for(from, bytes.len(), now)) {
            tracing::debug!(player = ?from, "dropped a chat message: they come too fast");
            return Ok(());
        }
        match (ChatMessage::decode(bytes)?, &mut self.router) {
            (ChatMessage::ToHost(message), Some(router)) => router.handle(from, message),
            (ChatMessage::ToHost(_), None) => return Err(DecodeError::WrongSender("guest")),
            (ChatMessage::ToGuest(message), _) if Some(from) == self.host => self.hear(message),
            (ChatMessage::ToGuest(_), _) => return Err(DecodeError::WrongSender("host")),
        }
        Ok(())
    }

    /// Sends all that is due.
    pub fn handle_time(&mut self, now: Duration) {
        self.now = now;
        let Some(host) = self.host else { return };
        for message in std::mem::take(&mut self.member.outbox) {
            match &mut self.router {
                Some(router) => router.handle(host, message),
                None => self.send(host, &ChatMessage::ToHost(message)),
            }
        }
        let Some(router) = &mut self.router else { return };
        router.run(now, &mut self.secret);
        for (to, message) in std::mem::take(&mut router.outbox) {
            match to == host {
                true => self.hear(message),
                false => self.send(to, &ChatMessage::ToGuest(message)),
            }
        }
    }

    /// The line is shown once a host has passed it on, however long it takes to find one.
    pub fn say(&mut self, channel: Channel, text: &str) -> Result<(), SayError> {
        self.remark(channel, text, false)
    }

    /// Has the host roll dice. A secret roll is one that is whispered to the game master.
    pub fn roll(&mut self, channel: Channel, formula: &Formula) -> Result<(), SayError> {
        self.remark(channel, &formula.to_string(), true)
    }

    /// Mixes fresh randomness into what dice are rolled from.
    pub fn stir(&mut self, entropy: [u8; 32]) {
        let mut hasher = blake3::Hasher::new_keyed(&self.secret.draw());
        self.secret = Secret(hasher.update(&entropy).finalize_xof());
    }

    pub fn poll_output(&mut self) -> Option<ChatOutput> {
        self.output.pop_front()
    }

    /// All that this player has heard on every channel, in order of id, but for those muted.
    pub fn transcript(&self) -> impl Iterator<Item = &Entry> {
        self.member.transcript.entries().filter(|entry| !self.is_muted(entry.author))
    }

    /// Hides all that a player says and has said, on this device alone. Nobody is told.
    pub fn set_muted(&mut self, player: PlayerId, muted: bool) {
        _ = if muted { self.muted.insert(player) } else { self.muted.remove(&player) };
    }

    pub fn is_muted(&self, player: PlayerId) -> bool {
        self.muted.contains(&player)
    }

    fn remark(&mut self, channel: Channel, text: &str, is_roll: bool) -> Result<(), SayError> {
        let text = Text::new(text)?;
        self.member.say(Remark { channel, ticket: self.secret.draw(), text, is_roll })
    }

    fn hear(&mut self, message: ToGuest) {
        let shown = self.member.handle(message).into_iter();
        let shown = shown.filter(|entry| !self.muted.contains(&entry.author));
        self.output.extend(shown.map(ChatOutput::Shown));
    }

    fn send(&mut self, to: PlayerId, message: &ChatMessage) {
        self.output.push_back(ChatOutput::Send(to, message.encode()));
    }
}

/// A stream of bytes that nobody else can foresee.
struct Secret(blake3::OutputReader);

impl Secret {
    /// From so many bits, the bias of the remainder is under one in ten thousand million million.
    fn roll(&mut self, sides: u32) -> u32 {
        (u64::from_le_bytes(self.draw()) % u64::from(sides.max(1))) as u32 + 1
    }

    fn draw<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.fill(&mut bytes);
        bytes
    }
}
