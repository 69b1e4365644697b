//! What the game's thread sleeps on.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

/// Wakes the [`Sleeper`]. A ring while it is awake cuts its next sleep short, so none is lost.
#[derive(Clone)]
pub(crate) struct Alarm(SyncSender<()>);

pub(crate) struct Sleeper(Receiver<()>);

pub(crate) fn alarm() -> (Alarm, Sleeper) {
    let (sender, receiver) = sync_channel(1);
    (Alarm(sender), Sleeper(receiver))
}

impl Alarm {
    pub fn ring(&self) {
        // A full channel means that it is ringing already.
        let _ = self.0.try_send(());
    }

    pub fn ringer(&self) -> impl Fn() + Send + Sync + 'static {
        let alarm = self.clone();
        move || alarm.ring()
    }
}

impl Sleeper {
    pub fn sleep(&self, at_most: Duration) {
        let _ = self.0.recv_timeout(at_most);
    }
}
