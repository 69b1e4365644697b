//! What all tools share: previews, streaming, prediction, cancelling and refusals.

use skerry_scene::{BoardAction, Choice, InputEvent, Role, Tool};
use skerry_sim::{Drag, Refusal, TableRefusal};
use skerry_world::{Action, Edit, Shape, Tile};

use super::*;

#[test]
fn hovering_shows_the_real_thing_and_sends_nothing() {
    let mut table = mastering(lawn());
    let hud = table.lay(Tile::Oak).hud();
    assert_eq!(table.props_drawn(), 0);
    table.move_to(Hand::Mouse, at(9, 9));
    assert_eq!(table.props_drawn(), 1);
    assert_eq!(table.scene.frame().tints.len(), 1);
    assert_eq!(table.hud(), hud);
    table.input(InputEvent::PointerCancel { id: 1 }).wait(0.1);
    assert_eq!(table.props_drawn(), 0);
    assert!(table.sent.is_empty());
}

#[test]
fn every_tool_marks_the_tile_that_it_is_over() {
    for tool in Tool::ALL.into_iter().filter(|&tool| tool != Tool::Play) {
        let mut table = mastering(lawn());
        table.take_up(Hand::Keys, tool).move_to(Hand::Mouse, at(9, 9));
        assert_eq!(table.hud().tool, tool);
        assert!(!table.scene.frame().tints.is_empty(), "{tool:?}");
    }
}

#[test]
fn a_rectangle_shows_its_size_while_it_is_dragged() {
    by_each_hand(
        || mastering(lawn()),
        |table, hand| {
            table
                .take_up(hand, Tool::Rectangle)
                .lay(Tile::Bush)
                .begin(hand, at(6, 7))
                .move_to(hand, at(10, 9));
            assert!(table.shows_label("5×3"), "{:?}", table.labels());
            assert_eq!(table.props_drawn(), 15);
            assert!(table.sent.is_empty());
        },
    );
}

#[test]
fn a_huge_fill_is_only_tinted_and_is_one_small_command() {
    let mut table = mastering(lawn_with(256, |_, _| {}));
    table.take_up(Hand::Mouse, Tool::Fill).lay(Tile::Flowers).move_to(Hand::Mouse, at(126, 126));
    assert!(table.shows_label("25600+"), "{:?}", table.labels());
    assert_eq!(table.props_drawn(), 0);
    table.drag(Hand::Mouse, &[(126, 126)]);
    assert_eq!(table.sent.len(), 1);
    assert_eq!(table.top(at(255, 0)), Some(Tile::Flowers.into()));
}

#[test]
fn an_edit_shows_at_once_and_never_flickers_on_a_slow_link() {
    let mut table = Table::over(FAR, seated(lawn(), ME));
    table.lay(Tile::Oak).drag(Hand::Touch, &[(9, 9)]);
    assert_eq!(table.tiles_with(Tile::Oak), []);
    for _ in 0..60 {
        assert_eq!(table.props_drawn(), 1);
        table.step();
    }
    assert_eq!(table.tiles_with(Tile::Oak), [at(9, 9)]);
}

#[test]
fn what_another_builder_does_meanwhile_shows_under_my_own_edit() {
    let mut table = Table::over(FAR, seated(lawn(), BEN));
    table.ben_does(TableCommand::LetAllBuild(true)).wait(0.5);
    let (shape, action) =
        (Shape::Rectangle(rect((2, 2), (3, 2))), Action::Paint(Tile::Pine.into()));
    table.ben_does(TableCommand::Edit(
        Edit::Draw { shape, action, ceiling: NO_CEILING },
        Drag::Begins,
    ));
    table.lay(Tile::Oak).drag(Hand::Touch, &[(9, 9)]).wait(0.1);
    assert_eq!(table.props_drawn(), 3);
}

#[test]
fn a_scribble_sends_at_most_a_command_a_tick_and_loses_no_tile() {
    let mut table = Table::over(Link { frame_rate: 240.0, ..FAR }, seated(lawn(), ME));
    let first = table.over_lawn(at(4, 4));
    table.lay(Tile::Soil).mouse_down(first, 0);
    let began = table.now;
    for y in 4..20 {
        for x in 4..20 {
            let at = table.over_lawn(at(if y % 2 == 0 { x } else { 23 - x }, y));
            table.input(InputEvent::PointerMove { id: 1, at }).step();
        }
    }
    let ticks = (table.now - began) * 20.0;
    table.lift(table.over_lawn(at(4, 19))).wait(0.5);
    assert!((10.0..=ticks + 2.0).contains(&(table.sent.len() as f64)), "{}", table.sent.len());
    assert_eq!(table.tiles_with(Tile::Soil).len(), 256);
    assert_eq!(table.act(Hand::Keys, BoardAction::Undo).wait(0.5).board().terrain, lawn().terrain);
}

#[test]
fn cancelling_takes_back_the_drag_and_nothing_before_it() {
    by_each_hand(
        || mastering(lawn()),
        |table, hand| {
            table.lay(Tile::Soil).drag(hand, &[(5, 5)]);
            table.begin(hand, at(8, 8)).move_to(hand, at(12, 8)).wait(0.3);
            assert_eq!(table.tiles_with(Tile::Soil).len(), 6);
            table.act(hand, BoardAction::Cancel).move_to(hand, at(14, 8)).end(hand, at(14, 8));
            assert_eq!(table.tiles_with(Tile::Soil), [at(5, 5)]);
            // This one changes nothing, so there is nothing of its own to take back.
            table.begin(hand, at(5, 5)).act(hand, BoardAction::Cancel).end(hand, at(5, 5));
            assert_eq!(table.tiles_with(Tile::Soil), [at(5, 5)]);
            assert!(!table.hud().can_redo);
        },
    );
}

