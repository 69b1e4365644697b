use skerry_world::{Dressed, NO_CEILING, Shape, Terrain, Tile, TilePos};

use crate::edits::{dab, meadow, paint, rect};

fn top(terrain: &Terrain, x: i64, y: i64, ceiling: i16) -> Dressed {
    let mut column = Vec::new();
    terrain.reader().dress(TilePos::new(x, y), ceiling, |_| true, &mut column);
    column.pop().unwrap()
}

#[test]
fn walls_join_across_regions_and_doors_turn_to_fit() {
    let mut board = meadow(40);
    paint(&mut board, Shape::Outline(rect(28, 28, 32, 32)), Tile::StoneWall);
    paint(&mut board, dab(30, 28), Tile::StoneDoor);
    paint(&mut board, dab(32, 31), Tile::TimberDoor);
    let heading = |x, y| top(&board, x, y, NO_CEILING).heading;
    assert_eq!([heading(28, 28), heading(29, 28), heading(32, 32)], [0b0011, 0b0101, 0b1100]);
    assert_eq!([heading(30, 28), heading(32, 31)], [0, 1]);
}

#[test]
fn a_roof_rises_from_its_edges() {
    let mut board = meadow(16);
    paint(&mut board, Shape::Rectangle(rect(2, 2, 9, 5)), Tile::SlateRoof);
    let slope = |x, y| top(&board, x, y, NO_CEILING);
    let slopes =
        [slope(2, 2), slope(5, 2), slope(5, 3), slope(5, 4)].map(|it| (it.heading, it.lift));
    assert_eq!(slopes, [(0b1000, 0), (0b1100, 0), (0b1100, 6), (0b0011, 6)]);
}

#[test]
fn a_slice_drops_the_roof_then_cuts_the_wall_and_lowers_its_torch() {
    let mut board = meadow(4);
    for tile in [Tile::DungeonWall, Tile::Torch, Tile::ThatchRoof] {
        paint(&mut board, dab(1, 1), tile);
    }
    let seen =
        [6, 5, 2, 0].map(|ceiling| top(&board, 1, 1, ceiling)).map(|it| (it.tile.name(), it.lift));
    assert_eq!(
        seen,
        [("thatch_roof", 0), ("torch", 24), ("torch", 6), ("grass", 0)]
            .map(|(name, lift)| (name.into(), lift))
    );
}
