//! One step of a player's work, and taking it back wherever nobody has changed it since.

use std::sync::Arc;

use skerry_world::{Change, TilePos, TileSet};

use super::Table;
use crate::canonical::Memo;
use crate::limits::{MAX_AREAS, MAX_PIECES, MAX_PRINTS};
use crate::{Area, Backdrop, Board, Piece, PieceId, Print};

/// So many deeds, or regions of fog, weigh as much as one region of terrain.
const LIGHT_THINGS: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Step {
    /// Its place among all the steps that its player has made on this board.
    pub serial: u64,
    pub terrain: Change,
    pub fogged: TileSet,
    pub lifted: TileSet,
    pub deeds: Vec<Deed>,
    pub(crate) digest: Memo,
}

/// A change to anything but terrain and fog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Piece(PieceId, Swap<Option<Arc<Piece>>>),
    /// With its place in the list.
    Area(u32, Swap<Option<Area>>),
    Print(u32, Swap<Option<Print>>),
    Arrival(Swap<TilePos>),
    Backdrop(Swap<Backdrop>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swap<T> {
    pub was: T,
    pub now: T,
}

impl<T: Clone> Swap<T> {
    fn reversed(&self) -> Self {
        Self { was: self.now.clone(), now: self.was.clone() }
    }
}

/// What a player may do now, which may be less than when they made a step.
#[derive(Clone, Copy)]
pub(super) struct Rights {
    pub player: crate::PlayerId,
    pub is_master: bool,
    pub builds: bool,
}

impl Step {
    pub fn is_empty(&self) -> bool {
        self.weight() == 0
    }

    /// What it costs to keep, in regions.
    pub fn weight(&self) -> usize {
        let light = self.fogged.regions().len() + self.lifted.regions().len() + self.deeds.len();
        self.terrain.regions.len() + light.div_ceil(LIGHT_THINGS)
    }

    /// Gives what it did, so that undoing that is a redo.
    pub(super) fn undo(&self, table: &mut Table, rights: Rights) -> Self {
        let mut undone = Self { serial: self.serial, ..Self::default() };
        let fits = table.alter(|board| {
            if rights.is_master {
                undone.set_fog(board, &self.lifted, &self.fogged);
            }
            if rights.builds {
                undone.terrain = self.terrain.undo(&mut board.terrain);
                undone.deeds.extend(self.deeds.iter().rev().filter_map(|deed| deed.undo(board)));
            }
        });
        if !fits {
            return Self::default();
        }
        if !(undone.fogged.is_empty() && undone.lifted.is_empty()) {
            table.sort_pieces();
        }
        let mut room = MAX_PIECES.saturating_sub(table.piece_count());
        let pieces = self.deeds.iter().filter_map(|deed| {
            let Deed::Piece(id, swap) = deed else { return None };
            let current = table.piece(*id);
            let restored = restored_piece(swap, current)?;
            let is_theirs = current.is_none_or(|piece| piece.owners.contains(&rights.player));
            let is_sound = restored.as_ref().is_none_or(|piece| {
                piece.check(table.board.rect()).is_ok()
                    && (table.sees_all || !table.board.conceals(piece))
            });
            room = room.checked_sub(usize::from(current.is_none()))?;
            (is_sound && (rights.is_master || is_theirs)).then_some((*id, restored))
        });
        let pieces = pieces.collect();
        undone.deeds.extend(table.set_pieces(pieces));
        undone
    }

    /// Covers some tiles and lifts others, and notes those that change.
    pub(super) fn set_fog(&mut self, board: &mut Board, cover: &TileSet, lift: &TileSet) {
        let less = |tiles: &TileSet, others: &TileSet| {
            let mut rest = TileSet::default();
            for (pos, ours) in tiles.regions() {
                let theirs = others.region(pos).copied().unwrap_or_default();
                rest.set_region(pos, std::array::from_fn(|row| ours[row] & !theirs[row]));
            }
            rest
        };
        let (fogged, lifted) = (less(cover, &board.fog), less(lift, &less(lift, &board.fog)));
        if fogged.is_empty() && lifted.is_empty() {
            return;
        }
        let fog = Arc::make_mut(&mut board.fog);
        fog.add(&fogged);
        fog.subtract(&lifted);
        // A tile that one drag both covers and lifts ends as it began.
        let news = [less(&fogged, &self.lifted), less(&lifted, &self.fogged)];
        self.fogged.subtract(&lifted);
        self.lifted.subtract(&fogged);
        self.fogged.add(&news[0]);
        self.lifted.add(&news[1]);
    }
}

impl Deed {
    /// A piece's deed is not the board's alone to undo, so it gives `None`.
    fn undo(&self, board: &mut Board) -> Option<Self> {
        match self {
            Self::Piece(..) => None,
            Self::Area(place, swap) => {
                let areas = Arc::make_mut(&mut board.areas);
                Some(Self::Area(
                    exchange(areas, *place, &swap.reversed(), MAX_AREAS)?,
                    swap.reversed(),
                ))
            }
            Self::Print(place, swap) => {
                let prints = &mut Arc::make_mut(&mut board.art).prints;
                let place = exchange(prints, *place, &swap.reversed(), MAX_PRINTS)?;
                Some(Self::Print(place, swap.reversed()))
            }
            Self::Arrival(swap) => (board.arrival == swap.now).then(|| {
                board.arrival = swap.was;
                Self::Arrival(swap.reversed())
            }),
            Self::Backdrop(swap) => (board.backdrop == swap.now).then(|| {
                board.backdrop = swap.was;
                Self::Backdrop(swap.reversed())
            }),
        }
    }
}

/// Makes a swap in a list, at `place` if it can, and gives the place where it did.
pub(super) fn exchange<T: Clone + PartialEq>(
    list: &mut Vec<T>,
    place: u32,
    swap: &Swap<Option<T>>,
    most: usize,
) -> Option<u32> {
    let place = place as usize;
    let place = match &swap.was {
        Some(was) if list.get(place) == Some(was) => place,
        Some(was) => list.iter().rposition(|item| item == was)?,
        None if list.len() < most => place.min(list.len()),
        None => return None,
    };
    list.splice(place..place + usize::from(swap.was.is_some()), swap.now.clone());
    Some(place as u32)
}

/// What a piece becomes when a swap is taken back: `None` to leave it, `Some(None)` to remove it.
pub(crate) fn restored_piece(
    swap: &Swap<Option<Arc<Piece>>>,
    current: Option<&Arc<Piece>>,
) -> Option<Option<Arc<Piece>>> {
    let (Some(was), Some(now), Some(current)) = (&swap.was, &swap.now, current) else {
        return (swap.now.as_ref() == current).then(|| swap.was.clone());
    };
    macro_rules! merged {
        ($($field:ident),+) => {
            Piece { $($field: if current.$field == now.$field { was } else { current }.$field.clone()),+ }
        };
    }
    let piece = merged!(
        name, portrait, at, ceiling, facing, size, colour, owners, health, statuses, initiative,
        hidden
    );
    (piece != **current).then(|| Some(Arc::new(piece)))
}
