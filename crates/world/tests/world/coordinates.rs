use proptest::prelude::*;
use skerry_world::{Pos, RegionPos, TILE_LENGTH, TilePos, WORLD_LIMIT};

fn tiles() -> impl Strategy<Value = TilePos> {
    let axis = || {
        prop_oneof![
            -70..70i64,
            -WORLD_LIMIT..WORLD_LIMIT,
            Just(-WORLD_LIMIT),
            Just(WORLD_LIMIT - 1)
        ]
    };
    (axis(), axis()).prop_map(|(x, y)| TilePos::new(x, y))
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn a_region_and_a_column_name_the_same_tile_again(tile in tiles()) {
        prop_assert!(tile.column() < 1024);
        prop_assert_eq!(tile.region().tile(tile.column()), tile);
    }

    #[test]
    fn every_position_in_a_tile_belongs_to_it(tile in tiles(), dx in 0..TILE_LENGTH, dy in 0..TILE_LENGTH) {
        let pos = Pos::new(tile.x * TILE_LENGTH + dx, tile.y * TILE_LENGTH + dy);
        prop_assert_eq!(pos.tile(), tile);
        prop_assert_eq!(tile.centre().tile(), tile);
        prop_assert!(pos.in_world());
    }
}

#[test]
fn negative_places_round_down() {
    assert_eq!(Pos::new(-1, -1025).tile(), TilePos::new(-1, -2));
    assert_eq!(TilePos::new(-1, -33).region(), RegionPos::new(-1, -2));
}

#[test]
fn the_world_ends_at_its_limit() {
    assert!(!TilePos::new(WORLD_LIMIT, 0).in_world());
    assert!(!TilePos::new(0, -WORLD_LIMIT - 1).in_world());
    assert!(!Pos::new(i64::MIN, i64::MAX).in_world());
}
