//! Offers the tiles that a map does not use, as far as they cost little.

use super::Builder;
use super::drawing::{Tile, tile_name};
use super::sheets::grid;
use crate::MapError;
use crate::import::tiled::model::{Flips, Tileset};
use crate::limits::{MAX_SPARE_PIXELS, MAX_SPARE_TILES};
use skerry_sim::limits::MAX_OWN_TILES;

impl Builder<'_, '_> {
    /// Opaque tiles are painted on the layer `ground`, and the rest over all of the map.
    pub(super) fn add_spare_tiles(&mut self, ground: u16) -> Result<(), MapError> {
        let most_area = self.art.pages.area() + MAX_SPARE_PIXELS;
        let mut allowance = MAX_SPARE_TILES.min(MAX_OWN_TILES - self.art.tile_count());
        for (index, set) in self.map.tilesets.iter().enumerate() {
            let mut is_whole = !self.art.sheets.are_many();
            let count = if is_whole { self.sheet_length(set)? } else { 0 };
            let own = set.tiles.iter().filter(|(id, tile)| **id >= count && tile.image.is_some());
            for id in (0..count).chain(own.map(|(id, _)| *id)) {
                self.progress.report(0, 1)?;
                if self.used.contains(&(index, id)) {
                    continue;
                }
                let (pages, sheets) = (&self.art.pages, &self.art.sheets);
                if allowance == 0
                    || pages.area() >= most_area
                    || pages.are_nearly_full()
                    || sheets.are_many()
                {
                    is_whole = false;
                    break;
                }
                allowance -= 1;
                self.add_spare_tile(set, id, ground)?;
            }
            if !is_whole {
                let loss = "the palette has no room for all of the unused tiles of the tilesets";
                self.around.warnings.list(loss, &set.name);
            }
        }
        Ok(())
    }

    fn sheet_length(&mut self, set: &Tileset) -> Result<u32, MapError> {
        let Some(image) = &set.image else { return Ok(0) };
        let face = self.art.sheets.whole(image, self.around)?;
        Ok(face.map_or(0, |face| grid(set, face.size.map(|side| side as u32)).iter().product()))
    }

    fn add_spare_tile(&mut self, set: &Tileset, id: u32, ground: u16) -> Result<(), MapError> {
        let Some(face) = self.art.sheets.tile(set, id, self.around)? else { return Ok(()) };
        let pixels = self.art.sheets.pixels(face.cut);
        if pixels.pixels().all(|pixel| pixel[3] == 0) {
            return Ok(());
        }
        let layer =
            if pixels.pixels().all(|pixel| pixel[3] == u8::MAX) { ground } else { self.layer + 1 };
        let drawing =
            self.in_cell(Tile { face, set: Some(set), flips: Flips::default() }, [u8::MAX; 3], 1.0);
        self.art.add_tile(&tile_name(set, id), layer, drawing, &self.geometry).map(drop)
    }
}
