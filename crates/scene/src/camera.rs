//! The camera: how large an art pixel is, and the view that centres on a place.

use glam::DVec3;
use skerry_frame::{Point, Projection, View};
use skerry_world::REGION_SIZE;

use crate::space::{easing, pos, to_point};

/// The closest zoom, in CSS pixels to an art pixel.
const CLOSEST: f32 = 6.0;
/// The zoom that a screen starts at, by the least length of its shorter side in CSS pixels.
const DEFAULT_ZOOMS: [(f32, f32); 3] = [(1250.0, 3.0), (460.0, 2.0), (0.0, 1.2)];
pub(crate) const ZOOM_SECONDS: f64 = 0.06;
/// A pinch has no end event on a touchpad, so it ends after this long without a change.
pub(crate) const PINCH_REST_SECONDS: f64 = 0.25;
/// Wheel travel for one step: less than any notch, and a fair stroke on a touchpad.
const WHEEL_STEP: f32 = 40.0;
/// Zoom for each unit of a touchpad's pinch, and the most units in one event (a wheel's notch is far more).
const TOUCHPAD_PINCH: (f32, f32) = (0.01, 30.0);
const MAX_PIXEL_RATIO: f32 = 16.0;

/// The target that is drawn to.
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

    fn limit(self, scale: f32) -> f32 {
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

/// Gathers a wheel's travel into steps of zoom.
#[derive(Default)]
pub(crate) struct Wheel(f32);

impl Wheel {
    /// A step, if it has gone far enough. Positive zooms in.
    pub fn turn(&mut self, delta: f32) -> Option<f32> {
        self.0 = if self.0 * delta > 0.0 { self.0 + delta } else { delta };
        (self.0.abs() >= WHEEL_STEP).then(|| -std::mem::take(&mut self.0).signum())
    }
}

/// The factor by which one event of a touchpad's pinch zooms.
pub(crate) fn touchpad_pinch(delta: f32) -> f32 {
    let (zoom, most) = TOUCHPAD_PINCH;
    (-delta.clamp(-most, most) * zoom).exp()
}

/// Eases between whole scales, at which pixels are crisp.
pub(crate) struct Camera {
    viewport: Viewport,
    /// CSS pixels to an art pixel, once the player has chosen. It outlives a move to another display.
    chosen: Option<f32>,
    scale: f32,
    wheel: Wheel,
    /// Seconds for which a pinch still holds the scale where it is.
    pinched: f64,
}

impl Camera {
    pub fn new(viewport: Viewport) -> Self {
        let viewport = viewport.usable();
        Self {
            viewport,
            chosen: None,
            scale: viewport.default_scale(),
            wheel: Wheel::default(),
            pinched: 0.0,
        }
    }

    pub fn resize(&mut self, viewport: Viewport) {
        if viewport.usable() != self.viewport {
            self.viewport = viewport.usable();
            self.scale = self.resting_scale();
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Positive steps zoom in.
    pub fn step(&mut self, steps: f32) {
        let scale = self.resting_scale();
        // On a dense display one device pixel is too small a step.
        self.choose(scale + steps * (scale / 4.0).round().max(1.0));
    }

    pub fn wheel(&mut self, delta: f32) {
        if let Some(steps) = self.wheel.turn(delta) {
            self.step(steps);
        }
    }

    pub fn pinch(&mut self, factor: f32) {
        self.scale = self.viewport.limit(self.scale * factor);
        self.choose(self.scale);
        self.pinched = PINCH_REST_SECONDS;
    }

    pub fn advance(&mut self, elapsed: f64, is_pinching: bool) {
        self.pinched -= elapsed;
        if !is_pinching && self.pinched <= 0.0 {
            let left =
                (self.resting_scale() - self.scale) * (1.0 - easing(elapsed, ZOOM_SECONDS) as f32);
            self.scale = self.resting_scale() - if left.abs() < 0.004 { 0.0 } else { left };
        }
    }

    pub fn view(&self, centre: DVec3) -> View {
        self.viewport.view(centre, self.scale)
    }

    pub fn resting_scale(&self) -> f32 {
        let viewport = self.viewport;
        self.chosen.map_or(viewport.default_scale(), |zoom| {
            viewport.limit((zoom * viewport.pixel_ratio).round())
        })
    }

    fn choose(&mut self, scale: f32) {
        self.chosen = Some(self.viewport.limit(scale) / self.viewport.pixel_ratio);
    }
}
