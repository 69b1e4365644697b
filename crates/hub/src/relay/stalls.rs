//! Ends a circuit whose receiver has stopped reading. libp2p would keep what waits in it for as
//! long as the circuit may last, which here is for ever.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures::{AsyncRead, AsyncWrite};
use libp2p::core::muxing::{StreamMuxer, StreamMuxerEvent, StreamMuxerExt};
use tokio::time::{Sleep, sleep};

use crate::limits::YAMUX_WINDOW_BYTES;

/// A muxer, each of whose streams is [`Watched`].
pub(super) struct Watchful<M> {
    pub muxer: M,
    pub patience: Duration,
}

/// Once a write has had to wait, the stream must catch up or move a whole window in time. Were any
/// progress enough, reading a byte now and then would do.
pub(super) struct Watched<S> {
    stream: S,
    patience: Duration,
    arrears: Option<Arrears>,
}

struct Arrears {
    bytes: usize,
    deadline: Pin<Box<Sleep>>,
}

impl<M> StreamMuxer for Watchful<M>
where
    M: StreamMuxer<Substream: Unpin> + Unpin,
{
    type Substream = Watched<M::Substream>;
    type Error = M::Error;

    fn poll_inbound(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
    ) -> Poll<Result<Self::Substream, Self::Error>> {
        self.muxer.poll_inbound_unpin(cx).map_ok(|stream| Watched::new(stream, self.patience))
    }

    fn poll_outbound(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
    ) -> Poll<Result<Self::Substream, Self::Error>> {
        self.muxer.poll_outbound_unpin(cx).map_ok(|stream| Watched::new(stream, self.patience))
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<(), Self::Error>> {
        self.muxer.poll_close_unpin(cx)
    }

    fn poll(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
    ) -> Poll<Result<StreamMuxerEvent, Self::Error>> {
        self.muxer.poll_unpin(cx)
    }
}

impl<S: Unpin> Watched<S> {
    fn new(stream: S, patience: Duration) -> Self {
        Self { stream, patience, arrears: None }
    }

    fn in_time<T>(
        &mut self,
        cx: &mut Context,
        step: impl FnOnce(Pin<&mut S>, &mut Context) -> Poll<io::Result<T>>,
    ) -> Poll<io::Result<T>> {
        if let Poll::Ready(outcome) = step(Pin::new(&mut self.stream), cx) {
            return Poll::Ready(outcome);
        }
        let arrears = self.arrears.get_or_insert_with(|| Arrears {
            bytes: YAMUX_WINDOW_BYTES,
            deadline: Box::pin(sleep(self.patience)),
        });
        ready!(arrears.deadline.as_mut().poll(cx));
        Poll::Ready(Err(io::Error::new(io::ErrorKind::TimedOut, "its receiver does not read")))
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Watched<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        to: &mut [u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_read(cx, to)
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Watched<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let moved = ready!(self.in_time(cx, |stream, cx| stream.poll_write(cx, bytes)))?;
        self.arrears.take_if(|arrears| {
            arrears.bytes = arrears.bytes.saturating_sub(moved);
            arrears.bytes == 0
        });
        Poll::Ready(Ok(moved))
    }

    /// The relay flushes only when the sender has no more for it.
    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        ready!(self.in_time(cx, |stream, cx| stream.poll_flush(cx)))?;
        self.arrears = None;
        Poll::Ready(Ok(()))
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        self.in_time(cx, |stream, cx| stream.poll_close(cx))
    }
}

#[cfg(test)]
mod tests {
    use futures::{AsyncWriteExt, FutureExt};

    use super::*;

    /// Takes this many more bytes.
    struct Receiver(usize);

    impl AsyncWrite for Receiver {
        fn poll_write(
            mut self: Pin<&mut Self>,
            _: &mut Context,
            bytes: &[u8],
        ) -> Poll<io::Result<usize>> {
            let taken = bytes.len().min(self.0);
            self.0 -= taken;
            if taken == 0 { Poll::Pending } else { Poll::Ready(Ok(taken)) }
        }

        fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
            Poll::Ready(Ok(()))
        }

        fn poll_close(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
            Poll::Ready(Ok(()))
        }
    }

    /// Whether a stream that has had to wait still has its deadline, once this much has been read.
    async fn is_behind(read: usize, is_that_all: bool) -> bool {
        let mut watched = Watched::new(Receiver(0), Duration::from_secs(3600));
        assert!(watched.write(&[0]).now_or_never().is_none());
        watched.stream.0 = read;
        watched.write_all(&vec![0; read]).await.unwrap();
        if is_that_all {
            watched.flush().await.unwrap();
        }
        watched.arrears.is_some()
    }

    #[tokio::test]
    async fn a_slow_receiver_is_excused_by_catching_up_or_reading_a_window_but_not_by_less() {
        assert!(!is_behind(1, true).await);
        assert!(!is_behind(YAMUX_WINDOW_BYTES, false).await);
        assert!(is_behind(YAMUX_WINDOW_BYTES - 1, false).await);
    }
}
