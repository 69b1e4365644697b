//! The messages on a link. A device is host or guest by turns, so one type serves both ways.

use prost::Message as _;
use skerry_sim::PlayerId;

use crate::error::{Result, required, tamed, within};
use crate::limits::{MAX_ASIDE_BYTES, MAX_MESSAGE_BYTES, MAX_SNAPSHOT_BYTES};
use crate::pb::envelope::Body;
use crate::pb::refusal::Reason;
use crate::turn::read_player;
use crate::{
    Contact, DecodeError, GameId, Mark, Request, Stamped, Start, Status, Turn, Version, Wire, pb,
};

/// None names its sender: that is the link's key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message<P, C> {
    /// A caller's first message, with the game that it seeks if it knows.
    Hello(Option<GameId>),
    /// A hello from another version, of which nothing more can be read.
    ForeignHello(Version),
    Refusal {
        host: Version,
        reason: Refusal,
    },

    Heartbeat,
    Status(Status),
    /// Asks a device that has also lost the host for the turns after this mark.
    Fetch(Mark),
    Turn(Turn<P, C>),
    Farewell(Farewell),

    Chunk(Chunk),
    /// How much of a snapshot has arrived.
    Received {
        bytes: u32,
    },
    /// Passes between a guest and its host, and is no part of the game's state.
    Aside(Vec<u8>),

    Request(Request<P>),
    Command(Stamped<C>),
    /// A guest's sign of life: the tick that it has reached, or none while it loads.
    Progress(Option<u64>),
    /// The guest's hash differed, and it needs a fresh snapshot.
    Mismatch {
        tick: u64,
    },
    /// The guest's own contact has changed.
    Contact(Option<Contact>),

    Start(Start),
    /// The caller must wait to be let in.
    Knocking,
    /// A device worth calling: another branch's host, or one that may succeed this host.
    Lead {
        player: PlayerId,
        contact: Contact,
    },
    /// After [`Opening::OlderSnapshot`](crate::Opening): the guest's copy is worth moving to.
    CopyOffered,
    /// The host accepts the guest's newer copy.
    CopyWanted,
    /// That copy has become the game, and a snapshot follows.
    CopyTaken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the host has another version")]
    Version,
    #[error("the game is full")]
    Full,
    /// Also stands for any reason that this version does not know.
    #[error("the game is closed")]
    Closed,
    #[error("the game is this player's own")]
    OwnGame,
    #[error("this player is banned from the game")]
    Banned,
    #[error("the game is locked")]
    Locked,
    #[error("this player was not let in")]
    Declined,
    #[error("nobody who can let players in is there")]
    NobodyToAsk,
    #[error("this player was put out of the game")]
    Kicked,
    #[error("this player joined again from another window or device")]
    Replaced,
}

const REASONS: [(Refusal, Reason); 10] = [
    (Refusal::Version, Reason::Version),
    (Refusal::Full, Reason::Full),
    (Refusal::Closed, Reason::Closed),
    (Refusal::OwnGame, Reason::OwnGame),
    (Refusal::Banned, Reason::Banned),
    (Refusal::Locked, Reason::Locked),
    (Refusal::Declined, Reason::Declined),
    (Refusal::NobodyToAsk, Reason::NobodyToAsk),
    (Refusal::Kicked, Reason::Kicked),
    (Refusal::Replaced, Reason::Replaced),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Farewell {
    Leaving,
    /// The other side broke the protocol, in this way.
    Dropped(String),
}

/// Part of a compressed snapshot. It lies within `total`, and is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    pub offset: u32,
    pub total: u32,
    pub data: Vec<u8>,
}

impl<P: Wire, C: Wire> Message<P, C> {
    /// The bytes of [`Message::Turn`], without giving up the turn.
    pub fn encode_turn(turn: &Turn<P, C>) -> Vec<u8> {
        seal(Body::Turn(turn.write()))
    }
}

