//! Walking, fog, rulers, pings, areas and the arrival point.

use skerry_scene::{BoardAction, Choice, FogShape, Tool};
use skerry_sim::{Drag, Fog, Ruler, RulerKind};
use skerry_world::Shape;

use super::*;
use crate::kit::sprites;

#[test]
fn a_click_walks_the_avatar_and_no_ship_is_drawn() {
    by_each_hand(
        || playing(lawn()),
        |table, hand| {
            table.drag(hand, &[(15, 7)]).wait(3.0);
            assert_eq!(table.me().at().tile(), at(15, 7));
            let frame = table.scene.frame();
            assert_eq!(
                [sprites(frame, "avatar/").count(), sprites(frame, "ship/").count()],
                [2, 0]
            );
            assert_eq!(table.scene.hud(), None);
        },
    );
}

#[test]
fn the_letter_keys_walk_in_play_and_pan_while_building() {
    let mut table = mastering(lawn());
    let start = table.me().at();
    table.press("KeyD").wait(0.5).release("KeyD").wait(0.3);
    let (walked, mark) = (table.me().at(), table.over_lawn(at(5, 5)));
    assert!(walked.x > start.x && walked.y < start.y);
    table.tap("KeyB").press("KeyD").wait(0.3).release("KeyD").wait(0.3);
    assert_eq!(table.me().at(), walked);
    assert!(table.over_lawn(at(5, 5))[0] < mark[0] - 150.0);
}

#[test]
fn fog_is_painted_and_lifted_by_brush_rectangle_and_room() {
    by_each_hand(
        || mastering(hut(false)),
        |table, hand| {
            table
                .take_up(hand, Tool::Fog)
                .choose(Choice::BrushSize(1))
                .drag(hand, &[(14, 14), (17, 14)]);
            assert_eq!(table.board().fog.len(), 4);
            table.choose(Choice::FogShape(FogShape::Rectangle)).drag(hand, &[(2, 2), (11, 11)]);
            assert_eq!(table.board().fog.len(), 104);
            table.take_up(hand, Tool::Reveal).tap("KeyV").drag(hand, &[(6, 6)]);
            let lifted: Vec<_> = rect((2, 2), (11, 11))
                .tiles()
                .filter(|&tile| !table.board().fog.contains(tile))
                .collect();
            assert_eq!(lifted, rect((4, 4), (9, 9)).tiles().collect::<Vec<_>>());
        },
    );
}

#[test]
fn the_tint_of_a_room_to_be_fogged_takes_in_its_walls() {
    let mut table = mastering(hut(false));
    table.take_up(Hand::Mouse, Tool::Fog).choose(Choice::FogShape(FogShape::Room));
    table.move_to(Hand::Mouse, at(6, 6)).wait(0.1);
    let tinted: f32 = table.scene.frame().tints.iter().map(|it| it.size[0] * it.size[1]).sum();
    assert_eq!(tinted as usize, table.drag(Hand::Mouse, &[(6, 6)]).board().fog.len());
    assert_eq!(tinted, 36.0);
}

#[test]
fn nothing_of_a_player_under_fog_shows_to_another() {
    let mut table = playing(lawn());
    table.scene.say(BEN, "Over here".into(), table.now);
    assert!(table.wait(0.2).shows_label("Ben") && table.shows_label("Over here"));
    let shape = Shape::Rectangle(table.board().rect());
    table
        .ben_does(TableCommand::Fog {
            shape,
            ceiling: NO_CEILING,
            fog: Fog::Cover,
            drag: Drag::Begins,
        })
        .wait(0.2);
    assert_eq!(table.labels(), ["Me"]);
    assert_eq!(sprites(table.scene.frame(), "avatar/").count(), 1);
    assert_eq!(table.scene.frame().scenery.fog, 1.0);
    assert_eq!(table.move_to(Hand::Keys, at(3, 3)).hud().cursor.unwrap().top, None);
}

