//! The window: the world on a native surface, under a transparent web view.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod cursor;
mod display;
mod files;
mod limits;
mod pace;
mod page_scale;
#[cfg(target_os = "linux")]
mod scheme;
mod signals;
mod stage;
mod surface;
mod window;

use std::error::Error;
use std::process::ExitCode;
use std::sync::Arc;

use skerry_native::{Home, Inbox};
use tauri::{Manager, RunEvent};

use cursor::Cursor;
use display::Display;
use files::Dialogs;
use stage::Stage;

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code)]
    // SAFETY: no other thread has started.
    unsafe {
        surface::linux::prepare_environment();
    }
    skerry_native::init_logging();

    run().unwrap_or_else(|error| {
        let message = format!("Skerry cannot start: {error}");
        eprintln!("{message}");
        #[cfg(target_os = "linux")]
        surface::linux::alert(&message);
        ExitCode::FAILURE
    })
}

fn run() -> Result<ExitCode, Box<dyn Error>> {
    #[cfg(target_os = "linux")]
    surface::linux::open_display()?;
    let home = Home::find(None)?;
    let inbox = Inbox::open(&home)?;
    let link = std::env::args_os().nth(1).map(|link| link.to_string_lossy().into_owned());
    if let Some(link) = &link
        && inbox.pass_on(link)?
    {
        return Ok(ExitCode::SUCCESS);
    }
    // A link opens the usual profile, so no other registers for them.
    #[cfg(target_os = "linux")]
    if std::env::var_os(skerry_native::DATA_DIR_VARIABLE).is_none()
        && let Err(error) = scheme::register()
    {
        tracing::warn!("links will not open Skerry, so paste them instead: {error}");
    }

    let app = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .invoke_handler(commands::handler())
        .build(tauri::generate_context!())?;
    let handle = app.handle().clone();
    signals::exit_on_request(&handle);
    let (dialogs, cursor) = (Dialogs::new(handle.clone()), Cursor::new(handle.clone()));
    let display = Display::new(handle.clone());
    let stage = Arc::new(Stage::start(home, dialogs, cursor, display, move || handle.exit(1))?);
    app.manage(Arc::clone(&stage));

    let window = window::open(&app)?;
    let mut surface = Some(surface::attach(&window, Arc::clone(&stage))?);
    let game = stage.game.clone();
    files::accept_drops(&window, game.clone());
    stage.cursor.follow(&window);
    stage.display.follow(&window);
    if let Some(link) = &link {
        game.open_link(link);
    }
    let _links = inbox.watch(move |link| {
        game.open_link(link);
        let _ = window.unminimize().and_then(|()| window.set_focus());
    })?;
    // macOS ends the process straight after this event, so the saving cannot wait for the return.
    let status = app.run_return(move |_, event| {
        if matches!(event, RunEvent::Exit) {
            stage.cursor.release();
            if let Err(error) = stage.shut_down() {
                tracing::error!("{error}");
            }
            drop(surface.take());
        }
    });
    Ok(if status == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
