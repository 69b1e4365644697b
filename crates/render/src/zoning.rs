//! Which of the water's and the sky's shaders each part of a frame needs. A cheaper one is chosen
//! only where it gives the same picture; `kept_water` says where none is needed.

use skerry_frame::{Background, Frame, MapTexel, Point, RippleShape};

use crate::canvas::LIGHT_MARGIN;
use crate::globals::ArtWindow;
use crate::kept_water::Remains;
use crate::patch::Patch;
use crate::terrain::TileMap;
use crate::zones::Zones;

/// From this depth on, `water.wgsl` has lost sight of the floor.
const OPEN_DEPTH: u8 = 87;
/// From this far out, it draws no surf, and the shore does not lighten the water.
const OPEN_SHORE: u8 = 232;
/// From this far inland, it leaves the sand dry.
const DRY_SHORE: u8 = 108;
/// Foam this weak only spreads, so it may be a frame old. That round a hull is stronger, and may not.
const FADED_FOAM: f32 = 0.45;
/// Tiles by which `marks.wgsl` may draw past a radius, with a few pixels for rounding and the swell.
const MARK_MARGIN: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waters {
    /// No floor, on a board with no sea round it.
    Void,
    /// As it was in the frame before.
    Kept,
    Dry,
    /// Deep, far from any shore, and with no wake.
    Open,
    Mixed,
}

pub fn waters(frame: &Frame, window: ArtWindow, remains: Option<Remains>) -> Zones<Waters> {
    let (map, has_sea) = (TileMap::of(&frame.regions), frame.scenery.background == Background::Sea);
    let kind_of = |tile| match map.texel(tile) {
        MapTexel { floor: ..MapTexel::GROUND, .. } if !has_sea => Waters::Void,
        MapTexel { shore: ..=DRY_SHORE, .. } => Waters::Dry,
        MapTexel { depth: OPEN_DEPTH.., shore: OPEN_SHORE.., .. } => Waters::Open,
        _ => Waters::Mixed,
    };
    let mut zones = Zones::new(window.patch(), |cell, row| {
        if remains.is_some_and(|it| it.odd_bands == (row % 2 == 1)) {
            return Waters::Kept;
        }
        let [xs, ys] = window.tiles_under(cell);
        let first = kind_of([xs.start, ys.start]);
        let is_even = ys.into_iter().all(|y| xs.clone().all(|x| kind_of([x, y]) == first));
        if is_even { first } else { Waters::Mixed }
    });
    for ripple in &frame.ripples {
        let to = if let RippleShape::Streak { to } = ripple.shape { to } else { ripple.at };
        let stir = |kind| match kind {
            Waters::Open => Waters::Mixed,
            Waters::Kept if ripple.strength > FADED_FOAM => Waters::Mixed,
            _ => kind,
        };
        zones.change(reach(window, [ripple.at, to], ripple.radius), stir);
    }
    zones
}

/// Whether any lamp may light something there: on the sea's level, or standing over it.
pub fn lamplight(frame: &Frame, window: ArtWindow) -> Zones<bool> {
    let mut zones = Zones::new(window.patch(), |_, _| false);
    for light in &frame.lights {
        let mut lit = reach(window, [light.at, light.beam_to.unwrap_or(light.at)], light.radius);
        lit.min[1] -= i64::from(LIGHT_MARGIN);
        zones.change(lit, |_| true);
    }
    zones
}

fn reach(window: ArtWindow, [from, to]: [Point; 2], radius: f32) -> Patch {
    window.round(from, radius + MARK_MARGIN).union(window.round(to, radius + MARK_MARGIN))
}
