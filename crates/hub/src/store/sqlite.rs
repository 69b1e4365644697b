//! A lone hub's resumable lobbies, in a file that no other process may open meanwhile.

use std::error::Error;
use std::fs::OpenOptions;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode};
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use crate::limits::HEARTBEAT;
use crate::lobbies::{Change, Lobby, Revision, Write, WriteError};
use crate::shared::Shared;

const SCHEMA_VERSION: u32 = 1;

type Failure = Box<dyn Error + Send + Sync>;

pub(crate) struct Sqlite {
    file: Arc<Mutex<File>>,
    failing: AtomicBool,
}

struct File {
    connection: Connection,
    /// Revisions mean nothing beyond this process, so they are not stored.
    revision: Revision,
}

impl Sqlite {
    /// Its lobbies are learnt as away, so each owner has the whole time to come back.
    pub fn open(path: &Path, shared: &Shared) -> Result<Self, String> {
        let explain = |error: Failure| match error
            .downcast_ref()
            .and_then(rusqlite::Error::sqlite_error_code)
        {
            Some(ErrorCode::DatabaseBusy) => {
                "another hub uses it: give each its own --data-dir".into()
            }
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
                "it is damaged: remove it, and owners will open their lobbies again".into()
            }
            _ => error.to_string(),
        };
        let (connection, lobbies) = load(path).map_err(explain)?;
        let revision = Revision(1);
        for lobby in lobbies {
            let (id, away) = (lobby.id.clone(), Box::new(Lobby { away: true, ..lobby }));
            shared.with(|lobbies, now| lobbies.learn(&id, revision, Change::Put(away), now));
        }
        Ok(Self {
            file: Arc::new(Mutex::new(File { connection, revision })),
            failing: false.into(),
        })
    }

    pub fn is_up(&self) -> bool {
        !self.failing.load(Ordering::Relaxed)
    }

    /// Only trying tells whether a full disk has room again, and an unready hub may get no callers.
    pub async fn recover(&self) {
        loop {
            sleep(HEARTBEAT).await;
            if self.is_up() {
                continue;
            }
            let file = self.file.clone().lock_owned().await;
            let stamp = move || file.connection.pragma_update(None, "user_version", SCHEMA_VERSION);
            if let Ok(Ok(())) = spawn_blocking(stamp).await {
                self.failing.store(false, Ordering::Relaxed);
                tracing::info!("the lobbies' file can be written again");
            }
        }
    }

    pub async fn write(&self, write: Write, shared: &Shared) -> Result<(), WriteError> {
        let mut file = self.file.clone().lock_owned().await;
        if shared.with(|lobbies, _| lobbies.revision(&write.id)) != write.expected {
            return Err(WriteError::Conflict);
        }
        let saving = spawn_blocking(move || file.save(&write).map(|()| (file, write)));
        let saved = saving.await.unwrap_or_else(|error| Err(error.into()));
        let was_failing = self.failing.swap(saved.is_err(), Ordering::Relaxed);
        let (file, write) = saved.map_err(|error| {
            if !was_failing {
                tracing::error!(%error, "cannot write to the lobbies' file");
            }
            WriteError::Unavailable
        })?;
        shared.with(|lobbies, now| lobbies.learn(&write.id, file.revision, write.change, now));
        Ok(())
    }
}

impl File {
    fn save(&mut self, write: &Write) -> Result<(), Failure> {
        let statement = |sql| self.connection.prepare_cached(sql);
        match &write.change {
            Change::Put(lobby) => statement("INSERT OR REPLACE INTO lobbies VALUES (?, ?)")?
                .execute([&write.id, &serde_json::to_string(lobby)?])?,
            _ => statement("DELETE FROM lobbies WHERE id = ?")?.execute([&write.id])?,
        };
        self.revision.0 += 1;
        Ok(())
    }
}

/// It holds lobbies' addresses. SQLite gives its other files the same permissions.
fn create_private(path: &Path) -> std::io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}

fn load(path: &Path) -> Result<(Connection, Vec<Lobby>), Failure> {
    // Closing a file that is open elsewhere in this process would release its lock.
    if !path.try_exists()? {
        create_private(path)?;
    }
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::ZERO)?;
    connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    let version: u32 = connection.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    if version > SCHEMA_VERSION {
        return Err("a newer version of the hub wrote it".into());
    }
    // A write survives the process at once, and a power cut only loses the last few.
    connection.execute_batch(&format!(
        "PRAGMA journal_mode = WAL;
         PRAGMA synchronous = NORMAL;
         CREATE TABLE IF NOT EXISTS lobbies (id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
         PRAGMA user_version = {SCHEMA_VERSION};"
    ))?;
    let mut lobbies = Vec::new();
    for json in connection.prepare("SELECT json FROM lobbies")?.query_map([], |row| row.get(0))? {
        let json: String = json?;
        match serde_json::from_str(&json) {
            Ok(lobby) => lobbies.push(lobby),
            Err(error) => {
                tracing::warn!(?path, kind = ?error.classify(), "skipped a damaged lobby")
            }
        }
    }
    Ok((connection, lobbies))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lobbies::{Lobbies, Rules, Sharing};

    #[tokio::test]
    async fn a_file_that_refused_a_write_is_found_to_work_again_with_no_other_write() {
        let folder = tempfile::tempdir().unwrap();
        let shared = Shared::new(Lobbies::new(Rules::default(), Sharing::Alone, None, [0; 32]));
        let sqlite = Sqlite::open(&folder.path().join("lobbies"), &shared).unwrap();
        let forbid_writes = async |forbidden: bool| {
            let file = sqlite.file.lock().await;
            file.connection.pragma_update(None, "query_only", forbidden).unwrap();
        };
        forbid_writes(true).await;
        let write = Write { id: "id".into(), expected: Revision::NONE, change: Change::Delete };
        assert_eq!(sqlite.write(write, &shared).await, Err(WriteError::Unavailable));
        assert!(!sqlite.is_up());
        forbid_writes(false).await;
        let recovered = async {
            while !sqlite.is_up() {
                sleep(HEARTBEAT / 10).await;
            }
        };
        tokio::select! {
            _ = tokio::time::timeout(60 * HEARTBEAT, sqlite.recover()) => panic!("still failing"),
            () = recovered => {}
        }
    }
}
