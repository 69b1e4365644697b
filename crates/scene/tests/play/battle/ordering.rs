//! Every order, by each hand.

use skerry_battle::{Advance, Formation, TILE, Task};
use skerry_scene::{Aimed, Feat};

use super::Pointer::{Finger, Left, Right};
use super::*;
use crate::kit::sprites;

const THERE: Spot = Spot::of_tile([33, 35]);

#[track_caller]
fn march(field: &Field) -> (Advance, Spot, Option<Spot>) {
    match field.last_instruction() {
        Instruction::March { advance, to, front, .. } => (advance, to, front),
        other => panic!("{other:?} is no march"),
    }
}

#[test]
fn a_right_click_a_tap_and_the_cursor_each_send_the_army_there() {
    let hands: [fn(&mut Field) -> &mut Field; 3] = [
        |field| field.hit_ground(Right, THERE),
        |field| field.hit_ground(Finger, THERE),
        |field| field.key("KeyC").steer(THERE).key("KeyV"),
    ];
    for hand in hands {
        let mut field = Field::mustered();
        hand(&mut field).wait(14.0);
        assert_eq!(
            (march(&field).0, march(&field).2, field.orders().len()),
            (Advance::Move, None, 1)
        );
        assert_near(Spot::mean(ARMY.iter().map(|&id| field.unit(id).at)), THERE, TILE);
    }
}

#[test]
fn a_right_click_or_a_tap_on_a_foe_attacks_it() {
    for pointer in [Right, Finger] {
        let mut field = Field::mustered();
        assert_eq!(field.hit_unit(pointer, FOE).unit(0).errand.task, Task::Attack(UnitId(FOE)));
    }
}

#[test]
fn each_aimed_order_is_given_by_key_and_click_by_button_and_tap_and_by_cursor() {
    let orders = [
        ("KeyM", Aimed::Move, Task::Move),
        ("KeyA", Aimed::AttackMove, Task::AttackMove),
        ("KeyZ", Aimed::Patrol, Task::Patrol),
        ("KeyG", Aimed::AttackGround, Task::AttackGround),
    ];
    for (key, aimed, task) in orders {
        for hand in 0..3 {
            let mut field = Field::mustered();
            match hand {
                0 => field.key(key).hit_ground(Left, THERE),
                1 => field.act(BattleAction::Arm(aimed)).hit_ground(Finger, THERE),
                _ => field.key("KeyC").key(key).steer(THERE).key("Enter"),
            };
            assert_eq!(
                (field.unit(CATAPULT).errand.task, field.hud().armed),
                (task, None),
                "{hand}"
            );
        }
    }
}

#[test]
fn only_a_catapult_arms_attack_ground_and_a_right_click_disarms() {
    let mut field = Field::new();
    assert_eq!(field.key("KeyT").key("KeyG").hud().armed, None);
    assert_eq!(field.key("KeyA").hit_ground(Right, THERE).hud().armed, None);
    assert_eq!(field.orders(), []);
}

#[test]
fn stop_hold_and_delete_act_at_once() {
    let mut field = Field::mustered();
    assert_eq!(field.key("KeyD").unit(0).errand.task, Task::Hold);
    assert_eq!(field.hit_ground(Right, THERE).key("KeyS").unit(0).errand.task, Task::Idle);
    assert_eq!(field.key("Delete").battle().living().count(), 1);
    assert_eq!(field.hud().selection, []);
}

#[test]
fn a_drag_sets_the_facing_and_its_preview_is_where_they_end_up() {
    for pointer in [Right, Finger] {
        let mut field = Field::mustered();
        let (from, to) = (field.ground(THERE), field.ground(tile(31, 35)));
        field.down(pointer, from).wait(0.5);
        let frame = field.to(to).scene.frame().clone();
        let places = frame.markers.iter().filter(|marker| marker.radius == 0.2);
        let places: Vec<_> =
            places.map(|it| crate::kit::in_world(&frame, it.at) * 1024.0).collect();
        assert_eq!((places.len(), field.orders().len()), (ARMY.len(), 0), "{pointer:?}");
        field.up(to);
        assert_near(march(&field).2.unwrap(), Spot::new(-2 * TILE, 0), TILE / 8);
        for (id, place) in ARMY.into_iter().zip(places) {
            assert_near(field.unit(id).errand.goal, Spot::new(place.x as i32, place.y as i32), 4);
        }
        assert!(field.scene.take_feats().contains(&Feat::Faced));
    }
}

#[test]
fn a_hurried_click_that_smears_sets_no_facing() {
    let mut field = Field::mustered();
    let from = field.ground(THERE);
    assert_eq!(march(field.drag(Right, &[from, from + 25.0])).2, None);
}

#[test]
fn a_second_button_or_finger_gives_a_march_up() {
    let mut field = Field::mustered();
    let at = field.ground(THERE);
    field.down(Right, at).down(Left, at).up(at).up(at);
    field.down(Finger, at).touch(2, [100.0, 100.0]);
    field.up(at).input(InputEvent::PointerUp { id: 2, at: [100.0, 100.0] }).wait(0.1);
    assert_eq!(field.orders(), []);
    assert_eq!(field.selected(), ARMY);
}

