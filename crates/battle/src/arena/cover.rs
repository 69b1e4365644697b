//! What an arena's ground is made of, and the odds of all that stands on it.

use std::collections::BTreeMap;

use skerry_world::Tile::{self, *};
use skerry_world::{BoardSize, BoardSizeError, SEA_LEVEL, Stack, Terrain};

use super::ArenaKind;
use super::noise::Layer;
use super::relief::{Habitat, Land};
use crate::Spot;

/// Each in a thousand.
type Odds = &'static [(Tile, i32)];

/// The ground at a tile, its height, and what stands on it.
type Column = (Tile, i16, Option<Tile>);

pub(super) fn lay(land: &Land) -> Result<Terrain, BoardSizeError> {
    let side = 2 * land.layout.half as u64;
    let mut columns = BTreeMap::new();
    let size = BoardSize::new(side, side)?;
    Ok(Terrain::board(size, |tile, stack| {
        let (symmetry, at) = (land.layout.symmetry, land.layout.place_of(tile));
        let at = if symmetry.is_exact() { symmetry.fold(at) } else { at };
        let (top, height, thing) = *columns.entry(at).or_insert_with(|| column(land, at));
        *stack = Stack::ground(if height <= SEA_LEVEL + 1 { Sand } else { Rock }, height - 1);
        stack.fill(&top.into(), height - 1, height);
        if let Some(thing) = thing {
            stack.put(&thing.into(), height);
        }
    }))
}

fn column(land: &Land, at: Spot) -> Column {
    let (plot, mottle) = (land.plot(at), land.noise.smooth(Layer::Mottle, at, 5));
    let (top, odds): (Tile, Odds) = match plot.habitat {
        Habitat::Deep => (Sand, &[]),
        Habitat::Shallows if mottle > 450 && plot.height < -1 => (Reef, &[(Coral, 280)]),
        Habitat::Shallows if mottle < -350 && plot.height < -1 => (Seagrass, &[(Kelp, 200)]),
        Habitat::Shallows => (Sand, &[(Kelp, 15)]),
        Habitat::Beach => (Sand, &[(Shells, 25), (Driftwood, 12), (Pebbles, 15)]),
        Habitat::Meadow if mottle > 480 => (Grass, &[(Flowers, 330), (TallGrass, 100)]),
        Habitat::Meadow => (Grass, &[(TallGrass, 55), (Flowers, 15), (Pebbles, 8), (Boulder, 3)]),
        Habitat::Camp | Habitat::Road => (Soil, &[(Pebbles, 50)]),
        Habitat::Summit => (Flagstones, &[(Rubble, 40), (TallGrass, 30)]),
        Habitat::Upland if mottle > 250 => (Rock, &[(Pebbles, 120), (Boulder, 30), (Crag, 12)]),
        Habitat::Upland => (Grass, &[(TallGrass, 110), (Pebbles, 30)]),
        Habitat::Fringe => (Moss, &[(Fern, 200), (Mushrooms, 40), (Bush, 30), (TallGrass, 70)]),
        Habitat::Wood => (Moss, trees(land.kind, mottle)),
    };
    let layer = if plot.habitat == Habitat::Wood { Layer::Species } else { Layer::Thing };
    let mut roll = land.noise.roll(layer, at);
    let thing = odds.iter().find(|(_, odds)| {
        roll -= odds;
        roll < 0
    });
    let fits = |thing: &Tile| !(plot.is_kept_open && thing.rules().solid);
    (top, plot.height, thing.map(|&(thing, _)| thing).filter(fits))
}

/// A wood has no gaps, so that what looks like a wall is one.
fn trees(kind: ArenaKind, mottle: i32) -> Odds {
    match kind {
        ArenaKind::Field if mottle > 200 => &[(Birch, 550), (BlossomTree, 250), (Bush, 200)],
        ArenaKind::Field => &[(Oak, 680), (Birch, 120), (Bush, 200)],
        ArenaKind::Hills => &[(Pine, 800), (Birch, 60), (Boulder, 140)],
        ArenaKind::Forest if mottle > 250 => &[(AutumnOak, 560), (Birch, 260), (Bush, 180)],
        ArenaKind::Forest if mottle < -200 => &[(Pine, 860), (Stump, 40), (Bush, 100)],
        ArenaKind::Forest => &[(Oak, 640), (Pine, 140), (Bush, 190), (Log, 30)],
        ArenaKind::Coast => &[(Palm, 650), (Bush, 350)],
    }
}
