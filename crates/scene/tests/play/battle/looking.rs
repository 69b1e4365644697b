//! The camera and the minimap.

use skerry_battle::TILE;

use super::Pointer::{Finger, Left, Middle, Right};
use super::*;
use crate::kit::MIDDLE;

/// How far the board moves on the screen.
fn shift(field: &mut Field, by: impl FnOnce(&mut Field)) -> Vec2 {
    let before = field.ground(tile(30, 30));
    by(field);
    field.ground(tile(30, 30)) - before
}

/// Watched from beside a crowd that has nothing to do.
fn distant_duel() -> Field {
    let idle = (0..8).map(|file| (BLUE, Kind::Swordsman, [2 + file, 2]));
    let duel = [(BLUE, Kind::Swordsman, [60, 60]), (RED, Kind::Swordsman, [61, 60])];
    Field::of(practice(&meadow(), &idle.chain(duel).collect::<Vec<_>>(), BEN))
}

/// A share of the way across and down it.
fn on_minimap(x: f32, y: f32) -> Vec2 {
    Vec2::new(MINIMAP[0] + x * MINIMAP[2], MINIMAP[1] + y * MINIMAP[3])
}

#[test]
fn a_commander_first_sees_their_army_and_a_spectator_the_armies_close_up() {
    assert!(Field::new().ground(tile(29, 30)).distance(MIDDLE.into()) < 40.0);
    let field = Field::of(practice(&meadow(), &SKIRMISH, BEN));
    assert!(field.scene.frame().view.scale >= 1.0);
    let at = field.ground(tile(29, 30));
    assert_eq!(at.clamp(Vec2::ZERO, Vec2::new(1280.0, 720.0)), at);
}

#[test]
fn a_spectators_camera_goes_to_the_fighting_until_they_move_it() {
    let is_duel_shown = |field: &Field| field.ground(tile(60, 60)).distance(MIDDLE.into()) < 300.0;
    let goes_there = |touch: fn(&mut Field)| {
        let mut field = distant_duel();
        touch(&mut field);
        field.wait(4.0);
        is_duel_shown(&field)
    };
    assert!(goes_there(|_| ()));
    assert!(!goes_there(|field| _ = field.hit(Left, on_minimap(0.5, 0.2))));
}

#[test]
fn a_spectator_who_zooms_is_left_where_they_are() {
    let zooms: [fn(&mut Field); 2] = [
        |field| _ = field.act(BattleAction::ZoomIn),
        |field| _ = field.input(InputEvent::Wheel { delta: -120.0, pinch: false }),
    ];
    for zoom in zooms {
        let mut field = distant_duel();
        zoom(&mut field);
        field.wait(1.5);
        assert_eq!(shift(&mut field, |field| _ = field.wait(4.0)), Vec2::ZERO);
    }
}

#[test]
fn the_whole_board_can_be_fitted_to_the_screen() {
    let mut field = Field::of(practice(&meadow(), &SKIRMISH, BEN));
    field.key("End").wait(2.0);
    for corner in [tile(0, 0), tile(63, 0), tile(0, 63), tile(63, 63)] {
        let at = field.ground(corner);
        assert_eq!(at.clamp(Vec2::ZERO, Vec2::new(1280.0, 720.0)), at);
    }
}

#[test]
fn the_edge_scrolls_until_the_mouse_leaves_it_or_the_window() {
    let mut field = Field::new();
    let by = shift(&mut field, |field| _ = field.to(Vec2::new(1279.0, 300.0)).wait(0.2));
    assert!(by.x < -200.0 && by.y == 0.0, "{by}");
    field.input(InputEvent::PointerCancel { id: 1 });
    assert_eq!(shift(&mut field, |field| _ = field.wait(0.2)), Vec2::ZERO);
    assert_eq!(shift(&mut field, |field| _ = field.to(Vec2::new(1200.0, 300.0))), Vec2::ZERO);
}

#[test]
fn arrows_the_middle_button_and_two_fingers_move_the_board() {
    let mut field = Field::mustered();
    assert!(shift(&mut field, |it| _ = it.press("ArrowUp").wait(0.2).release("ArrowUp")).y > 150.0);
    let path = [Vec2::splat(300.0), Vec2::new(380.0, 260.0)];
    assert_eq!(shift(&mut field, |it| _ = it.drag(Middle, &path)), Vec2::new(80.0, -40.0));
    let scale = field.scene.frame().view.scale;
    field.down(Finger, path[0]).touch(2, [400.0, 300.0]);
    assert_ne!(shift(&mut field, |it| _ = it.to(Vec2::new(200.0, 300.0))), Vec2::ZERO);
    assert_eq!(field.scene.frame().view.scale, 2.0 * scale);
    assert_eq!(field.orders(), []);
}

#[test]
fn the_minimap_looks_where_it_is_pressed_and_orders_where_it_is_right_clicked() {
    let mut field = Field::mustered();
    field.drag(Left, &[on_minimap(0.5, 0.5), on_minimap(0.5, 0.75)]);
    assert!(field.ground(Spot::new(48 * TILE, 48 * TILE)).distance(MIDDLE.into()) < 2.0);
    field.hit(Right, on_minimap(0.75, 0.5));
    let Instruction::March { to, .. } = field.last_instruction() else { panic!() };
    let lines = &field.scene.frame().inset.as_ref().unwrap().lines;
    assert!(lines.iter().any(|mark| on_minimap(0.75, 0.5).distance(mark.from.into()) < 1.0));
    assert_near(to, Spot::new(48 * TILE, 16 * TILE), 8);
    assert_eq!(field.selected(), ARMY);
}

#[test]
fn the_minimap_shows_each_unit_where_a_click_would_find_it() {
    let mut field = Field::new();
    let inset = field.step().inset.clone().unwrap();
    assert_eq!(inset.bounds, MINIMAP);
    let dots: Vec<_> =
        inset.lines.iter().filter(|it| it.from == it.to && it.width == 3.0).collect();
    assert_eq!(dots.len(), SKIRMISH.len());
    assert_ne!(dots[0].colour, dots[FOE as usize].colour);
    field.hit(Finger, dots[FOE as usize].from.into());
    assert!(field.ground(field.unit(FOE).at).distance(MIDDLE.into()) < 2.0);
    field.scene.set_minimap(Some([0.0, 0.0, f32::NAN, 10.0]));
    assert_eq!(field.step().inset, None);
}

#[test]
fn only_a_commanders_mouse_is_confined() {
    let mut field = Field::new();
    assert!(field.hud().confines_mouse);
    assert!(!field.hit_unit(Finger, 0).hud().confines_mouse);
}
