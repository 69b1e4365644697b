//! What a job will give.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use crate::{Job, Jobs};

/// Dropping it discards the outcome, so nothing comes back to a game that has been left.
pub(crate) struct Pending<T>(Receiver<T>);

/// The job was dropped, or it crashed.
#[derive(Debug, thiserror::Error)]
#[error("the work stopped unexpectedly")]
pub(crate) struct Lost;

impl<T: Send + 'static> Pending<T> {
    pub fn new(work: impl FnOnce() -> T + Send + 'static, spawn: impl FnOnce(Job)) -> Self {
        let (sender, receiver) = channel();
        spawn(Box::new(move || drop(sender.send(work()))));
        Self(receiver)
    }

    pub fn waiting(work: impl Future<Output = T> + Send + 'static, jobs: &mut dyn Jobs) -> Self {
        let (sender, receiver) = channel();
        jobs.spawn_waiting(Box::pin(async move { drop(sender.send(work.await)) }));
        Self(receiver)
    }

    /// None until the job has ended.
    pub fn poll(&self) -> Option<Result<T, Lost>> {
        match self.0.try_recv() {
            Ok(outcome) => Some(Ok(outcome)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Lost)),
        }
    }

    /// The same, and empties the slot once it has.
    pub fn take(slot: &mut Option<Self>) -> Option<Result<T, Lost>> {
        slot.as_ref()?.poll().inspect(|_| *slot = None)
    }
}
