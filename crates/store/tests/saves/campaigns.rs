//! Campaigns, their boards and their pictures.

use skerry_app::*;
use skerry_protocol::{board_records, decode_board};
use skerry_sim::{Board, Name};
use skerry_world::{BoardSize, Recipe, Seed};

use super::{GAME, OTHER, Process, changes, new_file, whole};

const CAVE: BoardId = BoardId(u64::MAX);
const KEEP: BoardId = BoardId(2);

/// Each record is one byte. A picture is that many bytes.
fn shelf(whole: bool, records: &[(&str, Option<u8>)], pictures: Option<&[u8]>) -> ShelfChanges {
    ShelfChanges {
        whole,
        records: records.iter().map(|(key, it)| (key.to_string(), it.map(|it| vec![it]))).collect(),
        pictures: pictures.map(|it| it.iter().map(|&length| picture(length).0).collect()),
    }
}

fn picture(length: u8) -> (BlobId, std::sync::Arc<[u8]>) {
    let bytes = vec![7; length.into()];
    (BlobId::of(&bytes), bytes.into())
}

fn campaign(boards: Vec<(BoardId, ShelfChanges)>) -> TabletopChanges {
    let (head, listed, lender) = (vec![1], vec![CAVE, KEEP], Some(CAVE));
    let campaign = CampaignChanges { head, listed, lender, boards, ..CampaignChanges::default() };
    let table = shelf(true, &[], None);
    TabletopChanges { table, campaign: Some(campaign), ..TabletopChanges::default() }
}

fn with(mut batch: SaveBatch, changes: TabletopChanges) -> SaveBatch {
    batch.header.mode = Mode::Tabletop;
    SaveBatch { tabletop: Some(defer(|| changes)), ..batch }
}

impl Process {
    fn board(&mut self, game: GameId, board: BoardId) -> StoredShelf {
        let request = StorageRequest::LoadBoards(game, vec![board]);
        let StorageEvent::BoardsLoaded(result) = self.ask(request) else {
            panic!("the wrong answer")
        };
        result.unwrap().remove(0)
    }
}

#[test]
fn changes_to_a_board_add_up_and_a_whole_save_spares_the_boards_that_it_lacks() {
    let (_folder, file) = new_file();
    let mut process = Process::on(&file);
    let cave = shelf(true, &[("a", Some(1)), ("b", Some(2)), ("c", Some(3))], None);
    let mut first = campaign(vec![(CAVE, cave), (KEEP, shelf(true, &[("a", Some(9))], None))]);
    let covers = Covers::from([(KEEP, Cover { size: [3, 4], thumbnail: [5].into() })]);
    first.campaign.as_mut().unwrap().covers = covers.clone();
    first.notes = Some("'); DROP TABLE notes; 海".into());
    process.save(with(whole(GAME, 1, &[]), first)).unwrap();
    let edit = campaign(vec![(CAVE, shelf(false, &[("a", None), ("b", Some(4))], None))]);
    process.save(with(whole(GAME, 2, &[]), edit)).unwrap();

    let mut process = Process::on(&file);
    let stored = process.load(GAME).unwrap().tabletop.unwrap();
    let cave = StoredShelf { records: vec![vec![4], vec![3]], ..StoredShelf::default() };
    assert_eq!(
        stored.campaign,
        Some(StoredCampaign { head: vec![1], lender: Some((CAVE, cave)), covers })
    );
    assert_eq!(stored.notes, "'); DROP TABLE notes; 海");
    assert_eq!(process.board(GAME, KEEP).records, [[9]]);
}

#[test]
fn changes_to_a_board_are_never_laid_over_another_processs_save() {
    let (_folder, file) = new_file();
    let (mut first, mut second) = (Process::on(&file), Process::on(&file));
    let save = |is_whole, record| {
        with(
            whole(GAME, 1, &[]),
            campaign(vec![(CAVE, shelf(is_whole, &[("a", Some(record))], None))]),
        )
    };
    first.save(save(true, 1)).unwrap();
    second.save(save(true, 2)).unwrap();
    assert!(first.save(save(false, 3)).unwrap_err().to_string().contains("another Skerry"));
    assert_eq!(second.board(GAME, CAVE).records, [[2]]);
}

#[test]
fn a_save_that_fails_at_its_last_board_writes_neither_the_state_nor_the_secrets() {
    let (_folder, file) = new_file();
    let mut process = Process::on(&file);
    let save = |tick, record, pictures| {
        let cave = shelf(true, &[("a", Some(record))], None);
        with(
            whole(GAME, tick, &[(1, Some(record))]),
            campaign(vec![(CAVE, cave), (KEEP, shelf(true, &[], pictures))]),
        )
    };
    process.save(save(1, 1, None)).unwrap();
    let good = process.load(GAME);
    // A shelf cannot name a picture twice.
    process.save(save(2, 2, Some(&[1, 1]))).unwrap_err();
    assert_eq!(process.load(GAME), good);
}

#[test]
fn a_picture_is_kept_once_for_as_long_as_any_game_names_it() {
    let (_folder, file) = new_file();
    let mut process = Process::on(&file);
    let kept = || -> Vec<u8> {
        let db = rusqlite::Connection::open(&file).unwrap();
        let mut lengths = db.prepare("SELECT length(bytes) FROM pictures ORDER BY 1").unwrap();
        lengths.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    };
    let mut first = campaign(vec![(CAVE, shelf(true, &[("a", Some(1))], Some(&[1, 2])))]);
    first.pictures = [1, 2, 3].map(picture).into();
    process.save(with(whole(GAME, 1, &[]), first)).unwrap();
    assert_eq!(kept(), [1, 2]);

    let mut copy = campaign(Vec::new());
    copy.campaign.as_mut().unwrap().copied_from = Some(GAME);
    process.save(with(whole(OTHER, 1, &[]), copy)).unwrap();
    assert_eq!(process.board(OTHER, CAVE), process.board(GAME, CAVE));
    let fewer = campaign(vec![(CAVE, shelf(false, &[], Some(&[2])))]);
    process.save(with(changes(GAME, 2, &[]), fewer)).unwrap();
    assert_eq!(kept(), [1, 2]);
    process.ask(StorageRequest::Delete(OTHER));
    assert_eq!((kept(), process.board(GAME, CAVE).pictures), (vec![2], [picture(2)].into()));
}

#[test]
fn the_largest_board_from_a_seed_takes_under_two_megabytes() {
    let recipe = Recipe::new(Seed::new("large").unwrap(), BoardSize::new(1024, 1024).unwrap());
    let board = Board::new(Name::new("Large").unwrap(), recipe.grow());
    let records = board_records(None, &board).into_iter().map(|(key, it)| (key.to_string(), it));
    let shelf = ShelfChanges { whole: true, records: records.collect(), pictures: None };
    let (_folder, file) = new_file();
    Process::on(&file).save(with(whole(GAME, 1, &[]), campaign(vec![(CAVE, shelf)]))).unwrap();

    let bytes = std::fs::metadata(&file).unwrap().len();
    assert!(bytes <= 2_000_000, "{bytes} bytes");
    assert!(decode_board(Process::on(&file).board(GAME, CAVE).records).unwrap() == board);
}
