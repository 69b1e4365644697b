//! What a battle costs on one device: its ticks, its frames, and seeking in its replay.

use std::sync::Arc;
use std::time::Instant;

use skerry_maps::Progress;
use skerry_render::{Gpu, Offscreen};
use skerry_replay::limits::KEYFRAME_TICKS;
use skerry_replay::{Playhead, Replay};
use skerry_scene::{BattleAction, InputEvent, Scene, Viewport};
use skerry_sim::{Holder, Lobby, State, TICKS_PER_SECOND};

use super::Figure;
use super::drawing::{FRAMES_PER_TICK, FULL_HD};
use super::party::SEED;
use crate::Outcome;
use crate::battle::{Fight, Times};
use crate::world::SAILOR;

const MINUTE: usize = 60 * TICKS_PER_SECOND as usize;
/// By then the armies have met.
const OPENING_TICKS: usize = 300;
/// Enough for the camera to come to rest, and for the terrain in its view to be built.
const SETTLING_FRAMES: usize = 30;
const FRAMES: usize = 90;
/// From one view to the next, each of which doubles the scale.
const ZOOM_STEPS: usize = 2;
const MINIMAP: [f32; 4] = [1590.0, 910.0, 320.0, 160.0];

/// As `skerry battle` runs it, for a minute of play.
pub fn battle_tick() -> Outcome<Vec<Figure>> {
    let mut figures = Vec::new();
    for units in [2_000, 10_000, 100_000] {
        let mut fight = Fight::new(SEED, units)?;
        fight.play(MINUTE, &Progress::default())?;
        figures.push(Figure::ms(&format!("battle_tick_{units}"), fight.times.mean()));
        figures.push(Figure::ms(&format!("battle_tick_{units}_p99"), fight.times.p99()));
    }
    Ok(figures)
}

/// The mean of all that the CPU does for a frame of 10,000 units but run them, with the minimap:
/// with the camera drawn right back, as a spectator first has it, and then twice more from closer in.
pub fn battle_frame() -> Outcome<Vec<Figure>> {
    let mut fight = Fight::new(SEED, 10_000)?;
    fight.play(OPENING_TICKS, &Progress::default())?;
    let (contest, sides) = (Arc::new(fight.contest.clone()), [0, 1].map(|it| (Holder::Open, it)));
    let lobby = Lobby::around(fight.venue.clone(), contest.clone(), &sides)?;
    let mut state = State::battle(fight.venue.board.name.clone(), SAILOR, lobby);
    state.show(contest);
    let viewport = Viewport { size: FULL_HD, pixel_ratio: 1.0 };
    let mut scene = Scene::new(state.terrain().clone(), viewport);
    scene.watch(&state, 0.0);
    scene.input(&InputEvent::Battle(BattleAction::Fit), 0.0);
    scene.set_minimap(Some(MINIMAP));
    let mut screen = Offscreen::new(Gpu::headless()?)?;

    let (mut figures, mut frames, mut now) = (Vec::new(), 0_u32, 0.0);
    for name in ["battle_frame_far", "battle_frame_mid", "battle_frame_near"] {
        let (mut times, mut sprites) = (Vec::new(), 0);
        for _ in 0..SETTLING_FRAMES + FRAMES {
            frames += 1;
            now = f64::from(frames) / f64::from(FRAMES_PER_TICK * TICKS_PER_SECOND);
            let has_ticked = frames.is_multiple_of(FRAMES_PER_TICK);
            if has_ticked {
                fight.contest.tick();
            }
            let (started, mut jobs) = (Instant::now(), Vec::new());
            if has_ticked {
                state.show(Arc::new(fight.contest.clone()));
                scene.confirm(&state, 0, now);
            }
            let frame = scene.draw(now, &mut |job| jobs.push(job));
            sprites = frame.sprites.len();
            screen.submit(frame)?;
            times.push(started.elapsed());
            screen.wait()?;
            jobs.into_iter().for_each(|job| job());
        }
        figures.push(Figure::ms(name, Times(times.split_off(SETTLING_FRAMES)).mean()));
        figures.push(Figure::new(&format!("{name}_shown"), sprites as f64, "sprites"));
        (0..ZOOM_STEPS).for_each(|_| scene.input(&InputEvent::Battle(BattleAction::ZoomIn), now));
    }
    Ok(figures)
}

/// In 20 minutes of 400 units, to the last tick before each keyframe, which is the furthest to run.
pub fn replay_seek() -> Outcome<Vec<Figure>> {
    let mut file = Vec::new();
    Fight::new(SEED, 400)?.record(20 * MINUTE, &mut file, &Progress::default())?;
    let size = Figure::new("replay_size", file.len() as f64, "bytes");
    let started = Instant::now();
    let replay = Arc::new(Replay::read(file)?);
    let opening = Figure::ms("replay_open", started.elapsed());

    let (mut playhead, mut times) = (Playhead::at(replay.clone(), 0)?, Times::default());
    for keyframe in (1..=replay.ticks() / KEYFRAME_TICKS).rev() {
        let started = Instant::now();
        playhead.seek(keyframe * KEYFRAME_TICKS - 1)?;
        times.0.push(started.elapsed());
    }
    Ok(vec![Figure::ms("replay_seek", times.worst()), opening, size])
}
