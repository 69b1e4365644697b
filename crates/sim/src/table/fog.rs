//! The tiles that the fog tool covers.

use skerry_world::{Family, Shape, Stack, Terrain, TileRect, TileSet};

/// Those of the shape. A flood also takes the walls round it, so that a room comes with them.
pub fn fog_tiles(shape: &Shape, terrain: &Terrain, ceiling: i16) -> TileSet {
    let mut tiles = shape.tiles(terrain, ceiling);
    if matches!(shape, Shape::Flood(_)) {
        let (mut reader, mut stack) = (terrain.reader(), Stack::default());
        let rim =
            tiles.tiles().filter(|tile| !tile.neighbours().iter().all(|&it| tiles.contains(it)));
        let round = rim.flat_map(|tile| TileRect::between(tile, tile).grown(1).tiles());
        let walls: TileSet = round
            .filter(|tile| {
                reader.region(tile.region()).read(tile.column(), &mut stack);
                stack.cells().iter().any(|it| it.tile.rules().family() == Some(Family::Wall))
            })
            .collect();
        tiles.add(&walls);
    }
    tiles
}
