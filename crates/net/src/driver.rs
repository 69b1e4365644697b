//! The network's loop: it owns the swarm, carries out commands, and starts a task for each stream.

use std::collections::HashMap;
use std::error::Error;
use std::future::pending;

use futures::StreamExt;
use libp2p::swarm::SwarmEvent;
use libp2p::{PeerId, Stream};
use libp2p_stream::{Control, IncomingStreams};
use skerry_app::{CloseReason, GameId, LinkId, TransportEvent};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;

use crate::advert::{self, Advert};
use crate::beacon::{Beacon, Duties, Heard};
use crate::browser::{Browser, Errand};
use crate::events::EventSender;
use crate::identity::player_of;
use crate::limits::{MAX_LINKS, MAX_LINKS_PER_PEER};
use crate::link::{self, Link, LinkTask, Parting};
use crate::listener::Listener;
use crate::network::{Command, LinkIds};
use crate::swarm::{self, BehaviourEvent, Dials, Swarm};
use crate::{Identity, Invite, ListenAddress};

pub(crate) struct Driver {
    swarm: Swarm,
    control: Control,
    dials: Dials,
    events: EventSender,

    link_ids: LinkIds,
    links: HashMap<LinkId, Link>,
    link_tasks: JoinSet<(LinkId, PeerId, Parting)>,
    callers: IncomingStreams,

    listen_address: ListenAddress,
    listener: Option<Listener>,
    /// The app's advert, which is shown only while there is a listener.
    advert: Option<Vec<u8>>,
    shown: watch::Sender<Option<Advert>>,
    askers: IncomingStreams,

    beacon: Beacon,
    browser: Option<Browser>,
}

