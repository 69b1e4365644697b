//! Copies what can still be read of a damaged database into a new one.
//!
//! Rows are taken wherever they can be reached. That is sound because each record of a game has a
//! checksum and its root counts them, so one that decodes afterwards is whole.

use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, OpenFlags, Params, params_from_iter};
use skerry_app::GameId;

use crate::database::Database;
use crate::failure::Failure;
use crate::{schema, shelves};

/// Each of these reads an index alone, which is on other pages than its table.
const GAMES: &str = "SELECT id FROM games ORDER BY id";
const SHELVES: &str = "SELECT id FROM shelves ORDER BY game, board";
const PICTURES: &str = "SELECT hash FROM pictures ORDER BY hash";

/// A bad page ends a scan. The rows beyond it are looked up by this column, with these values.
const DETOURS: [(&str, &str, &str); 12] = [
    ("games", "id", GAMES),
    ("entities", "game", GAMES),
    ("regions", "game", GAMES),
    ("shelves", "game", GAMES),
    ("campaigns", "game", GAMES),
    ("notes", "game", GAMES),
    ("records", "shelf", SHELVES),
    ("covers", "shelf", SHELVES),
    ("pictures", "hash", PICTURES),
    ("picture_uses", "hash", PICTURES),
    ("replays", "id", "SELECT id FROM replays ORDER BY id"),
    ("replay_parts", "replay", "SELECT number FROM replays ORDER BY id"),
];

/// Values that the schema allows and the queries do not, which would be met as damage again.
const DROP_UNREADABLE: &str = "
    DELETE FROM covers WHERE min(width, height) < 0 OR max(width, height) > 0xffffffff;
    DELETE FROM companions WHERE times NOT BETWEEN 0 AND 0xffffffff;";

/// Counts of saved games.
#[derive(Default)]
pub(crate) struct Tally {
    pub whole: u32,
    /// Known of, and missing wholly or in part.
    pub lost: u32,
}

/// The damaged file and its log are only read. The draft is left as one file, with no log.
pub(crate) fn carry_over(damaged: &Path, draft: &Path) -> Result<Tally, Failure> {
    let mut fresh = Database::open(Some(draft))?;
    fresh.connection.pragma_update(None, "journal_mode", "DELETE")?;
    if !damaged.exists() || schema::has_only_a_log(damaged) {
        return Ok(Tally::default());
    }
    let old = Connection::open_with_flags(damaged, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    old.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // With this, SQLite reads a file that is cut short, and skips bad entries in its schema.
    old.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, true)?;

    let writing = fresh.connection.transaction()?;
    // In the order in which they were made, so that a row comes after the one that it hangs from.
    for (name, columns) in schema::tables(&writing)? {
        Table { old: &old, fresh: &writing, name: &name, columns: &columns }.copy()?;
    }
    writing.execute_batch(DROP_UNREADABLE)?;
    drop_broken_replays(&old, &writing)?;
    writing.commit()?;
    sift_games(&old, &mut fresh)
}

struct Table<'a> {
    old: &'a Connection,
    fresh: &'a Connection,
    name: &'a str,
    columns: &'a [String],
}

impl Table<'_> {
    fn copy(&self) -> Result<(), Failure> {
        let is_whole = self.copy_rows("NOT INDEXED", [])?;
        let detour = DETOURS.iter().find(|(table, ..)| *table == self.name && !is_whole);
        let Some((_, column, keys)) = detour else { return Ok(()) };
        for key in first_column(self.old, keys, [])? {
            self.copy_rows(&format!("WHERE {column} = ?"), [key])?;
        }
        Ok(())
    }

    /// Whether it got to the end.
    fn copy_rows(&self, which: &str, key: impl Params) -> Result<bool, Failure> {
        let (name, columns) = (self.name, self.columns.join(", "));
        let places = vec!["?"; self.columns.len()].join(", ");
        let insert = format!("INSERT INTO {name} ({columns}) VALUES ({places})");
        let mut insert = self.fresh.prepare_cached(&insert)?;
        read(self.old, &format!("SELECT {columns} FROM {name} {which}"), key, |row| {
            // A row that breaks a constraint is damaged, or an orphan, or copied already.
            past_damage(insert.execute(params_from_iter(row))).map(drop)
        })
    }
}

