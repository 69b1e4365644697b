//! The transport in a browser's tab. It only dials, by WebSocket, and runs on the page's own loop.

mod socket;

use std::io;
use std::sync::Arc;

use futures::{StreamExt, TryFutureExt};
use js_sys::Reflect;
use libp2p::swarm::SwarmEvent;
use libp2p::{Transport, websocket_websys};
use skerry_app::{CloseReason, LinkId, TransportEvent};
use tokio::sync::{Notify, mpsc, watch};

use self::socket::Socket;
use crate::Identity;
use crate::address::socket_of;
use crate::events::{self, EventReceiver, EventSender};
use crate::line::{Carrier, Purpose};
use crate::links::Links;
use crate::network::{Command, Reached};
use crate::route::Route;
use crate::runtime::spawn;
use crate::swarm::{self, CallError, Swarm};

struct Driver {
    swarm: Swarm,
    events: EventSender,
    links: Links,
    reached: watch::Sender<Reached>,
}

pub(crate) fn start(
    identity: &Identity,
    commands: mpsc::UnboundedReceiver<Command>,
    wake: impl Fn() + 'static,
) -> io::Result<(EventReceiver, watch::Receiver<Reached>)> {
    let sockets = websocket_websys::Transport::default().map(|socket, _| Socket::new(socket));
    let swarm = swarm::build(identity, sockets, Carrier::WebSocket).map_err(io::Error::other)?;
    // A page's callback cannot be shared between tasks, so one task calls it for all.
    let bell = Arc::new(Notify::new());
    let (events, receiver) = events::queue({
        let bell = bell.clone();
        move || bell.notify_one()
    });
    let (reached, addresses) = watch::channel(Reached::new());
    let driver = Driver { swarm, links: Links::new(events.clone()), events, reached };
    spawn(async move {
        let waking = async {
            loop {
                bell.notified().await;
                wake();
            }
        };
        tokio::select! {
            () = driver.run(commands) => {}
            _ = waking => {}
        }
    });
    Ok((receiver, addresses))
}

impl Driver {
    async fn run(mut self, mut commands: mpsc::UnboundedReceiver<Command>) {
        loop {
            tokio::select! {
                command = commands.recv() => match command {
                    Some(command) => self.obey(command),
                    None => break,
                },
                event = self.swarm.select_next_some() => {
                    if let SwarmEvent::ConnectionEstablished { peer_id, endpoint, .. } = event {
                        let address = socket_of(endpoint.get_remote_address());
                        self.reached.send_modify(|all| all.extend(address.map(|at| (peer_id, at))));
                    }
                }
                () = self.links.tidy() => {}
            }
        }
        swarm::alongside(&mut self.swarm, self.links.close_all()).await;
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Dial(link, destination) => self.dial(link, &destination),
            Command::Send(link, message) => self.links.send(link, message),
            Command::Disconnect(link) => self.links.close(link),
            Command::Listen(_) => {
                let cause = "a browser cannot take calls".into();
                self.events.send(TransportEvent::ListenFailed { cause });
            }
            Command::StopListening
            | Command::SetAdvert(_)
            | Command::SetBrowsing(_)
            | Command::SetSeeking(_)
            | Command::SetHubs(_)
            | Command::SetWeb(_) => {}
        }
    }

    fn dial(&mut self, link: LinkId, destination: &str) {
        let Route { peer, game, addresses, is_guess } = match Route::to(destination) {
            Ok(route) => route,
            Err(reason) => return self.events.send(TransportEvent::Closed { link, reason }),
        };
        let call = swarm::call_at(&mut self.swarm, peer, addresses, Purpose::Link);
        let line = call.map_err(move |error| match error {
            CallError::Failed(_) if is_on_https() => CallError::Barred(CloseReason::SecurePage),
            CallError::Failed(_) if is_guess => CallError::Barred(CloseReason::NoBrowsers),
            other => other,
        });
        self.links.call(link, |task| task.call(line, game, drop));
    }
}

fn is_on_https() -> bool {
    let protocol = Reflect::get(&js_sys::global(), &"location".into())
        .and_then(|location| Reflect::get(&location, &"protocol".into()));
    protocol.is_ok_and(|protocol| protocol == "https:")
}
