//! Two copies of one game: whether they were built on differently, and taking up the other.

use std::sync::Arc;

use crate::limits::MAX_PLAYERS;
use crate::{Player, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AdoptError {
    #[error("the copy is of another world")]
    OtherWorld,
    #[error("the two copies together have over {MAX_PLAYERS} players")]
    TooManyPlayers,
}

impl State {
    /// Whether anything built here would be lost if `other` took its place. Moving is not building.
    pub fn has_work_missing_from(&self, other: &Self) -> bool {
        let unlike = self.terrain.edits_unlike(&other.terrain);
        unlike.iter().any(|region| self.terrain.edited().contains_key(region))
    }

    /// The copy's world and belongings under this game's name and charter, so a copy brings no
    /// rights with it. Whoever is present here stays present, and whoever the copy lacks is kept.
    pub fn adopt(&self, copy: &Self) -> Result<Self, AdoptError> {
        if !self.terrain.is_same_world(&copy.terrain) {
            return Err(AdoptError::OtherWorld);
        }
        let only_here = self.players.iter().filter(|player| copy.player(player.id).is_none());
        let mut players: Vec<Arc<Player>> = copy.players.iter().chain(only_here).cloned().collect();
        if players.len() > MAX_PLAYERS {
            return Err(AdoptError::TooManyPlayers);
        }
        players.sort_by_key(|player| player.id);
        for player in players.iter_mut().filter(|player| player.present) {
            crate::explore::leave(Arc::make_mut(player));
        }
        let mut adopted = Self {
            players,
            ticks: self.ticks.max(copy.ticks),
            charter: self.charter.clone(),
            ..Self::new(copy.terrain.clone(), self.name.clone(), self.owner())
        };
        for player in self.present() {
            adopted.seat(player.id, player.name.clone(), player.avatar, None);
            adopted.set_away(player.id, self.is_away(player.id));
        }
        Ok(adopted)
    }
}
