//! The queries about other players: their visits, and who is muted.

use rusqlite::params;
use skerry_app::limits::MAX_COMPANIONS;
use skerry_app::{Companion, Passage, People, PlayerId, Profile, Visit};

use crate::database::Database;
use crate::failure::Failure;
use crate::limits::MAX_VISITS;

impl Database {
    pub fn people(&mut self) -> Result<People, Failure> {
        let played_with = self
            .connection
            .prepare_cached(
                "SELECT player, name, avatar, last_at, times FROM companions
                 ORDER BY last_visit DESC",
            )?
            .query_map([], |row| {
                let (player, name, avatar, last_played, times) = row.try_into()?;
                Ok(Companion { id: PlayerId(player).to_string(), name, avatar, last_played, times })
            })?
            .collect::<Result<_, _>>()?;
        let muted = self
            .connection
            .prepare_cached("SELECT player FROM mutes ORDER BY player")?
            .query_map([], |row| row.get(0).map(PlayerId))?
            .collect::<Result<_, _>>()?;
        Ok(People { played_with, muted })
    }

    pub fn log(&mut self, visits: &[Visit]) -> Result<(), Failure> {
        let writing = self.connection.transaction()?;
        for Visit { game, player, profile: Profile { name, avatar }, passage } in visits {
            let (passage, meetings) = match passage {
                Passage::Joined => ("joined", 1),
                Passage::Left => ("left", 0),
            };
            writing
                .prepare_cached(
                    "INSERT INTO visits (game, player, name, passage, at)
                     VALUES (?, ?, ?, ?, unixepoch())",
                )?
                .execute(params![game.0, player.0, name, passage])?;
            writing
                .prepare_cached(
                    "INSERT INTO companions (player, name, avatar, times, last_at, last_visit)
                     VALUES (?1, ?2, ?3, 1, unixepoch(), ?4)
                     ON CONFLICT (player) DO UPDATE SET
                         name = ?2, avatar = ?3, times = times + ?5,
                         last_at = unixepoch(), last_visit = ?4",
                )?
                .execute(params![player.0, name, avatar, writing.last_insert_rowid(), meetings])?;
        }
        writing.execute(
            "DELETE FROM visits WHERE id <= (SELECT max(id) FROM visits) - ?",
            [MAX_VISITS],
        )?;
        writing.execute(
            "DELETE FROM companions WHERE player NOT IN
                 (SELECT player FROM companions ORDER BY last_visit DESC LIMIT ?)",
            [MAX_COMPANIONS],
        )?;
        Ok(writing.commit()?)
    }

    pub fn set_muted(&mut self, player: PlayerId, muted: bool) -> Result<(), Failure> {
        let change = match muted {
            true => "REPLACE INTO mutes (player) VALUES (?)",
            false => "DELETE FROM mutes WHERE player = ?",
        };
        self.connection.execute(change, [player.0])?;
        Ok(())
    }
}
