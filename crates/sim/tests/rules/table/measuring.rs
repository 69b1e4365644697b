//! Ways, templates, and what a board's hash and check cover.

use std::sync::Arc;

use super::*;

#[test]
fn a_pieces_way_goes_round_a_wall_and_is_straight_when_there_is_none() {
    let mut game = Sitting::new();
    game.order(ADA, wall(rect([5, 0], [5, 6]))).order(ADA, wall(rect([20, 20], [24, 24])));
    let way = |to| piece_path(game.0.terrain(), &piece_of(BEN, tile(3, 3)), to, NO_CEILING);
    assert_eq!(way(tile(0, 9)).distance, Length::tiles(6));
    let round = way(tile(7, 3));
    assert_eq!((round.distance, round.is_clear), (Length::tiles(10), true));
    assert!(round.tiles.contains(&tile(5, 7)));
    let shut_in = way(tile(22, 22));
    assert_eq!((shut_in.distance, shut_in.is_clear), (Length::tiles(19), false));
    assert_eq!(way(tile(3, 3)).tiles, [tile(3, 3)]);
}

#[test]
fn templates_cover_the_tiles_that_a_player_would_count() {
    let board = rect([0, 0], [39, 39]);
    let tiles = |kind, to| Ruler { kind, from: tile(10, 10), to }.tiles(board);
    assert_eq!(tiles(RulerKind::Circle, tile(10, 10)).len(), 1);
    assert_eq!(tiles(RulerKind::Circle, tile(12, 10)).len(), 21);
    let cone = [(11, 10), (12, 9), (12, 10), (12, 11), (13, 9), (13, 10), (13, 11)];
    assert_eq!(
        tiles(RulerKind::Cone, tile(13, 10)),
        cone.map(|(x, y)| tile(x, y)).into_iter().collect()
    );
    assert!(tiles(RulerKind::Circle, tile(39, 39)).tiles().all(|it| board.contains(it)));
}

#[test]
fn the_content_hash_ignores_the_name_and_ids_and_nothing_else() {
    let with = |ids: [u64; 2]| {
        let pieces =
            [0, 1].map(|it| (PieceId(ids[it]), Arc::new(piece_of(BEN, tile(it as i64, 0)))));
        Board { pieces: Arc::new(pieces.into()), ..meadow(8) }
    };
    let board = with([1, 2]);
    assert_eq!(board.content_hash(), Board { name: name("Other"), ..with([9, 4]) }.content_hash());
    for other in [
        meadow(8),
        Board { terrain: meadow(9).terrain, ..board.clone() },
        Board { arrival: tile(0, 0), ..board.clone() },
        Board { notes: "Rats".into(), ..board.clone() },
        Board { fog: Arc::new([tile(5, 5)].into_iter().collect()), ..board.clone() },
    ] {
        assert_ne!(other.content_hash(), board.content_hash(), "{other:?}");
    }
}

#[test]
fn a_board_with_anything_beyond_its_edge_is_refused() {
    let mut overhanging = meadow(8);
    overhanging
        .terrain
        .set_region(Default::default(), meadow(9).terrain.region(Default::default()));
    let giant = Arc::new(Piece { size: 3, ..piece_of(BEN, tile(6, 6)) });
    for (board, what) in [
        (overhanging, "some terrain"),
        (Board { arrival: tile(-1, 0), ..meadow(8) }, "the arrival point"),
        (Board { fog: Arc::new([tile(8, 0)].into_iter().collect()), ..meadow(8) }, "some fog"),
        (Board { pieces: Arc::new([(HERO, giant)].into()), ..meadow(8) }, "a piece"),
    ] {
        assert_eq!(board.check(), Err(BoardError::Outside(what)));
    }
    assert_eq!((meadow(8).check(), meadow(8).tile_count()), (Ok(()), 64));
}
