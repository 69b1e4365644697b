//! Starts the game, the page and the surface, when Android or iOS has loaded the library.

use std::error::Error;
use std::sync::Arc;
use std::thread;
use std::time::SystemTime;

use skerry_mobile::{Call, EVENTS, Event, Outbox, Phone};
use skerry_native::{Handle, Home, Output};
use tauri::{App, Manager, RunEvent};

use super::relay::Relay;
use crate::cursor::Cursor;
use crate::display::Display;
use crate::stage::Stage;
use crate::{surface, window};

#[tauri::mobile_entry_point]
fn main() {
    // Tauri passes standard error on to the system's log.
    skerry_native::init_logging();
    let builder = crate::builder().plugin(skerry_mobile::init()).setup(|app| {
        let phone = Phone::clone(&app.state());
        if let Err(error) = start(app, phone.clone()) {
            let text = format!("Skerry cannot start: {error}");
            tracing::error!("{text}");
            phone.call(Call::Alert { text });
        }
        Ok(())
    });
    match builder.build(crate::context()) {
        Ok(app) => app.run(|app, event| {
            if matches!(event, RunEvent::Exit)
                && let Some(Err(error)) = app.try_state::<Arc<Stage>>().map(|it| it.shut_down())
            {
                tracing::error!("{error}");
            }
        }),
        Err(error) => tracing::error!("Skerry cannot start: {error}"),
    }
}

fn start(app: &App, phone: Phone) -> Result<(), Box<dyn Error>> {
    let outbox = Outbox::open(&app.path().app_cache_dir()?, SystemTime::now());
    let profile = app.path().app_data_dir()?.join("profile");
    tracing::info!("starting with the profile in {profile:?}");
    let home = Home::at(profile).with_pictures_in(outbox.folder().to_owned());
    let relay = Relay::new(outbox, move |call| phone.call(call));

    let (handle, observer) = (app.handle().clone(), relay.clone());
    let (cursor, display) = (Cursor::new(handle.clone()), Display::new(handle.clone()));
    let observe = move |output: &Output, game: &Handle| observer.pass_out(output, game);
    let stage = Arc::new(Stage::start(home, cursor, display, observe, move || handle.exit(1))?);
    app.manage(Arc::clone(&stage));

    tracing::info!("opening the page");
    let window = window::open(app)?;
    stage.display.follow(&window);
    if let Err(error) = surface::attach(&window, Arc::clone(&stage)) {
        stage.give_up_drawing(error.to_string());
    }
    thread::Builder::new().name("phone events".into()).spawn(move || {
        loop {
            match EVENTS.take() {
                Event::Resized { width, height } => stage.display.resize([width, height]),
                event => relay.pass_in(event, &stage.game),
            }
        }
    })?;
    Ok(())
}
