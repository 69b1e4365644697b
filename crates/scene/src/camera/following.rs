//! The camera in a world: it is centred for the player, who chooses only how large an art pixel is.

use glam::DVec3;
use skerry_frame::View;

use super::Viewport;
use super::zoom::{PINCH_REST_SECONDS, Wheel, ZOOM_SECONDS, stride};
use crate::space::easing;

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
        self.choose(scale + steps * stride(scale));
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
