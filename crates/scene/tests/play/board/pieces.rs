//! Placing, dragging and drawing pieces.

use skerry_frame::{Page, Projection};
use skerry_scene::{BoardAction, Choice, Gallery, Poster, PosterOptions, Shot, Tool, still_with};
use skerry_sim::{BlobId, Health, PieceChange, Refusal, Status, TableRefusal, TurnCommand};

use super::*;
use crate::kit::{in_world, sprites};

const KNIGHT: PieceId = PieceId(1);

fn goblin() -> Piece {
    Piece::new(Name::new("Goblin").unwrap(), Portrait::Figure(Figure::Goblin), at(0, 0))
}

fn knight_drawn(table: &Table) -> glam::DVec3 {
    let frame = table.scene.frame();
    let knight = sprites(frame, "figure/knight").next().unwrap();
    in_world(frame, knight.at).extend(knight.at.z.into())
}

#[test]
fn placed_pieces_are_numbered_and_are_a_players_own() {
    by_each_hand(
        || playing(lawn()),
        |table, hand| {
            table.choose(Choice::Piece(goblin())).drag(hand, &[(8, 8)]);
            assert_eq!(table.hud().tool, Tool::Play, "a player's next drag moves it");
            table.choose(Choice::Piece(goblin()));
            table.act(hand, BoardAction::Rotate).drag(hand, &[(10, 8)]);
            let mut placed: Vec<_> = table
                .board()
                .pieces
                .values()
                .map(|it| (it.name.as_str(), it.at, it.facing))
                .collect();
            placed.sort();
            assert_eq!(placed, [("Goblin", at(8, 8), 0), ("Goblin 2", at(10, 8), 1)]);
            assert!(table.board().pieces.values().all(|piece| piece.owners == [ME].into()));
            assert_eq!(table.act(hand, BoardAction::Delete).board().pieces.len(), 1);
        },
    );
}

#[test]
fn a_large_piece_is_kept_wholly_on_the_board() {
    let mut table = mastering(lawn());
    table.choose(Choice::Piece(Piece { size: 3, ..goblin() })).drag(Hand::Keys, &[(23, 0)]);
    assert_eq!(table.board().pieces.values().next().unwrap().footprint(), rect((21, 0), (23, 2)));
    assert_eq!(sprites(table.scene.frame(), "figure/goblin").next().unwrap().scale, 3.0);
}

#[test]
fn a_dragged_piece_lifts_and_shows_the_length_of_its_way_round_walls() {
    by_each_hand(
        || playing(with_piece(hut(false), 1, at(11, 10), Some(ME))),
        |table, hand| {
            table.begin(hand, at(11, 10)).wait(1.0).move_to(hand, at(7, 7)).wait(0.3);
            assert!(knight_drawn(table).z > f64::from(LAWN) + 1.0);
            assert!(table.shows_label("6"), "{:?}", table.labels());
            assert!(table.sent.is_empty());
            table.end(hand, at(7, 7)).wait(0.3);
            assert_eq!(table.board().pieces[&KNIGHT].at, at(7, 7));
            assert_eq!(knight_drawn(table), glam::DVec3::new(7.5, 7.5, LAWN.into()));
        },
    );
}

#[test]
fn a_piece_taken_by_its_head_does_not_jump() {
    let mut table = mastering(with_piece(lawn(), 1, at(8, 14), None));
    let [from, to] =
        [at(8, 14), at(10, 14)].map(|tile| table.on_screen(tile.centre(), f32::from(LAWN) + 3.5));
    table.mouse_down(from, 0).point(to).lift(to);
    assert_eq!(table.board().pieces[&KNIGHT].at, at(10, 14));
}

#[test]
fn anothers_piece_can_be_selected_but_not_moved() {
    by_each_hand(
        || playing(with_piece(lawn(), 1, at(8, 8), Some(BEN))),
        |table, hand| {
            assert_eq!(table.drag(hand, &[(8, 8)]).hud().selected_piece, Some(KNIGHT));
            assert_eq!(table.scene.take_refusal(), None);
            table.drag(hand, &[(8, 8), (12, 8)]);
            assert_eq!(table.scene.take_refusal(), Some(Refusal::Table(TableRefusal::NotOwner)));
            assert!(table.sent.iter().all(|command| !matches!(command, Command::Table(_))));
        },
    );
}

#[test]
fn anothers_move_hops_through_the_door() {
    let mut table = playing(with_piece(hut(false), 1, at(11, 10), None));
    table.ben_does(TableCommand::ChangePiece(
        KNIGHT,
        PieceChange::Move { to: at(7, 7), ceiling: NO_CEILING },
    ));
    let way: Vec<_> = (0..90).map(|_| knight_drawn(table.wait(0.01))).collect();
    assert!(way.windows(2).all(|pair| pair[0].distance(pair[1]) < 0.5));
    assert!(way.iter().any(|at| at.truncate().distance([9.5, 7.5].into()) < 0.2));
    assert!(way.iter().any(|at| at.z > f64::from(LAWN) + 0.5));
    assert_eq!(way[89].truncate(), [7.5, 7.5].into());
}

