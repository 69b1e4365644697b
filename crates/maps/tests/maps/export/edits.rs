//! An export that was changed in Tiled comes back changed.

use serde_json::{Value, json};
use skerry_maps::{Imported, MapError};
use skerry_sim::{Board, Figure, PieceId, Portrait};
use skerry_world::{Stack, Tile, TilePos, TileRef};

use super::kit::*;

fn edited(edit: impl FnOnce(&mut Value)) -> Result<Imported, MapError> {
    let mut map = tmj(&village());
    edit(&mut map);
    import(&serde_json::to_vec(&map).unwrap())
}

fn board(edit: impl FnOnce(&mut Value)) -> Board {
    let imported = edited(edit).unwrap();
    assert_eq!(imported.warnings, [""; 0]);
    imported.map.board
}

/// Paints a cell with the first tile of a kind, or erases it.
fn paint(map: &mut Value, layer: &str, at: TilePos, kind: Option<&str>) {
    let gid =
        kind.map_or(0, |kind| tiles(map).find(|it| property(it.1, "kind") == kind).unwrap().0);
    named(&mut map["layers"], layer)["data"][(at.y * 16 + at.x) as usize] = gid.into();
}

fn object<'a>(map: &'a mut Value, layer: &str, name: &str) -> &'a mut Value {
    named(&mut named(&mut map["layers"], layer)["objects"], name)
}

fn stack(board: &Board, at: TilePos) -> Stack {
    board.terrain.reader().stack(at)
}

fn ground(tile: Tile, height: i16, things: &[(Tile, i16)]) -> Stack {
    let mut stack = Stack::ground(tile, height);
    things.iter().for_each(|&(thing, level)| stack.put(&thing.into(), level));
    stack
}

#[test]
fn things_that_were_painted_and_erased_count_and_nothing_else_changes() {
    let new = board(|map| {
        paint(map, "Level 1", at(5, 1), None);
        paint(map, "Level 1", at(6, 1), Some("campfire"));
        // On the wrong layer, as happens: it finds the floor.
        paint(map, "Level 4", at(7, 1), Some("oak"));
    });
    assert_eq!(stack(&new, at(5, 1)), ground(Tile::Grass, 1, &[(Tile::Flowers, 1)]));
    assert_eq!(stack(&new, at(6, 1)), ground(Tile::Grass, 1, &[(Tile::Campfire, 1)]));
    assert_eq!(stack(&new, at(7, 1)), ground(Tile::Grass, 1, &[(Tile::Oak, 1)]));
    let old = village().board;
    assert_eq!(old.rect().tiles().filter(|&at| stack(&old, at) != stack(&new, at)).count(), 3);
}

#[test]
fn a_repainted_block_keeps_what_is_buried_under_it() {
    let new = board(|map| paint(map, "Level 6", at(0, 0), Some("grass")));
    let mut expected = stack(&village().board, at(0, 0));
    expected.fill(&Tile::Grass.into(), 6, 7);
    assert_eq!(stack(&new, at(0, 0)), expected);
}

#[test]
fn buried_blocks_do_not_outlive_a_hill_that_was_levelled() {
    let new = board(|map| {
        paint(map, "Level 6", at(0, 0), None);
        paint(map, "Level 0", at(0, 0), Some("grass"));
    });
    assert_eq!(stack(&new, at(0, 0)).topmost(i16::MAX), Some((1, &TileRef::from(Tile::Grass))));
}

#[test]
fn land_can_be_flooded_and_the_sea_filled_in() {
    let new = board(|map| {
        paint(map, "Level -1", at(0, 8), None);
        paint(map, "Sea", at(0, 8), Some("sea"));
        paint(map, "Level 0", at(1, 11), Some("grass"));
    });
    assert_eq!(stack(&new, at(0, 8)), Stack::ground(Tile::Sand, -2));
    let mut filled = Stack::ground(Tile::Sand, -4);
    filled.fill(&Tile::Grass.into(), -4, 1);
    assert_eq!(stack(&new, at(1, 11)), filled);
}

#[test]
fn a_new_roof_lies_where_the_old_one_did() {
    let new = board(|map| {
        let sets = map["tilesets"].as_array_mut().unwrap().iter_mut();
        for tile in sets
            .flat_map(|set| set["tiles"].as_array_mut().unwrap())
            .filter(|it| it["type"] == "roof")
        {
            named(&mut tile["properties"], "kind")["value"] = "slate_roof".into();
        }
    });
    assert_eq!(stack(&new, at(9, 1)), ground(Tile::Grass, 1, &[(Tile::SlateRoof, 5)]));
}

