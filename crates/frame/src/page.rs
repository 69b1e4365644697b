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
    /// sRGB rows; a pixel under half opaque is not drawn. `None` unless the size fits the pixels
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

/// A part of a page, standing upright with the middle of its bottom edge on a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Cutout {
    pub page: Arc<Page>,
    /// Left, top, width and height in the page.
    pub rect: [u16; 4],
    pub at: Point,
}
