//! What is said in chat, and the messages that carry it.

use std::sync::Arc;

use prost::Message;
pub use skerry_sim::{Group, GroupId};
use skerry_sim::{NameError, PlayerId, legible};

use crate::dice::{Formula, Roll};
use crate::error::{Result, exact, required, within};
pub use crate::limits::MAX_TEXT_CHARACTERS;
use crate::limits::{MAX_ASIDE_BYTES, MAX_TEXT_BYTES};
use crate::pb::chat_message::Kind;
use crate::{DecodeError, Wire, pb};

/// One line in any script: trimmed, composed (NFC), visible and of bounded length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(Arc<str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("the message has no visible character")]
    Empty,
    #[error("the message is too long: the most is {MAX_TEXT_CHARACTERS} characters")]
    TooLong,
    #[error("the message holds the control character U+{:04X}", u32::from(*.0))]
    Forbidden(char),
}

impl Text {
    pub fn new(text: &str) -> std::result::Result<Self, TextError> {
        legible(text, MAX_TEXT_CHARACTERS, MAX_TEXT_BYTES).map(Self).map_err(|error| match error {
            NameError::Empty | NameError::Invisible => TextError::Empty,
            NameError::TooLong => TextError::TooLong,
            NameError::Forbidden(character) => TextError::Forbidden(character),
        })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The text, without copying it.
    pub fn shared(&self) -> Arc<str> {
        self.0.clone()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// Those within earshot.
    Near,
    Everyone,
    /// This player alone.
    Whisper(PlayerId),
}

/// Whose history a line belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Room {
    Group(GroupId),
    Everyone,
    /// Each whisper belongs to its two people, and is never handed to another host.
    Whispers,
}

impl Room {
    pub fn carries(self, channel: Channel) -> bool {
        matches!(
            (self, channel),
            (Self::Group(_), Channel::Near)
                | (Self::Everyone, Channel::Everyone)
                | (Self::Whispers, Channel::Whisper(_))
        )
    }
}

/// All that a speaker sends. It does not name them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub channel: Channel,
    /// Unguessable. It tells a remark sent again from a new one, and it salts the line's [`Seal`].
    pub ticket: [u8; 16],
    pub text: Text,
    /// The text is a [`Formula`], for the host to roll.
    pub is_roll: bool,
}

impl Remark {
    pub fn formula(&self) -> Option<Formula> {
        self.is_roll.then(|| Formula::parse(self.text.as_str()).ok())?
    }
}

/// A remark as a host passed it on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub id: u64,
    pub author: PlayerId,
    pub remark: Remark,
    /// What the host rolled for each die of a formula.
    pub dice: Vec<u32>,
}

/// Lets a later host recognise a line, and tells nothing of who said what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seal {
    pub id: u64,
    pub digest: [u8; 16],
}

impl Line {
    pub fn roll(&self) -> Option<Roll> {
        self.remark.formula()?.roll(&self.dice)
    }

    pub fn seal(&self) -> Seal {
        let Self { id, author, remark: Remark { channel, ticket, text, is_roll: _ }, dice } = self;
        let mut hasher = blake3::Hasher::new_derive_key("skerry chat seal");
        hasher.update(&id.to_le_bytes()).update(&author.0);
        match channel {
            Channel::Near => hasher.update(&[0]),
            Channel::Everyone => hasher.update(&[1]),
            Channel::Whisper(to) => hasher.update(&[2]).update(&to.0),
        };
        hasher.update(&[dice.len() as u8]);
        dice.iter().for_each(|die| _ = hasher.update(&die.to_le_bytes()));
        hasher.update(ticket).update(text.as_str().as_bytes());
        let mut digest = [0; 16];
        hasher.finalize_xof().fill(&mut digest);
        Seal { id: *id, digest }
    }

