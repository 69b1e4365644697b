//! The shape of the ground: sea floor, reefs, beaches, terraces, cliffs, peaks and craters.

use super::fields::{Noise, Noises, PATCH_SIDE, Patch};
use super::layout::{Layout, Peak};
use super::shore::{self, Coast};
use super::vector::Vector;
use crate::{SEA_LEVEL, Tile};

/// The open sea's floor lies between these depths, in steps.
const DEEP: [f64; 2] = [7.0, 10.0];
/// Tiles from one terrace's edge to the next.
const TERRACE_WIDTH: f64 = 7.0;
/// Higher than anyone can climb.
const CLIFF_STEPS: f64 = 3.0;
/// Tiles from the lower cliff's edge to the upper one's.
const TIER_WIDTH: f64 = 8.0;
/// The shares of a volcano's radius at which its lava ends and its rim ends.
const CRATER: [f64; 2] = [0.21, 0.33];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    Sea,
    Reef,
    Beach,
    Lowland,
    Highland,
    Mountain,
    /// A brook or lava.
    Flow(Tile),
}

/// One column, before anything grows on it.
#[derive(Clone, Copy)]
pub struct Column {
    pub height: i16,
    pub zone: Zone,
    pub coast: Coast,
}

pub struct Relief {
    pub patch: Patch,
    columns: Vec<Column>,
}

impl Relief {
    pub fn shape(noises: &Noises, layout: &Layout, patch: Patch) -> Self {
        let bays = noises.bays.over(patch);
        let coves = noises.coves.over(patch);
        let coasts = shore::trace(layout, patch, &bays, &coves, &noises.fray);
        let has_land = coasts.iter().any(|coast| coast.inland >= 0.0);
        let over_land = |noise: &Noise| if has_land { noise.over(patch) } else { Vec::new() };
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
        let column = |(at, coast): (usize, &Coast)| {
            let (height, zone) = if coast.inland < 0.0 {
                shaper.sea_floor(at, coast)
            } else {
                shaper.land(at, coast)
            };
            Column { height, zone, coast: *coast }
        };
        let mut columns: Vec<_> = coasts.iter().enumerate().map(column).collect();
        for knoll in &layout.knolls {
            shore::round(patch, &knoll.area, 0.0, |at, _| {
                (columns[at].height, columns[at].zone) = (knoll.height, Zone::Highland);
            });
        }
        for (area, liquid) in &layout.flows {
            shore::round(patch, area, 0.0, |at, _| {
                if columns[at].height >= SEA_LEVEL {
                    columns[at].zone = Zone::Flow(*liquid);
                }
            });
        }
        Self { patch, columns }
    }

    /// A tile of the region. Where a cliff would be a pillar one tile thick, it is levelled.
    pub fn column(&self, at: usize) -> &Column {
        let column = &self.columns[at];
        if !matches!(column.zone, Zone::Highland | Zone::Mountain) {
            return column;
        }
        let beside = [at - 1, at + 1, at - PATCH_SIDE, at + PATCH_SIDE].map(|at| &self.columns[at]);
        let mut lower = beside.into_iter().filter(|other| other.height < column.height - 1);
        lower.nth(2).unwrap_or(column)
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
    fn sea_floor(&self, at: usize, coast: &Coast) -> (i16, Zone) {
        let (out, shelf) = (-coast.inland, self.shelf[at]);
        let open_depth = (8.8 + 3.0 * self.bays[at]).clamp(DEEP[0], DEEP[1]);
        let slope = (0.72 + 0.5 * shelf).max(0.42);
        let shoal = 2.5 + 1.3 * self.coves[at] + 0.9 * coast.off_shoal.max(0.0);
        let depth = (0.7 + out * slope).min(open_depth).min(shoal);

        let fringe =
            (1.0 - (out - 6.5).abs() / 5.0).max(1.0 - coast.off_shoal.abs() / 3.5).max(0.0);
        let reef_band = if coast.is_fresh { 0.0 } else { fringe * (1.0 - coast.cleared) };
        let plenty = coast.character.climate.habitats().reefs;
        let reef = ((self.reefs[at] + plenty) * 5.0).clamp(0.0, 1.0) * reef_band;
        let depth = depth + (1.4 - depth).min(0.0) * (reef * 1.6).min(1.0);
        (-(depth.max(1.0) as i16), if reef > 0.4 { Zone::Reef } else { Zone::Sea })
    }

    fn land(&self, at: usize, coast: &Coast) -> (i16, Zone) {
        let Coast { inland, cleared, character, is_fresh, .. } = *coast;
        // Gentle shelves have wide beaches, and so have low islands.
        let beach = 1.9 - 2.0 * self.shelf[at] + 1.5 * (0.3 - character.ruggedness).clamp(0.0, 0.6);
        let beach = if is_fresh { 0.8 } else { beach.max(0.9 + 1.4 * cleared) };
        let wobble = self.terraces[at];
        let rise = inland - beach - 1.3 + 2.6 * wobble * (inland / 4.0).min(1.0) * (1.0 - cleared);
        let terraces = whole((rise / TERRACE_WIDTH + 1.0).clamp(0.0, 3.0));

        let upland = 17.0 * self.highland[at] + 0.55 * inland + 8.0 * character.ruggedness - 9.0
            + 2.0 * wobble;
        let upland =
            upland.min(inland * 2.0 + self.shelf[at] * 5.0) * (1.0 - cleared) - 8.0 * cleared;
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
        let cones = self.layout.peaks.iter().filter(|peak| peak.is_volcano);
        let cone = cones.map(|peak| self.cone(at, peak)).find(|cone| cone.0 > height);
        cone.map_or((height as i16, zone), |(height, zone)| (height as i16, zone))
    }

    /// The steps that peaks add here.
    fn mountain(&self, at: usize, inland: f64) -> f64 {
        let slopes = self.layout.peaks.iter().filter(|peak| !peak.is_volcano).map(|peak| {
            // Noise moves the slopes in and out, into spurs and gullies, but never past the radius.
            let spurs = (1.25 + 0.6 * self.coves[at]).max(1.0);
            let nearness = (1.0 - self.way_down(at, peak) * spurs).max(0.0);
            peak.height * nearness * (0.7 + 0.5 * nearness)
        });
        match slopes.fold(0.0, f64::max) {
            0.0 => 0.0,
            height => {
                (height * (1.0 + 0.45 * self.fray.at(self.patch.tile(at)))).clamp(0.0, inland * 3.0)
            }
        }
    }

    /// A volcano's height here. Its sides steepen to a level rim, with lava just under that.
    fn cone(&self, at: usize, peak: &Peak) -> (f64, Zone) {
        let (down, rim) = (self.way_down(at, peak), 2.0 * whole(peak.height / 2.0));
        if down < CRATER[0] {
            return (rim - 1.0, Zone::Flow(Tile::Magma));
        }
        let slope = (down - CRATER[1]).max(0.0) / (1.0 - CRATER[1]);
        let nearness = (1.0 - slope * (1.15 + 0.5 * self.coves[at]).max(1.0)).max(0.0);
        (2.0 * whole(rim * nearness * (0.35 + 0.65 * nearness) / 2.0 + 0.01), Zone::Mountain)
    }

    /// From 0 at its top to 1 at its foot.
    fn way_down(&self, at: usize, peak: &Peak) -> f64 {
        (Vector::from(self.patch.tile(at)) - peak.centre).length() / peak.radius
    }
}

/// `floor` for what is not negative, without its call into the maths library.
fn whole(steps: f64) -> f64 {
    f64::from(steps as i32)
}
