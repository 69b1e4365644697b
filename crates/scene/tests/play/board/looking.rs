//! The camera, picking, the slice and who sees what.

use glam::Vec2;
use skerry_frame::View;
use skerry_scene::{BoardAction, Choice, InputEvent, Role, Scene, Tool};
use skerry_sim::Keeping;
use skerry_world::Tile;

use super::*;
use crate::kit::{MIDDLE, WINDOW, generated, sprites};

fn shift(table: &mut Table, work: impl FnOnce(&mut Table)) -> Vec2 {
    let before = Vec2::from(table.over_lawn(at(10, 10)));
    work(table);
    Vec2::from(table.wait(0.1).over_lawn(at(10, 10))) - before
}

fn picked(table: &mut Table, tile: TilePos, z: f32) -> Option<Tile> {
    let place = table.on_screen(tile.centre(), z);
    table.take_up(Hand::Mouse, Tool::Pick).click(place).hud().options.tile.built_in()
}

#[test]
fn the_board_follows_the_middle_or_right_button_or_a_drag_with_space_and_is_not_drawn_on() {
    for (button, key) in [(1, "F13"), (2, "F13"), (0, "Space")] {
        let mut table = mastering(lawn());
        let moved = shift(table.lay(Tile::Soil), |table| {
            table
                .press(key)
                .mouse_down(MIDDLE, button)
                .point([700.0, 330.0])
                .lift([700.0, 330.0])
                .release(key);
        });
        assert_eq!(moved, Vec2::new(60.0, -30.0));
        assert!(table.sent.is_empty());
    }
}

#[test]
fn in_play_one_finger_drags_the_board_and_walks_nobody() {
    let mut table = playing(lawn());
    let moved = shift(&mut table, |table| {
        table.touch(1, [300.0, 300.0]).point([380.0, 340.0]).wait(0.4).lift([380.0, 340.0]);
    });
    assert_eq!(moved, Vec2::new(80.0, 40.0));
    assert!(table.sent.is_empty());
}

