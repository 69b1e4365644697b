//! A throwaway player, for commands that wait on one thing after another. It hosts on loopback.

use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use skerry_app::{Entry, Event, Request};
use skerry_native::{Handle, Home, ListenAddress, Options, Output, Runtime};

use crate::Outcome;
use crate::limits::SCRIPT_PATIENCE;
use crate::output::remark;
use crate::session::KNOCKING;

pub struct Client {
    runtime: Runtime,
    outputs: Receiver<Output>,
}

impl Client {
    pub fn start(name: &str, avatar: &str) -> Outcome<Self> {
        let (sender, outputs) = channel();
        let options = Options { home: Home::throwaway(), listen: ListenAddress::LOOPBACK };
        let runtime = Runtime::start(options, move |output| drop(sender.send(output)))?;
        runtime.handle().request(Request::SetProfile { name: name.into(), avatar: avatar.into() });
        Ok(Self { runtime, outputs })
    }

    pub fn handle(&self) -> &Handle {
        self.runtime.handle()
    }

    /// Starts a game, and gives its invite.
    pub fn host(&self, name: &str, seed: &str) -> Outcome<String> {
        self.handle().with_app(|app| app.host(name, Some(seed), Entry::Anyone));
        Ok(self.ready()?.ok_or("the game has no invite")?)
    }

    pub fn join(&self, invite: &str) -> Outcome {
        self.handle().request(Request::Join { invite: invite.into() });
        self.ready().map(drop)
    }

    /// What the app has reported since the last call.
    pub fn news(&self) -> impl Iterator<Item = Output> {
        self.outputs.try_iter()
    }

    fn ready(&self) -> Outcome<Option<String>> {
        let deadline = Instant::now() + SCRIPT_PATIENCE;
        loop {
            match self.outputs.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Output::Event(Event::Ready { invite, .. })) => return Ok(invite),
                Ok(Output::Event(Event::Error(notice))) => return Err(notice.into()),
                Ok(Output::Event(Event::Knocking)) => remark(KNOCKING),
                Ok(_) => {}
                Err(_) => return Err("the game did not start in time".into()),
            }
        }
    }
}
