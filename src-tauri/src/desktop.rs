//! The app on a desktop: one window, from the command line to the last save.

use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

use skerry_app::{Event, Preference, Request, SettingsRequest};
use skerry_native::{Handle, Home, Inbox, Letter, Output};
use tauri::{AppHandle, Manager, RunEvent};

use crate::cursor::Cursor;
use crate::display::Display;
use crate::files::{self, Dialogs};
use crate::placement::Memory;
use crate::stage::Stage;
use crate::{opened, signals, surface, window};

const USAGE: &str = "Usage: skerry-app [LINK | FILE]...

Opens Skerry, with any skerry:// invite, map or replay that is given. If Skerry is
already running on the profile, that window opens them. SKERRY_DATA_DIR chooses the profile.";

pub fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    match arguments.first().and_then(|first| first.to_str()) {
        Some("--help" | "-h") => println!("{USAGE}"),
        Some("--version" | "-V") => println!("skerry-app {}", env!("CARGO_PKG_VERSION")),
        _ => return start(&arguments),
    }
    ExitCode::SUCCESS
}

fn start(arguments: &[OsString]) -> ExitCode {
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code)]
    // SAFETY: no other thread has started.
    unsafe {
        surface::linux::prepare_environment();
    }
    skerry_native::init_logging();

    let letter = Letter {
        opened: arguments.iter().map(|argument| opened::from_argument(argument)).collect(),
        // GTK takes these out of the environment when it starts.
        activation: env::var("XDG_ACTIVATION_TOKEN").or(env::var("DESKTOP_STARTUP_ID")).ok(),
    };
    run(&letter).unwrap_or_else(|error| {
        let message = format!("Skerry cannot start: {error}");
        eprintln!("{message}");
        alert(&message);
        ExitCode::FAILURE
    })
}

#[cfg(target_os = "linux")]
use surface::linux::alert;

/// Tells someone who has no terminal, when there is no page to do it.
#[cfg(not(target_os = "linux"))]
fn alert(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Skerry").set_description(message).show();
}

fn run(letter: &Letter) -> Result<ExitCode, Box<dyn Error>> {
    #[cfg(target_os = "linux")]
    surface::linux::open_display()?;
    let home = Home::find(None)?;
    // It is held until the last save is written, so that the next window finds it.
    let Some(inbox) = Inbox::claim(&home, letter)? else { return Ok(ExitCode::SUCCESS) };
    // A link opens the usual profile, so no other registers for them.
    #[cfg(target_os = "linux")]
    if env::var_os(skerry_native::DATA_DIR_VARIABLE).is_none()
        && let Err(error) = crate::scheme::register()
    {
        tracing::warn!("links will not open Skerry, so paste them instead: {error}");
    }

    let app = crate::builder().build(crate::context())?;
    let memory = Memory::of(&home);
    let stage = Arc::new(set_stage(app.handle(), home)?);
    app.manage(Arc::clone(&stage));

    let window = window::open_at(&app, memory.placement_on(&app.available_monitors()?))?;
    let mut surface = Some(surface::attach(&window, Arc::clone(&stage))?);
    let game = stage.game.clone();
    files::accept_drops(&window, game.clone());
    stage.cursor.follow(&window);
    stage.display.follow(&window);
    memory.follow(&window)?;
    game.open(&letter.opened);
    let mut watch = Some(inbox.watch(move |letter| {
        game.open(&letter.opened);
        window::raise(&window, letter.activation);
    })?);
    let status = app.run_return(move |app, event| match event {
        // macOS starts no second copy, and passes nothing on the command line.
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            stage.game.open(&urls.iter().map(opened::from_url).collect::<Vec<_>>());
            app.get_webview_window(window::LABEL).inspect(|window| window::raise(window, None));
        }
        // macOS ends the process straight after this event, so the saving cannot wait for the return.
        RunEvent::Exit => {
            drop(watch.take());
            close(app, &stage, &memory);
            drop(surface.take());
        }
        _ => {}
    });
    Ok(if status == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn set_stage(app: &AppHandle, home: Home) -> Result<Stage, Box<dyn Error>> {
    signals::exit_on_request(app);
    let (dialogs, cursor) = (Dialogs::new(app.clone()), Cursor::new(app.clone()));
    let (display, app) = (Display::new(app.clone()), app.clone());
    let observe = move |output: &Output, game: &Handle| {
        if let Output::Event(Event::Dialog(dialog)) = output {
            dialogs.show(dialog.clone(), game.clone());
        }
    };
    Ok(Stage::start(home, cursor, display, observe, move || app.exit(1))?)
}

fn close(app: &AppHandle, stage: &Stage, memory: &Memory) {
    stage.cursor.release();
    memory.note(app);
    memory.save();
    // The desktop's own button may have changed it behind the setting's back.
    if let Some(is_full) = memory.full_screen() {
        let to = Preference::FullScreen(is_full);
        stage.game.request(Request::Settings(SettingsRequest::ChangeSetting { to }));
    }
    if let Err(error) = stage.shut_down() {
        tracing::error!("{error}");
    }
}
