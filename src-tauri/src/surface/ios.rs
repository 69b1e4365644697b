//! On iOS the world has a Metal layer below the web view, lent while the app is in sight.

#![allow(unsafe_code)]

use std::error::Error;
use std::sync::Arc;

use skerry_mobile::ios::{Layer, SURFACE, put_world_under};
use skerry_render::{RenderError, SurfaceRenderer};
use tauri::WebviewWindow;

use crate::stage::Stage;

pub fn attach(window: &WebviewWindow, stage: Arc<Stage>) -> Result<(), Box<dyn Error>> {
    let told = Arc::clone(&stage);
    window.with_webview(move |page| {
        if let Err(cause) = put_world_under(&page) {
            told.give_up_drawing(cause.into());
        }
    })?;
    Ok(super::lent::attach(stage, &SURFACE, open)?)
}

/// wgpu takes a view only on the main thread, but a layer on any.
fn open(layer: Layer) -> Result<SurfaceRenderer, RenderError> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let target = wgpu::SurfaceTargetUnsafe::CoreAnimationLayer(layer.as_ptr());
    // SAFETY: it is a CAMetalLayer, and outlives the surface.
    let surface = unsafe { instance.create_surface_unsafe(target) };
    let surface = surface.map_err(|error| RenderError::Surface(error.to_string()))?;
    SurfaceRenderer::from_surface(&instance, surface)
}
