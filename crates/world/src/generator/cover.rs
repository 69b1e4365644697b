//! What the ground is made of, and what grows or stands on it.

use super::blueprint::{Fixture, Footing};
use super::climate::{Habitat, Habitats, LOWEST_WEED, SEAGRASS};
use super::dice::{Dice, Purpose};
use super::fields::Noises;
use super::layout::Layout;
use super::relief::{Column, Relief, Zone};
use super::{Climate, zones};
use crate::region::COLUMNS;
use crate::{Region, RegionBuilder, RegionPos, SEA_LEVEL, Tile, TileRect, TileRef};

/// Every stack starts here, under the deepest sea.
pub const BEDROCK: i16 = -12;
/// The floor under piers, boats and wrecks.
const DREDGED: i16 = -2;
/// Rocks that stop a ship keep within this many tiles of a shore, out of the lanes.
const ROCKY_WATERS: f64 = 3.0;
/// The odds of a tree in the open, and of a floe in the thick of the drift ice.
const LONE_TREES: f64 = 0.028;
const FLOES: f64 = 0.07;

pub fn lay(
    key: u64,
    noises: &Noises,
    layout: &Layout,
    relief: &Relief,
    region: RegionPos,
) -> Region {
    let (forest, mottles) = (noises.forest.over(relief.patch), noises.mottle.over(relief.patch));
    let (bounds, mut fixtures) = (TileRect::from(region), vec![None; COLUMNS]);
    for fixture in layout.works.iter().flat_map(|works| works.fixtures.iter()) {
        if bounds.contains(fixture.at) {
            fixtures[fixture.at.column()] = Some(fixture);
        }
    }
    let cold = f64::from(zones::at(key, bounds.middle().into()).share(Climate::Arctic)) / 255.0;
    let mut builder = RegionBuilder::default();
    for (tile, fixture) in bounds.tiles().zip(fixtures) {
        let at = relief.patch.index(tile);
        let (column, mottle) = (relief.column(at), mottles[at]);
        let coast = &column.coast;
        let woods = forest[at] + 0.25 * mottle + coast.character.woodedness - coast.cleared;
        let plot = Plot {
            column,
            habitats: coast.character.climate.habitats(),
            mottle,
            is_wooded: woods > 0.08 && coast.inland > 2.6,
            floes: FLOES * cold * (3.0 * forest[at] - 0.3).min(1.0),
        };
        let grown = plot.grow(&mut Dice::new(key, Purpose::Tile, tile.x, tile.y));
        fixture.map_or(grown, |fixture| plot.build(grown, fixture)).stack(&mut builder);
    }
    builder.finish()
}

/// All of one column.
#[derive(Clone, Copy)]
struct Cover {
    height: i16,
    ground: Tile,
    under: Tile,
    has_deck: bool,
    /// With its quarter turns.
    thing: Option<(Tile, u8)>,
}

impl Cover {
    fn stack(self, builder: &mut RegionBuilder) {
        let Self { mut height, ground, under, .. } = self;
        if under == ground {
            builder.push(ground, BEDROCK, height);
        } else {
            builder.push(under, BEDROCK, height - 1);
            builder.push(ground, height - 1, height);
        }
        if self.has_deck {
            height = SEA_LEVEL + 1;
            builder.push(Tile::Pier, SEA_LEVEL, height);
        }
        if let Some((thing, turns)) = self.thing {
            builder.push_cells(&TileRef::from(thing).turned(turns), height, height + 1);
        }
        builder.end_column();
    }
}

struct Plot<'a> {
    column: &'a Column,
    habitats: &'static Habitats,
    /// Small-scale noise, which gathers flowers, weed and kinds of tree into patches.
    mottle: f64,
    is_wooded: bool,
    /// The odds of an ice floe, where this is water.
    floes: f64,
}

