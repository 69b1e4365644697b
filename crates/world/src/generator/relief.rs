//! The shape of the ground: sea floor, reefs, beaches, terraces, cliffs and peaks.

use super::dice::Vector;
use super::fields::{Field, Noises};
use super::layout::{BAY_DEPTH, Character, LOBE_BLEND, Layout, SHELF_REACH};
use crate::{REGION_SIZE, RegionPos, TilePos};

/// The region and one tile round it, so that each tile knows its neighbours.
const SIDE: i64 = REGION_SIZE + 2;
/// The open sea's floor lies between these depths, in steps.
const DEEP: [f64; 2] = [7.0, 10.0];
/// Tiles from one terrace's edge to the next.
const TERRACE_WIDTH: f64 = 7.0;
/// Higher than anyone can climb.
const CLIFF_STEPS: f64 = 3.0;
/// Tiles from the lower cliff's edge to the upper one's.
const TIER_WIDTH: f64 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    Sea,
    Reef,
    Beach,
    Lowland,
    Highland,
    Mountain,
}

/// One column, before anything grows on it.
#[derive(Clone, Copy)]
pub struct Site {
    pub height: i16,
    pub zone: Zone,
    /// Roughly the distance to the shore, in tiles; negative at sea.
    pub inland: f64,
    /// From 0 to 1: how far inside a clearing.
    pub cleared: f64,
    pub character: Character,
}

pub struct Relief {
    corner: TilePos,
    sites: Vec<Site>,
}

impl Relief {
    pub fn shape(noises: &Noises, layout: &Layout, region: RegionPos) -> Self {
        let shaper = Shaper {
            noises,
            layout,
            bays: noises.bays.over(region),
            coves: noises.coves.over(region),
            shelf: noises.shelf.over(region),
            reefs: noises.reefs.over(region),
            terraces: noises.terraces.over(region),
            highland: noises.highland.over(region),
            ramps: noises.ramps.over(region),
        };
        let corner = region.origin().offset(-1, -1);
        let sites = (0..SIDE * SIDE).map(|i| shaper.site(corner.offset(i % SIDE, i / SIDE))).collect();
        Self { corner, sites }
    }

    pub fn site(&self, tile: TilePos) -> &Site {
        &self.sites[((tile.y - self.corner.y) * SIDE + tile.x - self.corner.x) as usize]
    }

    /// The lowest and highest of a tile and its eight neighbours.
    pub fn height_range(&self, tile: TilePos) -> (i16, i16) {
        let heights = (0..9).map(|i| self.site(tile.offset(i % 3 - 1, i / 3 - 1)).height);
        heights.fold((i16::MAX, i16::MIN), |(low, high), height| (low.min(height), high.max(height)))
    }
}

struct Shaper<'a> {
    noises: &'a Noises,
    layout: &'a Layout,
    bays: Field,
    coves: Field,
    shelf: Field,
    reefs: Field,
    terraces: Field,
    highland: Field,
    ramps: Field,
}

