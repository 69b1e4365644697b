//! Where the window was, kept in the profile, and fitted to the displays that there are now.

use std::path::PathBuf;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex};
use std::{fs, io, thread};

use serde::{Deserialize, Serialize};
use skerry_native::{Home, read_file};
use tauri::{Manager, Monitor, WebviewWindow, WindowEvent};

use crate::limits::{LEAST_SIZE, MAX_PLACEMENT_BYTES, WINDOW_REST};
use crate::stage::lock;
use crate::window;

const FILE: &str = "window.json";

/// In logical pixels, each by the scale of its own display.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub corner: [f64; 2],
    pub size: [f64; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// As an ordinary window, which is also what a maximised or full-screen one returns to.
    pub bounds: Option<Bounds>,
    pub maximised: bool,
}

impl Bounds {
    /// What the desktop's own bars leave of a display.
    fn of_display(display: &Monitor) -> Self {
        let (area, scale) = (display.work_area(), display.scale_factor());
        Self {
            corner: area.position.to_logical::<f64>(scale).into(),
            size: area.size.to_logical::<f64>(scale).into(),
        }
    }

    fn overlap(self, other: Self) -> f64 {
        let end = |it: Self, axis: usize| it.corner[axis] + it.size[axis];
        let side = |axis: usize| {
            (end(self, axis).min(end(other, axis)) - self.corner[axis].max(other.corner[axis]))
                .max(0.0)
        };
        side(0) * side(1)
    }

    /// Wholly on the display that shows most of it, or in the middle of the first if none shows any.
    fn fit(self, displays: &[Self]) -> Option<Self> {
        let most = |a: &&Self, b: &&Self| self.overlap(**a).total_cmp(&self.overlap(**b));
        let display = *displays.iter().rev().max_by(most)?;
        let size = [0, 1].map(|axis| self.size[axis].min(display.size[axis]).max(LEAST_SIZE[axis]));
        let corner = [0, 1].map(|axis| {
            let (start, room) = (display.corner[axis], (display.size[axis] - size[axis]).max(0.0));
            match self.overlap(display) > 0.0 {
                true => self.corner[axis].clamp(start, start + room),
                false => start + (room / 2.0).round(),
            }
        });
        Some(Self { corner, size })
    }
}

#[derive(Clone)]
pub struct Memory {
    file: Option<PathBuf>,
    seen: Arc<Mutex<Seen>>,
}

struct Seen {
    placement: Placement,
    /// `None` until the window has first filled the screen.
    full_screen: Option<bool>,
}

impl Memory {
    /// A file that cannot be read is no loss: the window opens as it first did.
    pub fn of(home: &Home) -> Self {
        let file = home.profile().map(|folder| folder.join(FILE));
        let bytes = file.as_ref().and_then(|file| read_file(file, MAX_PLACEMENT_BYTES).ok());
        let placement = bytes.and_then(|it| serde_json::from_slice(&it).ok()).unwrap_or_default();
        Self { file, seen: Arc::new(Mutex::new(Seen { placement, full_screen: None })) }
    }

    pub fn placement_on(&self, displays: &[Monitor]) -> Placement {
        let displays: Vec<_> = displays.iter().map(Bounds::of_display).collect();
        let placement = lock(&self.seen).placement;
        Placement { bounds: placement.bounds.and_then(|it| it.fit(&displays)), ..placement }
    }

    /// Whether the window last filled the screen, if it ever has.
    pub fn full_screen(&self) -> Option<bool> {
        lock(&self.seen).full_screen
    }