impl Plot<'_> {
    /// With the odds of a tree.
    fn habitat(&self) -> (Habitat, f64) {
        let (Column { zone, height, coast }, habitats) = (*self.column, self.habitats);
        let barren = match zone {
            Zone::Sea if height < LOWEST_WEED => (Tile::Sand, &[][..]),
            Zone::Sea if coast.inland < -2.0 && self.mottle > 0.27 => SEAGRASS,
            Zone::Sea if coast.is_fresh => (Tile::Sand, &[][..]),
            Zone::Sea => habitats.shallows,
            Zone::Reef => habitats.reef,
            Zone::Flow(liquid) => (liquid, &[][..]),
            Zone::Beach if coast.is_fresh => habitats.banks,
            Zone::Beach if coast.inland < 1.1 => habitats.strand,
            Zone::Beach => habitats.dunes,
            Zone::Mountain if f32::from(height) >= habitats.snow_line => habitats.summit,
            Zone::Mountain => habitats.scree,
            _ if self.is_wooded => return (habitats.woods, habitats.density),
            _ if self.mottle < -0.3 => habitats.drift,
            _ if coast.cleared == 0.0 => return (habitats.open, LONE_TREES),
            _ => habitats.open,
        };
        (barren, 0.0)
    }

    fn grow(&self, dice: &mut Dice) -> Cover {
        let Column { zone, height, coast } = *self.column;
        let ((ground, odds), trees) = self.habitat();
        let is_afloat = height < SEA_LEVEL;
        let thing =
            if is_afloat && self.floes > 0.0 && dice.chance(self.floes * (1.0 - coast.cleared)) {
                Some(Tile::IceFloe)
            } else if trees > 0.0 && dice.chance(trees) {
                let is_high =
                    zone == Zone::Highland && self.mottle + dice.between(-0.15, 0.15) > -0.1;
                Some(self.habitats.tree(is_high, self.mottle + coast.character.groves > 0.35, dice))
            } else {
                dice.pick(odds)
            };
        let keeps_clear = coast.cleared >= 1.0
            || is_afloat && (coast.inland < -ROCKY_WATERS || coast.cleared > 0.0);
        let thing = thing.filter(|tile| !keeps_clear || !tile.rules().solid);
        let under = match () {
            () if is_afloat => Tile::Sand,
            // It falls down each step.
            () if matches!(zone, Zone::Flow(_)) => ground,
            () if height <= SEA_LEVEL + 1 && zone != Zone::Mountain => self.habitats.strand.0,
            () if coast.character.is_glacial => Tile::Glacier,
            () => self.habitats.bedrock,
        };
        let thing = thing.map(|tile| (tile, (dice.bits() % 4) as u8));
        Cover { height, ground, under, has_deck: false, thing }
    }

    fn build(&self, grown: Cover, fixture: &Fixture) -> Cover {
        let is_dry = grown.height >= SEA_LEVEL;
        let weeds =
            grown.thing.filter(|(tile, _)| fixture.is_weedy && is_dry && !tile.rules().solid);
        let thing = fixture.thing.map(|tile| (tile, fixture.facing as u8)).or(weeds);
        let on = |ground, under, height| Cover { height, ground, under, has_deck: false, thing };
        match fixture.footing {
            Footing::Land if is_dry => Cover { thing, ..grown },
            Footing::Afloat if !is_dry => Cover { thing, ..grown },
            Footing::Land | Footing::Afloat => grown,
            Footing::Lawn => on(self.habitats.open.0, self.habitats.bedrock, fixture.height),
            Footing::Built(block, rise) => {
                let is_footed = rise > 0 || block == Tile::Quay;
                let under = if is_footed { block } else { self.habitats.bedrock };
                on(block, under, fixture.height + rise)
            }
            Footing::Dredged => on(Tile::Sand, Tile::Sand, DREDGED),
            Footing::Deck => Cover {
                has_deck: true,
                ..on(Tile::Sand, Tile::Sand, grown.height.clamp(DREDGED, -1))
            },
        }
    }
}
