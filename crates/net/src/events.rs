//! The queue from the network's thread to the game's.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use skerry_app::TransportEvent;
use tokio::sync::OwnedSemaphorePermit;

/// A message keeps one of its link's permits until the app takes it, which bounds the queue.
type Queued = (TransportEvent, Option<OwnedSemaphorePermit>);

#[derive(Clone)]
pub(crate) struct EventSender {
    queue: Sender<Queued>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

pub(crate) struct EventReceiver(Receiver<Queued>);

pub(crate) fn queue(wake: impl Fn() + Send + Sync + 'static) -> (EventSender, EventReceiver) {
    let (queue, receiver) = channel();
    (EventSender { queue, wake: Arc::new(wake) }, EventReceiver(receiver))
}

impl EventSender {
    pub fn send(&self, event: TransportEvent) {
        self.send_holding(event, None);
    }

    pub fn send_holding(&self, event: TransportEvent, permit: Option<OwnedSemaphorePermit>) {
        if self.queue.send((event, permit)).is_ok() {
            (self.wake)();
        }
    }
}

impl EventReceiver {
    pub fn poll(&self) -> Option<TransportEvent> {
        self.0.try_recv().ok().map(|(event, _permit)| event)
    }
}
