//! Tiled maps: `read` turns either format into the one `model`, and `build` makes a board of that.

mod build;
pub mod model;
mod read;

use super::resolver::{Finder, Found};
use super::warnings::{Warnings, quoted};
use super::{Imported, Resolver, Unread, board_name};
use crate::{MapError, Progress};

/// Reads a TMX or TMJ map, with the tilesets, templates and images that it names.
pub fn import_tiled(
    file_name: &str,
    bytes: &[u8],
    resolver: &mut dyn Resolver,
    progress: &Progress,
) -> Result<Imported, MapError> {
    let mut surroundings =
        Surroundings { finder: Finder::new(resolver), warnings: Warnings::default() };
    let tiled = read::map(bytes, &mut surroundings, &progress.part(0.0, 0.3))?;
    let (cells, objects) = (tiled.cell_count(), tiled.object_count());
    let progress = progress.part(0.3, 1.0);
    let mut losses = Vec::new();
    let reopened = crate::export::tiled::reopen(&tiled, &mut losses, &progress)?;
    if reopened.is_some() {
        // What reading had to say was about art, and the board has its own.
        surroundings.warnings = Warnings::default();
    }
    losses.into_iter().for_each(|loss| surroundings.warnings.add(loss));
    let map = match reopened {
        Some(map) => map,
        None => build::board(&tiled, board_name(file_name)?, &mut surroundings, &progress)?,
    };
    progress.report(1, 1)?;
    Ok(Imported { map, cells, objects, warnings: surroundings.warnings.finish() })
}

/// The files that an import reads, and what it has to say.
struct Surroundings<'a> {
    finder: Finder<'a>,
    warnings: Warnings,
}

impl Surroundings<'_> {
    fn read(&mut self, path: &str, limit: usize) -> Result<Found, Unread> {
        let found = self.finder.read(path, limit)?;
        if found.is_stand_in {
            self.warnings.add(format!(
                "there is no {}, so the file of that name beside the map is used",
                quoted(path)
            ));
        }
        Ok(found)
    }
}
