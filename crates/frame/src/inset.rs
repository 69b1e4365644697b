//! A picture that keeps its place on the screen, such as a minimap.

use std::sync::Arc;

use crate::Page;

/// Over all the world, and under its labels. Places are CSS pixels from the target's top left.
#[derive(Clone, Debug, PartialEq)]
pub struct Inset {
    pub page: Arc<Page>,
    /// Left, top, width and height. The page is stretched to fill them.
    pub bounds: [f32; 4],
    /// Over the page, back to front.
    pub lines: Vec<InsetLine>,
}

/// A line with round ends, or a dot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InsetLine {
    pub from: [f32; 2],
    pub to: [f32; 2],
    pub width: f32,
    /// sRGB and opacity.
    pub colour: [u8; 4],
}