#[test]
fn escape_lets_go_of_one_thing_at_a_time_until_the_menu_may_have_it() {
    let mut table = mastering(lawn());
    table.take_up(Hand::Keys, Tool::Select).drag(Hand::Keys, &[(5, 5), (7, 7)]);
    assert_eq!(table.tap("Escape").hud().selection, None);
    assert_eq!(table.hud().cursor.map(|cursor| cursor.at), Some(at(7, 7)));
    assert_eq!(table.tap("Escape").hud().cursor, None);
    assert_eq!(table.tap("Escape").hud().tool, Tool::Play);
    assert!(!table.hud().can_cancel);
}

#[test]
fn a_second_finger_leaves_no_dab_however_late_in_the_first_moments_it_comes() {
    for (delay, slide) in [(0.0, 0.0), (0.1, 4.0), (0.15, 40.0), (0.4, 40.0), (0.5, 0.0)] {
        let mut table = mastering(lawn());
        table.lay(Tile::Soil).touch(1, [500.0, 300.0]).point([500.0 + slide, 300.0]).wait(delay);
        table.touch(2, [700.0, 300.0]).point([450.0, 350.0]).wait(0.2);
        table.input(InputEvent::PointerUp { id: 2, at: [700.0, 300.0] });
        table.point([400.0, 400.0]).wait(0.3).lift([400.0, 400.0]);
        assert_eq!(table.board().terrain, lawn().terrain, "after {delay} s");
        assert!(!table.hud().can_undo && !table.hud().can_redo);
    }
}

#[test]
fn a_second_finger_ends_a_long_stroke_without_losing_it() {
    let mut table = mastering(lawn());
    table.lay(Tile::Soil).begin(Hand::Touch, at(8, 8)).move_to(Hand::Touch, at(12, 8)).wait(0.8);
    table.touch(2, [900.0, 500.0]).wait(0.2);
    assert_eq!(table.tiles_with(Tile::Soil).len(), 5);
}

#[test]
fn a_player_is_told_why_a_tool_is_not_theirs_and_loses_it_with_the_right() {
    let mut table = playing(lawn());
    assert_eq!(table.tap("KeyB").hud().tool, Tool::Play);
    assert_eq!(table.scene.take_refusal(), Some(Refusal::Table(TableRefusal::NotBuilder)));
    assert_eq!(table.scene.take_refusal(), None);
    table.ben_does(TableCommand::LetBuild(ME, true)).wait(0.2);
    assert_eq!((table.tap("KeyB").hud().tool, table.hud().role), (Tool::Brush, Role::Builder));
    assert_eq!(
        table.tap("KeyO").scene.take_refusal(),
        Some(Refusal::Table(TableRefusal::NotMaster))
    );
    table.ben_does(TableCommand::LetBuild(ME, false)).wait(0.2);
    assert_eq!(table.hud().tool, Tool::Play);
}

#[test]
fn keys_do_nothing_while_the_player_writes() {
    let mut table = mastering(lawn());
    table.scene.set_typing(true);
    assert_eq!(table.tap("KeyB").hud().tool, Tool::Play);
}

#[test]
fn no_key_is_bound_twice_and_every_tool_has_one() {
    let keymap = Keymap::default();
    let keys: Vec<_> = keymap.board_bindings().flat_map(|(_, keys)| keys).collect();
    assert_eq!(keys.iter().collect::<std::collections::BTreeSet<_>>().len(), keys.len());
    for tool in Tool::ALL {
        assert!(
            keymap.board_bindings().any(|(it, _)| it == BoardBinding::Do(BoardAction::Use(tool)))
        );
    }
}

#[test]
fn any_input_at_all_is_survived_and_can_be_undone() {
    let keymap = Keymap::default();
    let keys: Vec<_> =
        keymap.board_bindings().flat_map(|(_, keys)| keys.iter().map(String::as_str)).collect();
    let board = with_piece(hut(true), 1, at(12, 14), None);
    let mut table = Table::over(
        Link { latency: 0.03, jitter: 0.05, frame_rate: 30.0 },
        seated(board.clone(), ME),
    );
    for _ in 0..1500 {
        let mut any = |count: usize| (table.random() * count as f64) as usize;
        let at = match any(40) {
            0 => [f32::NAN, 1e30],
            _ => [any(1400) as f32 - 60.0, any(800) as f32 - 40.0],
        };
        let (id, code) = (any(2) as i32, keys[any(keys.len())].to_string());
        let kind = [PointerKind::Mouse, PointerKind::Touch][any(2)];
        let event = match any(16) {
            0..3 => InputEvent::PointerDown { id, at, button: [0, 0, 0, 1, 2][any(5)], kind },
            3..6 => InputEvent::PointerMove { id, at },
            6..9 => InputEvent::PointerUp { id, at },
            9..12 => InputEvent::KeyDown { code },
            12 => InputEvent::Blur,
            13 => InputEvent::Wheel { delta: at[0] - 640.0, pinch: id == 0 },
            14 => InputEvent::Choose(Choice::Tile(
                skerry_world::TILES[any(skerry_world::TILES.len())].into(),
            )),
            _ => InputEvent::Choose(Choice::BrushSize(any(256) as u8)),
        };
        let view = table.input(event).step().view;
        assert!(view.scale.is_finite() && view.centre.x.is_finite() && view.centre.y.is_finite());
    }
    assert_ne!(table.input(InputEvent::Blur).wait(0.5).board().terrain, board.terrain);
    while table.hud().can_undo {
        table.input(InputEvent::Board(BoardAction::Undo)).step();
    }
    assert_eq!(*table.wait(0.5).board(), board);
}
