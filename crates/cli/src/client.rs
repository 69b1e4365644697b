//! A player, for commands that wait on one thing after another. It hosts on loopback.

use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use skerry_app::{App, BattleRequest, Entry, Event, Opening, Request};
use skerry_native::{Handle, Home, ListenAddress, Options, Output, Runtime};

use crate::Outcome;
use crate::limits::SCRIPT_PATIENCE;
use crate::output::remark;
use crate::session::KNOCKING;

/// Between looks at the app. Benchmarks time what they wait for, so it is short.
const GLANCE: Duration = Duration::from_millis(1);

pub struct Client {
    runtime: Runtime,
    outputs: Receiver<Output>,
}

impl Client {
    pub fn start(name: &str, avatar: &str) -> Outcome<Self> {
        Self::at(Home::throwaway(), name, avatar)
    }

    pub fn at(home: Home, name: &str, avatar: &str) -> Outcome<Self> {
        let (sender, outputs) = channel();
        let options = Options { home, listen: ListenAddress::LOOPBACK, web: Default::default() };
        let runtime = Runtime::start(options, move |output| drop(sender.send(output)))?;
        runtime.handle().request(Request::SetProfile { name: name.into(), avatar: avatar.into() });
        Ok(Self { runtime, outputs })
    }

    pub fn handle(&self) -> &Handle {
        self.runtime.handle()
    }

    /// Starts a game, and gives its invite.
    pub fn host(&self, name: &str, seed: &str) -> Outcome<String> {
        self.open(name, Opening::World(Some(seed.into())))
    }

    pub fn open(&self, name: &str, opening: Opening) -> Outcome<String> {
        self.handle().with_app(|app| app.host(name, opening, Entry::Anyone));
        let invite = self.ready()?.ok_or("the game has no invite")?;
        // The rule of entry takes a turn to come into force, and a quicker guest would have to knock.
        self.wait_until(|app| app.view().game.is_some_and(|game| game.entry == Entry::Anyone))?;
        Ok(invite)
    }

    pub fn join(&self, invite: &str) -> Outcome {
        self.handle().request(Request::Join { invite: invite.into() });
        self.ready().map(drop)
    }

    /// Joins, and takes no slot if the game is a Battle.
    pub fn spectate(&self, invite: &str) -> Outcome {
        self.handle().request(Request::Battle(BattleRequest::Spectate { invite: invite.into() }));
        self.wait_for(|output| {
            if matches!(output, Output::Event(Event::Knocking)) {
                remark(KNOCKING);
            }
            matches!(output, Output::Event(Event::Ready { .. })).then_some(())
        })
    }

    /// What the app has reported since the last call.
    pub fn news(&self) -> impl Iterator<Item = Output> {
        self.outputs.try_iter()
    }

    /// Returns once all is saved.
    pub fn quit(self) -> Outcome {
        Ok(self.runtime.shutdown()?)
    }

    /// Waits until this player is in a game, and gives its invite.
    pub fn ready(&self) -> Outcome<Option<String>> {
        self.wait_for(|output| match output {
            Output::Event(Event::Ready { invite, .. }) => Some(invite),
            _ => None,
        })
    }

    pub fn wait_until(&self, mut is_so: impl FnMut(&App) -> bool) -> Outcome {
        let deadline = Instant::now() + SCRIPT_PATIENCE;
        while self.handle().with_app(|app| is_so(app)) != Some(true) {
            if Instant::now() > deadline {
                return Err("the game did not go on in time".into());
            }
            std::thread::sleep(GLANCE);
        }
        Ok(())
    }

    /// The first thing that `pick` finds in what the app reports. An error ends the wait.
    pub fn wait_for<T>(&self, pick: impl Fn(Output) -> Option<T>) -> Outcome<T> {
        let deadline = Instant::now() + SCRIPT_PATIENCE;
        loop {
            match self.outputs.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Output::Event(Event::Error(notice))) => return Err(notice.into()),
                Ok(output) => {
                    if let Some(found) = pick(output) {
                        return Ok(found);
                    }
                }
                Err(_) => return Err("the game did not start in time".into()),
            }
        }
    }
}
