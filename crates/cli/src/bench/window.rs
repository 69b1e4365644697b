//! The real app, drawn by the real renderer into memory.

use std::time::{Duration, Instant};

use skerry_render::{Gpu, Offscreen};

use crate::Outcome;
use crate::client::Client;
use crate::limits::SCRIPT_PATIENCE;

pub struct Window {
    pub client: Client,
    screen: Offscreen,
    /// Of the last frame.
    pub scale: f32,
}

impl Window {
    pub fn on(client: Client) -> Outcome<Self> {
        Ok(Self { client, screen: Offscreen::new(Gpu::headless()?)?, scale: 0.0 })
    }

    /// Gives the CPU's time: a step of the app, the scene, uploads, commands and submitting.
    pub fn frame(&mut self) -> Outcome<Duration> {
        let started = Instant::now();
        let frame = self.client.handle().frame().ok_or("the game has stopped")?;
        self.screen.submit(&frame)?;
        let prepared = started.elapsed();
        self.screen.wait()?;
        self.scale = frame.view.scale;
        Ok(prepared)
    }

    /// Draws until nothing in view is missing.
    pub fn complete(&mut self) -> Outcome {
        let deadline = Instant::now() + SCRIPT_PATIENCE;
        while Instant::now() < deadline {
            self.frame()?;
            if self.client.handle().with_app(|app| app.is_frame_complete()) == Some(true) {
                return Ok(());
            }
        }
        Err("the view was never all drawn".into())
    }
}
