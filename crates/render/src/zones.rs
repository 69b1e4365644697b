//! A software adapter runs the whole of a shader on every pixel, whatever it branches on. So a pass
//! over the whole canvas is cut into zones, each drawn by a shader that does only what it needs.

use crate::limits::{LEAST_ZONE_SIDE, MAX_ZONES_ACROSS};
use crate::patch::Patch;

/// A grid of square cells over a view, each of some kind.
pub struct Zones<Kind> {
    view: Patch,
    side: u32,
    rows: Vec<Vec<Kind>>,
}

impl<Kind: Copy + PartialEq> Zones<Kind> {
    /// `kind_of` is given each cell, and its row.
    pub fn new(view: Patch, kind_of: impl Fn(Patch, usize) -> Kind) -> Self {
        let [width, height] = view.size();
        let side = width.max(height).div_ceil(MAX_ZONES_ACROSS).next_multiple_of(LEAST_ZONE_SIDE);
        let [across, down] = [width, height].map(|pixels| pixels.div_ceil(side) as usize);
        let mut zones = Self { view, side, rows: Vec::new() };
        let row = |y| (0..across).map(|x| kind_of(zones.cells([x, y], [1, 1]), y)).collect();
        zones.rows = (0..down).map(row).collect();
        zones
    }

    /// Changes the kind of each cell that touches a patch.
    pub fn change(&mut self, patch: Patch, change: impl Fn(Kind) -> Kind) {
        let Some(patch) = patch.overlap(self.view) else { return };
        let [columns, rows] = [0, 1].map(|axis| {
            let first = patch.within(self.view)[axis];
            (first / self.side) as usize..(first + patch.size()[axis]).div_ceil(self.side) as usize
        });
        let cells = self.rows[rows].iter_mut().flat_map(|row| &mut row[columns.clone()]);
        cells.for_each(|kind| *kind = change(*kind));
    }

    /// Patches that cover all the cells of a kind, once each.
    pub fn of(&self, wanted: Kind) -> Vec<Patch> {
        let (mut patches, mut y) = (Vec::new(), 0);
        for band in self.rows.chunk_by(PartialEq::eq) {
            let mut x = 0;
            for run in band[0].chunk_by(PartialEq::eq) {
                if run[0] == wanted {
                    patches.push(self.cells([x, y], [run.len(), band.len()]));
                }
                x += run.len();
            }
            y += band.len();
        }
        patches
    }

    fn cells(&self, first: [usize; 2], count: [usize; 2]) -> Patch {
        let edge = |axis: usize, cells: usize| {
            (self.view.min[axis] + cells as i64 * i64::from(self.side)).min(self.view.max[axis])
        };
        Patch {
            min: [0, 1].map(|axis| edge(axis, first[axis])),
            max: [0, 1].map(|axis| edge(axis, first[axis] + count[axis])),
        }
    }
}
