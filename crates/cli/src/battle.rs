//! `battle`: two bots fight at full speed, and each tick is timed.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;
use skerry_battle::Contest;
use skerry_maps::Progress;
use skerry_replay::limits::{MAX_FILE_BYTES, MAX_TICKS};
use skerry_replay::{Actor, EXTENSION, Recorder, Reel};
use skerry_sim::Venue;

use crate::Outcome;
use crate::map::{Out, task};
use crate::output::{Format, hex};

/// Between writes of a recording. Whole keyframes wait in memory meanwhile.
const TICKS_PER_REEL: usize = 100;

#[derive(Args)]
pub struct Arguments {
    /// Any text
    #[arg(long, allow_hyphen_values = true)]
    seed: String,
    /// In both armies together
    #[arg(long, value_name = "N")]
    units: usize,
    /// There are 20 in a second of play
    #[arg(long, value_name = "T")]
    ticks: usize,
    /// Write a replay of it
    #[arg(long, value_name = "OUT.skreplay")]
    record: Option<PathBuf>,
}

#[derive(Serialize)]
struct Account {
    ticks: u64,
    hash: String,
    alive: usize,
    deaths: u64,
    tick_ms_mean: f64,
    tick_ms_p99: f64,
}

pub fn run(Arguments { seed, units, ticks, record }: Arguments, format: Format) -> Outcome {
    if ticks > MAX_TICKS {
        return Err(format!("a battle has at most {MAX_TICKS} ticks, not {ticks}").into());
    }
    let is_misnamed = |path: &&PathBuf| path.extension().is_none_or(|it| it != EXTENSION);
    if let Some(path) = record.as_ref().filter(is_misnamed) {
        return Err(format!("{path:?} should end in .{EXTENSION}").into());
    }
    let out = record.as_deref().map(Out::at).transpose()?;
    let mut fight = Fight::new(&seed, units)?;
    task::run("Fighting", |progress| match out {
        None => fight.play(ticks, progress),
        Some(out) => out.write(progress, |target| {
            let name = target.name();
            fight.record(ticks, target.create(&name)?, progress)
        }),
    })?;

    let Fight { contest, times, .. } = fight;
    let [tick_ms_mean, tick_ms_p99] = [times.mean(), times.p99()].map(|it| it.as_secs_f64() * 1e3);
    let (ticks, hash) = (contest.ticks(), hex(&contest.hash()));
    let alive = contest.battle().living().count();
    let deaths = contest.tallies().iter().map(|tally| tally.losses).sum();
    let text = format!(
        "{ticks} ticks: {alive} units are alive, and {deaths} have died; hash {hash}\n\
         A tick took {tick_ms_mean:.3} ms on average, and 99% took at most {tick_ms_p99:.3} ms."
    );
    format.print(Account { ticks, hash, alive, deaths, tick_ms_mean, tick_ms_p99 }, text)
}

/// A battle with no end, whose dead are replaced.
pub struct Fight {
    pub venue: Arc<Venue>,
    pub contest: Contest,
    /// Of each whole tick, with its bots and without any recording.
    pub times: Times,
}

impl Fight {
    pub fn new(seed: &str, units: usize) -> Outcome<Self> {
        let (venue, contest) = skerry_parity::endless_battle(seed, units)?;
        Ok(Self { venue: Arc::new(venue), contest, times: Times::default() })
    }

    pub fn play(&mut self, ticks: usize, progress: &Progress) -> Outcome {
        for done in 0..ticks {
            progress.report(done, ticks)?;
            self.tick();
        }
        Ok(())
    }

    pub fn record(&mut self, ticks: usize, file: &mut dyn Write, progress: &Progress) -> Outcome {
        let mut written = 0;
        let mut write = |reel: Reel| -> Outcome {
            let bytes = reel.encode();
            written += bytes.len();
            if written > MAX_FILE_BYTES {
                return Err(format!("a replay has at most {} MB", MAX_FILE_BYTES >> 20).into());
            }
            Ok(file.write_all(&bytes)?)
        };
        let mut recorder = Recorder::new(Actor::bots(2), &self.venue.board, &self.contest);
        for done in 0..ticks {
            progress.report(done, ticks)?;
            if done.is_multiple_of(TICKS_PER_REEL) {
                write(recorder.take())?;
            }
            self.tick();
            recorder.turn(Vec::new(), &self.contest);
        }
        write(recorder.finish(&self.contest))
    }

    fn tick(&mut self) {
        let started = Instant::now();
        self.contest.tick();
        self.times.0.push(started.elapsed());
    }
}

/// Where nothing has been timed, each figure is zero.
#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    pub fn mean(&self) -> Duration {
        self.0.iter().sum::<Duration>().checked_div(self.0.len() as u32).unwrap_or_default()
    }

    /// The least time that 99% of them do not exceed.
    pub fn p99(&self) -> Duration {
        let mut sorted = self.0.clone();
        sorted.sort_unstable();
        sorted.into_iter().nth_back(self.0.len() / 100).unwrap_or_default()
    }

    pub fn worst(&self) -> Duration {
        self.0.iter().copied().max().unwrap_or_default()
    }
}
