//! How long it takes to find a game and to join one, on the real transport.

use std::time::Instant;

use super::Figure;
use super::process::Process;
use crate::client::Client;
use crate::limits::SCRIPT_PATIENCE;
use crate::output::remark;
use crate::{Outcome, lan};

const RUNS: usize = 9;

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
