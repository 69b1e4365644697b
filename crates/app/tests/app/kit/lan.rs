//! A network in memory. An invite is the number of the device that listens.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex};

use skerry_app::limits::{MAX_ADVERT_BYTES, MAX_MESSAGE_BYTES};
use skerry_app::{CloseReason, GameId, LinkId, PlayerId, Transport, TransportEvent};

#[derive(Default)]
pub struct Socket {
    pub listening: bool,
    pub advert: Option<Vec<u8>>,
    /// Nothing gets in or out, and nobody is told.
    pub unplugged: bool,
    pub refuses_to_listen: bool,
    pub events: VecDeque<TransportEvent>,
    player: u8,
    browsing: bool,
}

#[derive(Default)]
pub struct Lan {
    pub sockets: Vec<Socket>,
    links: BTreeMap<LinkId, [usize; 2]>,
    last_link: u64,
}

pub fn invite(device: usize) -> String {
    format!("lan://{device}")
}

pub fn player(number: u8) -> PlayerId {
    PlayerId([number; 32])
}

impl Lan {
    fn tell_other_end(&mut self, from: usize, link: LinkId, event: TransportEvent) {
        if let Some(ends) = self
            .links
            .get(&link)
            .filter(|ends| ends.iter().all(|&end| !self.sockets[end].unplugged))
        {
            self.sockets[ends[0] + ends[1] - from].events.push_back(event);
        }
    }

    fn sighting(&self, device: usize) -> TransportEvent {
        let host = player(self.sockets[device].player);
        match self.sockets[device].advert.clone() {
            Some(advert) => TransportEvent::GameSeen { host, advert, invite: invite(device) },
            None => TransportEvent::GameLost { host },
        }
    }
}

pub struct Plug {
    lan: Arc<Mutex<Lan>>,
    pub device: usize,
}

impl Plug {
    pub fn new(lan: &Arc<Mutex<Lan>>, player: u8) -> Self {
        let sockets = &mut lan.lock().unwrap().sockets;
        sockets.push(Socket { player, ..Socket::default() });
        Self { lan: lan.clone(), device: sockets.len() - 1 }
    }
}

impl Transport for Plug {
    fn local_player(&self) -> PlayerId {
        player(self.lan.lock().unwrap().sockets[self.device].player)
    }

    fn listen(&mut self, _: GameId) {
        let socket = &mut self.lan.lock().unwrap().sockets[self.device];
        socket.listening = !socket.refuses_to_listen;
        socket.events.push_back(match socket.listening {
            true => TransportEvent::Listening { invite: invite(self.device) },
            false => TransportEvent::ListenFailed { cause: "address in use".into() },
        });
    }

    fn stop_listening(&mut self) {
        self.lan.lock().unwrap().sockets[self.device].listening = false;
    }

    fn set_advert(&mut self, advert: Option<Vec<u8>>) {
        assert!(advert.as_ref().is_none_or(|advert| advert.len() <= MAX_ADVERT_BYTES));
        let mut lan = self.lan.lock().unwrap();
        lan.sockets[self.device].advert = advert;
        let sighting = lan.sighting(self.device);
        lan.sockets
            .iter_mut()
            .filter(|socket| socket.browsing)
            .for_each(|socket| socket.events.push_back(sighting.clone()));
    }

    fn dial(&mut self, invite: &str) -> LinkId {
        let mut lan = self.lan.lock().unwrap();
        lan.last_link += 1;
        let link = LinkId(lan.last_link);
        let event = match invite
            .strip_prefix("lan://")
            .and_then(|number| number.parse::<usize>().ok())
        {
            None => {
                TransportEvent::Closed { link, reason: CloseReason::BadInvite("no scheme".into()) }
            }
            Some(host) if lan.sockets.get(host).is_some_and(|socket| socket.listening) => {
                lan.links.insert(link, [self.device, host]);
                let caller = player(lan.sockets[self.device].player);
                lan.tell_other_end(
                    self.device,
                    link,
                    TransportEvent::Connected { link, player: caller },
                );
                TransportEvent::Connected { link, player: player(lan.sockets[host].player) }
            }
            Some(_) => {
                TransportEvent::Closed { link, reason: CloseReason::Unreachable("refused".into()) }
            }
        };
        lan.sockets[self.device].events.push_back(event);
        link
    }

    fn send(&mut self, link: LinkId, message: Vec<u8>) {
        assert!(message.len() <= MAX_MESSAGE_BYTES);
        self.lan.lock().unwrap().tell_other_end(
            self.device,
            link,
            TransportEvent::Message { link, message },
        );
    }

    fn disconnect(&mut self, link: LinkId, _: &str) {
        let mut lan = self.lan.lock().unwrap();
        lan.tell_other_end(
            self.device,
            link,
            TransportEvent::Closed { link, reason: CloseReason::Ended("closed".into()) },
        );
        lan.links.remove(&link);
    }

    fn set_browsing(&mut self, browsing: bool) {
        let mut lan = self.lan.lock().unwrap();
        let sightings: Vec<_> = (0..lan.sockets.len()).map(|device| lan.sighting(device)).collect();
        lan.sockets[self.device].browsing = browsing;
        lan.sockets[self.device].events.extend(sightings.into_iter().filter(|_| browsing));
    }

    fn poll(&mut self) -> Option<TransportEvent> {
        self.lan.lock().unwrap().sockets[self.device].events.pop_front()
    }
}
