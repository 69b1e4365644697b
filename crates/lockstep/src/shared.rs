//! The state that every device holds: the game, and who is in it.

use std::collections::BTreeMap;

use skerry_protocol::{DecodeError, Deed, PlayerId, Snapshot, Stamp, StateHash, Wire};

use crate::game::{Game, Order};
use crate::limits::HASH_INTERVAL;

#[derive(Clone)]
pub struct Shared<G> {
    game: G,
    /// Who is playing, each with the last of their commands that was applied or refused.
    members: BTreeMap<PlayerId, Stamp>,
}

impl<G: Game> Shared<G> {
    pub(crate) fn new(game: G) -> Self {
        Self { game, members: BTreeMap::new() }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn members(&self) -> impl Iterator<Item = PlayerId> {
        self.members.keys().copied()
    }

    pub fn hash(&self) -> StateHash {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&self.game.hash());
        for (player, stamp) in &self.members {
            hasher
                .update(&player.0)
                .update(&stamp.run.0.to_le_bytes())
                .update(&stamp.sequence.to_le_bytes());
        }
        hasher.finalize().into()
    }

    pub(crate) fn last_applied(&self, player: PlayerId) -> Option<Stamp> {
        self.members.get(&player).copied()
    }

    /// Carries out an order if it is sound, and says whether it was. Guests check again what the
    /// host has checked, so that no host can lead a game into a state that the rules do not reach.
    pub(crate) fn obey(&mut self, order: &Order<G>) -> bool {
        let player = order.player;
        match &order.deed {
            Deed::Join(introduction) => {
                let room =
                    self.members.contains_key(&player) || self.members.len() < G::MAX_PLAYERS;
                let joined = room && self.game.join(player, &introduction.profile);
                if joined {
                    self.members.insert(player, Stamp { run: introduction.run, sequence: 0 });
                }
                joined
            }
            Deed::Leave => self.members.remove(&player).map(|_| self.game.leave(player)).is_some(),
            Deed::Command(stamped) => {
                self.consume(player, stamped.stamp) && self.game.apply(player, &stamped.command)
            }
            Deed::Refused(stamp) => self.consume(player, *stamp),
        }
    }

    /// Marks a command as dealt with, unless it is stale or repeated.
    fn consume(&mut self, player: PlayerId, stamp: Stamp) -> bool {
        self.members
            .get_mut(&player)
            .filter(|last| stamp.follows(**last))
            .map(|last| *last = stamp)
            .is_some()
    }

    /// Ends a turn. Gives the hash if this is a tick at which hashes are compared.
    pub(crate) fn tick(&mut self) -> Option<StateHash> {
        self.game.tick();
        self.game.ticks().is_multiple_of(HASH_INTERVAL).then(|| self.hash())
    }

    pub(crate) fn pack(&self) -> Vec<u8> {
        Snapshot {
            hash: self.hash(),
            members: self.members.clone(),
            records: self.game.to_records(),
        }
        .encode()
    }

    pub(crate) fn unpack(bytes: &[u8]) -> Result<Self, DecodeError> {
        let Snapshot { hash, members, records } = Snapshot::decode(bytes)?;
        if members.len() > G::MAX_PLAYERS {
            return Err(DecodeError::TooLarge {
                what: "a snapshot's count of players",
                limit: G::MAX_PLAYERS,
            });
        }
        let shared = Self { game: G::from_records(records)?, members };
        if shared.hash() == hash {
            Ok(shared)
        } else {
            Err(DecodeError::Invalid("a snapshot's hash"))
        }
    }
}
