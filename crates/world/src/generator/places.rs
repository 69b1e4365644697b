//! Which named island or sea a tile belongs to.

use super::dice::{Dice, Purpose};
use super::layout::{BAY_DEPTH, Layout};
use super::vector::Vector;
use super::{Generator, names};
use crate::{Island, TilePos};

/// The waters this many tiles off an island's planned shore go by its name. Noise never moves a
/// shore further than this out to sea, bays aside.
pub const INSHORE: f64 = 5.5;
/// Beyond this many tiles off it there is room for any ship, between no rocks.
const OFFSHORE: f64 = 9.0;
/// The same from a pier or a boat.
const OFF_WORKS: f64 = 2.5;
/// Seas are about this many tiles across: half a minute's sail.
const SEA_SIZE: f64 = 220.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub name: String,
    pub kind: PlaceKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
    Island,
    Sea,
}

impl Generator {
    /// The island that a tile is on or just off, or else the sea round it.
    pub fn place_at(&self, tile: TilePos) -> Place {
        match self.island_at(tile) {
            Some(island) => Place { name: island.name(), kind: PlaceKind::Island },
            None => Place { name: sea_name(self.key, tile.into()), kind: PlaceKind::Sea },
        }
    }

    pub(crate) fn island_at(&self, tile: TilePos) -> Option<Island> {
        let plans = tile.in_world().then(|| self.archipelago.vicinity(tile.region()))?;
        let bay = self.bay(tile);
        let islands = plans.iter().filter_map(|plan| {
            let island = plan.island.filter(|island| island.bounds.contains(tile))?;
            // A pier may run out beyond the inshore waters.
            let is_built_on = plan.layout.works.iter().any(|it| it.bounds.contains(tile));
            Some((if is_built_on { 0.0 } else { plan.layout.offshore(tile.into(), bay) }, island))
        });
        let (offshore, island) = islands.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (offshore < INSHORE).then_some(island)
    }

    pub(crate) fn is_open_sea(&self, tile: TilePos) -> bool {
        let (place, bay) = (tile.into(), self.bay(tile));
        let is_clear_of = |layout: &Layout| {
            layout.offshore(place, bay) > OFFSHORE
                && layout.works.iter().all(|works| works.gap_to(place) > OFF_WORKS)
                && layout.shoals.iter().all(|(shoal, _)| shoal.gap_to(place) > 0.0)
        };
        tile.in_world()
            && self.archipelago.vicinity(tile.region()).iter().all(|plan| is_clear_of(&plan.layout))
    }

    /// How far noise swells the lobes at a tile, as a share of their radius.
    fn bay(&self, tile: TilePos) -> f64 {
        if tile.in_world() { BAY_DEPTH * self.noises.bays.at(tile).max(0.0) } else { 0.0 }
    }
}

/// Each cell of a grid has a sea's heart somewhere in it, and the nearest heart names the water.
fn sea_name(key: u64, place: Vector) -> String {
    let (column, row) = ((place.x / SEA_SIZE).floor() as i64, (place.y / SEA_SIZE).floor() as i64);
    let hearts = (0..9).map(|i| {
        let (x, y) = (column + i % 3 - 1, row + i / 3 - 1);
        let mut dice = Dice::new(key, Purpose::Sea, x, y);
        let heart = Vector::new(x as f64 + dice.unit(), y as f64 + dice.unit()) * SEA_SIZE;
        ((heart - place).length(), dice)
    });
    let nearest = hearts.min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map(|(_, mut dice)| names::sea(&mut dice)).unwrap_or_default()
}
