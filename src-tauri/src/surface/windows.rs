//! On Windows the swap chain is the window's own, and WebView2 is a clear child window above it.

use std::error::Error;
use std::sync::Arc;

use skerry_render::SurfaceRenderer;
use tauri::WebviewWindow;

use super::swap_chain::{self, Surface};
use crate::stage::Stage;

pub fn attach(window: &WebviewWindow, stage: Arc<Stage>) -> Result<Surface, Box<dyn Error>> {
    let target = window.clone();
    swap_chain::attach(window, stage, move || SurfaceRenderer::new(target.clone()))
}
