//! `bench`: named benchmarks, each of which gives one or more figures.

mod armies;
mod board;
mod bombs;
mod catalogue;
mod crowd;
mod drawing;
mod editing;
mod exports;
mod handover;
mod hub;
mod joining;
mod memory;
mod network;
mod orders;
mod party;
mod pirates;
mod process;
mod profile;
mod sailing;
mod scripts;
mod smoothness;
mod start;
mod stopwatch;
mod terrain;
mod voyage_save;
mod window;
mod wire;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use clap::builder::PossibleValuesParser;
use serde::{Deserialize, Serialize};
use serde_json::json;

use self::catalogue::{BENCHMARKS, Benchmark, Method};
pub use self::process::print_peak_memory;
use crate::Outcome;
use crate::output::{Format, remark};

#[derive(Args)]
pub struct Arguments {
    /// Which to run [default: all that need no build]
    #[arg(value_parser = PossibleValuesParser::new(BENCHMARKS.iter().map(|it| it.name)))]
    names: Vec<String>,
    /// Also run those that first build the app, the web build or a package, in a checkout
    #[arg(long)]
    all: bool,
    /// Name each one's figures, and run nothing
    #[arg(long)]
    list: bool,
    /// The part of `board_1024` that runs in a process of its own, on this profile
    #[arg(long, hide = true)]
    visit: Option<PathBuf>,
    /// The same for `start`
    #[arg(long, hide = true)]
    launch: Option<PathBuf>,
    /// Saves the night fight in this profile, for `app`
    #[arg(long, hide = true)]
    stage: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Figure {
    name: String,
    value: f64,
    unit: String,
}

impl Figure {
    fn new(name: &str, value: f64, unit: &str) -> Self {
        Self { name: name.into(), value, unit: unit.into() }
    }

    fn ms(name: &str, time: Duration) -> Self {
        Self::new(name, time.as_secs_f64() * 1000.0, "ms")
    }

    /// The median of some runs of `time`.
    fn median_ms(
        name: &str,
        runs: usize,
        mut time: impl FnMut() -> Outcome<Duration>,
    ) -> Outcome<Self> {
        let mut times = (0..runs).map(|_| time()).collect::<Outcome<Vec<_>>>()?;
        times.sort();
        let median = times.get(runs / 2).ok_or("nothing was timed")?;
        Ok(Self::ms(name, *median))
    }

    fn print(&self, format: Format) -> Outcome {
        let Self { name, value, unit } = self;
        format.print(self, format_args!("{name:<30} {value:>10.3} {unit}"))
    }
}

pub fn run(arguments: Arguments, format: Format) -> Outcome {
    let Arguments { names, all, list, visit, launch, stage } = arguments;
    if let Some(profile) = stage {
        return drawing::stage_night_fight(&profile);
    }
    if let Some(profile) = visit {
        return board::visit(&profile)?.iter().try_for_each(|figure| figure.print(format));
    }
    if let Some(profile) = launch {
        return start::launch(&profile, format);
    }
    let mut chosen =
        BENCHMARKS.iter().filter(|it| names.is_empty() || names.iter().any(|name| name == it.name));
    if list {
        return chosen.try_for_each(|benchmark| describe(benchmark, format));
    }
    if cfg!(debug_assertions) {
        remark("note: this is not a release build, so its times are too high");
    }
    let may_build = all || !names.is_empty();
    if may_build && chosen.clone().any(|benchmark| benchmark.script().is_some()) {
        scripts::check_checkout()?;
    }
    // One that fails does not cost the figures of those after it.
    let failures = chosen.filter_map(|benchmark| {
        measure(benchmark, may_build, format)
            .err()
            .map(|cause| format!("{}: {cause}", benchmark.name))
    });
    let failures: Vec<_> = failures.collect();
    if failures.is_empty() { Ok(()) } else { Err(failures.join("; ").into()) }
}

fn describe(benchmark: &Benchmark, format: Format) -> Outcome {
    let (name, figures) = (benchmark.name, benchmark.figures().collect::<Vec<_>>());
    let json = json!({ "benchmark": name, "figures": figures, "script": benchmark.script() });
    format.print(json, format_args!("{name:<16} {}", figures.join(" ")))
}

fn measure(benchmark: &Benchmark, may_build: bool, format: Format) -> Outcome {
    let figures = match benchmark.method {
        Method::Here(run) => run()?,
        Method::Script(script) if may_build => scripts::measure(script, benchmark.figures())?,
        Method::Script(_) => {
            remark(format_args!("skipped {}, which builds from source: add --all", benchmark.name));
            Vec::new()
        }
    };
    for figure in &figures {
        if !benchmark.figures().any(|name| name == figure.name) {
            return Err(format!("the catalogue lacks its figure {}", figure.name).into());
        }
        figure.print(format)?;
    }
    let is_missing = |name: &&str| figures.iter().all(|figure| figure.name != *name);
    let missing: Vec<_> = benchmark.figures().filter(is_missing).collect();
    if !missing.is_empty() {
        remark(format_args!("  not measured: {}", missing.join(", ")));
    }
    Ok(())
}
