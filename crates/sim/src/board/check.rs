//! The limits that every board keeps within, whether it came from a file, a peer or an editor.

use std::collections::BTreeSet;

use skerry_world::{COLUMNS, REGION_SIZE, Region, RegionPos, TileRect, TileRef, TileSet};

use super::{Area, Board, Clipping, OwnArt, Piece, Print};
use crate::Player;
use crate::limits::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the terrain is a world's, not a board's")]
    NotABoard,
    #[error("{0} is not on the board")]
    Outside(&'static str),
    #[error("a board holds at most {MAX_BOARD_RUNS} runs of tiles")]
    TooManyTiles,
    #[error("a board holds at most {MAX_PIECES} pieces")]
    TooManyPieces,
    #[error("a board has at most {MAX_AREAS} areas")]
    TooManyAreas,
    #[error(
        "a board's own art is at most {MAX_OWN_TILES} tiles and {MAX_PRINTS} prints, \
         from {MAX_PICTURES} pictures and {MAX_ART_SOURCES} files"
    )]
    TooMuchArt,
    #[error("the name of a tile or of its file is over {MAX_ART_TEXT_BYTES} bytes long")]
    ArtText,
    #[error("a tile or a print is not part of one of the board's pictures")]
    Clipping,
    #[error("an imported tile is used that this board does not have")]
    UnknownOwnTile,
    #[error("the notes are over {MAX_NOTES_BYTES} bytes long")]
    Notes,
    #[error("a piece is 1 to {MAX_PIECE_SIZE} tiles across")]
    PieceSize,
    #[error("a piece has at most {MAX_OWNERS} owners")]
    TooManyOwners,
    #[error("a piece's colour or facing is not valid")]
    PieceLook,
}

fn require(holds: bool, error: BoardError) -> Result<(), BoardError> {
    holds.then_some(()).ok_or(error)
}

impl Board {
    pub fn check(&self) -> Result<(), BoardError> {
        let rect = self.terrain.size().ok_or(BoardError::NotABoard)?.rect();
        require(rect.contains(self.arrival), BoardError::Outside("the arrival point"))?;
        require(self.notes.len() <= MAX_NOTES_BYTES, BoardError::Notes)?;
        require(self.pieces.len() <= MAX_PIECES, BoardError::TooManyPieces)?;
        self.pieces.values().try_for_each(|piece| piece.check(rect))?;
        check_areas(&self.areas, rect)?;
        require(self.holds_all(&self.fog), BoardError::Outside("some fog"))?;
        self.art.check()?;
        for (&pos, region) in self.terrain.edited() {
            check_region(pos, region, rect)?;
            check_own_tiles(region.palette(), &self.art)?;
        }
        require(self.runs() <= MAX_BOARD_RUNS, BoardError::TooManyTiles)
    }

    pub(crate) fn holds_all(&self, tiles: &TileSet) -> bool {
        let side = REGION_SIZE as usize;
        tiles.regions().all(|(pos, bits)| {
            beyond(pos, self.rect()).all(|column| bits[column / side] >> (column % side) & 1 == 0)
        })
    }
}

impl Piece {
    pub fn check(&self, board: TileRect) -> Result<(), BoardError> {
        require((1..=MAX_PIECE_SIZE).contains(&self.size), BoardError::PieceSize)?;
        require(self.colour < Player::COLOURS && self.facing < 4, BoardError::PieceLook)?;
        require(self.owners.len() <= MAX_OWNERS, BoardError::TooManyOwners)?;
        let is_on_board = board.contains(self.at) && board.contains(self.footprint().most());
        require(is_on_board, BoardError::Outside("a piece"))
    }
}

impl OwnArt {
    pub fn check(&self) -> Result<(), BoardError> {
        let Self { tiles, prints, sources } = self;
        let is_little = tiles.len() <= MAX_OWN_TILES
            && prints.len() <= MAX_PRINTS
            && sources.len() <= MAX_ART_SOURCES
            && BTreeSet::from_iter(self.pictures()).len() <= MAX_PICTURES;
        require(is_little, BoardError::TooMuchArt)?;
        let mut texts = tiles.iter().map(|tile| &tile.name).chain(sources);
        let bytes: usize = texts.clone().map(|text| text.len()).sum();
        require(bytes <= MAX_ALL_ART_TEXT_BYTES, BoardError::TooMuchArt)?;
        require(texts.all(|text| text.len() <= MAX_ART_TEXT_BYTES), BoardError::ArtText)?;
        tiles.iter().try_for_each(|tile| tile.clipping.check())?;
        prints.iter().try_for_each(Print::check)
    }
}

impl Print {
    pub(crate) fn check(&self) -> Result<(), BoardError> {
        require(self.anchor.in_world(), BoardError::Outside("a print"))?;
        self.clipping.check()
    }
}

impl Clipping {
    fn check(&self) -> Result<(), BoardError> {
        let [left, top, width, height] = self.rect.map(u32::from);
        require((left + width).max(top + height) <= MAX_PICTURE_SIDE, BoardError::Clipping)
    }
}

pub(crate) fn check_areas(areas: &[Area], board: TileRect) -> Result<(), BoardError> {
    require(areas.len() <= MAX_AREAS, BoardError::TooManyAreas)?;
    let is_on_board = |it: &Area| board.contains(it.rect.least()) && board.contains(it.rect.most());
    require(areas.iter().all(is_on_board), BoardError::Outside("an area"))
}

pub(crate) fn check_region(
    pos: RegionPos,
    region: &Region,
    board: TileRect,
) -> Result<(), BoardError> {
    let is_on_board = board.contains(pos.origin())
        && beyond(pos, board).all(|column| region.stack(column).is_empty());
    require(is_on_board, BoardError::Outside("some terrain"))
}

pub(crate) fn check_own_tiles<'a>(
    tiles: impl IntoIterator<Item = &'a TileRef>,
    art: &OwnArt,
) -> Result<(), BoardError> {
    let is_unknown =
        |tile| matches!(tile, &TileRef::Own { index, .. } if index as usize >= art.tiles.len());
    require(!tiles.into_iter().any(is_unknown), BoardError::UnknownOwnTile)
}

/// The columns of a region that are not on the board.
fn beyond(pos: RegionPos, board: TileRect) -> impl Iterator<Item = usize> {
    let square = TileRect::from(pos);
    let is_inside = board.contains(square.least()) && board.contains(square.most());
    let columns = if is_inside { 0 } else { COLUMNS };
    (0..columns).filter(move |&column| !board.contains(pos.tile(column)))
}
