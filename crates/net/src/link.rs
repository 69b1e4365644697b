//! One link: a stream that opens with a greeting, then carries the app's messages both ways.
//!
//! The caller sends the id of the game it wants, and the other side answers with one byte. That
//! answer is also the only sign that libp2p did not drop the stream.

use std::convert::Infallible;
use std::future::pending;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures::io::{ReadHalf, WriteHalf};
use futures::{AsyncReadExt, AsyncWriteExt};
use libp2p::{PeerId, Stream, StreamProtocol};
use libp2p_stream::{Control, OpenStreamError};
use skerry_app::limits::{MAX_BACKLOG_BYTES, MAX_MESSAGE_BYTES};
use skerry_app::{CloseReason, GameId, LinkId, TransportEvent};
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::time::{sleep, timeout};

use crate::events::EventSender;
use crate::frames;
use crate::identity::player_of;
use crate::limits::*;

/// Versions of the game are compared in its first message, so this name need never change.
pub(crate) const PROTOCOL: StreamProtocol = StreamProtocol::new("/skerry/link/1");

const WELCOME: &[u8] = &[0];
const NO_SUCH_GAME: &[u8] = &[1];

/// The driver's end. Dropping it delivers what is queued, then closes the link.
pub(crate) struct Link {
    pub peer: PeerId,
    outbox: mpsc::UnboundedSender<Vec<u8>>,
    backlog: Arc<AtomicUsize>,
    cut: oneshot::Sender<CloseReason>,
}

/// The task's end.
pub(crate) struct LinkTask {
    id: LinkId,
    peer: PeerId,
    events: EventSender,
    outbox: mpsc::UnboundedReceiver<Vec<u8>>,
    backlog: Arc<AtomicUsize>,
    cut: oneshot::Receiver<CloseReason>,
}

/// What a link's end says of the connection under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parting {
    Clean,
    /// The peer is at fault or has gone silent, so the connection should not be used again.
    Broken,
}

pub(crate) fn new(id: LinkId, peer: PeerId, events: EventSender) -> (Link, LinkTask) {
    let (sender, outbox) = mpsc::unbounded_channel();
    let (cutter, cut) = oneshot::channel();
    let backlog = Arc::<AtomicUsize>::default();
    let link = Link { peer, outbox: sender, backlog: backlog.clone(), cut: cutter };
    (link, LinkTask { id, peer, events, outbox, backlog, cut })
}

impl Link {
    pub fn send(&self, message: Vec<u8>) -> Result<(), CloseReason> {
        if self.backlog.fetch_add(message.len(), Ordering::Relaxed) > MAX_BACKLOG_BYTES {
            return Err(CloseReason::Backlog);
        }
        let _ = self.outbox.send(message);
        Ok(())
    }

    /// Ends the link now, with whatever is queued.
    pub fn cut(self, reason: CloseReason) {
        let _ = self.cut.send(reason);
    }
}

impl LinkTask {
    pub async fn call(
        mut self,
        connection: impl Future<Output = Result<(), String>>,
        mut control: Control,
        game: GameId,
    ) -> Parting {
        let peer = self.peer;
        let opening = async {
            connection.await?;
            let greeting = timeout(CONNECT_TIMEOUT, greet(&mut control, peer, game)).await;
            greeting.unwrap_or_else(|_| Err("it did not answer".into()))
        };
        let opened = tokio::select! {
            opened = opening => opened.map_err(CloseReason::Unreachable),
            cut = &mut self.cut => match cut {
                Ok(reason) => Err(CloseReason::Unreachable(reason.to_string())),
                Err(_given_up) => return Parting::Clean,
            },
        };
        match opened {
            Ok(stream) => self.carry(stream).await,
            Err(reason) => {
                self.events.send(TransportEvent::Closed { link: self.id, reason });
                Parting::Broken
            }
        }
    }

