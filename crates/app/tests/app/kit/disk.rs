//! A storage in memory, which can be made to fail.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};

use skerry_app::*;
use skerry_world::RegionPos;

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub summary: SaveSummary,
    pub root: Vec<u8>,
    pub entities: BTreeMap<Vec<u8>, Vec<u8>>,
    regions: BTreeMap<RegionPos, Vec<u8>>,
}

#[derive(Default)]
pub struct Contents {
    pub saves: BTreeMap<GameId, Save>,
    /// Every batch that was written.
    pub batches: Vec<SaveBatch>,
    pub full: bool,
    profile: Option<Profile>,
    requests: VecDeque<StorageRequest>,
}

#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<Contents>>);

impl Disk {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    /// What a new start would find at this moment.
    pub fn reopened(&self) -> Self {
        let Contents { saves, profile, .. } = &*self.contents();
        Self(Arc::new(Mutex::new(Contents {
            saves: saves.clone(),
            profile: profile.clone(),
            ..Contents::default()
        })))
    }
}

impl Contents {
    fn write(&mut self, batch: SaveBatch) -> Result<(), StorageError> {
        if self.full {
            return Err(StorageError::Failed("the disk is full".into()));
        }
        let before = self.saves.remove(&batch.header.game).filter(|_| !batch.whole);
        assert!(
            batch.whole || before.is_some(),
            "changes were written to a save that is not there"
        );
        let (mut entities, mut regions) =
            before.map(|save| (save.entities, save.regions)).unwrap_or_default();
        for (key, record) in batch.entities.clone() {
            entities.remove(&key);
            entities.extend(record.map(|record| (key, record)));
        }
        regions.extend(batch.region_records());
        let summary =
            SaveSummary { header: batch.header.clone(), saved_at: self.batches.len() as i64 };
        self.saves.insert(
            batch.header.game,
            Save { summary, root: batch.root.clone(), entities, regions },
        );
        self.batches.push(batch);
        Ok(())
    }

    fn read(&self, game: GameId) -> Result<StoredGame, StorageError> {
        let Save { root, entities, regions, .. } =
            self.saves.get(&game).ok_or(StorageError::Missing)?.clone();
        Ok(StoredGame {
            root,
            entities: entities.into_values().collect(),
            regions: regions.into_iter().collect(),
        })
    }

    fn list(&self) -> Vec<SaveSummary> {
        let mut list: Vec<_> = self.saves.values().map(|save| save.summary.clone()).collect();
        list.sort_by_key(|summary| -summary.saved_at);
        list
    }
}

impl Storage for Disk {
    fn submit(&mut self, request: StorageRequest) {
        self.contents().requests.push_back(request);
    }

    fn poll(&mut self) -> Option<StorageEvent> {
        let mut disk = self.contents();
        Some(match disk.requests.pop_front()? {
            StorageRequest::LoadProfile => StorageEvent::ProfileLoaded(Ok(disk.profile.clone())),
            StorageRequest::SaveProfile(profile) => {
                disk.profile = Some(profile);
                StorageEvent::ProfileSaved(Ok(()))
            }
            StorageRequest::List => StorageEvent::Listed(Ok(disk.list())),
            StorageRequest::Load(game) => StorageEvent::Loaded(game, disk.read(game)),
            StorageRequest::Delete(game) => StorageEvent::Deleted(
                game,
                disk.saves.remove(&game).map(drop).ok_or(StorageError::Missing),
            ),
            StorageRequest::Save(batch) => StorageEvent::Saved {
                game: batch.header.game,
                tick: batch.header.tick,
                result: disk.write(batch),
            },
        })
    }
}
