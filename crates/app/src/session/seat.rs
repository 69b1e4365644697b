//! What a player has at a table beside the shared state. In Explore only the courier is used.

use std::sync::Arc;

use skerry_lockstep::GameId;
use skerry_maps::Map;
use skerry_protocol::Courier;
use skerry_sim::{BoardId, Campaign, Keeper, PlayerId};

use super::CoverArtist;
use crate::autosave::Belongings;
use crate::pending::Pending;
use crate::pictures::{Album, Exchange};

#[derive(Default)]
pub(crate) struct Seat {
    /// Only on the game master's device.
    pub keeper: Option<Keeper>,
    /// The keeper may have changed since the scene, the page and the save last heard.
    pub is_touched: bool,
    /// What the keeper was last told of the scene's switch.
    pub as_player: bool,
    pub courier: Courier,
    pub exchange: Exchange,
    pub artist: CoverArtist,
    pub notes: Arc<str>,
    /// Where the shelved boards are, until this separate copy has been saved.
    pub copied_from: Option<GameId>,
    pub unshelving: Option<Unshelving>,
}

/// A shelved board on its way to the keeper.
pub(crate) struct Unshelving {
    pub board: BoardId,
    /// None until the storage has answered.
    pub decoding: Option<Pending<Result<Map, String>>>,
}

impl Seat {
    pub fn new(me: PlayerId, belongings: Belongings, entropy: [u8; 32]) -> Self {
        let Belongings { campaign, covers, notes, copied_from, .. } = belongings;
        Self {
            keeper: campaign.map(|campaign| Keeper::new(me, campaign, entropy)),
            artist: CoverArtist::new(covers),
            notes,
            copied_from,
            ..Self::default()
        }
    }

    /// The game is on disk, with this copy of the campaign.
    pub fn handle_saved(&mut self, campaign: Option<Campaign>) {
        if let Some((keeper, campaign)) = self.keeper.as_mut().zip(campaign) {
            self.artist.follow(keeper.campaign());
            keeper.handle_saved(campaign);
            keeper.shelve_idle();
            (self.copied_from, self.is_touched) = (None, true);
        }
    }

    pub fn belongings(&self, album: &Album) -> Belongings {
        Belongings {
            campaign: self.keeper.as_ref().map(|keeper| keeper.campaign().clone()),
            covers: self.artist.covers.clone(),
            pictures: album.files().clone(),
            notes: self.notes.clone(),
            copied_from: self.copied_from,
            as_stored: Default::default(),
        }
    }
}
