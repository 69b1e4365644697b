//! How long play stands still when the host goes: the real transport on loopback, from the host's
//! end until all three survivors have run a turn under one new host.

use std::io::Write;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use skerry_app::Event;
use skerry_native::Output;
use skerry_sim::PlayerId;

use super::Figure;
use super::process::Process;
use crate::Outcome;
use crate::client::Client;
use crate::limits::SCRIPT_PATIENCE;

const RUNS: usize = 5;
const SURVIVORS: usize = 3;
/// Ticks of play before the host goes, in which the members meet each other.
const WARM_UP: u64 = 40;
const POLL: Duration = Duration::from_millis(2);

pub fn handover_clean() -> Outcome<Vec<Figure>> {
    Ok(vec![measure("handover_clean", |host| {
        Ok(writeln!(host.stdin.as_mut().ok_or("the host has no input")?, r#"{{"do":"quit"}}"#)?)
    })?])
}

/// A killed host's sockets close. A frozen one says nothing, as after a pulled cable.
pub fn handover_crash() -> Outcome<Vec<Figure>> {
    let mut figures = vec![measure("handover_crash", |host| Ok(host.kill()?))?];
    if cfg!(unix) {
        figures.push(measure("handover_silent", |host| {
            let freeze = format!("kill -s STOP {}", host.id());
            Ok(Command::new("sh").args(["-c", &freeze]).status().map(drop)?)
        })?);
    }
    Ok(figures)
}

fn measure(name: &'static str, end: impl Fn(&mut Child) -> Outcome) -> Outcome<Figure> {
    Figure::median_ms(name, RUNS, || {
        let profile = tempfile::tempdir()?;
        let mut host = Command::new(std::env::current_exe()?);
        host.args(["host", "--name", "Bench", "--seed", "bench", "--open"]);
        host.args(["--listen", "/ip4/127.0.0.1/tcp/0", "--data-dir"]).arg(profile.path());
        let mut host = Process::until_it_prints(host)?;
        let invite = host.first_line["invite"].as_str().ok_or("the host has no invite")?;

        let guests = (0..SURVIVORS).map(|_| Guest::join(invite));
        let mut guests = guests.collect::<Outcome<Vec<_>>>()?;
        let warm = guests[0].tick() + WARM_UP;
        until(&mut guests, |guests| guests.iter().all(|guest| guest.tick() >= warm))?;
        let old = guests[0].host;

        let started = Instant::now();
        end(&mut host.child)?;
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
