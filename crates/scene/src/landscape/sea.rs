//! The map that the water reads: smooth depth, and distance to the shore.

use skerry_frame::SeaTexel;
use skerry_world::{REGION_SIZE, SEA_LEVEL};

use super::surroundings::{RIM, Surroundings};

/// Tiles to search for a shore; foam and wet sand end well within it.
const SHORE_SEARCH: i64 = RIM - 2;
/// Smoothing never brings the waterline nearer than this to a tile's centre.
const CLEARANCE: f32 = 0.16;

pub fn texels(surroundings: &Surroundings) -> Vec<SeaTexel> {
    // The region and one tile round it, for the smoothing.
    let side = REGION_SIZE + 2;
    let distances: Vec<f32> = (0..side * side)
        .map(|i| shore_distance(surroundings, i % side - 1, i / side - 1))
        .collect();
    let distance = |x: i64, y: i64| distances[((y + 1) * side + x + 1) as usize];
    let depth = |x, y| f32::from((SEA_LEVEL - surroundings.height(x, y)).max(0));
    let texel = |x, y| {
        let smooth = blur(&[1.0, 2.0, 1.0], x, y, distance);
        let shore =
            if distance(x, y) > 0.0 { smooth.max(CLEARANCE) } else { smooth.min(-CLEARANCE) };
        SeaTexel {
            depth: (blur(&[1.0, 4.0, 6.0, 4.0, 1.0], x, y, depth) * 16.0).round() as u8,
            shore: (shore * 32.0 + 128.0).round() as u8,
        }
    };
    (0..REGION_SIZE * REGION_SIZE).map(|i| texel(i % REGION_SIZE, i / REGION_SIZE)).collect()
}

/// From a tile's centre to the nearest shore, in tiles; negative on land.
fn shore_distance(surroundings: &Surroundings, x: i64, y: i64) -> f32 {
    let is_land = |x, y| surroundings.height(x, y) >= SEA_LEVEL;
    let ashore = is_land(x, y);
    let mut nearest = (SHORE_SEARCH + 1).pow(2);
    for dy in -SHORE_SEARCH..=SHORE_SEARCH {
        for dx in -SHORE_SEARCH..=SHORE_SEARCH {
            if is_land(x + dx, y + dy) != ashore {
                nearest = nearest.min(dx * dx + dy * dy);
            }
        }
    }
    let distance = (nearest as f32).sqrt() - 0.5;
    if ashore { -distance } else { distance }
}

fn blur(kernel: &[f32], x: i64, y: i64, read: impl Fn(i64, i64) -> f32) -> f32 {
    let taps = || (-(kernel.len() as i64 / 2)..).zip(kernel);
    let row = |dy| taps().map(|(dx, weight)| weight * read(x + dx, y + dy)).sum::<f32>();
    taps().map(|(dy, weight)| weight * row(dy)).sum::<f32>() / kernel.iter().sum::<f32>().powi(2)
}
