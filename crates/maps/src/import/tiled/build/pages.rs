//! Packs pieces of art on shelves, in pictures that each fit a texture.

use image::RgbaImage;
use skerry_sim::BlobId;

use crate::limits::{MAX_ART_PAGES, PAGE_SIDE};
use crate::png_file::encode_png;
use crate::{MapError, Pictures, Progress};

/// Each piece's edge is repeated round it, so that a filter never reads its neighbour.
const BORDER: u32 = 1;
pub const MAX_PIECE_SIDE: u32 = PAGE_SIDE - 2 * BORDER;
const STRIDE: usize = PAGE_SIDE as usize * 4;

#[derive(Clone, Copy)]
pub struct Slot {
    pub page: usize,
    pub rect: [u16; 4],
}

#[derive(Default)]
pub struct Pages(Vec<Page>);

#[derive(Default)]
struct Page {
    /// Whole rows, down to the bottom of the last shelf.
    rgba: Vec<u8>,
    shelves: Vec<Shelf>,
}

struct Shelf {
    top: u32,
    height: u32,
    filled: u32,
}

impl Pages {
    /// The pixels that are taken, gaps on the shelves included.
    pub fn area(&self) -> usize {
        self.0.iter().map(|page| page.rgba.len() / 4).sum()
    }

    /// Whether the last page that a board may have is begun.
    pub fn are_nearly_full(&self) -> bool {
        self.0.len() >= MAX_ART_PAGES
    }

    /// A piece has 1 to [`MAX_PIECE_SIDE`] pixels a side.
    pub fn add(&mut self, piece: &RgbaImage) -> Result<Slot, MapError> {
        let size = [piece.width(), piece.height()].map(|side| side + 2 * BORDER);
        for index in 0..MAX_ART_PAGES {
            if index == self.0.len() {
                self.0.push(Page::default());
            }
            if let Some([left, top]) = self.0[index].reserve(size) {
                self.0[index].draw(piece, left, top);
                let rect = [left + BORDER, top + BORDER, piece.width(), piece.height()];
                return Ok(Slot { page: index, rect: rect.map(|it| it as u16) });
            }
        }
        Err(MapError::TooLarge(format!(
            "the art that it uses fills over {MAX_ART_PAGES} pictures of {PAGE_SIDE} pixels a side"
        )))
    }

    /// Each page's id, and the files.
    pub fn encode(self, progress: &Progress) -> Result<(Vec<BlobId>, Pictures), MapError> {
        let (count, mut ids, mut pictures) = (self.0.len(), Vec::new(), Pictures::new());
        for Page { rgba, shelves } in self.0 {
            progress.report(ids.len(), count)?;
            let width = shelves.iter().map(|shelf| shelf.filled).max().unwrap_or(1);
            let rows: Vec<_> =
                rgba.chunks_exact(STRIDE).map(|it| &it[..width as usize * 4]).collect();
            let png = encode_png([width, rows.len() as u32], &rows.concat())?;
            let id = BlobId::of(&png);
            ids.push(id);
            pictures.insert(id, png.into());
        }
        Ok((ids, pictures))
    }
}

impl Page {
    /// The top left corner of a free space.
    fn reserve(&mut self, [width, height]: [u32; 2]) -> Option<[u32; 2]> {
        let suits = |shelf: &Shelf| {
            (height..=height + height / 2).contains(&shelf.height)
                && shelf.filled + width <= PAGE_SIDE
        };
        let index = self.shelves.iter().position(suits).or_else(|| {
            let top =
                Some((self.rgba.len() / STRIDE) as u32).filter(|top| top + height <= PAGE_SIDE)?;
            self.rgba.extend_from_slice(&vec![0; height as usize * STRIDE]);
            self.shelves.push(Shelf { top, height, filled: 0 });
            Some(self.shelves.len() - 1)
        })?;
        let shelf = &mut self.shelves[index];
        shelf.filled += width;
        Some([shelf.filled - width, shelf.top])
    }

    fn draw(&mut self, piece: &RgbaImage, left: u32, top: u32) {
        let length = piece.width() as usize * 4;
        for y in 0..piece.height() + 2 * BORDER {
            let source = y.saturating_sub(BORDER).min(piece.height() - 1) as usize;
            let from = &piece.as_raw()[source * length..][..length];
            let to = &mut self.rgba[(top + y) as usize * STRIDE + left as usize * 4..];
            to[..4].copy_from_slice(&from[..4]);
            to[4..][..length].copy_from_slice(from);
            to[4 + length..][..4].copy_from_slice(&from[length - 4..]);
        }
    }
}
