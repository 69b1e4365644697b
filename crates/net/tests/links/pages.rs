//! The web port, as a browser that only loads files sees it.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{LazyLock, Mutex};

use flate2::Compression;
use flate2::write::GzEncoder;
use skerry_app::{Transport, TransportEvent, WebFailure};
use skerry_net::{Invite, ListenAddress, WebOptions};

use crate::{Device, GAME, PATIENCE};

const PAGE: &[u8] = b"<!doctype html><title>Skerry</title>";
const CODE: &[u8] = b"\0asm";
const PER_ADDRESS: usize = 192;

/// Held by a test that opens hundreds of sockets, since a process may be allowed only 1,024.
pub static MANY_SOCKETS: Mutex<()> = Mutex::new(());

static FILES: LazyLock<Vec<(&str, &[u8])>> = LazyLock::new(|| {
    let files = [("index.html", PAGE), ("assets/a b.wasm", CODE)];
    files.map(|(path, bytes)| (path, &*gzip(bytes).leak())).into()
});

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// What a host that lets browsers in gives out.
pub struct Served {
    pub at: SocketAddr,
    pub link: String,
    pub invite: String,
}

impl Device {
    pub fn with_files(address: &str) -> Self {
        let web = WebOptions { files: &FILES, address: address.parse().unwrap() };
        Self::with(ListenAddress::LOOPBACK, web)
    }

    pub fn serving() -> (Self, Served) {
        let mut host = Self::with_files("localhost:0");
        let served = host.serve();
        (host, served)
    }

    fn serve(&mut self) -> Served {
        self.network.set_web(true);
        self.network.listen(GAME);
        self.served()
    }

    pub fn served(&mut self) -> Served {
        let events = (self.next(), self.next());
        let (
            TransportEvent::WebListening { link, addresses, port },
            TransportEvent::Listening { invite, .. },
        ) = events
        else {
            panic!("not serving: {events:?}");
        };
        let at = SocketAddr::from(([127, 0, 0, 1], port));
        assert_eq!(addresses, [format!("http://{at}")]);
        assert_eq!(invite.parse::<Invite>().unwrap().web, [at]);
        Served { at, link, invite }
    }
}

struct Answer {
    head: String,
    body: Vec<u8>,
}

