//! Who is selected, and the control groups.

use skerry_scene::Feat;

use super::Pointer::{Finger, Left, Right};
use super::*;

#[test]
fn a_click_or_a_tap_selects_one_and_a_second_selects_its_kind() {
    for pointer in [Left, Finger] {
        let mut field = Field::new();
        assert_eq!(field.hit_unit(pointer, 1).hud().unit.unwrap().id, UnitId(1));
        assert_eq!(field.hit_unit(pointer, 1).selected(), SWORDS, "{pointer:?}");
        assert_eq!(
            field.scene.take_feats(),
            [Feat::Selected, Feat::SelectedKind, Feat::Stopped].into()
        );
        field.hit_unit(pointer, 3).wait(0.5);
        assert_eq!(field.hit_unit(pointer, 3).selected(), [3], "too slow for a double");
    }
}

#[test]
fn shift_adds_and_removes_and_open_ground_deselects() {
    let mut field = Field::new();
    field.hit_unit(Left, 0).press("ShiftLeft");
    assert_eq!(field.hit_unit(Left, 3).hit_unit(Left, 5).selected(), [0, 3, 5]);
    assert_eq!(field.hit_unit(Left, 3).hit_ground(Left, tile(34, 34)).selected(), [0, 5]);
    field.release("ShiftLeft");
    assert_eq!(field.hit_ground(Left, tile(34, 34)).hud().selection, []);
}

#[test]
fn a_box_takes_ones_own_units_and_no_foe() {
    let mut field = Field::new();
    let corners = [field.body(0) - 20.0, field.body(2) + 20.0];
    assert_eq!(field.drag(Left, &corners).selected(), SWORDS);
    assert_eq!(
        field.drag(Left, &[Vec2::new(1260.0, 20.0), Vec2::new(20.0, 700.0)]).selected(),
        ARMY
    );
    let swords = field.hud().selection[0];
    let full = 3 * Kind::Swordsman.stats().hit_points as u32;
    assert_eq!((swords.kind, swords.count, swords.hit_points), (Kind::Swordsman, 3, full));
}

#[test]
fn a_lasso_takes_what_it_goes_round_and_not_its_whole_box() {
    let mut field = Field::new();
    let (first, last) = (field.body(0), field.body(2));
    let path = [(first, -25., -25.), (first, 25., -25.), (first, 25., 40.), (last, -25., 40.)];
    let back = [(last, -25., -25.), (last, 25., -25.), (last, 25., 70.), (first, -25., 70.)];
    let path: Vec<_> = path.iter().chain(&back).map(|&(at, x, y)| at + Vec2::new(x, y)).collect();
    assert_eq!(field.drag(Finger, &path).selected(), [0, 2]);
}

#[test]
fn the_keyboard_alone_selects_a_box_a_kind_and_the_army() {
    let mut field = Field::new();
    field.key("KeyC").steer(tile(28, 32)).press("Enter");
    field.steer(tile(34, 30)).release("Enter");
    assert_eq!(field.selected(), SWORDS);
    assert_eq!(field.key("KeyT").selected(), BOWS);
    assert_eq!(field.key("KeyT").selected(), [CATAPULT]);
    assert_eq!(field.key("KeyT").selected(), SWORDS);
    assert_eq!(field.key("Control+KeyA").selected(), ARMY);
    assert_eq!(field.act(BattleAction::Narrow(Kind::Archer)).selected(), BOWS);
}

#[test]
fn a_foe_can_be_inspected_but_not_ordered_grouped_or_mixed_in() {
    let mut field = Field::mustered();
    field.press("ShiftLeft");
    let hud = field.hit_unit(Left, FOE).hud();
    assert_eq!((hud.can_order, hud.unit.map(|it| (it.side, it.task))), (false, Some((RED, None))));
    field.hit_ground(Right, tile(34, 34)).key("Delete").key("Control+Digit1").key("KeyA");
    assert_eq!((field.orders(), field.hud().groups[1], field.hud().armed), (vec![], None, None));
}

#[test]
fn groups_are_assigned_added_to_and_recalled_without_their_dead() {
    let mut field = Field::new();
    field.key("KeyT").key("Control+Digit1").key("KeyT").key("Control+Digit0");
    assert_eq!(field.key("Digit1").selected(), SWORDS);
    assert!(
        field.hud().groups[1].unwrap().is_selected && !field.hud().groups[0].unwrap().is_selected
    );
    assert_eq!(field.key("Digit7").selected(), SWORDS, "an empty group changes nothing");
    field.hit_unit(Left, CATAPULT).key("Control+Shift+Digit0");
    field.hit_unit(Left, 3).key("Delete");
    assert_eq!(field.key("Digit0").selected(), [4, CATAPULT]);
    assert_eq!(field.hud().groups[0].unwrap().count, 2);
    field.press("ShiftLeft");
    assert_eq!(field.key("Digit1").selected(), [0, 1, 2, 4, CATAPULT]);
}

#[test]
fn only_a_double_tap_jumps_to_a_group() {
    let mut field = Field::new();
    field.hit_unit(Left, CATAPULT).key("Control+Digit3").scene.look_at(tile(55, 55));
    field.wait(1.0);
    let away = field.body(CATAPULT);
    field.key("Digit3").wait(1.0);
    assert_eq!(field.body(CATAPULT), away);
    field.key("Digit3").key("Digit3").wait(1.0);
    assert!(field.ground(field.unit(CATAPULT).at).distance(crate::kit::MIDDLE.into()) < 2.0);
}

#[test]
fn escape_gives_up_one_thing_at_a_time_and_is_then_free() {
    let mut field = Field::mustered();
    field.key("KeyC").key("KeyA");
    let left = |hud: BattleHud| (hud.armed.is_some(), hud.cursor.is_some(), hud.can_cancel);
    assert_eq!(left(field.hud()), (true, true, true));
    assert_eq!(left(field.key("Escape").hud()), (false, true, true));
    assert_eq!(left(field.key("Escape").hud()), (false, false, true));
    assert_eq!(left(field.key("Escape").hud()), (false, false, false));
}

#[test]
fn a_spectator_selects_anyone_and_orders_nobody() {
    let mut field = Field::watched();
    field.drag(Left, &[Vec2::new(1260.0, 20.0), Vec2::new(20.0, 700.0)]);
    let hud = field.hud();
    assert_eq!(hud.selection.iter().map(|kind| kind.count).sum::<u32>(), 7);
    assert_eq!((hud.side, hud.can_order, hud.confines_mouse), (None, false, false));
    field.hit_ground(Right, tile(34, 34)).hit(Right, Vec2::new(1128.0, 624.0));
    field.act(BattleAction::Delete).key("KeyS").hit_unit(Finger, FOE);
    assert_eq!(field.hud().unit.unwrap().kind, Kind::Knight);
    assert_eq!(field.sent, []);
}
