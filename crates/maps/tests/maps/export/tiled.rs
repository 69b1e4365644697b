//! What a Tiled export holds. Its picture is tested in `crates/cli`, which has a renderer.

use serde_json::{Value, json};
use skerry_maps::export::{self, TiledFormat};
use skerry_maps::{Map, MapError, Progress, Showcase};
use skerry_sim::Board;
use skerry_world::{BoardSize, RegionBuilder, RegionPos, Stack, TILES, Terrain, Tile};

use super::kit::*;

/// The tile at a place in a layer.
fn tile_at<'a>(map: &'a Value, layer: &str, [x, y]: [u64; 2]) -> &'a Value {
    let layer = list(&map["layers"]).iter().find(|it| it["name"] == layer).expect(layer);
    let gid = &layer["data"][(y * map["width"].as_u64().unwrap() + x) as usize];
    tiles(map).find(|tile| *gid == tile.0).map_or(&Value::Null, |tile| tile.1)
}

fn assert_comes_back(map: &Map) {
    for format in FORMATS {
        let imported = import(&tiled(map, format)[0].bytes).unwrap();
        assert_eq!(imported.warnings, [""; 0], "{format:?}");
        assert_eq!(imported.map.board.content_hash(), map.board.content_hash(), "{format:?}");
        assert_eq!(imported.map, *map, "{format:?}");
    }
}

#[test]
fn importing_an_export_gives_the_same_board() {
    for map in [village(), village().for_players(), island(70), drawn(&[" "]).into()] {
        assert_comes_back(&map);
    }
    Showcase::ALL.iter().for_each(|it| assert_comes_back(&it.board().into()));
}

#[test]
fn a_column_that_no_tool_could_make_comes_back() {
    for things in [[Tile::PavedPath, Tile::BlueRug], [Tile::Table, Tile::Shallows]] {
        let (mut board, mut region) = (drawn(&["p"]), RegionBuilder::default());
        region.push(Tile::Grass, 0, 1);
        things.into_iter().for_each(|thing| region.push(thing, 1, 2));
        region.end_column();
        board.terrain.set_region(RegionPos::new(0, 0), region.finish().into());
        assert_comes_back(&board.into());
    }
}

#[test]
fn a_print_far_off_the_board_comes_back() {
    let mut map = village();
    let far = skerry_world::TilePos::new(1_000_000_000, -1_000_000_000);
    std::sync::Arc::make_mut(&mut map.board.art).prints[0].anchor = far.centre();
    assert_comes_back(&map);
}

#[test]
fn every_tile_comes_back_at_every_kind_of_height() {
    let heights = [-15, -1, 0, 1, 47];
    let size = BoardSize::new(TILES.len() as u64, heights.len() as u64).unwrap();
    let terrain = Terrain::board(size, |at, stack| {
        let (tile, height) = (TILES[at.x as usize], heights[at.y as usize]);
        *stack = Stack::ground(Tile::Rock, height);
        match tile.rules().layer {
            skerry_world::Layer::Block => stack.fill(&tile.into(), height, height + 1),
            skerry_world::Layer::Sea(_) => {}
            _ => stack.put(&skerry_world::TileRef::from(tile).turned(at.y as u8), height),
        }
    });
    assert_comes_back(&Board::new(name("All"), terrain).into());
}

#[test]
fn heights_are_layers_that_rise_a_step_each() {
    let map = tmj(&village());
    assert_eq!(
        (&map["orientation"], &map["tilewidth"], &map["tileheight"]),
        (&json!("isometric"), &json!(32), &json!(16))
    );
    let levels =
        list(&map["layers"]).iter().filter(|it| it["name"].as_str().unwrap().starts_with("Level"));
    let levels: Vec<_> = levels
        .map(|it| (property(it, "height").as_i64().unwrap(), it["offsety"].as_i64().unwrap()))
        .collect();
    assert!(levels.is_sorted_by_key(|it| it.0) && levels.iter().all(|it| it.1 == -6 * it.0));
    assert_eq!(property(tile_at(&map, "Level 6", [0, 0]), "kind"), "dark_rock");
    assert!(tile_at(&map, "Level 5", [0, 0]).is_null(), "a buried block is shown");
}

#[test]
fn tiles_tell_an_engine_their_kind_height_and_whether_they_can_be_walked_on() {
    let map = tmj(&village());
    let told = |layer, at| {
        ["kind", "height", "walkable"].map(|it| property(tile_at(&map, layer, at), it).clone())
    };
    assert_eq!(told("Level 0", [6, 0]), [json!("grass"), json!(1), json!(true)]);
    assert_eq!(told("Sea", [0, 9]), [json!("sea"), json!(0), json!(false)]);
    let [kind, height, walkable] = told("Level 1", [2, 5]);
    assert_eq!((kind, walkable), (json!("stone_wall"), json!(false)));
    assert!((4..=5).contains(&height.as_u64().unwrap()));
    assert_eq!(told("Level 1", [5, 6])[2], true);
}

