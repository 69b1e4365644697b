//! Links through the web port. The caller is libp2p's own WebSocket, and speaks the rest by hand.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use futures::future::poll_fn;
use futures::{AsyncReadExt, AsyncWriteExt};
use libp2p::core::Endpoint;
use libp2p::core::muxing::{StreamMuxerBox, StreamMuxerExt, SubstreamBox};
use libp2p::core::transport::{DialOpts, PortUse};
use libp2p::core::upgrade::Version;
use libp2p::identity::Keypair;
use libp2p::{Transport as _, noise, tcp, yamux};
use skerry_app::limits::MAX_MESSAGE_BYTES;
use skerry_app::{CloseReason, LinkId, Transport, TransportEvent};
use skerry_net::{Identity, Invite};
use tokio::runtime::{Builder, Runtime};

use crate::pages::{MANY_SOCKETS, Served, connect, is_closed};
use crate::{Device, GAME, PATIENCE};

const SECRET: [u8; 32] = [5; 32];
const PROTOCOLS: &[u8] = b"\x13/multistream/1.0.0\n\x0f/skerry/link/1\n";
const CALLS_PER_ADDRESS: usize = 80;

struct Browser {
    stream: SubstreamBox,
    runtime: Runtime,
}

impl Browser {
    /// With its link's id at the host.
    fn join(host: &mut Device, invite: &str) -> (Self, LinkId) {
        let invite: Invite = invite.parse().unwrap();
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let stream = runtime.block_on(open(&invite));
        let mut browser = Self { stream, runtime };
        browser.send(&GAME.0);
        assert!(browser.receive().unwrap().ends_with(&GAME.0));
        let TransportEvent::Connected { link, player } = host.next() else { panic!("no link") };
        assert_eq!(player, Identity::from_secret(SECRET).player());
        (browser, link)
    }

    fn send(&mut self, message: &[u8]) {
        let frame = [&(message.len() as u32).to_be_bytes(), message].concat();
        let _ = self.runtime.block_on(self.stream.write_all(&frame));
    }

    /// Nothing, once the link has ended.
    fn receive(&mut self) -> Option<Vec<u8>> {
        let reading = async {
            let mut length = [0; 4];
            self.stream.read_exact(&mut length).await.ok()?;
            let mut message = vec![0; u32::from_be_bytes(length) as usize];
            self.stream.read_exact(&mut message).await.ok().map(|()| message)
        };
        self.runtime.block_on(async { tokio::time::timeout(PATIENCE, reading).await.unwrap() })
    }
}

async fn open(invite: &Invite) -> SubstreamBox {
    let keys = Keypair::ed25519_from_bytes(SECRET).unwrap();
    let mut transport = libp2p_websocket::Config::new(tcp::tokio::Transport::default())
        .upgrade(Version::V1Lazy)
        .authenticate(noise::Config::new(&keys).unwrap())
        .multiplex(yamux::Config::default());
    let address = format!("/ip4/127.0.0.1/tcp/{}/ws", invite.web[0].port()).parse().unwrap();
    let options = DialOpts { role: Endpoint::Dialer, port_use: PortUse::New };
    let (peer, muxer) = transport.dial(address, options).unwrap().await.unwrap();
    assert_eq!(peer, invite.peer);
    let mut muxer = StreamMuxerBox::new(muxer);
    let mut stream = poll_fn(|context| muxer.poll_outbound_unpin(context)).await.unwrap();
    tokio::spawn(poll_fn(move |context| muxer.poll_unpin(context)));
    stream.write_all(PROTOCOLS).await.unwrap();
    stream.read_exact(&mut [0; PROTOCOLS.len()]).await.unwrap();
    stream
}

/// A WebSocket that has said nothing yet, unless it was turned away.
fn upgraded(at: SocketAddr) -> Option<TcpStream> {
    let mut stream = connect(at);
    let request = "GET / HTTP/1.1\r\nHost: a\r\nUpgrade: WebSocket\r\nConnection: Upgrade\r\n\
        Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    stream.write_all(request.as_bytes()).unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).ok()?;
    assert_eq!(&status, b"HTTP/1.1 101");
    Some(stream)
}

