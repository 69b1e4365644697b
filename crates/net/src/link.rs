//! One link: a line that opens with a greeting, then carries the app's messages both ways.

use std::convert::Infallible;
use std::future::pending;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures::future::OptionFuture;
use futures::io::{ReadHalf, WriteHalf};
use futures::{AsyncReadExt, AsyncWriteExt, FutureExt};
use skerry_app::limits::{MAX_BACKLOG_BYTES, MAX_MESSAGE_BYTES};
use skerry_app::{CloseReason, GameId, LinkId, TransportEvent};
use tokio::sync::{Semaphore, mpsc, oneshot};

use crate::events::EventSender;
use crate::frames;
use crate::greeting::{self, Offer};
use crate::identity::player_of;
use crate::limits::*;
use crate::line::Line;
use crate::runtime::within;
use crate::swarm::CallError;

/// The driver's end. Dropping it delivers what is queued, then closes the link.
pub(crate) struct Link {
    outbox: mpsc::UnboundedSender<Vec<u8>>,
    backlog: Arc<AtomicUsize>,
    cut: oneshot::Sender<CloseReason>,
}

/// The task's end.
pub(crate) struct LinkTask {
    id: LinkId,
    events: EventSender,
    outbox: mpsc::UnboundedReceiver<Vec<u8>>,
    backlog: Arc<AtomicUsize>,
    cut: oneshot::Receiver<CloseReason>,
}

pub(crate) fn new(id: LinkId, events: EventSender) -> (Link, LinkTask) {
    let (sender, outbox) = mpsc::unbounded_channel();
    let (cutter, cut) = oneshot::channel();
    let backlog = Arc::<AtomicUsize>::default();
    let link = Link { outbox: sender, backlog: backlog.clone(), cut: cutter };
    (link, LinkTask { id, events, outbox, backlog, cut })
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
    /// What the other side offers is given to `found` before the app hears of the link.
    pub async fn call(
        mut self,
        line: impl Future<Output = Result<Line, CallError>>,
        wanted: Option<GameId>,
        found: impl FnOnce(Offer),
    ) {
        let opening = async {
            let mut line = line.await.map_err(|error| match error {
                CallError::Own => CloseReason::OwnInvite,
                #[cfg(target_arch = "wasm32")]
                CallError::Barred(reason) => reason,
                other => CloseReason::Unreachable(other.to_string()),
            })?;
            let offer = within(line.carrier.patience(), greeting::ask(&mut line, wanted)).await;
            let offer = offer.unwrap_or_else(|| Err("it did not answer".into()));
            found(offer.map_err(CloseReason::Unreachable)?);
            Ok(line)
        };
        let opened = tokio::select! {
            opened = opening => opened,
            cut = &mut self.cut => match cut {
                Ok(reason) => Err(reason),
                Err(_given_up) => return,
            },
        };
        match opened {
            Ok(line) => self.carry(line).await,
            Err(reason) => self.events.send(TransportEvent::Closed { link: self.id, reason }),
        }
    }

    /// `offer` is the game that is open here, if any.
    pub async fn answer(mut self, mut line: Line, offer: Option<Offer>) {
        let greeted = tokio::select! {
            greeted = within(line.carrier.patience(), greeting::answer(&mut line, offer)) => greeted,
            _ = &mut self.cut => return,
        };
        let fault = match greeted {
            Some(Ok(true)) => return self.carry(line).await,
            Some(Ok(false)) => return within(LINGER, until_closed(line)).await.unwrap_or(()),
            Some(Err(CloseReason::Ended(_))) => return,
            Some(Err(reason)) => reason.to_string(),
            None => "it sent no greeting".into(),
        };
        tracing::warn!("dropped the caller {}: {fault}", player_of(line.peer));
    }

    async fn carry(self, mut line: Line) {
        let Self { id: link, events, outbox, backlog, cut } = self;
        let player = player_of(line.peer);
        events.send(TransportEvent::Connected { link, player });
        let ((hand_over, next_reader), shortcut) = (oneshot::channel(), line.shortcut.take());
        let mut next_reader = shortcut.is_some().then_some(next_reader);
        let next_writer = async {
            let Some(Ok(direct)) = OptionFuture::from(shortcut).await else {
                return pending().await;
            };
            tracing::info!("the link to {player} has left the relay for a direct connection");
            let (reader, writer) = direct.split();
            let _ = hand_over.send(reader);
            writer
        };
        let (mut reader, writer) = line.split();
        let mut sending = pin!(send_all(writer, next_writer, outbox, &backlog));
        let reason = tokio::select! {
            biased;
            never = &mut sending => match never {},
            reason = receive_all(&mut reader, &mut next_reader, link, &events) => Some(reason),
            cut = cut => cut.ok(),
        };
        let Some(reason) = reason else {
            let delivery = pin!(async {
                until_closed(reader).await;
                if let Some(Ok(direct)) = next_reader.map(|mut it| it.try_recv()) {
                    until_closed(direct).await;
                }
            });
            within(LINGER, futures::future::select(sending, delivery)).await;
            return;
        };
        if !matches!(reason, CloseReason::Ended(_)) {
            tracing::warn!("dropped the peer {player}: {reason}");
        }
        events.send(TransportEvent::Closed { link, reason });
    }
}

/// The peer closes its side once it has read all of ours. To hang up sooner could lose some.
async fn until_closed(reader: impl futures::AsyncRead) {
    let _ = futures::io::copy(reader, &mut futures::io::sink()).await;
}

/// Never ends: a failure to write shows up in reading too, after the messages still to be read.
async fn send_all(
    mut writer: WriteHalf<Line>,
    next_writer: impl Future<Output = WriteHalf<Line>>,
    mut outbox: mpsc::UnboundedReceiver<Vec<u8>>,
    backlog: &AtomicUsize,
) -> Infallible {
    let mut next_writer = pin!(next_writer.fuse());
    loop {
        tokio::select! {
            biased;
            direct = &mut next_writer => {
                let _ = writer.write_all(&frames::MOVED.to_be_bytes()).await;
                let _ = std::mem::replace(&mut writer, direct).close().await;
            }
            message = outbox.recv() => match message {
                Some(message) if frames::write(&mut writer, &message).await.is_ok() => {
                    backlog.fetch_sub(message.len(), Ordering::Relaxed);
                }
                _ => break,
            },
        }
    }
    let _ = writer.close().await;
    pending().await
}

async fn receive_all(
    reader: &mut ReadHalf<Line>,
    next_reader: &mut Option<oneshot::Receiver<ReadHalf<Line>>>,
    link: LinkId,
    events: &EventSender,
) -> CloseReason {
    let room = Arc::new(Semaphore::new(MAX_UNREAD_MESSAGES));
    loop {
        let permit = room.clone().acquire_owned().await.ok();
        match frames::read(reader, MAX_MESSAGE_BYTES).await {
            Ok(message) => events.send_holding(TransportEvent::Message { link, message }, permit),
            Err(CloseReason::Oversized { bytes })
                if bytes == u64::from(frames::MOVED) && next_reader.is_some() =>
            {
                match within(CONNECT_TIMEOUT, OptionFuture::from(next_reader.take())).await {
                    Some(Some(Ok(direct))) => *reader = direct,
                    _ => return CloseReason::Ended("its direct line never came".into()),
                }
            }
            Err(reason) => return reason,
        }
    }
}
