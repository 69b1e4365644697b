//! What a player sends: who they are, and what they do.

use prost::Message;
use skerry_sim::{Avatar, Command, Name, Side};

use super::values::{EMPTY, read_angle, read_pace, read_pos, write_pos, write_steer};
use crate::error::{Result, required};
use crate::pb::command::Kind;
use crate::{DecodeError, Wire, pb};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub name: Name,
    pub avatar: Avatar,
}

impl Profile {
    pub(super) fn write(&self) -> pb::Profile {
        pb::Profile { name: self.name.to_string(), avatar: self.avatar.name().into() }
    }

    pub(super) fn read(profile: pb::Profile) -> Result<Self> {
        let name = Name::new(&profile.name).map_err(DecodeError::impossible)?;
        Ok(Self { name, avatar: Avatar::named(&profile.avatar) })
    }
}

impl Wire for Profile {
    fn encode(&self) -> Vec<u8> {
        self.write().encode_to_vec()
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        Self::read(pb::Profile::decode(bytes)?)
    }
}

impl Wire for Command {
    /// A host-only command has no form of its own, and gives bytes that no peer accepts.
    fn encode(&self) -> Vec<u8> {
        let kind = match *self {
            Self::Join { .. } | Self::Leave => None,
            Self::Steer { heading, pace } => Some(Kind::Steer(write_steer(heading, pace))),
            Self::Halt => Some(Kind::Halt(EMPTY)),
            Self::MoveTo(to) => Some(Kind::MoveTo(write_pos(to))),
            Self::Board => Some(Kind::Board(EMPTY)),
            Self::Land => Some(Kind::Land(EMPTY)),
            Self::Fire(Side::Port) => Some(Kind::FirePort(EMPTY)),
            Self::Fire(Side::Starboard) => Some(Kind::FireStarboard(EMPTY)),
        };
        pb::Command { kind }.encode_to_vec()
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        Ok(match required("a command that a player may give", pb::Command::decode(bytes)?.kind)? {
            Kind::Steer(steer) => {
                Self::Steer { heading: read_angle(steer.heading)?, pace: read_pace(steer.running) }
            }
            Kind::Halt(_) => Self::Halt,
            Kind::MoveTo(to) => Self::MoveTo(read_pos(to)?),
            Kind::Board(_) => Self::Board,
            Kind::Land(_) => Self::Land,
            Kind::FirePort(_) => Self::Fire(Side::Port),
            Kind::FireStarboard(_) => Self::Fire(Side::Starboard),
        })
    }
}
