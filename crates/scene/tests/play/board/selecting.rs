//! The selection and the clipboard.

use skerry_scene::{BoardAction, Tool};
use skerry_sim::{BlobId, Clipping, Keeping, Lie, OwnArt, OwnTile};
use skerry_world::Tile;

use super::*;

/// A rug two tiles long.
fn rug() -> Board {
    lawn_with(24, |tile, stack| {
        if rect((8, 8), (9, 8)).contains(tile) {
            stack.put(&Tile::BlueRug.into(), LAWN);
        }
    })
}

fn select_rug(table: &mut Table, hand: Hand) -> &mut Table {
    table.take_up(hand, Tool::Select).drag(hand, &[(8, 8), (9, 8)]);
    assert_eq!(table.hud().selection, Some(rect((8, 8), (9, 8))));
    table
}

fn show(table: &mut Table, board: Board) {
    table.host.apply(ME, &TableCommand::Keeping(Keeping::Show(BoardId(2), board)).into());
    table.wait(0.3);
}

#[test]
fn dragging_a_selection_moves_what_is_in_it() {
    by_each_hand(
        || mastering(rug()),
        |table, hand| {
            select_rug(table, hand).drag(hand, &[(9, 8), (13, 11)]);
            assert_eq!(table.tiles_with(Tile::BlueRug), [at(12, 11), at(13, 11)]);
            assert_eq!(table.hud().selection, Some(rect((12, 11), (13, 11))));
            assert_eq!(table.drag(hand, &[(5, 5)]).hud().selection, None);
        },
    );
}

#[test]
fn four_turns_bring_a_selection_back() {
    by_each_hand(
        || mastering(rug()),
        |table, hand| {
            select_rug(table, hand).act(hand, BoardAction::Rotate);
            assert_eq!(table.tiles_with(Tile::BlueRug), [at(8, 8), at(8, 9)]);
            (0..3).for_each(|_| _ = table.act(hand, BoardAction::Rotate));
            assert_eq!(table.board().terrain, rug().terrain);
        },
    );
}

#[test]
fn a_copy_can_be_turned_and_set_down() {
    by_each_hand(
        || mastering(rug()),
        |table, hand| {
            select_rug(table, hand).act(hand, BoardAction::Copy).act(hand, BoardAction::Paste);
            assert!(table.hud().is_pasting);
            table.act(hand, BoardAction::Rotate).drag(hand, &[(14, 12)]);
            assert_eq!(
                table.tiles_with(Tile::BlueRug),
                [at(8, 8), at(9, 8), at(14, 12), at(14, 13)]
            );
            assert!(!table.hud().is_pasting);
        },
    );
}

#[test]
fn deleting_takes_what_stands_there_and_then_the_ground() {
    by_each_hand(
        || mastering(hut(true)),
        |table, hand| {
            table.act(hand, BoardAction::SelectAll).act(hand, BoardAction::Delete);
            assert_eq!(table.board().terrain, lawn().terrain);
            assert!(table.act(hand, BoardAction::Delete).board().terrain.edited().is_empty());
            table.act(hand, BoardAction::Undo).act(hand, BoardAction::Undo);
            assert_eq!(table.board().terrain, hut(true).terrain);
        },
    );
}

#[test]
fn what_is_cut_can_be_pasted_on_another_board() {
    by_each_hand(
        || mastering(rug()),
        |table, hand| {
            select_rug(table, hand).act(hand, BoardAction::Cut);
            assert_eq!(table.board().terrain, lawn().terrain);
            show(table, lawn_with(16, |_, _| {}));
            assert_eq!(table.hud().selection, None);
            table.act(hand, BoardAction::Paste).drag(hand, &[(5, 6)]);
            assert_eq!(table.tiles_with(Tile::BlueRug), [at(5, 6), at(6, 6)]);
        },
    );
}

#[test]
fn imported_tiles_bring_their_art_to_the_board_that_they_are_pasted_on() {
    let art = |name: &str| {
        let (picture, lie) = (BlobId::of(name.as_bytes()), Lie::Flat);
        let clipping = Clipping {
            picture,
            rect: [0, 0, 8, 8],
            lie,
            offset: [0; 2],
            size: [1024; 2],
            opacity: 255,
        };
        Arc::new(OwnArt {
            tiles: vec![OwnTile { name: name.into(), layer: 0, clipping }],
            ..OwnArt::default()
        })
    };
    let mosaic = lawn_with(24, |_, stack| stack.put(&TileRef::Own { layer: 0, index: 0 }, LAWN));
    let mut table = mastering(Board { art: art("mosaic"), ..mosaic });
    select_rug(&mut table, Hand::Mouse).act(Hand::Mouse, BoardAction::Copy);
    show(&mut table, Board { art: art("mud"), ..lawn() });
    for y in [5, 7] {
        table.act(Hand::Mouse, BoardAction::Paste).drag(Hand::Mouse, &[(5, y)]);
        assert_eq!(table.top(at(5, y)), Some(TileRef::Own { layer: 0, index: 1 }));
    }
    let names: Vec<_> = table.board().art.tiles.iter().map(|tile| &*tile.name).collect();
    assert_eq!(names, ["mud", "mosaic"]);
}
