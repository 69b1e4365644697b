//! Undo and redo, with others at work on the same board.

use skerry_sim::limits::{MAX_UNDO_STEPS, MAX_UNDO_WEIGHT};

use super::*;

fn raise(x: i64, drag: Drag) -> TableCommand {
    draw(Shape::Stroke { points: vec![tile(0, 0), tile(x, 0)], size: 1 }, Action::Raise, drag)
}

#[test]
fn a_drag_is_one_step_and_raises_each_tile_once() {
    let mut game = Sitting::new();
    let flat = game.board().clone();
    game.order(ADA, raise(3, Drag::Begins)).order(ADA, raise(35, Drag::Continues));
    let raised = game.board().clone();
    assert_eq!([0, 35].map(|x| raised.terrain.surface(tile(x, 0)).height), [2, 2]);
    assert_eq!(*game.order(ADA, Undo).board(), flat);
    game.refuses(ADA, Undo, TableRefusal::NothingToUndo);
    assert_eq!(*game.order(ADA, Redo).board(), raised);
}

#[test]
fn a_drag_that_began_with_no_change_neither_joins_nor_cancels_the_one_before() {
    let mut game = Sitting::new();
    let first = game.order(ADA, raise(3, Drag::Begins)).board().clone();
    let idle = paint(rect([9, 9], [9, 9]), Tile::Grass);
    assert_eq!(*game.order(ADA, idle.clone()).order(ADA, CancelDrag).board(), first);
    game.order(ADA, idle).order(ADA, raise(9, Drag::Continues));
    assert_eq!(*game.order(ADA, CancelDrag).board(), first);
    assert!(!game.table().can_redo(ADA));
}

#[test]
fn undo_leaves_what_another_has_changed_since() {
    let mut game = Sitting::new();
    game.order(ADA, LetAllBuild(true)).order(BEN, paint(rect([0, 0], [1, 0]), Tile::Sand));
    game.order(CAT, paint(rect([1, 0], [2, 0]), Tile::Rock)).order(BEN, Undo);
    assert_eq!([0, 1, 2].map(|x| game.ground(x, 0)), [Tile::Grass, Tile::Rock, Tile::Rock]);

    let health = Some(Health { now: 3, most: 9 });
    game.order(BEN, AddPiece(HERO, piece_of(BEN, tile(1, 1))))
        .order(BEN, move_to(HERO, tile(5, 5)));
    game.order(ADA, ChangePiece(HERO, PieceChange::Health(health))).order(BEN, Undo);
    let hero = &game.board().pieces[&HERO];
    assert_eq!((hero.at, hero.health), (tile(1, 1), health));
}

#[test]
fn the_oldest_steps_are_forgotten_and_the_busiest_builder_forgets_first() {
    let mut game = Sitting::new();
    game.order(ADA, LetAllBuild(true)).order(CAT, SetArrival(tile(0, 0)));
    for builder in [ADA, BEN] {
        for step in 0..MAX_UNDO_STEPS + 1 {
            game.order(
                builder,
                paint(rect([31, 31], [32, 32]), [Tile::Sand, Tile::Rock][step % 2]),
            );
        }
    }
    let steps = |id| game.table().histories[&id].done.len();
    assert_eq!(steps(CAT), 1);
    assert_eq!(steps(ADA) + steps(BEN), (MAX_UNDO_WEIGHT - 1) / 4);
    assert!(steps(ADA).abs_diff(steps(BEN)) <= 1);
}
