//! The browser's storage is held to the app's own SQLite store, and to a sample of its format.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::channel;

use data_encoding::HEXLOWER;
use futures::executor::block_on;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{collection, option, sample};
use skerry_app::*;
use skerry_store::Store;
use skerry_world::{Generator, GeneratorVersion, RegionPos, Seed};

use super::clerk::Clerk;
use super::memory::Memory;

const GAMES: [GameId; 2] = [GameId([1; 16]), GameId([2; 16])];
const BOARDS: [BoardId; 3] = [BoardId(1), BoardId(11), BoardId(u64::MAX)];
const REPLAYS: [ReplayId; 2] = [ReplayId([3; 16]), ReplayId([4; 16])];
const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/storage/version-1.json");

fn ask(clerk: &mut Clerk<Memory>, request: StorageRequest) -> StorageEvent {
    block_on(clerk.answer(request, 1_800_000_000))
}

fn picture(number: u8) -> (BlobId, Arc<[u8]>) {
    (BlobId::of(&[number]), [number].into())
}

fn batch(game: GameId, whole: bool, byte: u8) -> SaveBatch {
    let (name, seed, contacts) =
        ("\"Å/海".into(), "a seed".into(), vec![format!("contact {byte}")]);
    let header = SaveHeader { game, name, mode: Mode::Explore, seed, tick: byte.into(), contacts };
    let entities = vec![(vec![byte % 3], (!byte.is_multiple_of(5)).then(|| vec![byte]))];
    SaveBatch { header, root: vec![byte], whole, entities, regions: Vec::new(), tabletop: None }
}

fn at_a_table(mut batch: SaveBatch, changes: TabletopChanges) -> SaveBatch {
    batch.header.mode = Mode::Tabletop;
    SaveBatch { tabletop: Some(defer(|| changes)), ..batch }
}

fn with_a_region(batch: SaveBatch, x: i32) -> SaveBatch {
    let pos = RegionPos::new(x, 1 << 20);
    let region = Generator::new(GeneratorVersion::V1, Seed::new("").unwrap()).region(pos);
    SaveBatch { regions: vec![(pos, Arc::new(region))], ..batch }
}

/// It can be made again, since a request cannot be cloned.
#[derive(Clone, Debug)]
enum Step {
    Save(Box<SaveBatch>),
    Delete(GameId),
    Meet(u8, Passage),
    Mute(u8, bool),
    Record(ReplayId, u32, u8),
    Erase(ReplayId),
}

impl Step {
    fn request(&self) -> StorageRequest {
        match self.clone() {
            Self::Save(batch) => StorageRequest::Save(batch),
            Self::Delete(game) => StorageRequest::Delete(game),
            Self::Meet(number, passage) => {
                let profile = Profile { name: format!("P{number}"), avatar: "sailor".into() };
                let player = PlayerId([number % 3; 32]);
                StorageRequest::Log(vec![Visit { game: GAMES[0], player, profile, passage }])
            }
            Self::Mute(number, muted) => StorageRequest::SetMuted(PlayerId([number; 32]), muted),
            Self::Record(replay, number, byte) => {
                let (summary, bytes) = (vec![byte], defer(move || vec![byte]));
                StorageRequest::AppendReplay(ReplayPart { replay, number, summary, bytes })
            }
            Self::Erase(replay) => StorageRequest::DeleteReplay(replay),
        }
    }
}

fn shelf() -> impl Strategy<Value = ShelfChanges> {
    let records = collection::vec(("[ab]", option::of(collection::vec(any::<u8>(), 1))), 0..3);
    let pictures =
        option::of(sample::subsequence([0, 1, 2].map(|it| picture(it).0).to_vec(), 0..3));
    (prop::bool::weighted(0.7), records, pictures)
        .prop_map(|(whole, records, pictures)| ShelfChanges { whole, records, pictures })
}

fn campaign(other: GameId) -> impl Strategy<Value = CampaignChanges> {
    let boards = collection::btree_map(sample::select(&BOARDS), shelf(), 0..3);
    let listed = sample::subsequence(&BOARDS, 1..=3);
    (any::<u8>(), listed, boards, option::weighted(0.2, Just(other))).prop_map(
        |(byte, listed, boards, copied_from)| CampaignChanges {
            head: vec![byte],
            lender: (byte % 2 == 0).then_some(listed[0]),
            covers: [(
                BOARDS[usize::from(byte % 3)],
                Cover { size: [1, byte.into()], thumbnail: [byte].into() },
            )]
            .into(),
            listed,
            copied_from,
            boards: boards.into_iter().collect(),
        },
    )
}

