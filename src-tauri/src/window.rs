//! The one window, with a web view that shows the game's page and does nothing else.

use tauri::webview::NewWindowResponse;
use tauri::window::Color;
use tauri::{App, Url, WebviewUrl, WebviewWindow, WebviewWindowBuilder};

use crate::limits::{FIRST_SIZE, LEAST_SIZE};

pub const LABEL: &str = "main";

pub fn open(app: &App) -> tauri::Result<WebviewWindow> {
    WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default())
        .title("Skerry")
        .inner_size(FIRST_SIZE[0], FIRST_SIZE[1])
        .min_inner_size(LEAST_SIZE[0], LEAST_SIZE[1])
        .prevent_overflow()
        .center()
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
        .build()
}

fn is_own_page(url: &Url) -> bool {
    let origin = if cfg!(windows) {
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