#[test]
fn pieces_can_be_moved_renamed_changed_copied_and_deleted() {
    let new = board(|map| {
        let hero = object(map, "Pieces 1", AWKWARD);
        (hero["x"], hero["name"]) = (json!(141.3), json!("Sir Kay"));
        named(&mut hero["properties"], "hit_points")["value"] = 2.into();
        named(&mut hero["properties"], "figure")["value"] = "bard".into();
        let mut twin = object(map, "Pieces 1", "Ogre").clone();
        twin["y"] = 32.into();
        *object(map, "Pieces 1", "Lurker") = twin;
    });
    let hero = &new.pieces[&PieceId(1)];
    assert_eq!((hero.name.as_str(), hero.at, hero.health.unwrap().now), ("Sir Kay", at(8, 5), 2));
    assert_eq!((hero.portrait, hero.owners.len()), (Portrait::Figure(Figure::Bard), 1));
    let mut ogres: Vec<_> =
        new.pieces.values().filter(|it| it.name.as_str() == "Ogre").map(|it| it.at).collect();
    ogres.sort();
    assert_eq!((ogres, new.pieces.len()), (vec![at(14, 1), at(14, 4)], 5));
    assert!(!new.pieces.contains_key(&PieceId(5)));
}

#[test]
fn areas_prints_fog_notes_and_the_arrival_point_can_be_changed() {
    let new = board(|map| {
        object(map, "Areas", "Lair")["width"] = 17.into();
        object(map, "Areas", "Arrival")["x"] = 3.into();
        let print = object(map, "Level 1 prints 2", "");
        print["x"] = (print["x"].as_f64().unwrap() + 16.0).into();
        paint(map, "Fog", at(12, 8), None);
        named(&mut map["properties"], "notes")["value"] = "It was the cook.".into();
    });
    assert_eq!((new.areas[1].rect.most(), new.arrival), (at(13, 11), at(0, 4)));
    assert_eq!(new.art.prints[0].anchor, at(7, 4).centre());
    assert_eq!((new.fog.len(), &*new.notes), (15, "It was the cook."));
}

#[test]
fn a_cropped_map_gives_a_smaller_board_and_tells_what_fell_off() {
    let imported = edited(|map| {
        map["height"] = 8.into();
        for layer in
            map["layers"].as_array_mut().unwrap().iter_mut().filter(|it| it["type"] == "tilelayer")
        {
            layer["height"] = 8.into();
            layer["data"].as_array_mut().unwrap().truncate(16 * 8);
        }
    });
    let Imported { map, warnings, .. } = imported.unwrap();
    let size = map.board.terrain.size().unwrap();
    assert_eq!(map.board.terrain, village().board.terrain.cut(at(0, 0), size));
    assert_eq!((size.height(), map.board.pieces.len(), warnings.len()), (8, 3, 1));
    assert!(warnings[0].contains("beyond the board's edges") && warnings[0].ends_with("(3)"));
}

#[test]
fn what_a_board_cannot_hold_is_listed() {
    let imported = edited(|map| {
        named(&mut map["layers"], "Level 1")["data"][6] = 9_000_000.into();
        named(&mut map["layers"], "Level 0")["opacity"] = 0.5.into();
        object(map, "Areas", "Lair")["ellipse"] = true.into();
        named(&mut object(map, "Pieces 1", "Ogre")["properties"], "size")["value"] = 99.into();
    });
    let warnings = imported.unwrap().warnings;
    for loss in ["did not export", "opacity", "neither pieces", "properties of pieces"] {
        assert!(warnings.iter().any(|it| it.contains(loss)), "{warnings:?} lacks {loss:?}");
    }
}

#[test]
fn a_newer_or_damaged_export_is_refused_with_its_cause() {
    let set = |name, value: Value| {
        edited(|map| named(&mut map["properties"], name)["value"] = value).err()
    };
    assert_eq!(set("skerry:format", 2.into()), Some(MapError::Newer { found: 2, known: 1 }));
    assert!(matches!(set("skerry:board", "iVNLRVJSWQo=".into()), Some(MapError::Truncated(_))));
}
