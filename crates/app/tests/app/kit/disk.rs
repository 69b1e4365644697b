//! A storage in memory, which can be made to fail.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};

use skerry_app::*;
use skerry_protocol::{decode_game, encode_region, encode_root};
use skerry_sim::State;
use skerry_world::{RegionPos, Tile};

use super::Shelves;

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub summary: SaveSummary,
    pub root: Vec<u8>,
    pub entities: BTreeMap<Vec<u8>, Vec<u8>>,
    regions: BTreeMap<RegionPos, Vec<u8>>,
    pub shelves: Shelves,
}

#[derive(Default)]
pub struct Contents {
    pub saves: BTreeMap<GameId, Save>,
    /// Every batch that was written.
    pub batches: Vec<SaveBatch>,
    pub boards_read: Vec<BoardId>,
    pub full: bool,
    /// There is room to change a save, but none for a new one.
    pub nearly_full: bool,
    /// Copies of damaged saves.
    pub kept: Vec<Save>,
    /// It is told before the next answer.
    pub salvage: Option<Salvage>,
    /// A save was already on its way to the storage that was replaced.
    has_stale_save: bool,
    pub visits: Vec<Visit>,
    pub reports: Vec<String>,
    /// The latest first, each with its file.
    pub replays: Vec<(StoredReplay, Vec<u8>)>,
    pub keys: StoredKeys,
    pub settings: StoredSettings,
    hubs: StoredHubs,
    muted: Vec<PlayerId>,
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
        let Contents { saves, profile, visits, muted, replays, keys, settings, hubs, .. } =
            &*self.contents();
        Self(Arc::new(Mutex::new(Contents {
            saves: saves.clone(),
            profile: profile.clone(),
            visits: visits.clone(),
            muted: muted.clone(),
            replays: replays.clone(),
            keys: keys.clone(),
            settings: settings.clone(),
            hubs: hubs.clone(),
            ..Contents::default()
        })))
    }

    /// The key of each region of a board in each batch.
    pub fn regions_written(&self) -> Vec<String> {
        let contents = self.contents();
        let shelves =
            contents.batches.iter().flat_map(|batch| &batch.tabletop).flat_map(|changes| {
                let boards = changes.campaign.iter().flat_map(|campaign| &campaign.boards);
                boards.map(|(_, shelf)| shelf).chain([&changes.table])
            });
        let keys = shelves.flat_map(|shelf| &shelf.records).map(|(key, _)| key.clone());
        keys.filter(|key| key.starts_with("region")).collect()
    }

    /// Builds a rock far out at sea, in the only save.
    pub fn build(&self, x: i32) {
        let mut contents = self.contents();
        let save = contents.saves.values_mut().next().unwrap();
        let rest = save.entities.values().chain(save.regions.values());
        let (state, epoch) = decode_game([&save.root].into_iter().chain(rest).cloned()).unwrap();
        let (mut parts, pos) = (state.to_parts(), RegionPos::new(x, 100));
        let region = parts.terrain.region(pos).with_stack(0, &[(Tile::Rock, -9, 9)]);
        save.regions.insert(pos, encode_region(pos, &region));
        parts.terrain.set_region(pos, Arc::new(region));
        save.root = encode_root(&State::from_parts(parts).unwrap(), epoch);
    }
}

