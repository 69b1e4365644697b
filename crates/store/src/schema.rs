//! Opens the database and brings it up to date, but writes nothing to one that it cannot trust.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Instant;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::failure::Failure;
use crate::limits::{BUSY_TIMEOUT, LOCK_RETRY_DELAY, MAX_LOG_BYTES, MAX_LOG_PAGES};

/// In order. A released step never changes: add another.
const STEPS: &[M<'static>] = &[
    M::up(include_str!("../../../migrations/0001_profile_and_saves.sql")),
    M::up(include_str!("../../../migrations/0002_replays_and_keys.sql")),
];

/// `FULL` makes a finished save outlast a power cut, not only a crash. On Apple's systems that also
/// takes `fullfsync`, which others ignore.
const SETTINGS: &str = "PRAGMA fullfsync = ON; PRAGMA synchronous = FULL;
                        PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON;";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Shared,
    /// Keeps the log's index in memory rather than in a file, so it needs no room on the disk.
    Exclusive,
}

/// `file` must be absolute: SQLite takes a name that begins with `file:` for a URI, whatever the flags.
pub(crate) fn open(file: Option<&Path>, access: Access) -> Result<Connection, Failure> {
    let mut connection = match file {
        Some(file) if has_only_a_log(file) => {
            return Err(Failure::Damaged("it is empty, but has a log".into()));
        }
        Some(file) => Connection::open(file)?,
        None => Connection::open_in_memory()?,
    };
    // Closing would otherwise fold the log into a file that has turned out to be damaged or newer.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // A transaction that reads first could otherwise fail, without waiting, when it comes to write.
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    if access == Access::Exclusive {
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    }

    let deadline = Instant::now() + BUSY_TIMEOUT;
    loop {
        match set_up(&mut connection) {
            Err(Failure::Locked) if Instant::now() < deadline => thread::sleep(LOCK_RETRY_DELAY),
            outcome => break outcome?,
        }
    }
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(connection)
}

/// SQLite would take it for a new database, and delete the log.
pub(crate) fn has_only_a_log(file: &Path) -> bool {
    let length = |file: &Path| file.metadata().ok().map(|it| it.len());
    // The log is asked first because a new database gets it last. To SQLite, one byte is empty too.
    length(&with_suffix(file, "-wal")) > Some(0) && length(file).is_some_and(|bytes| bytes <= 1)
}

pub(crate) fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Each with its columns, in the order in which they were made.
pub(crate) fn tables(connection: &Connection) -> Result<Vec<(String, Vec<String>)>, Failure> {
    let mut all = connection.prepare(
        "SELECT name, (SELECT group_concat(name) FROM pragma_table_info(tbl_name))
         FROM sqlite_schema WHERE type = 'table' ORDER BY rowid",
    )?;
    let tables = all.query_map([], |row| {
        let (name, columns): (_, String) = row.try_into()?;
        Ok((name, columns.split(',').map(String::from).collect()))
    })?;
    Ok(tables.collect::<Result<_, _>>()?)
}

fn set_up(connection: &mut Connection) -> Result<(), Failure> {
    let found = trusted_version(connection)?;
    connection.execute_batch(SETTINGS)?;
    connection.pragma_update(None, "wal_autocheckpoint", MAX_LOG_PAGES)?;
    connection.pragma_update(None, "journal_size_limit", MAX_LOG_BYTES)?;
    match Migrations::from_slice(STEPS).to_latest(connection) {
        // Another process got there first.
        Err(_) if found < STEPS.len() && trusted_version(connection)? == STEPS.len() => Ok(()),
        outcome => Ok(outcome?),
    }
}

fn trusted_version(connection: &mut Connection) -> Result<usize, Failure> {
    // One transaction, since another process may be setting it up.
    let reading = connection.transaction_with_behavior(TransactionBehavior::Deferred)?;
    let version: i64 = reading.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let version = usize::try_from(version).map_err(|_| Failure::Foreign)?;
    if version > STEPS.len() {
        return Err(Failure::TooNew);
    }
    let (found, expected) = (tables(&reading)?, tables_of_version(version)?);
    if !found.is_empty() && !expected.iter().any(|table| found.contains(table)) {
        return Err(Failure::Foreign);
    }
    // SQLite's own check passes a schema in which a name has changed.
    if let Some((name, _)) = expected.iter().find(|table| !found.contains(table)) {
        return Err(Failure::Damaged(format!("the table {name} is not as it was made")));
    }
    // `quick_check` would pass an index that no longer matches its table, and so hides rows.
    let verdict: String = reading.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(version) } else { Err(Failure::Damaged(verdict.replace('\n', " "))) }
}

fn tables_of_version(version: usize) -> Result<Vec<(String, Vec<String>)>, Failure> {
    let mut model = Connection::open_in_memory()?;
    Migrations::from_slice(STEPS).to_version(&mut model, version)?;
    tables(&model)
}
