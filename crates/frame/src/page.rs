//! Pictures that are not in the atlas, such as those that players bring.

use std::sync::Arc;

use crate::Point;

/// The longest side of a page: the largest texture that every adapter takes.
pub const MAX_PAGE_SIZE: u32 = 2048;

/// An extra texture. The renderer uploads it when a frame first uses it, and frees it once the
/// last `Arc` is gone.
#[derive(Debug, PartialEq, Eq)]
pub struct Page {
    size: [u32; 2],
    rgba: Vec<u8>,
}

impl Page {
    /// sRGB rows with straight alpha. `None` unless the size fits the pixels
    /// and [`MAX_PAGE_SIZE`].
    pub fn new(size: [u32; 2], rgba: Vec<u8>) -> Option<Self> {
        let fits = size.iter().all(|side| (1..=MAX_PAGE_SIZE).contains(side));
        (fits && rgba.len() == (size[0] * size[1] * 4) as usize).then_some(Self { size, rgba })
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }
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
