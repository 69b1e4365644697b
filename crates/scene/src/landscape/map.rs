//! A region's part of the tile map: smooth depth, distance to the shore, fog and floor.

use skerry_frame::MapTexel;
use skerry_sim::Backdrop;
use skerry_world::{REGION_SIZE, SEA_LEVEL};

use super::outlook::Outlook;
use super::surroundings::{Heights, RIM, Surroundings};

/// Tiles to search for a shore; foam and wet sand end well within it.
const SHORE_SEARCH: i64 = RIM - 2;
/// Smoothing never brings the waterline nearer than this to a tile's centre.
const CLEARANCE: f32 = 0.16;

pub fn texels(outlook: &Outlook, surroundings: &Surroundings) -> Vec<MapTexel> {
    // In the dark there is no sea beyond the ground, and so no shore.
    let bed = |x, y| match surroundings.heights(x, y) {
        Heights { floor: None, .. } if outlook.backdrop == Backdrop::Dark => SEA_LEVEL,
        heights => heights.bed,
    };
    let bounds = outlook.bounds();
    // The region and one tile round it, for the smoothing.
    let side = REGION_SIZE + 2;
    let distances: Vec<f32> =
        (0..side * side).map(|i| shore_distance(bed, i % side - 1, i / side - 1)).collect();
    let distance = |x: i64, y: i64| distances[((y + 1) * side + x + 1) as usize];
    let depth = |x, y| f32::from(SEA_LEVEL.saturating_sub(bed(x, y)).max(0));
    let texel = |x, y| {
        let smooth = blur(&[1.0, 2.0, 1.0], x, y, distance);
        let shore =
            if distance(x, y) > 0.0 { smooth.max(CLEARANCE) } else { smooth.min(-CLEARANCE) };
        let tile = surroundings.origin.offset(x, y);
        let on_board = bounds.map_or(tile, |bounds| bounds.clamp(tile));
        // Fog hangs a tile over the board's edge, to cover its sides.
        let is_foggy = tile.x.abs_diff(on_board.x).max(tile.y.abs_diff(on_board.y)) <= 1
            && outlook.fog.contains(on_board);
        MapTexel {
            fog: u8::MAX * u8::from(is_foggy),
            floor: match surroundings.heights(x, y).floor {
                Some(height) => MapTexel::GROUND + height.max(SEA_LEVEL) as u8,
                None if tile == on_board => MapTexel::EMPTY,
                None => MapTexel::OUTSIDE,
            },
            depth: (blur(&[1.0, 4.0, 6.0, 4.0, 1.0], x, y, depth) * 16.0).round() as u8,
            shore: (shore * 32.0 + 128.0).round() as u8,
        }
    };
    (0..REGION_SIZE * REGION_SIZE).map(|i| texel(i % REGION_SIZE, i / REGION_SIZE)).collect()
}

/// From a tile's centre to the nearest shore, in tiles; negative on land.
fn shore_distance(bed: impl Fn(i64, i64) -> i16, x: i64, y: i64) -> f32 {
    let is_land = |x, y| bed(x, y) >= SEA_LEVEL;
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
