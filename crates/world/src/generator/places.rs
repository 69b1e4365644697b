//! Which named island or sea a tile belongs to.

use super::dice::{Dice, Purpose, Vector};
use super::{archipelago, names};
use crate::TilePos;

/// The waters this many tiles off an island's planned shore go by its name. Noise never moves a
/// shore further than this out to sea, bays aside.
const INSHORE: f64 = 4.5;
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

/// `bay` is how far noise swells the lobes at this tile, as a share of their radius.
pub fn at(key: u64, tile: TilePos, bay: f64) -> Place {
    match archipelago::island_name(key, tile.into(), bay, INSHORE) {
        Some(name) => Place { name, kind: PlaceKind::Island },
        None => Place { name: sea_name(key, tile.into()), kind: PlaceKind::Sea },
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
