//! How far each tile lies from the shore: lobes, blended, and then moved by noise.

use super::dice::Vector;
use super::fields::{Noise, PATCH_SIDE, PATCH_TILES, Patch};
use super::layout::{BAY_DEPTH, Character, Circle, LOBE_BLEND, Layout, SHELF_REACH};

/// Each field is over a patch, and means what it does in a `Site`.
pub struct Shore {
    pub inland: Vec<f64>,
    pub cleared: Vec<f64>,
    pub character: Vec<Character>,
}

impl Shore {
    pub fn trace(layout: &Layout, patch: Patch, bays: &[f64], coves: &[f64], fray: &Noise) -> Self {
        let (cleared, sheltered) =
            (depth_in(&layout.clearings, patch), depth_in(&layout.havens, patch));
        let wildness = |at: usize| 1.0 - 0.68 * cleared[at].max(sheltered[at]);
        let swell: Vec<f64> =
            (0..PATCH_TILES).map(|at| 1.0 + BAY_DEPTH * wildness(at) * bays[at]).collect();

        let mut inland = vec![-SHELF_REACH; PATCH_TILES];
        let mut character = vec![Character::default(); PATCH_TILES];
        for lobe in &layout.lobes {
            within(patch, lobe.centre, lobe.reach(), |at, distance| {
                let inside = lobe.radius * swell[at] - distance;
                if inside > inland[at] {
                    character[at] = lobe.character;
                }
                inland[at] = smooth_max(inland[at], inside);
            });
        }
        for (at, inland) in inland.iter_mut().enumerate() {
            *inland += 3.0 * wildness(at) * coves[at];
            let by_the_shore = 1.0 - inland.abs() / 4.0;
            if by_the_shore > 0.0 {
                *inland += 1.5 * by_the_shore * wildness(at) * fray.at(patch.tile(at));
            }
        }
        Self { inland, cleared, character }
    }

    pub fn has_land(&self) -> bool {
        self.inland.iter().any(|&inland| inland >= 0.0)
    }
}

/// From 0 outside all of the circles to 1 three tiles inside one.
fn depth_in(circles: &[Circle], patch: Patch) -> Vec<f64> {
    let mut depths = vec![0.0; PATCH_TILES];
    for circle in circles {
        within(patch, circle.centre, circle.radius, |at, distance| {
            depths[at] = f64::max(depths[at], ((circle.radius - distance) / 3.0).min(1.0));
        });
    }
    depths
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
