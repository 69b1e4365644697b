//! Answers the app's requests on a thread of its own, so that a slow disk never holds up play.

use std::io;
use std::path::{self, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use skerry_app::{Storage, StorageEvent, StorageRequest};

use crate::clerk::Clerk;

/// Dropping it waits for the requests already made.
pub struct Store {
    requests: Option<Sender<StorageRequest>>,
    events: Receiver<StorageEvent>,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    /// With no file, everything is kept in memory. `wake` is called when there is an event to poll.
    ///
    /// A damaged file is set aside and replaced. One that cannot be opened for any other cause
    /// fails each request in turn, and is tried again for the next.
    pub fn start(file: Option<PathBuf>, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let file = file.map(path::absolute).transpose()?;
        let (requests, queue) = channel();
        let (answers, events) = channel();
        let thread = thread::Builder::new().name("storage".into()).spawn(move || {
            let mut clerk = Clerk::new(file);
            for request in queue {
                clerk.serve(request).into_iter().for_each(|event| _ = answers.send(event));
                wake();
            }
            clerk.catch_up();
        })?;
        Ok(Self { requests: Some(requests), events, thread: Some(thread) })
    }
}

impl Storage for Store {
    fn submit(&mut self, request: StorageRequest) {
        if self.requests.as_ref().is_none_or(|requests| requests.send(request).is_err()) {
            tracing::error!("the storage's thread has stopped");
        }
    }

    fn poll(&mut self) -> Option<StorageEvent> {
        self.events.try_recv().ok()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
