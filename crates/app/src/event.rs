//! What happens in a game, for front ends with no page: the command line, bots and tests.

use skerry_sim::{Player, PlayerId, State};
use skerry_world::Pos;

use crate::{Channel, NearbyGame, Notice, Question};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// This player is in the game. An error before this means that they will not be.
    Ready {
        player: PlayerId,
        invite: Option<String>,
    },
    /// This device's invite has changed since `Ready`.
    Invite(String),
    /// Another player is in the game. After `Ready`, it comes for each who already was.
    Joined {
        player: PlayerId,
        name: String,
    },
    Left {
        player: PlayerId,
        name: String,
    },
    /// A stranger asks to be let in, and this player may answer.
    Knock {
        player: PlayerId,
        name: String,
    },
    /// This player has knocked, and waits to be let in. It comes before `Ready`.
    Knocking,
    /// Who hosts now: after `Ready`, and whenever it changes.
    Host {
        player: PlayerId,
    },
    /// Each message once, this player's own too.
    Chat {
        id: u64,
        player: PlayerId,
        channel: Channel,
        text: String,
    },
    /// A choice waits for [`Request::Answer`](crate::Request::Answer).
    Asked(Question),
    /// The hash of the shared state, at every 20th tick.
    Hash {
        tick: u64,
        hash: [u8; 32],
    },
    /// Everything up to this tick is on disk.
    Saved {
        tick: u64,
    },
    /// A nearby game has come into the list.
    Found(NearbyGame),
    /// A notice that is no error.
    News(Notice),
    Error(Notice),
    /// The game, or the attempt to enter one, is over.
    Ended,
}

/// The shared state in brief.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateReport {
    pub tick: u64,
    /// A hash of the terrain: its generator, its seed and its edits.
    pub map: [u8; 32],
    /// Those playing now.
    pub players: Vec<PlayerReport>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerReport {
    pub player: PlayerId,
    pub name: String,
    pub at: Pos,
}

impl StateReport {
    pub(crate) fn of(state: &State) -> Self {
        let ((generator, seed), mut map) = (state.terrain().origin(), blake3::Hasher::new());
        map.update(&generator.to_le_bytes());
        map.update(blake3::hash(seed.as_bytes()).as_bytes());
        for (pos, region) in state.terrain().edited() {
            map.update(&pos.x.to_le_bytes()).update(&pos.y.to_le_bytes()).update(&region.hash());
        }
        let report = |player: &Player| PlayerReport {
            player: player.id,
            name: player.name.to_string(),
            at: player.at(),
        };
        Self {
            tick: state.ticks(),
            map: map.finalize().into(),
            players: state.present().map(report).collect(),
        }
    }
}
