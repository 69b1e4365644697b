use std::sync::Arc;

use skerry_world::{
    MAX_SEED_BYTES, Region, RegionError, RegionPos, Run, Seed, SeedError, Tile, TilePos,
};

use crate::world;

fn take_apart(region: &Region) -> (Vec<String>, Vec<Vec<Run>>) {
    (
        region.palette().map(|tile| tile.name().into()).collect(),
        (0..1024).map(|column| region.stack(column).to_vec()).collect(),
    )
}

#[test]
fn a_region_keeps_its_hash_whatever_the_order_of_its_palette() {
    let region = world("palette").region(RegionPos::new(-1, -1));
    let (mut palette, mut columns) = take_apart(&region);
    palette.reverse();
    columns.iter_mut().flatten().for_each(|run| run.entry = palette.len() as u16 - 1 - run.entry);
    assert_eq!(Region::from_parts(palette, &columns).unwrap().hash(), region.hash());
}

#[test]
fn a_copy_of_a_world_can_share_its_caches_but_another_world_cannot() {
    let (first, at) = (world("palette"), RegionPos::new(-1, -1));
    for (seed, shares) in [("palette", true), ("another", false)] {
        let mut second = world(seed);
        second.share_caches_with(&first);
        assert_eq!(Arc::ptr_eq(&first.region(at), &second.region(at)), shares);
        assert_eq!(second.region(at).hash(), world(seed).region(at).hash());
    }
}

#[test]
fn a_tile_from_a_later_version_keeps_its_name() {
    let columns = vec![vec![Run { bottom: -3, top: 2, entry: 0 }]; 1024];
    let region = Region::from_parts(vec!["moonstone".into()], &columns).unwrap();
    assert_eq!(region.surface(7).height, 2);
    let edited = region.with_stack(0, &[(Tile::Rock, 0, 1)]);
    assert_eq!(take_apart(&edited).0, ["rock", "moonstone"]);
}

#[test]
fn unsound_parts_are_refused_with_the_cause() {
    let (palette, columns) = take_apart(&world("unsound").region(RegionPos::new(0, 0)));
    let with_column = |runs: &[Run]| {
        let mut columns = columns.clone();
        columns[5] = runs.to_vec();
        Region::from_parts(palette.clone(), &columns).unwrap_err()
    };
    assert_eq!(with_column(&[Run { bottom: 0, top: 1, entry: 999 }]), RegionError::Column(5));
    assert_eq!(with_column(&[Run { bottom: 1, top: 1, entry: 0 }]), RegionError::Column(5));
    let upside_down = [Run { bottom: 3, top: 4, entry: 0 }, Run { bottom: 0, top: 1, entry: 0 }];
    assert_eq!(with_column(&upside_down), RegionError::Column(5));
    assert_eq!(
        Region::from_parts(palette, &columns[1..]).unwrap_err(),
        RegionError::ColumnCount(1023)
    );
    assert_eq!(
        Region::from_parts(vec!["x".repeat(300)], &columns).unwrap_err(),
        RegionError::Palette
    );
    for name in ["", "\u{4}", "two words", "rock\r\n"] {
        let refusal = Region::from_parts(vec![name.into()], &columns).unwrap_err();
        assert_eq!(refusal, RegionError::TileName(name.into()));
    }
}

#[test]
fn an_edit_changes_only_the_copy_that_made_it() {
    let (original, tile) = (world("edit"), TilePos::new(40, 3));
    let mut edited = original.clone();
    let stack = [(Tile::Rock, -12, 4), (Tile::Grass, 6, 7), (Tile::Oak, 7, 8)];
    edited.set_region(
        tile.region(),
        Arc::new(original.region(tile.region()).with_stack(tile.column(), &stack)),
    );

    let surface = edited.surface(tile);
    assert_eq!((surface.height, surface.ground, surface.blocked), (7, Tile::Grass, true));
    assert_eq!(original.surface(tile), world("edit").surface(tile));
    assert_eq!(edited.edits_unlike(&original), [tile.region()]);
    assert_eq!(original.edits_unlike(&edited), [tile.region()]);
}

#[test]
fn regions_left_far_behind_leave_the_cache() {
    let terrain = world("cache");
    let first = Arc::downgrade(&terrain.region(RegionPos::new(0, 0)));
    assert!(first.upgrade().is_some());
    (1..1000).for_each(|x| drop(terrain.region(RegionPos::new(x, 0))));
    assert!(first.upgrade().is_none());
}

#[test]
fn seeds_that_look_the_same_are_the_same() {
    assert_eq!(Seed::new(" caf\u{e9}\r\n"), Seed::new("cafe\u{301}"));
    assert_ne!(Seed::new("Café"), Seed::new("café"));
}

#[test]
fn a_huge_seed_is_refused_with_its_size() {
    assert!(Seed::new(&"x".repeat(MAX_SEED_BYTES)).is_ok());
    assert_eq!(Seed::new(&"海".repeat(2000)), Err(SeedError::TooLong { bytes: 6000 }));
}