/// Passes each row on until one cannot be read, and tells whether all could.
fn read(
    old: &Connection,
    query: &str,
    key: impl Params,
    mut take: impl FnMut(Vec<Value>) -> Result<(), Failure>,
) -> Result<bool, Failure> {
    let Some(mut query) = past_damage(old.prepare(query))? else { return Ok(false) };
    let width = query.column_count();
    let rows =
        query.query_map(key, |row| (0..width).map(|at| row.get_ref(at).map(owned)).collect());
    for row in rows? {
        let Some(row) = past_damage(row)? else { return Ok(false) };
        take(row)?;
    }
    Ok(true)
}

fn first_column(old: &Connection, query: &str, key: impl Params) -> Result<Vec<Value>, Failure> {
    let mut values = Vec::new();
    read(old, query, key, |row| {
        values.extend(row.into_iter().next());
        Ok(())
    })?;
    Ok(values)
}

/// One bad byte in a name need not cost its game.
fn owned(value: ValueRef) -> Value {
    match value {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => Value::Integer(number),
        ValueRef::Real(number) => Value::Real(number),
        ValueRef::Text(bytes) => Value::Text(String::from_utf8_lossy(bytes).into()),
        ValueRef::Blob(bytes) => Value::Blob(bytes.into()),
    }
}

/// `None` for a fault of the data. A fault of the disk ends the salvage, to be tried again.
fn past_damage<T>(outcome: rusqlite::Result<T>) -> Result<Option<T>, Failure> {
    match outcome.map_err(Failure::from) {
        Err(failure) if failure.is_of_the_disk() => Err(failure),
        outcome => Ok(outcome.ok()),
    }
}

/// Those with a part missing: before the last that was copied, or that the old index lists.
fn drop_broken_replays(old: &Connection, fresh: &Connection) -> Result<(), Failure> {
    let count = "SELECT count(*) FROM replay_parts WHERE replay = ?";
    let delete = "DELETE FROM replays WHERE number = ?1 AND NOT (
                      SELECT count(*) > coalesce(max(number), 0) AND count(*) >= coalesce(?2, 0)
                      FROM replay_parts WHERE replay = ?1)";
    for replay in first_column(fresh, "SELECT number FROM replays", [])? {
        let listed = first_column(old, count, [&replay])?.pop().unwrap_or(Value::Null);
        fresh.execute(delete, [replay, listed])?;
    }
    Ok(())
}

/// Deletes the games that do not decode. A campaign stays even so, for the sake of its other
/// boards: joining a player who has the game brings its table back.
fn sift_games(old: &Connection, fresh: &mut Database) -> Result<Tally, Failure> {
    let (copied, mut whole) = (fresh.list()?, 0);
    for save in &copied {
        let game = save.header.game;
        match fresh.load(game).map(|stored| stored.is_whole()) {
            Err(failure) if failure.is_of_the_disk() => return Err(failure),
            Ok(true) if has_every_board(old, fresh, game)? => whole += 1,
            Ok(_) if save.has_campaign => {}
            Ok(_) | Err(_) => fresh.delete(game)?,
        }
    }
    shelves::collect_pictures(&fresh.connection)?;
    let known = copied.len().max(first_column(old, GAMES, [])?.len()) as u32;
    Ok(Tally { whole, lost: known - whole })
}

fn has_every_board(old: &Connection, fresh: &mut Database, game: GameId) -> Result<bool, Failure> {
    let boards = shelves::boards_of(&fresh.connection, game)?;
    for &(_, board) in &boards {
        if !fresh.boards(game, &[board])?.into_iter().all(|shelf| shelf.is_whole()) {
            return Ok(false);
        }
    }
    let listed = "SELECT board FROM shelves WHERE game = ? AND board != x''";
    Ok(boards.len() >= first_column(old, listed, [game.0])?.len())
}
