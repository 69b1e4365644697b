//! What the ground is made of, and what grows or stands on it.

use super::dice::{Dice, Purpose};
use super::fields::Noises;
use super::layout::{Flora, Layout};
use super::relief::{Relief, Site, Zone};
use crate::region::COLUMNS;
use crate::{Region, RegionBuilder, RegionPos, SEA_LEVEL, Tile, TilePos};

/// Every stack starts here, under the deepest sea.
pub const BEDROCK: i16 = -12;
const SNOW_LINE: i16 = 17;
/// Leaves gaps enough to walk through a forest.
pub const FOREST_DENSITY: f64 = 0.37;

pub type Odds = &'static [(Tile, f64)];

pub const REEF: Odds = &[(Tile::Coral, 0.42), (Tile::Kelp, 0.04), (Tile::SeaRock, 0.018)];
pub const SEAGRASS: Odds = &[(Tile::Kelp, 0.2)];
pub const SHALLOWS: Odds = &[(Tile::Coral, 0.012), (Tile::Kelp, 0.012)];
pub const STRAND: Odds = &[
    (Tile::Shells, 0.04),
    (Tile::Driftwood, 0.012),
    (Tile::Pebbles, 0.02),
    (Tile::Boulder, 0.012),
];
pub const DUNES: Odds = &[(Tile::Palm, 0.1), (Tile::TallGrass, 0.05), (Tile::Shells, 0.02)];
pub const MEADOW: Odds =
    &[(Tile::TallGrass, 0.07), (Tile::Bush, 0.028), (Tile::Boulder, 0.01), (Tile::Flowers, 0.02)];
pub const FLOWER_DRIFT: Odds = &[(Tile::Flowers, 0.55), (Tile::TallGrass, 0.1)];
pub const UNDERGROWTH: Odds = &[(Tile::Fern, 0.2), (Tile::Mushrooms, 0.04), (Tile::Bush, 0.04)];
pub const SCREE: Odds =
    &[(Tile::Boulder, 0.07), (Tile::Pebbles, 0.1), (Tile::Pine, 0.06), (Tile::Bush, 0.02)];
pub const SUMMIT: Odds = &[(Tile::Crag, 0.16)];

pub fn lay(
    key: u64,
    noises: &Noises,
    layout: &Layout,
    relief: &Relief,
    region: RegionPos,
) -> Region {
    let (forest, mottles) = (noises.forest.over(relief.patch), noises.mottle.over(relief.patch));
    let mut builder = RegionBuilder::default();
    for tile in (0..COLUMNS).map(|column| region.tile(column)) {
        let at = relief.patch.index(tile);
        let (site, mottle) = (relief.site(at), mottles[at]);
        let woods = forest[at] + 0.25 * mottle + site.character.woodedness - site.cleared;
        let plot = Plot { site, mottle, wooded: woods > 0.08 && site.inland > 2.6 };
        let ground = plot.ground();
        let under = if site.height <= SEA_LEVEL + 1 && site.zone != Zone::Mountain {
            Tile::Sand
        } else {
            Tile::Rock
        };
        if under == ground {
            builder.push(ground, BEDROCK, site.height);
        } else {
            builder.push(under, BEDROCK, site.height - 1);
            builder.push(ground, site.height - 1, site.height);
        }
        let overlay = match landmark(layout, relief, tile) {
            Some(built) => built,
            None => plot.growth(ground, &mut Dice::new(key, Purpose::Tile, tile.x, tile.y)),
        };
        if let Some(overlay) = overlay {
            builder.push(overlay, site.height, site.height + 1);
        }
        builder.end_column();
    }
    builder.finish()
}

/// `Some` on a landmark's plot: the landmark itself, or the bare ground beside it.
fn landmark(layout: &Layout, relief: &Relief, tile: TilePos) -> Option<Option<Tile>> {
    if let Some(&(_, landmark)) = layout.landmarks.iter().find(|(at, _)| *at == tile) {
        let at = relief.patch.index(tile);
        let ((lowest, highest), height) = (relief.height_range(at), relief.site(at).height);
        // Only a cottage is wider than its tile, and would be cut by higher ground.
        let fits =
            lowest >= SEA_LEVEL.max(height - 1) && (landmark != Tile::Cottage || highest == height);
        return Some(fits.then_some(landmark));
    }
    let beside = |at: &TilePos| (at.x - tile.x).abs() <= 1 && (at.y - tile.y).abs() <= 1;
    layout.landmarks.iter().any(|(at, _)| beside(at)).then_some(None)
}

struct Plot<'a> {
    site: &'a Site,
    /// Small-scale noise, which gathers flowers, weed and kinds of tree into patches.
    mottle: f64,
    wooded: bool,
}

impl Plot<'_> {
    fn ground(&self) -> Tile {
        let Site { zone, height, inland, .. } = *self.site;
        match zone {
            Zone::Sea if inland < -2.0 && height >= -4 && self.mottle > 0.27 => Tile::Seagrass,
            Zone::Sea | Zone::Beach => Tile::Sand,
            Zone::Reef => Tile::Reef,
            Zone::Mountain if height >= SNOW_LINE => Tile::Snow,
            Zone::Mountain => Tile::Rock,
            Zone::Lowland | Zone::Highland if self.wooded => Tile::Moss,
            Zone::Lowland | Zone::Highland => Tile::Grass,
        }
    }

    fn growth(&self, ground: Tile, dice: &mut Dice) -> Option<Tile> {
        let site = self.site;
        let odds = match ground {
            Tile::Reef => REEF,
            Tile::Seagrass => SEAGRASS,
            Tile::Sand if site.height < -4 => return None,
            Tile::Sand if site.height < SEA_LEVEL => SHALLOWS,
            Tile::Sand if site.inland < 1.1 => STRAND,
            Tile::Sand => DUNES,
            Tile::Rock if site.height < SNOW_LINE - 4 => SCREE,
            Tile::Rock | Tile::Snow => SUMMIT,
            Tile::Moss if dice.chance(FOREST_DENSITY) => return Some(self.tree(dice)),
            Tile::Moss => UNDERGROWTH,
            _ if site.cleared == 0.0 && dice.chance(self.lone_tree_odds()) => {
                return Some(self.tree(dice));
            }
            _ if self.mottle < -0.3 => FLOWER_DRIFT,
            _ => MEADOW,
        };
        dice.pick(odds).filter(|tile| site.cleared < 1.0 || !tile.rules().solid)
    }

    fn lone_tree_odds(&self) -> f64 {
        if self.site.character.flora == Flora::Palms { 0.14 } else { 0.025 }
    }

    fn tree(&self, dice: &mut Dice) -> Tile {
        if self.site.zone == Zone::Highland
            && self.site.character.flora != Flora::Palms
            && self.mottle + dice.between(-0.15, 0.15) > -0.2
        {
            return Tile::Pine;
        }
        let odds: Odds = match self.site.character.flora {
            Flora::Green => {
                &[(Tile::AutumnOak, 0.09), (Tile::Pine, 0.12), (Tile::BlossomTree, 0.03)]
            }
            Flora::Autumn => &[(Tile::AutumnOak, 0.6), (Tile::Pine, 0.12)],
            Flora::Blossom => &[(Tile::BlossomTree, 0.42)],
            Flora::Palms => &[(Tile::Palm, 0.8)],
        };
        dice.pick(odds).unwrap_or(Tile::Oak)
    }
}
