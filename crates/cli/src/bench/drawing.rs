//! What a frame costs, with the real scene and renderer and a game on virtual time.

use std::time::{Duration, Instant};

use skerry_render::{Gpu, Offscreen};
use skerry_scene::{Scene, Viewport};
use skerry_sim::{Command, State, TICKS_PER_SECOND};
use skerry_world::TilePos;

use super::Figure;
use crate::Outcome;
use crate::output::remark;
use crate::world::{SAILOR, new_game};

pub const FULL_HD: [u32; 2] = [1920, 1080];
pub const FRAMES_PER_TICK: u32 = 3;
/// Enough for all terrain in reach to be built, and for the driver to compile its shaders.
const WARM_UP_FRAMES: usize = 30;
const FRAMES: usize = 240;

/// Everything that the CPU does for a frame under sail: scene, uploads, commands and submitting.
pub fn frame_cpu() -> Outcome<Vec<Figure>> {
    let mut studio = Studio::under_sail(FULL_HD)?;
    Ok(vec![Figure::median_ms("frame_cpu", FRAMES, || Ok(studio.frame()?.prepared))?])
}

/// Until the adapter has finished. On a software adapter this is all CPU, on every core.
pub fn frame_draw() -> Outcome<Vec<Figure>> {
    let time = |name, size| {
        let mut studio = Studio::under_sail(size)?;
        remark(format_args!("{name} is drawn by {}", studio.screen.gpu().name()));
        Figure::median_ms(name, FRAMES, || Ok(studio.frame()?.drawn))
    };
    Ok(vec![time("frame_draw_720p", [1280, 720])?, time("frame_draw_1080p", FULL_HD)?])
}

pub fn idle_upload() -> Outcome<Vec<Figure>> {
    let mut studio = Studio::new(FULL_HD)?;
    let first_view = studio.screen.renderer().terrain_bytes_uploaded();
    (0..FRAMES).try_for_each(|_| studio.frame().map(drop))?;
    let since = studio.screen.renderer().terrain_bytes_uploaded() - first_view;
    Ok(vec![
        Figure::new("idle_upload", since as f64 / FRAMES as f64, "bytes"),
        Figure::new("first_view_upload", first_view as f64, "bytes"),
    ])
}

struct Studio {
    state: State,
    scene: Scene,
    screen: Offscreen,
    frames: u32,
}

/// Both from the start of the frame.
struct Times {
    prepared: Duration,
    drawn: Duration,
}

impl Studio {
    fn new(size: [u32; 2]) -> Outcome<Self> {
        let state = new_game("bench")?;
        let mut scene = Scene::new(state.terrain().clone(), Viewport { size, pixel_ratio: 1.0 });
        scene.enter_game(SAILOR, &state, 0.0);
        let mut studio =
            Self { state, scene, screen: Offscreen::new(Gpu::headless()?)?, frames: 0 };
        (0..WARM_UP_FRAMES).try_for_each(|_| studio.frame().map(drop))?;
        Ok(studio)
    }

    fn under_sail(size: [u32; 2]) -> Outcome<Self> {
        let mut studio = Self::new(size)?;
        let mut offing = (60..).map(|along| TilePos::new(along, along));
        let sea = offing.find(|&tile| studio.state.terrain().surface(tile).is_navigable());
        studio.state.apply(SAILOR, &Command::MoveTo(sea.ok_or("there is no sea")?.centre()));
        Ok(studio)
    }

    fn frame(&mut self) -> Outcome<Times> {
        self.frames += 1;
        let now = f64::from(self.frames) / f64::from(FRAMES_PER_TICK * TICKS_PER_SECOND);
        if self.frames.is_multiple_of(FRAMES_PER_TICK) {
            self.state.tick();
            self.scene.confirm(&self.state, 0, now);
        }
        let (start, mut jobs) = (Instant::now(), Vec::new());
        self.screen.submit(self.scene.draw(now, &mut |job| jobs.push(job)))?;
        let prepared = start.elapsed();
        self.screen.wait()?;
        let drawn = start.elapsed();
        // In the app these run on worker threads.
        jobs.into_iter().for_each(|job| job());
        Ok(Times { prepared, drawn })
    }
}
