//! The shared chart: what anyone has seen, found and dug, in square sheets.

use std::collections::BTreeMap;

use skerry_world::{SiteId, TilePos, TileRect};

use crate::Kept;
use crate::limits::MAX_SHEETS;

/// Only the sheets with something on them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeaChart {
    pub sheets: BTreeMap<SheetPos, Kept<Sheet>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SheetPos {
    pub x: i32,
    pub y: i32,
}

/// The unit in which the chart is hashed and saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// A row for each y, and in it a bit for each x, of squares [`Sheet::CELL`] tiles across.
    pub seen: [u64; Sheet::CELLS],
    pub sites: BTreeMap<SiteId, Finding>,
    pub holes: Vec<Hole>,
}

/// How much is known of a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finding {
    Sighted,
    /// A harbour was called at, or anything else was searched and has no more to give.
    Visited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hole {
    pub at: TilePos,
    pub held_treasure: bool,
}

impl Default for Sheet {
    fn default() -> Self {
        Self { seen: [0; Self::CELLS], sites: BTreeMap::new(), holes: Vec::new() }
    }
}

impl Sheet {
    /// Tiles along the side of a cell, which is seen or not as a whole.
    pub const CELL: i64 = 4;
    /// Cells along a sheet's side.
    pub const CELLS: usize = 64;
    /// Tiles along a sheet's side.
    pub const SIDE: i64 = Self::CELL * Self::CELLS as i64;

    pub fn is_seen(&self, tile: TilePos) -> bool {
        let (row, bit) = Self::cell(tile);
        self.seen[row] & bit != 0
    }

    pub(super) fn see(&mut self, tile: TilePos) {
        let (row, bit) = Self::cell(tile);
        self.seen[row] |= bit;
    }

    const fn cell(tile: TilePos) -> (usize, u64) {
        let (x, y) = (tile.x.rem_euclid(Self::SIDE), tile.y.rem_euclid(Self::SIDE));
        ((y / Self::CELL) as usize, 1 << (x / Self::CELL))
    }
}

impl SheetPos {
    pub const fn of(tile: TilePos) -> Self {
        Self { x: tile.x.div_euclid(Sheet::SIDE) as i32, y: tile.y.div_euclid(Sheet::SIDE) as i32 }
    }

    /// Its tile with the least x and y.
    pub const fn origin(self) -> TilePos {
        TilePos::new(self.x as i64 * Sheet::SIDE, self.y as i64 * Sheet::SIDE)
    }

    pub fn rect(self) -> TileRect {
        TileRect::between(self.origin(), self.origin().offset(Sheet::SIDE - 1, Sheet::SIDE - 1))
    }
}

impl SeaChart {
    pub fn sheet(&self, tile: TilePos) -> Option<&Sheet> {
        self.sheets.get(&SheetPos::of(tile)).map(|sheet| &**sheet)
    }

    pub fn is_seen(&self, tile: TilePos) -> bool {
        self.sheet(tile).is_some_and(|sheet| sheet.is_seen(tile))
    }

    /// What is known of the site that stands at a tile.
    pub fn finding(&self, site: SiteId, at: TilePos) -> Option<Finding> {
        self.sheet(at)?.sites.get(&site).copied()
    }

    pub fn holes_in(&self, rect: TileRect) -> impl Iterator<Item = Hole> {
        let (least, most) = (SheetPos::of(rect.least()), SheetPos::of(rect.most()));
        (least.x..=most.x)
            .flat_map(move |x| self.sheets.range(SheetPos { x, ..least }..=SheetPos { x, ..most }))
            .flat_map(|(_, sheet)| sheet.holes.iter().copied())
            .filter(move |hole| rect.contains(hole.at))
    }

    /// Whether anything at this tile can be written down: not beyond the last sheet of a full chart.
    pub(super) fn has_room_for(&self, tile: TilePos) -> bool {
        tile.in_world() && (self.sheets.len() < MAX_SHEETS || self.sheet(tile).is_some())
    }

    pub(super) fn sheet_mut(&mut self, tile: TilePos) -> Option<&mut Sheet> {
        self.has_room_for(tile).then(|| self.sheets.entry(SheetPos::of(tile)).or_default().edit())
    }
}