fn table_save(game: usize) -> impl Strategy<Value = SaveBatch> {
    let parts =
        (any::<(bool, u8)>(), shelf(), option::of(campaign(GAMES[1 - game])), option::of("[a\"]"));
    parts.prop_map(move |((whole, byte), table, campaign, notes)| {
        // As in the app, a game brings its own pictures, and leans on no other game's.
        let pictures = [0, 1, 2].map(picture).into();
        let changes = TabletopChanges { table, campaign, pictures, notes: notes.map(Into::into) };
        at_a_table(batch(GAMES[game], whole, byte), changes)
    })
}

fn step() -> impl Strategy<Value = Step> {
    let (game, replay) = (|| sample::select(&GAMES), || sample::select(&REPLAYS));
    let voyage = (game(), any::<(bool, u8)>(), -2..2)
        .prop_map(|(game, (whole, byte), x)| with_a_region(batch(game, whole, byte), x));
    let passage = sample::select(&[Passage::Joined, Passage::Left]);
    prop_oneof![
        6 => prop_oneof![voyage, table_save(0), table_save(1)].prop_map(|it| Step::Save(it.into())),
        1 => game().prop_map(Step::Delete),
        1 => (any::<u8>(), passage).prop_map(|(number, passage)| Step::Meet(number, passage)),
        1 => (0..3u8, any::<bool>()).prop_map(|(number, muted)| Step::Mute(number, muted)),
        2 => (replay(), sample::select(&[0, 2, 16]), any::<u8>())
            .prop_map(|(replay, number, byte)| Step::Record(replay, number, byte)),
        1 => replay().prop_map(Step::Erase),
    ]
}

fn every_reading() -> Vec<StorageRequest> {
    use StorageRequest::*;
    let mut all =
        vec![List, LoadPeople, ListReplays, LoadProfile, LoadKeys, LoadSettings, LoadHubs];
    all.extend(GAMES.into_iter().flat_map(|game| [Load(game), LoadBoards(game, BOARDS.into())]));
    all.extend(REPLAYS.map(LoadReplay));
    all
}

/// Without what two stores may differ in: their clocks, their words, and the order of regions.
fn gist(mut event: StorageEvent) -> String {
    match &mut event {
        StorageEvent::Listed(Ok(saves)) => saves.iter_mut().for_each(|it| it.saved_at = 0),
        StorageEvent::ReplaysListed(Ok(all)) => all.iter_mut().for_each(|it| it.recorded_at = 0),
        StorageEvent::People(Ok(people)) => {
            people.played_with.iter_mut().for_each(|it| it.last_played = 0);
        }
        StorageEvent::Loaded(_, Ok(game)) => game.regions.sort(),
        StorageEvent::Saved { result: Err(StorageError::Failed(words)), .. } => words.clear(),
        _ => {}
    }
    format!("{event:?}")
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_answer_is_the_one_that_sqlite_gives(steps in collection::vec(step(), 1..16)) {
        let (wake, woken) = channel();
        let mut store = Store::start(None, move || wake.send(()).unwrap_or_default()).unwrap();
        let mut clerk = Clerk::new(Memory::default());
        for step in steps {
            let requests = || [step.request()].into_iter().chain(every_reading());
            for (ours, theirs) in requests().zip(requests()) {
                store.submit(theirs);
                woken.recv().unwrap();
                prop_assert_eq!(gist(ask(&mut clerk, ours)), gist(store.poll().unwrap()));
            }
        }
    }
}

fn save(clerk: &mut Clerk<Memory>, batch: SaveBatch) -> Result<(), StorageError> {
    match ask(clerk, StorageRequest::Save(batch.into())) {
        StorageEvent::Saved { result, .. } => result,
        other => panic!("the wrong answer: {other:?}"),
    }
}

#[test]
fn two_tabs_never_mix_their_copies_of_a_game() {
    let memory = Memory::default();
    let (mut first, mut second) = (Clerk::new(memory.clone()), Clerk::new(memory.clone()));
    save(&mut first, batch(GAMES[0], true, 1)).unwrap();
    ask(&mut second, StorageRequest::Load(GAMES[0]));
    save(&mut second, batch(GAMES[0], false, 2)).unwrap();

    let before = memory.0.borrow().clone();
    let refusal = save(&mut first, batch(GAMES[0], false, 3)).unwrap_err().to_string();
    assert!(refusal.contains("another tab"), "{refusal}");
    assert_eq!(*memory.0.borrow(), before);
    save(&mut first, batch(GAMES[0], true, 3)).unwrap();
}