#[test]
fn shift_or_the_switch_queues_and_the_queue_is_drawn() {
    for is_touch in [false, true] {
        let mut field = Field::mustered();
        if is_touch {
            field.act(BattleAction::ToggleQueue).hit_ground(Finger, THERE);
            field.act(BattleAction::Arm(Aimed::AttackMove)).hit_ground(Finger, tile(26, 36));
            field.act(BattleAction::Arm(Aimed::AttackMove)).hit_ground(Finger, tile(22, 30));
        } else {
            field.press("ShiftLeft");
            field.hit_ground(Right, THERE).key("KeyA");
            field
                .hit_ground(Left, tile(26, 36))
                .hit_ground(Left, tile(22, 30))
                .release("ShiftLeft");
        }
        let tasks: Vec<_> = field.battle().errands(UnitId(0)).map(|it| it.task).collect();
        assert_eq!(tasks, [Task::Move, Task::AttackMove, Task::AttackMove]);
        assert_eq!(field.hud().armed, None);
        let frame = field.step();
        assert_eq!(
            [sprites(frame, "mark/waypoint").count(), sprites(frame, "mark/assault").count()],
            [1, 2]
        );
    }
}

#[test]
fn a_formation_is_taken_up_at_once_but_calls_off_no_attack() {
    let mut field = Field::mustered();
    field.hit_ground(Right, THERE).key("KeyE");
    let Instruction::March { to, formation, .. } = field.last_instruction() else { panic!() };
    assert_eq!((formation, field.orders().len()), (Formation::Spread, 2));
    assert_near(to, THERE, TILE / 2);
    field.hit_unit(Right, FOE).key("KeyW");
    assert_eq!(field.last_instruction(), Instruction::Attack(UnitId(FOE)));
    assert_eq!(field.hud().formation, Formation::Box);
}

#[test]
fn those_who_hold_still_hold_in_their_new_formation() {
    let mut field = Field::mustered();
    let before = field.unit(0).at;
    field.key("KeyD").key("KeyW").wait(12.0);
    assert_ne!(field.unit(0).at, before);
    assert_eq!(ARMY.map(|id| field.unit(id).errand.task), [Task::Hold; 6]);
}

#[test]
fn every_order_shows_on_the_next_frame_however_far_the_host_is() {
    let gives: [fn(&mut Field) -> &mut Table; 3] = [
        |field| field.press("KeyS"),
        |field| {
            let (at, kind) = (field.ground(THERE).into(), PointerKind::Mouse);
            field.input(InputEvent::PointerDown { id: 1, at, button: 2, kind });
            field.input(InputEvent::PointerUp { id: 1, at })
        },
        |field| {
            let (at, kind) = (field.body(FOE).into(), PointerKind::Mouse);
            field.input(InputEvent::PointerDown { id: 1, at, button: 2, kind })
        },
    ];
    for give in gives {
        let mut field = Field::mustered();
        field.link.latency = 0.3;
        let rings = |table: &mut Table| table.step().markers[..ARMY.len()].to_vec();
        let before = rings(&mut field);
        assert_eq!(rings(&mut field), before);
        assert_ne!(rings(give(&mut field)), before);
        assert_eq!((field.orders().len(), field.unit(0).errand.task), (1, Task::Idle));
    }
}

#[test]
fn a_click_off_the_board_sends_them_to_its_edge() {
    let mut field = Field::mustered();
    field.key("End").wait(1.0);
    let (_, to, _) = march(field.hit_ground(Right, tile(70, 20)));
    assert_eq!(to.tile()[0], 63);
}

#[test]
fn no_stream_of_input_sends_an_order_that_the_rules_refuse() {
    let mut field = Field::mustered();
    let keys =
        ["KeyA", "KeyG", "KeyC", "KeyV", "Enter", "ShiftLeft", "KeyF", "KeyW", "ArrowUp", "End"];
    let odd = [f32::NAN, f32::INFINITY, -4000.0, 1e30];
    for _ in 0..3000 {
        let mut roll = |sides: usize| (field.random() * sides as f64) as usize;
        let (id, button, code) = (roll(3) as i32, roll(3) as u8, keys[roll(keys.len())].to_owned());
        let at = [if roll(20) == 0 { odd[roll(4)] } else { roll(1280) as f32 }, roll(720) as f32];
        let kind = [PointerKind::Mouse, PointerKind::Touch][roll(2)];
        let event = match roll(8) {
            0 => InputEvent::KeyDown { code },
            1 => InputEvent::KeyUp { code },
            2 => InputEvent::PointerDown { id, at, button, kind },
            3 => InputEvent::PointerMove { id, at },
            4 | 5 => InputEvent::PointerUp { id, at },
            6 => InputEvent::Battle(BattleAction::Recall(roll(256) as u8)),
            _ => InputEvent::Wheel { delta: at[0] - 640.0, pinch: button == 0 },
        };
        let now = field.now;
        for command in field.input(event).scene.take_commands(now) {
            assert_eq!(field.host.check(ME, &command), Ok(()));
            field.host.apply(ME, &command);
        }
        assert!(field.step().view.centre.x.is_finite());
    }
    assert!(field.battle().living().any(|(id, it)| it.at.tile() != SKIRMISH[id.index()].2));
}

#[test]
fn a_rebound_key_gives_the_order_and_the_old_one_does_not() {
    let (mut field, mut keymap) = (Field::mustered(), skerry_scene::Keymap::default());
    keymap.set("battle.hold", &["Control+KeyJ".into()]).unwrap();
    field.scene.set_keymap(keymap);
    assert_eq!(field.key("KeyD").orders(), []);
    assert_eq!(field.key("Control+KeyJ").last_instruction(), Instruction::Hold);
}
