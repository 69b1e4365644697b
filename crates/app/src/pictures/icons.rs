//! Small pictures for the page. All but `data_url` is slow, and belongs in a job.

use base64::prelude::{BASE64_STANDARD, Engine};
use skerry_frame::Page;
use skerry_maps::{MapError, Pictures, encode_png};
use skerry_scene::{Gallery, thumbnail};
use skerry_sim::{Board, OwnTile};

use crate::DataUrl;
use crate::limits::{OWN_TILE_ICON_SIDE, TOKEN_ICON_SIDE};

pub(super) const SHEET_COLUMNS: u32 = 64;

pub(crate) fn data_url(png: &[u8]) -> DataUrl {
    DataUrl(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)).into())
}

/// `gallery` saves decoding those of the board's `pictures` that it has.
pub(crate) fn thumbnail_png(
    board: &Board,
    pictures: &Pictures,
    gallery: Gallery,
    size: [u32; 2],
) -> Result<Vec<u8>, MapError> {
    encode_png(size, &thumbnail(board, &super::completed(gallery, pictures), size))
}

pub(super) fn token_icon(page: &Page) -> Result<DataUrl, MapError> {
    let mut sheet = Sheet::new([1, 1], TOKEN_ICON_SIDE);
    sheet.draw(0, page, [0, 0, page.size()[0], page.size()[1]]);
    sheet.finish()
}

pub(super) fn tile_sheet(tiles: &[OwnTile], gallery: &Gallery) -> Result<DataUrl, MapError> {
    let rows = (tiles.len() as u32).div_ceil(SHEET_COLUMNS);
    let mut sheet = Sheet::new([SHEET_COLUMNS, rows], OWN_TILE_ICON_SIDE);
    for (square, OwnTile { clipping, .. }) in (0..).zip(tiles) {
        if let Some(page) = gallery.get(clipping.picture) {
            sheet.draw(square, page, clipping.rect.map(u32::from));
        }
    }
    sheet.finish()
}

/// A grid of squares, which starts transparent.
struct Sheet {
    size: [u32; 2],
    side: u32,
    rgba: Vec<u8>,
}

impl Sheet {
    fn new(squares: [u32; 2], side: u32) -> Self {
        let size = squares.map(|squares| squares * side);
        Self { size, side, rgba: vec![0; (size[0] * size[1] * 4) as usize] }
    }

    /// Fits a part of a page into a square, taking the nearest pixel so that pixel art stays crisp.
    fn draw(&mut self, square: u32, page: &Page, [left, top, width, height]: [u32; 4]) {
        let (side, longest, columns) =
            (self.side, width.max(height).max(1), self.size[0] / self.side);
        let [across, down] = [width, height].map(|length| (length * side).div_ceil(longest));
        let corner = [
            square % columns * side + (side - across) / 2,
            square / columns * side + (side - down) / 2,
        ];
        for (x, y) in (0..down).flat_map(|y| (0..across).map(move |x| (x, y))) {
            let from = [left + x * longest / side, top + y * longest / side];
            if from[0] < page.size()[0] && from[1] < page.size()[1] {
                let pixel = page.levels()[0][(from[1] * page.size()[0] + from[0]) as usize];
                let to = ((corner[1] + y) * self.size[0] + corner[0] + x) as usize * 4;
                self.rgba[to..to + 4].copy_from_slice(&straight(pixel));
            }
        }
    }

    fn finish(self) -> Result<DataUrl, MapError> {
        Ok(data_url(&encode_png(self.size, &self.rgba)?))
    }
}

/// A page's alpha is premultiplied, and a PNG's is not.
fn straight([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let part = |part: u8| (u32::from(part) * 255 / u32::from(alpha.max(1))).min(255) as u8;
    [part(red), part(green), part(blue), alpha]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_centred_in_its_square_and_one_off_the_page_draws_nothing() {
        let page = Page::new([2, 1], vec![1, 1, 1, 255, 2, 2, 2, 255]).unwrap();
        let mut sheet = Sheet::new([2, 1], 4);
        sheet.draw(0, &page, [7, 7, u16::MAX.into(), 1]);
        sheet.draw(1, &page, [0, 0, 2, 1]);
        let reds: Vec<_> = sheet.rgba.iter().step_by(4).copied().collect();
        let drawn = [0, 0, 0, 0, 1, 1, 2, 2];
        assert_eq!(reds, [[0; 8], drawn, drawn, [0; 8]].concat());
    }
}