    /// `hosted` is the game that is open here, if any.
    pub async fn answer(self, mut stream: Stream, hosted: Option<GameId>) -> Parting {
        let greeting = async {
            let wanted = frames::read(&mut stream, size_of::<GameId>()).await?;
            let welcome = hosted.is_some_and(|game| game.0[..] == wanted);
            frames::write(&mut stream, if welcome { WELCOME } else { NO_SUCH_GAME }).await?;
            Ok::<_, CloseReason>(welcome)
        };
        let fault = match timeout(CONNECT_TIMEOUT, greeting).await {
            Ok(Ok(true)) => return self.carry(stream).await,
            Ok(Ok(false)) => {
                let _ = timeout(LINGER, stream.close()).await;
                return Parting::Clean;
            }
            Ok(Err(reason)) => reason.to_string(),
            Err(_) => "it sent no greeting".into(),
        };
        tracing::warn!("dropped the caller {}: {fault}", player_of(self.peer));
        Parting::Broken
    }

    async fn carry(self, stream: Stream) -> Parting {
        let Self { id: link, peer, events, outbox, backlog, cut } = self;
        let player = player_of(peer);
        events.send(TransportEvent::Connected { link, player });
        let (mut reader, writer) = stream.split();
        let mut sending = pin!(send_all(writer, outbox, &backlog));
        let reason = tokio::select! {
            // What has arrived is read before the end of the connection is believed.
            biased;
            never = &mut sending => match never {},
            reason = receive_all(&mut reader, link, &events) => Some(reason),
            cut = cut => cut.ok(),
        };
        let Some(reason) = reason else {
            // The peer closes its side once it has read all of ours.
            let mut discard = futures::io::sink();
            let delivery =
                futures::future::select(sending, futures::io::copy(reader, &mut discard));
            return timeout(LINGER, delivery).await.map_or(Parting::Broken, |_| Parting::Clean);
        };
        let parting = match reason {
            CloseReason::Ended(_) => Parting::Clean,
            _ => {
                tracing::warn!("dropped the peer {player}: {reason}");
                Parting::Broken
            }
        };
        events.send(TransportEvent::Closed { link, reason });
        parting
    }
}

async fn greet(control: &mut Control, peer: PeerId, game: GameId) -> Result<Stream, String> {
    for attempt in 0..OPEN_ATTEMPTS {
        if attempt > 0 {
            sleep(OPEN_RETRY_DELAY * attempt).await;
        }
        let mut stream =
            control.open_stream(peer, PROTOCOL).await.map_err(|error| match error {
                OpenStreamError::UnsupportedProtocol(_) => {
                    "that device is not running Skerry".into()
                }
                other => other.to_string(),
            })?;
        if frames::write(&mut stream, &game.0).await.is_err() {
            continue;
        }
        match frames::read(&mut stream, WELCOME.len()).await.as_deref() {
            Ok(WELCOME) => return Ok(stream),
            Err(CloseReason::Ended(_)) => {}
            _ => return Err("the host is no longer offering that game".into()),
        }
    }
    Err("the host is too busy to take another caller".into())
}

/// Never ends: a failure to write shows up in reading too, after the messages still to be read.
async fn send_all(
    mut writer: WriteHalf<Stream>,
    mut outbox: mpsc::UnboundedReceiver<Vec<u8>>,
    backlog: &AtomicUsize,
) -> Infallible {
    while let Some(message) = outbox.recv().await
        && frames::write(&mut writer, &message).await.is_ok()
    {
        backlog.fetch_sub(message.len(), Ordering::Relaxed);
    }
    let _ = writer.close().await;
    pending().await
}

async fn receive_all(
    reader: &mut ReadHalf<Stream>,
    link: LinkId,
    events: &EventSender,
) -> CloseReason {
    let room = Arc::new(Semaphore::new(MAX_UNREAD_MESSAGES));
    loop {
        let permit = room.clone().acquire_owned().await.ok();
        match frames::read(reader, MAX_MESSAGE_BYTES).await {
            Ok(message) => events.send_holding(TransportEvent::Message { link, message }, permit),
            Err(reason) => return reason,
        }
    }
}
