//! How far each tile lies from the shore: lobes, blended, moved by noise, and cut by waters.

use super::fields::{Noise, PATCH_SIDE, PATCH_TILES, Patch};
use super::layout::{
    Area, BAY_DEPTH, Character, LOBE_BLEND, Layout, SHELF_REACH, SHOAL_REACH, VALLEY_REACH,
};
use super::vector::Vector;

/// One tile of a patch.
#[derive(Clone, Copy)]
pub struct Coast {
    /// Roughly the distance to the shore, in tiles; negative at sea.
    pub inland: f64,
    /// From 0 to 1: how far inside a clearing.
    pub cleared: f64,
    /// Tiles from the nearest shoal; negative on it.
    pub off_shoal: f64,
    /// The nearest water is a lake or a river.
    pub is_fresh: bool,
    pub character: Character,
}

pub fn trace(
    layout: &Layout,
    patch: Patch,
    bays: &[f64],
    coves: &[f64],
    fray: &Noise,
) -> Vec<Coast> {
    let (cleared, sheltered) =
        (depth_in(&layout.clearings, patch), depth_in(&layout.havens, patch));
    let wildness = |at: usize| 1.0 - 0.68 * cleared[at].max(sheltered[at]);
    let swell: Vec<f64> =
        (0..PATCH_TILES).map(|at| 1.0 + BAY_DEPTH * wildness(at) * bays[at]).collect();

    let open = Coast {
        inland: -SHELF_REACH,
        cleared: 0.0,
        off_shoal: SHOAL_REACH,
        is_fresh: false,
        character: Character::default(),
    };
    let mut coasts: Vec<_> = cleared.iter().map(|&cleared| Coast { cleared, ..open }).collect();
    for lobe in &layout.lobes {
        within(patch, lobe.centre, lobe.reach(), |at, distance| {
            let (coast, inside) = (&mut coasts[at], lobe.radius * swell[at] - distance);
            if inside > coast.inland {
                coast.character = lobe.character;
            }
            coast.inland = smooth_max(coast.inland, inside);
        });
    }
    for (at, coast) in coasts.iter_mut().enumerate() {
        coast.inland += 3.0 * wildness(at) * coves[at];
        let by_the_shore = 1.0 - coast.inland.abs() / 4.0;
        if by_the_shore > 0.0 {
            coast.inland += 1.5 * by_the_shore * wildness(at) * fray.at(patch.tile(at));
        }
    }
    for water in &layout.waters {
        round(patch, &water.area, VALLEY_REACH, |at, gap| {
            // A valley's sides steepen, so that the heights beyond are as they were.
            let side = (gap - 4.0).max(0.0);
            let inland = gap + 0.25 * side * side + 0.9 * wildness(at) * coves[at];
            let coast = &mut coasts[at];
            if inland < coast.inland {
                (coast.is_fresh, coast.inland) =
                    (coast.is_fresh || water.is_fresh && coast.inland > 3.0, inland);
            }
        });
    }
    for &(area, character) in &layout.shoals {
        round(patch, &area, SHOAL_REACH, |at, gap| {
            let coast = &mut coasts[at];
            coast.off_shoal = coast.off_shoal.min(gap);
            if gap < -coast.inland {
                coast.character = character;
            }
        });
    }
    coasts
}

/// From 0 outside all of the areas to 1 three tiles inside one.
fn depth_in(areas: &[Area], patch: Patch) -> Vec<f64> {
    let mut depths = vec![0.0; PATCH_TILES];
    for area in areas {
        round(patch, area, 0.0, |at, gap| depths[at] = f64::max(depths[at], (-gap / 3.0).min(1.0)));
    }
    depths
}

/// Visits the tiles of a patch that are in an area or within `reach` of it, with their gap to it.
pub fn round(patch: Patch, area: &Area, reach: f64, mut visit: impl FnMut(usize, f64)) {
    let half = (area.to - area.from) * 0.5;
    within(patch, area.from + half, half.length() + area.radius + reach, |at, _| {
        let gap = area.gap_to(patch.tile(at).into());
        if gap < reach {
            visit(at, gap);
        }
    });
}

/// Visits at least the tiles of a patch that are within `radius` of a place, with their distance.
fn within(patch: Patch, place: Vector, radius: f64, mut visit: impl FnMut(usize, f64)) {
    let place = place - patch.corner.into();
    let span = |middle: f64, half: f64| {
        (middle - half) as usize..((middle + half + 1.0) as usize).min(PATCH_SIDE)
    };
    for y in span(place.y, radius) {
        let down = y as f64 - place.y;
        for x in span(place.x, (radius * radius - down * down).max(0.0).sqrt()) {
            visit(y * PATCH_SIDE + x, Vector::new(f64::from(x as i32) - place.x, down).length());
        }
    }
}

/// The greater of two shore distances, with the crease between them filled.
fn smooth_max(a: f64, b: f64) -> f64 {
    let gap = (a - b).abs();
    let overlap = if gap < LOBE_BLEND { LOBE_BLEND - gap } else { 0.0 };
    (if a > b { a } else { b }) + overlap * overlap * (0.25 / LOBE_BLEND)
}
