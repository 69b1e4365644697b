//! On Android the world has a `SurfaceView` behind the web view. Tauri's own handle is no surface.

use std::error::Error;
use std::sync::Arc;

use skerry_mobile::android::{NativeWindow, SURFACE};
use skerry_render::SurfaceRenderer;
use tauri::WebviewWindow;
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle};

use crate::stage::Stage;

pub fn attach(_: &WebviewWindow, stage: Arc<Stage>) -> Result<(), Box<dyn Error>> {
    Ok(super::lent::attach(stage, &SURFACE, |window| SurfaceRenderer::new(WorldView(window)))?)
}

#[derive(Debug)]
struct WorldView(NativeWindow);

impl HasWindowHandle for WorldView {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        self.0.window_handle()
    }
}

impl HasDisplayHandle for WorldView {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::android())
    }
}
