//! A board: terrain, and all that is laid out on it. This is what a campaign lists, a file holds
//! and a table shows.

mod art;
mod check;
mod piece;
mod portion;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use skerry_world::{Terrain, TilePos, TileRect, TileSet};

pub use art::{BlobId, Clipping, Lie, OwnArt, OwnTile, Print};
pub use check::BoardError;
pub(crate) use check::{check_areas, check_own_tiles, check_region};
pub use piece::{Figure, Health, Piece, PieceId, Portrait, Status};
pub use portion::{Head, Portion};

use crate::Name;

/// Names a board in its campaign. It is drawn at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardId(pub u64);

pub type Pieces = Arc<BTreeMap<PieceId, Arc<Piece>>>;

/// Cheap to clone: clones share each part until it changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub name: Name,
    /// Always a board's, never a world's.
    pub terrain: Terrain,
    pub backdrop: Backdrop,
    /// Where avatars appear.
    pub arrival: TilePos,
    /// Where two overlap, the later one counts.
    pub areas: Arc<Vec<Area>>,
    pub fog: Arc<TileSet>,
    pub art: Arc<OwnArt>,
    pub pieces: Pieces,
    /// The game master's, and secret.
    pub notes: Arc<str>,
}

/// What shows beyond a board's edge, and where it is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backdrop {
    #[default]
    Sea,
    /// With no clouds overhead.
    Dark,
}

/// A named place, which feeds the location indicator and the presence panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub name: Name,
    pub rect: TileRect,
}

impl Board {
    /// Bare terrain, with the arrival point on the free ground nearest to its middle.
    pub fn new(name: Name, terrain: Terrain) -> Self {
        let arrival = free_ground(&terrain);
        Self::bare(name, terrain, Backdrop::default(), arrival)
    }

    fn bare(name: Name, terrain: Terrain, backdrop: Backdrop, arrival: TilePos) -> Self {
        Self {
            name,
            backdrop,
            arrival,
            areas: Arc::default(),
            fog: Arc::default(),
            art: Arc::default(),
            pieces: Arc::default(),
            notes: Arc::default(),
            terrain,
        }
    }

    /// All of its tiles.
    pub fn rect(&self) -> TileRect {
        rect_of(&self.terrain)
    }

    /// Whether players are kept from seeing a piece: it is hidden, or all under fog.
    pub fn conceals(&self, piece: &Piece) -> bool {
        piece.hidden || piece.footprint().tiles().all(|tile| self.fog.contains(tile))
    }

    /// The board as players may know it.
    #[must_use]
    pub fn for_players(&self) -> Self {
        let shown = self.pieces.iter().filter(|(_, piece)| !self.conceals(piece));
        let pieces = Arc::new(shown.map(|(id, piece)| (*id, piece.clone())).collect());
        Self { pieces, notes: Arc::default(), ..self.clone() }
    }

    pub(crate) fn has_secrets(&self) -> bool {
        !self.notes.is_empty() || self.pieces.values().any(|piece| self.conceals(piece))
    }

    /// Whether the two are alike in all but their names, notes and pieces.
    pub(crate) fn is_built_like(&self, other: &Self) -> bool {
        let Self { name: _, terrain, backdrop, arrival, areas, fog, art, pieces: _, notes: _ } =
            self;
        (terrain, backdrop, arrival) == (&other.terrain, &other.backdrop, &other.arrival)
            && (areas, fog, art) == (&other.areas, &other.fog, &other.art)
    }

    pub fn area_at(&self, tile: TilePos) -> Option<&Area> {
        self.areas.iter().rfind(|area| area.rect.contains(tile))
    }

    /// How many tiles it holds. A run of one tile, such as the rock under a hill, counts once.
    pub fn tile_count(&self) -> u64 {
        self.runs() as u64
    }

    pub(crate) fn runs(&self) -> usize {
        self.terrain.edited().values().map(|region| region.run_count()).sum()
    }

    /// Every picture that it names.
    pub fn pictures(&self) -> BTreeSet<BlobId> {
        let tokens = self.pieces.values().filter_map(|piece| match piece.portrait {
            Portrait::Token(picture) => Some(picture),
            Portrait::Figure(_) => None,
        });
        self.art.pictures().chain(tokens).collect()
    }
}

fn rect_of(terrain: &Terrain) -> TileRect {
    let origin = TilePos::default();
    terrain.size().map_or(TileRect::between(origin, origin), |size| size.rect())
}

fn free_ground(terrain: &Terrain) -> TilePos {
    let (board, mut reader) = (rect_of(terrain), terrain.reader());
    let middle = board.middle();
    let ring = |r: i64| {
        (-r..=r)
            .flat_map(move |i| [(i, -r), (r, i), (-i, r), (-r, -i)])
            .map(move |(x, y)| middle.offset(x, y))
    };
    (0..=middle.x.max(middle.y) + 1)
        .flat_map(ring)
        .find(|&tile| board.contains(tile) && reader.surface(tile).is_walkable())
        .unwrap_or(middle)
}
