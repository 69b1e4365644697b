//! The shape of the ground: sea floor, reefs, beaches, terraces, cliffs and peaks.

use super::dice::Vector;
use super::fields::{Noise, Noises, PATCH_SIDE, PATCH_TILES, Patch};
use super::layout::{Character, KNOLL_RADIUS, Layout};
use super::shore::Shore;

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
    pub patch: Patch,
    sites: Vec<Site>,
}

impl Relief {
    pub fn shape(noises: &Noises, layout: &Layout, patch: Patch) -> Self {
        let bays = noises.bays.over(patch);
        let coves = noises.coves.over(patch);
        let shore = Shore::trace(layout, patch, &bays, &coves, &noises.fray);
        let over_land =
            |noise: &Noise| if shore.has_land() { noise.over(patch) } else { Vec::new() };
        let shaper = Shaper {
            layout,
            patch,
            fray: &noises.fray,
            shelf: noises.shelf.over(patch),
            reefs: noises.reefs.over(patch),
            terraces: over_land(&noises.terraces),
            highland: over_land(&noises.highland),
            ramps: over_land(&noises.ramps),
            bays,
            coves,
        };
        let site = |at: usize| {
            let (inland, cleared, character) =
                (shore.inland[at], shore.cleared[at], shore.character[at]);
            let site = Site { height: 0, zone: Zone::Sea, inland, cleared, character };
            let (height, zone) =
                if inland < 0.0 { shaper.sea_floor(at, &site) } else { shaper.land(at, &site) };
            Site { height, zone, ..site }
        };
        Self { patch, sites: (0..PATCH_TILES).map(site).collect() }
    }

    /// A tile of the region. Where a cliff would be a pillar one tile thick, it is levelled.
    pub fn site(&self, at: usize) -> &Site {
        let site = &self.sites[at];
        if !matches!(site.zone, Zone::Highland | Zone::Mountain) {
            return site;
        }
        let beside = [at - 1, at + 1, at - PATCH_SIDE, at + PATCH_SIDE].map(|at| &self.sites[at]);
        let mut lower = beside.into_iter().filter(|other| other.height < site.height - 1);
        lower.nth(2).unwrap_or(site)
    }

    /// The lowest and highest of a tile of the region and its eight neighbours.
    pub fn height_range(&self, at: usize) -> (i16, i16) {
        let heights =
            (0..9).map(|i| self.sites[at + i % 3 + i / 3 * PATCH_SIDE - 1 - PATCH_SIDE].height);
        heights
            .fold((i16::MAX, i16::MIN), |(low, high), height| (low.min(height), high.max(height)))
    }
}

struct Shaper<'a> {
    layout: &'a Layout,
    patch: Patch,
    fray: &'a Noise,
    bays: Vec<f64>,
    coves: Vec<f64>,
    shelf: Vec<f64>,
    reefs: Vec<f64>,
    // Empty where the patch is all sea.
    terraces: Vec<f64>,
    highland: Vec<f64>,
    ramps: Vec<f64>,
}

impl Shaper<'_> {
    fn sea_floor(&self, at: usize, site: &Site) -> (i16, Zone) {
        let out = -site.inland;
        let shelf = self.shelf[at];
        let open_depth = (8.8 + 3.0 * self.bays[at]).clamp(DEEP[0], DEEP[1]);
        let slope = (0.72 + 0.5 * shelf).max(0.42);
        let depth = (0.7 + out * slope).min(open_depth);
        let reef_band = (1.0 - (out - 6.5).abs() / 5.0).max(0.0) * (1.0 - site.cleared);
        let reef = ((self.reefs[at] - 0.12) * 5.0).clamp(0.0, 1.0) * reef_band;
        let depth = depth + (1.4 - depth).min(0.0) * (reef * 1.6).min(1.0);
        (-(depth.max(1.0) as i16), if reef > 0.4 { Zone::Reef } else { Zone::Sea })
    }

    fn land(&self, at: usize, site: &Site) -> (i16, Zone) {
        let Site { inland, cleared, character, .. } = *site;
        if self
            .layout
            .knolls
            .iter()
            .any(|&knoll| (Vector::from(self.patch.tile(at)) - knoll).length() < KNOLL_RADIUS)
        {
            return (CLIFF_STEPS as i16, Zone::Highland);
        }
        // Gentle shelves have wide beaches.
        let beach = (1.9 - 2.0 * self.shelf[at]).max(0.9 + 1.4 * cleared);
        let wobble = self.terraces[at];
        let rise = inland - beach - 1.3 + 2.6 * wobble * (inland / 4.0).min(1.0) * (1.0 - cleared);
        let terraces = whole((rise / TERRACE_WIDTH + 1.0).clamp(0.0, 3.0));

        let upland = 17.0 * self.highland[at] + 0.55 * inland + 8.0 * character.ruggedness - 9.0
            + 2.0 * wobble;
        let upland = upland.min(inland * 2.0 + self.shelf[at] * 5.0) - 14.0 * cleared;
        let is_ramp = self.ramps[at] > 0.2;
        let cliff = |past_edge: f64| match past_edge {
            ..0.0 => 0.0,
            _ if is_ramp => whole(past_edge / 1.8 + 1.0).min(CLIFF_STEPS),
            _ => CLIFF_STEPS,
        };
        let cliffs = cliff(upland) + cliff(upland - TIER_WIDTH);

        let mountain = self.mountain(at, inland) * (1.0 - cleared);
        // Ledges as high as cliffs read as rock faces rather than as stairs.
        let crags = CLIFF_STEPS * whole(mountain / CLIFF_STEPS);
        // A cliff top is level: terraces would only notch its edge.
        let height = (if cliffs > 0.0 { (cliffs + 1.0).max(terraces) } else { terraces }) + crags;
        let zone = match () {
            () if mountain > (4.5 + 5.0 * wobble).max(CLIFF_STEPS) => Zone::Mountain,
            () if cliffs + crags > 0.0 => Zone::Highland,
            () if inland < beach => Zone::Beach,
            () => Zone::Lowland,
        };
        (height as i16, zone)
    }

    /// The steps that peaks add here.
    fn mountain(&self, at: usize, inland: f64) -> f64 {
        let slopes = self.layout.peaks.iter().map(|peak| {
            let distance = (Vector::from(self.patch.tile(at)) - peak.centre).length() / peak.radius;
            // Noise moves the slopes in and out, into spurs and gullies, but never past the radius.
            let nearness = (1.0 - distance * (1.25 + 0.6 * self.coves[at]).max(1.0)).max(0.0);
            peak.height * nearness * (0.7 + 0.5 * nearness)
        });
        match slopes.fold(0.0, f64::max) {
            0.0 => 0.0,
            height => {
                (height * (1.0 + 0.45 * self.fray.at(self.patch.tile(at)))).clamp(0.0, inland * 3.0)
            }
        }
    }
}

/// `floor` for what is not negative, without its call into the maths library.
fn whole(steps: f64) -> f64 {
    f64::from(steps as i32)
}