#[test]
fn rulers_and_templates_reach_the_table_and_a_click_takes_them_up() {
    for (tool, kind) in [
        (Tool::Ruler, RulerKind::Line),
        (Tool::Circle, RulerKind::Circle),
        (Tool::Cone, RulerKind::Cone),
    ] {
        by_each_hand(
            || playing(lawn()),
            |table, hand| {
                table.take_up(hand, tool).drag(hand, &[(8, 8), (11, 12)]);
                assert_eq!(
                    table.host.table().unwrap().rulers[&ME],
                    Ruler { kind, from: at(8, 8), to: at(11, 12) }
                );
                assert!(table.shows_label("5"), "{:?}", table.labels());
                assert!(table.drag(hand, &[(6, 6)]).host.table().unwrap().rulers.is_empty());
            },
        );
    }
}

#[test]
fn anothers_template_shows_with_its_reach() {
    let mut table = playing(lawn());
    let ruler = Ruler { kind: RulerKind::Circle, from: at(8, 8), to: at(10, 9) };
    table.ben_does(TableCommand::Measure(Some(ruler))).wait(0.2);
    assert!(table.shows_label("2.2"), "{:?}", table.labels());
    assert!(!table.scene.frame().tints.is_empty());
}

#[test]
fn the_tool_a_long_press_and_an_alt_click_all_ping_and_do_nothing_else() {
    let ping = [Command::from(TableCommand::Ping(at(8, 8).centre()))];
    by_each_hand(
        || playing(lawn()),
        |table, hand| {
            assert_eq!(table.take_up(hand, Tool::Ping).drag(hand, &[(8, 8)]).sent, ping);
        },
    );
    let mut table = mastering(lawn());
    assert_eq!(
        table
            .lay(Tile::Soil)
            .begin(Hand::Touch, at(8, 8))
            .wait(1.0)
            .end(Hand::Touch, at(8, 8))
            .sent,
        ping
    );
    let mut table = mastering(lawn());
    assert_eq!(table.lay(Tile::Soil).press("AltLeft").drag(Hand::Mouse, &[(8, 8)]).sent, ping);
}

#[test]
fn a_ping_far_off_shows_on_the_screens_edge_and_fades() {
    let mut table = playing(lawn_with(128, |_, _| {}));
    let bens = |table: &Table| table.labels().iter().filter(|label| *label == "Ben").count();
    table.ben_does(TableCommand::Ping(at(120, 2).centre())).wait(0.5);
    let frame = table.scene.frame();
    let [right, _] = frame.view.to_screen(frame.markers.last().unwrap().at);
    assert!((1100.0..1280.0).contains(&right), "{right}");
    assert_eq!(bens(&table), 2);
    assert_eq!(bens(table.wait(4.0)), 1);
}

#[test]
fn an_area_is_drawn_named_moved_and_removed() {
    by_each_hand(
        || mastering(lawn()),
        |table, hand| {
            table.take_up(hand, Tool::Area).choose(Choice::AreaName(Name::new("Yard").unwrap()));
            table.drag(hand, &[(4, 4), (7, 6)]).drag(hand, &[(10, 4), (12, 6)]);
            assert!(table.shows_label("Yard") && table.shows_label("Yard 2"));
            assert_eq!(table.drag(hand, &[(5, 5)]).hud().selected_area, Some(0));
            assert_eq!(
                table.drag(hand, &[(5, 5), (5, 9)]).board().areas[0].rect,
                rect((4, 8), (7, 10))
            );
            table.act(hand, BoardAction::Delete);
            assert_eq!(
                table.board().areas.iter().map(|area| area.name.as_str()).collect::<Vec<_>>(),
                ["Yard 2"]
            );
        },
    );
}

#[test]
fn the_arrival_point_is_set_and_marked() {
    by_each_hand(
        || mastering(lawn()),
        |table, hand| {
            assert_eq!(
                table.take_up(hand, Tool::Arrival).drag(hand, &[(6, 9)]).board().arrival,
                at(6, 9)
            );
            assert_eq!(sprites(table.scene.frame(), "mark/arrival").count(), 1);
        },
    );
}
