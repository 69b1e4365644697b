//! Owns the swarm, and turns the app's commands and the network's events into each other.

use std::future::{pending, ready};
use std::net::SocketAddr;

use futures::future::BoxFuture;
use futures::{FutureExt, StreamExt};
use libp2p::core::ConnectedPoint;
use libp2p::core::transport::ListenerId;
use libp2p::swarm::SwarmEvent;
use libp2p::{Multiaddr, noise, tcp};
use skerry_app::{CloseReason, GameId, LinkId, TransportEvent};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::JoinSet;

use crate::address::{as_typed, socket_of};
use crate::advert::{self, Advert};
use crate::beacon::{Beacon, Duties, Heard};
use crate::browser::Browser;
use crate::events::EventSender;
use crate::firewall::Firewall;
use crate::greeting::{Offer, Reach};
use crate::hubs::Hubs;
use crate::invite::Destination;
use crate::line::{Carrier, Line, Purpose};
use crate::links::Links;
use crate::listener::Listener;
use crate::network::{Command, LinkIds};
use crate::relay::Relays;
use crate::swarm::{self, BehaviourEvent, CallError, Callee, Swarm};
use crate::web::Web;
use crate::web_link::{self, Page};
use crate::{Identity, Invite, InviteError, ListenAddress, WebOptions};

pub(crate) struct Driver {
    swarm: Swarm,
    events: EventSender,

    link_ids: LinkIds,
    links: Links,
    /// The game that the latest call reached.
    found: watch::Sender<Option<Offer>>,

    listen_address: ListenAddress,
    listener: Option<Listener>,
    web: Web,
    firewall: Firewall,
    /// The app's advert, which is shown only while there is a listener.
    advert: Option<Vec<u8>>,
    shown: watch::Sender<Option<Advert>>,

    beacon: Beacon,
    browsing: bool,
    seeking: bool,
    browser: Option<Browser>,

    hubs: Hubs,
    relayed_callers: mpsc::Receiver<Line>,
    /// Hubs that are being asked for an invite, each with the call that waits for it.
    redeeming: JoinSet<(Result<Invite, String>, oneshot::Sender<Calling>)>,
}

type Calling = BoxFuture<'static, Result<Line, CallError>>;

impl Driver {
    pub fn new(
        identity: &Identity,
        listen_address: ListenAddress,
        web: WebOptions,
        link_ids: LinkIds,
        events: EventSender,
    ) -> Result<Self, noise::Error> {
        let (relays, relayed_callers) = Relays::start(identity)?;
        let sockets = tcp::tokio::Transport::new(tcp::Config::new().nodelay(true));
        Ok(Self {
            hubs: Hubs::new(relays, events.clone()),
            relayed_callers,
            redeeming: JoinSet::new(),
            swarm: swarm::build(identity, sockets, Carrier::Tcp)?,
            links: Links::new(events.clone()),
            events,
            link_ids,
            found: watch::Sender::new(None),
            listen_address,
            listener: None,
            web: Web::new(identity, web),
            firewall: Firewall::default(),
            advert: None,
            shown: watch::Sender::new(None),
            beacon: Beacon::default(),
            browsing: false,
            seeking: false,
            browser: None,
        })
    }

