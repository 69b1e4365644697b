//! From keys, mouse and fingers to commands.

use skerry_scene::{Action, InputEvent, Viewport};
use skerry_sim::{Angle, Command, Length, Pace, Side};
use skerry_world::TilePos;

use crate::kit::*;

fn steer(heading: i32, pace: Pace) -> Command {
    Command::Steer { heading: Angle::new(heading), pace }
}

#[test]
fn keys_send_a_command_only_when_the_course_changes() {
    let mut table = Table::new();
    table.press("KeyW").wait(0.3).press("KeyW").press("ArrowUp").wait(0.3).press("KeyA").wait(0.3);
    table.press("ShiftRight").wait(0.3).press("KeyZ").input(InputEvent::Blur).wait(0.3);
    assert_eq!(
        table.sent,
        [steer(640, Pace::Walk), steer(512, Pace::Walk), steer(512, Pace::Run), Command::Halt]
    );
}

#[test]
fn each_key_goes_its_own_way_on_screen() {
    for (key, way) in
        [("KeyW", [0, -1]), ("ArrowLeft", [-1, 0]), ("KeyS", [0, 1]), ("ArrowRight", [1, 0])]
    {
        let mut table = Table::new();
        table.press("KeyW").press("KeyA").wait(3.0).input(InputEvent::Blur).wait(0.5);
        let start = table.me().at();
        let left_behind = table.press(key).wait(0.5).on_screen(start, 0.0);
        assert_eq!(
            [0, 1].map(|axis| (((MIDDLE[axis] - left_behind[axis]) / 20.0) as i32).signum()),
            way,
            "{key}"
        );
    }
}

#[test]
fn the_briefest_tap_takes_a_step() {
    let mut table = Table::new();
    for _ in 0..5 {
        let before = table.me().at();
        assert_ne!(table.tap("KeyW").wait(0.01).me().at(), before);
    }
}

#[test]
fn a_click_picks_the_top_of_high_ground_at_any_pixel_ratio() {
    for pixel_ratio in [1.0, 1.5, 2.0] {
        let mut table = Table::new();
        table.scene.resize(Viewport {
            size: WINDOW.size.map(|css| (css as f32 * pixel_ratio) as u32),
            pixel_ratio,
        });
        let summit = TilePos::new(-7, 8).centre();
        let at = table.wait(0.1).on_screen(summit, 5.0);
        let [Command::MoveTo(to)] = table.click(at).sent[..] else { panic!("{:?}", table.sent) };
        assert!(Length::between(to, summit) < Length::centitiles(5), "{to:?}");
    }
}

#[test]
fn a_click_on_my_ships_mast_boards_it() {
    let mut table = Table::new();
    let mast = table.on_screen(table.me().ship.at, 5.0);
    assert_eq!(table.click(mast).sent, [Command::Board]);
}

#[test]
fn a_key_cancels_a_click_but_letting_go_of_an_older_one_does_not() {
    let mut table = Table::new();
    table
        .press("KeyW")
        .wait(0.3)
        .click([300.0, 100.0])
        .press("KeyW")
        .wait(0.2)
        .release("KeyW")
        .wait(0.2);
    assert!(
        matches!(table.sent[..], [Command::Steer { .. }, Command::MoveTo(_)]),
        "{:?}",
        table.sent
    );
    assert_eq!(table.tap("KeyW").sent[2..], [steer(640, Pace::Walk), Command::Halt]);
}

#[test]
fn a_held_finger_steers_until_it_lifts() {
    let mut table = Table::new();
    table
        .touch(4, [640.0, 320.0])
        .wait(0.6)
        .input(InputEvent::PointerMove { id: 4, at: [100.0, 360.0] })
        .wait(0.3);
    table.input(InputEvent::PointerUp { id: 4, at: [100.0, 360.0] }).wait(0.3);
    assert_eq!(table.sent, [steer(640, Pace::Walk), steer(384, Pace::Run), Command::Halt]);
}

#[test]
fn a_pinch_zooms_and_moves_nobody() {
    let mut table = Table::new();
    table.touch(1, [600.0, 200.0]).wait(0.1).touch(2, [700.0, 200.0]).wait(0.1);
    table.input(InputEvent::PointerMove { id: 2, at: [785.0, 200.0] });
    assert!((table.wait(0.5).scene.frame().view.scale - 3.7).abs() < 1e-4);
    table.input(InputEvent::PointerUp { id: 2, at: [785.0, 200.0] }).wait(0.5);
    table.input(InputEvent::PointerUp { id: 1, at: [600.0, 200.0] }).wait(0.5);
    assert_eq!((table.scene.frame().view.scale, &table.sent[..]), (4.0, &[][..]));
}

#[test]
fn space_fires_at_a_foe_but_not_a_friend_or_else_to_both_sides() {
    let mut table = Table::new();
    table.tap("Space").tap("KeyE").tap("Space").tap("KeyQ");
    assert_eq!(
        table.sent,
        [Command::Board, Command::Fire(Side::Port), Command::Fire(Side::Starboard)]
    );

    table.host.apply(BEN, &join("Ben"));
    table.host.apply(BEN, &Command::MoveTo(TilePos::new(5, -7).centre()));
    assert_eq!(table.wait(6.0).tap("Space").sent[3..], Side::BOTH.map(Command::Fire));
    table
        .host
        .apply(ME, &skerry_sim::VoyageCommand::SetTerms(skerry_sim::Terms::FreeForAll).into());
    assert_eq!(table.wait(2.5).tap("Space").sent[5..], [Command::Fire(Side::Port)]);
}

#[test]
fn the_hud_follows_what_i_can_do() {
    let mut table = Table::new();
    let hud = table.scene.hud().unwrap();
    assert!(hud.can_board && !hud.aboard && !hud.can_land && hud.ship_bearing.is_none());

    table
        .input(InputEvent::Action(Action::BoardOrLand))
        .wait(0.1)
        .input(InputEvent::Action(Action::FireStarboard));
    let hud = table.wait(0.01).scene.hud().unwrap();
    assert!(hud.aboard && hud.can_land && hud.port_loaded && !hud.starboard_loaded);
    assert!(table.press("KeyW").press("KeyA").wait(5.0).scene.hud().unwrap().aground);

    let hud = table.release("KeyA").tap("KeyF").wait(12.0).scene.hud().unwrap();
    assert_eq!((hud.can_board, hud.ship_bearing), (false, Some(175)));
}

#[test]
fn nonsense_from_the_page_changes_nothing() {
    let mut table = Table::new();
    let view = table.scene.frame().view;
    table
        .click([f32::NAN, 3.0])
        .input(InputEvent::Wheel { delta: f32::NAN, pinch: true })
        .release("KeyW");
    table
        .input(InputEvent::PointerUp { id: 9, at: MIDDLE })
        .input(InputEvent::PointerCancel { id: -1 })
        .wait(0.5);
    assert_eq!((table.scene.frame().view, &table.sent[..]), (view, &[][..]));
}
