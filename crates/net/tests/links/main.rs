//! Real links between transports on loopback.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod browsers;
mod pages;

use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use skerry_app::limits::{MAX_BACKLOG_BYTES, MAX_MESSAGE_BYTES};
use skerry_app::{CloseReason, GameId, LinkId, Transport, TransportEvent};
use skerry_net::{Identity, Invite, ListenAddress, Network, WebOptions};

const GAME: GameId = GameId([7; 16]);
const PATIENCE: Duration = Duration::from_secs(60);

struct Device {
    network: Network,
    woken: Receiver<()>,
}

impl Device {
    fn at(address: ListenAddress) -> Self {
        Self::with(address, WebOptions::default())
    }

    fn with(address: ListenAddress, web: WebOptions) -> Self {
        let (wake, woken) = channel();
        let wake = move || wake.send(()).unwrap_or_default();
        Self { network: Network::start(Identity::generate(), address, web, wake).unwrap(), woken }
    }

    fn new() -> Self {
        Self::at(ListenAddress::LOOPBACK)
    }

    fn hosting() -> (Self, String) {
        let mut host = Self::new();
        let invite = host.listen();
        (host, invite)
    }

    fn listen(&mut self) -> String {
        self.network.listen(GAME);
        match self.next() {
            TransportEvent::Listening { invite, .. } => invite,
            other => panic!("not listening: {other:?}"),
        }
    }

    /// A guest, with the link's id on its side and on this one.
    fn admit(&mut self, invite: &str) -> (Self, LinkId, LinkId) {
        let mut guest = Self::new();
        let link = guest.network.dial(invite);
        let player = self.network.local_player();
        assert_eq!(guest.next(), TransportEvent::Connected { link, player });
        loop {
            if let TransportEvent::Connected { link: ours, player } = self.next() {
                assert_eq!(player, guest.network.local_player());
                return (guest, link, ours);
            }
        }
    }

    /// Every event has a wake of its own.
    fn next(&mut self) -> TransportEvent {
        self.woken.recv_timeout(PATIENCE).expect("no event came");
        self.network.poll().unwrap()
    }

    fn closing(&mut self) -> CloseReason {
        match self.next() {
            TransportEvent::Closed { reason, .. } => reason,
            other => panic!("not closed: {other:?}"),
        }
    }

    fn refusal(&mut self, invite: &str) -> CloseReason {
        self.network.dial(invite);
        self.closing()
    }
}

#[test]
fn messages_arrive_whole_and_in_order_even_when_the_sender_quits_at_once() {
    let (mut host, invite) = Device::hosting();
    let (mut guest, link, at_host) = host.admit(&invite);
    let messages = [vec![], vec![1], vec![2; MAX_MESSAGE_BYTES], vec![3; 100]];
    messages.iter().for_each(|message| guest.network.send(link, message.clone()));
    drop(guest);
    for message in messages {
        assert_eq!(host.next(), TransportEvent::Message { link: at_host, message });
    }
    assert!(matches!(host.closing(), CloseReason::Ended(_)));
}

#[test]
fn an_oversized_message_ends_the_link() {
    let (mut host, invite) = Device::hosting();
    let (mut guest, link, _) = host.admit(&invite);
    guest.network.send(link, vec![0; MAX_MESSAGE_BYTES + 1]);
    assert_eq!(host.closing(), CloseReason::Oversized { bytes: MAX_MESSAGE_BYTES as u64 + 1 });
    assert!(matches!(guest.closing(), CloseReason::Ended(_)));
}

#[test]
fn a_peer_that_does_not_read_is_dropped() {
    let (mut host, invite) = Device::hosting();
    let (_asleep, _, link) = host.admit(&invite);
    for _ in 0..4 * MAX_BACKLOG_BYTES / MAX_MESSAGE_BYTES {
        host.network.send(link, vec![0; MAX_MESSAGE_BYTES]);
    }
    assert_eq!(host.closing(), CloseReason::Backlog);
}

#[test]
fn a_flood_waits_its_turn_and_loses_nothing() {
    const FLOOD: u32 = 2000;
    let (mut host, invite) = Device::hosting();
    let (mut flooder, flood_link, _) = host.admit(&invite);
    let (mut quiet, quiet_link, _) = host.admit(&invite);
    (0..FLOOD).for_each(|number| flooder.network.send(flood_link, number.to_be_bytes().into()));

    // Takes nothing from the host's queue until the quiet guest's message has been delivered.
    quiet.network.send(quiet_link, b"ahoy!".into());
    drop(quiet);
    let (mut flooded, mut ahead) = (0, None);
    while flooded < FLOOD || ahead.is_none() {
        match host.next() {
            TransportEvent::Message { message, .. } if message == b"ahoy!" => ahead = Some(flooded),
            TransportEvent::Message { message, .. } => {
                assert_eq!(message, flooded.to_be_bytes());
                flooded += 1;
            }
            _ => {}
        }
    }
    assert!(ahead.unwrap() <= 32, "{ahead:?} messages were queued ahead");
}

