//! Draws to a swap chain from a thread of its own, where the platform can put one under the page.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use skerry_render::{RenderError, SurfaceRenderer};
use tauri::{WebviewWindow, WindowEvent};

use super::recovery::{Failure, Recovery};
use crate::limits::{LEAST_FRAME_TIME, RETRY_DELAY};
use crate::stage::Stage;

/// A window without the focus may be covered, and then its swap chain does not wait at all.
const UNFOCUSED_FRAME_TIME: Duration = Duration::from_millis(16);
/// How often a minimised window looks whether it is back.
const HIDDEN_FRAME_TIME: Duration = Duration::from_millis(50);

/// Keeps the world drawn until it is dropped.
pub struct Surface {
    _keep_drawing: mpsc::Sender<()>,
}

/// `WGPU_BACKEND` overrules `backends`.
pub fn attach(
    window: &WebviewWindow,
    stage: Arc<Stage>,
    target: impl wgpu::DisplayAndWindowHandle + Clone + 'static,
    backends: wgpu::Backends,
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
        while let Err(failure) = painter.draw_until_closed(target.clone(), backends) {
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
        target: impl wgpu::DisplayAndWindowHandle + 'static,
        backends: wgpu::Backends,
    ) -> Result<(), Failure> {
        let plain = wgpu::InstanceDescriptor::new_without_display_handle();
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..plain }.with_env());
        // Only this much is done there: the main thread also serves the page, and shaders are slow.
        let (maker, (reply, made)) = (instance.clone(), mpsc::channel());
        let asked =
            self.window.run_on_main_thread(move || drop(reply.send(maker.create_surface(target))));
        // Without a main thread to answer, the app is closing.
        let Some(surface) = asked.ok().and_then(|()| made.recv().ok()) else { return Ok(()) };
        let surface = surface.map_err(|error| RenderError::Surface(error.to_string()));
        let renderer =
            surface.and_then(|surface| SurfaceRenderer::from_surface(&instance, surface));
        let mut renderer = renderer.map_err(|error| Failure::after(0, error))?;
        tracing::info!("drawing on a swap chain under the page");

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
                let has_focus = self.has_focus.load(Ordering::Relaxed);
                if has_focus { LEAST_FRAME_TIME } else { UNFOCUSED_FRAME_TIME }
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
