//! The one state that every device shares.

use std::sync::Arc;

use skerry_world::Terrain;

use crate::{Command, Name, Player, PlayerId, Refusal, canonical, explore};

/// A whole game at one tick. Clones share the terrain, and each player until that player changes.
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) terrain: Terrain,
    pub(crate) name: Name,
    pub(crate) owner: PlayerId,
    pub(crate) ticks: u64,
    /// In order of id.
    pub(crate) players: Vec<Arc<Player>>,
}

impl State {
    /// A game that nobody has joined yet, not even its owner.
    pub fn new(terrain: Terrain, name: Name, owner: PlayerId) -> Self {
        Self { terrain, name, owner, ticks: 0, players: Vec::new() }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn owner(&self) -> PlayerId {
        self.owner
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Everyone who ever joined, in order of id. Between two states, [`Arc::ptr_eq`] means unchanged.
    pub fn players(&self) -> &[Arc<Player>] {
        &self.players
    }

    /// The players who are in the game now, in order of id.
    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().map(Arc::as_ref).filter(|player| player.present)
    }

    /// Present or absent.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.index_of(id).ok().map(|index| &*self.players[index])
    }

    /// The player whom others join: the owner, or in their absence another who is present.
    pub fn leader(&self) -> Option<&Player> {
        self.player(self.owner).filter(|owner| owner.present).or_else(|| self.present().next())
    }

    /// Whether [`State::apply`] would carry the command out.
    pub fn check(&self, player: PlayerId, command: &Command) -> Result<(), Refusal> {
        explore::check(self, player, command)
    }

    /// Carries a command out; one that [`State::check`] refuses changes nothing.
    pub fn apply(&mut self, player: PlayerId, command: &Command) {
        if self.check(player, command).is_ok() {
            explore::apply(self, player, command);
        }
    }

    /// Moves everything on by a twentieth of a second.
    pub fn tick(&mut self) {
        explore::tick(self);
        self.ticks = self.ticks.saturating_add(1);
    }

    /// Covers all that the future depends on, and is the same on every platform.
    pub fn hash(&self) -> [u8; 32] {
        canonical::hash(self)
    }

    /// Where a player is in the list, or where they would go.
    pub(crate) fn index_of(&self, id: PlayerId) -> Result<usize, usize> {
        self.players.binary_search_by_key(&id, |player| player.id)
    }
}
