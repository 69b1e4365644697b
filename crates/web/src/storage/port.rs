//! Answers the app's requests in turn, as a task on the page's event loop.

use std::sync::mpsc::{self, Receiver};

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use skerry_app::{Storage, StorageError, StorageEvent, StorageRequest};
use wasm_bindgen_futures::spawn_local;

use super::clerk::Clerk;
use super::indexed_db::IndexedDb;
use super::memory::Memory;
use super::vault::Vault;

pub struct BrowserStorage {
    requests: UnboundedSender<StorageRequest>,
    events: Receiver<StorageEvent>,
}

impl BrowserStorage {
    /// `wake` is called when there is an event to poll. If the browser keeps nothing, the player is
    /// told, and games last as long as the page.
    pub async fn open(wake: impl Fn() + 'static) -> Self {
        let (requests, queue) = unbounded();
        let (answers, events) = mpsc::channel();
        let report = move |event| {
            let _ = answers.send(event);
            wake();
        };
        match IndexedDb::open().await {
            Ok(database) => spawn_local(serve(database, queue, report)),
            Err(error) => spawn_local(async move {
                tracing::warn!("nothing will be kept: {error}");
                if error != StorageError::Withheld {
                    report(StorageEvent::ProfileSaved(Err(error)));
                }
                report(StorageEvent::ProfileSaved(Err(StorageError::Withheld)));
                serve(Memory::default(), queue, report).await;
            }),
        }
        Self { requests, events }
    }
}

async fn serve(
    vault: impl Vault,
    mut queue: UnboundedReceiver<StorageRequest>,
    report: impl Fn(StorageEvent),
) {
    let mut clerk = Clerk::new(vault);
    while let Some(request) = queue.next().await {
        let now = (js_sys::Date::now() / 1000.0) as i64;
        report(clerk.answer(request, now).await);
    }
}

impl Storage for BrowserStorage {
    fn submit(&mut self, request: StorageRequest) {
        if self.requests.unbounded_send(request).is_err() {
            tracing::error!("the storage's task has stopped");
        }
    }

    fn poll(&mut self) -> Option<StorageEvent> {
        self.events.try_recv().ok()
    }
}