impl Shaper<'_> {
    fn site(&self, tile: TilePos) -> Site {
        let place = Vector::from(tile);
        let clearings = self.layout.clearings.iter();
        let cleared = clearings
            .map(|clearing| ((clearing.radius - (place - clearing.centre).length()) / 3.0).min(1.0))
            .fold(0.0, f64::max);
        let (inland, character) = self.shore_distance(tile, 1.0 - 0.7 * cleared);
        let mut site = Site { height: 0, zone: Zone::Sea, inland, cleared, character };
        (site.height, site.zone) = if inland < 0.0 { self.sea_floor(tile, &site) } else { self.land(tile, &site) };
        site
    }

    fn shore_distance(&self, tile: TilePos, wildness: f64) -> (f64, Character) {
        let bay = 1.0 + BAY_DEPTH * wildness * self.bays.at(tile);
        let (mut inland, mut nearest, mut character) = (-SHELF_REACH, f64::MIN, Character::default());
        for lobe in &self.layout.lobes {
            let distance = lobe.radius * bay - (Vector::from(tile) - lobe.centre).length();
            if distance > nearest {
                (nearest, character) = (distance, lobe.character);
            }
            inland = smooth_max(inland, distance);
        }
        inland += 3.0 * wildness * self.coves.at(tile);
        let by_the_shore = 1.0 - inland.abs() / 4.0;
        if by_the_shore > 0.0 {
            inland += 1.1 * by_the_shore * wildness * self.noises.fray.at(tile);
        }
        (inland, character)
    }

    fn sea_floor(&self, tile: TilePos, site: &Site) -> (i16, Zone) {
        let out = -site.inland;
        let shelf = self.shelf.at(tile);
        let open_depth = (8.8 + 3.0 * self.bays.at(tile)).clamp(DEEP[0], DEEP[1]);
        let slope = (0.72 + 0.5 * shelf).max(0.42);
        let depth = (0.7 + out * slope).min(open_depth);
        let reef_band = (1.0 - (out - 6.5).abs() / 5.0).max(0.0) * (1.0 - site.cleared);
        let reef = ((self.reefs.at(tile) - 0.12) * 5.0).clamp(0.0, 1.0) * reef_band;
        let depth = depth + (1.4 - depth).min(0.0) * (reef * 1.6).min(1.0);
        (-(depth.max(1.0) as i16), if reef > 0.4 { Zone::Reef } else { Zone::Sea })
    }

    fn land(&self, tile: TilePos, site: &Site) -> (i16, Zone) {
        let Site { inland, cleared, character, .. } = *site;
        // Gentle shelves have wide beaches.
        let beach = (1.9 - 2.0 * self.shelf.at(tile)).max(0.9 + 1.4 * cleared);
        let wobble = self.terraces.at(tile);
        let rise = inland - beach - 1.3 + 2.6 * wobble * (inland / 4.0).min(1.0) * (1.0 - cleared);
        let terraces = (rise / TERRACE_WIDTH + 1.0).clamp(0.0, 3.0).floor();

        let upland = 17.0 * self.highland.at(tile) + 0.55 * inland + 8.0 * character.ruggedness - 9.0 + 2.0 * wobble;
        let upland = upland.min(inland * 2.0 - 0.6) - 14.0 * cleared;
        let is_ramp = self.ramps.at(tile) > 0.3;
        let cliff = |past_edge: f64| match past_edge {
            ..0.0 => 0.0,
            _ if is_ramp => (past_edge / 1.8 + 1.0).floor().min(CLIFF_STEPS),
            _ => CLIFF_STEPS,
        };
        let cliffs = cliff(upland) + cliff(upland - TIER_WIDTH);

        let mountain = self.mountain(tile, inland) * (1.0 - cleared);
        // Ledges two steps high read as rock faces rather than as stairs.
        let crags = 2.0 * (mountain / 2.0).floor();
        // A cliff top is level: terraces would only notch its edge.
        let height = (if cliffs > 0.0 { (cliffs + 1.0).max(terraces) } else { terraces }) + crags;
        let zone = match () {
            () if mountain > 1.2 => Zone::Mountain,
            () if cliffs > 0.0 => Zone::Highland,
            () if inland < beach => Zone::Beach,
            () => Zone::Lowland,
        };
        (height as i16, zone)
    }

    /// The steps that peaks add here.
    fn mountain(&self, tile: TilePos, inland: f64) -> f64 {
        let slopes = self.layout.peaks.iter().map(|peak| {
            let nearness = 1.0 - (Vector::from(tile) - peak.centre).length() / peak.radius;
            peak.height * nearness
        });
        match slopes.fold(0.0, f64::max) {
            0.0 => 0.0,
            height => {
                let ridges = 1.0 + 0.55 * self.coves.at(tile) + 0.3 * self.noises.fray.at(tile);
                (height * ridges).clamp(0.0, inland * 2.0)
            }
        }
    }
}

/// The greater of two shore distances, with the crease between them filled.
fn smooth_max(a: f64, b: f64) -> f64 {
    let overlap = (1.0 - (a - b).abs() / LOBE_BLEND).max(0.0);
    a.max(b) + overlap * overlap * LOBE_BLEND / 4.0
}
