//! Asking a host for a seat, and its answer. A first join, a return and a handover all begin so.

use crate::error::{Result, required};
use crate::pb::seat_start::Opening as Kind;
use crate::turn::read_tick;
use crate::{Contact, Device, Mark, Stamp, Wire, pb};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request<P> {
    /// Comes back in the answer, so that the answer to an earlier request is not taken for it.
    pub attempt: u32,
    pub profile: P,
    pub device: Device,
    pub contact: Option<Contact>,
    /// The last command that the player has given.
    pub issued: Stamp,
    /// They have played in this run, and come back unasked.
    pub returning: bool,
    /// The end of their log, if they would like to go on from it.
    pub mark: Option<Mark>,
    pub holding: Option<Holding>,
}

/// How far a caller's own copy of the game has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holding {
    /// The tick at which it was loaded from a save.
    pub since: u64,
    pub tick: u64,
}

/// The state at `mark`, and then every later turn, is on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub attempt: u32,
    pub mark: Mark,
    pub opening: Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// The guest has that state already.
    Tail,
    Snapshot,
    /// A snapshot of a game that is older than the guest's copy.
    OlderSnapshot,
}

impl<P: Wire> Request<P> {
    pub(crate) fn write(&self) -> pb::SeatRequest {
        let holding = |Holding { since, tick }| pb::seat_request::Holding { since, tick };
        pb::SeatRequest {
            attempt: self.attempt,
            profile: self.profile.encode(),
            device: self.device.write(),
            contact: self.contact.as_ref().map(Contact::write),
            issued: Some(self.issued.write()),
            returning: self.returning,
            mark: self.mark.map(Mark::write),
            holding: self.holding.map(holding),
        }
    }

    pub(crate) fn read(request: pb::SeatRequest) -> Result<Self> {
        let holding = |pb::seat_request::Holding { since, tick }| -> Result<_> {
            Ok(Holding { since: read_tick(since)?, tick: read_tick(tick)? })
        };
        Ok(Self {
            attempt: request.attempt,
            profile: P::decode(&request.profile)?,
            device: Device::read(request.device()),
            contact: Contact::read(request.contact)?,
            issued: Stamp::read(request.issued)?,
            returning: request.returning,
            mark: request.mark.map(Mark::read).transpose()?,
            holding: request.holding.map(holding).transpose()?,
        })
    }
}

impl Start {
    pub(crate) fn write(self) -> pb::SeatStart {
        let opening = match self.opening {
            Opening::Tail => Kind::Tail,
            Opening::Snapshot => Kind::Snapshot,
            Opening::OlderSnapshot => Kind::OlderSnapshot,
        };
        pb::SeatStart {
            attempt: self.attempt,
            mark: Some(self.mark.write()),
            opening: opening.into(),
        }
    }

    pub(crate) fn read(start: pb::SeatStart) -> Result<Self> {
        Ok(Self {
            attempt: start.attempt,
            mark: Mark::read(required("a start's mark", start.mark)?)?,
            opening: match start.opening() {
                Kind::Tail => Opening::Tail,
                Kind::Snapshot => Opening::Snapshot,
                Kind::OlderSnapshot => Opening::OlderSnapshot,
            },
        })
    }
}
