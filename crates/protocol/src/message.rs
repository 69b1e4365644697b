//! The messages on a link, one type for each direction.

use prost::Message;

use crate::error::{Result, required, tamed, within};
use crate::limits::{MAX_MESSAGE_BYTES, MAX_SNAPSHOT_BYTES};
use crate::pb::envelope::Body;
use crate::{DecodeError, Introduction, Stamped, Turn, TurnId, Version, Wire, pb};

/// From a guest to the host. None names its sender: that is the link's key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuestMessage<P, C> {
    Hello(Introduction<P>),
    /// A hello from another version, of which nothing more can be read.
    ForeignHello(Version),
    Command(Stamped<C>),
    Heartbeat,
    /// How much of the snapshot has arrived.
    Received {
        bytes: u32,
    },
    /// The guest's hash differed, and it needs a fresh snapshot.
    Mismatch {
        tick: u64,
    },
    Leaving,
}

/// From the host to a guest. Its turns are its heartbeat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostMessage<P, C> {
    Refusal {
        host: Version,
        reason: Refusal,
    },
    Turn(Turn<P, C>),
    /// A snapshot of the state after this turn is on its way, and every later turn follows.
    SnapshotFollows(TurnId),
    Chunk(Chunk),
    Farewell(Farewell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Version,
    Full,
    /// Also stands for any reason that this version does not know.
    Closed,
    OwnGame,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Farewell {
    HostLeft,
    /// The same player has joined again on another link.
    Replaced,
    Dropped(String),
}

/// Part of the compressed snapshot of a tick. It lies within `total`, and is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    pub tick: u64,
    pub offset: u32,
    pub total: u32,
    pub data: Vec<u8>,
}

impl<P: Wire, C: Wire> Wire for GuestMessage<P, C> {
    fn encode(&self) -> Vec<u8> {
        let hello = |version: Version, introduction| {
            Body::Hello(pb::Hello { version: version.write(), introduction })
        };
        seal(match self {
            Self::Hello(introduction) => {
                hello(Version::current(), introduction.write().encode_to_vec())
            }
            Self::ForeignHello(version) => hello(*version, Vec::new()),
            Self::Command(command) => Body::Command(command.write()),
            Self::Heartbeat => Body::Heartbeat(pb::Empty {}),
            Self::Received { bytes } => Body::ReceivedBytes(*bytes),
            Self::Mismatch { tick } => Body::MismatchAtTick(*tick),
            Self::Leaving => Body::Leaving(pb::Empty {}),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        Ok(match open(bytes)? {
            Body::Hello(hello) => match Version::read(hello.version)? {
                version if version != Version::current() => Self::ForeignHello(version),
                _ => Self::Hello(Introduction::read(pb::Introduction::decode(
                    &*hello.introduction,
                )?)?),
            },
            Body::Command(command) => Self::Command(Stamped::read(command)?),
            Body::Heartbeat(_) => Self::Heartbeat,
            Body::ReceivedBytes(bytes) => Self::Received { bytes },
            Body::MismatchAtTick(tick) => Self::Mismatch { tick },
            Body::Leaving(_) => Self::Leaving,
            Body::Refusal(_)
            | Body::Turn(_)
            | Body::SnapshotFollows(_)
            | Body::Chunk(_)
            | Body::Farewell(_) => {
                return Err(DecodeError::WrongSender("host"));
            }
        })
    }
}

impl<P: Wire, C: Wire> Wire for HostMessage<P, C> {
    fn encode(&self) -> Vec<u8> {
        seal(match self {
            Self::Refusal { host, reason } => Body::Refusal(pb::Refusal {
                host_version: host.write(),
                reason: reason.write().into(),
            }),
            Self::Turn(turn) => Body::Turn(turn.write()),
            Self::SnapshotFollows(id) => Body::SnapshotFollows(id.write()),
            Self::Chunk(chunk) => {
                let Chunk { tick, offset, total, data } = chunk.clone();
                Body::Chunk(pb::Chunk { tick, offset, total, data })
            }
            Self::Farewell(farewell) => Body::Farewell(farewell.write()),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        Ok(match open(bytes)? {
            Body::Refusal(refusal) => Self::Refusal {
                host: Version::read(refusal.host_version)?,
                reason: Refusal::read(refusal.reason()),
            },
            Body::Turn(turn) => Self::Turn(Turn::read(turn)?),
            Body::SnapshotFollows(id) => Self::SnapshotFollows(TurnId::read(id)?),
            Body::Chunk(chunk) => Self::Chunk(Chunk::read(chunk)?),
            Body::Farewell(farewell) => Self::Farewell(Farewell::read(farewell)?),
            Body::Hello(_)
            | Body::Command(_)
            | Body::Heartbeat(_)
            | Body::ReceivedBytes(_)
            | Body::MismatchAtTick(_)
            | Body::Leaving(_) => return Err(DecodeError::WrongSender("guest")),
        })
    }
}

fn seal(body: Body) -> Vec<u8> {
    pb::Envelope { body: Some(body) }.encode_to_vec()
}

fn open(bytes: &[u8]) -> Result<Body> {
    within("a message's size", bytes.len(), MAX_MESSAGE_BYTES)?;
    required("a message's body", pb::Envelope::decode(bytes)?.body)
}

impl Refusal {
    fn write(self) -> pb::refusal::Reason {
        match self {
            Self::Version => pb::refusal::Reason::Version,
            Self::Full => pb::refusal::Reason::Full,
            Self::Closed => pb::refusal::Reason::Closed,
            Self::OwnGame => pb::refusal::Reason::OwnGame,
        }
    }

    fn read(reason: pb::refusal::Reason) -> Self {
        match reason {
            pb::refusal::Reason::Version => Self::Version,
            pb::refusal::Reason::Full => Self::Full,
            pb::refusal::Reason::Closed | pb::refusal::Reason::Unknown => Self::Closed,
            pb::refusal::Reason::OwnGame => Self::OwnGame,
        }
    }
}

impl Farewell {
    fn write(&self) -> pb::Farewell {
        let reason = match self {
            Self::HostLeft => pb::farewell::Reason::HostLeft(pb::Empty {}),
            Self::Replaced => pb::farewell::Reason::Replaced(pb::Empty {}),
            Self::Dropped(why) => pb::farewell::Reason::Dropped(tamed(why)),
        };
        pb::Farewell { reason: Some(reason) }
    }

    fn read(farewell: pb::Farewell) -> Result<Self> {
        Ok(match required("a farewell's reason", farewell.reason)? {
            pb::farewell::Reason::HostLeft(_) => Self::HostLeft,
            pb::farewell::Reason::Replaced(_) => Self::Replaced,
            pb::farewell::Reason::Dropped(why) => Self::Dropped(tamed(&why)),
        })
    }
}

impl Chunk {
    fn read(pb::Chunk { tick, offset, total, data }: pb::Chunk) -> Result<Self> {
        within("a snapshot's size", total as usize, MAX_SNAPSHOT_BYTES)?;
        if data.is_empty() || u64::from(offset) + data.len() as u64 > u64::from(total) {
            return Err(DecodeError::Invalid("a chunk's place in its snapshot"));
        }
        Ok(Self { tick, offset, total, data })
    }
}
