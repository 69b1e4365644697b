//! The way into a running app, from any thread.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use skerry_app::{App, InputEvent, Request, Viewport};
use skerry_frame::Frame;
use skerry_net::Invite;

use crate::alarm::Alarm;
use crate::{FileSource, FileTarget, Opened, PosterPainter};

/// Cheap to clone. Once the runtime has stopped, calls do nothing.
#[derive(Clone)]
pub struct Handle {
    app: Arc<Mutex<Option<App>>>,
    alarm: Alarm,
    started: Instant,
}

impl Handle {
    pub(crate) fn new(app: App, alarm: Alarm) -> Self {
        Self { app: Arc::new(Mutex::new(Some(app))), alarm, started: Instant::now() }
    }

    pub fn request(&self, request: Request) {
        self.with_app(|app| app.request(request));
    }

    /// Opens links and files in their order. Each file waits for the player to finish with the last.
    pub fn open(&self, all: &[Opened]) {
        // Under one lock, so that the game knows of the later files before it has read the first.
        self.with_app(|app| {
            for opened in all {
                match opened {
                    Opened::Link(link) => app.open_link(checked(link)),
                    Opened::File(path) => app.open_file(Box::new(FileSource::at(path.as_ref()))),
                }
            }
        });
    }

    /// Joins by a `skerry://` link from outside the app. A broken one only gets a notice.
    pub fn open_link(&self, link: &str) {
        self.open(&[Opened::Link(link.into())]);
    }

    /// Imports a file that the player picked, or dropped on the window.
    pub fn open_file(&self, path: &Path) {
        self.with_app(|app| app.open_file(Box::new(FileSource::at(path))));
    }

    /// Answers the app's question of where an export should go.
    pub fn save_to(&self, path: &Path) {
        self.with_app(|app| app.save_to(Box::new(FileTarget::at(path)), Box::new(PosterPainter)));
    }

    pub fn input(&self, events: &[InputEvent]) {
        self.with_app(|app| app.input(events));
    }

    pub fn set_viewport(&self, viewport: Viewport) {
        self.with_app(|app| app.set_viewport(viewport));
    }

    /// Sends every part of the view model again, for a page that has just loaded.
    pub fn resend_view(&self) {
        self.with_app(App::resend_view);
    }

    /// What to draw now, with all input so far taken into account.
    pub fn frame(&self) -> Option<Frame> {
        self.with_app(|app| {
            let now = self.now();
            app.step(now);
            app.frame(now).clone()
        })
    }

    /// Calls the app directly, and has it step soon after. The game waits meanwhile, so be brief.
    pub fn with_app<T>(&self, call: impl FnOnce(&mut App) -> T) -> Option<T> {
        let result = self.lock().as_mut().map(call);
        self.alarm.ring();
        result
    }

    /// Read it with the lock held, or the app could see its clock run back.
    pub(crate) fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Option<App>> {
        // After a panic on another thread, the game should still get its chance to save.
        self.app.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn checked(link: &str) -> Result<String, String> {
    Invite::check_link(link).map_err(|error| error.to_string())
}
