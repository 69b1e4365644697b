//! One connection's side of the protocol. Its requests are answered in order, a bounded step at a
//! time, so that its driver can wait for the socket, the store or the rate limit between any two.

use std::time::Duration;

use skerry_lobby::{Command, Kind, Line, Reader};

use super::query::List;
use super::requests::{Effect, Reply, Request};
use super::watch::Watch;
use super::{Change, Fault, Lobbies, SessionId, Verb, Write, WriteError};
use crate::limits::{GUESS_DELAY, Limits, MAX_CONFLICTS};
use crate::pace::Pace;

pub(crate) struct Conversation {
    session: SessionId,
    reader: Reader,
    pace: Pace,
    /// After a wrong guess.
    held_until: Duration,
    task: Option<Box<Task>>,
    watches: Vec<Watch>,
    /// Requests and watches take turns, so that neither can starve the other.
    watches_next: bool,
}

/// What the driver does next. Before any wait it sends the output.
#[derive(Debug)]
pub(crate) enum Next {
    Step,
    /// Count it, and step again.
    Answered(Exchange),
    /// Give this to the store, and the result to `written`.
    Write(Write),
    WaitUntil(Duration),
    /// Wait for input, or if it has watches for the end of a batch.
    Idle,
}

#[derive(Debug)]
pub(crate) struct Exchange {
    /// An unknown command has its name, and a line that was no command has none.
    pub verb: Result<Verb, String>,
    pub fault: Option<&'static str>,
    pub began: Duration,
}

/// A request that takes more than one step.
struct Task {
    verb: Verb,
    command: Command,
    began: Duration,
    conflicts: u32,
    stage: Stage,
}

enum Stage {
    Starting,
    Listing(List),
    /// With the ID and place of the lobby, if it is a new one.
    Writing(Reply, Option<(String, u64)>),
    Done(Result<Reply, Fault>),
}

impl Conversation {
    pub(super) fn new(session: SessionId, limits: &Limits) -> Self {
        let rate = limits.requests_per_second;
        Self {
            session,
            reader: Reader::new(limits.line_bytes.bound()),
            pace: Pace::new(rate, Pace::cost(rate, limits.request_burst.saturating_sub(1))),
            held_until: Duration::ZERO,
            task: None,
            watches: Vec::new(),
            watches_next: false,
        }
    }

    pub fn session(&self) -> SessionId {
        self.session
    }

    pub fn has_watches(&self) -> bool {
        !self.watches.is_empty()
    }

    /// Only when it is idle, which is what bounds its memory.
    pub fn receive(&mut self, bytes: &[u8]) {
        self.reader.push(bytes);
    }

    pub fn step(&mut self, lobbies: &mut Lobbies, now: Duration, out: &mut String) -> Next {
        if let Some(until) = self.pace.wait(now).max(Some(self.held_until).filter(|&it| it > now)) {
            return Next::WaitUntil(until);
        }
        if let Some(task) = self.task.take() {
            return self.work(*task, lobbies, now, out);
        }
        if std::mem::take(&mut self.watches_next) && self.step_watch(lobbies, now, out) {
            return Next::Step;
        }
        let Some(line) = self.reader.next() else {
            return if self.step_watch(lobbies, now, out) { Next::Step } else { Next::Idle };
        };
        self.watches_next = true;
        self.pace.spend(1, now);
        let (name, id, fault) = match line {
            Ok(Command { kind: Kind::Success | Kind::Failure | Kind::End, .. }) => {
                return Next::Step;
            }
            Ok(command) => match Verb::named(&command.name) {
                Some(verb) => {
                    let stage = Stage::Starting;
                    let task = Task { verb, command, began: now, conflicts: 0, stage };
                    return self.work(task, lobbies, now, out);
                }
                None => (command.name, command.id, Fault::Unknown),
            },
            Err(line) => {
                let max = lobbies.rules.limits.line_bytes;
                (String::new(), line.id.clone(), Fault::of_line(&line, max))
            }
        };
        fault.write(out, id.as_deref());
        Next::Answered(Exchange { verb: Err(name), fault: Some(fault.name()), began: now })
    }

