//! What a battle costs on one device: its ticks, its frames, and seeking in its replay.

use std::sync::Arc;
use std::time::Instant;

use skerry_battle::{
    Arena, ArenaKind, Contender, Contest, Event, Format, Preset, Skill, Team, Terms,
};
use skerry_maps::Progress;
use skerry_render::{Gpu, Offscreen};
use skerry_replay::limits::KEYFRAME_TICKS;
use skerry_replay::{Playhead, Replay};
use skerry_scene::{BattleAction, InputEvent, Scene, Viewport};
use skerry_sim::{Holder, Lobby, State, TICKS_PER_SECOND, Venue};

use super::Figure;
use super::drawing::{FRAMES_PER_TICK, FULL_HD};
use super::party::SEED;
use super::stopwatch::Stopwatch;
use crate::Outcome;
use crate::battle::{Fight, Times};
use crate::world::SAILOR;

const MINUTE: usize = 60 * TICKS_PER_SECOND as usize;
/// By then the whole front is fighting.
const FIRST_LOSSES: u64 = 200;
/// Enough for the camera to come to rest, and for the terrain in its view to be built.
const SETTLING_FRAMES: u32 = 30;
const WARMING_FRAMES: u32 = 6;
const FRAMES: u32 = 90;
/// Each with its least scale. Units are dots in the first, and all are sprites in the second.
const VIEWS: [(&str, f32); 3] =
    [("battle_frame_far", 0.0), ("battle_frame", 0.5), ("battle_frame_near", 1.0)];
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

/// The mean of all that the CPU does for a frame but run the battle, with the minimap, as two hordes
/// clash: with the camera drawn right back, and then twice more from closer in.
pub fn battle_frame() -> Outcome<Vec<Figure>> {
    let (venue, clash) = clash_of_hordes()?;
    let sides = [0, 1].map(|it| (Holder::Open, it));
    let lobby = Lobby::around(venue.clone(), Arc::new(clash.clone()), &sides)?;
    let mut state = State::battle(venue.board.name.clone(), SAILOR, lobby);
    let mut screen = Offscreen::new(Gpu::headless()?)?;

    let mut figures = Vec::new();
    for (name, scale) in VIEWS {
        let mut contest = clash.clone();
        state.show(Arc::new(contest.clone()));
        let viewport = Viewport { size: FULL_HD, pixel_ratio: 1.0 };
        let mut scene = Scene::new(state.terrain().clone(), viewport);
        scene.watch(&state, 0.0);
        scene.input(&InputEvent::Battle(BattleAction::Fit), 0.0);
        scene.set_minimap(Some(MINIMAP));
        let mut now = 0.0;
        for _ in 0..SETTLING_FRAMES {
            now += 1.0;
            let frame = scene.draw(now, &mut |job| job());
            if frame.view.scale < scale {
                scene.input(&InputEvent::Battle(BattleAction::ZoomIn), now);
            }
        }
        let (mut times, mut by_clock, mut fewest) =
            (Times::default(), Times::default(), usize::MAX);
        for frames in 0..WARMING_FRAMES + FRAMES {
            now += 1.0 / f64::from(FRAMES_PER_TICK * TICKS_PER_SECOND);
            let has_ticked = frames.is_multiple_of(FRAMES_PER_TICK);
            if has_ticked {
                contest.tick();
            }
            let (started, work, mut jobs) = (Instant::now(), Stopwatch::start(), Vec::new());
            if has_ticked {
                state.show(Arc::new(contest.clone()));
                scene.confirm(&state, 0, now);
            }
            let frame = scene.draw(now, &mut |job| jobs.push(job));
            let shown = if frame.view.is_far() { frame.lines.len() } else { frame.sprites.len() };
            screen.submit(frame)?;
            if frames >= WARMING_FRAMES {
                times.0.push(work.elapsed());
                by_clock.0.push(started.elapsed());
                fewest = fewest.min(shown);
            }
            screen.wait()?;
            jobs.into_iter().for_each(|job| job());
        }
        figures.push(Figure::ms(name, times.mean()));
        figures.push(Figure::ms(&format!("{name}_by_clock"), by_clock.mean()));
        figures.push(Figure::new(&format!("{name}_shown"), fewest as f64, "units and shots"));
    }
    Ok(figures)
}

/// The largest match that a lobby allows, between two bots, soon after the armies have met.
fn clash_of_hordes() -> Outcome<(Arc<Venue>, Contest)> {
    let army = Preset::Horde.army();
    let venue = Venue::grown(Arena::new(ArenaKind::Field, 1, 2, army.total()))?;
    let side = |(team, start)| Contender { team: Team(team), army, start };
    let sides = (0..).zip(venue.site.starts(2)?).map(side).collect();
    let (format, round_ticks) = (Format::Rounds, 10 * MINUTE as u32);
    let terms = Terms { format, best_of: 1, round_ticks, hold_ticks: 0, hill: None, sides };
    let mut contest = Contest::new(venue.site.ground.clone(), terms)?;
    for side in contest.sides() {
        contest.apply(&Event::Bot { side, skill: Some(Skill::Normal) })?;
    }
    while contest.tallies().iter().map(|it| it.losses).sum::<u64>() < FIRST_LOSSES {
        if contest.is_over() {
            return Err("the armies never met".into());
        }
        contest.tick();
    }
    Ok((Arc::new(venue), contest))
}

/// In 20 minutes of 400 units, to the last tick before each keyframe, which is the furthest to run.
pub fn replay_seek() -> Outcome<Vec<Figure>> {
    let mut file = Vec::new();
    let mut fight = Fight::new(SEED, 400)?;
    fight.record(20 * MINUTE, &mut file, &Progress::default())?;
    let keyframe = skerry_protocol::encode_contest(&fight.contest).len();
    let keyframe = Figure::new("replay_keyframe", keyframe as f64, "bytes");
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
    Ok(vec![Figure::ms("replay_seek", times.worst()), opening, size, keyframe])
}
