//! The shell: the world on a native surface, under a transparent web view.

mod commands;
mod cursor;
#[cfg(desktop)]
mod desktop;
mod display;
#[cfg(desktop)]
mod files;
mod limits;
#[cfg(desktop)]
mod opened;
mod page_scale;
#[cfg(any(mobile, test))]
mod phone;
#[cfg(desktop)]
mod placement;
#[cfg(target_os = "linux")]
mod scheme;
#[cfg(desktop)]
mod signals;
mod stage;
mod surface;
mod window;

#[cfg(desktop)]
pub use desktop::main;

/// What every platform's app starts from.
fn builder() -> tauri::Builder<tauri::Wry> {
    tauri::Builder::default().invoke_handler(commands::handler())
}

/// The configuration and the page.
fn context() -> tauri::Context {
    tauri::generate_context!()
}
