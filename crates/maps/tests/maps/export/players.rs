//! An export for players holds nothing that they may not know.

use std::sync::Arc;

use skerry_maps::archive::{self, Archive};
use skerry_maps::{Map, Progress};
use skerry_sim::{Clipping, Lie};
use skerry_world::TileRef;

use super::kit::*;

#[test]
fn hidden_pieces_notes_and_all_under_fog_are_gone() {
    let (all, Map { board, pictures }) = (village().board, village().for_players());
    let names: Vec<_> = board.pieces.values().map(|piece| piece.name.as_str()).collect();
    assert_eq!(names, [AWKWARD, "Ogre", "Friend"]);
    assert_eq!((&*board.notes, board.areas.len()), ("", 1));
    let mut reader = board.terrain.reader();
    assert!(all.fog.tiles().all(|at| reader.stack(at).is_empty()));
    assert_eq!(reader.stack(at(5, 1)), all.terrain.reader().stack(at(5, 1)));
    // The sheet, the friend's token and the cleared plan.
    assert_eq!(
        pictures.keys().copied().collect::<std::collections::BTreeSet<_>>(),
        board.pictures()
    );
    assert_eq!(pictures.len(), 3);
    assert_eq!(board.check(), Ok(()));
}

#[test]
fn own_tiles_that_stay_keep_their_art() {
    let board = village().for_players().board;
    assert_eq!(board.art.tiles, village().board.art.tiles[1..]);
    let stack = board.terrain.reader().stack(at(12, 5));
    assert!(stack.things(1).eq([&TileRef::Own { layer: 1, index: 1 }]));
}

#[test]
fn a_drawn_map_is_blank_where_fog_lies_on_it() {
    let (all, map) = (village(), village().for_players());
    let [before, after] =
        [&all, &map].map(|it| png(&it.pictures[&it.board.art.prints[1].clipping.picture]).samples);
    for (before, after) in before.chunks(32 * 4).zip(after.chunks(32 * 4)) {
        assert_eq!((&after[..64], &after[64..]), (&before[..64], [0; 64].as_slice()));
    }
}

#[test]
fn no_file_names_a_secret() {
    let files = |map: &Map| {
        let own = archive::write(&Archive::Board(map.clone()), &Progress::default()).unwrap();
        FORMATS
            .into_iter()
            .flat_map(|it| tiled(map, it))
            .map(|file| file.bytes)
            .chain([own])
            .collect::<Vec<_>>()
    };
    let (all, shared) = (files(&village()), files(&village().for_players()));
    for secret in ["Assassin", "Lurker", "Lair\"", "butler", "secret"] {
        assert!(all.iter().any(|file| holds(file, secret)), "{secret} cannot be found at all");
        assert!(!shared.iter().any(|file| holds(file, secret)), "{secret} is given away");
    }
}

#[test]
fn a_picture_that_stays_loses_the_pixels_of_the_tiles_that_went() {
    let mut all = village();
    let art = Arc::make_mut(&mut all.board.art);
    let sheet = art.tiles[1].clipping.picture;
    art.prints.clear();
    // The first tile lies under fog.
    for (tile, left) in art.tiles.iter_mut().zip([16, 0, 0]) {
        tile.clipping = Clipping { picture: sheet, rect: [left, 0, 15, 32], ..tile.clipping };
    }
    let map = all.for_players();
    assert!(!map.pictures.contains_key(&sheet));
    let before = png(&all.pictures[&sheet]).samples;
    let after = png(&map.pictures[&map.board.art.tiles[0].clipping.picture]).samples;
    for (before, after) in before.chunks(32 * 4).zip(after.chunks(32 * 4)) {
        assert_eq!((&after[..64], &after[64..]), (&before[..64], [0; 64].as_slice()));
    }
}

#[test]
fn an_isometric_drawing_of_the_ground_is_blank_under_fog_too() {
    let mut all = village();
    let plan = &mut Arc::make_mut(&mut all.board.art).prints[1];
    // Eight tiles wide on screen: its left end lies clear of the fog, and its right half crosses it.
    plan.anchor = at(11, 11).centre();
    plan.clipping =
        Clipping { lie: Lie::Upright, offset: [-4096, -16], size: [8192, 32], ..plan.clipping };
    let map = all.for_players();
    let shown = png(&map.pictures[&map.board.art.prints[1].clipping.picture]).samples;
    assert_eq!([0, 24].map(|x| shown[4 * x + 3]), [255, 0]);
}

#[test]
fn fog_is_drawn_only_for_players_and_then_behind_all_that_stands() {
    assert_eq!([village(), village().for_players()].map(|it| it.shows_fog()), [false, true]);
    let map = tmj(&village().for_players());
    let layers = list(&map["layers"]);
    let place = |start: &str| {
        layers.iter().position(|it| it["name"].as_str().unwrap().starts_with(start)).unwrap()
    };
    assert!(place("Fog") < place("Level") && layers[place("Fog")]["visible"] == true);
    assert_eq!(named(&mut tmj(&village())["layers"], "Fog")["visible"], false);
}
