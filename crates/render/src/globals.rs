//! The camera and clock as the shaders read them, and where they put points on the canvas.

use bytemuck::{Pod, Zeroable};
use skerry_frame::{Frame, MAX_ART_SIZE, Point, Projection, View, WRAP_TILES};

use crate::RenderError;

/// Seconds after which the shaders' clock starts again, so that it stays exact. Every motion
/// makes a whole number of cycles in this time.
pub const TIME_WRAP: f64 = 4096.0;

/// `Globals` in `common.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Globals {
    size: [f32; 2],
    corner: [f32; 2],
    origin: [f32; 2],
    time: f32,
    top_down: f32,
    output_size: [f32; 2],
    output_offset: [f32; 2],
    scale: f32,
    padding: [f32; 3],
}

/// The art pixels that cover a view, with one to spare all round.
#[derive(Clone, Copy)]
pub struct ArtWindow<'a> {
    view: &'a View,
    corner: [f32; 2],
    pub size: [u32; 2],
}

impl<'a> ArtWindow<'a> {
    pub fn of(view: &'a View) -> Result<Self, RenderError> {
        let spans = view.size.map(|pixels| (pixels as f32 / view.scale).ceil());
        if !spans.iter().all(|span| (1.0..=MAX_ART_SIZE as f32).contains(span)) {
            return Err(RenderError::Scale {
                scale: view.scale,
                least: View::least_scale(view.size),
            });
        }
        Ok(Self {
            view,
            corner: view.corner().map(|art| art.floor() - 1.0),
            size: spans.map(|span| span as u32 + 3),
        })
    }

    /// The pixel of the canvas that a point is drawn on.
    pub fn pixel(&self, point: Point) -> [f32; 2] {
        let art = self.view.art_pixel(point);
        [art[0] - self.corner[0], art[1] - self.corner[1]]
    }

    pub fn globals(&self, frame: &Frame) -> Globals {
        let view = self.view;
        let origin = view.origin.map(|tile| tile.rem_euclid(WRAP_TILES) as f32);
        let origin_pixel = view.projection.project(Point::new(origin[0], origin[1], 0.0));
        let exact_corner = view.corner();
        Globals {
            size: self.size.map(|pixels| pixels as f32),
            corner: [0, 1].map(|axis| origin_pixel[axis] + self.corner[axis]),
            origin,
            time: frame.time.rem_euclid(TIME_WRAP) as f32,
            top_down: f32::from(view.projection == Projection::TopDown),
            output_size: view.size.map(|pixels| pixels as f32),
            output_offset: [0, 1].map(|axis| exact_corner[axis] - self.corner[axis]),
            scale: view.scale,
            padding: [0.0; 3],
        }
    }
}
