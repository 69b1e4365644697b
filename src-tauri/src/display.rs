//! Keeps the window as the settings ask: full screen or not, the page's zoom, and the frame cap.

use std::sync::{Arc, Mutex};

use skerry_app::{Settings, ViewUpdate};
use skerry_display::Pace;
use tauri::{AppHandle, Manager, WebviewWindow, WindowEvent};

use crate::limits::{LEAST_PAGE, ROOMY_GROWTH, ROOMY_WINDOW};
use crate::stage::lock;

/// Zooms go in steps of 5%, which [`PageScale`](crate::page_scale::PageScale) finds exactly.
const ZOOM_STEPS: f64 = 20.0;

#[derive(Clone)]
pub struct Display {
    app: AppHandle,
    wanted: Arc<Mutex<Settings>>,
    pub pace: Arc<Mutex<Pace>>,
    #[cfg(desktop)]
    applied: Arc<Mutex<Applied>>,
    /// In logical pixels. Only Android tells it.
    #[cfg(mobile)]
    told_size: Arc<Mutex<[f64; 2]>>,
}

/// Only changes are passed on, so that the desktop's own full-screen button is not overruled.
#[cfg(desktop)]
struct Applied {
    full_screen: bool,
    zoom: f64,
}

impl Display {
    pub fn new(app: AppHandle) -> Self {
        Self {
            app,
            wanted: Arc::default(),
            pace: Arc::default(),
            #[cfg(desktop)]
            applied: Arc::new(Mutex::new(Applied { full_screen: false, zoom: 1.0 })),
            #[cfg(mobile)]
            told_size: Arc::default(),
        }
    }

    pub fn follow(&self, window: &WebviewWindow) {
        let this = self.clone();
        window.on_window_event(move |event| {
            if matches!(event, WindowEvent::Resized(_)) {
                this.apply();
            }
        });
        self.apply();
    }

    pub fn see(&self, updates: &[ViewUpdate]) {
        for update in updates {
            if let ViewUpdate::Settings(settings) = update {
                lock(&self.pace).set_cap(settings.frames_a_second());
                lock(&self.wanted).clone_from(settings);
                self.apply_soon();
            }
        }
    }

    #[cfg(mobile)]
    pub fn wants_full_screen(&self) -> bool {
        lock(&self.wanted).full_screen
    }

    #[cfg(mobile)]
    pub fn resize(&self, size: [f64; 2]) {
        *lock(&self.told_size) = size;
        self.apply_soon();
    }

    fn apply_soon(&self) {
        let this = self.clone();
        // Without a main thread, the app is closing.
        let _ = self.app.run_on_main_thread(move || this.apply());
    }

    fn apply(&self) {
        let window = self.app.get_webview_window(crate::window::LABEL);
        if let Some(Err(error)) = window.map(|window| self.apply_to(&window)) {
            tracing::warn!("the window did not follow the settings: {error}");
        }
    }

    /// A phone's full screen is among its other calls.
    #[cfg(mobile)]
    fn apply_to(&self, window: &WebviewWindow) -> tauri::Result<()> {
        let ui_scale = lock(&self.wanted).ui_scale;
        if cfg!(target_os = "ios") {
            let size = window.inner_size()?.to_logical::<f64>(window.scale_factor()?);
            return window.set_zoom(zoom_for(ui_scale, [size.width, size.height]));
        }
        let zoom = zoom_for(ui_scale, *lock(&self.told_size));
        let percent = (zoom * 100.0).round() as u32;
        self.app.state::<skerry_mobile::Phone>().call(skerry_mobile::Call::Zoom { percent });
        Ok(())
    }

    #[cfg(desktop)]
    fn apply_to(&self, window: &WebviewWindow) -> tauri::Result<()> {
        let Settings { full_screen, ui_scale, .. } = *lock(&self.wanted);
        let size = window.inner_size()?.to_logical::<f64>(window.scale_factor()?);
        let zoom = zoom_for(ui_scale, [size.width, size.height]);
        let before = std::mem::replace(&mut *lock(&self.applied), Applied { full_screen, zoom });
        if before.full_screen != full_screen {
            window.set_fullscreen(full_screen)?;
        }
        if before.zoom.total_cmp(&zoom).is_ne() {
            window.set_zoom(zoom)?;
        }
        Ok(())
    }
}

/// At 100% the page grows by itself in a roomy window. At any other scale it leaves that to the zoom.
fn zoom_for(percent: u32, [width, height]: [f64; 2]) -> f64 {
    if percent == 100 {
        return 1.0;
    }
    let is_roomy = width >= ROOMY_WINDOW[0] && height >= ROOMY_WINDOW[1];
    let wanted = f64::from(percent) / 100.0 * if is_roomy { ROOMY_GROWTH } else { 1.0 };
    let most = (width.max(height) / LEAST_PAGE[0]).min(width.min(height) / LEAST_PAGE[1]).max(1.0);
    (wanted * ZOOM_STEPS).round().min((most * ZOOM_STEPS).floor()) / ZOOM_STEPS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_zoomed_as_asked_while_it_still_fits() {
        let zooms = |size| [80, 100, 110, 200].map(|percent| zoom_for(percent, size));
        assert_eq!(zooms([1280.0, 720.0]), [0.8, 1.0, 1.1, 1.7]);
        assert_eq!(zooms([1920.0, 1080.0]), [1.2, 1.0, 1.65, 2.55]);
        assert_eq!(zooms([360.0, 740.0]), [0.8, 1.0, 1.0, 1.0]);
        assert_eq!(zooms([0.0, 0.0]), [0.8, 1.0, 1.0, 1.0]);
    }
}
