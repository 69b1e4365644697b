//! Grows regions from a seed, in three stages: `archipelago` says where islands are and what their
//! plans are, `relief` shapes them, and `cover` lays the ground and what stands on it. `board` grows
//! whole boards.
//!
//! Only `+ - * /`, `sqrt` and `floor` touch floats here: they give the same bits on every machine.

mod archipelago;
mod blueprint;
mod board;
mod climate;
mod cover;
mod dice;
mod draft;
mod fields;
mod home;
mod islands;
mod layout;
pub(crate) mod names;
mod places;
mod relief;
mod shore;
mod sites;
mod tiers;
mod treasure;
mod vector;
mod zones;

use std::sync::Arc;

use crate::{Region, RegionPos, Seed, Surface, TilePos};
pub use archipelago::Archipelago;
pub use board::{Elevation, Nature, Recipe};
pub use climate::Climate;
use fields::{Noises, Patch};
pub use places::{Place, PlaceKind};
use relief::Relief;
pub use treasure::bury;
pub use zones::Blend;

/// A way of turning seeds into terrain. A released version never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GeneratorVersion {
    V1 = 1,
}

impl GeneratorVersion {
    pub const LATEST: Self = Self::V1;

    pub fn from_number(number: u32) -> Option<Self> {
        (number == 1).then_some(Self::V1)
    }

    pub fn number(self) -> u32 {
        self as u32
    }
}

/// Where a new game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    /// Free sand by the water. The sea lies towards +x+y, down the screen.
    pub beach: TilePos,
    /// The centre of a ship lying off that beach, with free water for two tiles all round.
    pub mooring: TilePos,
}

#[derive(Clone)]
pub struct Generator {
    version: GeneratorVersion,
    seed: Seed,
    key: u64,
    noises: Arc<Noises>,
    archipelago: Arc<Archipelago>,
}

impl Generator {
    pub fn new(version: GeneratorVersion, seed: Seed) -> Self {
        let key = seed.key();
        let (noises, archipelago) = (Arc::new(Noises::new(key)), Arc::new(Archipelago::new(key)));
        Self { version, seed, key, noises, archipelago }
    }

    pub fn version(&self) -> GeneratorVersion {
        self.version
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn region(&self, pos: RegionPos) -> Region {
        let layout = self.archipelago.around(pos);
        let relief = Relief::shape(&self.noises, &layout, Patch::round(pos));
        cover::lay(self.key, &self.noises, &layout, &relief, pos)
    }

    pub(crate) fn climate_at(&self, tile: TilePos) -> Blend {
        zones::at(self.key, tile.into())
    }

    pub(crate) fn archipelago(&self) -> &Archipelago {
        &self.archipelago
    }

    /// The home island's shore crosses the diagonal within a few tiles of the world's centre.
    pub fn spawn(&self) -> Spawn {
        let corners = [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|(x, y)| RegionPos::new(x, y));
        let regions = corners.map(|pos| self.region(pos));
        let surface = |tile: TilePos| -> Surface {
            regions[usize::from(tile.x >= 0) + 2 * usize::from(tile.y >= 0)].surface(tile.column())
        };
        let diagonal = |step: i64| TilePos::new(step, step);
        let has_sea_room = |tile: TilePos| {
            let offsets = (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| (dx, dy)));
            offsets
                .filter(|(dx, dy)| dx * dx + dy * dy <= 4)
                .all(|(dx, dy)| surface(tile.offset(dx, dy)).is_navigable())
        };
        let shore = (-6..4).rfind(|&step| surface(diagonal(step)).is_land()).unwrap_or(0);
        let beach = diagonal(shore);
        // Off to the side with more open sea, so that the sails do not hide the player.
        let sea_beyond = |(dx, dy): &(i64, i64)| {
            (4..18)
                .filter(|step| {
                    surface(beach.offset(dx * step + dy * 3, dy * step + dx * 3)).is_navigable()
                })
                .count()
        };
        let (dx, dy) = std::cmp::max_by_key((0, 1), (1, 0), sea_beyond);
        let berths = [(3, 0), (4, 1), (0, 3), (1, 4), (3, 1), (1, 3), (2, 2), (3, 2), (2, 3)];
        let mut berths =
            berths.into_iter().map(|(a, b)| beach.offset(a * dx + b * dy, a * dy + b * dx));
        let mooring = berths.find(|&tile| has_sea_room(tile)).unwrap_or(beach.offset(3, 3));
        Spawn { beach, mooring }
    }
}
