//! `skerry`: pictures and hashes of worlds, map files, games without a window, battles and their
//! replays, a plain viewer, and benchmarks.

mod battle;
mod bench;
mod client;
mod demo;
mod games;
mod hostile;
mod hub;
mod lan;
mod limits;
mod map;
mod output;
mod place;
mod replay;
mod session;
mod signals;
mod watch;
mod world;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::output::Format;

/// A failure is only ever shown, so all it needs is words.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Skerry without its app: worlds, maps, games and figures from the command line.
#[derive(Parser)]
#[command(name = "skerry", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    /// The profile's folder [default: $SKERRY_DATA_DIR, or else the app's own]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Say at the end how much memory it took, for the benchmarks
    #[arg(long, hide = true)]
    peak_memory: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Draw one frame of a world as a player sees it
    Shot(world::ShotArguments),
    /// Ask about a world's terrain
    #[command(subcommand)]
    World(WorldCommand),
    /// Make, describe, export and import boards
    #[command(subcommand)]
    Map(map::Command),
    /// Host a game without a window
    Host(session::HostArguments),
    /// Join a game without a window
    Join(session::JoinArguments),
    /// List the games on this network, and on hubs
    Games(games::Arguments),
    /// Test a hub
    #[command(subcommand)]
    Hub(hub::Command),
    /// Have two bots fight at full speed, and time their ticks
    Battle(battle::Arguments),
    /// Check a recorded match
    #[command(subcommand)]
    Replay(replay::Command),
    /// Show a map, a replay or a live game in a plain window
    Watch(watch::Arguments),
    /// Measure speed and memory
    Bench(bench::Arguments),
    /// Sail two players together on this machine, and leave a picture
    Demo(demo::Arguments),
}

#[derive(Subcommand)]
enum WorldCommand {
    /// Hash a rectangle of terrain, and say how much of it is land
    Hash(world::HashArguments),
}

fn main() -> ExitCode {
    let Arguments { command, json, data_dir, peak_memory } = Arguments::parse();
    let format = if json { Format::Json } else { Format::Text };
    match command {
        // Its players come and go by the dozen, which is no news.
        Command::Bench(_) => skerry_native::init_quiet_logging(),
        _ => skerry_native::init_logging(),
    }
    let outcome = match command {
        Command::Shot(arguments) => world::shot(arguments, format),
        Command::World(WorldCommand::Hash(arguments)) => world::hash(arguments, format),
        Command::Map(command) => map::run(command, format),
        Command::Host(arguments) => session::host(arguments, data_dir, format),
        Command::Join(arguments) => session::join(arguments, data_dir, format),
        Command::Games(arguments) => games::list(arguments, format),
        Command::Hub(command) => hub::run(command, format),
        Command::Battle(arguments) => battle::run(arguments, format),
        Command::Replay(command) => replay::run(command, format),
        Command::Watch(arguments) => watch::watch(arguments),
        Command::Bench(arguments) => bench::run(arguments, format),
        Command::Demo(arguments) => demo::run(arguments, format),
    };
    if peak_memory {
        bench::print_peak_memory();
    }
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            output::remark(format_args!("error: {cause}"));
            ExitCode::FAILURE
        }
    }
}