    /// Also true of one remark that two hosts each gave an id.
    pub fn repeats(&self, other: &Self) -> bool {
        self.id == other.id
            || (self.author == other.author && self.remark.ticket == other.remark.ticket)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChatMessage {
    ToHost(ToHost),
    ToGuest(ToGuest),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToHost {
    /// Asks for all that may have been lost, and gives the highest id that the guest has met.
    Hello {
        last_id: u64,
    },
    Say(Remark),
    /// Lines from before this host's time.
    Recall(Room, Vec<Line>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToGuest {
    /// Ends the answer to a hello.
    Welcome,
    Seals(Vec<Seal>),
    /// Said just now.
    Said(Room, Vec<Line>),
    History(Room, Vec<Line>),
}

impl Wire for ChatMessage {
    fn encode(&self) -> Vec<u8> {
        let kind = match self {
            Self::ToHost(ToHost::Hello { last_id }) => Kind::Hello(*last_id),
            Self::ToHost(ToHost::Say(remark)) => Kind::Say(write_remark(remark)),
            Self::ToHost(ToHost::Recall(room, lines)) => Kind::Recall(write_lines(*room, lines)),
            Self::ToGuest(ToGuest::Welcome) => Kind::Welcome(pb::Empty {}),
            Self::ToGuest(ToGuest::Seals(seals)) => {
                let write =
                    |seal: &Seal| pb::seals::Seal { id: seal.id, digest: seal.digest.into() };
                Kind::Seals(pb::Seals { seals: seals.iter().map(write).collect() })
            }
            Self::ToGuest(ToGuest::Said(room, lines)) => Kind::Said(write_lines(*room, lines)),
            Self::ToGuest(ToGuest::History(room, lines)) => {
                Kind::History(write_lines(*room, lines))
            }
        };
        pb::ChatMessage { kind: Some(kind) }.encode_to_vec()
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        within("a chat message's size", bytes.len(), MAX_ASIDE_BYTES)?;
        Ok(match required("a chat message's kind", pb::ChatMessage::decode(bytes)?.kind)? {
            Kind::Hello(last_id) => Self::ToHost(ToHost::Hello { last_id }),
            Kind::Say(remark) => Self::ToHost(ToHost::Say(read_remark(remark)?)),
            Kind::Recall(lines) => Self::ToHost(read_lines(lines, ToHost::Recall)?),
            Kind::Welcome(_) => Self::ToGuest(ToGuest::Welcome),
            Kind::Seals(pb::Seals { seals }) => {
                let read = |seal: pb::seals::Seal| {
                    Ok(Seal { id: seal.id, digest: exact("a seal", &seal.digest)? })
                };
                Self::ToGuest(ToGuest::Seals(seals.into_iter().map(read).collect::<Result<_>>()?))
            }
            Kind::Said(lines) => Self::ToGuest(read_lines(lines, ToGuest::Said)?),
            Kind::History(lines) => Self::ToGuest(read_lines(lines, ToGuest::History)?),
        })
    }
}

fn write_remark(Remark { channel, ticket, text, is_roll }: &Remark) -> pb::Remark {
    let to_everyone = *channel == Channel::Everyone;
    let whisper_to = if let Channel::Whisper(to) = channel { to.0.into() } else { Vec::new() };
    let (ticket, text) = (ticket.into(), text.as_str().into());
    pb::Remark { to_everyone, ticket, text, whisper_to, is_roll: *is_roll }
}

fn read_remark(remark: pb::Remark) -> Result<Remark> {
    let text = Text::new(&remark.text).map_err(DecodeError::impossible)?;
    if remark.is_roll {
        Formula::parse(text.as_str()).map_err(DecodeError::impossible)?;
    }
    Ok(Remark {
        channel: match remark.whisper_to.as_slice() {
            [] if remark.to_everyone => Channel::Everyone,
            [] => Channel::Near,
            to => Channel::Whisper(PlayerId(exact("a player's id", to)?)),
        },
        ticket: exact("a remark's ticket", &remark.ticket)?,
        text,
        is_roll: remark.is_roll,
    })
}

fn write_lines(room: Room, lines: &[Line]) -> pb::Lines {
    let write = |Line { id, author, remark, dice }: &Line| pb::lines::Line {
        id: *id,
        author: author.0.into(),
        remark: Some(write_remark(remark)),
        dice: dice.clone(),
    };
    let group = match room {
        Room::Group(GroupId(id)) => id.into(),
        Room::Everyone | Room::Whispers => Vec::new(),
    };
    pb::Lines {
        group,
        lines: lines.iter().map(write).collect(),
        are_whispers: room == Room::Whispers,
    }
}

fn read_lines<M>(lines: pb::Lines, message: fn(Room, Vec<Line>) -> M) -> Result<M> {
    let room = match lines.group.as_slice() {
        [] if lines.are_whispers => Room::Whispers,
        [] => Room::Everyone,
        id => Room::Group(GroupId(exact("a group's id", id)?)),
    };
    let read = |line: pb::lines::Line| {
        let remark = read_remark(required("a line's remark", line.remark)?)?;
        if !room.carries(remark.channel) {
            return Err(DecodeError::Invalid("a line's channel"));
        }
        let author = PlayerId(exact("a player's id", &line.author)?);
        let line = Line { id: line.id, author, remark, dice: line.dice };
        let is_sound =
            if line.remark.is_roll { line.roll().is_some() } else { line.dice.is_empty() };
        is_sound.then_some(line).ok_or(DecodeError::Invalid("a roll's dice"))
    };
    Ok(message(room, lines.lines.into_iter().map(read).collect::<Result<_>>()?))
}
