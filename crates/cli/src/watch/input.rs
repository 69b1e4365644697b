//! Puts a window's input in the terms that a page would use.

use skerry_app::{InputEvent, PointerKind, PointerPhase};
use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::PhysicalKey;

/// What a browser reports for one notch of a wheel, and for a pinch that doubles the size.
const PIXELS_PER_NOTCH: f32 = 100.0;
/// Touches count up from zero.
const MOUSE: i32 = -1;

#[derive(Default)]
pub struct Translator {
    cursor: PhysicalPosition<f64>,
    /// A drag goes on beyond the window.
    is_dragging: bool,
}

impl Translator {
    pub fn translate(&mut self, event: &WindowEvent, scale: f64) -> Option<InputEvent> {
        let pointer = |phase, id, kind, button, at: PhysicalPosition<f64>| {
            let [x, y] = at.to_logical::<f32>(scale).into();
            InputEvent::Pointer { phase, id, kind, button, x, y }
        };
        Some(match *event {
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(code), state, repeat: false, .. },
                ..
            } => {
                // winit names its keys after the web's.
                InputEvent::Key { code: format!("{code:?}"), down: state.is_pressed() }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = position;
                pointer(PointerPhase::Move, MOUSE, PointerKind::Mouse, 0, position)
            }
            WindowEvent::CursorLeft { .. } if !self.is_dragging => {
                pointer(PointerPhase::Cancel, MOUSE, PointerKind::Mouse, 0, self.cursor)
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
                let (number, _) = (0..).zip(buttons).find(|&(_, it)| it == button)?;
                self.is_dragging = state.is_pressed();
                let phase = if state.is_pressed() { PointerPhase::Down } else { PointerPhase::Up };
                pointer(phase, MOUSE, PointerKind::Mouse, number, self.cursor)
            }
            WindowEvent::Touch(Touch { phase, location, id, .. }) => {
                let phase = match phase {
                    TouchPhase::Started => PointerPhase::Down,
                    TouchPhase::Moved => PointerPhase::Move,
                    TouchPhase::Ended => PointerPhase::Up,
                    TouchPhase::Cancelled => PointerPhase::Cancel,
                };
                pointer(phase, id as i32 & i32::MAX, PointerKind::Touch, 0, location)
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let up = match delta {
                    MouseScrollDelta::LineDelta(_, notches) => notches * PIXELS_PER_NOTCH,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.to_logical::<f32>(scale).y,
                };
                InputEvent::Wheel { delta: -up, pinch: false }
            }
            WindowEvent::PinchGesture { delta, .. } => {
                InputEvent::Wheel { delta: -delta as f32 * PIXELS_PER_NOTCH, pinch: true }
            }
            WindowEvent::Focused(false) => InputEvent::Blur,
            _ => return None,
        })
    }
}
