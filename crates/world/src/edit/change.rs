//! What edits overwrote and what they wrote, so that they can be taken back.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::limits::MAX_RUNS_IN_COLUMN;
use crate::region::COLUMNS;
use crate::tile_set::has_column;
use crate::{Region, RegionBits, RegionBuilder, RegionPos, Stack, Terrain, TilePos, TileSet};

/// One step of a builder's work: one edit, or all those of a drag.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub regions: BTreeMap<RegionPos, RegionChange>,
}

/// The columns that changed, as they were and as they became. The rest are empty in both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegionChange {
    pub before: Arc<Region>,
    pub after: Arc<Region>,
}

impl RegionChange {
    fn has(&self, column: usize) -> bool {
        !self.before.stack(column).is_empty() || !self.after.stack(column).is_empty()
    }

    fn bits(&self) -> RegionBits {
        let side = RegionBits::default().len();
        std::array::from_fn(|y| (0..side).map(|x| u32::from(self.has(y * side + x)) << x).sum())
    }
}

impl Change {
    pub fn is_empty(&self) -> bool {
        self.regions.is_empty()
    }

    /// Restores each column that still is as this left it. Undoing what it returns is a redo.
    pub fn undo(&self, terrain: &mut Terrain) -> Self {
        let mut undone = Self::default();
        let mut left = Stack::default();
        for (&pos, change) in &self.regions {
            undone.rewrite_region(terrain, pos, &change.bits(), &mut |at, stack| {
                change.after.read(at.column(), &mut left);
                if *stack == left {
                    change.before.read(at.column(), stack);
                }
            });
        }
        undone
    }

    /// Its tiles in the regions that `tiles` touches.
    pub(super) fn tiles_among(&self, tiles: &TileSet) -> TileSet {
        let mut changed = TileSet::default();
        for (pos, _) in tiles.regions() {
            changed.set_region(
                pos,
                self.regions.get(&pos).map(RegionChange::bits).unwrap_or_default(),
            );
        }
        changed
    }

    /// Lets `alter` change each of `tiles`, and notes those that it did change.
    pub(super) fn rewrite(
        &mut self,
        terrain: &mut Terrain,
        tiles: &TileSet,
        mut alter: impl FnMut(TilePos, &mut Stack),
    ) {
        for (pos, bits) in tiles.regions() {
            self.rewrite_region(terrain, pos, bits, &mut alter);
        }
    }

    fn rewrite_region(
        &mut self,
        terrain: &mut Terrain,
        pos: RegionPos,
        bits: &RegionBits,
        alter: &mut impl FnMut(TilePos, &mut Stack),
    ) {
        let (old, earlier) = (terrain.region(pos), self.regions.get(&pos));
        let mut whole = RegionBuilder::like(&old);
        let [mut before, mut after] = [(); 2].map(|()| RegionBuilder::default());
        let [mut was, mut is] = [(); 2].map(|()| Stack::default());
        let (mut is_changed, mut copied) = (false, 0);
        for column in 0..COLUMNS {
            let earlier = earlier.filter(|earlier| earlier.has(column));
            let differs = has_column(bits, column) && {
                old.read(column, &mut was);
                is.0.clone_from(&was.0);
                alter(pos.tile(column), &mut is);
                is != was && is.0.len() <= MAX_RUNS_IN_COLUMN
            };
            match earlier {
                _ if differs => {
                    whole.copy_columns(&old, copied..column);
                    whole.push_stack(&is);
                    (is_changed, copied) = (true, column + 1);
                }
                Some(earlier) => earlier.after.read(column, &mut is),
                None => continue,
            }
            earlier.inspect(|earlier| earlier.before.read(column, &mut was));
            for (builder, stack) in [(&mut before, &was), (&mut after, &is)] {
                builder.skip_to(column);
                builder.push_stack(stack);
            }
        }
        if is_changed {
            whole.copy_columns(&old, copied..COLUMNS);
            terrain.set_region(pos, Arc::new(whole.finish()));
            let [before, after] = [before, after].map(|builder| Arc::new(builder.finish()));
            self.regions.insert(pos, RegionChange { before, after });
        }
    }
}
