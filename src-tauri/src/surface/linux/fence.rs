//! Confines the mouse on X11, with a pointer barrier along each edge of the page.
//!
//! Tauri's grab does nothing on Linux. Unlike a grab of the X server's, barriers leave the desktop
//! its shortcuts, and GTK its events.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::error::Error;
use std::ffi::c_int;
use std::ptr::{self, NonNull};

use gtk::prelude::*;
use tauri::WebviewWindow;
use x11_dl::{xfixes, xlib};

/// The ways in which a barrier may still be crossed.
const RIGHTWARDS: c_int = 1;
const DOWNWARDS: c_int = 2;
const LEFTWARDS: c_int = 4;
const UPWARDS: c_int = 8;

thread_local! {
    static FENCE: RefCell<Option<Fence>> = const { RefCell::new(None) };
}

/// For the main thread. Under Wayland it does nothing.
pub fn confine(window: Option<&WebviewWindow>, is_held: bool) -> Result<(), Box<dyn Error>> {
    let _old = FENCE.take();
    let Some(window) = window.filter(|_| is_held) else { return Ok(()) };
    let page = window.default_vbox()?;
    let Some(surface) = page.window().filter(|_| page.display().backend().is_x11()) else {
        return Ok(());
    };
    let ((_, x, y), area) = (surface.origin(), page.allocation());
    let (left, top) = (x + area.x(), y + area.y());
    let edges = [left, top, left + area.width(), top + area.height()];
    FENCE.set(Some(Fence::round(edges.map(|edge| edge.max(0) * page.scale_factor()))?));
    Ok(())
}

/// A connection of its own, whose barriers the server removes when it closes, even in a crash.
struct Fence {
    xlib: xlib::Xlib,
    fixes: xfixes::Xlib,
    display: NonNull<xlib::Display>,
}

impl Fence {
    fn round([left, top, right, bottom]: [c_int; 4]) -> Result<Self, Box<dyn Error>> {
        let (xlib, fixes) = (xlib::Xlib::open()?, xfixes::Xlib::open()?);
        // SAFETY: with no name, it opens the display that GTK did.
        let display = NonNull::new(unsafe { (xlib.XOpenDisplay)(ptr::null()) });
        let fence = Self { xlib, fixes, display: display.ok_or("the display does not answer")? };
        let barriers = [
            ([left, top, left, bottom], RIGHTWARDS),
            ([left, top, right, top], DOWNWARDS),
            ([right, top, right, bottom], LEFTWARDS),
            ([left, bottom, right, bottom], UPWARDS),
        ];
        let (display, create) = (fence.display.as_ptr(), fence.fixes.XFixesCreatePointerBarrier);
        // SAFETY: the display is open, and a count of no devices, which means all, needs no list.
        unsafe {
            let root = (fence.xlib.XDefaultRootWindow)(display);
            for ([x1, y1, x2, y2], inwards) in barriers {
                create(display, root, x1, y1, x2, y2, inwards, 0, ptr::null_mut());
            }
            (fence.xlib.XSync)(display, xlib::False);
        }
        Ok(fence)
    }
}

impl Drop for Fence {
    fn drop(&mut self) {
        // SAFETY: the display is open, and nothing uses it after this.
        unsafe { (self.xlib.XCloseDisplay)(self.display.as_ptr()) };
    }
}
