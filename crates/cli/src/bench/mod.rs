//! `bench`: named benchmarks, each of which gives one or more figures.

mod armies;
mod board;
mod bombs;
mod crowd;
mod drawing;
mod editing;
mod exports;
mod handover;
mod memory;
mod network;
mod orders;
mod party;
mod pirates;
mod process;
mod sailing;
mod smoothness;
mod terrain;
mod voyage_save;
mod wire;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use clap::builder::PossibleValuesParser;
use serde::{Deserialize, Serialize};

pub use self::process::print_peak_memory;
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
    Benchmark { name: "pirates_200", run: pirates::pirates_200 },
    Benchmark { name: "guest_traffic_8", run: crowd::guest_traffic_8 },
    Benchmark { name: "bad_link", run: smoothness::bad_link },
    Benchmark { name: "voyage_save", run: voyage_save::voyage_save },
    Benchmark { name: "board_1024", run: board::board_1024 },
    Benchmark { name: "brush_stroke", run: editing::brush_stroke },
    Benchmark { name: "fill", run: editing::fill },
    Benchmark { name: "export_tmx", run: exports::export_tmx },
    Benchmark { name: "export_png", run: exports::export_png },
    Benchmark { name: "export_tenfold", run: exports::export_tenfold },
    Benchmark { name: "poster", run: exports::poster },
    Benchmark { name: "refuse_bomb", run: bombs::refuse_bomb },
    Benchmark { name: "battle_tick", run: armies::battle_tick },
    Benchmark { name: "battle_frame", run: armies::battle_frame },
    Benchmark { name: "battle_traffic", run: orders::battle_traffic },
    Benchmark { name: "order_delay", run: orders::order_delay },
    Benchmark { name: "replay_seek", run: armies::replay_seek },
];

#[derive(Args)]
pub struct Arguments {
    /// Which to run [default: all]
    #[arg(value_parser = PossibleValuesParser::new(BENCHMARKS.iter().map(|it| it.name)))]
    name: Option<String>,
    /// The part of `board_1024` that runs in a process of its own, on this profile
    #[arg(long, hide = true)]
    visit: Option<PathBuf>,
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
}

pub fn run(Arguments { name, visit }: Arguments, format: Format) -> Outcome {
    if let Some(profile) = visit {
        return print(&board::visit(&profile)?, format);
    }
    if cfg!(debug_assertions) {
        remark("note: this is not a release build, so its times are too high");
    }
    let is_chosen = |it: &&Benchmark| name.as_ref().is_none_or(|name| name == it.name);
    for benchmark in BENCHMARKS.iter().filter(is_chosen) {
        let figures = (benchmark.run)().map_err(|cause| format!("{}: {cause}", benchmark.name))?;
        print(&figures, format)?;
    }
    Ok(())
}

fn print(figures: &[Figure], format: Format) -> Outcome {
    figures.iter().try_for_each(|figure @ Figure { name, value, unit }| {
        format.print(figure, format_args!("{name:<24} {value:>10.3} {unit}"))
    })
}
