//! The window of `watch`, and its loop.

use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use skerry_app::{Event, InputEvent, Notice, Request, ScreenRect, ViewUpdate, Viewport};
use skerry_native::Output;
use skerry_render::{RenderError, SurfaceRenderer};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

use super::input::Translator;
use super::remote;
use crate::Outcome;
use crate::client::Client;
use crate::output::remark;

const FIRST_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
/// A battle's, in the top right corner.
const MINIMAP_SIZE: [f32; 2] = [240.0, 120.0];
/// Presenting paces the loop. This only keeps it from spinning while the window is hidden.
const LEAST_FRAME_TIME: Duration = Duration::from_millis(4);

pub struct Viewer {
    client: Client,
    interrupts: Receiver<()>,
    translator: Translator,
    /// None until the next frame after a loss.
    renderer: Option<SurfaceRenderer>,
    window: Option<Arc<Window>>,
    /// What went wrong last in the game, which is the cause if it then ends.
    trouble: Option<Notice>,
    outcome: Outcome,
}

impl Viewer {
    pub fn new(client: Client, interrupts: Receiver<()>) -> Self {
        Self {
            client,
            interrupts,
            translator: Translator::default(),
            renderer: None,
            window: None,
            trouble: None,
            outcome: Ok(()),
        }
    }

    pub fn outcome(self) -> Outcome {
        self.outcome
    }

    fn draw(&mut self, window: Arc<Window>) -> Result<(), RenderError> {
        let size: [u32; 2] = window.inner_size().into();
        if size.contains(&0) {
            return Ok(());
        }
        let handle = self.client.handle();
        handle.set_viewport(Viewport { size, pixel_ratio: window.scale_factor() as f32 });
        let Some(frame) = handle.frame() else { return Ok(()) };
        let Some(renderer) = &mut self.renderer else {
            // A renderer that fails on its first frame is not worth replacing.
            return self.renderer.insert(SurfaceRenderer::new(window)?).draw(&frame);
        };
        match renderer.draw(&frame) {
            Err(RenderError::Surface(_) | RenderError::DeviceLost(_)) => self.renderer = None,
            outcome => outcome?,
        }
        Ok(())
    }

    /// Whether the game is over.
    fn catch_up(&mut self, window: &Window) -> bool {
        for output in self.client.news() {
            match output {
                Output::View(updates) => {
                    for update in updates {
                        let name = match update {
                            ViewUpdate::Game(Some(game)) => game.name,
                            ViewUpdate::Table(Some(table)) => table.name,
                            ViewUpdate::Playback(Some(playback)) => remote::title(&playback),
                            _ => continue,
                        };
                        window.set_title(&format!("{name} – Skerry"));
                    }
                }
                Output::Event(Event::Error(notice @ Notice::ReplayRefused { .. })) => {
                    self.trouble = Some(notice);
                    return true;
                }
                Output::Event(Event::Error(notice)) => self.trouble = Some(notice),
                Output::Event(Event::Ended) | Output::Stopped => return true,
                Output::Event(_) => {}
            }
        }
        false
    }

    /// A replay's own keys come first.
    fn pass_on(&self, input: InputEvent) {
        self.client.handle().with_app(|app| {
            let request = match (&input, app.playback()) {
                (InputEvent::Key { code, down: true }, Some(it)) => remote::request(code, &it),
                _ => None,
            };
            match request {
                Some(request) => app.request(Request::Replay(request)),
                None => app.input(&[input]),
            }
        });
    }

    fn place_minimap(&self, window: &Window) {
        let right = window.inner_size().to_logical::<f32>(window.scale_factor()).width;
        let [width, height] = MINIMAP_SIZE;
        let area = Some(ScreenRect { x: right - width, y: 0.0, width, height });
        self.pass_on(InputEvent::Minimap { area });
    }

    fn stop(&mut self, event_loop: &ActiveEventLoop, outcome: Outcome) {
        self.outcome = outcome;
        event_loop.exit();
    }
}

impl ApplicationHandler for Viewer {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes =
            Window::default_attributes().with_title("Skerry").with_inner_size(FIRST_SIZE);
        match event_loop.create_window(attributes) {
            Ok(window) => {
                self.place_minimap(&window);
                self.window = Some(Arc::new(window));
            }
            Err(cause) => {
                self.stop(event_loop, Err(format!("could not open a window: {cause}").into()))
            }
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(Instant::now()));
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        let (StartCause::ResumeTimeReached { .. }, Some(window)) = (cause, self.window.clone())
        else {
            return;
        };
        event_loop.set_control_flow(ControlFlow::wait_duration(LEAST_FRAME_TIME));
        if self.interrupts.try_recv().is_ok() {
            event_loop.exit();
        } else if self.catch_up(&window) {
            let outcome = match self.trouble.take() {
                None => Ok(()),
                // Its own words promise a saved copy, which a throwaway guest does not keep.
                Some(Notice::Kicked) => Err("you were put out of the game".into()),
                Some(cause) => Err(cause.into()),
            };
            remark("The game is over.");
            self.stop(event_loop, outcome);
        } else {
            window.request_redraw();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = self.window.clone() else { return };
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Resized(_) => self.place_minimap(&window),
            WindowEvent::RedrawRequested => {
                if let Err(error) = self.draw(window) {
                    self.stop(event_loop, Err(error.into()));
                }
            }
            event => {
                if let Some(input) = self.translator.translate(&event, window.scale_factor()) {
                    self.pass_on(input);
                }
            }
        }
    }

    /// The surface must go before its window, and both before the connection to the display.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.renderer = None;
        self.window = None;
    }
}