impl Driver {
    pub fn new(
        identity: &Identity,
        listen_address: ListenAddress,
        link_ids: LinkIds,
        events: EventSender,
    ) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let (swarm, mut control) = swarm::build(identity)?;
        Ok(Self {
            callers: control.accept(link::PROTOCOL)?,
            askers: control.accept(advert::PROTOCOL)?,
            swarm,
            control,
            dials: Dials::default(),
            events,
            link_ids,
            links: HashMap::new(),
            link_tasks: JoinSet::new(),
            listen_address,
            listener: None,
            advert: None,
            shown: watch::Sender::new(None),
            beacon: Beacon::default(),
            browser: None,
        })
    }

    /// Runs until the commands end, then until every link has delivered its last messages.
    pub async fn run(mut self, mut commands: mpsc::UnboundedReceiver<Command>) {
        let peer = *self.swarm.local_peer_id();
        loop {
            tokio::select! {
                command = commands.recv() => match command {
                    Some(command) => self.obey(command),
                    None => break,
                },
                event = self.swarm.select_next_some() => self.on_swarm_event(event),
                Some((peer, stream)) = self.callers.next() => self.answer(peer, stream),
                Some((_, stream)) = self.askers.next() => {
                    tokio::spawn(advert::serve(stream, self.shown.subscribe()));
                }
                Some(ended) = self.link_tasks.join_next() => {
                    if let Ok((link, peer, parting)) = ended {
                        self.forget(link, peer, parting);
                    }
                }
                invite = if_any(self.listener.as_mut().map(|it| it.next_invite(peer))) => {
                    let invite = invite.map(Invite::to_string);
                    self.on_invite(invite);
                }
                heard = self.beacon.next() => self.on_heard(heard),
                errand = if_any(self.browser.as_mut().map(Browser::next_errand)) => match errand {
                    Errand::Ask => self.ask_neighbours(),
                    Errand::Disconnect(peer) => self.disconnect_if_unlinked(peer),
                },
            }
        }
        self.stop_listening();
        self.links.clear();
        while !self.link_tasks.is_empty() {
            tokio::select! {
                _ = self.swarm.next() => {}
                _ = self.link_tasks.join_next() => {}
            }
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Listen(game) => self.listen(game),
            Command::StopListening => self.stop_listening(),
            Command::SetAdvert(advert) => {
                self.advert = advert;
                self.publish();
            }
            Command::SetBrowsing(browsing) if browsing == self.browser.is_some() => {}
            Command::SetBrowsing(browsing) => {
                self.browser = browsing.then(|| Browser::new(self.events.clone()));
                self.publish();
            }
            Command::Dial(link, invite) => self.dial(link, &invite),
            Command::Send(id, message) => {
                if let Some(Err(reason)) = self.links.get(&id).map(|link| link.send(message))
                    && let Some(link) = self.links.remove(&id)
                {
                    link.cut(reason);
                }
            }
            Command::Disconnect(link) => drop(self.links.remove(&link)),
        }
    }

    fn on_swarm_event(&mut self, event: SwarmEvent<BehaviourEvent>) {
        let listener = self.listener.as_mut();
        match event {
            SwarmEvent::ConnectionEstablished { connection_id, .. } => {
                self.dials.settle(connection_id, Ok(()));
            }
            SwarmEvent::OutgoingConnectionError { connection_id, error, .. } => {
                self.dials.settle(connection_id, Err(&error));
            }
            SwarmEvent::IncomingConnectionError { send_back_addr, error, .. } => {
                let cause = swarm::root_cause(&error);
                tracing::info!("dropped a connection from {send_back_addr}: {cause:?}");
            }
            // A read on a closed connection may never wake by itself.
            SwarmEvent::ConnectionClosed { peer_id, num_established: 0, .. } => {
                for (_, link) in self.links.extract_if(|_, link| link.peer == peer_id) {
                    link.cut(CloseReason::Ended("the connection was lost".into()));
                }
            }
            SwarmEvent::NewListenAddr { listener_id, address } => {
                if let Some(listener) = listener.filter(|it| it.id == listener_id) {
                    listener.gain(&address);
                }
            }
            SwarmEvent::ExpiredListenAddr { listener_id, address } => {
                if let Some(listener) = listener.filter(|it| it.id == listener_id) {
                    listener.lose(&address);
                }
            }
            SwarmEvent::ListenerClosed { listener_id, reason: Err(error), .. }
                if listener.as_ref().is_some_and(|it| it.id == listener_id) =>
            {
                self.fail_to_listen(error.to_string());
            }
            _ => {}
        }
    }

    fn dial(&mut self, link: LinkId, invite: &str) {
        let refuse = |reason| self.events.send(TransportEvent::Closed { link, reason });
        let Invite { game, peer, addresses } = match invite.parse::<Invite>() {
            Ok(invite) if invite.peer != *self.swarm.local_peer_id() => invite,
            Ok(_) => return refuse(CloseReason::OwnInvite),
            Err(error) => return refuse(CloseReason::BadInvite(error.to_string())),
        };
        let connection = self.dials.connect(&mut self.swarm, peer, &addresses);
        let control = self.control.clone();
        self.start_link(link, peer, |task| task.call(connection, control, game));
    }

    fn answer(&mut self, peer: PeerId, stream: Stream) {
        if self.link_tasks.len() >= MAX_LINKS || self.links_to(peer) >= MAX_LINKS_PER_PEER {
            return tracing::warn!("refused the caller {}: too many links", player_of(peer));
        }
        let hosted = self.listener.as_ref().map(|listener| listener.game);
        self.start_link(self.link_ids.fresh(), peer, |task| task.answer(stream, hosted));
    }

    fn start_link<F>(&mut self, id: LinkId, peer: PeerId, run: impl FnOnce(LinkTask) -> F)
    where
        F: Future<Output = Parting> + Send + 'static,
    {
        let (link, task) = link::new(id, peer, self.events.clone());
        let running = run(task);
        self.links.insert(id, link);
        self.link_tasks.spawn(async move { (id, peer, running.await) });
    }

    fn forget(&mut self, link: LinkId, peer: PeerId, parting: Parting) {
        self.links.remove(&link);
        if parting == Parting::Broken {
            self.disconnect_if_unlinked(peer);
        }
    }

    fn links_to(&self, peer: PeerId) -> usize {
        self.links.values().filter(|link| link.peer == peer).count()
    }

    /// Whether a link's peer is still there is for the game's own heartbeat to say.
    fn disconnect_if_unlinked(&mut self, peer: PeerId) {
        if self.links_to(peer) == 0 && self.swarm.is_connected(&peer) {
            let _ = self.swarm.disconnect_peer_id(peer);
        }
    }

    fn listen(&mut self, game: GameId) {
        self.stop_listening();
        match Listener::open(&mut self.swarm, self.listen_address, game) {
            Ok(listener) => self.listener = Some(listener),
            Err(cause) => self.fail_to_listen(cause),
        }
        self.publish();
    }

    fn stop_listening(&mut self) {
        if let Some(listener) = self.listener.take() {
            self.swarm.remove_listener(listener.id);
            self.publish();
        }
    }

    fn fail_to_listen(&mut self, cause: String) {
        self.stop_listening();
        self.events.send(TransportEvent::ListenFailed { cause });
    }

    fn on_invite(&mut self, invite: Option<String>) {
        let Some(invite) = invite else {
            return self.fail_to_listen("this device is not on a network".into());
        };
        if self.listen_address.0.ip().is_unspecified() && self.reachable().is_empty() {
            tracing::warn!("this device is not on a network, so no other can join its game");
        }
        self.events.send(TransportEvent::Listening { invite });
        self.publish();
    }

    fn reachable(&self) -> Vec<std::net::SocketAddr> {
        self.listener.as_ref().map(Listener::reachable).unwrap_or_default()
    }

    /// Brings what this device shows, and its use of mDNS, into line with what the app wants.
    fn publish(&mut self) {
        let game = self.listener.as_ref().map(|listener| listener.game);
        let shown = game.zip(self.advert.clone()).map(|(game, bytes)| Advert { game, bytes });
        let announced = if shown.is_some() { self.reachable() } else { Vec::new() };
        self.shown.send_replace(shown);

        let duties = Duties { browsing: self.browser.is_some(), announced };
        if duties != *self.beacon.duties() {
            self.beacon = Beacon::start(*self.swarm.local_peer_id(), duties);
            self.browser.iter_mut().for_each(Browser::expire_all);
        }
    }

    fn on_heard(&mut self, heard: Heard) {
        match (heard, &mut self.browser) {
            (Heard::Devices(event), Some(browser)) => {
                browser.hear(event);
                self.ask_neighbours();
            }
            (Heard::Devices(_), None) => {}
            (Heard::Trouble(cause), Some(_)) => {
                self.events.send(TransportEvent::BrowseFailed { cause });
            }
            (Heard::Trouble(cause), None) => {
                tracing::warn!("the game is not announced, so share its invite: {cause}");
            }
        }
    }

    fn ask_neighbours(&mut self) {
        if let Some(browser) = &mut self.browser {
            browser.ask(&mut self.swarm, &mut self.dials, &self.control);
        }
    }
}

/// Waits for the future, or for ever if there is none.
async fn if_any<T>(future: Option<impl Future<Output = T>>) -> T {
    match future {
        Some(future) => future.await,
        None => pending().await,
    }
}
