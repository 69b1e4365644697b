//! A board as records and as parts: its size, its damage, and bombs.

use std::sync::Arc;

use skerry_protocol::{
    DecodeError, board_records, decode_board, decode_game_on, encode_board, encode_player,
    encode_region, encode_root,
};
use skerry_world::{Recipe, RegionPos, Seed, TileRef};

use super::*;

fn furnished() -> Board {
    let ghost = Arc::new(Piece { hidden: true, ..piece("Ghost", tile(1, 1)) });
    let mut board =
        Board { notes: "Line\r\n<&>".into(), ..samples::state().board().unwrap().clone() };
    Arc::make_mut(&mut board.pieces).insert(FOE, ghost);
    board
}

#[test]
fn a_board_comes_back_the_same_from_its_records_in_any_order() {
    let opened = decode_board(encode_board(&furnished()).iter().rev()).unwrap();
    assert_eq!((opened.content_hash(), opened), (furnished().content_hash(), furnished()));
}

#[test]
fn any_lost_or_doubled_record_is_noticed() {
    let records = encode_board(&furnished());
    for (place, record) in records.iter().enumerate() {
        assert!(decode_board(records[..place].iter().chain(&records[place + 1..])).is_err());
        assert!(decode_board(records.iter().chain([record])).is_err());
    }
}

#[test]
fn an_edit_rewrites_only_what_it_touched() {
    let mut evening = Evening::new();
    evening
        .give(AddPiece(HERO, piece("Hero", tile(1, 1))))
        .give(AddPiece(FOE, piece("Foe", tile(2, 2))));
    let mut written = |command| {
        let before = evening.seen().clone();
        let records = board_records(Some(&before), evening.give(command).seen());
        records.into_iter().map(|(key, it)| (key.to_string(), it.is_some())).collect::<Vec<_>>()
    };
    assert_eq!(written(paint(square(33, 1, 2), Tile::Sand)), [("region/1/0".into(), true)]);
    assert_eq!(written(move_to(HERO, tile(3, 3))), [("piece/0000000000000001".into(), true)]);
    assert_eq!(
        written(RemovePiece(FOE)),
        [("head".into(), true), ("piece/0000000000000002".into(), false)]
    );
}

#[test]
fn a_save_opens_on_a_board_that_was_stored_apart_and_leaves_its_secrets_out() {
    let state = samples::state();
    let root = encode_root(&state, Epoch(0));
    let records = [root].into_iter().chain(state.players().iter().map(|it| encode_player(it)));
    let (opened, _) = decode_game_on(records, &furnished()).unwrap();
    assert_eq!(opened.table().unwrap().board_id, FIRST);
    assert_eq!(opened.board(), state.board());
    assert_eq!(opened.table().unwrap().turns, state.table().unwrap().turns);
}

#[test]
fn generated_land_takes_under_two_kilobytes_a_region_and_reaches_a_latecomer_too() {
    let size = BoardSize::new(384, 384).unwrap();
    let terrain = Recipe { land: 90, ..Recipe::new(Seed::new("size").unwrap(), size) }.grow();
    let board = Board::new(name("Land"), terrain);
    let bytes: usize = encode_board(&board).iter().map(Vec::len).sum();
    assert!(bytes < 144 * 1900, "{bytes}");

    let mut evening = Evening::new();
    let id = evening.keeper.add_board(board.clone()).unwrap();
    evening.keeper.show(id).unwrap();
    evening.turn().turn();
    assert_eq!(evening.state.table().unwrap().deliveries[&ADA].parts().len(), 4);
    evening.state = restored(&evening.state);
    let turns = evening.settle();
    assert!(turns <= 4, "{turns}");
    assert_eq!(*evening.shown(), board);
}

/// Tiles of the board's own, which do not pack.
fn clutter(size: BoardSize, layers: u16) -> Terrain {
    Terrain::board(size, |at, stack| {
        for layer in 0..layers {
            stack.put(&TileRef::Own { layer, index: (at.scramble(layer.into()) >> 54) as u32 }, 0);
        }
    })
}

#[test]
fn a_region_that_is_larger_than_a_turn_is_pasted_in_halves() {
    let mut evening = Evening::new();
    let clip = clutter(BoardSize::new(32, 32).unwrap(), 20);
    let paste = Edit(
        skerry_world::Edit::Paste { clip: clip.clone(), to: tile(0, 0), turns: 0 },
        Drag::Begins,
    );
    assert_eq!(evening.keeper.give(paste.clone().into()), Err(BoardError::UnknownOwnTile.into()));
    evening.give(AddArt(Arc::new(samples::art(1024)))).give(paste).settle();
    assert_eq!(
        evening.shown().terrain.region(RegionPos::default()),
        clip.region(RegionPos::default())
    );
}

#[test]
fn a_few_small_records_cannot_fill_the_memory() {
    let mut tower = Stack::default();
    (0..256).for_each(|layer| tower.put(&TileRef::Own { layer, index: 0 }, 0));
    let dense =
        Terrain::board(BoardSize::new(32, 32).unwrap(), |_, stack| stack.clone_from(&tower));
    let dense = dense.region(RegionPos::default());
    let mut taken = 0;
    let records =
        (0..1024).map(|x| encode_region(RegionPos::new(x, 0), &dense)).inspect(|_| taken += 1);
    assert!(matches!(decode_board(records), Err(DecodeError::TooLarge { .. })));
    assert!(taken < 100, "{taken}");
}
