//! The queries about the player's settings.

use skerry_app::StoredSettings;

use crate::database::Database;
use crate::failure::Failure;

impl Database {
    pub fn settings(&mut self) -> Result<StoredSettings, Failure> {
        let mut all = self.connection.prepare("SELECT name, value FROM settings")?;
        let settings = all.query_map([], |row| row.try_into())?;
        Ok(settings.collect::<Result<_, _>>()?)
    }

    pub fn set_settings(&mut self, settings: &StoredSettings) -> Result<(), Failure> {
        let writing = self.connection.transaction()?;
        writing.execute("DELETE FROM settings", [])?;
        for row in settings {
            writing
                .prepare_cached("INSERT INTO settings (name, value) VALUES (?, ?)")?
                .execute(row)?;
        }
        Ok(writing.commit()?)
    }
}
