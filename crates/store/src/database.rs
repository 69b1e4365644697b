//! The queries about the profile and the saved games.

use std::collections::HashMap;
use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};
use skerry_app::{
    BoardId, GameId, Mode, Profile, SaveBatch, SaveHeader, SaveSummary, StoredGame, StoredShelf,
};
use skerry_world::RegionPos;

use crate::failure::Failure;
use crate::schema::{self, Access};
use crate::shelves;

/// Each game's stamp when this process last read or wrote it.
pub(crate) type Stamps = HashMap<GameId, i64>;

pub(crate) struct Database {
    pub connection: Connection,
    pub stamps: Stamps,
    /// It was opened on a full disk, in a way that locks other processes out.
    pub is_exclusive: bool,
}

impl Database {
    pub fn open(file: Option<&Path>) -> Result<Self, Failure> {
        let (connection, is_exclusive) = match schema::open(file, Access::Shared) {
            Err(Failure::Full) => (schema::open(file, Access::Exclusive)?, true),
            shared => (shared?, false),
        };
        Ok(Self { connection, stamps: Stamps::new(), is_exclusive })
    }

    /// Closes it with the file and its log as they are.
    pub fn abandon(self) {
        let _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
    }

    pub fn profile(&mut self) -> Result<Option<Profile>, Failure> {
        let read = |row: &Row| Ok(Profile { name: row.get(0)?, avatar: row.get(1)? });
        Ok(self.connection.query_row("SELECT name, avatar FROM profile", [], read).optional()?)
    }

    pub fn set_profile(&mut self, Profile { name, avatar }: &Profile) -> Result<(), Failure> {
        let replace = "REPLACE INTO profile (only_row, name, avatar) VALUES (1, ?, ?)";
        self.connection.execute(replace, [name, avatar])?;
        Ok(())
    }

    pub fn list(&mut self) -> Result<Vec<SaveSummary>, Failure> {
        let mut games = self.connection.prepare(
            "SELECT id, name, seed, tick, saved_at, contacts, mode = 'tabletop',
                    id IN (SELECT game FROM campaigns)
             FROM games ORDER BY revision DESC",
        )?;
        let summaries = games.query_map([], |row| {
            let (id, name, seed, tick, saved_at, contacts, is_tabletop, has_campaign): (
                _,
                _,
                _,
                i64,
                _,
                String,
                _,
                _,
            ) = row.try_into()?;
            let contacts = contacts.lines().map(String::from).collect();
            let mode = if is_tabletop { Mode::Tabletop } else { Mode::Explore };
            let header = SaveHeader {
                game: GameId(id),
                name,
                mode,
                seed,
                tick: tick.cast_unsigned(),
                contacts,
            };
            Ok(SaveSummary { header, saved_at, has_campaign })
        })?;
        Ok(summaries.collect::<Result<_, _>>()?)
    }

