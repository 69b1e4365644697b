//! Finds what shines and smokes in a region.

use skerry_frame::{Emission, Point, STEP_HEIGHT, Source};
use skerry_world::{Layer, Region, RegionPos, SEA_LEVEL, Tile, TilePos, TileRect};

use super::props::sprite_of;

const WINDOWS: Emission = Emission::Glow { radius: 3.8, colour: [255, 200, 130], flickers: false };
const LAVA: Emission = Emission::Glow { radius: 4.2, colour: [255, 128, 70], flickers: true };
/// The share of a tile's range that its pool of light covers.
const POOL: f32 = 0.8;
/// One tile of lava in so many stands for the light of the rest, and one in so many fumes.
const LAVA_TO_A_LIGHT: u64 = 4;
const LAVA_TO_A_PLUME: u64 = 24;

pub fn find(region: &Region, pos: RegionPos) -> Vec<Source> {
    let mut sources = Vec::new();
    for at in TileRect::from(pos).tiles() {
        let floor = region.surface(at.column()).height.max(SEA_LEVEL);
        for &run in region.stack(at.column()).iter().filter(|run| run.top >= floor) {
            let Some(tile) = region.tile(run).built_in() else { continue };
            let level = if tile.rules().layer == Layer::Block { run.top } else { run.bottom };
            let [x, y] = [at.x - pos.origin().x, at.y - pos.origin().y].map(|it| it as f32 + 0.5);
            let source = |(emission, rise)| Source {
                at: Point::new(x, y, f32::from(level) + rise),
                emission,
            };
            sources.extend(emissions(tile, at).into_iter().flatten().map(source));
        }
    }
    sources
}

/// Each with its height over the tile's foot, in steps.
fn emissions(tile: Tile, at: TilePos) -> [Option<(Emission, f32)>; 2] {
    use Tile::*;
    let own = tile.rules().light.map(|light| {
        let flickers = light.colour[2] < 100;
        (
            Emission::Glow {
                radius: f32::from(light.range.min(7)) * POOL,
                colour: light.colour,
                flickers,
            },
            0.0,
        )
    });
    let one_in = |tiles| at.scramble(1).is_multiple_of(tiles);
    match tile {
        Cottage | Townhouse | Tavern | Cabin => {
            [own.or(Some((WINDOWS, 0.0))), Some((Emission::Smoke, height_of(tile)))]
        }
        StiltHut | Chapel | Warehouse | Keep | Watchtower | Windmill => {
            [Some((WINDOWS, 0.0)), None]
        }
        Lighthouse => [own, Some((Emission::Beams, 0.0))],
        Campfire | Vent => [own, Some((Emission::Smoke, 2.0))],
        Magma | Lava => [
            one_in(LAVA_TO_A_LIGHT).then_some((LAVA, 0.0)),
            one_in(LAVA_TO_A_PLUME).then_some((Emission::Fumes, 1.0)),
        ],
        _ => [own, None],
    }
}

/// In steps: a house's is that of its chimney.
fn height_of(tile: Tile) -> f32 {
    let frames = &skerry_atlas::manifest().frames;
    let frame = sprite_of(tile).and_then(|sprite| frames.get(usize::from(sprite.first)));
    frame.map_or(0.0, |frame| f32::from(frame.isometric.body.anchor[1]) / STEP_HEIGHT)
}
