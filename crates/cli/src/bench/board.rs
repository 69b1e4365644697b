//! The largest board in the real app: opened from its database, and then panned at every zoom.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use skerry_app::{
    BoardAction, EditorRequest, Event, InputEvent, Opening, PointerKind, PointerPhase, Request,
    ViewUpdate, Viewport,
};
use skerry_native::{Home, Output};
use skerry_render::{Gpu, Offscreen};
use skerry_sim::{Board, Name};
use skerry_world::limits::MAX_BOARD_SIDE;
use skerry_world::{BoardSize, Recipe, Seed};

use super::Figure;
use super::drawing::FULL_HD;
use super::process::{Finished, peak_memory};
use crate::Outcome;
use crate::client::Client;
use crate::limits::SCRIPT_PATIENCE;
use crate::output::remark;

pub const VIEWPORT: Viewport = Viewport { size: FULL_HD, pixel_ratio: 1.0 };
const FRAMES_A_ZOOM: usize = 41;
/// A brisk drag: 1,200 pixels a second.
const PIXELS_A_FRAME: f32 = 20.0;
const MIDDLE_BUTTON: i32 = 1;

/// Mostly land, and mostly wooded, which is the dearest to keep and to draw.
pub fn wooded(side: u32) -> Outcome<Board> {
    let size = BoardSize::new(side.into(), side.into())?;
    let recipe = Recipe { land: 75, forest: 70, ..Recipe::new(Seed::new("bench")?, size) };
    Ok(Board::new(Name::new("Bench")?, recipe.grow()))
}

/// Saves the board, and leaves the rest to a process whose memory and caches are fresh.
pub fn board_1024() -> Outcome<Vec<Figure>> {
    let profile = tempfile::tempdir()?;
    let client = Client::at(Home::at(profile.path().into()), "Bench", "captain")?;
    client.open("Bench", Opening::Board(wooded(MAX_BOARD_SIDE)?.into()))?;
    client.wait_for(|output| matches!(output, Output::Event(Event::Saved { .. })).then_some(()))?;
    client.quit()?;
    let sizes = std::fs::read_dir(profile.path())?.map(|file| Ok(file?.metadata()?.len()));
    let disk = Figure::new("board_disk", sizes.sum::<Outcome<u64>>()? as f64 / 1e6, "MB");

    let mut visitor = Command::new(std::env::current_exe()?);
    visitor.args(["bench", "--json", "--visit"]).arg(profile.path());
    let printed = Finished::run(visitor)?.done()?.printed;
    let figures = printed.lines().map(|line| Ok(serde_json::from_str(line)?));
    [Ok(disk)].into_iter().chain(figures).collect()
}

pub fn visit(profile: &Path) -> Outcome<Vec<Figure>> {
    let client = Client::at(Home::at(profile.into()), "Bench", "captain")?;
    let save = client.wait_for(|output| match output {
        Output::View(updates) => updates.into_iter().find_map(|update| match update {
            ViewUpdate::Saves(mut saves) => saves.pop(),
            _ => None,
        }),
        _ => None,
    })?;
    client.handle().set_viewport(VIEWPORT);
    let mut window =
        Window { client, screen: Offscreen::new(Gpu::headless()?)?, scale: 0.0, sweeps: 0 };
    // The title screen, as the player would have before them.
    window.complete()?;

    let idle = peak_memory();
    let started = Instant::now();
    window.client.handle().request(Request::Continue { save: save.id });
    window.client.ready()?;
    window.complete()?;
    let open = Figure::ms("board_open", started.elapsed());

    window.zoom(BoardAction::ZoomIn)?;
    let mut pans = vec![(window.pan()?, window.scale)];
    while window.zoom(BoardAction::ZoomOut)? {
        pans.push((window.pan()?, window.scale));
    }
    let (furthest, _) = pans[pans.len() - 1];
    let (dearest, scale) = pans.into_iter().fold((0.0, 0.0), |a, b| if b.0 > a.0 { b } else { a });
    let memory = idle.zip(peak_memory()).map(|(idle, peak)| {
        [
            Figure::new("board_memory", peak - idle, "MB"),
            Figure::new("board_process_memory", peak, "MB"),
        ]
    });
    if memory.is_none() {
        remark("board_memory is skipped: this system does not report a peak");
    }
    let figures = [
        open,
        Figure::new("board_pan_furthest", furthest, "ms"),
        Figure::new("board_pan_dearest", dearest, "ms"),
        Figure::new("board_pan_dearest_scale", scale.into(), "ratio"),
    ];
    Ok(figures.into_iter().chain(memory.into_iter().flatten()).collect())
}

struct Window {
    client: Client,
    screen: Offscreen,
    /// Of the last frame.
    scale: f32,
    sweeps: u32,
}

impl Window {
    /// Gives the CPU's time: a step of the app, the scene, uploads, commands and submitting.
    fn frame(&mut self) -> Outcome<Duration> {
        let started = Instant::now();
        let frame = self.client.handle().frame().ok_or("the game has stopped")?;
        self.screen.submit(&frame)?;
        let prepared = started.elapsed();
        self.screen.wait()?;
        self.scale = frame.view.scale;
        Ok(prepared)
    }

    /// Draws until nothing in view is missing.
    fn complete(&mut self) -> Outcome {
        let deadline = Instant::now() + SCRIPT_PATIENCE;
        while Instant::now() < deadline {
            self.frame()?;
            if self.client.handle().with_app(|app| app.is_frame_complete()) == Some(true) {
                return Ok(());
            }
        }
        Err("the board was never all drawn".into())
    }

    /// Whether there was any further to go.
    fn zoom(&mut self, action: BoardAction) -> Outcome<bool> {
        let from = self.scale;
        self.client.handle().request(Request::Editor(EditorRequest::DoOnBoard { action }));
        let mut resting = 0;
        while resting < 3 {
            let before = self.scale;
            self.complete()?;
            resting = if self.scale == before { resting + 1 } else { 0 };
        }
        Ok(self.scale != from)
    }

    /// Drags the board one way, or back again, and gives the median frame in milliseconds.
    fn pan(&mut self) -> Outcome<f64> {
        self.sweeps += 1;
        let step = if self.sweeps.is_multiple_of(2) { PIXELS_A_FRAME } else { -PIXELS_A_FRAME };
        let [mut x, y] = FULL_HD.map(|side| side as f32 / 2.0);
        let handle = self.client.handle().clone();
        let drag = |phase, x| handle.input(&[mouse(phase, MIDDLE_BUTTON, [x, y])]);
        drag(PointerPhase::Down, x);
        let frames = Figure::median_ms("", FRAMES_A_ZOOM, || {
            x += step;
            drag(PointerPhase::Move, x);
            self.frame()
        })?;
        drag(PointerPhase::Cancel, x);
        Ok(frames.value)
    }
}

pub fn mouse(phase: PointerPhase, button: i32, [x, y]: [f32; 2]) -> InputEvent {
    InputEvent::Pointer { phase, id: 1, kind: PointerKind::Mouse, button, x, y }
}