#[test]
fn a_crowd_that_calls_at_once_all_get_in() {
    let (_host, invite) = Device::hosting();
    let mut guests: Vec<_> = (0..16).map(|_| Device::new()).collect();
    for guest in &mut guests {
        guest.network.dial(&invite);
    }
    for guest in &mut guests {
        let event = guest.next();
        assert!(matches!(event, TransportEvent::Connected { .. }), "{event:?}");
    }
}

#[test]
fn closing_a_game_keeps_its_guests_and_refuses_new_links() {
    let (mut host, invite) = Device::hosting();
    let (mut guest, link, at_host) = host.admit(&invite);
    host.network.stop_listening();
    host.network.send(at_host, vec![1]);
    assert_eq!(guest.next(), TransportEvent::Message { link, message: vec![1] });
    assert!(guest.refusal(&invite).to_string().contains("refused"));
    guest.network.send(link, vec![2]);
    assert_eq!(host.next(), TransportEvent::Message { link: at_host, message: vec![2] });
}

#[test]
fn a_typed_address_reaches_whoever_is_there() {
    let (mut host, invite) = Device::hosting();
    let address = invite.parse::<Invite>().unwrap().addresses[0];
    for typed in [address.to_string(), format!("/ip4/127.0.0.1/tcp/{}", address.port())] {
        host.admit(&typed);
    }
    let (mut alone, own) = Device::hosting();
    let own = own.parse::<Invite>().unwrap().addresses[0];
    assert_eq!(alone.refusal(&own.to_string()), CloseReason::OwnInvite);
}

#[test]
fn a_link_one_way_does_not_make_a_device_reachable_the_other_way() {
    let (mut host, invite) = Device::hosting();
    let (mut guest, ..) = host.admit(&invite);
    let contact = guest.listen();
    let link = host.network.dial(&contact);
    assert_eq!(
        host.next(),
        TransportEvent::Connected { link, player: guest.network.local_player() }
    );
    assert!(matches!(guest.next(), TransportEvent::Connected { .. }));

    guest.network.stop_listening();
    assert_eq!(guest.refusal(&contact), CloseReason::OwnInvite);
    assert!(matches!(host.refusal(&contact), CloseReason::Unreachable(_)));
}

#[test]
fn a_guest_of_a_game_on_loopback_listens_only_there() {
    let (_host, invite) = Device::hosting();
    let mut guest = Device::at(ListenAddress::default());
    guest.network.dial(&invite);
    assert!(matches!(guest.next(), TransportEvent::Connected { .. }));
    let addresses = guest.listen().parse::<Invite>().unwrap().addresses;
    assert!(addresses.iter().all(|address| address.ip().is_loopback()), "{addresses:?}");
}

#[test]
fn a_peer_that_keeps_calling_loses_its_oldest_link_and_never_its_newest() {
    let (mut host, invite) = Device::hosting();
    let (mut guest, first, _) = host.admit(&invite);
    for _ in 0..7 {
        guest.network.dial(&invite);
        assert!(matches!(guest.next(), TransportEvent::Connected { .. }));
    }
    let newest = guest.network.dial(&invite);
    let events = [guest.next(), guest.next()];
    let player = host.network.local_player();
    assert!(events.contains(&TransportEvent::Connected { link: newest, player }), "{events:?}");
    assert!(
        events.iter().any(|it| matches!(it, TransportEvent::Closed { link, .. } if *link == first))
    );
}

#[test]
fn a_port_is_free_again_for_the_next_game() {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let mut host = Device::at(format!("/ip4/127.0.0.1/tcp/{port}").parse().unwrap());
    let invite = host.listen();
    assert_eq!(host.listen(), invite);
}

#[test]
fn an_invite_that_leads_nowhere_says_why() {
    let (mut host, text) = Device::hosting();
    let (_other, other_text) = Device::hosting();
    let [invite, other] = [&text, &other_text].map(|text| text.parse::<Invite>().unwrap());
    let mut guest = Device::new();
    let mut cause = |invite: Invite| guest.refusal(&invite.to_string()).to_string();

    let moved = cause(Invite { addresses: other.addresses, ..invite.clone() });
    assert!(moved.contains("another device"), "{moved}");
    let stale = cause(Invite { game: GameId([8; 16]), ..invite.clone() });
    assert!(stale.contains("no longer offering"), "{stale}");
    assert_eq!(host.refusal(&text), CloseReason::OwnInvite);
    assert!(matches!(host.refusal("ahoy"), CloseReason::BadInvite(_)));

    drop(host);
    let gone = Device::new().refusal(&text).to_string();
    assert!(gone.contains(&invite.addresses[0].to_string()) && gone.contains("refused"), "{gone}");
}

#[test]
fn a_taken_port_is_not_shared() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let (_host, invite) = Device::hosting();
    let hosted = invite.parse::<Invite>().unwrap().addresses[0];
    for port in [taken.local_addr().unwrap().port(), hosted.port()] {
        let mut second = Device::at(format!("/ip4/127.0.0.1/tcp/{port}").parse().unwrap());
        second.network.listen(GAME);
        let TransportEvent::ListenFailed { cause } = second.next() else { panic!("it listens") };
        assert!(cause.contains(&port.to_string()), "{cause}");
    }
}