impl Contents {
    fn write(&mut self, batch: SaveBatch) -> Result<(), StorageError> {
        if self.full || (self.nearly_full && !self.saves.contains_key(&batch.header.game)) {
            return Err(StorageError::Failed("the disk is full".into()));
        }
        if std::mem::take(&mut self.has_stale_save) && !batch.whole {
            return Err(StorageError::Failed("the save that it changes has gone".into()));
        }
        let shelves_of = |game| self.saves.get(&game).map(|save| save.shelves.clone());
        let mut shelves = shelves_of(batch.header.game).unwrap_or_default();
        if let Some(changes) = &batch.tabletop {
            let original = changes.campaign.as_ref().and_then(|campaign| campaign.copied_from);
            shelves.write(changes, original.and_then(shelves_of));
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
        let summary = SaveSummary {
            header: batch.header.clone(),
            saved_at: self.saves.values().map(|save| save.summary.saved_at + 1).max().unwrap_or(0),
            has_campaign: shelves.head.is_some(),
        };
        self.saves.insert(
            batch.header.game,
            Save { summary, root: batch.root.clone(), entities, regions, shelves },
        );
        self.batches.push(batch);
        Ok(())
    }

    fn read(&self, game: GameId) -> Result<StoredGame, StorageError> {
        let Save { root, entities, regions, summary, shelves } =
            self.saves.get(&game).ok_or(StorageError::Missing)?.clone();
        Ok(StoredGame {
            root,
            entities: entities.into_values().collect(),
            regions: regions.into_iter().collect(),
            tabletop: (summary.header.mode == Mode::Tabletop).then(|| shelves.read().into()),
        })
    }

    fn append(&mut self, part: ReplayPart) -> Result<(), StorageError> {
        if self.full {
            return Err(StorageError::Failed("the disk is full".into()));
        }
        let stored = StoredReplay { id: part.replay, recorded_at: 0, summary: part.summary };
        if part.number == 0 {
            self.replays.retain(|(old, _)| old.id != part.replay);
            self.replays.insert(0, (stored.clone(), Vec::new()));
        }
        let place = self.find_replay(part.replay)?;
        self.replays[place].0 = stored;
        self.replays[place].1.extend(part.bytes.iter());
        Ok(())
    }

    fn find_replay(&self, id: ReplayId) -> Result<usize, StorageError> {
        self.replays.iter().position(|(replay, _)| replay.id == id).ok_or(StorageError::Missing)
    }

    /// One companion for each join: adding them up is the real storage's work.
    fn people(&self) -> StorageEvent {
        let joins = self.visits.iter().rev().filter(|visit| visit.passage == Passage::Joined);
        let companion = |Visit { player, profile, .. }: &Visit| {
            let Profile { name, avatar } = profile.clone();
            Companion { id: player.to_string(), name, avatar, last_played: 0, times: 1 }
        };
        let played_with = joins.map(companion).collect();
        StorageEvent::People(Ok(People { played_with, muted: self.muted.clone() }))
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
        if let Some(salvage) = disk.salvage.take() {
            let is_save = |request: &StorageRequest| matches!(request, StorageRequest::Save(_));
            disk.has_stale_save = disk.requests.iter().any(is_save);
            return Some(StorageEvent::Replaced(salvage));
        }
        Some(match disk.requests.pop_front()? {
            StorageRequest::LoadProfile => StorageEvent::ProfileLoaded(Ok(disk.profile.clone())),
            StorageRequest::SaveProfile(profile) => {
                disk.profile = Some(profile);
                StorageEvent::ProfileSaved(Ok(()))
            }
            StorageRequest::LoadPeople => disk.people(),
            StorageRequest::Log(visits) => {
                disk.visits.extend(visits);
                disk.people()
            }
            StorageRequest::SetMuted(player, muted) => {
                disk.muted.retain(|&other| other != player);
                disk.muted.extend(muted.then_some(player));
                disk.people()
            }
            StorageRequest::WriteReport(text) => {
                disk.reports.push(text);
                StorageEvent::ReportWritten(Ok(format!("report {}", disk.reports.len())))
            }
            StorageRequest::LoadSettings => StorageEvent::SettingsLoaded(Ok(disk.settings.clone())),
            StorageRequest::SaveSettings(settings) => {
                disk.settings = settings;
                StorageEvent::ProfileSaved(Ok(()))
            }
            StorageRequest::LoadHubs => StorageEvent::HubsLoaded(Ok(disk.hubs.clone())),
            StorageRequest::SaveHubs(hubs) => {
                disk.hubs = hubs;
                StorageEvent::ProfileSaved(Ok(()))
            }
            StorageRequest::LoadKeys => StorageEvent::KeysLoaded(Ok(disk.keys.clone())),
            StorageRequest::SaveKeys(keys) => {
                disk.keys = keys;
                StorageEvent::ProfileSaved(Ok(()))
            }
            StorageRequest::ListReplays => StorageEvent::ReplaysListed(Ok(disk
                .replays
                .iter()
                .map(|it| it.0.clone())
                .collect())),
            StorageRequest::AppendReplay(part) => StorageEvent::ReplayAppended(disk.append(part)),
            StorageRequest::LoadReplay(id) => StorageEvent::ReplayLoaded(
                disk.find_replay(id).map(|at| disk.replays[at].1.clone()),
            ),
            StorageRequest::DeleteReplay(id) => StorageEvent::ReplayDeleted(
                disk.find_replay(id).map(|at| _ = disk.replays.remove(at)),
            ),
            StorageRequest::List => StorageEvent::Listed(Ok(disk.list())),
            StorageRequest::KeepDamaged(game) => {
                let save = disk.saves.get(&game).cloned();
                disk.kept.extend(save);
                StorageEvent::Listed(Ok(disk.list()))
            }
            StorageRequest::Load(game) => StorageEvent::Loaded(game, disk.read(game)),
            StorageRequest::LoadBoards(game, boards) => {
                disk.boards_read.extend(&boards);
                let shelves =
                    disk.saves.get(&game).map(|save| save.shelves.clone()).unwrap_or_default();
                StorageEvent::BoardsLoaded(Ok(boards
                    .into_iter()
                    .map(|id| shelves.board(id))
                    .collect()))
            }
            StorageRequest::Delete(game) => StorageEvent::Deleted(
                game,
                disk.saves.remove(&game).map(drop).ok_or(StorageError::Missing),
            ),
            StorageRequest::Save(batch) => StorageEvent::Saved {
                game: batch.header.game,
                tick: batch.header.tick,
                result: disk.write(*batch),
            },
        })
    }
}
