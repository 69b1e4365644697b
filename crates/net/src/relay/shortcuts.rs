//! Finds each relayed line a direct one to go on in, since libp2p leaves a stream where it is.
//!
//! A relayed line opens with a number from its caller. Once the two devices have a direct
//! connection, the callee opens a line there with that number, and the caller sends it back.

use std::collections::HashMap;

use futures::channel::oneshot;
use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use futures::{AsyncReadExt, AsyncWriteExt, FutureExt, StreamExt};
use libp2p::PeerId;
use libp2p::swarm::ConnectionId;
use tokio::time::timeout;

use super::streams::{Route, Streams};
use crate::limits::{CONNECT_TIMEOUT, MAX_PENDING_CONNECTIONS};
use crate::line::{Answer, Line};
use crate::swarm::CallError;

type Number = [u8; 8];

#[derive(Default)]
pub(super) struct Shortcuts {
    count: u64,
    /// The latest direct connection to each peer last.
    direct: Vec<(PeerId, ConnectionId)>,
    dialled: HashMap<(PeerId, Number), oneshot::Sender<Line>>,
    answered: Vec<Answered>,
    steps: FuturesUnordered<BoxFuture<'static, Option<Step>>>,
}

struct Answered {
    peer: PeerId,
    number: Number,
    shortcut: oneshot::Sender<Line>,
    tried: Option<ConnectionId>,
}

enum Step {
    Numbered(Route, Number, Line),
    Failed(Answered),
}

impl Shortcuts {
    pub fn gain(&mut self, peer: PeerId, direct: ConnectionId) {
        self.direct.push((peer, direct));
    }

    pub fn lose(&mut self, direct: ConnectionId) {
        self.direct.retain(|&(_, known)| known != direct);
    }

    /// Opens the line of a circuit that this device dialled.
    pub fn call(&mut self, peer: PeerId, line: oneshot::Receiver<Line>, answer: Answer) {
        self.count += 1;
        let (number, (sender, shortcut)) = (self.count.to_be_bytes(), oneshot::channel());
        self.dialled.insert((peer, number), sender);
        self.start(async move {
            let opened = async { write(line.await.ok()?, number).await }.await;
            let line = opened.map(|line| line.with_shortcut(shortcut));
            let _ = answer.send(line.ok_or(CallError::Failed("it hung up".into())));
            None
        });
    }

    pub fn answer(&mut self, route: Route, line: Line) {
        if self.steps.len() < MAX_PENDING_CONNECTIONS as usize {
            self.start(async move {
                read(line).await.map(|(number, line)| Step::Numbered(route, number, line))
            });
        }
    }

    /// Offers a direct line for each relayed one that could have it.
    pub fn offer(&mut self, streams: &mut Streams) {
        self.dialled.retain(|_, shortcut| !shortcut.is_canceled());
        for mut it in std::mem::take(&mut self.answered) {
            let latest = self.direct.iter().rfind(|(peer, _)| *peer == it.peer);
            match latest.map(|&(_, id)| id).filter(|&id| Some(id) != it.tried) {
                _ if it.shortcut.is_canceled() => {}
                None => self.answered.push(it),
                Some(connection) => {
                    it.tried = Some(connection);
                    let line = streams.open(it.peer, connection);
                    self.start(async move {
                        match async { read(write(line.await.ok()?, it.number).await?).await }.await
                        {
                            Some((_, line)) => it.shortcut.send(line).ok().and(None),
                            None => Some(Step::Failed(it)),
                        }
                    });
                }
            }
        }
    }

    /// Does one step. Gives the line, if that was a new caller's.
    pub async fn next(&mut self) -> Option<Line> {
        let Some(step) = self.steps.next().await else { return std::future::pending().await };
        match step? {
            Step::Numbered(Route::Circuit, number, line) => {
                let (shortcut, later) = oneshot::channel();
                self.answered.push(Answered { peer: line.peer, number, shortcut, tried: None });
                return Some(line.with_shortcut(later));
            }
            Step::Numbered(Route::Direct, number, line) => {
                let shortcut = self.dialled.remove(&(line.peer, number))?;
                self.start(async move { shortcut.send(write(line, number).await?).ok().and(None) });
            }
            Step::Failed(answered) => self.answered.push(answered),
        }
        None
    }

    fn start(&mut self, step: impl Future<Output = Option<Step>> + Send + 'static) {
        self.steps.push(step.boxed());
    }
}

async fn write(mut line: Line, number: Number) -> Option<Line> {
    let writing = async { line.write_all(&number).await.and(line.flush().await) };
    timeout(CONNECT_TIMEOUT, writing).await.ok()?.ok()?;
    Some(line)
}

async fn read(mut line: Line) -> Option<(Number, Line)> {
    let mut number = Number::default();
    timeout(CONNECT_TIMEOUT, line.read_exact(&mut number)).await.ok()?.ok()?;
    Some((number, line))
}
