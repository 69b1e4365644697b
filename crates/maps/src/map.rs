//! A board together with the pictures that it names.

use std::collections::BTreeMap;
use std::sync::Arc;

use skerry_sim::{BlobId, Board};

/// PNG and JPEG files, by their hashes.
pub type Pictures = BTreeMap<BlobId, Arc<[u8]>>;

/// What an import gives and an export takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub board: Board,
    pub pictures: Pictures,
}

impl From<Board> for Map {
    /// For a board that has no pictures.
    fn from(board: Board) -> Self {
        Self { board, pictures: Pictures::new() }
    }
}

/// One file of an export. The first of a list is the one that was asked for; the rest go beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedFile {
    /// With its extension, and no folder.
    pub name: String,
    pub bytes: Vec<u8>,
}
