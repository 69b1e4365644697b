//! Opens the database and brings it up to date, but writes nothing to one that it cannot trust.

use std::path::Path;
use std::thread;
use std::time::Instant;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::failure::Failure;
use crate::limits::{BUSY_TIMEOUT, MAX_LOG_BYTES, MAX_LOG_PAGES, SET_UP_RETRY_DELAY};

/// In order. A released step never changes: add another.
const STEPS: &[M<'static>] = &[
    M::up(include_str!("../../../migrations/0001_profile_and_saves.sql")),
    M::up(include_str!("../../../migrations/0002_replays_and_keys.sql")),
];

pub(crate) fn open(file: Option<&Path>) -> Result<Connection, Failure> {
    let mut connection = match file {
        // A folder's name must never be taken for a URI.
        Some(file) => {
            Connection::open_with_flags(file, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?
        }
        None => Connection::open_in_memory()?,
    };
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // A transaction that reads first could otherwise fail, without waiting, when it comes to write.
    connection.set_transaction_behavior(TransactionBehavior::Immediate);

    let deadline = Instant::now() + BUSY_TIMEOUT;
    loop {
        match set_up(&mut connection) {
            Err(failure) if failure.is_busy() && Instant::now() < deadline => {
                thread::sleep(SET_UP_RETRY_DELAY);
            }
            outcome => return outcome.map(|()| connection),
        }
    }
}

fn set_up(connection: &mut Connection) -> Result<(), Failure> {
    let found = trusted_version(connection)?;
    // `FULL` makes a finished save outlast a power cut, not only a crash.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
    )?;
    connection.pragma_update(None, "wal_autocheckpoint", MAX_LOG_PAGES)?;
    connection.pragma_update(None, "journal_size_limit", MAX_LOG_BYTES)?;
    match Migrations::from_slice(STEPS).to_latest(connection) {
        // Another process got there first.
        Err(_) if found < STEPS.len() && trusted_version(connection)? == STEPS.len() => Ok(()),
        outcome => Ok(outcome?),
    }
}

fn trusted_version(connection: &Connection) -> Result<usize, Failure> {
    let (version, tables): (i64, i64) = connection.query_row(
        "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    let version = match usize::try_from(version) {
        Ok(version) if version > STEPS.len() => return Err(Failure::TooNew),
        Ok(version) if version > 0 || tables == 0 => version,
        _ => return Err(Failure::Foreign),
    };
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(version) } else { Err(Failure::Damaged(verdict.replace('\n', " "))) }
}
