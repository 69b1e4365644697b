//! The store against real files.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod campaigns;
mod damage;
mod hubs;
mod people;
mod replays;
mod voyages;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use std::{fs, thread};

use skerry_app::*;
use skerry_protocol::{decode_board, decode_campaign, decode_game, decode_game_on};
use skerry_store::Store;
use skerry_world::{Generator, GeneratorVersion, RegionPos, Seed};
use tempfile::TempDir;

const GAME: GameId = GameId([1; 16]);
const OTHER: GameId = GameId([2; 16]);
const SAMPLE: &[u8] = include_bytes!("version-1.db");

struct Process {
    store: Store,
    woken: Receiver<()>,
    /// The events that answered no request.
    news: Vec<StorageEvent>,
}

impl Process {
    fn on(file: &Path) -> Self {
        let (wake, woken) = channel();
        let wake = move || wake.send(()).unwrap_or_default();
        Self { store: Store::start(Some(file.to_owned()), wake).unwrap(), woken, news: Vec::new() }
    }

    fn ask(&mut self, request: StorageRequest) -> StorageEvent {
        self.store.submit(request);
        self.woken.recv_timeout(Duration::from_secs(60)).expect("no answer came");
        self.news.extend(std::iter::from_fn(|| self.store.poll()));
        self.news.pop().unwrap()
    }

    fn save(&mut self, batch: SaveBatch) -> Result<(), StorageError> {
        let StorageEvent::Saved { result, .. } = self.ask(StorageRequest::Save(batch.into()))
        else {
            panic!("the wrong answer")
        };
        result
    }

    fn load(&mut self, game: GameId) -> Result<StoredGame, StorageError> {
        let StorageEvent::Loaded(_, result) = self.ask(StorageRequest::Load(game)) else {
            panic!("the wrong answer")
        };
        result
    }

    fn list(&mut self) -> Vec<SaveHeader> {
        let StorageEvent::Listed(result) = self.ask(StorageRequest::List) else {
            panic!("the wrong answer")
        };
        result.unwrap().into_iter().map(|summary| summary.header).collect()
    }

    fn profile(&mut self) -> Option<Profile> {
        let StorageEvent::ProfileLoaded(result) = self.ask(StorageRequest::LoadProfile) else {
            panic!("the wrong answer")
        };
        result.unwrap()
    }
}

fn new_file() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("skerry.db");
    (folder, file)
}

/// Entities are one-byte keys with one-byte records.
fn changes(game: GameId, tick: u64, entities: &[(u8, Option<u8>)]) -> SaveBatch {
    SaveBatch {
        header: SaveHeader {
            game,
            name: "'); DROP TABLE games; 海".into(),
            mode: Mode::Explore,
            seed: "".into(),
            tick,
            contacts: vec!["first".into(), format!("contact {tick}")],
        },
        root: tick.to_be_bytes().into(),
        whole: false,
        entities: entities.iter().map(|&(key, it)| (vec![key], it.map(|it| vec![it]))).collect(),
        regions: Vec::new(),
        tabletop: None,
    }
}

fn whole(game: GameId, tick: u64, entities: &[(u8, Option<u8>)]) -> SaveBatch {
    SaveBatch { whole: true, ..changes(game, tick, entities) }
}

#[test]
fn changes_add_up_and_outlast_the_process() {
    let (_folder, file) = new_file();
    let pos = RegionPos::new(-3, 1 << 24);
    let region = Generator::new(GeneratorVersion::V1, Seed::new("").unwrap()).region(pos);
    let first = whole(GAME, 20, &[(1, Some(10)), (2, Some(20)), (3, Some(30))]);
    let first = SaveBatch { regions: vec![(pos, Arc::new(region))], ..first };
    let regions = first.region_records().collect();
    let profile = Profile { name: "Åsa".into(), avatar: "sailor".into() };

    let mut process = Process::on(&file);
    assert_eq!(process.profile(), None);
    process.store.submit(StorageRequest::SaveProfile(profile.clone()));
    process.store.submit(StorageRequest::Save(first.into()));
    process
        .store
        .submit(StorageRequest::Save(changes(GAME, 40, &[(1, None), (2, Some(21))]).into()));
    drop(process);

    let mut process = Process::on(&file);
    assert_eq!(process.profile(), Some(profile));
    let (root, entities) = (40u64.to_be_bytes().into(), vec![vec![21], vec![30]]);
    assert_eq!(process.load(GAME), Ok(StoredGame { root, entities, regions, tabletop: None }));

    process.save(whole(GAME, 60, &[(4, Some(40))])).unwrap();
    let replaced = process.load(GAME).unwrap();
    assert_eq!((replaced.entities, replaced.regions), (vec![vec![40]], vec![]));
}