#[test]
fn a_save_that_meets_damage_names_it_and_writes_nothing() {
    let memory = furnished();
    memory.0.borrow_mut().insert("revision".into(), b"\xff".into());
    let before = memory.0.borrow().clone();
    let refusal = save(&mut Clerk::new(memory.clone()), batch(GAMES[0], true, 9)).unwrap_err();
    assert!(matches!(&refusal, StorageError::Damaged(it) if it.contains("revision")), "{refusal}");
    assert_eq!(*memory.0.borrow(), before);
}

#[test]
fn deleting_leaves_nothing_behind() {
    let memory = furnished();
    let mut clerk = Clerk::new(memory.clone());
    for step in GAMES.map(Step::Delete).into_iter().chain(REPLAYS.map(Step::Erase)) {
        ask(&mut clerk, step.request());
    }
    let entries = memory.0.borrow();
    let left: Vec<_> = entries.keys().filter_map(|key| key.split('/').next()).collect();
    assert_eq!(left, ["companions", "hubs", "keys", "muted", "profile", "revision", "settings"]);
}

/// Something of every kind.
fn furnished() -> Memory {
    let (records, pictures) = (vec![("a".into(), Some(vec![5]))], Some(vec![picture(1).0]));
    let shelf = ShelfChanges { whole: true, records, pictures };
    let campaign = CampaignChanges {
        head: vec![6],
        listed: BOARDS.into(),
        lender: Some(BOARDS[2]),
        copied_from: None,
        boards: vec![(BOARDS[2], shelf.clone())],
        covers: [(BOARDS[2], Cover { size: [3, 4], thumbnail: [7].into() })].into(),
    };
    let (pictures, notes) = ([picture(1)].into(), Some("Notes".into()));
    let changes = TabletopChanges { table: shelf, campaign: Some(campaign), pictures, notes };
    let steps = [
        Step::Save(with_a_region(batch(GAMES[0], true, 1), -1).into()),
        Step::Save(at_a_table(batch(GAMES[1], true, 2), changes).into()),
        Step::Meet(1, Passage::Joined),
        Step::Mute(1, true),
        Step::Record(REPLAYS[0], 0, 8),
    ];
    let preferences = [
        StorageRequest::SaveProfile(Profile { name: "Åsa".into(), avatar: "sailor".into() }),
        StorageRequest::SaveKeys([("dig".into(), vec!["KeyG".into()])].into()),
        StorageRequest::SaveSettings([("music".into(), "20".into())].into()),
        StorageRequest::SaveHubs(StoredHubs {
            addresses: vec!["hub:1".into()],
            listing: Listing::Private,
        }),
    ];
    let memory = Memory::default();
    let mut clerk = Clerk::new(memory.clone());
    for request in steps.iter().map(Step::request).chain(preferences) {
        ask(&mut clerk, request);
    }
    memory
}

/// Once its version is released the sample must never be made again.
#[test]
fn what_version_1_kept_reads_as_it_was_written() {
    let fresh = furnished();
    if std::env::var_os("SKERRY_BLESS").is_some() {
        let entries = fresh.0.borrow();
        let sample: BTreeMap<_, _> =
            entries.iter().map(|(key, it)| (key, HEXLOWER.encode(it))).collect();
        std::fs::write(SAMPLE, serde_json::to_string_pretty(&sample).unwrap() + "\n").unwrap();
    }
    let sample: BTreeMap<String, String> =
        serde_json::from_slice(&std::fs::read(SAMPLE).unwrap()).unwrap();
    let entries =
        sample.into_iter().map(|(key, it)| (key, HEXLOWER.decode(it.as_bytes()).unwrap()));
    let kept = Memory::default();
    kept.0.borrow_mut().extend(entries);

    let [kept, fresh] = [kept, fresh].map(|memory| {
        let mut clerk = Clerk::new(memory);
        every_reading()
            .into_iter()
            .map(|it| format!("{:?}\n", ask(&mut clerk, it)))
            .collect::<String>()
    });
    assert_eq!(kept, fresh);
    for preference in ["Åsa", "KeyG", "music", "hub:1", "Private"] {
        assert!(kept.contains(preference), "{preference} is not in {kept}");
    }
}
