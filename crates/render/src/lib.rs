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
mod kept_ground;
mod kept_water;
mod labels;
mod layouts;
mod lettering;
mod limits;
mod offscreen;
mod pages;
mod palette;
mod patch;
mod pipelines;
mod renderer;
mod ring;
mod row_copier;
mod shaders;
mod surface;
mod terrain;
mod weather;
mod zones;
mod zoning;

pub use error::RenderError;
pub use fonts::Measure;
pub use gpu::Gpu;
pub use lettering::set_letterer;
pub use offscreen::{Offscreen, Picture};
pub use renderer::Renderer;
pub use surface::SurfaceRenderer;
