//! `.skerry` files. One that opens can be written again, played on and exported.

use std::collections::BTreeMap;

use skerry_maps::archive::{self, Archive};
use skerry_maps::export::{self, TiledFormat};
use skerry_maps::{Info, Map, Progress, encode_png, import_tiled};
use skerry_sim::{BoardId, MasterKey, State, Table, Venue};

use crate::boards::{name, skirmish};
use crate::input::unpack;
use crate::play::{OWNER, restored};
use crate::{Node, fixtures};

/// Exports of larger boards take too long to be worth a turn.
const MOST_TILES_EXPORTED: u64 = 1 << 12;
/// An export to Tiled takes as long as some tens of other inputs.
const ONE_TO_TILED_IN: u8 = 8;

pub fn seeds() -> Vec<Node> {
    let plain = archive::write(&Archive::Board(skirmish().into()), &Progress::default()).unwrap();
    [fixtures::BOARD, fixtures::CAMPAIGN, &plain].map(|file| Node::list([unpack(file)])).into()
}

pub fn run(input: &[Node]) -> bool {
    let Some(file) = input.first().map(Node::pack) else { return false };
    let Ok(read) = archive::read(&file, &Progress::default()) else { return false };
    assert_survives_writing(&read);
    let map = read.into_map().expect("reading checks every board");
    use_map(&map);
    let luck = blake3::hash(&file).as_bytes()[0];
    if is_small(&map) && luck.is_multiple_of(ONE_TO_TILED_IN) {
        through_tiled(&map, if luck < 128 { TiledFormat::Tmx } else { TiledFormat::Tmj });
    }
    true
}

pub fn assert_survives_writing(original: &Archive) {
    let file = archive::write(original, &Progress::default()).expect("it can be written");
    let again = archive::read(&file, &Progress::default()).expect("it can be read back");
    assert!(again == *original, "it was changed by being written and read");
}

fn is_small(map: &Map) -> bool {
    let Info { width, height, .. } = Info::of(&map.board);
    u64::from(width) * u64::from(height) <= MOST_TILES_EXPORTED
}

fn use_map(map: &Map) {
    let table = Table::new(BoardId(1), map.board.clone(), MasterKey([0; 32]));
    let state = State::tabletop(name("Table"), OWNER, table);
    assert_eq!(restored(&state).hash(), state.hash());
    if !is_small(map) {
        return;
    }
    Venue::new(&map.board).expect("any sound board is a venue");
    let public = map.for_players();
    assert_eq!(public.board.check(), Ok(()), "the players' map");
    assert!(public.board.notes.is_empty() && public.board.pieces.values().all(|it| !it.hidden));
    export::height_map(&map.board).expect("any board has heights");
    let Info { width, height, .. } = Info::of(&map.board);
    let blank = encode_png([width, height], &vec![0; 4 * (width * height) as usize]).unwrap();
    let uvtt = export::uvtt(&map.board, &blank).expect("any board has walls and lights");
    serde_json::from_slice::<serde_json::Value>(&uvtt).expect("a Universal VTT file is JSON");
}

fn through_tiled(map: &Map, format: TiledFormat) {
    let Ok(files) = export::tiled(map, "map", format, &Progress::default()) else { return };
    let mut nothing_else = BTreeMap::<String, Vec<u8>>::new();
    let back = import_tiled("map", &files[0].bytes, &mut nothing_else, &Progress::default());
    let (was, now) = (&map.board, back.expect("an export can be imported").map.board);
    assert!(now.terrain == was.terrain, "the terrain was changed by a trip through Tiled");
    assert_eq!(now.pieces, was.pieces);
    assert_eq!(now.art, was.art);
    assert_eq!((&now.areas, now.arrival, &now.notes), (&was.areas, was.arrival, &was.notes));
    assert!(now == *was, "the board was changed by a trip through Tiled");
}
