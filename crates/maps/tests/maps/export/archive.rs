//! The `.skerry` file.

use std::path::Path;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use skerry_maps::archive::{self, Archive, Backup, PackedBoard};
use skerry_maps::{Info, Map, MapError, Progress};

use super::kit::{AWKWARD, drawn, holds, island, name, picture, png, village};

fn write(archive: &Archive) -> Vec<u8> {
    archive::write(archive, &Progress::default()).unwrap()
}

fn read(bytes: &[u8]) -> Result<Archive, MapError> {
    archive::read(bytes, &Progress::default())
}

fn backup(other: &Map) -> Backup {
    let packed = |map: &Map| PackedBoard::of(&map.board).unwrap();
    Backup {
        name: name(AWKWARD),
        game: [3; 16],
        key: [4; 32],
        shown: 5,
        boards: vec![(9, packed(other)), (5, packed(&village()))],
        pictures: village().pictures,
    }
}

/// A file with a true length and checksum, laid out as `docs/reference/files.md` says.
fn sealed(sections: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    let body: Vec<u8> =
        sections.iter().flat_map(|(tag, it)| [tag.to_vec(), counted(it)].concat()).collect();
    let length = (20 + body.len() as u64 + 32).to_le_bytes();
    let mut file = [b"\x89SKERRY\n".as_slice(), &1_u32.to_le_bytes(), &length, &body].concat();
    file.extend(*blake3::hash(&file).as_bytes());
    file
}

fn counted(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_le_bytes(), bytes].concat()
}

fn board_section(records: &[Vec<u8>]) -> (&'static [u8; 4], Vec<u8>) {
    (b"BORD", [0; 8].into_iter().chain(records.iter().flat_map(|it| counted(it))).collect())
}

#[test]
fn a_board_comes_back_whole_without_pictures_that_it_does_not_name() {
    let mut map = village();
    let stray = picture(&mut map, 8, [1, 2, 3]);
    let file = write(&Archive::Board(map.clone()));
    assert!(!file.windows(map.pictures[&stray].len()).any(|it| *it == *map.pictures[&stray]));
    assert_eq!(read(&file), Ok(Archive::Board(village())));
}

#[test]
fn a_backup_keeps_the_role_the_secrets_and_the_order_of_boards() {
    let backup = Archive::Campaign(backup(&island(40)));
    let restored = read(&write(&backup)).unwrap();
    assert_eq!(restored, backup);
    let Archive::Campaign(Backup { boards, .. }) = &restored else { panic!("not a campaign") };
    assert_eq!(boards[0].1.unpack(), Ok(island(40).board));
    assert_eq!(restored.into_map(), Ok(village()));
}

/// `SKERRY_BLESS=1` rewrites them, which is right only for a version that was never released.
#[test]
fn files_of_the_first_version_still_open() {
    let small = Map::from(drawn(&["~s.T"]));
    let fixtures =
        [("board-1", Archive::Board(village())), ("campaign-1", Archive::Campaign(backup(&small)))];
    for (stem, expected) in fixtures {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/{stem}.skerry"));
        if std::env::var_os("SKERRY_BLESS").is_some() {
            std::fs::write(&path, write(&expected)).unwrap();
        }
        let found = read(&std::fs::read(path).unwrap()).unwrap();
        if let Archive::Campaign(found) = &found {
            assert_eq!((found.name.as_str(), found.game, found.key), (AWKWARD, [3; 16], [4; 32]));
            assert_eq!(found.boards[0].1.unpack().as_ref(), Ok(&small.board));
        }
        let (found, expected) = (found.into_map().unwrap(), village());
        let shown = |map: &Map| {
            let pixels = map.pictures.values().map(|it| png(it).samples);
            (
                map.board.terrain.clone(),
                map.board.notes.clone(),
                pixels.collect::<std::collections::BTreeSet<_>>(),
            )
        };
        assert_eq!(shown(&found), shown(&expected));
        assert_eq!(Info::of(&found.board), Info::of(&expected.board));
    }
}

