//! The queries about the player's hubs.

use rusqlite::OptionalExtension;
use skerry_app::{Listing, StoredHubs};

use crate::database::Database;
use crate::failure::Failure;

impl Database {
    pub fn hubs(&mut self) -> Result<StoredHubs, Failure> {
        let mut all = self.connection.prepare("SELECT address FROM hubs ORDER BY number")?;
        let addresses = all.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        let chosen =
            self.connection.query_row("SELECT listing FROM hub_listing", [], |row| row.get(0));
        let listing = chosen.optional()?.map_or_else(Listing::default, |chosen: String| {
            Listing::ALL.into_iter().find(|&it| name(it) == chosen).unwrap_or(Listing::Unlisted)
        });
        Ok(StoredHubs { addresses, listing })
    }

    pub fn set_hubs(&mut self, hubs: &StoredHubs) -> Result<(), Failure> {
        let writing = self.connection.transaction()?;
        writing.execute("DELETE FROM hubs", [])?;
        for address in &hubs.addresses {
            writing.execute("INSERT INTO hubs (address) VALUES (?)", [address])?;
        }
        writing.execute("REPLACE INTO hub_listing VALUES (1, ?)", [name(hubs.listing)])?;
        Ok(writing.commit()?)
    }
}

fn name(listing: Listing) -> &'static str {
    match listing {
        Listing::Listed => "listed",
        Listing::Unlisted => "unlisted",
        Listing::Private => "private",
    }
}