#[test]
fn the_list_has_the_latest_first_and_deleting_spares_the_rest() {
    let (_folder, file) = new_file();
    let mut process = Process::on(&file);
    let saves = [whole(GAME, 1, &[]), whole(OTHER, 1, &[(1, Some(1))]), changes(GAME, 2, &[])];
    saves.iter().for_each(|batch| process.save(batch.clone()).unwrap());
    assert_eq!(process.list(), [saves[2].header.clone(), saves[1].header.clone()]);

    process.ask(StorageRequest::Delete(GAME));
    assert_eq!(process.load(GAME), Err(StorageError::Missing));
    assert_eq!(process.load(OTHER).unwrap().entities, [[1]]);
}

#[test]
fn two_processes_never_mix_their_copies_of_a_game() {
    let (_folder, file) = new_file();
    let (mut first, mut second) = (Process::on(&file), Process::on(&file));
    first.save(whole(GAME, 1, &[(1, Some(1)), (2, Some(1))])).unwrap();
    second.load(GAME).unwrap();
    second.save(changes(GAME, 2, &[(1, Some(2))])).unwrap();

    let refusal = first.save(changes(GAME, 2, &[(2, Some(3))])).unwrap_err().to_string();
    assert!(refusal.contains("another Skerry"), "{refusal}");
    assert_eq!(second.load(GAME).unwrap().entities, [[2], [1]]);
    first.save(whole(GAME, 3, &[(1, Some(1)), (2, Some(3))])).unwrap();
    assert_eq!(second.load(GAME).unwrap().entities, [[1], [3]]);
}

#[test]
fn processes_that_start_together_on_a_new_profile_all_save() {
    for _ in 0..5 {
        let (_folder, file) = new_file();
        thread::scope(|scope| {
            for id in 0..4 {
                let mut process = Process::on(&file);
                scope.spawn(move || {
                    process.save(whole(GameId([id; 16]), 1, &[])).unwrap();
                    process.save(changes(GameId([id; 16]), 2, &[(id, Some(id))])).unwrap();
                });
            }
        });
        assert_eq!(Process::on(&file).list().len(), 4);
    }
}

/// The sample was left by `skerry host --name Ada --seed fixture`, and then by the same with
/// `--mode tabletop` and a hidden piece. Once its version is released it must never be made again.
#[test]
fn a_database_of_version_1_still_opens() {
    let (_folder, file) = new_file();
    fs::write(&file, SAMPLE).unwrap();
    let mut process = Process::on(&file);
    assert_eq!(process.profile().unwrap().name, "Ada");
    let [tabletop, explore] = &process.list()[..] else { panic!("not two games") };
    assert_eq!((explore.name.as_str(), explore.seed.as_str()), ("Ada", "fixture"));
    let StoredGame { root, entities, .. } = process.load(explore.game).unwrap();
    assert_eq!(decode_game([root].into_iter().chain(entities)).unwrap().0.players().len(), 1);
    process.save(changes(explore.game, explore.tick + 20, &[])).unwrap();

    let StoredGame { root, entities, tabletop, .. } = process.load(tabletop.game).unwrap();
    let StoredCampaign { head, lender, covers } = tabletop.unwrap().campaign.unwrap();
    let (id, shelf) = lender.unwrap();
    let board = decode_board(shelf.records).unwrap();
    assert_eq!((decode_campaign(&head).unwrap().shown, covers[&id].size), (id, [64, 64]));
    assert_eq!(board.pieces.values().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["Lurker"]);
    let (state, _) = decode_game_on([root].into_iter().chain(entities), &board).unwrap();
    assert_eq!(state.board(), Some(&board.for_players()));
}
