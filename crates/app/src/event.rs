//! What happens in a game, for front ends with no page: the command line, bots and tests.

use skerry_sim::{Board, Player, PlayerId, State};
use skerry_world::{Pos, Terrain, TilePos};

use crate::{Audience, Dialog, NearbyGame, Notice, Question, VoyageReport};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// This player is in the game. An error before this means that they will not be, unless it
    /// [is survivable](Notice::is_survivable).
    Ready {
        player: PlayerId,
        invite: Option<String>,
        /// The link at which this device serves the game to browsers, if it does.
        web: Option<String>,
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
    /// This device has taken over with its switch off, so these players' browsers cannot follow.
    BrowsersWaiting(Vec<String>),
    /// Each message once, this player's own too.
    Chat {
        id: u64,
        player: PlayerId,
        name: String,
        channel: Audience,
        /// For a roll, its formula, dice and total.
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
    /// The answer to [`App::report_state`](crate::App::report_state).
    State(StateReport, Option<Box<VoyageReport>>),
    /// The platform is to ask the player for a file, or for a place to save one.
    Dialog(Dialog),
    /// The page wants something of the system.
    System(crate::SystemCall),
    /// A hidden app has saved and said its goodbyes: see [`App::may_suspend`](crate::App::may_suspend).
    Suspendable,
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
    /// A hash of the terrain: its generator, its seed and its edits. At a table it is the content
    /// hash of the shown board without its secrets, and so the same for everyone.
    pub map: [u8; 32],
    /// Those playing now.
    pub players: Vec<PlayerReport>,
    /// All that this player may see on the board in hand.
    pub pieces: Vec<PieceReport>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceReport {
    pub name: String,
    pub at: TilePos,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerReport {
    pub player: PlayerId,
    pub name: String,
    pub at: Pos,
}

impl StateReport {
    pub(crate) fn of(shared: &State, viewed: &State) -> Self {
        let report = |player: &Player| PlayerReport {
            player: player.id,
            name: player.name.to_string(),
            at: player.at(),
        };
        let pieces = viewed.board().into_iter().flat_map(|board| board.pieces.values());
        let mut pieces: Vec<_> = pieces
            .map(|piece| PieceReport { name: piece.name.to_string(), at: piece.at })
            .collect();
        pieces.sort_by_cached_key(|piece| (piece.name.clone(), piece.at.x, piece.at.y));
        Self {
            tick: shared.ticks(),
            map: shared
                .board()
                .map_or_else(|| hash_of_world(shared.terrain()), Board::content_hash),
            players: shared.present().map(report).collect(),
            pieces,
        }
    }
}

fn hash_of_world(terrain: &Terrain) -> [u8; 32] {
    let ((generator, seed), mut map) = (terrain.origin(), blake3::Hasher::new());
    map.update(&generator.to_le_bytes());
    map.update(blake3::hash(seed.as_bytes()).as_bytes());
    for (pos, region) in terrain.edited() {
        map.update(&pos.x.to_le_bytes()).update(&pos.y.to_le_bytes()).update(&region.hash());
    }
    map.finalize().into()
}
