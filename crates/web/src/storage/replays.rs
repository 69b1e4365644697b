//! Recorded matches: what the list shows under `replays/ID`, and the parts under `reels/ID/`.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use skerry_app::{ReplayId, ReplayPart, StorageError, StoredReplay};

use super::vault::{Outcome, Transaction, parse, unhex};

const REPLAYS: &str = "replays/";

#[derive(Serialize, Deserialize)]
struct Entry {
    recorded_at: i64,
    /// When it began.
    revision: u64,
    summary: Vec<u8>,
}

fn entry_key(id: ReplayId) -> String {
    format!("{REPLAYS}{id}")
}

fn parts_of(id: ReplayId) -> String {
    format!("reels/{id}/")
}

pub(super) async fn list(db: &impl Transaction) -> Outcome<Vec<StoredReplay>> {
    let mut entries = Vec::new();
    for (id, json) in db.entries_in(REPLAYS).await? {
        entries.push((ReplayId(unhex(&id)?), parse::<Entry>(&id, &json)?));
    }
    entries.sort_by_key(|(_, entry)| Reverse(entry.revision));
    let stored =
        |(id, Entry { recorded_at, summary, .. })| StoredReplay { id, recorded_at, summary };
    Ok(entries.into_iter().map(stored).collect())
}

pub(super) async fn append(db: &mut impl Transaction, part: &ReplayPart, now: i64) -> Outcome {
    let (key, parts, summary) =
        (entry_key(part.replay), parts_of(part.replay), part.summary.clone());
    let entry = if part.number == 0 {
        db.empty(&parts)?;
        Entry { recorded_at: now, revision: db.next_revision().await?, summary }
    } else {
        Entry { summary, ..db.read(&key).await?.ok_or(StorageError::Missing)? }
    };
    db.write(&key, &entry)?;
    // Of one length, so that the keys sort as the numbers do.
    db.put(&format!("{parts}{:08x}", part.number), &part.bytes)
}

pub(super) async fn load(db: &impl Transaction, id: ReplayId) -> Outcome<Vec<u8>> {
    db.get(&entry_key(id)).await?.ok_or(StorageError::Missing)?;
    Ok(db.values_in(&parts_of(id)).await?.concat())
}

pub(super) async fn delete(db: &mut impl Transaction, id: ReplayId) -> Outcome {
    db.get(&entry_key(id)).await?.ok_or(StorageError::Missing)?;
    db.delete(&entry_key(id))?;
    db.empty(&parts_of(id))
}
