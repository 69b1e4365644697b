//! Chooses each tile's ground, and scatters what grows on it without barring any way.

use super::field::{Field, Waves, threshold};
use super::ground::Ground;
use super::{Nature, share, ways};
use crate::generator::climate::{Habitat, Habitats, LOWEST_WEED, SEAGRASS};
use crate::generator::cover::BEDROCK;
use crate::generator::dice::{Dice, Purpose};
use crate::{SEA_LEVEL, Terrain, Tile, TilePos};

/// The odds of a tree in the open, where the board is all forest.
const LONE_TREES: f64 = 0.04;

pub fn lay(
    key: u64,
    ground: &Ground,
    ramps: &Field<bool>,
    waves: &mut Waves,
    nature: Nature,
) -> Terrain {
    let (country, heights) = (Country::new(ground, waves, nature), &ground.heights);
    let mut blocked = Field::from_fn(heights.size, |_| false);
    Terrain::board(heights.size, |tile, stack| {
        let (height, mut dice) = (heights[tile], Dice::new(key, Purpose::Tile, tile.x, tile.y));
        let (top, thing) = country.cover(tile, &mut dice);
        let is_low = height <= SEA_LEVEL + 1 && top != Tile::Rock;
        let under = match is_low {
            true if height < SEA_LEVEL => Tile::Sand,
            true => country.habitats.strand.0,
            false => country.habitats.bedrock,
        };
        stack.fill(&under.into(), BEDROCK, height - 1);
        stack.fill(&top.into(), height - 1, height);
        let Some(thing) = thing.filter(|_| !ramps[tile]) else { return };
        let is_solid = thing.rules().solid;
        if !is_solid || ways::can_block(tile, heights, &blocked) {
            blocked[tile] = is_solid;
            stack.put(&thing.into(), height);
        }
    })
}

struct Country<'a> {
    ground: &'a Ground,
    habitats: &'static Habitats,
    squash: f32,
    forest: f32,
    /// Small-scale noise, which gathers flowers, weed and kinds of tree into patches.
    mottle: Field<f32>,
    woods: Field<f32>,
    /// A tile is wooded where `woods` is above this.
    forest_edge: f32,
}

impl<'a> Country<'a> {
    fn new(ground: &'a Ground, waves: &mut Waves, nature: Nature) -> Self {
        let (size, forest) = (ground.heights.size, share(nature.forest));
        let (mottle, copses) = (waves.grain(6.1), waves.grain(14.9));
        let tracts = waves.octaves(10.0 + 0.13 * waves.extent(), 2, 0.5);
        let woods = Field::from_fn(size, |it| tracts[it] + 0.45 * copses[it] + 0.2 * mottle[it]);
        let (habitats, squash) = (nature.climate.habitats(), waves.scale.squash());
        let mut country =
            Self { ground, habitats, squash, forest, mottle, woods, forest_edge: 0.0 };
        let fertile = size.rect().tiles().filter(|&tile| country.barrens(tile).is_none());
        country.forest_edge = threshold(fertile.map(|it| country.woods[it]).collect(), forest);
        country
    }

    /// Its height on the whole board, blurred so that no belt of growth follows a contour exactly.
    fn altitude(&self, tile: TilePos) -> f32 {
        f32::from(self.ground.heights[tile]) * self.squash + 2.0 * self.mottle[tile]
    }

    /// The habitat of a tile where no forest can stand: the sea, the beach and the heights.
    fn barrens(&self, tile: TilePos) -> Option<Habitat> {
        let Ground { heights, inland, beach, reefs } = self.ground;
        let (height, inland, habitats) = (heights[tile], inland[tile], self.habitats);
        Some(match height {
            ..LOWEST_WEED => (Tile::Sand, &[]),
            LOWEST_WEED..SEA_LEVEL if reefs[tile] => habitats.reef,
            LOWEST_WEED..SEA_LEVEL if inland < -2.0 && self.mottle[tile] > 0.27 => SEAGRASS,
            LOWEST_WEED..SEA_LEVEL => habitats.shallows,
            SEA_LEVEL if inland < 1.1 => habitats.strand,
            SEA_LEVEL if inland < beach[tile] => habitats.dunes,
            _ if self.altitude(tile) >= habitats.snow_line => habitats.summit,
            _ if self.altitude(tile) >= habitats.tree_line => habitats.scree,
            _ => return None,
        })
    }

    fn cover(&self, tile: TilePos, dice: &mut Dice) -> (Tile, Option<Tile>) {
        let habitats = self.habitats;
        let ((ground, odds), trees) = match self.barrens(tile) {
            Some(habitat) => (habitat, 0.0),
            None if self.woods[tile] > self.forest_edge => (habitats.woods, habitats.density),
            None if self.mottle[tile] < -0.38 => (habitats.drift, 0.0),
            None => (habitats.open, LONE_TREES * f64::from(self.forest)),
        };
        (ground, if dice.chance(trees) { Some(self.tree(tile, dice)) } else { dice.pick(odds) })
    }

    fn tree(&self, tile: TilePos, dice: &mut Dice) -> Tile {
        let is_high = self.altitude(tile) > 0.45 * self.habitats.tree_line;
        self.habitats.tree(is_high, self.mottle[tile] > 0.35, dice)
    }
}
