//! All that the page can call. These run on the main thread, so they are handled in order.

use std::sync::Arc;

use skerry_app::{InputEvent, Preference, Request, SettingsRequest, ViewUpdate};
use tauri::ipc::{Channel, Invoke};
use tauri::{AppHandle, State};

use crate::stage::{Stage, lock};

type Shared<'a> = State<'a, Arc<Stage>>;

/// A new command also needs a line in `build.rs` and in `capabilities/page.json`.
pub fn handler() -> impl Fn(Invoke) -> bool + Send + Sync + 'static {
    tauri::generate_handler![
        connect,
        request,
        input,
        graphics,
        page_size,
        toggle_fullscreen,
        quit,
        lose_device,
        frames_drawn
    ]
}

/// Sends the whole view model at once, then each change.
#[tauri::command]
fn connect(stage: Shared, views: Channel<Vec<ViewUpdate>>) {
    stage.connect(views);
}

#[tauri::command]
fn request(stage: Shared, request: Request) {
    stage.game.request(request);
}

#[tauri::command]
fn input(stage: Shared, events: Vec<InputEvent>) {
    stage.cursor.feel(&events);
    stage.game.input(&events);
}

/// Sends nothing (`null`) while the world can be drawn, and otherwise the cause in words.
#[tauri::command]
fn graphics(stage: Shared, status: Channel<Option<String>>) {
    stage.watch_graphics(status);
}

/// In CSS pixels: at load, and after each resize.
#[tauri::command]
fn page_size(stage: Shared, size: [u32; 2]) {
    stage.set_page_size(size);
}

/// It goes by the window, which the desktop may have changed behind the setting's back.
#[cfg(desktop)]
#[tauri::command]
fn toggle_fullscreen(stage: Shared, window: tauri::WebviewWindow) -> tauri::Result<()> {
    let is_wanted = !crate::window::is_full_screen(&window)?;
    let to = Preference::FullScreen(is_wanted);
    stage.game.request(Request::Settings(SettingsRequest::ChangeSetting { to }));
    window.set_fullscreen(is_wanted)
}

/// Only the setting changes a phone's screen.
#[cfg(mobile)]
#[tauri::command]
fn toggle_fullscreen(stage: Shared) {
    let to = Preference::FullScreen(!stage.display.wants_full_screen());
    stage.game.request(Request::Settings(SettingsRequest::ChangeSetting { to }));
}

#[tauri::command]
fn quit(app: AppHandle) {
    app.exit(0);
}

/// Destroys the graphics device, as a driver's crash would, so that a test can watch the recovery.
#[tauri::command]
fn lose_device(stage: Shared) -> Result<(), &'static str> {
    if std::env::var_os("TAURI_WEBVIEW_AUTOMATION").is_none() {
        return Err("only an app started by WebDriver loses its device on request");
    }
    stage.doom_device();
    Ok(())
}

/// Since the start, so that a test can watch drawing stop.
#[tauri::command]
fn frames_drawn(stage: Shared) -> u64 {
    lock(&stage.display.pace).frames()
}
