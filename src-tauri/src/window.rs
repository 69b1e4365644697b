//! The one window, with a web view that shows the game's page and does nothing else.

use tauri::webview::NewWindowResponse;
use tauri::window::Color;
use tauri::{App, Url, WebviewUrl, WebviewWindow, WebviewWindowBuilder, Wry};

#[cfg(desktop)]
use crate::limits::{FIRST_SIZE, LEAST_SIZE};
#[cfg(desktop)]
use crate::placement::{Bounds, Placement};

pub const LABEL: &str = "main";

/// A phone gives it the whole screen.
#[cfg(mobile)]
pub fn open(app: &App) -> tauri::Result<WebviewWindow> {
    with_page(app).build()
}

#[cfg(desktop)]
pub fn open_at(app: &App, placement: Placement) -> tauri::Result<WebviewWindow> {
    let window = with_page(app)
        .title("Skerry")
        .min_inner_size(LEAST_SIZE[0], LEAST_SIZE[1])
        .prevent_overflow()
        .maximized(placement.maximised);
    match placement.bounds {
        Some(Bounds { corner: [x, y], size: [width, height] }) => {
            window.position(x, y).inner_size(width, height).build()
        }
        None => window.center().inner_size(FIRST_SIZE[0], FIRST_SIZE[1]).build(),
    }
}

fn with_page(app: &App) -> WebviewWindowBuilder<'_, Wry, App> {
    WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default())
        // The page is clear; the window itself stays opaque, which costs a compositor less.
        .background_color(Color(0, 0, 0, 0))
        .devtools(false)
        .zoom_hotkeys_enabled(false)
        .browser_accelerator_keys(false)
        .general_autofill_enabled(false)
        .enable_clipboard_access()
        .on_navigation(is_own_page)
        .on_new_window(|_, _| NewWindowResponse::Deny)
        .on_download(|_, _| false)
}

/// Call it on the main thread. On Linux, Tauri knows only what it was last asked for.
#[cfg(desktop)]
pub fn is_full_screen(window: &WebviewWindow) -> tauri::Result<bool> {
    #[cfg(target_os = "linux")]
    if let Some(shown) = gtk::prelude::WidgetExt::window(&window.gtk_window()?) {
        return Ok(shown.state().contains(gtk::gdk::WindowState::FULLSCREEN));
    }
    window.is_fullscreen()
}

/// Brings the window to the front, from any thread and without waiting. Most Linux desktops allow
/// that only with the `activation` that they gave to the copy which the player started.
#[cfg(desktop)]
pub fn raise(window: &WebviewWindow, activation: Option<String>) {
    let shown = window.clone();
    // Without a main thread, the app is closing.
    let _ = window.run_on_main_thread(move || {
        if let Err(error) = present(&shown, activation.as_deref()) {
            tracing::warn!("the window did not come to the front: {error}");
        }
    });
}

#[cfg(target_os = "linux")]
fn present(window: &WebviewWindow, activation: Option<&str>) -> tauri::Result<()> {
    use gtk::prelude::GtkWindowExt;

    let window = window.gtk_window()?;
    if let Some(id) = activation.filter(|id| !id.contains('\0')) {
        window.set_startup_id(id);
    }
    window.present();
    Ok(())
}

#[cfg(all(desktop, not(target_os = "linux")))]
fn present(window: &WebviewWindow, _activation: Option<&str>) -> tauri::Result<()> {
    window.unminimize()?;
    window.set_focus()
}

fn is_own_page(url: &Url) -> bool {
    let origin = if cfg!(any(windows, target_os = "android")) {
        ("http", Some("tauri.localhost"))
    } else {
        ("tauri", Some("localhost"))
    };
    (url.scheme(), url.host_str()) == origin
        && url.port().is_none()
        && matches!(url.path(), "" | "/" | "/index.html")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_web_view_may_show_only_its_own_page() {
        let home = if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" };
        let allowed = |url: &str| is_own_page(&url.parse().unwrap());
        assert!(allowed(home));
        assert!(allowed(&format!("{home}/index.html#help")));
        for elsewhere in [
            &format!("{home}/icon.png"),
            &format!("{home}:8080/"),
            "http://localhost/",
            "file:///map.png",
        ] {
            assert!(!allowed(elsewhere), "{elsewhere}");
        }
    }
}
