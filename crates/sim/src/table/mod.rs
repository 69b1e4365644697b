//! The rules of Tabletop: a board that is shown, and all that goes on round it.

mod apply;
mod check;
mod command;
mod delivery;
mod fog;
mod history;
mod key;
mod pieces;
mod refusal;
mod ruler;
mod soundness;
mod step;
mod turns;
mod way;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use skerry_world::{Pos, Terrain};

pub(crate) use apply::apply;
pub(crate) use check::check;
pub use command::{Drag, Fog, Keeping, Part, PieceChange, Purpose, TableCommand, TurnCommand};
pub use delivery::Delivery;
pub(crate) use delivery::fit;
pub use fog::fog_tiles;
pub use history::History;
pub use key::{CampaignKey, MasterKey, Proof};
pub use refusal::TableRefusal;
pub use ruler::{Ruler, RulerKind};
pub(crate) use soundness::first_unsound_list;
pub(crate) use step::restored_piece;
pub use step::{Deed, Step, Swap};
pub use turns::{Cursor, Entrant, Turns};
pub use way::{Way, piece_path};

use crate::canonical::Memo;
use crate::limits::{DELIVERY_TICKS, MAX_BOARD_RUNS, PING_TICKS};
use crate::{Board, BoardId, Piece, PieceId, Pieces, PlayerId, State};

/// Plain data, which [`State::from_parts`] checks. It changes only by commands.
#[derive(Clone, Debug)]
pub struct Table {
    pub board_id: BoardId,
    /// As players may know it, unless this is the game master's own view.
    pub board: Board,
    /// Whoever proves that they hold its other half is the game master.
    pub master_key: MasterKey,
    /// How often game masters have changed more than pieces. A campaign can tell from it whether
    /// a table has missed some of their work.
    pub work: u64,
    /// Pieces that have been hidden or fogged, until the game master has them safe on disk.
    pub covered: Pieces,
    /// The latest pieces to be removed. Any other that a campaign has and the table lacks is secret.
    pub removed: Arc<Vec<PieceId>>,
    /// See [`Keeping::Freeze`].
    pub is_frozen: bool,
    pub builders: BTreeSet<PlayerId>,
    pub all_build: bool,
    /// Without avatars nobody walks, and everyone is within earshot.
    pub shows_avatars: bool,
    pub turns: Turns,
    /// Oldest first, and one a player.
    pub pings: Vec<Ping>,
    pub rulers: BTreeMap<PlayerId, Ruler>,
    pub histories: BTreeMap<PlayerId, Arc<History>>,
    pub deliveries: BTreeMap<PlayerId, Delivery>,
    /// It is on the game master's device alone, so it holds secrets as it does anything else.
    pub(crate) sees_all: bool,
    pub(crate) cache: Cache,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ping {
    pub by: PlayerId,
    pub at: Pos,
    /// When it was made.
    pub tick: u64,
}

/// What follows from the board, so that neither a stroke nor a hash has to read all of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cache {
    pub runs: usize,
    pub terrain: Memo,
    pub fog: Memo,
    pub art: Memo,
    pub areas: Memo,
    pub pieces: Memo,
}

impl Table {
    /// The board's secrets are left out.
    pub fn new(board_id: BoardId, board: Board, master_key: MasterKey) -> Self {
        Self { sees_all: false, ..Self::private(board_id, board.for_players(), master_key) }
    }

    /// For the game master alone.
    pub(crate) fn private(board_id: BoardId, board: Board, master_key: MasterKey) -> Self {
        Self {
            cache: Cache::of(&board),
            board_id,
            board,
            master_key,
            work: 0,
            covered: Arc::default(),
            removed: Arc::default(),
            is_frozen: false,
            builders: BTreeSet::new(),
            all_build: false,
            shows_avatars: true,
            turns: Turns::default(),
            pings: Vec::new(),
            rulers: BTreeMap::new(),
            histories: BTreeMap::new(),
            deliveries: BTreeMap::new(),
            sees_all: true,
        }
    }

