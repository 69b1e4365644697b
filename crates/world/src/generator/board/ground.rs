//! Cuts smooth land into whole steps: a shelving sea floor with reefs, beaches, terraces and cliffs.

use super::field::{Field, Waves};
use super::rising;
use crate::limits::HIGHEST_LEVEL;
use crate::{SEA_LEVEL, TilePos};

/// The deepest sea floor, in steps.
const DEEPEST: f32 = 10.0;
/// Higher than anyone can climb.
const CLIFF_STEPS: f32 = 3.0;
/// The height of the lowest cliff's foot.
const CLIFF_FOOT: f32 = 1.0;
/// Leaves room for a house on the highest peak.
const HIGHEST: f32 = (HIGHEST_LEVEL - 8) as f32;

pub struct Ground {
    pub heights: Field<i16>,
    /// Roughly the distance to the shore, in tiles; negative at sea.
    pub inland: Field<f32>,
    /// How far inland the sand reaches, in tiles.
    pub beach: Field<f32>,
    pub reefs: Field<bool>,
}

pub fn shape(steps: &Field<f32>, waves: &mut Waves) -> Ground {
    let (size, scale) = (steps.size, waves.scale);
    let land = without_specks(Field::from_fn(size, |tile| steps[tile] >= 0.0));
    let (to_sea, to_land) = (land.distance_to(false), land.distance_to(true));
    // Shores are drawn narrower in a preview, though not to scale, or they would vanish.
    let inland = Field::from_fn(size, |tile| {
        scale.squash() * if land[tile] { to_sea[tile] - 0.5 } else { 0.5 - to_land[tile] }
    });
    let (shelf, coral, passes) = (waves.grain(23.9), waves.grain(17.1), waves.grain(13.0));
    // Gentle shelves have wide beaches.
    let widest = rising(waves.extent(), -24.0, 64.0);
    let beach = Field::from_fn(size, |tile| (widest * (2.0 - 2.4 * shelf[tile])).max(0.95));
    let reef = |tile: TilePos| {
        let band = (1.0 - (inland[tile] + 6.0).abs() / 4.5).max(0.0);
        rising(coral[tile], 0.15, 0.35) * band
    };
    let dry = Field::from_fn(size, |tile| (steps[tile] / scale.squash()).clamp(0.0, HIGHEST));
    let dry = dry.blurred();

    let heights = Field::from_fn(size, |tile| {
        if land[tile] {
            let height = terraced(&dry, tile, passes[tile]);
            let is_beach = inland[tile] < beach[tile] && height < CLIFF_STEPS;
            return if is_beach { SEA_LEVEL } else { height as i16 };
        }
        let shelving = 0.7 - inland[tile] * (0.8 + 0.5 * shelf[tile]).max(0.45);
        let depth = shelving.min(1.0 - 1.5 * steps[tile]).min(DEEPEST - 1.0 + 2.0 * shelf[tile]);
        let depth = depth + (1.4 - depth).min(0.0) * (1.6 * reef(tile)).min(1.0);
        -(depth.max(1.0) as i16)
    });
    let reefs = Field::from_fn(size, |tile| !land[tile] && reef(tile) > 0.4);
    Ground { heights: without_pillars(&heights), inland, beach, reefs }
}

/// Draws the contours of a slope together into cliffs, but for gentle slopes and where there is a `pass`.
fn terraced(dry: &Field<f32>, tile: TilePos, pass: f32) -> f32 {
    let Some(above) = Some(dry[tile] - CLIFF_FOOT - 0.5).filter(|&it| it > 0.0) else {
        return dry[tile];
    };
    let [east, south, west, north] = tile.neighbours().map(|it| dry.near(it));
    let slope = 0.5 * ((east - west) * (east - west) + (south - north) * (south - north)).sqrt();
    let spread = rising(pass, 0.22, 0.42).max(1.0 - rising(slope, 0.1, 0.2)).max(0.001);
    let tiers = above / CLIFF_STEPS;
    let within = rising(tiers.fract(), 0.5 - spread / 2.0, 0.5 + spread / 2.0);
    CLIFF_FOOT + 0.5 + CLIFF_STEPS * (tiers.trunc() + within)
}

/// Sinks land of one tile, and fills puddles of one.
fn without_specks(land: Field<bool>) -> Field<bool> {
    Field::from_fn(land.size, |tile| {
        let is_alone = tile.neighbours().iter().all(|&it| land.near(it) != land[tile]);
        land[tile] != is_alone
    })
}

/// Levels land that stands over three of its neighbours, or under three.
fn without_pillars(heights: &Field<i16>) -> Field<i16> {
    Field::from_fn(heights.size, |tile| {
        if heights[tile] < SEA_LEVEL {
            return heights[tile];
        }
        let mut beside = tile.neighbours().map(|it| heights.near(it).max(SEA_LEVEL));
        beside.sort_unstable();
        heights[tile].clamp(beside[1], beside[2])
    })
}
