//! The board that a Battle is fought on.

use std::sync::Arc;

use skerry_battle::{Arena, ArenaKind, Site};

use super::BattleRefusal;
use crate::canonical::Memo;
use crate::{Area, Board, BoardError, Name};

#[derive(Debug)]
pub struct Venue {
    pub map: Map,
    /// With no notes, pieces or fog.
    pub board: Board,
    /// Follows from the board. Its ground is what a match is restored on.
    pub site: Site,
    pub(crate) digest: Memo,
}

/// Where a venue's board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Map {
    /// It is grown again whenever the slots or the armies need another size.
    Arena {
        kind: ArenaKind,
        seed: u32,
    },
    Board,
}

impl Venue {
    /// Any sound board will do here. What it lacks for a match shows in [`super::Lobby::terms`].
    pub fn new(board: &Board) -> Result<Self, BattleRefusal> {
        let board = board.for_battle();
        board.check()?;
        let areas: Vec<_> = board.areas.iter().map(|it| (it.name.as_str(), it.rect)).collect();
        let site = Site::survey(&board.terrain, &areas)?;
        Ok(Self { map: Map::Board, board, site, digest: Memo::default() })
    }

    pub fn grown(arena: Arena) -> Result<Self, BattleRefusal> {
        let Arena { kind, seed, .. } = arena;
        let named = |text: &str| Name::new(text).map_err(|_| BoardError::NotABoard);
        let grown = arena.grow().map_err(|_| BoardError::NotABoard)?;
        let areas = grown.areas().map(|(name, rect)| Ok(Area { name: named(&name)?, rect }));
        let areas = Arc::new(areas.collect::<Result<_, BoardError>>()?);
        let board = Board { areas, ..Board::new(named("Arena")?, grown.terrain) };
        Ok(Self::new(&board)?.known_as(Map::Arena { kind, seed }))
    }

    #[must_use]
    pub fn known_as(self, map: Map) -> Self {
        Self { map, ..self }
    }
}

impl Board {
    /// Without what only a table has a use for, which includes every secret.
    #[must_use]
    pub fn for_battle(&self) -> Self {
        Self { notes: Arc::default(), pieces: Arc::default(), fog: Arc::default(), ..self.clone() }
    }
}