#[test]
fn in_a_crowd_only_ones_own_and_those_picked_out_are_named() {
    let crowd = (1..=10).fold(lawn(), |board, id| {
        with_piece(board, id, at(4 + id as i64, 16), (id == 2).then_some(ME))
    });
    let mut table = playing(crowd);
    table.choose(Choice::SelectPiece(Some(PieceId(4)))).move_to(Hand::Mouse, at(14, 16));
    table.ben_does(TableCommand::ChangePiece(PieceId(7), PieceChange::Initiative(Some(12))));
    table.ben_does(TableCommand::Turns(TurnCommand::Next)).wait(0.2);
    let names: Vec<_> =
        table.labels().into_iter().filter(|label| label.starts_with("Knight")).collect();
    assert_eq!(names, ["Knight 2", "Knight 4", "Knight 7", "Knight 10"]);
    assert_eq!(sprites(table.scene.frame(), "mark/turn").count(), 1);
}

#[test]
fn health_and_statuses_show_over_a_piece() {
    let mut table = playing(with_piece(lawn(), 1, at(8, 8), None));
    for change in [
        PieceChange::Health(Some(Health { now: 3, most: 12 })),
        PieceChange::Mark(Status::Asleep, true),
    ] {
        table.ben_does(TableCommand::ChangePiece(KNIGHT, change));
    }
    let frame = table.wait(0.2).scene.frame();
    let lengths: Vec<_> = frame.lines.iter().map(|line| line.to.x - line.from.x).collect();
    assert!((lengths[1] / lengths[0] - 0.25).abs() < 0.01, "{lengths:?}");
    assert_eq!(sprites(frame, "status/asleep").count(), 1);
}

#[test]
fn a_token_stands_on_a_base_and_gets_its_picture_when_that_arrives() {
    let picture = BlobId::of(b"face");
    let mut table = playing(lawn());
    table
        .choose(Choice::Piece(Piece { portrait: Portrait::Token(picture), ..goblin() }))
        .drag(Hand::Touch, &[(8, 8)]);
    assert_eq!(sprites(table.scene.frame(), "figure/base").count(), 1);
    assert!(table.scene.frame().cutouts.is_empty());
    let mut gallery = Gallery::default();
    gallery.insert(picture, Arc::new(Page::new([2, 2], vec![255; 16]).unwrap()));
    table.scene.set_gallery(gallery);
    assert_eq!(table.step().cutouts.len(), 1);
    let still = still_with(&table.host, &Shot::new([1280, 720]), &table.scene.look());
    assert_eq!(
        (still.cutouts.len(), still.regions.is_empty(), sprites(&still, "ship/").count()),
        (1, false, 0)
    );
}

#[test]
fn a_key_goes_through_ones_own_pieces_with_the_cursor_on_each() {
    let board = [(1, Some(ME)), (2, None), (3, Some(ME))].into_iter();
    let mut table = playing(
        board.fold(lawn(), |board, (id, owner)| with_piece(board, id, at(3 * id as i64, 8), owner)),
    );
    for id in [1, 3, 1] {
        let hud =
            table.take_up(Hand::Keys, Tool::Ruler).act(Hand::Keys, BoardAction::NextPiece).hud();
        assert_eq!(
            (hud.selected_piece, hud.cursor.unwrap().piece),
            (Some(PieceId(id)), Some(PieceId(id)))
        );
    }
    table.tap("Space").tap("ArrowDown").tap("Space");
    assert_eq!(table.board().pieces[&KNIGHT].at, at(3, 9));
}

#[test]
fn a_poster_has_the_pieces_under_its_ceiling_in_either_projection() {
    let hill = lawn_with(24, |tile, stack| {
        if tile == at(3, 3) {
            *stack = Stack::ground(Tile::Rock, 9);
        }
    });
    let board = with_piece(with_piece(hill, 1, at(3, 3), None), 2, at(9, 9), None);
    for projection in [Projection::Isometric, Projection::TopDown] {
        for (ceiling, count) in [(NO_CEILING, 2), (4, 1)] {
            let options = PosterOptions { projection, ceiling, ..PosterOptions::default() };
            let mut poster = Poster::new(&board, &Gallery::default(), options).unwrap();
            let frames: Vec<_> =
                poster.strips().concat().into_iter().filter_map(|it| poster.frame(it)).collect();
            let drawn =
                frames.iter().flat_map(|frame| sprites(frame, "figure/").map(|it| it.at.z as i16));
            assert_eq!(drawn.collect::<std::collections::BTreeSet<_>>().len(), count);
            assert!(frames.iter().all(|frame| frame.labels.is_empty()));
        }
    }
}

#[test]
fn a_piece_under_a_roof_is_only_a_silhouette_until_the_roof_is_off() {
    let mut table = playing(with_piece(hut(true), 1, at(6, 6), None));
    let health = PieceChange::Health(Some(Health { now: 3, most: 12 }));
    let frame = table.ben_does(TableCommand::ChangePiece(KNIGHT, health)).wait(0.2).scene.frame();
    assert!(sprites(frame, "figure/knight").next().unwrap().silhouette);
    assert!(frame.lines.is_empty() && !table.shows_label("Knight 1"));
    assert!(!table.tap("PageDown").scene.frame().lines.is_empty() && table.shows_label("Knight 1"));
}

#[test]
fn a_poster_drawn_without_fog_has_no_ghosts_where_the_fog_was() {
    let mut board = with_piece(lawn(), 1, at(6, 6), None);
    board.fog = Arc::new(board.rect().tiles().collect());
    let mut poster = Poster::new(&board, &Gallery::default(), PosterOptions::default()).unwrap();
    let frame = poster.frame(poster.strips()[0][0]).unwrap();
    assert_eq!(sprites(&frame, "figure/").map(|it| it.opacity).collect::<Vec<_>>(), [1.0]);
}
