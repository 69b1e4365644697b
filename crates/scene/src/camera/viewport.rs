//! The target that is drawn to, and the scales that suit it.

use glam::DVec3;
use skerry_frame::{Point, Projection, View};
use skerry_world::REGION_SIZE;

use crate::space::{pos, to_point};

/// The closest zoom, in CSS pixels to an art pixel.
const CLOSEST: f32 = 6.0;
/// The zoom that a screen starts at, by the least length of its shorter side in CSS pixels.
const DEFAULT_ZOOMS: [(f32, f32); 3] = [(1250.0, 3.0), (460.0, 2.0), (0.0, 1.2)];
const MAX_PIXEL_RATIO: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In device pixels.
    pub size: [u32; 2],
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: f32,
}

impl Viewport {
    /// A minimised window reports no size, and sometimes no ratio.
    pub(crate) fn usable(self) -> Self {
        let pixel_ratio =
            if self.pixel_ratio > 0.0 { self.pixel_ratio.min(MAX_PIXEL_RATIO) } else { 1.0 };
        Self { size: self.size.map(|pixels| pixels.max(1)), pixel_ratio }
    }

    pub(crate) fn default_scale(self) -> f32 {
        let shorter = self.size[0].min(self.size[1]) as f32 / self.pixel_ratio;
        let zoom = DEFAULT_ZOOMS
            .iter()
            .find(|(least, _)| shorter >= *least)
            .map_or(1.0, |(_, zoom)| *zoom);
        self.limit((zoom * self.pixel_ratio).round())
    }

    pub(crate) fn closest_scale(self) -> f32 {
        (CLOSEST * self.pixel_ratio).round().max(View::least_scale(self.size) + 1.0)
    }

    pub(super) fn limit(self, scale: f32) -> f32 {
        scale.clamp(View::least_scale(self.size), self.closest_scale())
    }

    /// The view with a place in its middle.
    pub(crate) fn view(self, centre: DVec3, scale: f32) -> View {
        let tile = pos(centre.truncate()).tile();
        let origin = [tile.x, tile.y].map(|tiles| tiles - tiles.rem_euclid(REGION_SIZE));
        let (size, pixel_ratio) = (self.size, self.pixel_ratio);
        let view = View {
            origin,
            centre: Point::default(),
            size,
            scale,
            pixel_ratio,
            projection: Projection::Isometric,
        };
        View { centre: to_point(&view, centre), ..view }
    }
}
