//! The camera and clock as the shaders read them, and where they put points on the canvas.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use skerry_frame::{Frame, Point, Projection, View, WRAP_TILES};

use crate::RenderError;
use crate::patch::Patch;
use crate::weather::Weather;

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
    coarseness: f32,
    wrapped_by: [f32; 2],
    background: f32,
    grid: f32,
    fog: f32,
    pixel_ratio: f32,
    kept_corner: [f32; 2],
    keeps: f32,
    padding: f32,
    weather: Weather,
}

/// The canvas pixels that cover a view, with one to spare all round.
#[derive(Clone, Copy)]
pub struct ArtWindow<'a> {
    view: &'a View,
    /// In art pixels.
    corner: [f32; 2],
    coarseness: f32,
    pub size: [u32; 2],
}

impl<'a> ArtWindow<'a> {
    pub fn of(view: &'a View) -> Result<Self, RenderError> {
        if !(View::FURTHEST_SCALE..f32::INFINITY).contains(&view.scale) {
            return Err(RenderError::Scale { scale: view.scale, least: View::FURTHEST_SCALE });
        }
        let coarseness = view.coarseness() as f32;
        Ok(Self {
            view,
            corner: view.corner().map(|art| ((art / coarseness).floor() - 1.0) * coarseness),
            coarseness,
            size: view
                .size
                .map(|pixels| (pixels as f32 / view.scale / coarseness).ceil() as u32 + 3),
        })
    }

    /// The art pixel of the canvas that a point is drawn on.
    pub fn pixel(&self, point: Point) -> [f32; 2] {
        let art = self.view.art_pixel(point);
        [art[0] - self.corner[0], art[1] - self.corner[1]]
    }

    /// A point in the shaders' tiles.
    pub fn place(&self, point: Point) -> [f32; 2] {
        let [x, y] = self.origin();
        [x + point.x, y + point.y]
    }

    /// The device pixels along a canvas pixel's edge, if that is a whole number.
    pub fn whole_scale(&self) -> Option<u32> {
        let scale = self.view.scale * self.coarseness;
        (scale.fract() == 0.0).then_some(scale as u32)
    }

    /// In device pixels, from the top of the canvas.
    pub fn rows_above_output(&self) -> u32 {
        ((self.view.corner()[1] - self.corner[1]) * self.view.scale).round() as u32
    }

    fn origin(&self) -> [f32; 2] {
        self.view.origin.map(|tile| tile.rem_euclid(WRAP_TILES) as f32)
    }

    pub fn patch(&self) -> Patch {
        let origin = self.view.projection.tile_pixel(self.view.origin);
        let corner = |axis: usize| origin[axis] + self.corner[axis] as i64;
        Patch::new([0, 1].map(|axis| corner(axis).div_euclid(self.coarseness as i64)), self.size)
    }

    /// Holds all that is within so many tiles of a point, on its level.
    pub fn round(&self, point: Point, tiles: f32) -> Patch {
        let (middle, corner) = (self.pixel(point), self.patch().min);
        let [x, y] = [Point::new(tiles, 0.0, 0.0), Point::new(0.0, tiles, 0.0)]
            .map(|offset| self.view.projection.project(offset));
        let edge = |axis: usize, side: f32| {
            let art = middle[axis] + side * x[axis].hypot(y[axis]);
            corner[axis].saturating_add((art / self.coarseness).floor() as i64)
        };
        Patch { min: [0, 1].map(|axis| edge(axis, -1.0)), max: [0, 1].map(|axis| edge(axis, 1.0)) }
    }

    /// The tiles whose texels are read at the sea's level under a patch of the view.
    pub fn tiles_under(&self, patch: Patch) -> [Range<i64>; 2] {
        let (first, size) = (patch.within(self.patch()), patch.size());
        let places = [[0, 0], [0, 1], [1, 0], [1, 1]].map(|corner: [u32; 2]| {
            let pixel = [0, 1].map(|axis| (first[axis] + corner[axis] * size[axis]) as f32);
            let art = [0, 1].map(|axis| pixel[axis] * self.coarseness + self.corner[axis]);
            let Point { x, y, .. } = self.view.projection.unproject(art, 0.0);
            [x, y]
        });
        [0, 1].map(|axis| {
            let along = places.map(|place| place[axis]).into_iter();
            let least = along.clone().fold(f32::MAX, f32::min);
            let tile = |place: f32| self.view.origin[axis].saturating_add(place.floor() as i64);
            tile(least - 0.5)..tile(along.fold(f32::MIN, f32::max) + 1.5)
        })
    }

    /// `globals`, for painting ground to be kept on a canvas that lies over `held`.
    pub fn keeping(&self, globals: Globals, held: Patch) -> Globals {
        let inset = self.patch().within(held);
        Globals {
            size: held.size().map(|pixels| pixels as f32 * self.coarseness),
            corner: [0, 1].map(|axis| globals.corner[axis] - inset[axis] as f32 * self.coarseness),
            keeps: 1.0,
            ..globals
        }
    }

    pub fn globals(&self, frame: &Frame, weather: Weather, canvas_size: [u32; 2]) -> Globals {
        let view = self.view;
        let origin = self.origin();
        let origin_pixel = view.projection.project(Point::new(origin[0], origin[1], 0.0));
        let exact_corner = view.corner();
        Globals {
            size: self.size.map(|pixels| pixels as f32 * self.coarseness),
            corner: [0, 1].map(|axis| origin_pixel[axis] + self.corner[axis]),
            origin,
            time: frame.time.rem_euclid(TIME_WRAP) as f32,
            top_down: f32::from(view.projection == Projection::TopDown),
            output_size: view.size.map(|pixels| pixels as f32),
            output_offset: [0, 1].map(|axis| exact_corner[axis] - self.corner[axis]),
            scale: view.scale,
            coarseness: self.coarseness,
            wrapped_by: view.origin.map(|tile| (tile - tile.rem_euclid(WRAP_TILES)) as f32),
            background: f32::from(frame.scenery.background as u8),
            // Lines that crowd together fade away.
            grid: f32::from(frame.scenery.grid)
                * (1.6 * view.scale / view.pixel_ratio - 0.3).clamp(0.0, 1.0),
            fog: frame.scenery.fog,
            pixel_ratio: view.pixel_ratio,
            kept_corner: self.patch().wrapped(canvas_size).map(|pixels| pixels as f32),
            keeps: 0.0,
            padding: 0.0,
            weather,
        }
    }
}
