//! The queries about recorded matches.

use rusqlite::{OptionalExtension, TransactionBehavior, params};
use skerry_app::{ReplayId, ReplayPart, StoredReplay};

use crate::database::Database;
use crate::failure::Failure;

const FIND: &str = "SELECT number FROM replays WHERE id = ?";

impl Database {
    pub fn replays(&mut self) -> Result<Vec<StoredReplay>, Failure> {
        let mut all = self
            .connection
            .prepare("SELECT id, recorded_at, summary FROM replays ORDER BY number DESC")?;
        let replays = all.query_map([], |row| {
            let (id, recorded_at, summary) = row.try_into()?;
            Ok(StoredReplay { id: ReplayId(id), recorded_at, summary })
        })?;
        Ok(replays.collect::<Result<_, _>>()?)
    }

    pub fn append_replay(&mut self, part: &ReplayPart) -> Result<(), Failure> {
        // Encoded before the lock is taken.
        let bytes: &[u8] = &part.bytes;
        let writing = self.connection.transaction()?;
        let note = match part.number {
            0 => {
                "REPLACE INTO replays (summary, id, recorded_at) VALUES (?, ?, unixepoch())
                 RETURNING number"
            }
            _ => "UPDATE replays SET summary = ? WHERE id = ? RETURNING number",
        };
        let replay: i64 = writing
            .prepare_cached(note)?
            .query_row(params![part.summary, part.replay.0], |row| row.get(0))
            .optional()?
            .ok_or(Failure::Missing)?;
        writing
            .prepare_cached("REPLACE INTO replay_parts (replay, number, bytes) VALUES (?, ?, ?)")?
            .execute(params![replay, part.number, bytes])?;
        Ok(writing.commit()?)
    }

    pub fn load_replay(&mut self, id: ReplayId) -> Result<Vec<u8>, Failure> {
        let reading = self.connection.transaction_with_behavior(TransactionBehavior::Deferred)?;
        let replay: i64 = reading
            .query_row(FIND, [id.0], |row| row.get(0))
            .optional()?
            .ok_or(Failure::Missing)?;
        let mut parts =
            reading.prepare("SELECT bytes FROM replay_parts WHERE replay = ? ORDER BY number")?;
        let mut file = Vec::new();
        for part in parts.query_map([replay], |row| row.get::<_, Vec<u8>>(0))? {
            file.append(&mut part?);
        }
        Ok(file)
    }

    pub fn delete_replay(&mut self, id: ReplayId) -> Result<(), Failure> {
        match self.connection.execute("DELETE FROM replays WHERE id = ?", [id.0])? {
            0 => Err(Failure::Missing),
            _ => Ok(()),
        }
    }
}
