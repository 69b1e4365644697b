//! `bench`: named benchmarks, each of which gives one or more figures.

mod crowd;
mod drawing;
mod handover;
mod memory;
mod network;
mod party;
mod process;
mod smoothness;
mod terrain;
mod wire;

use std::time::Duration;

use clap::Args;
use clap::builder::PossibleValuesParser;
use serde::Serialize;

use crate::Outcome;
use crate::output::{Format, remark};

struct Benchmark {
    name: &'static str,
    /// Gives no figures, and says why, where it cannot run.
    run: fn() -> Outcome<Vec<Figure>>,
}

const BENCHMARKS: &[Benchmark] = &[
    // First, or the memory that the others have freed would hide any growth.
    Benchmark { name: "sail_memory", run: memory::sail_memory },
    Benchmark { name: "region_generate", run: terrain::region_generate },
    Benchmark { name: "frame_cpu", run: drawing::frame_cpu },
    Benchmark { name: "frame_draw", run: drawing::frame_draw },
    Benchmark { name: "idle_upload", run: drawing::idle_upload },
    Benchmark { name: "game_find", run: network::game_find },
    Benchmark { name: "game_join", run: network::game_join },
    Benchmark { name: "handover_clean", run: handover::handover_clean },
    Benchmark { name: "handover_crash", run: handover::handover_crash },
    Benchmark { name: "host_tick_32", run: crowd::host_tick_32 },
    Benchmark { name: "guest_traffic_8", run: crowd::guest_traffic_8 },
    Benchmark { name: "bad_link", run: smoothness::bad_link },
];

#[derive(Args)]
pub struct Arguments {
    /// Which to run [default: all]
    #[arg(value_parser = PossibleValuesParser::new(BENCHMARKS.iter().map(|it| it.name)))]
    name: Option<String>,
}

#[derive(Serialize)]
struct Figure {
    name: &'static str,
    value: f64,
    unit: &'static str,
}

impl Figure {
    /// The median of some runs of `time`.
    fn median_ms(
        name: &'static str,
        runs: usize,
        mut time: impl FnMut() -> Outcome<Duration>,
    ) -> Outcome<Self> {
        let mut times = (0..runs).map(|_| time()).collect::<Outcome<Vec<_>>>()?;
        times.sort();
        let median = times.get(runs / 2).ok_or("nothing was timed")?;
        Ok(Self { name, value: median.as_secs_f64() * 1000.0, unit: "ms" })
    }
}

pub fn run(Arguments { name }: Arguments, format: Format) -> Outcome {
    if cfg!(debug_assertions) {
        remark("note: this is not a release build, so its times are too high");
    }
    let is_chosen = |it: &&Benchmark| name.as_ref().is_none_or(|name| name == it.name);
    for benchmark in BENCHMARKS.iter().filter(is_chosen) {
        let figures = (benchmark.run)().map_err(|cause| format!("{}: {cause}", benchmark.name))?;
        for figure @ Figure { name, value, unit } in figures.iter() {
            format.print(figure, format_args!("{name:<24} {value:>10.3} {unit}"))?;
        }
    }
    Ok(())
}
