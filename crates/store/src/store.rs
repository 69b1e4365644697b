//! Answers the app's requests on a thread of its own, so that a slow disk never holds up play.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use skerry_app::{Storage, StorageError, StorageEvent, StorageRequest};

use crate::database::Database;
use crate::failure::Failure;
use crate::reports;

/// Dropping it waits for the requests already made.
pub struct Store {
    requests: Option<Sender<StorageRequest>>,
    events: Receiver<StorageEvent>,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    /// With no file, everything is kept in memory. `wake` is called when there is an event to poll.
    ///
    /// A file that cannot be opened fails each request in turn, and is tried again for the next.
    pub fn start(file: Option<PathBuf>, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (requests, queue) = channel();
        let (answers, events) = channel();
        let thread = thread::Builder::new().name("storage".into()).spawn(move || {
            let mut clerk = Clerk { file, database: None };
            for request in queue {
                let _ = answers.send(clerk.answer(request));
                wake();
            }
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

struct Clerk {
    file: Option<PathBuf>,
    database: Option<Database>,
}

impl Clerk {
    fn answer(&mut self, request: StorageRequest) -> StorageEvent {
        match request {
            StorageRequest::LoadProfile => StorageEvent::ProfileLoaded(self.run(Database::profile)),
            StorageRequest::SaveProfile(profile) => {
                StorageEvent::ProfileSaved(self.run(|database| database.set_profile(&profile)))
            }
            StorageRequest::List => StorageEvent::Listed(self.run(Database::list)),
            StorageRequest::Load(game) => {
                StorageEvent::Loaded(game, self.run(|database| database.load(game)))
            }
            StorageRequest::LoadBoards(game, boards) => {
                StorageEvent::BoardsLoaded(self.run(|database| database.boards(game, &boards)))
            }
            StorageRequest::Delete(game) => {
                StorageEvent::Deleted(game, self.run(|database| database.delete(game)))
            }
            StorageRequest::Save(batch) => StorageEvent::Saved {
                game: batch.header.game,
                tick: batch.header.tick,
                result: self.run(|database| database.save(&batch)),
            },
            StorageRequest::LoadPeople => StorageEvent::People(self.run(Database::people)),
            StorageRequest::Log(visits) => StorageEvent::People(self.run(|database| {
                database.log(&visits)?;
                database.people()
            })),
            StorageRequest::SetMuted(player, muted) => StorageEvent::People(self.run(|database| {
                database.set_muted(player, muted)?;
                database.people()
            })),
            StorageRequest::LoadKeys => StorageEvent::KeysLoaded(self.run(Database::keys)),
            StorageRequest::SaveKeys(keys) => {
                StorageEvent::ProfileSaved(self.run(|database| database.set_keys(&keys)))
            }
            StorageRequest::LoadSettings => {
                StorageEvent::SettingsLoaded(self.run(Database::settings))
            }
            StorageRequest::SaveSettings(settings) => {
                StorageEvent::ProfileSaved(self.run(|database| database.set_settings(&settings)))
            }
            StorageRequest::ListReplays => StorageEvent::ReplaysListed(self.run(Database::replays)),
            StorageRequest::AppendReplay(part) => {
                StorageEvent::ReplayAppended(self.run(|database| database.append_replay(&part)))
            }
            StorageRequest::LoadReplay(id) => {
                StorageEvent::ReplayLoaded(self.run(|database| database.load_replay(id)))
            }
            StorageRequest::DeleteReplay(id) => {
                StorageEvent::ReplayDeleted(self.run(|database| database.delete_replay(id)))
            }
            StorageRequest::LoadHubs => StorageEvent::HubsLoaded(self.run(Database::hubs)),
            StorageRequest::SaveHubs(hubs) => {
                StorageEvent::ProfileSaved(self.run(|database| database.set_hubs(&hubs)))
            }
            StorageRequest::WriteReport(text) => {
                StorageEvent::ReportWritten(reports::write(self.file.as_deref(), &text))
            }
        }
    }

    fn run<T>(
        &mut self,
        query: impl FnOnce(&mut Database) -> Result<T, Failure>,
    ) -> Result<T, StorageError> {
        let file = self.file.as_deref();
        let outcome = match &mut self.database {
            Some(database) => query(database),
            closed => Database::open(file).and_then(|database| query(closed.insert(database))),
        };
        outcome.map_err(|failure| failure.explain(file.unwrap_or(Path::new(":memory:"))))
    }
}
