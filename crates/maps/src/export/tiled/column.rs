//! What a Tiled map shows of one column. Reading a map back compares it with this.

use skerry_sim::{Backdrop, Board};
use skerry_world::limits::LOWEST_LEVEL;
use skerry_world::{Dressed, Layer, NO_CEILING, SEA_LEVEL, TerrainReader, TilePos, TileRef};

use super::STEP;

/// The depth of a sea with no floor, in steps.
pub const FATHOMLESS: u8 = (SEA_LEVEL - LOWEST_LEVEL) as u8;

/// A tile that can be seen.
pub struct Shown {
    pub tile: TileRef,
    pub heading: u8,
    /// The level of its cell.
    pub cell: i16,
    /// The level of its layer, which is higher if it is lifted.
    pub level: i16,
    /// Pixels above its layer, less than a step.
    pub lift: u8,
    pub is_sunken: bool,
}

pub struct Columns<'a> {
    board: &'a Board,
    reader: TerrainReader<'a>,
    dressed: Vec<Dressed>,
}

impl<'a> Columns<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, reader: board.terrain.reader(), dressed: Vec::new() }
    }

    /// In steps. `None` on land, in the dark, and where fog stands for what was left out.
    pub fn depth(&mut self, at: TilePos) -> Option<u8> {
        let region = self.reader.region(at.region());
        let runs = region.stack(at.column());
        let is_floor =
            |run: &&skerry_world::Run| run.bottom < SEA_LEVEL && region.tile(**run).rules().opaque;
        match runs.iter().rfind(is_floor) {
            Some(floor) if floor.top >= SEA_LEVEL => None,
            Some(floor) => Some((SEA_LEVEL - floor.top.max(LOWEST_LEVEL)) as u8),
            None if runs.is_empty() && self.board.fog.contains(at) => None,
            None => (self.board.backdrop == Backdrop::Sea).then_some(FATHOMLESS),
        }
    }

    /// A bit for each neighbour where land meets the water, as [`skerry_world::Look::Joined`] counts them.
    pub fn shores(&mut self, at: TilePos) -> u8 {
        let mut is_land =
            |next: TilePos| self.reader.surface(next).is_land() && self.depth(next).is_none();
        (0..).zip(at.neighbours()).map(|(bit, next)| u8::from(is_land(next)) << bit).sum()
    }

    /// Lowest first.
    pub fn shown(&mut self, at: TilePos, out: &mut Vec<Shown>) {
        out.clear();
        let region = self.reader.region(at.region());
        // Dressing the sea floor would cost more than all the rest.
        let has_dry_blocks = region.surface(at.column()).is_land();
        let wanted = |tile: &TileRef| has_dry_blocks || tile.rules().layer != Layer::Block;
        self.reader.dress(at, NO_CEILING, wanted, &mut self.dressed);
        for Dressed { tile, level: cell, lift, heading, is_buried, .. } in self.dressed.drain(..) {
            let (layer, pixels) = (tile.rules().layer, i32::from(cell) * STEP + i32::from(lift));
            let is_block = layer == Layer::Block;
            // A sea tile is only a brush. One that a strange board has stored stays hidden in it.
            let is_brush = matches!(layer, Layer::Sea(_));
            if is_buried || is_brush || (is_block && cell < SEA_LEVEL - 1) {
                continue;
            }
            let is_sunken = pixels < 0 && !is_block && layer != Layer::Own;
            let pixels = if is_block { pixels } else { pixels.max(0) };
            let (level, lift) = (pixels.div_euclid(STEP) as i16, pixels.rem_euclid(STEP) as u8);
            // A cell of a layer holds one tile. Only a strange board has two for it.
            let is_rival =
                |it: &Shown| it.level == level && it.tile.slot() == tile.slot() && !it.is_sunken;
            if matches!(layer, Layer::Own | Layer::Cover) && !is_sunken && out.iter().any(is_rival)
            {
                continue;
            }
            out.push(Shown { tile, heading, cell, level, lift, is_sunken });
        }
    }
}
