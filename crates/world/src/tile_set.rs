//! A set of tiles, a bit each.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::{REGION_SIZE, RegionPos, TilePos};

/// A region's tiles: a word for each row, in which bit `x` is the tile at that x.
pub type RegionBits = [u32; REGION_SIZE as usize];

/// Clones share each region's bits until they change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileSet {
    /// None is all zero, so that equal sets are equal here.
    regions: BTreeMap<RegionPos, Arc<RegionBits>>,
}

impl TileSet {
    pub fn is_empty(&self) -> bool {
        self.regions.is_empty()
    }

    pub fn len(&self) -> usize {
        self.regions.values().flat_map(|bits| **bits).map(|row| row.count_ones() as usize).sum()
    }

    pub fn contains(&self, tile: TilePos) -> bool {
        self.region(tile.region()).is_some_and(|bits| has_column(bits, tile.column()))
    }

    /// Whether it is new to the set.
    pub fn insert(&mut self, tile: TilePos) -> bool {
        let bits = Arc::make_mut(self.regions.entry(tile.region()).or_default());
        let is_new = !has_column(bits, tile.column());
        bits[tile.column() / bits.len()] |= 1 << (tile.column() % bits.len());
        is_new
    }

    pub fn add(&mut self, other: &Self) {
        self.combine(other, |ours, theirs| ours | theirs);
    }

    pub fn subtract(&mut self, other: &Self) {
        self.combine(other, |ours, theirs| ours & !theirs);
    }

    pub fn region(&self, pos: RegionPos) -> Option<&RegionBits> {
        self.regions.get(&pos).map(Arc::as_ref)
    }

    /// The regions that hold any of the set, in a defined order.
    pub fn regions(&self) -> impl ExactSizeIterator<Item = (RegionPos, &RegionBits)> {
        self.regions.iter().map(|(pos, bits)| (*pos, &**bits))
    }

    pub fn set_region(&mut self, pos: RegionPos, bits: RegionBits) {
        if bits == RegionBits::default() {
            self.regions.remove(&pos);
        } else {
            self.regions.insert(pos, Arc::new(bits));
        }
    }

    /// Region by region, and row by row in each.
    pub fn tiles(&self) -> impl Iterator<Item = TilePos> {
        self.regions().flat_map(|(pos, bits)| {
            let columns = 0..bits.len() * bits.len();
            columns.filter(|&column| has_column(bits, column)).map(move |column| pos.tile(column))
        })
    }

    fn combine(&mut self, other: &Self, row: impl Fn(u32, u32) -> u32) {
        for (pos, theirs) in other.regions() {
            let ours = self.region(pos).copied().unwrap_or_default();
            self.set_region(pos, std::array::from_fn(|y| row(ours[y], theirs[y])));
        }
    }
}

impl FromIterator<TilePos> for TileSet {
    fn from_iter<I: IntoIterator<Item = TilePos>>(tiles: I) -> Self {
        let mut set = Self::default();
        for tile in tiles {
            set.insert(tile);
        }
        set
    }
}

pub(crate) fn has_column(bits: &RegionBits, column: usize) -> bool {
    bits[column / bits.len()] >> (column % bits.len()) & 1 == 1
}