    pub fn load(&mut self, game: GameId) -> Result<StoredGame, Failure> {
        // One transaction, so that another process's save is seen whole or not at all.
        let reading = self.connection.transaction_with_behavior(TransactionBehavior::Deferred)?;
        let find = "SELECT root, stamp, mode = 'tabletop' FROM games WHERE id = ?";
        let (root, stamp, is_tabletop): (_, _, bool) = reading
            .query_row(find, [game.0], |row| row.try_into())
            .optional()?
            .ok_or(Failure::Missing)?;
        let entities = reading
            .prepare("SELECT record FROM entities WHERE game = ? ORDER BY key")?
            .query_map([game.0], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        let regions = reading
            .prepare("SELECT x, y, record FROM regions WHERE game = ? ORDER BY x, y")?
            .query_map([game.0], |row| Ok((RegionPos::new(row.get(0)?, row.get(1)?), row.get(2)?)))?
            .collect::<Result<_, _>>()?;
        let tabletop = is_tabletop.then(|| shelves::read_tabletop(&reading, game)).transpose()?;
        self.stamps.insert(game, stamp);
        Ok(StoredGame { root, entities, regions, tabletop: tabletop.map(Box::new) })
    }

    pub fn boards(
        &mut self,
        game: GameId,
        boards: &[BoardId],
    ) -> Result<Vec<StoredShelf>, Failure> {
        let reading = self.connection.transaction_with_behavior(TransactionBehavior::Deferred)?;
        boards.iter().map(|&board| shelves::read_shelf(&reading, game, Some(board))).collect()
    }

    pub fn delete(&mut self, game: GameId) -> Result<(), Failure> {
        let writing = self.connection.transaction()?;
        if writing.execute("DELETE FROM games WHERE id = ?", [game.0])? == 0 {
            return Err(Failure::Missing);
        }
        shelves::collect_pictures(&writing)?;
        Ok(writing.commit()?)
    }

    pub fn save(&mut self, batch: &SaveBatch) -> Result<(), Failure> {
        let SaveHeader { game, name, mode, seed, tick, contacts } = &batch.header;
        // A contact comes from a peer, and one with a line break in it could not be dialled anyway.
        let contacts: Vec<_> =
            contacts.iter().map(String::as_str).filter(|contact| !contact.contains('\n')).collect();
        let contacts = contacts.join("\n");
        let regions: Vec<_> = batch.region_records().collect();
        let tabletop = batch.tabletop.as_deref().map(|deferred| &**deferred);
        // Forgotten until this save is through: changes must not be laid over one that failed.
        let known_stamp = self.stamps.remove(game);

        let writing = self.connection.transaction()?;
        if !batch.whole || tabletop.is_some_and(|changes| changes.builds_on_last()) {
            let unchanged = "SELECT 1 FROM games WHERE id = ? AND stamp = ?";
            if !writing.prepare_cached(unchanged)?.exists(params![game.0, known_stamp])? {
                return Err(Failure::Overtaken);
            }
        }
        if batch.whole {
            // The game's row stays, since boards that are not in memory hang from it.
            writing.execute("DELETE FROM entities WHERE game = ?", [game.0])?;
            writing.execute("DELETE FROM regions WHERE game = ?", [game.0])?;
        }
        let mode = skerry_sim::Mode::from(*mode).name();
        let row = params![game.0, name, mode, seed, tick.cast_signed(), contacts, batch.root];
        let stamp = writing
            .prepare_cached(
                "INSERT INTO games (id, name, mode, seed, tick, contacts, root, saved_at, stamp,
                                    revision)
                 VALUES (?, ?, ?, ?, ?, ?, ?, unixepoch(), random(),
                         (SELECT coalesce(max(revision), 0) + 1 FROM games))
                 ON CONFLICT (id) DO UPDATE SET
                     name = excluded.name, mode = excluded.mode, seed = excluded.seed,
                     tick = excluded.tick, contacts = excluded.contacts, root = excluded.root,
                     saved_at = excluded.saved_at,
                     stamp = excluded.stamp, revision = excluded.revision
                 RETURNING stamp",
            )?
            .query_row(row, |row| row.get(0))?;
        for (key, record) in &batch.entities {
            match record {
                Some(record) => writing
                    .prepare_cached("REPLACE INTO entities (game, key, record) VALUES (?, ?, ?)")?
                    .execute(params![game.0, key, record])?,
                None => writing
                    .prepare_cached("DELETE FROM entities WHERE game = ? AND key = ?")?
                    .execute(params![game.0, key])?,
            };
        }
        for (pos, record) in regions {
            writing
                .prepare_cached("REPLACE INTO regions (game, x, y, record) VALUES (?, ?, ?, ?)")?
                .execute(params![game.0, pos.x, pos.y, record])?;
        }
        if let Some(changes) = tabletop {
            shelves::write_tabletop(&writing, *game, changes)?;
        }
        writing.commit()?;
        self.stamps.insert(*game, stamp);
        Ok(())
    }
}
