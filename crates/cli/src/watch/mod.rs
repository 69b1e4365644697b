//! `watch`: a live game in a plain window, joined as a throwaway guest.

mod input;
mod viewer;

use std::path::Path;
use std::sync::mpsc::channel;

use clap::Args;
use winit::event_loop::EventLoop;

use crate::client::Client;
use crate::{Outcome, signals, unavailable};
use viewer::Viewer;

#[derive(Args)]
pub struct Arguments {
    /// A skerry:// link, as `host` and `games` print, or an address
    invite: String,
    /// What the other players see you as
    #[arg(long, default_value = "Watcher", allow_hyphen_values = true)]
    name: String,
}

pub fn watch(Arguments { invite, name }: Arguments) -> Outcome {
    if Path::new(&invite).extension().is_some_and(|it| it == "skerry" || it == "skreplay") {
        return Err(unavailable(&format!("watching a file such as {invite:?}")).into());
    }
    let event_loop = EventLoop::new().map_err(|error| {
        // Its message starts with a place in the library's source.
        let error = error.to_string();
        let cause = error.split_once(": ").map_or(&*error, |(_, cause)| cause);
        format!("there is no display to open a window on: {cause}")
    })?;
    let client = Client::start(&name, "navigator")?;
    client.join(&invite)?;
    // Joining took the first view, which has the game's name for the title.
    client.handle().resend_view();
    let (interrupt, interrupts) = channel();
    signals::on_interrupt(move || interrupt.send(()).unwrap_or_default())?;

    let mut viewer = Viewer::new(client, interrupts);
    event_loop.run_app(&mut viewer)?;
    viewer.outcome()
}
