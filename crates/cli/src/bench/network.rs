//! What the real transport costs: finding a game, joining one, and hosting a crowd.

use std::time::{Duration, Instant};

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde_json::json;
use skerry_sim::TICKS_PER_SECOND;

use super::Figure;
use super::process::{Crowd, Process};
use crate::client::Client;
use crate::limits::SCRIPT_PATIENCE;
use crate::output::remark;
use crate::{Outcome, lan};

const RUNS: usize = 9;
/// Half a second each, and in each every guest is sent somewhere new.
const ROUNDS: u32 = 24;
const WARMING_ROUNDS: u32 = 6;
/// How far from the start that may be each way, in tiles: about a screen.
const ROAMING: u32 = 20;

/// On loopback: from dialling a running game to being in it.
pub fn game_join() -> Outcome<Vec<Figure>> {
    let host = Client::start("Host", "captain")?;
    let invite = host.host("Bench", "bench")?;
    let figure = Figure::median_ms("game_join", RUNS, || {
        let guest = Client::start("Guest", "deckhand")?;
        let started = Instant::now();
        guest.join(&invite)?;
        Ok(started.elapsed())
    })?;
    Ok(vec![figure])
}

/// On a private network: from starting `skerry games` to its printing the other machine's game.
pub fn game_find() -> Outcome<Vec<Figure>> {
    let switch = match lan::Switch::new() {
        Ok(switch) => switch,
        Err(cause) => {
            remark(format_args!(
                "skipped game_find, which needs Linux's unshare, nsenter and ip: {cause}"
            ));
            return Ok(Vec::new());
        }
    };
    let (here, there) = (switch.machine(1)?, switch.machine(2)?);
    let (skerry, profile) = (std::env::current_exe()?, tempfile::tempdir()?);
    let mut host = there.command(&skerry);
    host.args(["host", "--name", "Bench", "--open", "--data-dir"]).arg(profile.path());
    let _host = Process::until_it_prints(host)?;

    let figure = Figure::median_ms("game_find", RUNS, || {
        let mut games = here.command(&skerry);
        games.args(["games", "--wait", &SCRIPT_PATIENCE.as_secs().to_string()]);
        let started = Instant::now();
        let _games = Process::until_it_prints(games)?;
        Ok(started.elapsed())
    })?;
    Ok(vec![figure])
}

/// The CPU time of a whole `skerry host` for a tick, with its sockets, encryption and saves.
pub fn host_process_32() -> Outcome<Vec<Figure>> {
    if !cfg!(target_os = "linux") {
        remark("skipped host_process_32, which reads Linux's /proc");
        return Ok(Vec::new());
    }
    let (mut crowd, mut random) = (Crowd::of(32)?, Pcg32::new(3, 1));
    let mut tiles = || i64::from(random.next_u32() % (2 * ROAMING + 1)) - i64::from(ROAMING);
    let mut roam = |rounds| -> Outcome {
        for _ in 0..rounds {
            let pause = Duration::from_millis(500) / crowd.guests.len() as u32;
            for guest in &mut crowd.guests {
                guest.order(json!({ "do": "move", "to": [tiles(), tiles()] }))?;
                std::thread::sleep(pause);
            }
        }
        Ok(())
    };
    roam(WARMING_ROUNDS)?;
    let (started, before) = (Instant::now(), crowd.host.cpu_time()?);
    roam(ROUNDS)?;
    let ticks = started.elapsed().as_secs_f64() * f64::from(TICKS_PER_SECOND);
    Ok(vec![Figure::ms("host_process_32", (crowd.host.cpu_time()? - before).div_f64(ticks))])
}
