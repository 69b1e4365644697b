//! What a device tells any other about its part in the game. Handover is decided from these.

use skerry_sim::PlayerId;

use crate::error::{Result, required};
use crate::pb::peer_status::Stance as Kind;
use crate::turn::read_player;
use crate::{Contact, Epoch, GameId, Mark, pb};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// Rises on a link each time that the sender wakes.
    pub round: u32,
    /// The latest round heard on this link. It tells news from what piled up during a sleep.
    pub echo: u32,
    /// Whether the sender wants a status in return.
    pub asks: bool,
    pub stance: Stance,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stance {
    /// Has neither a host nor a state.
    Outside,
    /// Has lost its host, and holds the turns up to this mark.
    Seeking(Mark),
    /// Hears this host.
    Following {
        host: PlayerId,
        contact: Option<Contact>,
    },
    Hosting(Claim),
}

/// What a host says of its branch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub game: GameId,
    pub epoch: Epoch,
    pub players: u32,
    pub has_owner: bool,
    pub unreachable: bool,
    /// It began alone, cut off or from a save, and nobody has joined it since.
    pub provisional: bool,
    pub contact: Option<Contact>,
}

impl Status {
    pub(crate) fn write(&self) -> pb::PeerStatus {
        let stance = match &self.stance {
            Stance::Outside => Kind::Outside(pb::Empty {}),
            Stance::Seeking(mark) => Kind::Seeking(mark.write()),
            Stance::Following { host, contact } => Kind::Following(pb::PeerLead {
                player: host.0.to_vec(),
                contact: contact.as_ref().map(Contact::write),
            }),
            Stance::Hosting(claim) => Kind::Hosting(pb::peer_status::Claim {
                game: claim.game.0.to_vec(),
                epoch: claim.epoch.0,
                players: claim.players,
                has_owner: claim.has_owner,
                unreachable: claim.unreachable,
                provisional: claim.provisional,
                contact: claim.contact.as_ref().map(Contact::write),
            }),
        };
        pb::PeerStatus { round: self.round, echo: self.echo, asks: self.asks, stance: Some(stance) }
    }

    pub(crate) fn read(status: pb::PeerStatus) -> Result<Self> {
        let stance = match required("a device's stance", status.stance)? {
            Kind::Outside(_) => Stance::Outside,
            Kind::Seeking(mark) => Stance::Seeking(Mark::read(mark)?),
            Kind::Following(lead) => Stance::Following {
                host: read_player(&lead.player)?,
                contact: Contact::read(lead.contact)?,
            },
            Kind::Hosting(claim) => Stance::Hosting(Claim {
                game: GameId::read(&claim.game)?,
                epoch: Epoch(claim.epoch),
                players: claim.players,
                has_owner: claim.has_owner,
                unreachable: claim.unreachable,
                provisional: claim.provisional,
                contact: Contact::read(claim.contact)?,
            }),
        };
        Ok(Self { round: status.round, echo: status.echo, asks: status.asks, stance })
    }
}
