//! Whose ship a player sails in, and what they do there.

use skerry_world::SiteId;

use crate::{Player, PlayerId, Ship, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Duty {
    /// While this is set, [`Player::ship`] is a copy of the captain's.
    pub crewing: Option<Crewing>,
    /// Each ship has exactly one player at its helm.
    pub post: Post,
    /// Ticks until their swivel gun is loaded.
    pub reload: u8,
    /// The last harbour that they were in, where they wake if their ship sinks.
    pub harbour: Option<SiteId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crewing {
    /// The ship's owner, who is present and crews for nobody.
    pub captain: PlayerId,
    /// Out of the world until its owner leaves the crew.
    pub own_ship: Ship,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Post {
    #[default]
    Helm,
    Guns,
}

impl Player {
    /// The owner of the ship that they sail in.
    pub fn captain(&self) -> PlayerId {
        self.duty.crewing.map_or(self.id, |crewing| crewing.captain)
    }

    /// Whether [`Player::ship`] is theirs and in the world, and so is to be drawn.
    pub fn has_own_ship_afloat(&self) -> bool {
        self.present && self.duty.crewing.is_none()
    }

    /// Afloat or put away.
    pub fn own_ship(&self) -> &Ship {
        self.duty.crewing.as_ref().map_or(&self.ship, |crewing| &crewing.own_ship)
    }

    pub(crate) fn own_ship_mut(&mut self) -> &mut Ship {
        self.duty.crewing.as_mut().map_or(&mut self.ship, |crewing| &mut crewing.own_ship)
    }

    pub fn is_at_guns(&self) -> bool {
        self.is_aboard() && self.duty.post == Post::Guns
    }
}

impl State {
    /// All who sail in a captain's ship, the captain too, aboard or ashore. In order of id.
    pub fn crew_of(&self, captain: PlayerId) -> impl Iterator<Item = &Player> {
        self.present().filter(move |player| player.captain() == captain)
    }

    /// How many of them are at the guns, and not away.
    pub fn gunners_of(&self, captain: PlayerId) -> usize {
        self.crew_of(captain).filter(|hand| hand.is_at_guns() && !self.is_away(hand.id)).count()
    }
}
