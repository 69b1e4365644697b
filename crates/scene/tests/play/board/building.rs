//! The tools that shape terrain.

use skerry_scene::{BoardAction, Choice, Tool};
use skerry_world::{Tile, TileRef};

use super::*;

#[test]
fn a_brush_leaves_an_unbroken_trail_that_one_undo_takes_back() {
    by_each_hand(
        || mastering(lawn()),
        |table, hand| {
            table.lay(Tile::Cobbles).drag(hand, &[(8, 10), (13, 10), (13, 14)]);
            let trail: Vec<_> =
                rect((8, 10), (13, 10)).tiles().chain(rect((13, 11), (13, 14)).tiles()).collect();
            assert_eq!(table.tiles_with(Tile::Cobbles), trail);
            assert!(table.hud().can_undo);
            table.act(hand, BoardAction::Undo);
            assert_eq!(table.board().terrain, lawn().terrain);
            table.act(hand, BoardAction::Redo);
            assert_eq!(table.tiles_with(Tile::Cobbles), trail);
        },
    );
}

#[test]
fn each_tool_keeps_its_own_brush_size() {
    by_each_hand(
        || mastering(lawn()),
        |table, hand| {
            table
                .lay(Tile::Soil)
                .act(hand, BoardAction::LargerBrush)
                .act(hand, BoardAction::LargerBrush);
            table.drag(hand, &[(10, 10)]);
            assert_eq!(
                table.tiles_with(Tile::Soil),
                rect((9, 9), (11, 11)).tiles().collect::<Vec<_>>()
            );
            assert_eq!(table.take_up(hand, Tool::Line).hud().brush_size, Some(1));
            assert_eq!(table.take_up(hand, Tool::Fill).hud().brush_size, None);
        },
    );
}

#[test]
fn a_held_size_key_steps_once_and_large_brushes_take_longer_steps() {
    let mut table = mastering(lawn());
    table.lay(Tile::Soil).choose(Choice::BrushSize(16));
    assert_eq!(table.press("BracketRight").wait(2.0).hud().brush_size, Some(20));
    assert_eq!(table.tap("BracketLeft").hud().brush_size, Some(16));
}

#[test]
fn a_line_goes_straight_to_where_it_is_let_go() {
    by_each_hand(
        || mastering(lawn()),
        |table, hand| {
            table
                .lay(Tile::Fence)
                .take_up(hand, Tool::Line)
                .drag(hand, &[(8, 9), (12, 15), (14, 9)]);
            assert_eq!(
                table.tiles_with(Tile::Fence),
                rect((8, 9), (14, 9)).tiles().collect::<Vec<_>>()
            );
        },
    );
}

#[test]
fn shift_keeps_a_line_to_the_grid_and_a_rectangle_square() {
    let mut table = mastering(lawn());
    table
        .press("ShiftLeft")
        .lay(Tile::Fence)
        .take_up(Hand::Mouse, Tool::Line)
        .drag(Hand::Mouse, &[(8, 6), (14, 8)]);
    assert_eq!(table.tiles_with(Tile::Fence), rect((8, 6), (14, 6)).tiles().collect::<Vec<_>>());
    table
        .lay(Tile::Soil)
        .take_up(Hand::Mouse, Tool::Rectangle)
        .drag(Hand::Mouse, &[(8, 10), (11, 11)]);
    assert_eq!(table.tiles_with(Tile::Soil).len(), 16);
}

#[test]
fn a_rectangle_of_floor_is_filled_and_one_of_wall_is_a_room() {
    by_each_hand(
        || mastering(lawn()),
        |table, hand| {
            table
                .take_up(hand, Tool::Rectangle)
                .lay(Tile::Floorboards)
                .drag(hand, &[(4, 4), (9, 8)]);
            table.lay(Tile::StoneWall).drag(hand, &[(4, 4), (9, 8)]);
            assert_eq!(table.tiles_with(Tile::Floorboards).len(), 30);
            assert_eq!(table.tiles_with(Tile::StoneWall).len(), 18);
            assert!(!table.tap("KeyR").hud().options.outline);
        },
    );
}

#[test]
fn a_roof_is_dragged_over_the_tops_of_walls_and_lies_level() {
    let mut table = mastering(hut(false));
    table.take_up(Hand::Mouse, Tool::Rectangle).lay(Tile::SlateRoof);
    let [from, to] =
        [at(4, 4), at(9, 9)].map(|tile| table.on_screen(tile.centre(), (LAWN + 4).into()));
    table.mouse_down(from, 0).point(to).lift(to);
    assert_eq!(table.tiles_with(Tile::SlateRoof), rect((4, 4), (9, 9)).tiles().collect::<Vec<_>>());
    assert_eq!(table.stack(at(6, 6)).topmost(NO_CEILING).unwrap().0, LAWN + 4);
}

#[test]
fn a_fill_stops_at_walls() {
    by_each_hand(
        || mastering(hut(false)),
        |table, hand| {
            table.take_up(hand, Tool::Fill).lay(Tile::Marble).drag(hand, &[(6, 6)]);
            assert_eq!(
                table.tiles_with(Tile::Marble),
                rect((5, 5), (8, 8)).tiles().collect::<Vec<_>>()
            );
        },
    );
}

