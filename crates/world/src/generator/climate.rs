//! What each climate's ground is made of, and the odds of all that grows on it. Worlds and boards
//! share these tables, so a change to them is a change to the world's generator.

use super::dice::Dice;
use crate::Tile::{self, *};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Climate {
    #[default]
    Temperate,
    Tropical,
    Autumn,
    Arctic,
    Desert,
    Volcanic,
}

impl Climate {
    pub const ALL: [Self; 6] =
        [Self::Temperate, Self::Tropical, Self::Autumn, Self::Arctic, Self::Desert, Self::Volcanic];

    pub const fn name(self) -> &'static str {
        ["temperate", "tropical", "autumn", "arctic", "desert", "volcanic"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|climate| climate.name() == name)
    }

    pub(super) const fn habitats(self) -> &'static Habitats {
        [&TEMPERATE, &TROPICAL, &AUTUMN, &ARCTIC, &DESERT, &VOLCANIC][self as usize]
    }
}

pub type Odds = &'static [(Tile, f64)];
/// A ground, and what stands on it.
pub type Habitat = (Tile, Odds);

pub struct Habitats {
    pub reef: Habitat,
    pub shallows: Habitat,
    /// The beach by the water, and behind that.
    pub strand: Habitat,
    pub dunes: Habitat,
    /// The shores of lakes and rivers.
    pub banks: Habitat,
    pub open: Habitat,
    /// Patches in the open land.
    pub drift: Habitat,
    pub woods: Habitat,
    pub scree: Habitat,
    /// Above the snow line.
    pub summit: Habitat,
    /// What the cliffs are made of.
    pub bedrock: Tile,
    /// The share of a wood's tiles that hold a tree.
    pub density: f64,
    /// The commonest tree, and the odds of others: in the lowlands, in their groves, and higher up.
    pub trees: [(Tile, Odds); 3],
    /// The heights in steps at which bare rock and the summit begin.
    pub tree_line: f32,
    pub snow_line: f32,
    /// Added to the noise that raises a world's reefs.
    pub reefs: f64,
    /// What its people live in, and what they grow.
    pub houses: &'static [Tile],
    pub crop: Tile,
}

impl Habitats {
    pub fn tree(&self, is_high: bool, is_grove: bool, dice: &mut Dice) -> Tile {
        let (commonest, others) = self.trees[if is_high { 2 } else { usize::from(is_grove) }];
        dice.pick(others).unwrap_or(commonest)
    }
}

/// Nothing grows on a sea floor below this height, where it would not be seen.
pub const LOWEST_WEED: i16 = -4;
pub const SEAGRASS: Habitat = (Seagrass, &[(Kelp, 0.2)]);

const COLD_SHALLOWS: Habitat = (Sand, &[(Kelp, 0.02)]);

const TEMPERATE: Habitats = Habitats {
    reef: (Reef, &[(Coral, 0.3), (Kelp, 0.1), (SeaRock, 0.04)]),
    shallows: (Sand, &[(Coral, 0.012), (Kelp, 0.012)]),
    strand: (Sand, &[(Shells, 0.04), (Driftwood, 0.012), (Pebbles, 0.02), (Boulder, 0.012)]),
    dunes: (Sand, &[(TallGrass, 0.08), (Shells, 0.02), (Pebbles, 0.02)]),
    banks: (Grass, &[(Reeds, 0.4), (Pebbles, 0.04)]),
    open: (Grass, &[(TallGrass, 0.07), (Bush, 0.028), (Boulder, 0.01), (Flowers, 0.02)]),
    drift: (Grass, &[(Flowers, 0.55), (TallGrass, 0.1)]),
    woods: (Moss, &[(Fern, 0.2), (Mushrooms, 0.04), (Bush, 0.04)]),
    scree: (Rock, &[(Boulder, 0.07), (Pebbles, 0.1), (Pine, 0.06), (Bush, 0.02)]),
    summit: (Snow, &[(Crag, 0.16)]),
    bedrock: Rock,
    // It leaves gaps enough to walk through a forest.
    density: 0.37,
    trees: [
        (Oak, &[(Birch, 0.08), (Pine, 0.1), (AutumnOak, 0.04), (Stump, 0.015), (Log, 0.015)]),
        (BlossomTree, &[(Oak, 0.25), (Birch, 0.35)]),
        (Pine, &[(Oak, 0.12), (Stump, 0.02)]),
    ],
    tree_line: 12.0,
    snow_line: 18.0,
    reefs: -0.12,
    houses: &[Cottage, Townhouse],
    crop: Wheat,
};

const TROPICAL: Habitats = Habitats {
    reef: (Reef, &[(Coral, 0.5), (Kelp, 0.03), (SeaRock, 0.018)]),
    shallows: (Sand, &[(Coral, 0.05), (Kelp, 0.02)]),
    dunes: (Sand, &[(Palm, 0.16), (TallGrass, 0.04), (Shells, 0.02)]),
    open: (
        Grass,
        &[(TallGrass, 0.07), (Fern, 0.05), (Hibiscus, 0.03), (Palm, 0.04), (BananaPlant, 0.015)],
    ),
    drift: (Grass, &[(Flowers, 0.4), (Hibiscus, 0.07), (Fern, 0.1)]),
    woods: (Moss, &[(Fern, 0.38), (BananaPlant, 0.06), (Hibiscus, 0.03)]),
    scree: (Moss, &[(Boulder, 0.05), (Fern, 0.2), (Palm, 0.08), (BananaPlant, 0.05)]),
    summit: (Rock, &[(Crag, 0.16)]),
    density: 0.3,
    trees: [
        (Palm, &[(JungleTree, 0.3), (BananaPlant, 0.1)]),
        (JungleTree, &[(Palm, 0.2), (BananaPlant, 0.15)]),
        (JungleTree, &[(Palm, 0.3)]),
    ],
    tree_line: 18.0,
    snow_line: 22.0,
    reefs: 0.12,
    houses: &[StiltHut, StiltHut, StiltHut, Cottage],
    crop: Cabbages,
    ..TEMPERATE
};