#[test]
fn a_browser_proves_its_key_and_meets_the_same_limits_as_any_guest() {
    let (mut host, served) = Device::serving();
    let (mut browser, link) = Browser::join(&mut host, &served.invite);
    for message in [vec![], vec![1], vec![2; MAX_MESSAGE_BYTES]] {
        host.network.send(link, message.clone());
        assert_eq!(browser.receive().as_ref(), Some(&message));
        browser.send(&message);
        assert_eq!(host.next(), TransportEvent::Message { link, message });
    }
    browser.send(&vec![0; MAX_MESSAGE_BYTES + 1]);
    assert_eq!(host.closing(), CloseReason::Oversized { bytes: MAX_MESSAGE_BYTES as u64 + 1 });
}

#[test]
fn the_link_for_browsers_takes_an_app_to_the_game_too() {
    let (mut host, Served { at, link, invite }) = Device::serving();
    assert_eq!(Device::new().network.web_link(&invite).as_ref(), Some(&link));
    for pasted in [link, invite, format!("http://{at}/"), at.to_string()] {
        host.admit(&pasted);
    }
    let named = Device::new().refusal("http://ada.local:7580").to_string();
    assert!(named.contains("needs an address"), "{named}");
}

#[test]
fn turning_it_off_closes_the_port_and_ends_only_the_links_of_browsers() {
    let (mut host, served) = Device::serving();
    let (mut app, app_link, at_host) = host.admit(&served.link);
    let (mut lingering, lingering_link) = Browser::join(&mut host, &served.invite);
    let (mut told, told_link) = Browser::join(&mut host, &served.invite);
    let download = connect(served.at);

    host.network.send(told_link, b"farewell".into());
    host.network.disconnect(told_link, "the switch is off");
    host.network.set_web(false);
    for event in [host.next(), host.next()] {
        match event {
            TransportEvent::Closed { link, .. } => assert_eq!(link, lingering_link),
            TransportEvent::Listening { invite, .. } => assert!(!invite.contains("/ws")),
            other => panic!("{other:?}"),
        }
    }
    assert_eq!((told.receive(), told.receive()), (Some(b"farewell".into()), None));
    assert_eq!(lingering.receive(), None);
    assert!(is_closed(&download));
    assert!(TcpStream::connect(served.at).is_err());
    host.network.send(at_host, vec![1]);
    assert_eq!(app.next(), TransportEvent::Message { link: app_link, message: vec![1] });

    host.network.set_web(true);
    let again = host.served();
    Browser::join(&mut host, &again.invite);
}

#[test]
fn closing_a_game_keeps_its_browsers_and_the_next_is_served_on_the_same_port() {
    let (mut host, Served { at, .. }) = Device::serving();
    drop(host);
    host = Device::with_files(&at.to_string());
    host.network.set_web(true);
    host.network.listen(GAME);
    let served = host.served();
    let (mut browser, link) = Browser::join(&mut host, &served.invite);
    host.network.stop_listening();
    host.network.send(link, vec![1]);
    assert_eq!(browser.receive(), Some(vec![1]));
    assert!(TcpStream::connect(at).is_err());
    host.network.listen(GAME);
    assert_eq!(host.served().link, served.link);
}

#[test]
fn a_flood_of_connections_neither_breaks_a_link_nor_keeps_one_out() {
    let _turn = MANY_SOCKETS.lock();
    let (mut host, served) = Device::serving();
    let (mut early, link) = Browser::join(&mut host, &served.invite);
    let flood: Vec<_> = (0..400).map(|_| connect(served.at)).collect();
    assert!(is_closed(&flood[0]));
    Browser::join(&mut host, &served.invite);
    host.network.send(link, vec![1]);
    assert_eq!(early.receive(), Some(vec![1]));
}

#[test]
fn one_address_cannot_hold_every_handshake_nor_any_of_the_games_own() {
    let _turn = MANY_SOCKETS.lock();
    let (mut host, served) = Device::serving();
    let _silent: Vec<_> = (0..CALLS_PER_ADDRESS).map(|_| upgraded(served.at).unwrap()).collect();
    assert!(upgraded(served.at).is_none());
    host.admit(&served.invite);
}

#[test]
fn a_huge_frame_is_refused_before_its_bytes_or_any_handshake() {
    let (_host, served) = Device::serving();
    let mut socket = upgraded(served.at).unwrap();
    // Sooner than a silent caller would be dropped.
    socket.set_read_timeout(Some(PATIENCE / 5)).unwrap();
    let (binary, masked_and_long, mask) = (0x82, 0xff, [0; 4]);
    let header = [&[binary, masked_and_long][..], &(1_u64 << 20).to_be_bytes(), &mask].concat();
    socket.write_all(&header).unwrap();
    assert!(is_closed(&socket));
}
