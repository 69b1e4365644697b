//! On macOS the swap chain gets a view of its own, below the web view.

#![allow(unsafe_code)]

use std::error::Error;
use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::Arc;

use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_app_kit::{NSAutoresizingMaskOptions, NSColor, NSView, NSWindow, NSWindowOrderingMode};
use objc2_foundation::{NSActivityOptions, NSProcessInfo, ns_string};
use tauri::WebviewWindow;
use wgpu::rwh::{
    AppKitWindowHandle, DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle,
};

use super::swap_chain::{self, Surface};
use crate::stage::Stage;

pub fn attach(window: &WebviewWindow, stage: Arc<Stage>) -> Result<Surface, Box<dyn Error>> {
    let main_thread =
        MainThreadMarker::new().ok_or("a view can be made only on the main thread")?;
    // SAFETY: Tauri gives its live NSWindow, and this is the main thread.
    let ns_window = unsafe { window.ns_window()?.cast::<NSWindow>().as_ref() };
    let ns_window = ns_window.ok_or("the window was not made")?;
    let content = ns_window.contentView().ok_or("the window has no content view")?;
    // Tauri gave the window the page's clear colour too, which would show in its title bar.
    ns_window.setBackgroundColor(Some(&NSColor::blackColor()));
    prevent_app_nap();

    let view = NSView::initWithFrame(NSView::alloc(main_thread), content.bounds());
    view.setAutoresizingMask(
        NSAutoresizingMaskOptions::ViewWidthSizable | NSAutoresizingMaskOptions::ViewHeightSizable,
    );
    view.setWantsLayer(true);
    content.addSubview_positioned_relativeTo(&view, NSWindowOrderingMode::Below, None);

    let view =
        WorldView(NonNull::new(Retained::into_raw(view).cast()).ok_or("the view was not made")?);
    swap_chain::attach(window, stage, view, wgpu::Backends::METAL)
}

/// macOS slows the timers of an app that is out of sight, and a host's game would stall for all.
fn prevent_app_nap() {
    let activity = NSProcessInfo::processInfo().beginActivityWithOptions_reason(
        NSActivityOptions::UserInitiatedAllowingIdleSystemSleep,
        ns_string!("Other players may depend on this game"),
    );
    // It lasts as long as this token does.
    std::mem::forget(activity);
}

/// An `NSView` that is never released.
#[derive(Clone, Copy, Debug)]
struct WorldView(NonNull<c_void>);

// SAFETY: other threads only carry the pointer; `window_handle` refuses to give it to them.
unsafe impl Send for WorldView {}
// SAFETY: as for `Send`.
unsafe impl Sync for WorldView {}

impl HasWindowHandle for WorldView {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        MainThreadMarker::new().ok_or(HandleError::Unavailable)?;
        // SAFETY: the view lives as long as the process.
        Ok(unsafe { WindowHandle::borrow_raw(AppKitWindowHandle::new(self.0).into()) })
    }
}

impl HasDisplayHandle for WorldView {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::appkit())
    }
}
