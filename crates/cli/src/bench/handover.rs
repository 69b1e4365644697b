//! How long play stands still when the host goes: the real transport on loopback, from the host's
//! end until all three survivors have run a turn under one new host.

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;
use skerry_app::Event;
use skerry_native::Output;
use skerry_sim::PlayerId;

use super::Figure;
use super::process::{Crowd, Process};
use crate::Outcome;
use crate::client::Client;
use crate::limits::SCRIPT_PATIENCE;

const RUNS: usize = 5;
const SURVIVORS: usize = 3;
/// Ticks of play before the host goes, in which the members meet each other.
const WARM_UP: u64 = 40;
const POLL: Duration = Duration::from_millis(2);

pub fn handover_clean() -> Outcome<Vec<Figure>> {
    Ok(vec![measure("handover_clean", |host| host.order(json!({ "do": "quit" })))?])
}

/// A killed host's sockets close. A frozen one says nothing, as after a pulled cable.
pub fn handover_crash() -> Outcome<Vec<Figure>> {
    let mut figures = vec![measure("handover_crash", |host| Ok(host.child.kill()?))?];
    if cfg!(unix) {
        figures.push(measure("handover_silent", |host| {
            let freeze = format!("kill -s STOP {}", host.child.id());
            Ok(Command::new("sh").args(["-c", &freeze]).status().map(drop)?)
        })?);
    }
    Ok(figures)
}

fn measure(name: &'static str, end: impl Fn(&mut Process) -> Outcome) -> Outcome<Figure> {
    Figure::median_ms(name, RUNS, || {
        let mut game = Crowd::of(1)?;
        let guests = (0..SURVIVORS).map(|_| Guest::join(&game.invite));
        let mut guests = guests.collect::<Outcome<Vec<_>>>()?;
        let warm = guests[0].tick() + WARM_UP;
        until(&mut guests, |guests| guests.iter().all(|guest| guest.tick() >= warm))?;
        let old = guests[0].host;

        let started = Instant::now();
        end(&mut game.host)?;
        until(&mut guests, |guests| {
            let new = guests[0].host;
            new != old && guests.iter().all(|it| it.host == new && it.tick() > it.host_since)
        })?;
        Ok(started.elapsed())
    })
}

fn until(guests: &mut [Guest], done: impl Fn(&[Guest]) -> bool) -> Outcome {
    let deadline = Instant::now() + SCRIPT_PATIENCE;
    while Instant::now() < deadline {
        guests.iter_mut().for_each(Guest::catch_up);
        if done(guests) {
            return Ok(());
        }
        thread::sleep(POLL);
    }
    Err("the guests did not play on together".into())
}

struct Guest {
    client: Client,
    host: Option<PlayerId>,
    /// The tick at which it learnt of that host.
    host_since: u64,
}

impl Guest {
    fn join(invite: &str) -> Outcome<Self> {
        let client = Client::start("Guest", "deckhand")?;
        client.join(invite)?;
        Ok(Self { client, host: None, host_since: 0 })
    }

    fn catch_up(&mut self) {
        for output in self.client.news() {
            if let Output::Event(Event::Host { player }) = output {
                (self.host, self.host_since) = (Some(player), self.tick());
            }
        }
    }

    fn tick(&self) -> u64 {
        self.client.handle().with_app(|app| app.state()).flatten().map_or(0, |state| state.tick)
    }
}
