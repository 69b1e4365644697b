//! Saved games: what the list shows under `saves/GAME`, and the records under `games/GAME/`.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use skerry_app::{GameId, Mode, SaveBatch, SaveHeader, SaveSummary, StorageError, StoredGame};
use skerry_world::RegionPos;

use super::shelves;
use super::vault::{Outcome, Transaction, damaged, hex, parse, unhex};

const SAVES: &str = "saves/";

#[derive(Serialize, Deserialize)]
struct Entry {
    name: String,
    is_tabletop: bool,
    has_campaign: bool,
    seed: String,
    tick: u64,
    contacts: Vec<String>,
    saved_at: i64,
    revision: u64,
}

fn entry_key(game: GameId) -> String {
    format!("{SAVES}{game}")
}

pub(super) fn folder_of(game: GameId) -> String {
    format!("games/{game}/")
}

pub(super) async fn list(db: &impl Transaction) -> Outcome<Vec<SaveSummary>> {
    let mut entries = Vec::new();
    for (game, json) in db.entries_in(SAVES).await? {
        entries.push((GameId(unhex(&game)?), parse::<Entry>(&game, &json)?));
    }
    entries.sort_by_key(|(_, entry)| Reverse(entry.revision));
    let summaries = entries.into_iter().map(|(game, entry)| {
        let Entry { name, seed, tick, contacts, saved_at, has_campaign, .. } = entry;
        let mode = if entry.is_tabletop { Mode::Tabletop } else { Mode::Explore };
        let header = SaveHeader { game, name, mode, seed, tick, contacts };
        SaveSummary { header, saved_at, has_campaign }
    });
    Ok(summaries.collect())
}

/// With its revision.
pub(super) async fn load(db: &impl Transaction, game: GameId) -> Outcome<(StoredGame, u64)> {
    let entry: Entry = db.read(&entry_key(game)).await?.ok_or(StorageError::Missing)?;
    let folder = folder_of(game);
    let root = db.get(&format!("{folder}root")).await?.ok_or_else(|| damaged(&folder))?;
    let entities = db.values_in(&format!("{folder}entities/")).await?;
    let mut regions = Vec::new();
    for (name, record) in db.entries_in(&format!("{folder}regions/")).await? {
        regions.push((region_named(&name).ok_or_else(|| damaged(&name))?, record));
    }
    let tabletop = match entry.is_tabletop {
        true => Some(shelves::read_tabletop(db, game).await?.into()),
        false => None,
    };
    Ok((StoredGame { root, entities, regions, tabletop }, entry.revision))
}

fn region_named(name: &str) -> Option<RegionPos> {
    let (x, y) = name.split_once(',')?;
    Some(RegionPos::new(x.parse().ok()?, y.parse().ok()?))
}

pub(super) async fn delete(db: &mut impl Transaction, game: GameId) -> Outcome {
    db.get(&entry_key(game)).await?.ok_or(StorageError::Missing)?;
    db.delete(&entry_key(game))?;
    db.empty(&folder_of(game))
}

/// Changes are written only over the `known` revision. Gives the new one.
pub(super) async fn save(
    db: &mut impl Transaction,
    batch: &SaveBatch,
    known: Option<u64>,
    now: i64,
) -> Outcome<u64> {
    let SaveHeader { game, name, mode, seed, tick, contacts } = batch.header.clone();
    let tabletop = batch.tabletop.as_deref().map(|deferred| &**deferred);
    let last: Option<Entry> = db.read(&entry_key(game)).await?;
    let builds_on_last = !batch.whole || tabletop.is_some_and(|it| it.builds_on_last());
    if builds_on_last && last.as_ref().is_none_or(|last| Some(last.revision) != known) {
        let cause = "another tab has saved or deleted this game meanwhile";
        return Err(StorageError::Failed(cause.into()));
    }

    let folder = folder_of(game);
    if batch.whole {
        db.empty(&format!("{folder}entities/"))?;
        db.empty(&format!("{folder}regions/"))?;
    }
    db.put(&format!("{folder}root"), &batch.root)?;
    for (key, record) in &batch.entities {
        db.put_or_delete(&format!("{folder}entities/{}", hex(key)), record.as_deref())?;
    }
    for (pos, record) in batch.region_records() {
        db.put(&format!("{folder}regions/{},{}", pos.x, pos.y), &record)?;
    }
    if let Some(changes) = tabletop {
        shelves::write_tabletop(db, game, changes).await?;
    }

    let has_campaign = last.is_some_and(|last| last.has_campaign)
        || tabletop.is_some_and(|changes| changes.campaign.is_some());
    let (is_tabletop, revision) = (mode == Mode::Tabletop, db.next_revision().await?);
    let entry =
        Entry { name, is_tabletop, has_campaign, seed, tick, contacts, saved_at: now, revision };
    db.write(&entry_key(game), &entry)?;
    Ok(revision)
}