impl<P: Wire, C: Wire> Wire for Message<P, C> {
    fn encode(&self) -> Vec<u8> {
        let hello = |version: Version, introduction| {
            Body::Hello(pb::Hello { version: version.write(), introduction })
        };
        seal(match self {
            Self::Hello(game) => {
                hello(Version::current(), game.map(|game| game.0.to_vec()).unwrap_or_default())
            }
            Self::ForeignHello(version) => hello(*version, Vec::new()),
            Self::Refusal { host, reason } => Body::Refusal(pb::Refusal {
                host_version: host.write(),
                reason: reason.write().into(),
            }),
            Self::Heartbeat => Body::Heartbeat(pb::Empty {}),
            Self::Status(status) => Body::Status(status.write()),
            Self::Fetch(mark) => Body::Fetch(mark.write()),
            Self::Turn(turn) => Body::Turn(turn.write()),
            Self::Farewell(farewell) => Body::Farewell(farewell.write()),
            Self::Chunk(chunk) => {
                let Chunk { offset, total, data } = chunk.clone();
                Body::Chunk(pb::Chunk { offset, total, data })
            }
            Self::Received { bytes } => Body::ReceivedBytes(*bytes),
            Self::Aside(bytes) => Body::Aside(bytes.clone()),
            Self::Request(request) => Body::Request(request.write()),
            Self::Command(command) => Body::Command(command.write()),
            Self::Progress(Some(tick)) => Body::ProgressTick(*tick),
            Self::Progress(None) => Body::Loading(pb::Empty {}),
            Self::Mismatch { tick } => Body::MismatchAtTick(*tick),
            Self::Contact(contact) => {
                Body::Contact(contact.as_ref().map(Contact::write).unwrap_or_default())
            }
            Self::Start(start) => Body::Start(start.write()),
            Self::Knocking => Body::Knocking(pb::Empty {}),
            Self::Lead { player, contact } => Body::Lead(pb::PeerLead {
                player: player.0.to_vec(),
                contact: Some(contact.write()),
            }),
            Self::CopyOffered => Body::CopyOffered(pb::Empty {}),
            Self::CopyWanted => Body::CopyWanted(pb::Empty {}),
            Self::CopyTaken => Body::CopyTaken(pb::Empty {}),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        within("a message's size", bytes.len(), MAX_MESSAGE_BYTES)?;
        Ok(match required("a message's body", pb::Envelope::decode(bytes)?.body)? {
            Body::Hello(hello) => match Version::read(hello.version)? {
                version if version != Version::current() => Self::ForeignHello(version),
                _ if hello.introduction.is_empty() => Self::Hello(None),
                _ => Self::Hello(Some(GameId::read(&hello.introduction)?)),
            },
            Body::Refusal(refusal) => Self::Refusal {
                host: Version::read(refusal.host_version)?,
                reason: Refusal::read(refusal.reason()),
            },
            Body::Heartbeat(_) => Self::Heartbeat,
            Body::Status(status) => Self::Status(Status::read(status)?),
            Body::Fetch(mark) => Self::Fetch(Mark::read(mark)?),
            Body::Turn(turn) => Self::Turn(Turn::read(turn)?),
            Body::Farewell(farewell) => Self::Farewell(Farewell::read(farewell)?),
            Body::Chunk(chunk) => Self::Chunk(Chunk::read(chunk)?),
            Body::ReceivedBytes(bytes) => Self::Received { bytes },
            Body::Aside(bytes) => {
                within("an aside's size", bytes.len(), MAX_ASIDE_BYTES)?;
                Self::Aside(bytes)
            }
            Body::Request(request) => Self::Request(Request::read(request)?),
            Body::Command(command) => Self::Command(Stamped::read(command)?),
            Body::ProgressTick(tick) => Self::Progress(Some(tick)),
            Body::Loading(_) => Self::Progress(None),
            Body::MismatchAtTick(tick) => Self::Mismatch { tick },
            Body::Contact(contact) => Self::Contact(Contact::read(contact)?),
            Body::Start(start) => Self::Start(Start::read(start)?),
            Body::Knocking(_) => Self::Knocking,
            Body::Lead(lead) => Self::Lead {
                player: read_player(&lead.player)?,
                contact: required("a contact", Contact::read(lead.contact)?)?,
            },
            Body::CopyOffered(_) => Self::CopyOffered,
            Body::CopyWanted(_) => Self::CopyWanted,
            Body::CopyTaken(_) => Self::CopyTaken,
        })
    }
}

fn seal(body: Body) -> Vec<u8> {
    pb::Envelope { body: Some(body) }.encode_to_vec()
}

impl Refusal {
    fn write(self) -> Reason {
        REASONS.iter().find(|row| row.0 == self).map_or(Reason::Unknown, |row| row.1)
    }

    fn read(reason: Reason) -> Self {
        REASONS.iter().find(|row| row.1 == reason).map_or(Self::Closed, |row| row.0)
    }
}

impl Farewell {
    fn write(&self) -> pb::Farewell {
        let reason = match self {
            Self::Leaving => pb::farewell::Reason::Leaving(pb::Empty {}),
            Self::Dropped(why) => pb::farewell::Reason::Dropped(tamed(why)),
        };
        pb::Farewell { reason: Some(reason) }
    }

    fn read(farewell: pb::Farewell) -> Result<Self> {
        Ok(match required("a farewell's reason", farewell.reason)? {
            pb::farewell::Reason::Leaving(_) => Self::Leaving,
            pb::farewell::Reason::Dropped(why) => Self::Dropped(tamed(&why)),
        })
    }
}

impl Chunk {
    fn read(pb::Chunk { offset, total, data }: pb::Chunk) -> Result<Self> {
        within("a snapshot's size", total as usize, MAX_SNAPSHOT_BYTES)?;
        if data.is_empty() || u64::from(offset) + data.len() as u64 > u64::from(total) {
            return Err(DecodeError::Invalid("a chunk's place in its snapshot"));
        }
        Ok(Self { offset, total, data })
    }
}
