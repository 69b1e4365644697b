//! Gathers a board's own art: its tiles and prints, with each picture packed once.

use std::collections::HashMap;

use image::{DynamicImage, Rgba, RgbaImage};
use skerry_sim::limits::{MAX_ART_SOURCES, MAX_ART_TEXT_BYTES, MAX_OWN_TILES, MAX_PRINTS};
use skerry_sim::{BlobId, Clipping, Lie, OwnArt, OwnTile, Print};
use skerry_world::Pos;

use super::geometry::{Geometry, Pixels, sum};
use super::pages::{MAX_PIECE_SIDE, Pages, Slot};
use super::pose::Pose;
use super::sheets::{Cut, Sheets};
use crate::import::FLOOR_LEVEL;
use crate::limits::MAX_ART_REACH;
use crate::{MapError, Pictures, Progress};

/// A picture as it is to be drawn.
#[derive(Clone, Copy)]
pub struct Drawing {
    pub cut: Cut,
    pub pose: Pose,
    /// From its anchor to its top left corner, and its size, once posed.
    pub offset: Pixels,
    pub size: Pixels,
    pub opacity: f64,
}

#[derive(Default)]
pub struct Art {
    pub sheets: Sheets,
    pub pages: Pages,
    slots: HashMap<(Cut, Pose), Slot>,
    /// Each with its page, until the pages have ids.
    tiles: Vec<(OwnTile, usize)>,
    prints: Vec<(Print, usize)>,
}

impl Art {
    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    /// The new tile's index.
    pub fn add_tile(
        &mut self,
        name: &str,
        layer: u16,
        drawing: Drawing,
        geometry: &Geometry,
    ) -> Result<u32, MapError> {
        if self.tiles.len() >= MAX_OWN_TILES {
            return Err(MapError::TooLarge(format!(
                "it uses over {MAX_OWN_TILES} different tiles"
            )));
        }
        let (clipping, page) = self.clip(drawing, geometry)?;
        self.tiles.push((OwnTile { name: clipped(name).into(), layer, clipping }, page));
        Ok(self.tiles.len() as u32 - 1)
    }

    pub fn add_print(
        &mut self,
        anchor: Pos,
        layer: u16,
        drawing: Drawing,
        geometry: &Geometry,
    ) -> Result<(), MapError> {
        let (clipping, page) = self.clip(drawing, geometry)?;
        self.push_print(Print { anchor, level: FLOOR_LEVEL, layer, clipping }, page)
    }

    /// One colour over so many units of ground from the board's corner, under all else.
    pub fn add_wash(&mut self, colour: [u8; 4], size: [u32; 2]) -> Result<(), MapError> {
        let Slot { page, rect } = self.pages.add(&RgbaImage::from_pixel(1, 1, Rgba(colour)))?;
        let clipping = Clipping {
            picture: UNKNOWN,
            rect,
            lie: Lie::Flat,
            offset: [0; 2],
            size,
            opacity: u8::MAX,
        };
        self.push_print(
            Print { anchor: Pos::default(), level: FLOOR_LEVEL, layer: 0, clipping },
            page,
        )
    }

    pub fn finish(self, progress: &Progress) -> Result<(OwnArt, Pictures), MapError> {
        let Self { sheets, pages, tiles, prints, .. } = self;
        let sources =
            sheets.names.iter().take(MAX_ART_SOURCES).map(|it| clipped(it).into()).collect();
        drop(sheets);
        let (ids, pictures) = pages.encode(progress)?;
        let named = |clipping, page: usize| Clipping { picture: ids[page], ..clipping };
        let tiles = tiles
            .into_iter()
            .map(|(it, page)| OwnTile { clipping: named(it.clipping, page), ..it });
        let prints =
            prints.into_iter().map(|(it, page)| Print { clipping: named(it.clipping, page), ..it });
        Ok((OwnArt { tiles: tiles.collect(), prints: prints.collect(), sources }, pictures))
    }

    fn push_print(&mut self, print: Print, page: usize) -> Result<(), MapError> {
        if self.prints.len() >= MAX_PRINTS {
            return Err(MapError::TooLarge(format!(
                "it has over {MAX_PRINTS} tile objects and images"
            )));
        }
        self.prints.push((print, page));
        Ok(())
    }

    fn clip(
        &mut self,
        drawing: Drawing,
        geometry: &Geometry,
    ) -> Result<(Clipping, usize), MapError> {
        let Drawing { cut, pose, offset, size, opacity } = drawing;
        let Slot { page, rect } = match self.slots.get(&(cut, pose)) {
            Some(&slot) => slot,
            None => {
                let slot = self.pages.add(&pose.apply(fitted(self.sheets.pixels(cut))))?;
                *self.slots.entry((cut, pose)).or_insert(slot)
            }
        };
        // Both corners are rounded, so that pictures which meet in Tiled meet here.
        let [near, far] = [offset, sum(offset, size)].map(|corner| {
            geometry.units(corner).map(|it| it.round().clamp(-MAX_ART_REACH, MAX_ART_REACH) as i32)
        });
        let size = [0, 1].map(|axis| far[axis].abs_diff(near[axis]).max(1));
        let opacity = (opacity * 255.0).round() as u8;
        Ok((
            Clipping { picture: UNKNOWN, rect, lie: geometry.lie, offset: near, size, opacity },
            page,
        ))
    }
}

/// A picture's id is its hash, which is not known until its page is full.
const UNKNOWN: BlobId = BlobId([0; 32]);

fn clipped(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_ART_TEXT_BYTES)]
}

fn fitted(pixels: RgbaImage) -> RgbaImage {
    let [width, height] = [pixels.width(), pixels.height()].map(|side| side.min(MAX_PIECE_SIDE));
    if pixels.dimensions() == (width, height) {
        return pixels;
    }
    DynamicImage::from(pixels).thumbnail_exact(width, height).into_rgba8()
}
