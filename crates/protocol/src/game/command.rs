//! What a player sends: who they are, and what they do.

use prost::Message;
use skerry_sim::{Avatar, Command, Decree, Entry, Name, Proof, Side};

use crate::error::{Result, exact, required};
use crate::pb::command::Kind;
use crate::values::{
    EMPTY, read_angle, read_entry, read_id, read_name, read_pace, read_pos, write_id, write_pos,
    write_steer,
};
use crate::{Wire, battle, pb, table, voyage};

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
        Ok(Self { name: read_name(&profile.name)?, avatar: Avatar::named(&profile.avatar) })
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

/// A profile as a caller gives it. With nothing more, its bytes are those of the profile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Introduction {
    pub profile: Profile,
    /// It lets a game master in from a device that the table has never met.
    pub proof: Option<Proof>,
    /// In a Battle, they take no slot even if one is open.
    pub spectates: bool,
}

impl Wire for Introduction {
    fn encode(&self) -> Vec<u8> {
        let pb::Profile { name, avatar } = self.profile.write();
        let proof = self.proof.map(|proof| proof.0.into()).unwrap_or_default();
        pb::Introduction { name, avatar, proof, spectates: self.spectates }.encode_to_vec()
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let pb::Introduction { name, avatar, proof, spectates } = pb::Introduction::decode(bytes)?;
        Ok(Self {
            profile: Profile::read(pb::Profile { name, avatar })?,
            proof: (!proof.is_empty()).then(|| exact("a proof", &proof).map(Proof)).transpose()?,
            spectates,
        })
    }
}

impl Wire for Command {
    /// A host-only command has no form of its own, and gives bytes that no peer accepts.
    fn encode(&self) -> Vec<u8> {
        let kind = match *self {
            Self::Join { .. } | Self::Leave | Self::Knock { .. } | Self::Withdraw => None,
            Self::Table(ref it) => Some(Kind::Table(table::command::write(it).encode_to_vec())),
            Self::Battle(ref it) => Some(Kind::Battle(battle::command::write(it).encode_to_vec())),
            Self::Voyage(ref it) => Some(Kind::Voyage(voyage::command::write(it).encode_to_vec())),
            Self::Decree(decree) => Some(write_decree(decree)),
            Self::SetAway(away) => Some(Kind::SetAway(away)),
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
            Kind::Table(bytes) => Self::Table(table::command::read(Message::decode(&*bytes)?)?),
            Kind::Battle(bytes) => Self::Battle(battle::command::read(Message::decode(&*bytes)?)?),
            Kind::Voyage(bytes) => Self::Voyage(voyage::command::read(Message::decode(&*bytes)?)?),
            Kind::Halt(_) => Self::Halt,
            Kind::MoveTo(to) => Self::MoveTo(read_pos(to)?),
            Kind::Board(_) => Self::Board,
            Kind::Land(_) => Self::Land,
            Kind::FirePort(_) => Self::Fire(Side::Port),
            Kind::FireStarboard(_) => Self::Fire(Side::Starboard),
            Kind::SetAway(away) => Self::SetAway(away),
            Kind::Admit(id) => Self::Decree(Decree::Admit(read_id(id)?)),
            Kind::Decline(id) => Self::Decree(Decree::Decline(read_id(id)?)),
            Kind::Kick(id) => Self::Decree(Decree::Kick(read_id(id)?)),
            Kind::Ban(id) => Self::Decree(Decree::Ban(read_id(id)?)),
            Kind::Unban(id) => Self::Decree(Decree::Unban(read_id(id)?)),
            Kind::NameDeputy(id) => Self::Decree(Decree::SetDeputy(read_id(id)?, true)),
            Kind::UnnameDeputy(id) => Self::Decree(Decree::SetDeputy(read_id(id)?, false)),
            Kind::SetAdmitsAnyone(anyone) => Self::Decree(Decree::SetEntry(read_entry(anyone))),
            Kind::SetLocked(locked) => Self::Decree(Decree::SetLocked(locked)),
            Kind::SetPaused(paused) => Self::Decree(Decree::SetPaused(paused)),
        })
    }
}

fn write_decree(decree: Decree) -> Kind {
    match decree {
        Decree::Admit(id) => Kind::Admit(write_id(&id)),
        Decree::Decline(id) => Kind::Decline(write_id(&id)),
        Decree::Kick(id) => Kind::Kick(write_id(&id)),
        Decree::Ban(id) => Kind::Ban(write_id(&id)),
        Decree::Unban(id) => Kind::Unban(write_id(&id)),
        Decree::SetDeputy(id, true) => Kind::NameDeputy(write_id(&id)),
        Decree::SetDeputy(id, false) => Kind::UnnameDeputy(write_id(&id)),
        Decree::SetEntry(entry) => Kind::SetAdmitsAnyone(entry == Entry::Anyone),
        Decree::SetLocked(locked) => Kind::SetLocked(locked),
        Decree::SetPaused(paused) => Kind::SetPaused(paused),
    }
}
