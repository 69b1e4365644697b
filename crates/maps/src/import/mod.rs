//! Maps that were made elsewhere, and how to tell what a file is.

mod resolver;
mod text;
pub(crate) mod tiled;
mod warnings;

use skerry_sim::Name;
use skerry_sim::limits::MAX_NAME_CHARACTERS;
use skerry_world::{SEA_LEVEL, Stack, Tile};
use unicode_normalization::UnicodeNormalization;

pub use resolver::{Resolver, Unread};
pub use tiled::import_tiled;

use crate::{Map, MapError};

/// A board that was made from a file, and what became of that file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub map: Map,
    /// Non-empty cells read over all tile layers; for a picture, the board's columns.
    pub cells: usize,
    /// Objects read over all object layers.
    pub objects: usize,
    /// What could not be kept as it was: a sentence each, with no capital or full stop.
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Skerry,
    Tiled,
    Picture,
}

/// What a file is by how it begins, whatever its name.
pub fn sniff(bytes: &[u8]) -> Result<FileKind, MapError> {
    if bytes.is_empty() {
        Err(MapError::Truncated("it is empty".into()))
    } else if crate::archive::has_signature(bytes) {
        Ok(FileKind::Skerry)
    } else if crate::picture::format_of(bytes).is_some() {
        Ok(FileKind::Picture)
    } else if text::syntax_of(bytes).is_some() {
        Ok(FileKind::Tiled)
    } else {
        Err(MapError::NotA("a Skerry file, a Tiled map or a picture (PNG, JPEG, WebP, GIF or BMP)"))
    }
}

/// The height of the floor that imported art lies on.
pub(crate) const FLOOR_LEVEL: i16 = SEA_LEVEL;

pub(crate) fn lay_floor(stack: &mut Stack) {
    stack.fill(&Tile::Plain.into(), FLOOR_LEVEL - 1, FLOOR_LEVEL);
}

/// The last part of a path, with its accents composed.
pub(crate) fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).nfc().collect()
}

/// A board is named after its file.
pub(crate) fn board_name(path: &str) -> Result<Name, MapError> {
    let file = file_name(path);
    let stem = file.rsplit_once('.').map_or(&*file, |(stem, _)| stem);
    name_from(stem)
        .map_or_else(|| Name::new("Imported map"), Ok)
        .map_err(|cause| MapError::Unsupported(cause.to_string()))
}

/// As much of a text as makes a name, on one line.
pub(crate) fn name_from(text: &str) -> Option<Name> {
    Name::new(text).ok().or_else(|| {
        let on_one_line = text.trim().nfc().map(|it| if it.is_control() { ' ' } else { it });
        Name::new(&on_one_line.take(MAX_NAME_CHARACTERS).collect::<String>()).ok()
    })
}
