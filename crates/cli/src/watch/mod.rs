//! `watch`: a plain window on a map or a replay, or on a live game that it joins as a throwaway guest.

mod input;
mod remote;
mod viewer;

use std::path::{Path, PathBuf};
use std::sync::mpsc::channel;

use clap::Args;
use skerry_app::Dialog;
use winit::event_loop::EventLoop;

use crate::client::Client;
use crate::map::open_map;
use crate::output::remark;
use crate::replay::{open_replay, seems_a_replay};
use crate::{Outcome, signals};
use viewer::Viewer;

#[derive(Args)]
pub struct Arguments {
    /// A map or a replay; or a skerry:// link, as `host` and `games` print, or an address
    #[arg(value_name = "FILE|INVITE")]
    what: PathBuf,
    /// What the other players see you as
    #[arg(long, default_value = "Watcher", allow_hyphen_values = true)]
    name: String,
}

pub fn watch(Arguments { what, name }: Arguments) -> Outcome {
    let replay = seems_a_replay(&what).then(|| open_replay(&what)).transpose()?;
    let map = (replay.is_none() && is_file(&what)).then(|| open_map(&what)).transpose()?;
    let event_loop = EventLoop::new().map_err(|error| {
        // Its message starts with a place in the library's source.
        let error = error.to_string();
        let cause = error.split_once(": ").map_or(&*error, |(_, cause)| cause);
        format!("there is no display to open a window on: {cause}")
    })?;
    let client = Client::start(&name, "navigator")?;
    match (replay, map) {
        (Some(replay), _) => {
            client.handle().with_app(|app| app.show_replay(replay));
            remark(remote::HELP);
        }
        (None, Some(map)) => _ = client.handle().with_app(|app| app.show_map(map)),
        (None, None) => client.spectate(&what.to_string_lossy())?,
    }
    // Joining took the first view, which has the game's name for the title.
    client.handle().resend_view();
    let (interrupt, interrupts) = channel();
    signals::on_interrupt(move || interrupt.send(()).unwrap_or_default())?;

    let mut viewer = Viewer::new(client, interrupts);
    event_loop.run_app(&mut viewer)?;
    viewer.outcome()
}

/// One that is missing counts too, if it is named like a map, so that it is not called as a host.
fn is_file(what: &Path) -> bool {
    let extension = what.extension().unwrap_or_default();
    what.exists() || Dialog::EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it))
}