impl Answer {
    fn status(&self) -> &str {
        self.head.split(' ').nth(1).unwrap()
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

pub fn connect(at: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(at).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// Whether the server ends the connection, politely or not, before a read times out.
pub fn is_closed(mut stream: &TcpStream) -> bool {
    let ending = stream.read_to_end(&mut Vec::new()).map_err(|error| error.kind());
    matches!(ending, Ok(_) | Err(ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted))
}

fn ask_on(mut stream: TcpStream, line: &str, headers: &str) -> Answer {
    let request = format!("{line} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n{headers}\r\n");
    // A server that has heard enough may answer, and reset the connection.
    let mut bytes = Vec::new();
    let _ = (stream.write_all(request.as_bytes()), stream.read_to_end(&mut bytes));
    let end = bytes.windows(4).position(|it| it == b"\r\n\r\n").expect("no answer came");
    Answer { head: String::from_utf8_lossy(&bytes[..end]).into(), body: bytes[end + 4..].into() }
}

fn ask(at: SocketAddr, line: &str, headers: &str) -> Answer {
    ask_on(connect(at), line, headers)
}

#[test]
fn files_come_with_their_types_and_are_gzipped_for_those_who_take_it() {
    let (_host, Served { at, .. }) = Device::serving();
    let page = ask(at, "GET /?from=chat", "");
    assert_eq!((page.status(), &page.body[..]), ("200", PAGE));
    assert_eq!(page.header("content-type"), Some("text/html; charset=utf-8"));
    assert_eq!(page.header("server"), Some("Skerry"));
    assert_eq!(page.header("x-content-type-options"), Some("nosniff"));
    assert!(page.header("content-security-policy").unwrap().contains("frame-ancestors 'none'"));

    let offers = [("br, GZip", true), ("*;q=0.1", true), ("gzip; q=0, *", false), ("br", false)];
    for (offer, is_gzip) in offers {
        let code = ask(at, "GET /assets/a%20b.wasm", &format!("Accept-Encoding: {offer}\r\n"));
        assert_eq!(code.header("content-type"), Some("application/wasm"));
        assert_eq!(code.header("content-encoding"), is_gzip.then_some("gzip"), "{offer}");
        assert_eq!(code.body, if is_gzip { gzip(CODE) } else { CODE.into() });
    }

    let head = ask(at, "HEAD /index.html", "");
    assert_eq!(head.header("content-length"), Some(&*PAGE.len().to_string()));
    assert_eq!(head.body, b"");
}

#[test]
fn a_reload_fetches_only_what_has_changed() {
    let (_host, Served { at, .. }) = Device::serving();
    let [page, code] = ["GET /", "GET /assets/a%20b.wasm"].map(|line| ask(at, line, ""));
    assert_eq!(page.header("cache-control"), Some("no-cache"));
    assert!(code.header("cache-control").unwrap().contains("immutable"));
    let knowing = |known: &Answer| {
        ask(at, "GET /", &format!("If-None-Match: \"old\", {}\r\n", known.header("etag").unwrap()))
    };
    assert_eq!((knowing(&page).status(), knowing(&page).body), ("304", Vec::new()));
    assert_eq!(knowing(&code).body, PAGE);
}

#[test]
fn nothing_but_the_files_is_given_out_and_nothing_is_taken_in() {
    let (_host, Served { at, .. }) = Device::serving();
    let strays = [
        "/Cargo.toml",
        "/../Cargo.toml",
        "/assets/../index.html",
        "/assets/%2e%2e%2f%2e%2e%2fCargo.toml",
        "/..%5cCargo.toml",
        "//index.html",
        "/index.html%00",
        "/%ff",
        "/assets/",
        "*",
    ];
    for path in strays {
        assert_eq!(ask(at, &format!("GET {path}"), "").status(), "404", "{path}");
    }
    for method in ["POST", "PUT", "DELETE", "OPTIONS", "TRACE"] {
        let answer = ask(at, &format!("{method} /"), "");
        assert_eq!((answer.status(), answer.header("allow")), ("405", Some("GET, HEAD")));
    }
    assert_eq!(ask(at, "GET /\x01", "").status(), "400");
}

#[test]
fn an_oversized_request_is_refused_without_being_read() {
    let (_host, Served { at, .. }) = Device::serving();
    let cookie = |bytes| format!("Cookie: {}\r\n", "a".repeat(bytes));
    assert_eq!(ask(at, "GET /", &cookie(15_000)).status(), "200");
    assert_eq!(ask(at, "GET /", &cookie(17_000)).status(), "431");
    for promise in ["Content-Length: 9000000000\r\n", "Transfer-Encoding: chunked\r\n"] {
        assert_eq!(ask(at, "GET /", promise).status(), "413");
    }
}

#[test]
fn a_class_loads_at_once_and_one_more_connection_pushes_out_the_oldest() {
    let _turn = MANY_SOCKETS.lock();
    let (_host, Served { at, .. }) = Device::serving();
    let mut class: Vec<_> = (0..=PER_ADDRESS).map(|_| connect(at)).collect();
    assert!(is_closed(&class.remove(0)));
    for stream in class {
        assert_eq!(ask_on(stream, "GET /", "").body, PAGE);
    }
}

#[test]
fn the_usual_port_gives_way_but_one_that_was_asked_for_fails_with_the_cause() {
    let usual = WebOptions { files: &FILES, ..WebOptions::default() };
    let mut hosts = [(); 2].map(|()| Device::with(ListenAddress::LOOPBACK, usual));
    let [first, second] = hosts.each_mut().map(|host| host.serve().at);
    assert!((7580..7588).contains(&first.port()) && first != second, "{first}, {second}");

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let mut host = Device::with_files(&address);
    host.listen();
    host.network.set_web(true);
    let TransportEvent::WebFailed(WebFailure::Listen(cause)) = host.next() else { panic!() };
    assert!(cause.starts_with(&format!("cannot listen on {address}: ")), "{cause}");

    drop(taken);
    host.network.set_web(true);
    assert_eq!(host.served().at.to_string(), address);
}

#[test]
fn a_build_without_the_files_says_so_and_hosts_all_the_same() {
    let (mut host, invite) = Device::hosting();
    host.network.set_web(true);
    assert_eq!(host.next(), TransportEvent::WebFailed(WebFailure::NoFiles));
    assert_eq!(host.network.web_link(&invite), None);
    host.admit(&invite);
}
