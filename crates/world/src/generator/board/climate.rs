//! What each climate's ground is made of, and the odds of all that grows on it.

use crate::Tile::{self, *};
use crate::generator::cover::{
    DUNES, FLOWER_DRIFT, FOREST_DENSITY, MEADOW, Odds, REEF, SCREE, SHALLOWS, STRAND, UNDERGROWTH,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Climate {
    #[default]
    Temperate,
    Tropical,
    Autumn,
    Arctic,
    Desert,
}

impl Climate {
    pub const ALL: [Self; 5] =
        [Self::Temperate, Self::Tropical, Self::Autumn, Self::Arctic, Self::Desert];

    pub const fn name(self) -> &'static str {
        ["temperate", "tropical", "autumn", "arctic", "desert"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|climate| climate.name() == name)
    }

    pub(super) const fn habitats(self) -> &'static Habitats {
        [&TEMPERATE, &TROPICAL, &AUTUMN, &ARCTIC, &DESERT][self as usize]
    }
}

/// A ground, and what stands on it.
pub type Habitat = (Tile, Odds);

pub struct Habitats {
    pub reef: Habitat,
    pub shallows: Habitat,
    /// The beach by the water, and behind that.
    pub strand: Habitat,
    pub dunes: Habitat,
    pub open: Habitat,
    /// Patches in the open land.
    pub drift: Habitat,
    pub woods: Habitat,
    pub scree: Habitat,
    /// The ground above the snow line.
    pub summit: Tile,
    /// What the cliffs are made of.
    pub bedrock: Tile,
    /// The share of a wood's tiles that hold a tree.
    pub density: f64,
    /// The commonest tree, and the odds of others: in the lowlands, in their groves, and higher up.
    pub trees: [(Tile, Odds); 3],
    /// The heights in steps at which bare rock and the summit begin.
    pub tree_line: f32,
    pub snow_line: f32,
}

const COLD_REEF: Habitat = (Seagrass, &[(Kelp, 0.25), (SeaRock, 0.04)]);
const COLD_SHALLOWS: Habitat = (Sand, &[(Kelp, 0.02)]);

const TEMPERATE: Habitats = Habitats {
    reef: (Reef, REEF),
    shallows: (Sand, SHALLOWS),
    strand: (Sand, STRAND),
    dunes: (Sand, &[(TallGrass, 0.08), (Shells, 0.02), (Pebbles, 0.02)]),
    open: (Grass, MEADOW),
    drift: (Grass, FLOWER_DRIFT),
    woods: (Moss, UNDERGROWTH),
    scree: (Rock, SCREE),
    summit: Snow,
    bedrock: Rock,
    density: FOREST_DENSITY,
    trees: [
        (Oak, &[(Birch, 0.08), (Pine, 0.1), (AutumnOak, 0.04), (Stump, 0.015), (Log, 0.015)]),
        (Birch, &[(Oak, 0.3), (BlossomTree, 0.25)]),
        (Pine, &[(Oak, 0.12), (Stump, 0.02)]),
    ],
    tree_line: 12.0,
    snow_line: 18.0,
};

const TROPICAL: Habitats = Habitats {
    shallows: (Sand, &[(Coral, 0.05), (Kelp, 0.02)]),
    dunes: (Sand, DUNES),
    open: (Grass, &[(TallGrass, 0.08), (Fern, 0.05), (Bush, 0.025), (Flowers, 0.03)]),
    woods: (Moss, &[(Fern, 0.38), (Bush, 0.06), (Flowers, 0.05)]),
    scree: (Rock, &[(Boulder, 0.07), (Pebbles, 0.1), (Fern, 0.05)]),
    summit: Rock,
    trees: [
        (Palm, &[(Oak, 0.15)]),
        (Palm, &[(BlossomTree, 0.35)]),
        (Oak, &[(Palm, 0.35), (BlossomTree, 0.05)]),
    ],
    tree_line: 18.0,
    snow_line: 24.0,
    ..TEMPERATE
};

const AUTUMN: Habitats = Habitats {
    reef: COLD_REEF,
    shallows: COLD_SHALLOWS,
    open: (Grass, &[(TallGrass, 0.09), (Leaves, 0.05), (Bush, 0.02), (Boulder, 0.012)]),
    drift: (Grass, &[(Leaves, 0.35), (TallGrass, 0.15), (Mushrooms, 0.04), (Pumpkins, 0.02)]),
    woods: (Soil, &[(Leaves, 0.5), (Mushrooms, 0.08), (Fern, 0.05)]),
    trees: [
        (AutumnOak, &[(Pine, 0.08), (DeadTree, 0.05), (Stump, 0.02), (Log, 0.02)]),
        (AutumnOak, &[(Birch, 0.35)]),
        (Pine, &[(AutumnOak, 0.45), (DeadTree, 0.04)]),
    ],
    snow_line: 15.0,
    ..TEMPERATE
};

const ARCTIC: Habitats = Habitats {
    reef: (Rock, &[(SeaRock, 0.07), (Kelp, 0.06)]),
    shallows: COLD_SHALLOWS,
    strand: (Rock, &[(Pebbles, 0.1), (Driftwood, 0.02), (Boulder, 0.02)]),
    dunes: (Snow, &[(Pebbles, 0.03)]),
    open: (Snow, &[(Boulder, 0.012), (Pebbles, 0.015), (DeadTree, 0.005)]),
    drift: (Snow, &[(Pebbles, 0.08), (Boulder, 0.04), (StandingStone, 0.008)]),
    woods: (Snow, &[(Stump, 0.015), (Log, 0.01)]),
    scree: (Rock, &[(Boulder, 0.07), (Pebbles, 0.1), (SnowyPine, 0.04)]),
    trees: [(SnowyPine, &[(DeadTree, 0.04)]), (SnowyPine, &[(Pine, 0.3)]), (SnowyPine, &[])],
    tree_line: 10.0,
    snow_line: 13.0,
    ..TEMPERATE
};

const DESERT: Habitats = Habitats {
    dunes: (Sand, &[(Palm, 0.04), (Shells, 0.02)]),
    open: (Sand, &[(Cactus, 0.018), (Pebbles, 0.025), (Boulder, 0.008), (Bones, 0.003)]),
    drift: (Soil, &[(Pebbles, 0.1), (Cactus, 0.05), (Boulder, 0.03), (DeadTree, 0.02)]),
    woods: (Sand, &[(TallGrass, 0.14), (Bush, 0.03)]),
    scree: (Soil, &[(Boulder, 0.06), (Pebbles, 0.1), (Cactus, 0.02)]),
    summit: Rock,
    bedrock: Soil,
    density: 0.17,
    trees: [(Palm, &[(Cactus, 0.2)]), (Cactus, &[(DeadTree, 0.15)]), (Cactus, &[(DeadTree, 0.3)])],
    tree_line: 9.0,
    ..TEMPERATE
};
