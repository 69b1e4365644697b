//! Boards as files for other tools.

mod art;
mod atlas;
mod credits;
mod ground_floor;
mod heights;
mod names;
mod players;
pub(crate) mod tiled;
mod uvtt;

pub use atlas::atlas;
pub use credits::{Credits, png_text};
pub use heights::height_map;
pub use names::{Format, file_stem};
pub use tiled::{TiledFormat, tiled};
pub use uvtt::{uvtt, uvtt_scale};

use crate::MapError;

fn json(value: &impl serde::Serialize) -> Result<Vec<u8>, MapError> {
    serde_json::to_vec(value)
        .map_err(|cause| MapError::Unsupported(format!("JSON could not be written: {cause}")))
}