    /// On the board or covered.
    pub(crate) fn piece(&self, id: PieceId) -> Option<&Arc<Piece>> {
        self.board.pieces.get(&id).or_else(|| self.covered.get(&id))
    }

    /// Lets `alter` change the board, and keeps the cache true. False, with nothing changed, if
    /// the board would outgrow its limit.
    pub(crate) fn alter(&mut self, alter: impl FnOnce(&mut Board)) -> bool {
        let mut new = self.board.clone();
        alter(&mut new);
        let Self { board: old, cache, .. } = self;
        let unlike = old.terrain.edits_unlike(&new.terrain);
        let runs = |terrain: &Terrain| -> usize {
            unlike.iter().filter_map(|pos| terrain.edited().get(pos)).map(|it| it.run_count()).sum()
        };
        let runs = (cache.runs + runs(&new.terrain)).saturating_sub(runs(&old.terrain));
        if runs > MAX_BOARD_RUNS {
            return false;
        }
        cache.runs = runs;
        for (memo, is_same) in [
            (&mut cache.terrain, unlike.is_empty() && old.terrain.is_same_world(&new.terrain)),
            (&mut cache.fog, Arc::ptr_eq(&old.fog, &new.fog)),
            (&mut cache.art, Arc::ptr_eq(&old.art, &new.art)),
            (&mut cache.areas, Arc::ptr_eq(&old.areas, &new.areas)),
            (&mut cache.pieces, Arc::ptr_eq(&old.pieces, &new.pieces)),
        ] {
            if !is_same {
                *memo = Memo::default();
            }
        }
        *old = new;
        true
    }
}

impl Cache {
    pub fn of(board: &Board) -> Self {
        Self { runs: board.runs(), ..Self::default() }
    }
}

impl State {
    /// `None` in the other modes. Between two states, [`std::ptr::eq`] means unchanged.
    pub fn table(&self) -> Option<&Table> {
        self.table.as_deref()
    }

    /// A table's, or a Battle's.
    pub fn board(&self) -> Option<&Board> {
        self.table().map(|table| &table.board).or(self.lobby().map(|lobby| &lobby.venue.board))
    }

    pub fn may_build(&self, id: PlayerId) -> bool {
        self.table()
            .is_some_and(|it| id == self.owner() || it.all_build || it.builders.contains(&id))
    }

    pub fn may_move(&self, id: PlayerId, piece: &Piece) -> bool {
        id == self.owner() || piece.owners.contains(&id)
    }

    /// This state with another table in it. Its avatars stay where they are.
    pub(crate) fn with_table(&self, table: Arc<Table>) -> Self {
        Self { terrain: table.board.terrain.clone(), table: Some(table), ..self.clone() }
    }
}

/// Forgets the pings and deliveries that have had their time.
pub(crate) fn tick(state: &mut State) {
    let (now, Some(table)) = (state.ticks, &mut state.table) else { return };
    let is_faded = |ping: &Ping| now >= ping.tick.saturating_add(PING_TICKS);
    let is_stale = |delivery: &Delivery| now >= delivery.tick.saturating_add(DELIVERY_TICKS);
    if table.pings.iter().any(is_faded) || table.deliveries.values().any(is_stale) {
        let table = Arc::make_mut(table);
        table.pings.retain(|ping| !is_faded(ping));
        table.deliveries.retain(|_, delivery| !is_stale(delivery));
    }
}

/// A player has left. Their undo and their delivery are kept, since they may only have dropped out.
pub(crate) fn note_departure(state: &mut State, id: PlayerId) {
    if let Some(table) = state.table.as_mut().map(Arc::make_mut) {
        table.rulers.remove(&id);
        table.pings.retain(|ping| ping.by != id);
    }
}

/// A player has been kicked or banned.
pub(crate) fn note_expulsion(state: &mut State, id: PlayerId) {
    if let Some(table) = state.table.as_mut().map(Arc::make_mut) {
        table.builders.remove(&id);
        table.deliveries.remove(&id);
    }
}
