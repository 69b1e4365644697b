//! Objects become prints, areas, pieces and the arrival point.

use skerry_sim::{Figure, Lie, Portrait};
use skerry_world::{Pos, TilePos, TileRect};

use super::kit::*;

fn with_objects(header: &str, objects: &str) -> String {
    let body = format!(r#"{SHEET}<objectgroup name="things">{objects}</objectgroup>"#);
    tmx(&format!(r#"{header} width="10" height="10""#), &body)
}

fn rect(least: [i64; 2], most: [i64; 2]) -> TileRect {
    TileRect::between(TilePos::new(least[0], least[1]), TilePos::new(most[0], most[1]))
}

#[test]
fn named_shapes_are_areas_and_points_are_pieces() {
    let imported = import(with_objects(
        "",
        r#"<object name="Tom &amp; &quot;Jo&quot; &lt;3" x="2" y="2" width="4" height="6"/>
        <object name="Pond" x="10" y="10"><polygon points="0,0 5,-3 1,4"/></object>
        <object name="Grik" type="Goblin" x="7" y="9" visible="0"><point/></object>
        <object name="Player start" x="17" y="3"/>
        <object x="0" y="0" width="2" height="2"/><object name="Far" x="900" y="0"/>"#,
    ));
    let board = &imported.map.board;
    let areas: Vec<_> = board.areas.iter().map(|area| (area.name.as_str(), area.rect)).collect();
    assert_eq!(areas, [("Tom & \"Jo\" <3", rect([1, 1], [2, 3])), ("Pond", rect([5, 3], [7, 6]))]);
    let pieces: Vec<_> =
        board.pieces.values().map(|it| (it.name.as_str(), it.portrait, it.at, it.hidden)).collect();
    assert_eq!(pieces, [("Grik", Portrait::Figure(Figure::Goblin), TilePos::new(3, 4), true)]);
    assert_eq!((board.arrival, imported.objects), (TilePos::new(8, 1), 6));
    assert_warns(&imported, &["not rectangles", "Pond"]);
    assert_warns(&imported, &["no name", "things"]);
    assert_warns(&imported, &["off the map", "things"]);
}

#[test]
fn on_an_isometric_map_objects_count_along_the_grid() {
    let objects =
        r#"<object name="Yard" x="4" y="2" width="6" height="2"/><object gid="1" x="4" y="2"/>"#;
    let board = import(with_objects(r#"orientation="isometric" tilewidth="4""#, objects)).map.board;
    assert_eq!(board.areas[0].rect, rect([2, 1], [4, 1]));
    let print = board.art.prints[0];
    assert_eq!((print.anchor, print.clipping.lie), (Pos::new(2048, 1024), Lie::Upright));
    assert_eq!((print.clipping.offset, print.clipping.size), ([-256, -512], [512, 512]));
}

#[test]
fn a_tile_object_is_stretched_and_turned_about_its_foot() {
    let objects = r#"<object gid="1" x="4" y="6" width="4" height="2" rotation="90"/>
        <object gid="1" x="4" y="4" rotation="45"/>"#;
    let map = import(with_objects("", objects)).map;
    let [slanted, turned] = map.board.art.prints[..] else { panic!("two prints, the upper first") };
    assert_eq!(turned.anchor, Pos::new(2048, 3072));
    assert_eq!((turned.clipping.offset, turned.clipping.size), ([0, 0], [1024, 2048]));
    assert_eq!(origins(&map, &turned.clipping), [[0, 1], [0, 0], [1, 1], [1, 0]]);
    assert_eq!((slanted.clipping.offset, slanted.clipping.size), ([0, -724], [1448; 2]));
    assert_eq!(pixels(&map, &slanted.clipping)[..2], [[0; 4], [0, 0, 200, 255]]);
}

#[test]
fn an_object_takes_from_its_template_what_it_does_not_say() {
    let files = files(&[
        ("kinds/own.tsx", SHEET.replace("sheet.png", "../sheet.png").as_bytes()),
        ("kinds/chest.tx", br#"<template><tileset firstgid="5" source="own.tsx"/><object gid="7" width="4" height="4"/></template>"#),
        ("kinds/room.tj", br#"{"type":"template","object":{"name":"Room","width":4,"height":4}}"#),
    ]);
    let objects = r#"<object template="kinds/chest.tx" x="2" y="8" width="6"/>
        <object template="kinds/room.tj" x="2" y="2"/><object template="kinds/lost.tx" name="Ghost" x="1" y="1"/>"#;
    let imported = try_import(with_objects("", objects), &files).unwrap();
    let (board, print) = (&imported.map.board, imported.map.board.art.prints[0]);
    assert_eq!(
        (print.clipping.size, origins(&imported.map, &print.clipping)[0]),
        ([3072, 2048], [4, 0])
    );
    assert_eq!((board.areas[0].name.as_str(), board.areas[0].rect), ("Room", rect([1, 1], [2, 2])));
    assert_eq!((imported.objects, board.pieces.len()), (3, 1));
    assert_warns(&imported, &["template", "kinds/lost.tx", "missing"]);
}