    /// Notes each place where the window comes to rest. While it moves, a desktop may give the size
    /// of a maximised window before it says that it is one.
    pub fn follow(&self, window: &WebviewWindow) -> io::Result<()> {
        let (stirred, stirs) = channel();
        let (this, app) = (self.clone(), window.app_handle().clone());
        window.on_window_event(move |event| match event {
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => _ = stirred.send(()),
            WindowEvent::CloseRequested { .. } => this.note(&app),
            _ => {}
        });
        let (this, app) = (self.clone(), window.app_handle().clone());
        thread::Builder::new().name("placement".into()).spawn(move || {
            while stirs.recv().is_ok() {
                while stirs.recv_timeout(WINDOW_REST).is_ok() {}
                let (noted, done) = channel::<()>();
                let (memory, owner) = (this.clone(), app.clone());
                let _ = app.run_on_main_thread(move || {
                    memory.note(&owner);
                    drop(noted);
                });
                // The disk is this thread's to wait for.
                if done.recv_timeout(WINDOW_REST) == Err(RecvTimeoutError::Disconnected) {
                    this.save();
                }
            }
        })?;
        Ok(())
    }

    /// Call it on the main thread.
    pub fn note(&self, app: &tauri::AppHandle) {
        let window = app.get_webview_window(window::LABEL);
        if let Some(Err(error)) = window.map(|window| self.look_at(&window)) {
            tracing::debug!("the window did not tell its place: {error}");
        }
    }

    fn look_at(&self, window: &WebviewWindow) -> tauri::Result<()> {
        if window.is_minimized()? {
            return Ok(());
        }
        let (is_full, maximised) = (window::is_full_screen(window)?, window.is_maximized()?);
        let bounds = bounds_of(window)?;
        let mut seen = lock(&self.seen);
        if is_full || seen.full_screen.is_some() {
            seen.full_screen = Some(is_full);
        }
        if !is_full {
            let bounds = if maximised { seen.placement.bounds } else { Some(bounds) };
            seen.placement = Placement { bounds, maximised };
        }
        Ok(())
    }

    pub fn save(&self) {
        let Some(file) = &self.file else { return };
        let placement = lock(&self.seen).placement;
        let bytes = serde_json::to_vec(&placement).map_err(io::Error::from);
        if let Err(cause) = bytes.and_then(|bytes| fs::write(file, bytes)) {
            tracing::warn!("the window's place will not be remembered: {file:?}: {cause}");
        }
    }
}

/// Tauri's size includes the shadows that GTK draws on Wayland, so the window would grow at each start.
#[cfg(target_os = "linux")]
fn bounds_of(window: &WebviewWindow) -> tauri::Result<Bounds> {
    use gtk::prelude::GtkWindowExt;

    let window = window.gtk_window()?;
    let pair = |(x, y): (i32, i32)| [x.into(), y.into()];
    Ok(Bounds { corner: pair(window.position()), size: pair(window.size()) })
}

#[cfg(not(target_os = "linux"))]
fn bounds_of(window: &WebviewWindow) -> tauri::Result<Bounds> {
    let scale = window.scale_factor()?;
    Ok(Bounds {
        corner: window.outer_position()?.to_logical::<f64>(scale).into(),
        size: window.inner_size()?.to_logical::<f64>(scale).into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bounds([x, y, width, height]: [i32; 4]) -> Bounds {
        Bounds { corner: [x.into(), y.into()], size: [width.into(), height.into()] }
    }

    #[test]
    fn a_window_comes_back_wholly_on_a_display_that_is_still_there() {
        let displays = [[0, 30, 1920, 1050], [-1280, 0, 1280, 1024]].map(bounds);
        for (case, was, is) in [
            ("in place", [100, 200, 800, 600], [100, 200, 800, 600]),
            ("on the second display", [-1000, 5, 800, 600], [-1000, 5, 800, 600]),
            ("across both", [-700, 5, 800, 600], [-800, 5, 800, 600]),
            ("its title under the bar", [100, -50, 800, 600], [100, 30, 800, 600]),
            ("one pixel showing", [1919, 1079, 800, 600], [1120, 480, 800, 600]),
            ("on a display that has gone", [2000, 0, 800, 600], [560, 255, 800, 600]),
            ("from a larger display", [0, 0, 3840, 2160], [0, 30, 1920, 1050]),
            ("of no size", [100, 200, 0, -5], [780, 375, 360, 360]),
        ] {
            assert_eq!(bounds(was).fit(&displays), Some(bounds(is)), "{case}");
        }
        assert_eq!(displays[0].fit(&[]), None);
    }
}