const AUTUMN: Habitats = Habitats {
    reef: (Seagrass, &[(Kelp, 0.25), (SeaRock, 0.06)]),
    shallows: COLD_SHALLOWS,
    open: (Grass, &[(TallGrass, 0.09), (Leaves, 0.04), (Bramble, 0.025), (Boulder, 0.012)]),
    drift: (Grass, &[(Heather, 0.5), (TallGrass, 0.08), (Pumpkins, 0.02)]),
    woods: (Moss, &[(Leaves, 0.45), (Mushrooms, 0.08), (Fern, 0.04), (GiantMushroom, 0.025)]),
    scree: (Rock, &[(Boulder, 0.07), (Heather, 0.12), (Pine, 0.05)]),
    trees: [
        (AutumnOak, &[(Maple, 0.3), (GoldenBirch, 0.1), (DeadTree, 0.03), (Log, 0.02)]),
        (Maple, &[(GoldenBirch, 0.5)]),
        (Pine, &[(GoldenBirch, 0.3), (Maple, 0.25), (DeadTree, 0.03)]),
    ],
    snow_line: 15.0,
    houses: &[Townhouse, Townhouse, Cottage],
    crop: Pumpkins,
    ..TEMPERATE
};

const ARCTIC: Habitats = Habitats {
    reef: (Seagrass, &[(SeaRock, 0.05), (Kelp, 0.06), (IceFloe, 0.04)]),
    shallows: (Sand, &[(Kelp, 0.015), (IceFloe, 0.012)]),
    strand: (Shingle, &[(Pebbles, 0.06), (Driftwood, 0.02), (SnowyBoulder, 0.02)]),
    dunes: (Snow, &[(Pebbles, 0.03)]),
    banks: (Snow, &[(IceSpire, 0.03)]),
    open: (Snow, &[(SnowyBoulder, 0.015), (Pebbles, 0.01), (DeadTree, 0.004)]),
    drift: (Snow, &[(IceSpire, 0.06), (SnowyBoulder, 0.03), (Pebbles, 0.04)]),
    woods: (Snow, &[(Stump, 0.015), (Log, 0.01)]),
    scree: (Snow, &[(SnowyBoulder, 0.06), (IceSpire, 0.03), (SnowyPine, 0.04)]),
    summit: (Snow, &[(Crag, 0.08), (IceSpire, 0.08)]),
    trees: [(SnowyPine, &[(DeadTree, 0.04)]), (SnowyPine, &[(Pine, 0.2)]), (SnowyPine, &[])],
    tree_line: 10.0,
    snow_line: 13.0,
    reefs: -0.25,
    houses: &[Cabin],
    crop: Cabbages,
    ..TEMPERATE
};

const DESERT: Habitats = Habitats {
    dunes: (Sand, &[(Palm, 0.04), (Shells, 0.02)]),
    banks: (Grass, &[(Reeds, 0.3), (Palm, 0.15)]),
    open: (Sand, &[(Cactus, 0.018), (Pebbles, 0.025), (Boulder, 0.008), (Bones, 0.003)]),
    drift: (Soil, &[(Pebbles, 0.1), (Cactus, 0.05), (Boulder, 0.03), (DeadTree, 0.02)]),
    woods: (Sand, &[(TallGrass, 0.14), (Bush, 0.03)]),
    scree: (Soil, &[(Boulder, 0.06), (Pebbles, 0.1), (Cactus, 0.02)]),
    summit: (Rock, &[(Crag, 0.16)]),
    bedrock: Soil,
    density: 0.17,
    trees: [(Palm, &[(Cactus, 0.2)]), (Cactus, &[(DeadTree, 0.15)]), (Cactus, &[(DeadTree, 0.3)])],
    tree_line: 9.0,
    houses: &[StiltHut, Townhouse],
    ..TEMPERATE
};

const VOLCANIC: Habitats = Habitats {
    reef: (Reef, &[(SeaRock, 0.07), (Coral, 0.12)]),
    shallows: (Sand, &[(Kelp, 0.008)]),
    strand: (Ash, &[(Pebbles, 0.04), (Obsidian, 0.02), (Driftwood, 0.01), (BasaltColumns, 0.015)]),
    dunes: (Ash, &[(Pebbles, 0.03), (EmberBloom, 0.02)]),
    banks: (Ash, &[(EmberBloom, 0.1)]),
    open: (Ash, &[(EmberBloom, 0.025), (Obsidian, 0.012), (Vent, 0.007), (Pebbles, 0.03)]),
    drift: (Basalt, &[(EmberBloom, 0.22), (BasaltColumns, 0.06), (Vent, 0.02)]),
    woods: (Moss, &[(Fern, 0.25), (EmberBloom, 0.06)]),
    scree: (Basalt, &[(Obsidian, 0.02), (Vent, 0.012), (CharredTree, 0.01)]),
    summit: (Basalt, &[(Vent, 0.02)]),
    bedrock: Basalt,
    density: 0.22,
    trees: [
        (DragonTree, &[(CharredTree, 0.25)]),
        (CharredTree, &[(DragonTree, 0.4)]),
        (CharredTree, &[(DragonTree, 0.35)]),
    ],
    tree_line: 8.0,
    snow_line: 14.0,
    reefs: -0.25,
    houses: &[Townhouse, StiltHut],
    crop: Cabbages,
};
