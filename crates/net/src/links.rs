//! All of a device's links, and the tasks that carry them.

use std::collections::BTreeMap;
use std::future::pending;

use futures::channel::oneshot;
use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use libp2p::PeerId;
use skerry_app::{CloseReason, LinkId};

use crate::events::EventSender;
use crate::greeting::Offer;
use crate::identity::player_of;
use crate::limits::{MAX_LINKS, MAX_LINKS_PER_PEER};
use crate::line::{Carrier, Line};
use crate::link::{self, Link, LinkTask};
use crate::runtime::spawn;

/// Who dialled a link that this device did not.
type Caller = Option<(PeerId, Carrier)>;

pub(crate) struct Links {
    events: EventSender,
    /// Oldest first.
    open: BTreeMap<LinkId, (Caller, Link)>,
    /// Those too that are closed, and still deliver their last messages.
    running: FuturesUnordered<BoxFuture<'static, LinkId>>,
}

impl Links {
    pub fn new(events: EventSender) -> Self {
        Self { events, open: BTreeMap::new(), running: FuturesUnordered::new() }
    }

    pub fn call<F>(&mut self, id: LinkId, run: impl FnOnce(LinkTask) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        self.start(id, None, run);
    }

    /// `offer` is the game that is open to this caller, if any.
    pub fn answer(&mut self, id: LinkId, line: Line, offer: Option<Offer>) {
        let theirs = self.called_by(|peer, _| peer == line.peer);
        if let Some(&oldest) = theirs.iter().rev().nth(MAX_LINKS_PER_PEER - 1) {
            self.cut(oldest, CloseReason::Ended("newer links took its place".into()));
        } else if self.running.len() >= MAX_LINKS {
            return tracing::warn!("refused the caller {}: too many links", player_of(line.peer));
        }
        self.start(id, Some((line.peer, line.carrier)), |task| task.answer(line, offer));
    }

    pub fn send(&mut self, id: LinkId, message: Vec<u8>) {
        if let Some(Err(reason)) = self.open.get(&id).map(|(_, link)| link.send(message)) {
            self.cut(id, reason);
        }
    }

    /// Delivers what is queued first.
    pub fn close(&mut self, id: LinkId) {
        self.open.remove(&id);
    }

    pub fn cut_browsers(&mut self) {
        for id in self.called_by(|_, carrier| carrier == Carrier::WebSocket) {
            self.cut(id, CloseReason::Ended("browsers may no longer join".into()));
        }
    }

    /// Waits for a link's task to end, and forgets the link.
    pub async fn tidy(&mut self) {
        match self.running.next().await {
            Some(id) => self.close(id),
            None => pending().await,
        }
    }

    /// Ends once every link has delivered its last messages.
    pub async fn close_all(&mut self) {
        self.open.clear();
        while self.running.next().await.is_some() {}
    }

    fn called_by(&self, is_wanted: impl Fn(PeerId, Carrier) -> bool) -> Vec<LinkId> {
        let is_wanted = |caller: &Caller| caller.is_some_and(|(peer, by)| is_wanted(peer, by));
        self.open.iter().filter(|(_, (caller, _))| is_wanted(caller)).map(|(&id, _)| id).collect()
    }

    fn start<F>(&mut self, id: LinkId, caller: Caller, run: impl FnOnce(LinkTask) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let (link, task) = link::new(id, self.events.clone());
        let (running, ended) = oneshot::channel::<()>();
        spawn(run(task).map(|()| drop(running)));
        self.open.insert(id, (caller, link));
        self.running.push(ended.map(move |_| id).boxed());
    }

    fn cut(&mut self, id: LinkId, reason: CloseReason) {
        if let Some((_, link)) = self.open.remove(&id) {
            link.cut(reason);
        }
    }
}