#[test]
fn ground_rises_and_sinks_a_step_a_drag_however_often_that_crosses_it() {
    by_each_hand(
        || mastering(lawn()),
        |table, hand| {
            table.take_up(hand, Tool::Raise).drag(hand, &[(8, 8), (12, 8), (8, 8), (12, 8)]);
            assert!(rect((7, 7), (13, 9)).tiles().all(|tile| table.height(tile) == LAWN + 1));
            assert_eq!(table.height(at(10, 10)), LAWN);
            table.take_up(hand, Tool::Lower).drag(hand, &[(10, 14), (12, 14), (10, 14)]);
            assert_eq!(table.height(at(11, 14)), LAWN - 1);
        },
    );
}

#[test]
fn flattening_brings_all_to_the_height_where_it_began() {
    let bumpy = |tile, stack: &mut Stack| {
        if rect((10, 10), (11, 10)).contains(tile) {
            *stack = Stack::ground(Tile::Rock, 3);
        }
    };
    by_each_hand(
        || mastering(lawn_with(24, bumpy)),
        |table, hand| {
            table.take_up(hand, Tool::Flatten).drag(hand, &[(7, 10), (14, 10)]);
            assert!(table.board().rect().tiles().all(|tile| table.height(tile) == LAWN));
        },
    );
}

#[test]
fn an_eraser_goes_only_as_deep_as_what_it_began_on() {
    let path = |tile, stack: &mut Stack| {
        if [at(8, 14), at(12, 14)].contains(&tile) {
            stack.put(&Tile::PavedPath.into(), LAWN);
        }
    };
    by_each_hand(
        || mastering(lawn_with(24, path)),
        |table, hand| {
            table.take_up(hand, Tool::Erase).drag(hand, &[(8, 14), (14, 14)]);
            assert_eq!(table.board().terrain, lawn().terrain);
            table.drag(hand, &[(8, 14)]);
            assert_eq!(table.top(at(8, 14)), None);
        },
    );
    let mut table = mastering(hut(true));
    let [from, to] =
        [at(9, 9), at(4, 9)].map(|tile| table.on_screen(tile.centre(), f32::from(LAWN) + 4.5));
    table.take_up(Hand::Mouse, Tool::Erase).mouse_down(from, 0).point(to).lift(to);
    assert!(table.tiles_with(Tile::TileRoof).len() < 36);
    assert_eq!(table.tiles_with(Tile::StoneWall).len(), 19);
}

#[test]
fn picking_takes_a_tile_with_its_turn_and_goes_back_to_the_last_tool() {
    let bed = TileRef::from(Tile::Bed).turned(3);
    let furnish = |tile, stack: &mut Stack| {
        if tile == at(9, 14) {
            stack.put(&bed, LAWN);
        }
    };
    by_each_hand(
        || mastering(lawn_with(24, furnish)),
        |table, hand| {
            table.take_up(hand, Tool::Line).take_up(hand, Tool::Pick).drag(hand, &[(9, 14)]);
            assert_eq!((table.hud().tool, table.hud().options.tile), (Tool::Line, bed.clone()));
            assert!(table.sent.is_empty());
        },
    );
}

#[test]
fn a_scatter_mixes_its_tiles_at_about_its_density() {
    by_each_hand(
        || mastering(lawn()),
        |table, hand| {
            table
                .take_up(hand, Tool::Scatter)
                .choose(Choice::BrushSize(9))
                .choose(Choice::Density(40));
            table
                .choose(Choice::Scatter(vec![Tile::Fern.into(), Tile::Pine.into()]))
                .drag(hand, &[(7, 12), (16, 12)]);
            let [ferns, pines] = [Tile::Fern, Tile::Pine].map(|tile| table.tiles_with(tile).len());
            assert!(
                ferns > 10 && pines > 10 && (40..80).contains(&(ferns + pines)),
                "{ferns} and {pines}"
            );
        },
    );
}

#[test]
fn stacked_blocks_stay_at_the_level_where_the_drag_began() {
    let gap = |tile: TilePos, stack: &mut Stack| {
        if (10..=12).contains(&tile.x) {
            *stack = Stack::ground(Tile::Sand, -3);
        }
    };
    by_each_hand(
        || mastering(lawn_with(24, gap)),
        |table, hand| {
            table
                .lay(Tile::Masonry)
                .act(hand, BoardAction::ToggleStack)
                .drag(hand, &[(8, 9), (14, 9)]);
            assert_eq!(
                table.tiles_with(Tile::Masonry),
                rect((8, 9), (14, 9)).tiles().collect::<Vec<_>>()
            );
            assert_eq!(table.height(at(11, 9)), LAWN + 1);
            assert_eq!(table.stack(at(11, 9)).floor(LAWN).unwrap().0, -3);
        },
    );
}

#[test]
fn a_prop_is_turned_before_it_is_placed() {
    by_each_hand(
        || mastering(lawn()),
        |table, hand| {
            table
                .lay(Tile::Cart)
                .act(hand, BoardAction::Rotate)
                .act(hand, BoardAction::Rotate)
                .drag(hand, &[(9, 9)]);
            assert_eq!(table.top(at(9, 9)), Some(TileRef::from(Tile::Cart).turned(2)));
        },
    );
}

#[test]
fn a_door_goes_into_the_wall_whose_face_was_clicked() {
    let mut table = mastering(hut(false));
    let face = table.on_screen(at(6, 9).centre(), f32::from(LAWN) + 3.0);
    table.lay(Tile::Arch).click(face).wait(0.1);
    assert_eq!(table.tiles_with(Tile::Arch), [at(6, 9)]);
}
