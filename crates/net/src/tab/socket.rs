//! A browser's WebSocket, as libp2p wraps it, with two of that wrapper's habits put right.
//!
//! It ends a flush only at the next tick of a timer, which would add 100 ms to each step of a
//! handshake, and a second in a hidden tab. And it wakes nobody when the socket fails or closes.

use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::task::{Context, Poll};

use futures::{AsyncRead, AsyncWrite, FutureExt};
use libp2p::websocket_websys::Connection;

use crate::limits::SOCKET_CHECK_INTERVAL;
use crate::runtime::{Sleep, sleep};

pub(super) struct Socket {
    inner: Connection,
    next_check: Sleep,
    has_heard: bool,
}

impl Socket {
    pub fn new(inner: Connection) -> Self {
        Self { inner, next_check: sleep(SOCKET_CHECK_INTERVAL), has_heard: false }
    }

    fn watch(
        &mut self,
        context: &mut Context<'_>,
        progress: Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        while progress.is_pending() && self.next_check.poll_unpin(context).is_ready() {
            self.next_check = sleep(SOCKET_CHECK_INTERVAL);
        }
        // A browser keeps the true cause from the page.
        progress.map_err(|_| match self.has_heard {
            true => ErrorKind::UnexpectedEof.into(),
            false => io::Error::new(ErrorKind::ConnectionRefused, "no game answers browsers there"),
        })
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut [u8],
    ) -> Poll<io::Result<usize>> {
        let read = Pin::new(&mut self.inner).poll_read(context, buffer);
        self.has_heard |= matches!(read, Poll::Ready(Ok(_)));
        self.watch(context, read)
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.inner).poll_write(context, bytes);
        self.watch(context, written)
    }

    /// The browser sends what it is given without being asked.
    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    /// Dropping the socket closes it, after what it was given.
    fn poll_close(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
