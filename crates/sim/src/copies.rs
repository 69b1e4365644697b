//! Two copies of one game: whether they were built on differently, and taking up the other.

use std::sync::Arc;

use crate::limits::MAX_PLAYERS;
use crate::{Deed, Hole, Kept, Ledger, Player, State, Step, Swap, Table, Voyage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AdoptError {
    #[error("the copy is of another world")]
    OtherWorld,
    #[error("the two copies together have over {MAX_PLAYERS} players")]
    TooManyPlayers,
}

impl State {
    /// Whether anything built, dug, bought or sunk here would be lost if `other` took its place.
    /// Moving is none of those, nor is what is seen or picked up on the way.
    pub fn has_work_missing_from(&self, other: &Self) -> bool {
        if self.lobby.is_some() {
            return false;
        }
        if let Some((ours, theirs)) = self.table().zip(other.table()) {
            return ours.has_work_missing_from(theirs);
        }
        let unlike = self.terrain.edits_unlike(&other.terrain);
        let has_done_more = |ours: &Arc<Player>| {
            ours.purse.work > other.player(ours.id).map_or(0, |it| it.purse.work)
        };
        unlike.iter().any(|region| self.terrain.edited().contains_key(region))
            || self.players.iter().any(has_done_more)
            || self.voyage.has_work_missing_from(&other.voyage)
    }

    /// Saves growing again the terrain that an earlier copy has grown. Nothing that is hashed changes.
    pub fn share_caches_with(&mut self, earlier: &Self) {
        self.terrain.share_caches_with(&earlier.terrain);
    }

    /// The copy's world and belongings under this game's name and charter, so a copy brings no
    /// rights with it. Whoever is present here stays present, and whoever the copy lacks is kept.
    pub fn adopt(&self, copy: &Self) -> Result<Self, AdoptError> {
        let is_same_game = match (self.table(), copy.table()) {
            (Some(ours), Some(theirs)) => ours.master_key == theirs.master_key,
            (None, None) => self.lobby.is_none() && self.terrain.is_same_world(&copy.terrain),
            _ => false,
        };
        if !is_same_game {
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
            voyage: self.voyage.adopt(&copy.voyage),
            ..Self::new(copy.terrain.clone(), self.name.clone(), self.owner())
        };
        if let Some((ours, theirs)) = self.table().zip(copy.table()) {
            adopted.table = Some(Arc::new(Table {
                builders: ours.builders.clone(),
                all_build: ours.all_build,
                is_frozen: false,
                pings: Vec::new(),
                rulers: Default::default(),
                deliveries: Default::default(),
                ..theirs.clone()
            }));
        }
        for player in self.present() {
            adopted.seat(player.id, player.name.clone(), player.avatar, None);
            adopted.set_away(player.id, self.is_away(player.id));
        }
        Ok(adopted)
    }
}

impl Voyage {
    fn has_work_missing_from(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.beaten, &other.beaten);
        let is_afloat_there =
            |(block, sunk): (_, &u64)| sunk & !theirs.pirates.get(block).unwrap_or(&0) != 0;
        let is_buried_there = |hole: &Hole| {
            hole.held_treasure
                && !other.ledger.chart.sheet(hole.at).is_some_and(|it| it.holes.contains(hole))
        };
        ours.pirates.iter().any(is_afloat_there)
            || !ours.forts.is_subset(&theirs.forts)
            || self.ledger.chart.sheets.values().flat_map(|sheet| &sheet.holes).any(is_buried_there)
    }

    /// The terms are the host's, and the log goes on from where its readers are.
    fn adopt(&self, copy: &Self) -> Self {
        let ledger = Ledger { works: Kept::default(), ..copy.ledger.clone() };
        Self { terms: self.terms, log: self.log.clone(), ledger, ..copy.clone() }
    }
}

impl Table {
    fn has_work_missing_from(&self, other: &Self) -> bool {
        let is_same_board = self.board_id == other.board_id;
        let is_built_alike = is_same_board && self.board.is_built_like(&other.board);
        let is_lost = |step: &Arc<Step>| {
            let is_new_piece = |deed: &Deed| match deed {
                Deed::Piece(id, Swap { was: None, .. }) => other.piece(*id).is_none(),
                _ => false,
            };
            let is_only_pieces = step.terrain.is_empty()
                && step.deeds.iter().all(|deed| matches!(deed, Deed::Piece(..)));
            step.deeds.iter().any(is_new_piece) || !(is_built_alike || is_only_pieces)
        };
        let has_lost_steps = self.histories.iter().any(|(id, ours)| {
            let known = other.histories.get(id).filter(|_| is_same_board).map_or(0, |it| it.made);
            ours.done.iter().filter(|step| step.serial > known).any(is_lost)
        });
        // A copy with less of the game master's work, and no steps of its own, is only older.
        has_lost_steps || (!is_built_alike && self.work >= other.work)
    }
}