    /// Runs until the commands end, then until every link has delivered its last messages.
    pub async fn run(mut self, mut commands: mpsc::UnboundedReceiver<Command>) {
        let peer = *self.swarm.local_peer_id();
        loop {
            let relays = self.hubs.for_invite();
            let inviting = self.listener.as_mut().zip(relays).map(|(listener, relays)| {
                listener.set_relays(relays);
                listener.next_invite(peer)
            });
            tokio::select! {
                command = commands.recv() => match command {
                    Some(command) => self.obey(command),
                    None => break,
                },
                event = self.swarm.select_next_some() => self.on_swarm_event(event),
                () = self.links.tidy() => {}
                invite = if_any(inviting) => self.on_invite(invite),
                () = self.hubs.next() => {}
                Some(line) = self.relayed_callers.recv() => self.answer(line),
                Some(line) = self.web.callers.recv() => self.answer(line),
                Some(Ok((invite, answer))) = self.redeeming.join_next() => {
                    let _ = answer.send(match invite {
                        Ok(invite) => self.call(&invite),
                        Err(cause) => ready(Err(CallError::Failed(cause))).boxed(),
                    });
                }
                () = self.firewall.suspected() => {
                    if let Some(port) = self.listener.as_ref().map(Listener::port) {
                        self.events.send(TransportEvent::Firewalled { port });
                    }
                }
                heard = self.beacon.next() => self.on_heard(heard),
                () = if_any(self.browser.as_mut().map(Browser::until_due)) => self.ask_neighbours(),
            }
        }
        self.stop_listening();
        swarm::alongside(&mut self.swarm, self.links.close_all()).await;
        self.hubs.close().await;
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Listen(game) => self.listen(game),
            Command::StopListening => self.stop_listening(),
            Command::SetAdvert(advert) => {
                self.advert = advert;
                self.publish();
            }
            Command::SetBrowsing(browsing) => {
                self.browsing = browsing;
                self.publish();
            }
            Command::SetSeeking(seeking) => {
                self.seeking = seeking;
                self.publish();
            }
            Command::SetHubs(plan) => self.hubs.follow(plan),
            Command::SetWeb(is_wanted) => {
                self.web.is_wanted = is_wanted;
                self.serve_browsers();
                if !is_wanted {
                    self.links.cut_browsers();
                }
            }
            Command::Dial(link, destination) => self.dial(link, &destination),
            Command::Send(link, message) => self.links.send(link, message),
            Command::Disconnect(link) => self.links.close(link),
        }
    }

    fn on_swarm_event(&mut self, event: SwarmEvent<BehaviourEvent>) {
        match event {
            SwarmEvent::Behaviour(BehaviourEvent::Lines((Purpose::Link, line))) => {
                self.answer(line)
            }
            SwarmEvent::Behaviour(BehaviourEvent::Lines((Purpose::Adverts, line))) => {
                tokio::spawn(advert::serve(line, self.shown.subscribe()));
            }
            SwarmEvent::ConnectionEstablished {
                endpoint: ConnectedPoint::Listener { send_back_addr, .. },
                ..
            } if !self.is_own(&send_back_addr) => self.firewall = Firewall::Settled,
            SwarmEvent::IncomingConnectionError { send_back_addr, error, .. }
                if !swarm::hung_up(&error) =>
            {
                let cause = swarm::root_cause(&error);
                tracing::info!("dropped a connection from {send_back_addr}: {cause:?}");
            }
            SwarmEvent::NewListenAddr { listener_id, address } => {
                if let Some(listener) = self.listener_with(listener_id) {
                    listener.gain(&address);
                }
            }
            SwarmEvent::ExpiredListenAddr { listener_id, address } => {
                if let Some(listener) = self.listener_with(listener_id) {
                    listener.lose(&address);
                }
            }
            SwarmEvent::ListenerClosed { listener_id, reason: Err(error), .. }
                if self.listener_with(listener_id).is_some() =>
            {
                self.fail_to_listen(error.to_string());
            }
            _ => {}
        }
    }

    fn listener_with(&mut self, id: ListenerId) -> Option<&mut Listener> {
        self.listener.as_mut().filter(|listener| listener.ids.contains(&id))
    }

    fn is_own(&self, address: &Multiaddr) -> bool {
        let both = self.listener.as_ref().zip(socket_of(address));
        both.is_none_or(|(listener, address)| listener.is_own(address.ip()))
    }

    fn dial(&mut self, link: LinkId, destination: &str) {
        let refuse = |reason| self.events.send(TransportEvent::Closed { link, reason });
        let (line, wanted) = match destination.parse() {
            Ok(Destination::Address(address)) => (self.call_whoever_is_at(address), None),
            Ok(Destination::Page(Page { address, .. })) => match socket_of(&address) {
                Some(address) => (self.call_whoever_is_at(address), None),
                None => return refuse(CloseReason::BadInvite(InviteError::Name.to_string())),
            },
            Ok(Destination::Invite(invite)) => (self.call(&invite), Some(invite.game)),
            Ok(Destination::Ticket(ticket)) => {
                let (game, (answer, calling)) = (ticket.game, oneshot::channel::<Calling>());
                self.redeeming.spawn(async move { (ticket.redeem().await, answer) });
                let lost = |_| CallError::Failed("the network has stopped".into());
                (async move { calling.await.map_err(lost)?.await }.boxed(), Some(game))
            }
            Err(error) => return refuse(CloseReason::BadInvite(error.to_string())),
        };
        let latest = self.found.clone();
        let found = move |offer| _ = latest.send_replace(Some(offer));
        self.links.call(link, |task| task.call(line, wanted, found));
    }

    fn call_whoever_is_at(&mut self, address: SocketAddr) -> Calling {
        swarm::call(&mut self.swarm, Callee::WhoeverIsAt(address), Purpose::Link).boxed()
    }

    fn call(&mut self, invite: &Invite) -> Calling {
        if invite.peer == *self.swarm.local_peer_id() {
            return ready(Err(CallError::Own)).boxed();
        }
        // It may have moved since its invite was made.
        let addresses = [&invite.addresses, self.beacon.whereabouts(invite.peer)].concat();
        let direct =
            swarm::call(&mut self.swarm, Callee::Known(invite.peer, &addresses), Purpose::Link);
        self.hubs.borrow(invite);
        self.hubs.relays.clone().back_up(direct, invite.relays.clone(), invite.peer).boxed()
    }

    fn answer(&mut self, line: Line) {
        let is_welcome = line.carrier == Carrier::Tcp || self.web.is_wanted;
        let offer = self.listener.as_ref().map(|listener| listener.offer).filter(|_| is_welcome);
        self.links.answer(self.link_ids.fresh(), line, offer);
    }

    fn serve_browsers(&mut self) {
        let bound = self.web.serve(self.listener.as_ref().map(|listener| listener.at));
        let bound = bound.map_err(|failure| self.events.send(TransportEvent::WebFailed(failure)));
        if let Some(listener) = &mut self.listener {
            listener.set_web(bound.unwrap_or_default());
        }
    }

    fn listen(&mut self, game: GameId) {
        self.stop_listening();
        let confined = *self.found.borrow() == Some(Offer { game, reach: Reach::ThisMachine })
            && self.listen_address == ListenAddress::default();
        let address = if confined { ListenAddress::LOOPBACK } else { self.listen_address };
        match Listener::open(&mut self.swarm, address, game) {
            Ok(listener) => {
                self.listener = Some(listener);
                self.hubs.set_open(Some(game));
                self.serve_browsers();
            }
            Err(cause) => self.fail_to_listen(cause),
        }
        self.publish();
    }

    fn stop_listening(&mut self) {
        let Some(listener) = self.listener.take() else { return };
        self.hubs.set_open(None);
        self.web.close();
        for &id in &listener.ids {
            self.swarm.remove_listener(id);
        }
        // Only then is the port free for the next game.
        while let Some(event) = self.swarm.next().now_or_never().flatten() {
            self.on_swarm_event(event);
        }
        self.firewall = Firewall::default();
        self.publish();
    }

    fn fail_to_listen(&mut self, cause: String) {
        self.stop_listening();
        self.events.send(TransportEvent::ListenFailed { cause });
    }

    fn on_invite(&mut self, invite: Option<Invite>) {
        let (Some(invite), Some(listener)) = (invite, &self.listener) else {
            return self.fail_to_listen("this device is not on a network".into());
        };
        if listener.offer.reach == Reach::Network && listener.reachable().is_empty() {
            tracing::warn!("this device is not on a network, so no other can join its game");
        }
        if let Some(&likeliest) = invite.web.first() {
            self.events.send(TransportEvent::WebListening {
                link: web_link::link_to(&invite, likeliest),
                addresses: invite.web.iter().copied().map(web_link::page_at).collect(),
                port: likeliest.port(),
            });
        }
        let addresses = invite.addresses.iter().copied().map(as_typed).collect();
        self.hubs.set_invite(invite.clone());
        let (invite, port) = (invite.to_string(), listener.port());
        self.events.send(TransportEvent::Listening { invite, addresses, port });
        self.publish();
    }

    /// Brings what this device shows, and its use of mDNS, into line with what the app wants.
    fn publish(&mut self) {
        let listed = self.listener.as_ref().zip(self.advert.clone());
        let announced = listed.as_ref().map(|(it, _)| it.reachable()).unwrap_or_default();
        self.shown.send_replace(listed.map(|(it, bytes)| Advert { game: it.offer.game, bytes }));
        if announced != self.beacon.duties().announced {
            self.firewall.test(announced.clone());
        }

        let browsing = self.browsing || self.seeking && self.reach() == Reach::Network;
        if browsing != self.browser.is_some() {
            self.browser = browsing.then(|| Browser::new(self.events.clone()));
        }
        let duties = Duties { browsing, announced };
        if duties != *self.beacon.duties() {
            self.beacon = Beacon::start(*self.swarm.local_peer_id(), duties);
            self.browser.iter_mut().for_each(Browser::expire_all);
        }
    }

    fn reach(&self) -> Reach {
        match (&self.listener, *self.found.borrow(), self.listen_address.reach()) {
            (Some(Listener { offer, .. }), ..) => offer.reach,
            (None, Some(found), Reach::Network) => found.reach,
            (None, _, own) => own,
        }
    }

    fn on_heard(&mut self, heard: Heard) {
        match (heard, &mut self.browser) {
            (Heard::Found(peer, addresses), Some(browser)) => {
                browser.discover(peer, addresses);
                self.ask_neighbours();
            }
            (Heard::Expired(peer), Some(browser)) => browser.expire(peer),
            (Heard::Refused(refused), _) => {
                self.events.send(TransportEvent::LocalNetwork { refused });
            }
            (Heard::Complaint, _) if self.advert.is_some() => self.firewall.hear_complaint(),
            (Heard::Trouble(cause), _) if self.browsing => {
                self.events.send(TransportEvent::BrowseFailed { cause });
            }
            (Heard::Trouble(cause), _) if self.advert.is_some() => {
                tracing::warn!("the game is not announced, so share its invite: {cause}");
            }
            _ => {}
        }
    }

    fn ask_neighbours(&mut self) {
        if let Some(browser) = &mut self.browser {
            browser.ask(&mut self.swarm);
            self.beacon.doubt(browser.doubts());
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
