//! The app's end of the transport, which only passes commands on and takes events.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, JoinHandle};

use skerry_app::{GameId, HubPlan, LinkId, PlayerId, Transport, TransportEvent};
use tokio::sync::mpsc;

use crate::driver::Driver;
use crate::events::{self, EventReceiver};
use crate::{Identity, ListenAddress};

pub(crate) enum Command {
    Listen(GameId),
    StopListening,
    SetAdvert(Option<Vec<u8>>),
    SetBrowsing(bool),
    SetSeeking(bool),
    SetHubs(HubPlan),
    Dial(LinkId, String),
    Send(LinkId, Vec<u8>),
    Disconnect(LinkId),
}

/// Numbers links, whichever thread opens them.
#[derive(Clone, Default)]
pub(crate) struct LinkIds(Arc<AtomicU64>);

impl LinkIds {
    pub fn fresh(&self) -> LinkId {
        LinkId(self.0.fetch_add(1, Ordering::Relaxed))
    }
}

/// It opens no socket until it is asked to. Dropping it delivers what is queued, then closes all.
pub struct Network {
    player: PlayerId,
    link_ids: LinkIds,
    /// Needs no bound of its own: the driver never waits, and each link's backlog has one.
    commands: Option<mpsc::UnboundedSender<Command>>,
    events: EventReceiver,
    thread: Option<JoinHandle<()>>,
}

impl Network {
    /// `wake` is called whenever there is an event to poll.
    pub fn start(
        identity: Identity,
        listen: ListenAddress,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (sender, events) = events::queue(wake);
        let (commands, receiver) = mpsc::unbounded_channel();
        let link_ids = LinkIds::default();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let driver = {
            let _inside = runtime.enter();
            Driver::new(&identity, listen, link_ids.clone(), sender).map_err(io::Error::other)?
        };
        let thread = thread::Builder::new().name("network".into()).spawn(move || {
            runtime.block_on(driver.run(receiver));
            // Looking up a hub's name cannot be cancelled, and must not hold up quitting.
            runtime.shutdown_background();
        })?;
        let player = identity.player();
        Ok(Self { player, link_ids, commands: Some(commands), events, thread: Some(thread) })
    }

    fn command(&self, command: Command) {
        if self.commands.as_ref().is_none_or(|commands| commands.send(command).is_err()) {
            tracing::error!("the network's thread has stopped");
        }
    }
}

impl Transport for Network {
    fn local_player(&self) -> PlayerId {
        self.player
    }

    fn listen(&mut self, game: GameId) {
        self.command(Command::Listen(game));
    }

    fn stop_listening(&mut self) {
        self.command(Command::StopListening);
    }

    fn set_advert(&mut self, advert: Option<Vec<u8>>) {
        self.command(Command::SetAdvert(advert));
    }

    fn dial(&mut self, address: &str) -> LinkId {
        let link = self.link_ids.fresh();
        self.command(Command::Dial(link, address.to_owned()));
        link
    }

    fn send(&mut self, link: LinkId, message: Vec<u8>) {
        self.command(Command::Send(link, message));
    }

    fn disconnect(&mut self, link: LinkId, reason: &str) {
        tracing::debug!("closing link {}: {reason:?}", link.0);
        self.command(Command::Disconnect(link));
    }

    fn set_browsing(&mut self, browsing: bool) {
        self.command(Command::SetBrowsing(browsing));
    }

    fn set_seeking(&mut self, seeking: bool) {
        self.command(Command::SetSeeking(seeking));
    }

    fn set_hubs(&mut self, plan: HubPlan) {
        self.command(Command::SetHubs(plan));
    }

    fn poll(&mut self) -> Option<TransportEvent> {
        self.events.poll()
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        self.commands = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