    pub fn written(&mut self, lobbies: &mut Lobbies, result: Result<(), WriteError>) {
        let Some(task) = &mut self.task else { return };
        let Stage::Writing(reply, new) = std::mem::replace(&mut task.stage, Stage::Starting) else {
            return;
        };
        match result {
            Ok(()) => task.stage = Stage::Done(Ok(reply)),
            Err(WriteError::Conflict) if task.conflicts < MAX_CONFLICTS => task.conflicts += 1,
            Err(_) => {
                if let Some((id, place)) = new {
                    lobbies.abandon(self.session, &id, place);
                }
                task.stage = Stage::Done(Err(Fault::Unavailable));
            }
        }
    }

    fn work(
        &mut self,
        mut task: Task,
        lobbies: &mut Lobbies,
        now: Duration,
        out: &mut String,
    ) -> Next {
        let result = loop {
            task.stage = match task.stage {
                Stage::Starting => {
                    let request = Request { session: self.session, command: &task.command, now };
                    match lobbies.answer(task.verb, &request, out) {
                        Err(fault) => break Err(fault),
                        Ok(Effect::Answered) => break Ok(()),
                        Ok(Effect::Watch(watch)) => break self.watch(watch, lobbies),
                        Ok(Effect::Unwatch) => break self.unwatch(&task.command, lobbies, out),
                        Ok(Effect::List(list)) => Stage::Listing(list),
                        Ok(Effect::Write(write, reply)) => match lobbies.write_here(write, now) {
                            None => Stage::Done(Ok(reply)),
                            Some(write) => {
                                task.stage = Stage::Writing(reply, newcomer(lobbies, &write));
                                self.task = Some(Box::new(task));
                                return Next::Write(write);
                            }
                        },
                    }
                }
                Stage::Listing(ref mut list) => {
                    if list.step(&lobbies.table, out) {
                        break Ok(());
                    }
                    self.pace.spend(1, now);
                    self.task = Some(Box::new(task));
                    return Next::Step;
                }
                Stage::Writing(..) => break Err(Fault::Unavailable),
                Stage::Done(reply) => {
                    break reply.and_then(|reply| reply.write(&task.command, out));
                }
            };
        };
        let fault = result.err().map(|fault| {
            fault.write(out, task.command.id.as_deref());
            if matches!(fault, Fault::WrongKey | Fault::WrongToken) {
                self.held_until = now + GUESS_DELAY;
            }
            fault.name()
        });
        Next::Answered(Exchange { verb: Ok(task.verb), fault, began: task.began })
    }

    fn watch(&mut self, watch: Watch, lobbies: &mut Lobbies) -> Result<(), Fault> {
        if self.watches.iter().any(|known| known.id == watch.id) {
            return Err(Fault::invalid("A watch with this ID is running already."));
        }
        lobbies.gain_watch(self.session);
        self.watches.insert(0, watch);
        Ok(())
    }

    fn unwatch(
        &mut self,
        command: &Command,
        lobbies: &mut Lobbies,
        out: &mut String,
    ) -> Result<(), Fault> {
        let id = command.param(0).ok_or(Fault::invalid("The watch's ID is missing."))?;
        if let Some(index) = self.watches.iter().position(|watch| watch.id == id) {
            self.watches.remove(index);
            lobbies.lose_watch(self.session);
            Line::item(out, id).end();
        }
        Reply::Ok.write(command, out)
    }

    /// Returns whether any had news.
    fn step_watch(&mut self, lobbies: &mut Lobbies, now: Duration, out: &mut String) -> bool {
        let Some(index) = self.watches.iter().position(|watch| watch.has_news(&lobbies.feed))
        else {
            return false;
        };
        let watch = &mut self.watches[index];
        watch.step(&lobbies.table, &mut lobbies.feed, out);
        if watch.is_listing() {
            self.pace.spend(1, now);
        }
        self.watches.rotate_left(index + 1);
        true
    }
}

fn newcomer(lobbies: &Lobbies, write: &Write) -> Option<(String, u64)> {
    let Change::Put(lobby) = &write.change else { return None };
    lobbies.table.get(&lobby.id).is_none().then(|| (lobby.id.clone(), lobby.place))
}
