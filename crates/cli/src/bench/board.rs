//! The largest board in the real app: opened from its database, and then panned at every zoom.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use skerry_app::{
    BoardAction, EditorRequest, Event, InputEvent, Opening, PointerKind, PointerPhase, Request,
    ViewUpdate, Viewport,
};
use skerry_native::Output;
use skerry_sim::{Board, Name};
use skerry_world::limits::MAX_BOARD_SIDE;
use skerry_world::{BoardSize, Recipe, Seed};

use super::Figure;
use super::drawing::FULL_HD;
use super::process::{Finished, peak_memory};
use super::profile::{self, Profile};
use super::window::Window;
use crate::Outcome;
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
    let profile = Profile::new()?;
    let client = profile::open(profile.path())?;
    client.open("Bench", Opening::Board(wooded(MAX_BOARD_SIDE)?.into()))?;
    client.wait_for(|output| matches!(output, Output::Event(Event::Saved { .. })).then_some(()))?;
    client.quit()?;
    let disk = Figure::new("board_disk", profile.megabytes()?, "MB");

    let mut visitor = Command::new(std::env::current_exe()?);
    visitor.args(["bench", "--json", "--visit"]).arg(profile.path());
    let printed = Finished::run(visitor)?.done()?.printed;
    let figures = printed.lines().map(|line| Ok(serde_json::from_str(line)?));
    [Ok(disk)].into_iter().chain(figures).collect()
}

pub fn visit(profile: &Path) -> Outcome<Vec<Figure>> {
    let client = profile::open(profile)?;
    let save = client.wait_for(|output| match output {
        Output::View(updates) => updates.into_iter().find_map(|update| match update {
            ViewUpdate::Saves(mut saves) => saves.pop(),
            _ => None,
        }),
        _ => None,
    })?;
    client.handle().set_viewport(VIEWPORT);
    let mut window = Window::on(client)?;
    // The title screen, as the player would have before them.
    window.complete()?;

    let idle = peak_memory();
    let started = Instant::now();
    window.client.handle().request(Request::Continue { save: save.id });
    window.client.ready()?;
    window.complete()?;
    let open = Figure::ms("board_open", started.elapsed());

    zoom(&mut window, BoardAction::ZoomIn)?;
    let mut pans = vec![(pan(&mut window, -PIXELS_A_FRAME)?, window.scale)];
    while zoom(&mut window, BoardAction::ZoomOut)? {
        let step = if pans.len().is_multiple_of(2) { -PIXELS_A_FRAME } else { PIXELS_A_FRAME };
        pans.push((pan(&mut window, step)?, window.scale));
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

/// Whether there was any further to go.
fn zoom(window: &mut Window, action: BoardAction) -> Outcome<bool> {
    let from = window.scale;
    window.client.handle().request(Request::Editor(EditorRequest::DoOnBoard { action }));
    let mut resting = 0;
    while resting < 3 {
        let before = window.scale;
        window.complete()?;
        resting = if window.scale == before { resting + 1 } else { 0 };
    }
    Ok(window.scale != from)
}

/// Drags the board by so many pixels a frame, and gives the median frame in milliseconds.
fn pan(window: &mut Window, step: f32) -> Outcome<f64> {
    let [mut x, y] = FULL_HD.map(|side| side as f32 / 2.0);
    let handle = window.client.handle().clone();
    let drag = |phase, x| handle.input(&[mouse(phase, MIDDLE_BUTTON, [x, y])]);
    drag(PointerPhase::Down, x);
    let frames = Figure::median_ms("", FRAMES_A_ZOOM, || {
        x += step;
        drag(PointerPhase::Move, x);
        window.frame()
    })?;
    drag(PointerPhase::Cancel, x);
    Ok(frames.value)
}

pub fn mouse(phase: PointerPhase, button: i32, [x, y]: [f32; 2]) -> InputEvent {
    InputEvent::Pointer { phase, id: 1, kind: PointerKind::Mouse, button, x, y }
}
