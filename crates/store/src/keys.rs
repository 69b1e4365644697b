//! The queries about the player's own key bindings.

use skerry_app::StoredKeys;

use crate::database::Database;
use crate::failure::Failure;

impl Database {
    pub fn keys(&mut self) -> Result<StoredKeys, Failure> {
        let mut all = self.connection.prepare("SELECT action, keys FROM key_bindings")?;
        let bindings = all.query_map([], |row| {
            let (action, keys): (_, String) = row.try_into()?;
            Ok((action, keys.lines().map(String::from).collect()))
        })?;
        Ok(bindings.collect::<Result<_, _>>()?)
    }

    pub fn set_keys(&mut self, bindings: &StoredKeys) -> Result<(), Failure> {
        let writing = self.connection.transaction()?;
        writing.execute("DELETE FROM key_bindings", [])?;
        for (action, keys) in bindings {
            writing
                .prepare_cached("INSERT INTO key_bindings (action, keys) VALUES (?, ?)")?
                .execute([action, &keys.join("\n")])?;
        }
        Ok(writing.commit()?)
    }
}
