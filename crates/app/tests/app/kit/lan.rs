//! A network in memory, which can be split. An invite is the number of the device that listens.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex};

use skerry_app::limits::{MAX_ADVERT_BYTES, MAX_MESSAGE_BYTES};
use skerry_app::{
    CloseReason, GameId, HubPlan, LinkId, PlayerId, Transport, TransportEvent, WebFailure,
};

pub const PORT: u16 = 4001;

#[derive(Default)]
pub struct Socket {
    pub listening: Option<GameId>,
    pub advert: Option<Vec<u8>>,
    pub refuses_to_listen: bool,
    /// It can call, but not be called.
    pub firewalled: bool,
    /// It neither sees games nor is seen.
    pub blocks_multicast: bool,
    pub events: VecDeque<TransportEvent>,
    /// Every message that has been sent to it.
    pub received: Vec<Vec<u8>>,
    /// Alters each message that it sends.
    pub tamper: Option<fn(Vec<u8>) -> Vec<u8>>,
    pub seeking: bool,
    pub hubs: HubPlan,
    /// It can call only those that serve browsers.
    pub is_browser: bool,
    pub web_failure: Option<WebFailure>,
    pub lets_browsers_join: bool,
    browsing: bool,
    player: u8,
    /// Nothing passes between two sides, and nobody is told.
    side: u8,
}

#[derive(Default)]
pub struct Lan {
    pub sockets: Vec<Socket>,
    links: BTreeMap<LinkId, [usize; 2]>,
    last_link: u64,
    /// What waits, as on a real link, for a split to heal: from whom, to whom, and what.
    held: Vec<(usize, usize, TransportEvent)>,
}

pub fn invite(device: usize) -> String {
    format!("lan://{device}")
}

pub fn web_link(device: usize) -> String {
    format!("lan://{device}/#join")
}

pub fn player(number: u8) -> PlayerId {
    PlayerId([number; 32])
}

impl Lan {
    pub fn move_to_side(&mut self, device: usize, side: u8) {
        self.sockets[device].side = side;
        std::mem::take(&mut self.held).into_iter().for_each(|(from, to, event)| {
            self.deliver(from, to, event);
        });
        self.announce();
    }

    /// As the system does when a process dies.
    pub fn close_all(&mut self, device: usize) {
        let links = self.links.iter().filter(|(_, ends)| ends.contains(&device));
        for link in links.map(|(&link, _)| link).collect::<Vec<_>>() {
            self.close(device, link);
        }
        (self.sockets[device].listening, self.sockets[device].advert) = (None, None);
        self.announce();
    }

    /// As a phone does to an app that it has frozen, which hears of its links, but not of its port.
    pub fn reclaim(&mut self, device: usize) {
        for (&link, _) in self.links.iter().filter(|(_, ends)| ends.contains(&device)) {
            let reason = CloseReason::Ended("reclaimed".into());
            self.sockets[device].events.push_back(TransportEvent::Closed { link, reason });
        }
        self.close_all(device);
    }

    fn close(&mut self, from: usize, link: LinkId) {
        let reason = CloseReason::Ended("closed".into());
        self.tell_other_end(from, link, TransportEvent::Closed { link, reason });
        self.links.remove(&link);
    }

    fn tell_other_end(&mut self, from: usize, link: LinkId, event: TransportEvent) {
        if let Some([one, other]) = self.links.get(&link) {
            self.deliver(from, one + other - from, event);
        }
    }

    fn deliver(&mut self, from: usize, to: usize, event: TransportEvent) {
        if let TransportEvent::Message { message, .. } = &event {
            self.sockets[to].received.push(message.clone());
        }
        match self.sockets[from].side == self.sockets[to].side {
            true => self.sockets[to].events.push_back(event),
            false => self.held.push((from, to, event)),
        }
    }

