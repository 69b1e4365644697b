//! A board in portions, which is how it is stored and sent.

use std::sync::Arc;

use skerry_world::{
    BoardSize, COLUMNS, Region, RegionBuilder, RegionPos, Stack, Terrain, TilePos, TileSet,
};

use super::{Area, Backdrop, Board, OwnArt, Piece, PieceId};
use crate::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Portion {
    Head(Head),
    Notes(Arc<str>),
    Areas(Vec<Area>),
    Art(OwnArt),
    Fog(TileSet),
    Piece(PieceId, Arc<Piece>),
    /// All of a region's columns, or some of them.
    Region(RegionPos, Arc<Region>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Head {
    pub name: Name,
    pub size: BoardSize,
    pub backdrop: Backdrop,
    pub arrival: TilePos,
}

impl Head {
    /// With nothing on it.
    pub fn bare_board(&self) -> Board {
        Board::bare(self.name.clone(), Terrain::empty(self.size), self.backdrop, self.arrival)
    }
}

impl Portion {
    /// Roughly the bytes of memory that it takes.
    pub fn weight(&self) -> u64 {
        const ITEM: usize = 256;
        let texts = |art: &OwnArt| -> usize {
            art.tiles
                .iter()
                .map(|it| &it.name)
                .chain(&art.sources)
                .map(|it| it.len() + ITEM / 2)
                .sum()
        };
        let bytes = match self {
            Self::Head(head) => head.name.as_str().len(),
            Self::Notes(notes) => notes.len(),
            Self::Areas(areas) => areas.iter().map(|it| it.name.as_str().len() + ITEM).sum(),
            Self::Art(art) => texts(art) + art.prints.len() * ITEM / 2,
            Self::Fog(fog) => fog.regions().len() * ITEM,
            Self::Piece(_, piece) => piece.name.as_str().len() + piece.owners.len() * 32,
            Self::Region(_, region) => {
                10 * COLUMNS + 6 * region.run_count() + 32 * region.palette().len()
            }
        };
        (bytes + ITEM) as u64
    }
}

impl Board {
    /// `None` if its terrain is not a board's.
    pub fn head(&self) -> Option<Head> {
        let Self { name, backdrop, arrival, .. } = self.clone();
        Some(Head { name, size: self.terrain.size()?, backdrop, arrival })
    }

    /// Adds a portion to what it holds, unchecked. It has had its head, so it passes over another.
    pub fn absorb(&mut self, portion: Portion) {
        match portion {
            Portion::Head(_) => {}
            Portion::Notes(notes) => self.notes = notes,
            Portion::Areas(areas) => Arc::make_mut(&mut self.areas).extend(areas),
            Portion::Art(art) => Arc::make_mut(&mut self.art).append(art),
            Portion::Fog(fog) => Arc::make_mut(&mut self.fog).add(&fog),
            Portion::Piece(id, piece) => _ = Arc::make_mut(&mut self.pieces).insert(id, piece),
            Portion::Region(pos, region) => {
                let whole =
                    self.terrain.edited().get(&pos).map(|old| Arc::new(overlay(old, &region)));
                self.terrain.set_region(pos, whole.unwrap_or(region));
            }
        }
    }
}

fn overlay(under: &Region, over: &Region) -> Region {
    let (mut builder, mut stack) = (RegionBuilder::default(), Stack::default());
    for column in 0..COLUMNS {
        if over.stack(column).is_empty() { under } else { over }.read(column, &mut stack);
        builder.push_stack(&stack);
    }
    builder.finish()
}
