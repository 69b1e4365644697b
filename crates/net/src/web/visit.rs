//! One connection to the web port. Its first bytes say whether it wants files or a link.

use std::convert::Infallible;
use std::future::ready;
use std::io::{self, Cursor, ErrorKind};
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use futures::FutureExt;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncReadExt, AsyncWrite};
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedWriteHalf;

use super::door::Doors;
use super::files::Site;
use crate::limits::MAX_HTTP_HEAD_BYTES;
use crate::line::Carrier;
use crate::runtime::{Sleep, sleep, within};

/// How libp2p opens a plain TCP connection. No HTTP request starts so.
const LIBP2P_OPENING: &[u8] = b"\x13/multistream/";

pub(super) struct Venue {
    pub site: Site,
    pub doors: Doors,
    pub head_timeout: Duration,
    pub stall_timeout: Duration,
}

impl Venue {
    pub async fn receive(self: Arc<Self>, mut stream: TcpStream, from: SocketAddr) {
        let _ = stream.set_nodelay(true);
        let Some(Ok(head)) = within(self.head_timeout, read_head(&mut stream)).await else {
            return;
        };
        match carrier_of(&head) {
            Some(carrier) => self.doors.show_in(carrier, stream, from, head),
            None => self.serve_files(stream, head).await,
        }
    }

    async fn serve_files(&self, stream: TcpStream, head: Vec<u8>) {
        let (reader, writer) = stream.into_split();
        let writer = Impatient { writer, patience: self.stall_timeout, stalled: None };
        let stream = TokioIo::new(tokio::io::join(Cursor::new(head).chain(reader), writer));
        let respond = |request| ready(Ok::<_, Infallible>(self.site.respond(&request)));
        let _ = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(self.head_timeout)
            .max_header_size(MAX_HTTP_HEAD_BYTES)
            .max_buf_size(MAX_HTTP_HEAD_BYTES)
            .half_close(true)
            .writev(true)
            .serve_connection(stream, service_fn(respond))
            .await;
    }
}

/// Reads to the end of a request's headers, or as far as they may go.
async fn read_head(stream: &mut TcpStream) -> io::Result<Vec<u8>> {
    let (mut head, mut chunk) = (Vec::new(), [0; 2048]);
    while head.len() < MAX_HTTP_HEAD_BYTES && !head.starts_with(LIBP2P_OPENING) {
        let (searched, count) = (head.len().saturating_sub(2), stream.read(&mut chunk).await?);
        head.extend(&chunk[..count]);
        let has = |end: &[u8]| head[searched..].windows(end.len()).any(|bytes| bytes == end);
        if count == 0 || has(b"\n\r\n") || has(b"\n\n") {
            break;
        }
    }
    Ok(head)
}

/// Nothing, for a visitor who wants files. Whoever takes the request checks the rest of it.
fn carrier_of(head: &[u8]) -> Option<Carrier> {
    if head.starts_with(LIBP2P_OPENING) {
        return Some(Carrier::Tcp);
    }
    let head = String::from_utf8_lossy(head).to_ascii_lowercase();
    let mut headers =
        head.lines().map_while(|line| (!line.is_empty()).then(|| line.split_once(':')));
    let upgrades =
        headers.any(|it| matches!(it, Some(("upgrade", to)) if to.trim() == "websocket"));
    upgrades.then_some(Carrier::WebSocket)
}

/// Gives up on a visitor who has stopped reading.
struct Impatient {
    writer: OwnedWriteHalf,
    patience: Duration,
    stalled: Option<Sleep>,
}

impl AsyncWrite for Impatient {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let Self { writer, patience, stalled } = self.get_mut();
        let written = Pin::new(writer).poll_write(context, bytes);
        if written.is_ready() {
            *stalled = None;
            return written;
        }
        let deadline = stalled.get_or_insert_with(|| sleep(*patience));
        deadline.poll_unpin(context).map(|()| Err(ErrorKind::TimedOut.into()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.writer).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.writer).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncWriteExt;
    use tokio::net::TcpListener;
    use tokio::sync::mpsc;

    use super::*;
    use crate::Identity;

    const SHORT: Duration = Duration::from_millis(50);
    const LONG: Duration = Duration::from_secs(600);

    /// Whether the visit ends, though the visitor stays and neither sends more nor reads.
    async fn is_ended(request: &str, head_timeout: Duration, stall_timeout: Duration) -> bool {
        // More than the system will buffer.
        let files = Vec::leak(vec![("big", &*vec![0; 64 << 20].leak())]);
        let doors = Doors::open(&Identity::generate(), &mpsc::channel(1).0).unwrap();
        let venue = Arc::new(Venue { site: Site::new(files), doors, head_timeout, stall_timeout });
        let socket = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut visitor = TcpStream::connect(socket.local_addr().unwrap()).await.unwrap();
        visitor.write_all(request.as_bytes()).await.unwrap();
        let (stream, from) = socket.accept().await.unwrap();
        within(Duration::from_secs(60), venue.receive(stream, from)).await.is_some()
    }

    #[tokio::test]
    async fn a_visitor_who_never_finishes_a_request_is_dropped() {
        let whole = "HEAD /big HTTP/1.1\r\nAccept-Encoding: gzip\r\n\r\n";
        for request in ["", "GET / HTTP/1.1\r\nHost:", whole, &format!("{whole}GET /")] {
            assert!(is_ended(request, SHORT, LONG).await, "{request:?}");
        }
    }

    #[tokio::test]
    async fn a_visitor_who_stops_reading_is_dropped() {
        assert!(is_ended("GET /big HTTP/1.1\r\nAccept-Encoding: gzip\r\n\r\n", LONG, SHORT).await);
    }
}