#[test]
fn two_fingers_keep_hold_of_the_tiles_that_they_are_on() {
    let mut table = mastering(lawn());
    let tiles = [at(8, 12), at(12, 8)];
    let from = tiles.map(|tile| table.over_lawn(tile));
    let to = [[from[0][0] - 100.0, from[0][1] + 50.0], [from[1][0] + 156.0, from[1][1] + 50.0]];
    table.lay(Tile::Soil).touch(1, from[0]).touch(2, from[1]);
    (0..2).for_each(|finger| {
        _ = table.input(InputEvent::PointerMove { id: finger as i32 + 1, at: to[finger] })
    });
    table.wait(0.5);
    for (tile, finger) in tiles.into_iter().zip(to) {
        assert!(Vec2::from(table.over_lawn(tile)).distance(finger.into()) < 2.0);
    }
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_rests_on_crisp_scales() {
    let mut table = mastering(lawn_with(256, |_, _| {}));
    let (tile, mut scales) = (at(120, 131), Vec::new());
    let pointer = table.over_lawn(tile);
    for delta in [-100.0, 100.0, 100.0, 100.0, 100.0, 100.0, 100.0, 100.0, 100.0] {
        table.point(pointer).input(InputEvent::Wheel { delta, pinch: false }).wait(0.5);
        assert!(Vec2::from(table.over_lawn(tile)).distance(pointer.into()) < 2.0);
        scales.push(table.scene.frame().view.scale);
    }
    assert_eq!(scales, [3.0, 2.0, 1.0, 0.5, 0.25, 0.125, 0.0625, 0.0625, 0.0625]);
}

#[test]
fn the_largest_board_can_be_fitted_and_cannot_be_lost() {
    let size = BoardSize::new(1024, 1024).unwrap();
    let mut table = mastering(Board { terrain: Terrain::empty(size), ..lawn() });
    table.act(Hand::Keys, BoardAction::Fit).wait(1.5);
    let shows = |table: &Table, tile| {
        let [x, y] = table.over_lawn(tile);
        (0.0..1280.0).contains(&x) && (0.0..720.0).contains(&y)
    };
    assert_eq!(table.scene.frame().view.scale, View::FURTHEST_SCALE);
    assert!(
        [at(0, 0), at(1023, 0), at(0, 1023), at(1023, 1023)]
            .into_iter()
            .all(|tile| shows(&table, tile))
    );
    table.tap("KeyB").press("KeyA").wait(5.0);
    assert!(shows(&table, at(0, 1023)));
}

#[test]
fn a_fitted_board_keeps_clear_of_the_open_panel() {
    let mut table = mastering(lawn_with(36, |_, _| {}));
    let corners = |table: &Table| [at(0, 35), at(35, 0)].map(|tile| table.over_lawn(tile)[0]);
    table.act(Hand::Keys, BoardAction::Fit).wait(1.5);
    assert!(corners(&table)[1] > 880.0, "{:?}", corners(&table));
    table.scene.set_dock(Some(880.0));
    table.act(Hand::Keys, BoardAction::Fit).wait(1.5);
    let [left, right] = corners(&table);
    assert!(left > 0.0 && (left + right - 880.0).abs() < 2.0, "{left} to {right}");
}

#[test]
fn the_camera_keeps_up_with_a_walker_until_the_board_is_dragged() {
    let mut table = playing(lawn_with(128, |_, _| {}));
    let off_centre = |table: &Table| table.on_screen(table.me().at(), LAWN.into())[0] - MIDDLE[0];
    table.press("KeyD").wait(5.0);
    assert!((100.0..200.0).contains(&off_centre(&table)), "{}", off_centre(&table));
    table
        .mouse_down(MIDDLE, 1)
        .point([660.0, 360.0])
        .lift([660.0, 360.0])
        .wait(2.0)
        .release("KeyD")
        .wait(0.3);
    assert!(off_centre(&table) > 400.0);
    assert!(off_centre(table.act(Hand::Keys, BoardAction::FindMe).wait(1.0)).abs() < 40.0);
}

#[test]
fn a_held_arrow_runs_the_cursor_on_and_the_camera_goes_with_it() {
    let mut table = mastering(lawn_with(128, |_, _| {}));
    let start = table.tap("ArrowRight").hud().cursor.unwrap().at;
    let end = table
        .press("ArrowRight")
        .wait(2.5)
        .release("ArrowRight")
        .wait(0.5)
        .hud()
        .cursor
        .unwrap()
        .at;
    assert!(end.x - start.x > 25 && end.y == start.y);
    assert!(table.over_lawn(end)[1] < 620.0);
}

#[test]
fn a_click_meets_trees_cliffs_walls_and_roofs_before_the_ground_behind_them() {
    let mut table = mastering(lawn_with(24, |tile, stack| match (tile.x, tile.y) {
        (14, 8) => stack.put(&Tile::Oak.into(), LAWN),
        (8, 14) => *stack = Stack::ground(Tile::Rock, 8),
        _ => {}
    }));
    assert_eq!(picked(&mut table, at(14, 8), 5.5), Some(Tile::Oak));
    assert_eq!(picked(&mut table, at(14, 8), 12.0), Some(Tile::Grass));
    assert_eq!(picked(&mut table, at(8, 14), 6.0), Some(Tile::Rock));
    let mut table = mastering(hut(true));
    assert_eq!(picked(&mut table, at(7, 7), 1.0), Some(Tile::TileRoof));
    assert_eq!(picked(&mut table, at(6, 9), 1.5), Some(Tile::StoneWall));
    assert_eq!(picked(table.tap("PageDown"), at(7, 7), 1.0), Some(Tile::Grass));
}

#[test]
fn the_slice_opens_a_building_at_one_press_and_ends_above_the_highest_roof() {
    by_each_hand(
        || mastering(hut(true)),
        |table, hand| {
            let whole = table.props_drawn();
            assert_eq!(table.act(hand, BoardAction::SliceDown).hud().slice, Some(LAWN + 3));
            assert_eq!(table.wait(0.1).props_drawn(), whole - 36);
            assert_eq!(table.act(hand, BoardAction::SliceUp).hud().slice, Some(LAWN + 4));
            assert_eq!(table.act(hand, BoardAction::SliceUp).hud().slice, None);
        },
    );
}

#[test]
fn a_roof_lifts_over_ones_avatar_or_the_selected_piece() {
    let mut table = playing(with_piece(hut(true), 1, at(6, 6), Some(ME)));
    let ceiling = |table: &mut Table| table.wait(0.1).scene.look().ceiling;
    assert_eq!(ceiling(&mut table), NO_CEILING);
    assert_eq!(ceiling(table.choose(Choice::SelectPiece(Some(PieceId(1))))), LAWN + 3);
    assert_eq!(ceiling(table.tap("Escape")), NO_CEILING);
    assert_eq!(ceiling(table.drag(Hand::Keys, &[(8, 7)]).wait(3.0)), LAWN + 3);
}

#[test]
fn each_board_is_found_as_the_game_master_left_it() {
    let mut table = mastering(hut(true));
    table
        .tap("PageDown")
        .tap("Equal")
        .mouse_down(MIDDLE, 1)
        .point([700.0, 300.0])
        .lift([700.0, 300.0])
        .wait(0.5);
    let view = table.scene.frame().view;
    for (id, board) in [(2, lawn()), (1, hut(true))] {
        table.host.apply(ME, &TableCommand::Keeping(Keeping::Show(BoardId(id), board)).into());
        assert_eq!(table.wait(0.3).scene.frame().view == view, id == 1);
        assert_eq!(table.hud().slice.is_some(), id == 1);
    }
}

#[test]
fn a_board_on_its_own_is_fitted_and_shows_its_secrets_until_viewed_as_a_player() {
    let mut board = with_piece(lawn(), 1, at(6, 6), None);
    Arc::make_mut(Arc::make_mut(&mut board.pieces).get_mut(&PieceId(1)).unwrap()).hidden = true;
    let mut scene = Scene::new(generated(), WINDOW);
    scene.show_board(&board, 0.0);
    let seen = |scene: &mut Scene| {
        let frame = scene.draw(1.0, &mut |job| job());
        (
            frame.view.scale,
            frame.scenery.fog,
            sprites(frame, "figure/").map(|it| it.opacity).collect(),
        )
    };
    assert_eq!(seen(&mut scene), (1.0, 0.5, vec![0.6]));
    scene.input(&InputEvent::Board(BoardAction::ToggleViewAsPlayer), 1.0);
    assert_eq!(seen(&mut scene), (1.0, 1.0, vec![]));
    assert_eq!(scene.board_hud().unwrap().role, Role::Onlooker);
    assert!(scene.take_commands(1.0).is_empty());
}

#[test]
fn from_far_out_a_piece_is_a_dot() {
    let mut table = playing(with_piece(lawn_with(256, |_, _| {}), 1, at(6, 6), None));
    let frame = table.tap("Digit0").wait(1.0).scene.frame();
    assert_eq!(sprites(frame, "figure/").count(), 0);
    assert!(frame.lines.iter().any(|line| line.from == line.to));
}

#[test]
fn the_grid_has_a_switch() {
    let mut table = playing(lawn());
    assert!(!table.step().scenery.grid);
    assert!(table.tap("KeyG").step().scenery.grid);
}
