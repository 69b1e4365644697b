//! iOS, through UIKit's Objective-C classes.
//!
//! The web view needs no help with three things: it knows the safe areas, it sees the keyboard,
//! and it asks for the camera. Bonjour brings the local-network prompt, and reports a refusal.

#![allow(unsafe_code)]

mod files;
mod life;
mod sheets;
mod world;

use std::error::Error;

use objc2::MainThreadMarker;
use objc2_foundation::{NSDictionary, NSURL};
use objc2_ui_kit::{UIApplication, UIApplicationOpenSettingsURLString};
use tauri::plugin::PluginApi;
use tauri::{AppHandle, RunEvent, Wry};

pub use self::world::{Layer, SURFACE, put_world_under};
use crate::{Call, EVENTS, Event};

pub(crate) struct System(AppHandle);

impl System {
    /// UIKit has not started yet, so there is no `UIApplication` to ask.
    pub fn register(api: &PluginApi<Wry, ()>) -> Result<Self, Box<dyn Error>> {
        files::clear_copies();
        life::observe();
        Ok(Self(api.app().clone()))
    }

    pub fn call(&self, call: &Call) -> Result<(), Box<dyn Error>> {
        let call = call.clone();
        Ok(self.0.run_on_main_thread(move || {
            if let Some(main) = MainThreadMarker::new() {
                carry_out(call, main);
            }
        })?)
    }
}

fn carry_out(call: Call, main: MainThreadMarker) {
    let report_unshared = |outcome: Result<(), String>| {
        if let Err(cause) = outcome {
            EVENTS.post(Event::Unshared { cause });
        }
    };
    match call {
        Call::KeepAwake { is_on } => {
            UIApplication::sharedApplication(main).setIdleTimerDisabled(is_on);
        }
        Call::Settled => life::settle(main),
        Call::PickFiles => sheets::pick_files(main),
        Call::ShareFiles { paths } => report_unshared(sheets::share_files(&paths, main)),
        Call::ShareText { text } => report_unshared(sheets::share_text(&text, main)),
        Call::OpenSettings => open_settings(main),
        Call::Alert { text } => sheets::alert(&text, main),
        Call::FullScreen { is_on } => world::set_full_screen(is_on, main),
        Call::UseLocalNetwork { .. } | Call::Zoom { .. } | Call::Leave => {}
    }
}

fn open_settings(main: MainThreadMarker) {
    // SAFETY: UIKit's constant never changes.
    let Some(url) = NSURL::URLWithString(unsafe { UIApplicationOpenSettingsURLString }) else {
        return;
    };
    let app = UIApplication::sharedApplication(main);
    // SAFETY: an empty dictionary holds nothing of the wrong type.
    unsafe { app.openURL_options_completionHandler(&url, &NSDictionary::new(), None) }
}

/// Passes on the links and files that the app is opened with, whether or not it was running.
pub(crate) fn on_event(_: &AppHandle, event: &RunEvent) {
    let RunEvent::Opened { urls } = event else { return };
    let mut paths = Vec::new();
    for url in urls {
        match url.to_file_path() {
            Ok(path) if url.scheme() == "file" => paths.push(path),
            _ => EVENTS.post(Event::Link { url: url.to_string() }),
        }
    }
    files::take_in(paths);
}
