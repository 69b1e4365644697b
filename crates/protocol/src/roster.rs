//! Who is in a game, and how their devices can be reached: the part of the shared state that is
//! not the game's own.

use std::sync::Arc;

use skerry_sim::PlayerId;

use crate::error::{Result, required, within};
use crate::limits::MAX_CONTACT_BYTES;
use crate::turn::{read_player, read_tick};
use crate::{DecodeError, Stamp, pb};

/// How to reach a device. Only the transport reads the text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contact {
    text: Arc<str>,
    takes_browsers: bool,
}

impl Contact {
    pub fn new(text: &str) -> Result<Self> {
        within("a contact's length", text.len(), MAX_CONTACT_BYTES)?;
        if text.is_empty() {
            return Err(DecodeError::Missing("a contact"));
        }
        Ok(Self { text: text.into(), takes_browsers: false })
    }

    #[must_use]
    pub fn taking_browsers(self, takes_browsers: bool) -> Self {
        Self { takes_browsers, ..self }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether the device has said that browsers can call it. An invite or a save does not say.
    pub fn takes_browsers(&self) -> bool {
        self.takes_browsers
    }

    pub(crate) fn write(&self) -> pb::Contact {
        pb::Contact { text: self.as_str().into(), takes_browsers: self.takes_browsers }
    }

    pub(crate) fn read(field: impl Into<Option<pb::Contact>>) -> Result<Option<Self>> {
        let contact = field.into().filter(|contact| !contact.text.is_empty());
        contact.map(|it| Ok(Self::new(&it.text)?.taking_browsers(it.takes_browsers))).transpose()
    }
}

/// In order of fitness to host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    Desktop,
    Phone,
    /// It makes calls but takes none, so it hosts only a game that nobody else plays.
    Browser,
}

impl Device {
    pub(crate) fn write(self) -> i32 {
        i32::from(match self {
            Self::Desktop => pb::Device::Desktop,
            Self::Phone => pb::Device::Phone,
            Self::Browser => pb::Device::Browser,
        })
    }

    pub(crate) fn read(device: pb::Device) -> Self {
        match device {
            pb::Device::Desktop => Self::Desktop,
            pb::Device::Phone => Self::Phone,
            pb::Device::Browser => Self::Browser,
        }
    }
}

/// Whether a device answered when its host called it back. In order of fitness to host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Reachable,
    Untested,
    Unreachable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub player: PlayerId,
    /// The last of their commands that was applied or refused.
    pub last: Stamp,
    pub device: Device,
    pub contact: Option<Contact>,
    pub reach: Reach,
    pub caught_up: bool,
}

impl Member {
    pub fn is_browser(&self) -> bool {
        self.device == Device::Browser
    }

    pub fn takes_browsers(&self) -> bool {
        self.contact.as_ref().is_some_and(Contact::takes_browsers)
    }

    pub(crate) fn write(&self) -> pb::RosterMember {
        let reach = match self.reach {
            Reach::Reachable => pb::roster_member::Reach::Reachable,
            Reach::Untested => pb::roster_member::Reach::Untested,
            Reach::Unreachable => pb::roster_member::Reach::Unreachable,
        };
        pb::RosterMember {
            player: self.player.0.to_vec(),
            last: Some(self.last.write()),
            device: self.device.write(),
            contact: self.contact.as_ref().map(Contact::write),
            reach: reach.into(),
            caught_up: self.caught_up,
        }
    }

    pub(crate) fn read(field: impl Into<Option<pb::RosterMember>>) -> Result<Self> {
        let member = required("a member", field.into())?;
        Ok(Self {
            player: read_player(&member.player)?,
            last: Stamp::read(member.last)?,
            device: Device::read(member.device()),
            reach: match member.reach() {
                pb::roster_member::Reach::Reachable => Reach::Reachable,
                pb::roster_member::Reach::Untested => Reach::Untested,
                pb::roster_member::Reach::Unreachable => Reach::Unreachable,
            },
            caught_up: member.caught_up,
            contact: Contact::read(member.contact)?,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// Said goodbye.
    Left,
    /// Fell out of touch, and may be playing on elsewhere.
    Lost,
    PutOut,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Former {
    pub member: Member,
    pub parting: Parting,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    pub host: PlayerId,
    /// Whether the game shows itself on the network, and takes newcomers.
    pub listed: bool,
    /// The tick of the save that play went on from.
    pub resumed_at: u64,
    /// In order of arrival.
    pub members: Vec<Member>,
    /// Those who have gone since play began, the latest last.
    pub former: Vec<Former>,
    pub knocking: Vec<PlayerId>,
}

impl Roster {
    pub fn member(&self, player: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.player == player)
    }

    pub fn former(&self, player: PlayerId) -> Option<&Former> {
        self.former.iter().find(|former| former.member.player == player)
    }

    /// A player's entry, whether they are here or have gone.
    pub fn record(&self, player: PlayerId) -> Option<&Member> {
        self.member(player).or_else(|| Some(&self.former(player)?.member))
    }

    pub(crate) fn write(&self) -> pb::Roster {
        let former = |Former { member, parting }: &Former| {
            let parting = match parting {
                Parting::Left => pb::roster::Parting::Left,
                Parting::Lost => pb::roster::Parting::Lost,
                Parting::PutOut => pb::roster::Parting::PutOut,
            };
            pb::roster::Former { member: Some(member.write()), parting: parting.into() }
        };
        pb::Roster {
            host: self.host.0.to_vec(),
            listed: self.listed,
            resumed_at: self.resumed_at,
            members: self.members.iter().map(Member::write).collect(),
            former: self.former.iter().map(former).collect(),
            knocking: self.knocking.iter().map(|player| player.0.to_vec()).collect(),
        }
    }

    pub(crate) fn read(roster: pb::Roster) -> Result<Self> {
        let former = |former: pb::roster::Former| {
            let parting = match former.parting() {
                pb::roster::Parting::Left => Parting::Left,
                pb::roster::Parting::Lost => Parting::Lost,
                pb::roster::Parting::PutOut => Parting::PutOut,
            };
            Ok(Former { member: Member::read(former.member)?, parting })
        };
        Ok(Self {
            host: read_player(&roster.host)?,
            listed: roster.listed,
            resumed_at: read_tick(roster.resumed_at)?,
            members: roster.members.into_iter().map(Member::read).collect::<Result<_>>()?,
            former: roster.former.into_iter().map(former).collect::<Result<_>>()?,
            knocking: roster.knocking.iter().map(|id| read_player(id)).collect::<Result<_>>()?,
        })
    }
}
