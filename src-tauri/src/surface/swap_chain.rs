//! Draws to a swap chain from a thread of its own, where the platform can put one under the page.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use skerry_render::{RenderError, SurfaceRenderer};
use tauri::{WebviewWindow, WindowEvent};

use super::recovery::{Failure, Recovery};
use crate::limits::RETRY_DELAY;
use crate::stage::Stage;

/// The swap chain sets the pace. This is for when it does not wait, as when the window is covered.
const LEAST_FRAME_TIME: Duration = Duration::from_millis(2);
/// How often a minimised window looks whether it is back.
const HIDDEN_FRAME_TIME: Duration = Duration::from_millis(50);

/// Keeps the world drawn until it is dropped.
pub struct Surface {
    _keep_drawing: mpsc::Sender<()>,
}

/// `open` is called on the main thread, at first and again after each failure.
pub fn attach(
    window: &WebviewWindow,
    stage: Arc<Stage>,
    open: impl Fn() -> Result<SurfaceRenderer, RenderError> + Clone + Send + 'static,
) -> Result<Surface, Box<dyn Error>> {
    let size = Arc::new(Mutex::new(window.inner_size()?.into()));
    let latest = Arc::clone(&size);
    let has_focus = Arc::new(AtomicBool::new(true));
    let focus = Arc::clone(&has_focus);
    window.on_window_event(move |event| {
        if let WindowEvent::Focused(is_focused) = event {
            focus.store(*is_focused, Ordering::Relaxed);
        }
        if let WindowEvent::Resized(size)
        | WindowEvent::ScaleFactorChanged { new_inner_size: size, .. } = event
        {
            *latest.lock().unwrap_or_else(PoisonError::into_inner) = (*size).into();
        }
    });

    let (keep_drawing, closed) = mpsc::channel();
    let painter = Painter { window: window.clone(), stage, size, has_focus, closed };
    thread::Builder::new().name("draw".into()).spawn(move || {
        let mut recovery = Recovery::default();
        while let Err(failure) = painter.draw_until_closed(open.clone()) {
            tracing::warn!("drawing stopped: {}", failure.cause);
            if !recovery.should_retry(&failure) {
                return painter.stage.give_up_drawing(failure.cause);
            }
            if !painter.is_open_after(RETRY_DELAY) {
                return;
            }
        }
    })?;
    Ok(Surface { _keep_drawing: keep_drawing })
}

struct Painter {
    window: WebviewWindow,
    stage: Arc<Stage>,
    /// In device pixels. Windows reports zero for a minimised window.
    size: Arc<Mutex<[u32; 2]>>,
    has_focus: Arc<AtomicBool>,
    /// Nothing is ever sent: it disconnects.
    closed: mpsc::Receiver<()>,
}

impl Painter {
    fn draw_until_closed(
        &self,
        open: impl FnOnce() -> Result<SurfaceRenderer, RenderError> + Send + 'static,
    ) -> Result<(), Failure> {
        let (reply, opened) = mpsc::channel();
        let asked = self.window.run_on_main_thread(move || drop(reply.send(open())));
        // Without a main thread to answer, the app is closing.
        let Some(renderer) = asked.ok().and_then(|()| opened.recv().ok()) else { return Ok(()) };
        let mut renderer = renderer.map_err(|error| Failure::after(0, error))?;

        let mut frames = 0;
        loop {
            let started = Instant::now();
            let size = *self.size.lock().unwrap_or_else(PoisonError::into_inner);
            let frame_time = if size.contains(&0) || self.is_minimised() {
                HIDDEN_FRAME_TIME
            } else {
                let frame = self.stage.frame(size, &renderer.gpu().device);
                renderer.draw(&frame).map_err(|error| Failure::after(frames, error))?;
                frames += 1;
                LEAST_FRAME_TIME
            };
            if !self
                .is_open_after(frame_time.saturating_sub(started.elapsed()).max(self.stage.rest()))
            {
                return Ok(());
            }
        }
    }

    /// Asking waits for the main thread, so it is not done while the game is being played.
    fn is_minimised(&self) -> bool {
        !self.has_focus.load(Ordering::Relaxed) && self.window.is_minimized().unwrap_or(false)
    }

    fn is_open_after(&self, wait: Duration) -> bool {
        self.closed.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Timeout)
    }
}
