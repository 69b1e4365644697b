//! Draws a frame to any target: a window, a picture or a test.
//!
//! The world is drawn at art resolution and then enlarged, within the limits of WebGL 2.

mod art;
mod canvas;
mod cutouts;
mod error;
mod far;
mod fonts;
mod globals;
mod gpu;
mod instances;
mod labels;
mod layouts;
#[cfg(not(target_arch = "wasm32"))]
mod offscreen;
mod pages;
mod palette;
mod pipelines;
mod renderer;
mod shaders;
#[cfg(not(target_arch = "wasm32"))]
mod surface;
mod terrain;
mod weather;

pub use error::RenderError;
pub use gpu::Gpu;
#[cfg(not(target_arch = "wasm32"))]
pub use offscreen::{Offscreen, Picture};
pub use renderer::Renderer;
#[cfg(not(target_arch = "wasm32"))]
pub use surface::SurfaceRenderer;
