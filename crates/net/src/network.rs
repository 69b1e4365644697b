//! The app's end of the transport, which only passes commands on and takes events.

use std::collections::HashMap;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::JoinHandle;

use libp2p::PeerId;
use skerry_app::{GameId, HubPlan, LinkId, PlayerId, Transport, TransportEvent};
use tokio::sync::{mpsc, watch};

use crate::events::EventReceiver;
use crate::invite::Destination;
use crate::{Identity, web_link};

/// Where each device last answered this one's WebSocket.
pub(crate) type Reached = HashMap<PeerId, SocketAddr>;

pub(crate) enum Command {
    Listen(GameId),
    StopListening,
    SetAdvert(Option<Vec<u8>>),
    SetBrowsing(bool),
    SetSeeking(bool),
    SetHubs(HubPlan),
    SetWeb(bool),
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
    reached: watch::Receiver<Reached>,
    /// A browser has none.
    thread: Option<JoinHandle<()>>,
}

impl Network {
    /// `wake` is called whenever there is an event to poll.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn start(
        identity: Identity,
        listen: crate::ListenAddress,
        web: crate::WebOptions,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (sender, events) = crate::events::queue(wake);
        let (commands, receiver) = mpsc::unbounded_channel();
        let link_ids = LinkIds::default();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let driver = {
            let _inside = runtime.enter();
            crate::driver::Driver::new(&identity, listen, web, link_ids.clone(), sender)
                .map_err(io::Error::other)?
        };
        let thread = std::thread::Builder::new().name("network".into()).spawn(move || {
            runtime.block_on(driver.run(receiver));
            // Looking up a hub's name cannot be cancelled, and must not hold up quitting.
            runtime.shutdown_background();
        })?;
        let (player, reached) = (identity.player(), watch::channel(Reached::new()).1);
        let (commands, thread) = (Some(commands), Some(thread));
        Ok(Self { player, link_ids, commands, events, reached, thread })
    }

    /// `wake` is called soon after there are events to poll, and never from within a call to this.
    #[cfg(target_arch = "wasm32")]
    pub fn start(identity: Identity, wake: impl Fn() + 'static) -> io::Result<Self> {
        let (commands, receiver) = mpsc::unbounded_channel();
        let (events, reached) = crate::tab::start(&identity, receiver, wake)?;
        let (player, link_ids) = (identity.player(), LinkIds::default());
        Ok(Self { player, link_ids, commands: Some(commands), events, reached, thread: None })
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

    fn set_web(&mut self, open: bool) {
        self.command(Command::SetWeb(open));
    }

    fn web_link(&self, contact: &str) -> Option<String> {
        let Ok(Destination::Invite(invite)) = contact.parse() else { return None };
        let proven = self.reached.borrow().get(&invite.peer).copied();
        let current = proven.filter(|at| invite.web.is_empty() || invite.web.contains(at));
        Some(web_link::link_to(&invite, current.or(invite.web.first().copied())?))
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
