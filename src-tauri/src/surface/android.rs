//! On Android the world has a `SurfaceView` behind the web view. Tauri's own handle is no surface.

use std::error::Error;
use std::sync::Arc;

use skerry_mobile::android::{NativeWindow, SURFACE};
use skerry_render::{RenderError, SurfaceRenderer};
use tauri::WebviewWindow;
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle};

use crate::stage::Stage;

pub fn attach(_: &WebviewWindow, stage: Arc<Stage>) -> Result<(), Box<dyn Error>> {
    Ok(super::lent::attach(stage, &SURFACE, open)?)
}

/// A window takes one graphics API at a time, and Vulkan claims it even where it has no adapter.
fn open(window: NativeWindow) -> Result<SurfaceRenderer, RenderError> {
    let view = WorldView(window);
    open_with(wgpu::Backends::VULKAN, view.clone()).or_else(|error| {
        tracing::info!("trying OpenGL ES, since Vulkan failed: {error}");
        open_with(wgpu::Backends::GL, view)
    })
}

fn open_with(backends: wgpu::Backends, view: WorldView) -> Result<SurfaceRenderer, RenderError> {
    let plain = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(view.clone()));
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..plain });
    let surface = instance.create_surface(view);
    let surface = surface.map_err(|error| RenderError::Surface(error.to_string()))?;
    SurfaceRenderer::from_surface(&instance, surface)
}

#[derive(Clone, Debug)]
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
