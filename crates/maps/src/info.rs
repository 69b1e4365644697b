//! A board in a few figures.

use serde::Serialize;
use skerry_sim::Board;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Info {
    pub name: String,
    pub width: u32,
    pub height: u32,
    pub tiles: u64,
    pub pieces: usize,
    pub areas: usize,
    /// [`Board::content_hash`], in hexadecimal.
    pub hash: String,
}

impl Info {
    pub fn of(board: &Board) -> Self {
        let far_corner = board.rect().most();
        Self {
            name: board.name.to_string(),
            width: far_corner.x as u32 + 1,
            height: far_corner.y as u32 + 1,
            tiles: board.tile_count(),
            pieces: board.pieces.len(),
            areas: board.areas.len(),
            hash: blake3::Hash::from(board.content_hash()).to_string(),
        }
    }
}