#[test]
fn a_file_says_in_plain_text_whose_its_art_is() {
    let file = write(&Archive::Campaign(backup(&island(8))));
    assert!(holds(&file, "CC0") && holds(&file, &format!("\n- {AWKWARD}.png")));
    assert!(holds(&file, "\n- the token of Friend"));
}

#[test]
fn a_file_that_is_cut_anywhere_is_truncated() {
    let file = write(&Archive::Board(village()));
    for length in 1..file.len() {
        assert!(matches!(read(&file[..length]), Err(MapError::Truncated(_))), "at {length}");
    }
}

#[test]
fn any_changed_byte_is_noticed() {
    let mut file = write(&Archive::Board(village()));
    for place in 0..file.len() {
        file[place] ^= 0x10;
        let error = read(&file).unwrap_err();
        assert!(place < 20 || error.to_string() == "it is damaged: its checksum does not match");
        file[place] ^= 0x10;
    }
}

#[test]
fn a_newer_file_and_a_strange_one_are_told_apart() {
    let mut file = write(&Archive::Board(village()));
    file[8] = 2;
    assert_eq!(read(&file), Err(MapError::Newer { found: 2, known: 1 }));
    for strange in [b"".as_slice(), b"PK\x03\x04", b"<?xml version=\"1.0\"?><map/>"] {
        assert_eq!(read(strange), Err(MapError::NotA("a Skerry file")));
    }
}

#[test]
fn an_unknown_section_is_passed_over() {
    let board = board_section(&skerry_protocol::encode_board(&island(8).board));
    assert_eq!(read(&sealed(&[(b"NEWS", vec![1; 9]), board])), Ok(Archive::Board(island(8))));
}

#[test]
fn a_true_checksum_does_not_excuse_what_is_inside() {
    let board = || board_section(&skerry_protocol::encode_board(&island(8).board));
    let head = |shown: u8| {
        (b"CAMP", [[0; 48].as_slice(), &[shown, 0, 0, 0, 0, 0, 0, 0], b"Name"].concat())
    };
    let cases = [
        (vec![], "neither one board nor a campaign"),
        (vec![(b"BORD", vec![0; 10])], "longer than what holds it"),
        (vec![head(1), board()], "the board that it shows is not in it"),
        (vec![head(0), board(), board()], "two of its boards have one id"),
        (vec![board(); 513], "too large: it has over 512 boards"),
        (vec![board(), (b"PICT", vec![0; 17 << 20])], "bytes in a picture"),
    ];
    for (sections, cause) in cases {
        let error = read(&sealed(&sections)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error:?} lacks {cause:?}");
    }
}

#[test]
fn a_record_that_inflates_without_end_is_too_large() {
    let mut bomb = DeflateEncoder::new(Vec::new(), Compression::fast());
    std::io::copy(&mut std::io::Read::take(std::io::repeat(0), 64 << 20), &mut bomb).unwrap();
    // A field of a Protocol Buffers message, with its length in three bytes.
    let field = |number: u8, bytes: &[u8]| {
        let [low, middle, high] = [0, 7, 14].map(|shift| (bytes.len() >> shift) as u8 & 0x7f);
        [&[number << 3 | 2, low | 0x80, middle | 0x80, high], bytes].concat()
    };
    let region = field(7, &bomb.finish().unwrap());
    let checksum = field(2, &blake3::hash(&region).as_bytes()[..8]);
    let record = [vec![1 << 3, 1], checksum, field(5, &region)].concat();
    let error = read(&sealed(&[board_section(&[record])])).unwrap_err();
    assert!(matches!(error, MapError::TooLarge(_)), "{error}");
}

#[test]
fn info_counts_a_board_and_its_hash_ignores_the_name() {
    let mut board = village().board;
    let info = Info::of(&board);
    assert_eq!((info.width, info.height, info.pieces, info.areas), (16, 12, 5, 2));
    assert_eq!((info.name.as_str(), info.hash.len()), (AWKWARD, 64));
    board.name = name("Another");
    assert_eq!(Info::of(&board).hash, info.hash);
    board.arrival.x += 1;
    assert_ne!(Info::of(&board).hash, info.hash);
}
