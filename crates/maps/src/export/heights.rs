//! A board's heights as a 16-bit grey picture, a pixel to a tile.

use png::{BitDepth, ColorType};
use skerry_sim::Board;
use skerry_world::SEA_LEVEL;
use skerry_world::limits::{HIGHEST_LEVEL, LOWEST_LEVEL};

use crate::{MapError, png_file};

/// Steps from black to white.
const RELIEF: i16 = HIGHEST_LEVEL - LOWEST_LEVEL;

/// The scale is the same for every board, and the file says what it is.
pub fn height_map(board: &Board) -> Result<Vec<u8>, MapError> {
    let (size, mut reader) = (board.rect().size()?, board.terrain.reader());
    let sample = |height| ((share(height) * f64::from(u16::MAX)).round() as u16).to_be_bytes();
    let samples: Vec<u8> =
        board.rect().tiles().flat_map(|tile| sample(reader.surface(tile).height)).collect();
    let mut texts = super::png_text(board);
    texts.push(("skerry:sea_level", share(SEA_LEVEL).to_string()));
    texts.push(("skerry:relief", RELIEF.to_string()));
    let grey = (ColorType::Grayscale, BitDepth::Sixteen);
    png_file::encode([size.width(), size.height()], grey, &samples, &texts)
}

fn share(height: i16) -> f64 {
    f64::from(height.clamp(LOWEST_LEVEL, HIGHEST_LEVEL) - LOWEST_LEVEL) / f64::from(RELIEF)
}