#[test]
fn the_sea_has_depths_and_its_shores_move() {
    let map = tmj(&village());
    let depth = |at| property(tile_at(&map, "Sea", at), "depth").clone();
    assert_eq!(
        [[1, 9], [1, 11], [0, 11], [5, 5]].map(depth),
        [json!(2), json!(4), json!(16), json!(null)]
    );
    assert!(list(&tile_at(&map, "Shore", [0, 9])["animation"]).len() > 1);
    assert!(tile_at(&map, "Shore", [1, 11]).is_null());
    assert!(list(&tile_at(&map, "Level 1", [8, 7])["animation"]).len() > 1, "the fire is still");
}

#[test]
fn a_tree_is_drawn_again_only_where_higher_ground_would_cover_it() {
    let overlaps = |rows| {
        tiles(&tmj(&drawn(rows).into())).filter(|it| property(it.1, "kind") == "overlap").count()
    };
    assert!(overlaps(&["RR", "RT"]) > 0);
    assert_eq!(overlaps(&["TT", "TT"]), 0);
}

#[test]
fn pieces_and_areas_are_objects_with_their_names_as_text() {
    let map = tmj(&village());
    let objects: Vec<_> = list(&map["layers"]).iter().flat_map(|it| list(&it["objects"])).collect();
    let find =
        |class| objects.iter().find(|it| it["type"] == class && it["name"] == AWKWARD).unwrap();
    let (hero, room) = (find("piece"), find("area"));
    assert_eq!([&hero["x"], &hero["y"]], [7.5 * 16.0, 5.5 * 16.0]);
    assert_eq!(
        (property(hero, "hit_points"), property(hero, "figure")),
        (&json!(7), &json!("knight"))
    );
    assert_eq!(
        ["x", "y", "width", "height"].map(|it| room[it].as_f64().unwrap()),
        [32.0, 64.0, 64.0, 64.0]
    );
    assert_eq!(property(&map, "name"), AWKWARD);
    let xml = &tiled(&village(), TiledFormat::Tmx)[0].bytes;
    assert!(
        holds(xml, "&lt;b&gt;&quot;Tom&quot; &amp; ") && !holds(xml, "<b>") && !xml.contains(&7)
    );
}

#[test]
fn each_tileset_has_its_image_beside_the_map_and_all_say_whose_the_art_is() {
    let files = export::tiled(&village(), "A: #1", TiledFormat::Tmj, &Progress::default()).unwrap();
    let map: Value = serde_json::from_slice(&files[0].bytes).unwrap();
    assert_eq!((files[0].name.as_str(), files[1].name.as_str()), ("A: #1.tmj", "A 1-ground.png"));
    assert_eq!(files.len(), list(&map["tilesets"]).len() + 1);
    for (set, file) in list(&map["tilesets"]).iter().zip(&files[1..]) {
        let image = png(&file.bytes);
        assert_eq!(
            json!([set["image"], set["imagewidth"], set["imageheight"]]),
            json!([file.name, image.size[0], image.size[1]])
        );
        assert!(
            image.texts["Copyright"].contains("CC0") && image.texts["Copyright"].contains(AWKWARD)
        );
    }
    assert!(property(&map, "built_in_art").as_str().unwrap().contains("CC0"));
    assert_eq!(
        *property(&map, "imported_art"),
        format!("{AWKWARD}.png\nthe token of Assassin\nthe token of Friend")
    );
}

#[test]
fn the_largest_board_is_written_in_chunks_and_comes_back() {
    let terrain = Terrain::board(BoardSize::new(1024, 1024).unwrap(), |at, stack| {
        let peak = 30 - (at.x - 990).abs().max((at.y - 700).abs());
        if peak > -4 {
            *stack = Stack::ground(Tile::Rock, peak as i16);
        }
    });
    let map = Map::from(Board::new(name("Wide"), terrain));
    let file = &tiled(&map, TiledFormat::Tmj)[0].bytes;
    assert!(
        holds(&file[..300], "\"infinite\":true") && file.len() < 4 << 20,
        "{} bytes",
        file.len()
    );
    assert_eq!(import(file).unwrap().map, map);
}

#[test]
fn an_export_reports_its_end_and_can_be_cancelled() {
    for format in FORMATS {
        let progress = Progress::default();
        export::tiled(&village(), "map", format, &progress).unwrap();
        assert_eq!(progress.fraction(), 1.0);
        progress.cancel();
        assert_eq!(export::tiled(&village(), "map", format, &progress), Err(MapError::Cancelled));
    }
}
