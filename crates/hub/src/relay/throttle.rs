//! Each address's share of the relay's connections and bandwidth, enforced at its sockets.
//!
//! A socket moves one slice, then waits until that is paid for. Sockets thus take turns, and a
//! game's small messages wait only for one slice of each that is busy.

use std::collections::HashMap;
use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, ready};

use futures::{AsyncRead, AsyncWrite};
use prometheus::IntCounter;
use tokio::time::{Sleep, sleep_until};

use crate::limits::{Max, RELAY_BURST, RELAY_SLICE_BYTES, RelayLimits};
use crate::metrics::Metrics;
use crate::origin::Origin;
use crate::pace::Pace;
use crate::shared::{Clock, lock};

#[derive(Clone, Copy)]
enum Direction {
    In,
    Out,
}

pub(super) struct Shares {
    limits: RelayLimits,
    clock: Clock,
    ledger: Mutex<Ledger>,
    metrics: Arc<Metrics>,
    /// By direction, as are the other pairs here.
    bytes: [IntCounter; 2],
}

struct Ledger {
    all: Share,
    origins: HashMap<Origin, Share>,
}

struct Share {
    connections: usize,
    paces: [Pace; 2],
}

pub(super) struct Throttled<S> {
    stream: S,
    origin: Origin,
    shares: Arc<Shares>,
    rests: [Option<Pin<Box<Sleep>>>; 2],
}

impl Share {
    fn new(bytes_per_second: Max) -> Self {
        Self { connections: 0, paces: [(); 2].map(|()| Pace::new(bytes_per_second, RELAY_BURST)) }
    }
}

impl Shares {
    pub fn new(limits: RelayLimits, metrics: Arc<Metrics>) -> Self {
        let ledger = Ledger { all: Share::new(limits.bytes_per_second), origins: HashMap::new() };
        let bytes = ["in", "out"].map(|label| metrics.relay_bytes.with_label_values(&[label]));
        Self { limits, clock: Clock::new(), ledger: Mutex::new(ledger), metrics, bytes }
    }

    /// Before the handshake, so that those which never finish it count too.
    pub fn admit<S>(self: &Arc<Self>, stream: S, origin: Origin) -> io::Result<Throttled<S>> {
        let (limits, now) = (&self.limits, self.clock.now());
        let Ledger { all, origins } = &mut *lock(&self.ledger);
        let held = origins.get(&origin).map_or(0, |share| share.connections);
        if !limits.connections.allows(all.connections + 1)
            || !limits.connections_per_address.allows(held + 1)
        {
            self.metrics.relay_refusals.with_label_values(&["connection"]).inc();
            return Err(io::Error::other("too many connections"));
        }
        // A debt outlasts its connections, or reconnecting would clear it.
        origins.retain(|_, it| it.connections > 0 || it.paces.iter().any(|pace| pace.owes(now)));
        let share = origins
            .entry(origin)
            .or_insert_with(|| Share::new(limits.bytes_per_second_per_address));
        share.connections += 1;
        all.connections += 1;
        self.metrics.relay_connections.inc();
        Ok(Throttled { stream, origin, shares: self.clone(), rests: [None, None] })
    }
}

impl<S: Unpin> Throttled<S> {
    fn poll_slice(
        &mut self,
        context: &mut Context,
        direction: Direction,
        transfer: impl FnOnce(Pin<&mut S>, &mut Context) -> Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        let (way, shares) = (direction as usize, &self.shares);
        if let Some(rest) = &mut self.rests[way] {
            ready!(rest.as_mut().poll(context));
            self.rests[way] = None;
        }
        let moved = ready!(transfer(Pin::new(&mut self.stream), context))?;
        shares.bytes[way].inc_by(moved as u64);
        let now = shares.clock.now();
        let Ledger { all, origins } = &mut *lock(&shares.ledger);
        let waits = origins.get_mut(&self.origin).into_iter().chain([all]).filter_map(|share| {
            share.paces[way].spend(moved, now);
            share.paces[way].wait(now)
        });
        self.rests[way] =
            waits.max().map(|until| Box::pin(sleep_until(shares.clock.instant(until))));
        Poll::Ready(Ok(moved))
    }
}

impl<S> Drop for Throttled<S> {
    fn drop(&mut self) {
        let Ledger { all, origins } = &mut *lock(&self.shares.ledger);
        for share in origins.get_mut(&self.origin).into_iter().chain([all]) {
            share.connections -= 1;
        }
        self.shares.metrics.relay_connections.dec();
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Throttled<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        to: &mut [u8],
    ) -> Poll<io::Result<usize>> {
        let slice = to.len().min(RELAY_SLICE_BYTES);
        self.poll_slice(cx, Direction::In, |stream, cx| stream.poll_read(cx, &mut to[..slice]))
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Throttled<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let slice = bytes.len().min(RELAY_SLICE_BYTES);
        self.poll_slice(cx, Direction::Out, |stream, cx| stream.poll_write(cx, &bytes[..slice]))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_close(cx)
    }
}
