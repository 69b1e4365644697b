//! How a step, a wheel and a pinch zoom either camera.

pub(super) const ZOOM_SECONDS: f64 = 0.06;
/// A pinch has no end event on a touchpad, so it ends after this long without a change.
pub(super) const PINCH_REST_SECONDS: f64 = 0.25;
/// Wheel travel for one step: less than any notch, and a fair stroke on a touchpad.
const WHEEL_STEP: f32 = 40.0;
/// Zoom for each unit of a touchpad's pinch, and the most units in one event (a wheel's notch is far more).
const TOUCHPAD_PINCH: (f32, f32) = (0.01, 30.0);

/// Gathers a wheel's travel into steps of zoom.
#[derive(Default)]
pub(super) struct Wheel(f32);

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

/// One step from a whole scale. On a dense display one device pixel is too small a step.
pub(super) fn stride(scale: f32) -> f32 {
    (scale / 4.0).round().max(1.0)
}
