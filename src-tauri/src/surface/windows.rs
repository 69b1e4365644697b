//! On Windows the swap chain is the window's own, and WebView2 is a clear child window above it.

use std::error::Error;
use std::sync::Arc;

use tauri::WebviewWindow;

use super::swap_chain::{self, Surface};
use crate::stage::Stage;

pub fn attach(window: &WebviewWindow, stage: Arc<Stage>) -> Result<Surface, Box<dyn Error>> {
    // wgpu would prefer Vulkan, whose drivers may present past the compositor and so hide the page.
    swap_chain::attach(window, stage, window.clone(), wgpu::Backends::DX12)
}
