//! The window: the world on a native surface, under a transparent web view.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod limits;
mod page_scale;
mod signals;
mod stage;
mod surface;
mod window;

use std::error::Error;
use std::process::ExitCode;
use std::sync::Arc;

use tauri::{Manager, RunEvent};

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
    let app = tauri::Builder::default()
        .invoke_handler(commands::handler())
        .build(tauri::generate_context!())?;
    let handle = app.handle().clone();
    signals::exit_on_request(&handle);
    let stage = Arc::new(Stage::start(move || handle.exit(1))?);
    app.manage(Arc::clone(&stage));

    let mut surface = Some(surface::attach(&window::open(&app)?, Arc::clone(&stage))?);
    // macOS ends the process straight after this event, so the saving cannot wait for the return.
    let status = app.run_return(move |_, event| {
        if matches!(event, RunEvent::Exit) {
            if let Err(error) = stage.shut_down() {
                tracing::error!("{error}");
            }
            drop(surface.take());
        }
    });
    Ok(if status == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
