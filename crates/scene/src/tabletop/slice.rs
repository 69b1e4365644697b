//! The height slice, which cuts away all above a ceiling so that buildings can be looked into.

use std::collections::BTreeMap;

use skerry_world::{
    COLUMNS, Family, Layer, Region, RegionPos, SEA_LEVEL, Terrain, TerrainReader, TilePos,
    WALL_STEPS,
};

use crate::space::floor_at;

/// A ceiling this far over a floor takes off the roof, and leaves the walls as stubs.
const CUTAWAY: i16 = WALL_STEPS - 1;

pub(crate) struct Slice {
    chosen: Option<i16>,
    surveyed: Terrain,
    /// For each region, the lowest ceiling that cuts nothing from it.
    peaks: BTreeMap<RegionPos, i16>,
    peak: i16,
}

impl Slice {
    pub fn new(terrain: &Terrain) -> Self {
        let peaks: BTreeMap<_, _> =
            terrain.edited().iter().map(|(&pos, region)| (pos, peak_of(region))).collect();
        Self { chosen: None, surveyed: terrain.clone(), peak: highest(&peaks), peaks }
    }

    /// Keeps up with edits, at the cost of the regions that they touched.
    pub fn survey(&mut self, terrain: &Terrain) {
        let edited = self.surveyed.edits_unlike(terrain);
        self.surveyed = terrain.clone();
        if !edited.is_empty() {
            self.peaks.extend(edited.into_iter().map(|pos| (pos, peak_of(&terrain.region(pos)))));
            self.peak = highest(&self.peaks);
        }
    }

    pub fn chosen(&self) -> Option<i16> {
        self.chosen
    }

    pub fn range(&self) -> [i16; 2] {
        [SEA_LEVEL, (self.peak - 1).max(SEA_LEVEL)]
    }

    pub fn set(&mut self, ceiling: Option<i16>) {
        let [lowest, highest] = self.range();
        self.chosen = ceiling.map(|ceiling| ceiling.clamp(lowest, highest));
    }

    /// Above the highest, there is no slice.
    pub fn raise(&mut self) {
        self.chosen =
            self.chosen.filter(|&ceiling| ceiling < self.range()[1]).map(|ceiling| ceiling + 1);
    }

    /// The first step down opens the buildings that stand on the floor in view.
    pub fn lower(&mut self, floor: i16) {
        self.set(Some(self.chosen.map_or(floor + CUTAWAY, |ceiling| ceiling - 1)));
    }
}

/// The ceiling that shows whatever stands on a tile, if a roof or a storey is over it.
pub(crate) fn roof_over(terrain: &Terrain, tile: TilePos, standing_under: i16) -> Option<i16> {
    let mut reader = terrain.reader();
    let floor = floor_at(&mut reader, tile, standing_under);
    cover_over(&mut reader, tile, floor).map(|cover| cover.min(floor + CUTAWAY))
}

/// The height of the lowest roof or storey above a floor.
pub(crate) fn cover_over(terrain: &mut TerrainReader, tile: TilePos, floor: i16) -> Option<i16> {
    let region = terrain.region(tile.region());
    let mut above = region.stack(tile.column()).iter().filter(|run| run.bottom > floor);
    let cover =
        above.find(|run| matches!(region.tile(**run).rules().layer, Layer::Roof | Layer::Block));
    cover.map(|run| run.bottom)
}

fn highest(peaks: &BTreeMap<RegionPos, i16>) -> i16 {
    peaks.values().copied().max().unwrap_or(SEA_LEVEL).max(SEA_LEVEL)
}

fn peak_of(region: &Region) -> i16 {
    let runs = (0..COLUMNS).flat_map(|column| region.stack(column));
    let tops = runs.map(|&run| match region.tile(run).rules() {
        rules if rules.family() == Some(Family::Wall) => run.bottom.saturating_add(WALL_STEPS),
        rules if matches!(rules.layer, Layer::Block | Layer::Roof) => run.top,
        _ => run.bottom,
    });
    tops.max().unwrap_or(SEA_LEVEL)
}
