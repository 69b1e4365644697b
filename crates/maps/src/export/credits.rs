//! What every export says about the art in it.

use std::fmt;

use serde::Serialize;
use skerry_sim::{Board, Portrait};

pub(super) const BUILT_IN_ART: &str =
    "Skerry's built-in art is dedicated to the public domain under CC0 1.0.";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Credits {
    pub built_in_art: &'static str,
    /// Each file that art was imported from, and each token. None of it is covered by CC0.
    pub imported_art: Vec<String>,
}

impl Default for Credits {
    fn default() -> Self {
        Self { built_in_art: BUILT_IN_ART, imported_art: Vec::new() }
    }
}

impl Credits {
    pub fn of(board: &Board) -> Self {
        let files = board.art.sources.iter().map(|name| String::from(&**name));
        let tokens = board.pieces.values().filter(|it| matches!(it.portrait, Portrait::Token(_)));
        let tokens = tokens.map(|piece| format!("the token of {}", piece.name));
        files.chain(tokens).collect()
    }
}

impl FromIterator<String> for Credits {
    /// From the names of imported art, which may repeat.
    fn from_iter<I: IntoIterator<Item = String>>(names: I) -> Self {
        let mut imported_art: Vec<_> =
            names.into_iter().map(|name| super::tiled::text(&name)).collect();
        imported_art.sort();
        imported_art.dedup();
        Self { imported_art, ..Self::default() }
    }
}

impl fmt::Display for Credits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.built_in_art)?;
        if !self.imported_art.is_empty() {
            f.write_str("\nImported art, which stays under its makers' terms:")?;
        }
        self.imported_art.iter().try_for_each(|name| write!(f, "\n- {name}"))
    }
}

/// The keywords and texts of the chunks that a PNG of a board carries.
pub fn png_text(board: &Board) -> Vec<(&'static str, String)> {
    vec![
        ("Title", board.name.to_string()),
        ("Software", "Skerry".into()),
        ("Copyright", Credits::of(board).to_string()),
    ]
}
