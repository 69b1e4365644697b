//! Reads a piece of the world into smooth fields: the coast, the heights and the ground's colour.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{DVec2, Vec3, Vec4};
use skerry_world::{Region, RegionPos, SEA_LEVEL, Surface, Terrain, Tile, TilePos};

use super::Plan;
use super::field::{Field, noise};
use super::paper::colour;

/// What lies where nothing was read.
const OPEN_SEA: Surface = Surface { height: SEA_LEVEL - 8, ground: Tile::Sand, blocked: false };
/// Under a half, so that a spit one tile wide survives the smoothing.
const SHORE: f32 = 0.42;
/// How far the hand wanders from the true line, and over what length, in pens.
const TREMOR: (f32, f64) = (0.9, 9.0);

pub(super) struct Survey {
    pub plan: Plan,
    pub regions: BTreeMap<RegionPos, Arc<Region>>,
    /// Pixels from the coast: positive on land.
    pub inland: Field<f32>,
    /// Steps above the sea, or below it.
    pub height: Field<f32>,
    /// The land's colour, weighted by how much land there is.
    pub tint: Field<Vec4>,
}

impl Survey {
    /// Reads only the regions that are `wanted`.
    pub fn new(plan: Plan, terrain: &Terrain, wanted: impl Fn(RegionPos) -> bool) -> Self {
        // A wide sheet would push all that is in play out of the terrain's cache.
        let read = |pos| match terrain.generator().filter(|_| !terrain.edited().contains_key(&pos))
        {
            Some(generator) => Arc::new(generator.region(pos)),
            None => terrain.region(pos),
        };
        let within = plan.tiles().regions().filter(|&pos| pos.origin().in_world() && wanted(pos));
        let regions: BTreeMap<_, _> = within.map(|pos| (pos, read(pos))).collect();
        let surfaces = Field::new(plan.size, |x, y| {
            let at = plan.in_pens(x, y);
            let tremor = [1, 2].map(|salt| f64::from(TREMOR.0 * noise(at, TREMOR.1, salt)));
            let tile = plan.tile_at(at + DVec2::from(tremor));
            regions.get(&tile.region()).map_or(OPEN_SEA, |region| region.surface(tile.column()))
        });
        let radius = |tiles: f64| (plan.scale * tiles).max(plan.pen.into()).round() as usize;
        let tint = |surface: Surface| match surface.is_land() {
            true => tint_of(surface.ground).extend(1.0),
            false => Vec4::ZERO,
        };
        let tint = surfaces.map(tint).blurred(radius(0.4));
        let height = surfaces.map(|it| f32::from((it.height - SEA_LEVEL).max(-8)));
        Self {
            inland: tint.map(|tint| tint.w).distances(SHORE),
            height: height.blurred(radius(0.7)),
            plan,
            regions,
            tint,
        }
    }

    /// Whatever stands highest on each tile that was read, with the tile's surface.
    pub fn tops(&self) -> impl Iterator<Item = (TilePos, Tile, Surface)> {
        self.regions.iter().flat_map(|(&pos, region)| {
            skerry_world::TileRect::from(pos).tiles().filter_map(move |tile| {
                let top = region.tile(*region.stack(tile.column()).last()?).built_in()?;
                Some((tile, top, region.surface(tile.column())))
            })
        })
    }
}

fn tint_of(ground: Tile) -> Vec3 {
    colour(match ground {
        Tile::Grass => 0xb4c07a,
        Tile::Moss => 0x96b177,
        Tile::Sand | Tile::Reef | Tile::Seagrass => 0xf3dfa4,
        Tile::Soil | Tile::Farmland => 0xc9a470,
        Tile::Snow | Tile::Glacier | Tile::Ice => 0xf6f4ea,
        Tile::Ash => 0xa3948a,
        Tile::Basalt | Tile::DarkRock => 0x86797a,
        Tile::Magma | Tile::Lava => 0xd9623b,
        Tile::Water | Tile::FreshWater => 0x93bfb6,
        Tile::Pier | Tile::DeckPlanks | Tile::Floorboards => 0xb98a58,
        _ => 0xc4b79c,
    })
}
