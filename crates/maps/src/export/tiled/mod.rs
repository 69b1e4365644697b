//! Isometric maps for Tiled, and the way back from them.
//!
//! `column` says what each place shows, `layers` puts that in an order in which Tiled draws it
//! rightly, `palette` paints each tile once, and `sheets` packs those into tilesets.

mod clipping;
mod column;
mod document;
mod layers;
mod motif;
mod objects;
mod palette;
mod raster;
mod reopen;
mod sheets;
mod skyline;
mod tmx;

use base64::prelude::{BASE64_STANDARD, Engine};
use skerry_sim::Backdrop;

pub(crate) use document::{is_text, text};
pub(crate) use reopen::reopen;

use self::document::{Document, Property};
use self::palette::Palette;
use super::credits::Credits;
use super::{art, file_stem, png_text};
use crate::archive::{self, Archive};
use crate::{Map, MapError, NamedFile, Progress};

/// A tile's diamond, in pixels.
const TILE_SIZE: [i32; 2] = [32, 16];
/// Pixels in a step of height.
const STEP: i32 = skerry_world::STEP_PIXELS as i32;

/// The map's property that says which arrangement of layers and properties it has.
const FORMAT_KEY: &str = "skerry:format";
const FORMAT: u32 = 1;
/// The map's property that holds the board as a `.skerry` file, for all that no layer shows.
const BOARD_KEY: &str = "skerry:board";
const DARKNESS: [u8; 3] = [12, 12, 20];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TiledFormat {
    Tmx,
    Tmj,
}

/// The map, and then the images of its tilesets.
pub fn tiled(
    map: &Map,
    stem: &str,
    format: TiledFormat,
    progress: &Progress,
) -> Result<Vec<NamedFile>, MapError> {
    let board = &map.board;
    let size = board.rect().size()?;
    let original = archive::write(&Archive::Board(map.clone()), &progress.part(0.0, 0.1))?;
    let mut palette = Palette::new(map);
    let mut drafts = layers::arrange(board, &mut palette, &progress.part(0.1, 0.5))?;
    objects::add_layers(board, &mut palette, &mut drafts)?;
    let sheets =
        sheets::pack(&palette, &file_stem(stem), &png_text(board), &progress.part(0.5, 0.7))?;

    let credits = Credits::of(board);
    let properties = vec![
        Property::new("name", board.name.as_str()),
        Property::new("notes", &*board.notes),
        Property::new("built_in_art", credits.built_in_art),
        Property::new("imported_art", credits.imported_art.join("\n")),
        Property::new("step_height", STEP),
        Property::new(FORMAT_KEY, FORMAT),
        Property::new(BOARD_KEY, &*BASE64_STANDARD.encode(original)),
    ];
    let background = match board.backdrop {
        Backdrop::Sea => art::ramp("sea")[0],
        Backdrop::Dark => DARKNESS,
    };
    let layers = drafts.finish(size, &sheets.places);
    let document = Document::new(size, background, properties, sheets.tilesets, layers);
    let (extension, bytes) = match format {
        TiledFormat::Tmx => ("tmx", tmx::write(&document, &progress.part(0.7, 1.0))?),
        TiledFormat::Tmj => ("tmj", super::json(&document)?),
    };
    progress.report(1, 1)?;
    let main = NamedFile { name: format!("{stem}.{extension}"), bytes };
    Ok(std::iter::once(main).chain(sheets.images).collect())
}
