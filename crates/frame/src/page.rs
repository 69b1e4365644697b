//! Pictures that are not in the atlas, such as those that players bring.

use std::sync::Arc;

use crate::Point;

/// The longest side of a page: the largest texture that every adapter takes.
pub const MAX_PAGE_SIZE: u32 = 2048;

/// Full size, a half, a quarter and an eighth: as far as a picture shrinks before the view is far.
const LEVELS: u32 = 4;

/// An extra texture. The renderer uploads it when a frame first uses it, and frees it once the
/// last `Arc` is gone.
#[derive(Debug, PartialEq, Eq)]
pub struct Page {
    size: [u32; 2],
    levels: Vec<Vec<[u8; 4]>>,
}

impl Page {
    /// sRGB rows with straight alpha. `None` unless the size fits the pixels
    /// and [`MAX_PAGE_SIZE`]. It takes some milliseconds, so call it in a job.
    pub fn new(size: [u32; 2], rgba: Vec<u8>) -> Option<Self> {
        let fits = size.iter().all(|side| (1..=MAX_PAGE_SIZE).contains(side));
        if !fits || rgba.len() != (size[0] * size[1] * 4) as usize {
            return None;
        }
        let premultiply = |&[red, green, blue, alpha]: &[u8; 4]| {
            let [red, green, blue] =
                [red, green, blue].map(|it| ((u16::from(it) * u16::from(alpha) + 127) / 255) as u8);
            [red, green, blue, alpha]
        };
        let mut page =
            Self { size, levels: vec![rgba.as_chunks().0.iter().map(premultiply).collect()] };
        for level in 0..size[0].max(size[1]).ilog2().min(LEVELS - 1) {
            let size = page.size_at(level).map(|side| side as usize);
            page.levels.push(halve(&page.levels[level as usize], size));
        }
        Some(page)
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    pub fn size_at(&self, level: u32) -> [u32; 2] {
        self.size.map(|side| (side >> level).max(1))
    }

    /// Rows with premultiplied alpha, each level half the size of the last.
    pub fn levels(&self) -> &[Vec<[u8; 4]>] {
        &self.levels
    }
}

/// Each pixel the mean of four.
fn halve(pixels: &[[u8; 4]], [width, height]: [usize; 2]) -> Vec<[u8; 4]> {
    let [across, down] = [width, height].map(|side| (side / 2).max(1));
    let mut half = Vec::with_capacity(across * down);
    for y in 0..down {
        let [upper, lower] = [2 * y, 2 * y + 1].map(|row| &pixels[row.min(height - 1) * width..]);
        for x in 0..across {
            let [left, right] = [2 * x, (2 * x + 1).min(width - 1)];
            let four = [upper[left], upper[right], lower[left], lower[right]];
            let mean =
                |channel| (four.iter().map(|it| u16::from(it[channel])).sum::<u16>() + 2) / 4;
            half.push(std::array::from_fn(|channel: usize| mean(channel) as u8));
        }
    }
    half
}

/// A part of a page, drawn at the display's resolution, so that it keeps its detail.
#[derive(Clone, Debug, PartialEq)]
pub struct Cutout {
    pub page: Arc<Page>,
    /// Left, top, width and height in the page.
    pub rect: [u16; 4],
    /// Its anchor on the ground. Those of [`crate::Frame::prints`] count from tile (0, 0).
    pub at: Point,
    pub stance: Stance,
    /// From the anchor to its top left corner, in the units of its stance.
    pub offset: [f32; 2],
    pub size: [f32; 2],
    /// From 0 to 1.
    pub opacity: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// On the ground, in tiles along x and y.
    Flat,
    /// Isometric art, in art pixels right and down. Seen from above, it is laid out on the ground.
    Scenery,
    /// Faces the camera in both projections, in art pixels right and down: a token.
    Standing,
}
