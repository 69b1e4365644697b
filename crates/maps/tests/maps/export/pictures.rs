//! Height maps, the atlas, and the names of files.

use serde_json::Value;
use skerry_maps::export::{Format, atlas, file_stem, height_map};
use skerry_maps::{Picture, Progress};
use skerry_sim::Board;
use skerry_world::{BoardSize, Stack, Terrain, Tile};

use super::kit::*;

#[test]
fn a_height_map_reads_back_to_the_same_heights() {
    let every_height = Terrain::board(BoardSize::new(64, 3).unwrap(), |at, stack| {
        *stack = Stack::ground(Tile::Rock, ((at.x + 20 * at.y) % 64) as i16 - 15);
    });
    for board in [island(50).board, Board::new(name("Ramp"), every_height)] {
        let heights =
            Picture::decode("heights.png", &height_map(&board).unwrap()).unwrap().heights();
        let back = heights.import(&heights.options(), &Progress::default()).unwrap().map.board;
        assert_eq!(back.rect(), board.rect());
        for at in board.rect().tiles() {
            assert_eq!(back.terrain.surface(at).height, board.terrain.surface(at).height, "{at:?}");
        }
    }
}

#[test]
fn a_height_map_has_sixteen_bits_and_says_what_they_mean() {
    let image = png(&height_map(&drawn(&[" sR"])).unwrap());
    let values: Vec<_> =
        image.samples.as_chunks().0.iter().map(|&it| u16::from_be_bytes(it)).collect();
    assert_eq!(values, [0, 16_384, 23_552]);
    assert_eq!((&*image.texts["skerry:sea_level"], &*image.texts["skerry:relief"]), ("0.25", "64"));
    assert!(image.texts["Copyright"].contains("CC0"));
}

#[test]
fn the_atlas_has_true_colours_an_index_and_its_licence() {
    let [image, index, licence] = &*atlas("art").unwrap() else { panic!("not three files") };
    let (index, pixels): (Value, _) =
        (serde_json::from_slice(&index.bytes).unwrap(), png(&image.bytes));
    assert!(index["image"] == *image.name && holds(&licence.bytes, "CC0 1.0"));

    let frame =
        &index["frames"][index["sprites"]["figure/knight"]["first"].as_u64().unwrap() as usize];
    let read = |field: &str| {
        [0, 1].map(|axis| frame["isometric"]["body"][field][axis].as_u64().unwrap() as usize)
    };
    let ([left, top], [width, height]) = (read("at"), read("size"));
    let rows =
        pixels.samples.as_chunks::<4>().0.chunks(pixels.size[0] as usize).skip(top).take(height);
    let knight: Vec<_> = rows.flat_map(|row| &row[left..left + width]).collect();
    assert!(knight.iter().filter(|it| it[3] == 255).count() > 100);
    assert!(
        knight.iter().all(|it| matches!(it[3], 0 | 255) && !matches!(it, [255, 0..=4, 255, _]))
    );
}

#[test]
fn any_name_makes_a_safe_file_name() {
    let cases = [
        ("Zoë's inn & yard", "Zoë's inn & yard"),
        ("../../etc/passwd", "etc passwd"),
        ("C:\\<a>|\"b\"?*\n\u{1b}c.", "C a b c"),
        ("--help", "help"),
        ("nul.txt", "_nul.txt"),
        ("COM1", "_COM1"),
        ("Combat", "Combat"),
        ("...", "map"),
    ];
    for (name, stem) in cases {
        assert_eq!(file_stem(name), stem);
    }
    assert_eq!(file_stem(&"語".repeat(99)), "語".repeat(66));
}

#[test]
fn extensions_are_known_in_any_case() {
    assert_eq!(
        ["TMX", "uvtt", "txt"].map(Format::of_extension),
        [Some(Format::Tmx), Some(Format::Uvtt), None]
    );
}
