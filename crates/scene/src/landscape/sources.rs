//! Finds what shines and smokes in a region.

use skerry_frame::{Emission, Point, STEP_HEIGHT, Source};
use skerry_world::{Layer, Region, RegionPos, SEA_LEVEL, Tile, TilePos, TileRect, TileRef};

const WINDOWS: Emission = Emission::Glow { radius: 3.2, colour: [255, 190, 115], flickers: false };
const LAVA: Emission = Emission::Glow { radius: 4.6, colour: [255, 140, 70], flickers: true };
/// The share of a tile's range that its pool of light covers.
const POOL: f32 = 0.7;
/// No range counts for more tiles than this.
const WIDEST_POOL: u8 = 7;
/// One tile of lava in so many stands for the light of the rest, and one in so many fumes
/// if it is as high as a crater.
const LAVA_TO_A_LIGHT: u64 = 3;
const LAVA_TO_A_PLUME: u64 = 5;
const CRATER_LEVEL: i16 = 10;

pub fn find(region: &Region, pos: RegionPos) -> Vec<Source> {
    let mut sources = Vec::new();
    for at in TileRect::from(pos).tiles() {
        let floor = region.surface(at.column()).height.max(SEA_LEVEL);
        for &run in region.stack(at.column()).iter().filter(|run| run.top >= floor) {
            let Some(tile) = region.tile(run).built_in() else { continue };
            let level = if tile.rules().layer == Layer::Block { run.top } else { run.bottom };
            let [x, y] = [at.x - pos.origin().x, at.y - pos.origin().y].map(|it| it as f32 + 0.5);
            let turns = if let TileRef::BuiltIn(_, turns) = *region.tile(run) { turns } else { 0 };
            let [ahead_x, ahead_y] =
                [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]][usize::from(turns % 4)];
            let source = |(emission, [forward, up]): (Emission, [f32; 2])| {
                let (forward, z) = (forward / 16.0, f32::from(level) + up / STEP_HEIGHT);
                Source { at: Point::new(x + ahead_x * forward, y + ahead_y * forward, z), emission }
            };
            sources.extend(emissions(tile, at, level).into_iter().flatten().map(source));
        }
    }
    sources
}

/// Each with its place in the tile's model: voxels forward and up.
fn emissions(tile: Tile, at: TilePos, level: i16) -> [Option<(Emission, [f32; 2])>; 2] {
    use Tile::*;
    let at_foot = |emission| Some((emission, [0.0; 2]));
    let own = tile.rules().light.and_then(|light| {
        let (radius, flickers) =
            (f32::from(light.range.min(WIDEST_POOL)) * POOL, light.colour[2] < 100);
        at_foot(Emission::Glow { radius, colour: light.colour, flickers })
    });
    let smoke = |forward, up| Some((Emission::Smoke, [forward, up]));
    let one_in = |tiles| at.scramble(1).is_multiple_of(tiles);
    match tile {
        Cottage | Cabin => [at_foot(WINDOWS), smoke(-5.0, 36.0)],
        Townhouse | Tavern => [own.or(at_foot(WINDOWS)), smoke(-5.0, 49.0)],
        StiltHut | Chapel | Warehouse | Keep | Watchtower | Windmill => [at_foot(WINDOWS), None],
        Lighthouse => [own, at_foot(Emission::Beams)],
        Campfire | Vent => [own, smoke(0.0, 11.0)],
        Magma | Lava => [
            at_foot(LAVA).filter(|_| one_in(LAVA_TO_A_LIGHT)),
            at_foot(Emission::Fumes).filter(|_| level >= CRATER_LEVEL && one_in(LAVA_TO_A_PLUME)),
        ],
        _ => [own, None],
    }
}
