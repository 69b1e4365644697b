//! How long the app takes to start, without its window or its page, on a profile with a past.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Instant;

use skerry_app::{Opening, SaveBatch, Screen, ViewUpdate};
use skerry_maps::Progress;
use skerry_native::Output;
use skerry_replay::{Playhead, Replay};
use skerry_sim::TICKS_PER_SECOND;

use super::board::wooded;
use super::party::SEED;
use super::process::Process;
use super::profile::{self, Profile, game_id};
use super::window::Window;
use super::{Figure, sailing};
use crate::Outcome;
use crate::battle::Fight;
use crate::output::Format;

const RUNS: usize = 5;
/// A usual profile has so many voyages, as many campaigns, and twice as many replays.
const USUAL_GAMES: u8 = 10;
/// In tiles: half an hour under sail.
const VOYAGE: i64 = 10_000;
const BOARD_SIDE: u32 = 128;
const REPLAY_UNITS: usize = 400;
const REPLAY_TICKS: usize = 5 * 60 * TICKS_PER_SECOND as usize;

/// From starting a process until it has drawn the title's first complete frame.
pub fn start() -> Outcome<Vec<Figure>> {
    let mut figures = Vec::new();
    for (name, games) in [("start", USUAL_GAMES), ("start_tenfold", 10 * USUAL_GAMES)] {
        let (profile, mut readings) = (profile_with(games)?, Vec::new());
        figures.push(Figure::median_ms(name, RUNS, || {
            let mut command = Command::new(std::env::current_exe()?);
            command.args(["bench", "--launch"]).arg(profile.path());
            let started = Instant::now();
            let process = Process::until_it_prints(command)?;
            let (time, said) = (started.elapsed(), &process.first_line);
            if said["saves"] != 2 * games || said["replays"] != 2 * games {
                return Err(format!("the title does not list the whole profile: {said}").into());
            }
            readings.push(serde_json::from_value(said["library"].clone())?);
            Ok(time)
        })?);
        figures
            .push(Figure::median_ms(&format!("{name}_library"), RUNS, || Ok(readings.remove(0)))?);
        figures.push(Figure::new(&format!("{name}_profile_size"), profile.megabytes()?, "MB"));
    }
    Ok(figures)
}

fn profile_with(games: u8) -> Outcome<Profile> {
    let (mut voyage, mut file) = (sailing::peaceful_game()?, Vec::new());
    sailing::sail(&mut voyage, VOYAGE, |_| Ok(()))?;
    Fight::new(SEED, REPLAY_UNITS)?.record(REPLAY_TICKS, &mut file, &Progress::default())?;
    let replay = Arc::new(Replay::read(file.clone())?);
    let summary = Playhead::at(replay.clone(), replay.ticks())?.summary().encode();

    let profile = Profile::new()?;
    let mut writer = profile.writer()?;
    (0..games).try_for_each(|it| writer.save(SaveBatch::of_voyage(game_id(it), &voyage, None)))?;
    (0..2 * games).try_for_each(|it| writer.add_replay(it, summary.clone(), file.clone()))?;
    drop(writer);

    let (client, board) = (profile::open(profile.path())?, wooded(BOARD_SIDE)?);
    for number in 0..games {
        client.open(&format!("Campaign {number}"), Opening::Board(board.clone().into()))?;
    }
    client.quit()?;
    Ok(profile)
}

/// Prints one line when the frame is drawn, with how long the lists took to reach the page.
pub fn launch(profile: &Path, format: Format) -> Outcome {
    let started = Instant::now();
    let client = profile::open(profile)?;
    client.wait_for(|output| match output {
        Output::View(updates) => {
            updates.iter().any(|it| matches!(it, ViewUpdate::Screen(Screen::Title))).then_some(())
        }
        _ => None,
    })?;
    let library = started.elapsed();
    let mut window = Window::on(client)?;
    window.complete()?;
    let view = window.client.handle().with_app(|app| app.view()).ok_or("the game has stopped")?;
    let (saves, replays) = (view.saves.len(), view.replays.len());
    let said = serde_json::json!({ "library": library, "saves": saves, "replays": replays });
    format.print(&said, &said)
}
