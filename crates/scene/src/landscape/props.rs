//! Gives each overlay its sprite, with a variant and a nudge that hide the grid.

use std::sync::LazyLock;

use skerry_atlas::Sprite;
use skerry_frame::{Prop, WRAP_TILES};
use skerry_world::{Layer, REGION_SIZE, Region, RegionPos, SEA_LEVEL, TILES, Tile, TilePos};

/// Sixteenths of a tile that a growing thing may stand off its tile's centre.
const NUDGE: u64 = 3;

static SPRITES: LazyLock<Vec<Option<Sprite>>> = LazyLock::new(|| {
    let sprites = &skerry_atlas::manifest().sprites;
    TILES.iter().map(|tile| sprites.get(&format!("tile/{}", tile.name())).copied()).collect()
});

/// The props under water, and those above it.
pub fn place(region: &Region, pos: RegionPos) -> (Vec<Prop>, Vec<Prop>) {
    let (mut sunken, mut standing) = (Vec::new(), Vec::new());
    for column in 0..(REGION_SIZE * REGION_SIZE) as usize {
        for &run in region.stack(column) {
            let Some(tile) = region.tile(run).built_in() else { continue };
            let (Layer::Object | Layer::Detail, Some(sprite)) =
                (tile.rules().layer, SPRITES[tile as usize])
            else {
                continue;
            };
            // The floor is drawn flat, so all that lies on it is placed at the sea's level.
            let prop = prop(tile, sprite, pos.tile(column), run.bottom.max(SEA_LEVEL));
            // Whatever stops a ship must show above the water.
            let is_sunken = run.bottom < SEA_LEVEL && !tile.rules().solid;
            if is_sunken { &mut sunken } else { &mut standing }.push(prop);
        }
    }
    (sunken, standing)
}

fn prop(tile: Tile, sprite: Sprite, at: TilePos, level: i16) -> Prop {
    let [variant, across, down, phase, ..] = scramble(at).to_be_bytes();
    let is_built = matches!(tile, Tile::Cottage | Tile::Lighthouse | Tile::Campfire | Tile::Cargo);
    let place = |tile: i64, chance: u8| {
        let nudge = if is_built { NUDGE } else { u64::from(chance) % (2 * NUDGE + 1) };
        (tile.rem_euclid(WRAP_TILES) * 16 + 8 + nudge as i64 - NUDGE as i64) as i16
    };
    Prop {
        place: [place(at.x, across), place(at.y, down), level],
        first_frame: (sprite.first + u16::from(variant) % sprite.headings.max(1) * sprite.steps)
            as i16,
        steps: sprite.steps.max(1) as u8,
        rate: sprite.rate,
        phase,
        ramp: 0,
    }
}

/// Well-mixed high bits for each tile.
fn scramble(at: TilePos) -> u64 {
    let mixed = (at.x as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ (at.y as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    (mixed ^ (mixed >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