    /// Tells each device that is looking what it can see now.
    fn announce(&mut self) {
        for looker in 0..self.sockets.len() {
            let Socket { browsing, seeking, side, blocks_multicast, .. } = self.sockets[looker];
            let sighting = |(device, socket): (usize, &Socket)| {
                let (host, hidden) = (player(socket.player), socket.blocks_multicast);
                match socket.listening.zip(socket.advert.clone()) {
                    Some((game, advert)) if socket.side == side && !hidden => {
                        TransportEvent::GameSeen { host, game, advert, invite: invite(device) }
                    }
                    _ => TransportEvent::GameLost { host },
                }
            };
            if (browsing || seeking) && !blocks_multicast {
                let sightings: Vec<_> = self.sockets.iter().enumerate().map(sighting).collect();
                self.sockets[looker].events.extend(sightings);
            }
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

    fn announce(&self, change: impl FnOnce(&mut Socket)) {
        let mut lan = self.lan.lock().unwrap();
        change(&mut lan.sockets[self.device]);
        lan.announce();
    }
}

impl Transport for Plug {
    fn local_player(&self) -> PlayerId {
        player(self.lan.lock().unwrap().sockets[self.device].player)
    }

    fn listen(&mut self, game: GameId) {
        let socket = &mut self.lan.lock().unwrap().sockets[self.device];
        socket.listening = (!socket.refuses_to_listen).then_some(game);
        if socket.lets_browsers_join {
            let (link, addresses) = (web_link(self.device), vec![format!("lan://{}", self.device)]);
            let open = TransportEvent::WebListening { link, addresses, port: PORT };
            socket
                .events
                .push_back(socket.web_failure.clone().map_or(open, TransportEvent::WebFailed));
        }
        let (invite, addresses) = (invite(self.device), vec![self.device.to_string()]);
        socket.events.push_back(match socket.listening {
            Some(_) => TransportEvent::Listening { invite, addresses, port: PORT },
            None => TransportEvent::ListenFailed { cause: "address in use".into() },
        });
    }

    fn set_web(&mut self, open: bool) {
        let listening = {
            let socket = &mut self.lan.lock().unwrap().sockets[self.device];
            socket.lets_browsers_join = open;
            socket.listening
        };
        listening.into_iter().for_each(|game| self.listen(game));
    }

    fn web_link(&self, contact: &str) -> Option<String> {
        contact.strip_prefix("lan://")?.parse().ok().map(web_link)
    }

    fn stop_listening(&mut self) {
        self.lan.lock().unwrap().sockets[self.device].listening = None;
    }

    fn set_advert(&mut self, advert: Option<Vec<u8>>) {
        assert!(advert.as_ref().is_none_or(|advert| advert.len() <= MAX_ADVERT_BYTES));
        self.announce(|socket| socket.advert = advert);
    }

    fn dial(&mut self, address: &str) -> LinkId {
        let mut lan = self.lan.lock().unwrap();
        lan.last_link += 1;
        let (link, side) = (LinkId(lan.last_link), lan.sockets[self.device].side);
        let answers = |socket: &Socket| {
            socket.listening.is_some() && !socket.firewalled && socket.side == side
        };
        let number = address.trim_start_matches("lan://").split('/').next().unwrap();
        let event = match number.parse::<usize>() {
            Err(_) => {
                TransportEvent::Closed { link, reason: CloseReason::BadInvite("no number".into()) }
            }
            Ok(host)
                if lan.sockets[self.device].is_browser && !lan.sockets[host].lets_browsers_join =>
            {
                TransportEvent::Closed { link, reason: CloseReason::NoBrowsers }
            }
            Ok(host) if lan.sockets.get(host).is_some_and(answers) => {
                lan.links.insert(link, [self.device, host]);
                let caller = player(lan.sockets[self.device].player);
                lan.deliver(self.device, host, TransportEvent::Connected { link, player: caller });
                TransportEvent::Connected { link, player: player(lan.sockets[host].player) }
            }
            Ok(_) => {
                TransportEvent::Closed { link, reason: CloseReason::Unreachable("refused".into()) }
            }
        };
        lan.sockets[self.device].events.push_back(event);
        link
    }

    fn send(&mut self, link: LinkId, message: Vec<u8>) {
        assert!(message.len() <= MAX_MESSAGE_BYTES);
        let mut lan = self.lan.lock().unwrap();
        let message = lan.sockets[self.device].tamper.unwrap_or(|message| message)(message);
        lan.tell_other_end(self.device, link, TransportEvent::Message { link, message });
    }

    fn disconnect(&mut self, link: LinkId, _: &str) {
        self.lan.lock().unwrap().close(self.device, link);
    }

    fn set_browsing(&mut self, browsing: bool) {
        self.announce(|socket| socket.browsing = browsing);
    }

    fn set_seeking(&mut self, seeking: bool) {
        self.announce(|socket| socket.seeking = seeking);
    }

    fn set_hubs(&mut self, plan: HubPlan) {
        self.lan.lock().unwrap().sockets[self.device].hubs = plan;
    }

    fn poll(&mut self) -> Option<TransportEvent> {
        self.lan.lock().unwrap().sockets[self.device].events.pop_front()
    }
}
