//! The lobby server's tasks: accepting connections, ending batches, and doing chores.

use std::io::Write as _;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use crate::connection::{Connection, refuse};
use crate::limits::*;
use crate::lobbies::{Write, WriteError};
use crate::metrics::Metrics;
use crate::shared::Shared;
use crate::socket;
use crate::store::Store;

pub(crate) struct Server {
    pub shared: Shared,
    pub store: Store,
    pub metrics: Arc<Metrics>,
    pub silence: Duration,
}

impl Server {
    /// When told to stop, it ends every session and tells the store what became of their lobbies.
    pub async fn run(self: Arc<Self>, listener: TcpListener, stop: impl Future<Output = ()>) {
        // Tasks of their own, so that a flood of connections delays none of them.
        let mut helpers = JoinSet::new();
        let [follower, batcher, janitor] = [(); 3].map(|()| self.clone());
        helpers.spawn(async move { follower.store.follow(&follower.shared).await });
        helpers.spawn(async move { batcher.end_batches().await });
        helpers.spawn(async move { janitor.keep_tidy().await });

        // Early callers wait in the backlog, rather than see an empty list and have writes refused.
        self.store.first_attempt().await;
        let mut connections = JoinSet::new();
        let lingering = Arc::new(Semaphore::new(MAX_LINGERING));
        tokio::pin!(stop);
        loop {
            tokio::select! {
                (stream, address) = socket::accept(&listener) => {
                    self.admit(stream, address, &mut connections, &lingering);
                }
                Some(_) = connections.join_next() => {}
                _ = helpers.join_next() => break,
                () = &mut stop => break,
            }
        }
        drop(listener);
        connections.shutdown().await;
        self.shared.with(|lobbies, now| lobbies.survey(now));
        if timeout(STOP_TIMEOUT, self.do_chores()).await.is_err() {
            tracing::warn!("stopped before the store had taken every change");
        }
    }

    fn admit(
        self: &Arc<Self>,
        stream: TcpStream,
        address: SocketAddr,
        connections: &mut JoinSet<()>,
        lingering: &Arc<Semaphore>,
    ) {
        let prepared = socket::expect_life(&stream, self.silence)
            .and_then(|()| stream.set_nodelay(true))
            .and_then(|()| SockRef::from(&stream).set_send_buffer_size(SOCKET_SEND_BYTES));
        if let Err(error) = prepared {
            tracing::debug!(%error, %address, "a connection lacks some of its socket options");
        }
        match self.shared.with(|lobbies, _| lobbies.connect(address.ip())) {
            Ok(conversation) => {
                let mut connection = Connection::new(self.clone(), stream, conversation);
                connections.spawn(async move {
                    let cause = connection.run().await.err().map(|error| error.kind());
                    tracing::debug!(?cause, %address, "a connection ended");
                });
            }
            Err(fault) => {
                self.metrics.refused_sessions.inc();
                let mut line = String::new();
                fault.write(&mut line, None);
                // A failure here means that the client has gone already.
                match lingering.clone().try_acquire_owned() {
                    Ok(permit) => drop(connections.spawn(async move {
                        let _ = timeout(REFUSAL_LINGER, refuse(stream, line)).await;
                        drop(permit);
                    })),
                    Err(_) => drop((&*SockRef::from(&stream)).write(line.as_bytes())),
                }
            }
        }
    }

    pub async fn write(&self, write: Write) -> Result<(), WriteError> {
        let result = self.store.write(write, &self.shared).await;
        self.metrics.count_write(result);
        result
    }

    async fn end_batches(&self) {
        loop {
            self.shared.batch_opened.notified().await;
            sleep(BATCH_WINDOW).await;
            self.shared.with(|lobbies, _| lobbies.end_batch());
            self.shared.batch_ended.send_replace(());
        }
    }

    async fn keep_tidy(&self) {
        let mut surveys = interval(HEARTBEAT);
        surveys.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                () = self.shared.chores_due.notified() => {}
                _ = surveys.tick() => self.shared.with(|lobbies, now| lobbies.survey(now)),
            }
            self.do_chores().await;
        }
    }

    /// What fails is found again by the next survey.
    async fn do_chores(&self) {
        if self.store.is_up() {
            let writes = stream::iter(self.shared.with(|lobbies, now| lobbies.take_chores(now)));
            let write = |write| async { self.write(write).await.unwrap_or(()) };
            // Half, so that requests are not queued behind a dead hub's lobbies.
            writes.for_each_concurrent(MAX_WRITES_AT_ONCE / 2, write).await;
        }
    }
}
