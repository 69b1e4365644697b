//! Where the running game, the page and whichever thread draws meet.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde::Serialize;
use skerry_app::{ViewUpdate, Viewport};
use skerry_frame::{Frame, View};
use skerry_native::{
    Handle, Home, ListenAddress, Options, Output, Runtime, RuntimeError, WebOptions,
};
use skerry_sound::Speaker;
use tauri::ipc::Channel;

use crate::cursor::Cursor;
use crate::display::Display;
use crate::page_scale::PageScale;

pub struct Stage {
    pub game: Handle,
    pub cursor: Cursor,
    pub display: Display,
    /// None once it has been told to shut down.
    runtime: Arc<Mutex<Option<Runtime>>>,
    views: Arc<Mutex<Listener<Vec<ViewUpdate>>>>,
    graphics: Mutex<Graphics>,
    page_scale: Mutex<PageScale>,
    started: Instant,
    device_doomed: AtomicBool,
    speaker: Speaker,
}

struct Graphics {
    fault: Option<String>,
    listener: Listener<Option<String>>,
}

/// The latest page to ask for messages of one kind.
struct Listener<T>(Option<Channel<T>>);

impl<T: Serialize> Listener<T> {
    fn tell(&self, message: T) {
        if let Some(Err(error)) = self.0.as_ref().map(|channel| channel.send(message)) {
            tracing::debug!("the page missed a message: {error}");
        }
    }
}

impl Stage {
    /// `observe` sees each output first, on the game's thread, and must not block. `on_crash` is
    /// called if the game's thread ends without having been told to.
    pub fn start(
        home: Home,
        cursor: Cursor,
        display: Display,
        mut observe: impl FnMut(&Output, &Handle) + Send + 'static,
        on_crash: impl Fn() + Send + 'static,
    ) -> Result<Self, RuntimeError> {
        let (views, runtime) = (Arc::new(Mutex::new(Listener(None))), Arc::new(Mutex::new(None)));
        let (page, running, mouse) = (Arc::clone(&views), Arc::clone(&runtime), cursor.clone());
        let screen = display.clone();
        let web = WebOptions { files: skerry_site::FILES, ..WebOptions::default() };
        let options = Options { home, listen: ListenAddress::default(), web };
        // Held until the runtime is in it, so that its first output is observed too.
        let mut slot = lock(&runtime);
        let started = Runtime::start(options, move |output| {
            let game = lock(&running).as_ref().map(|runtime: &Runtime| runtime.handle().clone());
            game.iter().for_each(|game| observe(&output, game));
            match output {
                Output::View(updates) => {
                    mouse.see(&updates);
                    screen.see(&updates);
                    lock(&page).tell(updates);
                }
                Output::Stopped if game.is_some() => on_crash(),
                Output::Stopped | Output::Event(_) => {}
            }
        })?;
        let game = started.handle().clone();
        *slot = Some(started);
        drop(slot);
        Ok(Self {
            game,
            cursor,
            display,
            runtime,
            views,
            graphics: Mutex::new(Graphics { fault: None, listener: Listener(None) }),
            page_scale: Mutex::default(),
            started: Instant::now(),
            device_doomed: AtomicBool::new(false),
            speaker: Speaker::open(),
        })
    }

    pub fn connect(&self, views: Channel<Vec<ViewUpdate>>) {
        *lock(&self.views) = Listener(Some(views));
        self.cursor.release();
        self.game.resend_view();
    }

    pub fn watch_graphics(&self, status: Channel<Option<String>>) {
        let mut graphics = lock(&self.graphics);
        graphics.listener = Listener(Some(status));
        graphics.listener.tell(graphics.fault.clone());
    }

    pub fn give_up_drawing(&self, cause: String) {
        tracing::error!("the world cannot be drawn: {cause}");
        let mut graphics = lock(&self.graphics);
        graphics.fault = Some(cause);
        graphics.listener.tell(graphics.fault.clone());
    }

    pub fn set_page_size(&self, size: [u32; 2]) {
        lock(&self.page_scale).set_page_size(size);
    }

    /// Has the next frame's device destroyed.
    pub fn doom_device(&self) {
        self.device_doomed.store(true, Ordering::Relaxed);
    }

    /// How long the frame cap has the next frame wait.
    pub fn rest(&self) -> Duration {
        lock(&self.display.pace).rest(self.started.elapsed())
    }

    /// What to draw now with `device`, on a target of `size` device pixels.
    pub fn frame(&self, size: [u32; 2], device: &wgpu::Device) -> Frame {
        lock(&self.display.pace).begin_frame(self.started.elapsed());
        if self.device_doomed.swap(false, Ordering::Relaxed) {
            device.destroy();
            // A driver's crash is reported at once, but this only when the device is next polled.
            let _ = device.poll(wgpu::PollType::wait_indefinitely());
        }
        let pixel_ratio = lock(&self.page_scale).ratio_over(size);
        self.game.set_viewport(Viewport { size, pixel_ratio });
        // A game that has stopped leaves open sea for the moment until the window closes.
        let mut frame = self.game.frame().unwrap_or_else(|| Frame {
            view: View { size, scale: View::least_scale(size), ..View::default() },
            ..Frame::default()
        });
        self.speaker.play(std::mem::take(&mut frame.soundtrack));
        frame
    }

    /// Saves, and says goodbye to the other players.
    pub fn shut_down(&self) -> Result<(), RuntimeError> {
        // The game's thread takes this lock as it ends.
        let runtime = lock(&self.runtime).take();
        runtime.map_or(Ok(()), Runtime::shutdown)
    }
}

/// Each of these values is replaced whole, so a panic elsewhere cannot leave one half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
