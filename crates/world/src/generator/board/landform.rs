//! Raises bare land from a recipe: first its coasts, then its hills.

use super::field::{Field, Waves, threshold};
use super::{Recipe, Scale, rising, share};

/// Steps under the sea, where the shelf that `ground` gives the shore ends.
const OPEN_SEA: f32 = -9.0;
/// The shortest wave of a coast, in tiles.
const COVE: f32 = 5.0;
/// The shortest wave of a hill, in tiles.
const KNOLL: f32 = 11.0;

/// Heights in steps.
pub fn raise(recipe: &Recipe, scale: Scale) -> Field<f32> {
    let mut waves = Waves::new(recipe.seed.key(), 0, scale);
    let land = coasts(share(recipe.land), &mut waves);
    let inland = land.distance_to(false).blurred();

    let (extent, ruggedness) = (waves.extent(), share(recipe.ruggedness));
    let breadth = (10.0 + 0.42 * extent).min(50.0 + 0.09 * extent);
    let hills = waves.octaves(breadth, halvings(breadth, KNOLL), 0.42);
    let ridges = waves.octaves(1.7 * breadth, 2, 0.4);
    let meadows = waves.octaves(breadth.min(30.0), 2, 0.4);
    let lift = Field::from_fn(scale.size, |tile| {
        let heartland = rising(inland[tile] * scale.tiles, 0.0, 0.45 * breadth);
        hills[tile] - 0.55 * ridges[tile].abs() + 0.8 * heartland
    });
    // Measured against this board's own land, so that no seed is flat or all mountain by chance.
    let on_land = || scale.size.rect().tiles().filter(|&it| land[it]).map(|it| lift[it]).collect();
    let foot = threshold(on_land(), 0.3 + 0.5 * ruggedness).min(9.0);
    let top = threshold(on_land(), 0.01).clamp(foot + 0.3, 10.0);
    let summit = ruggedness * (1.0 + 1.9 * extent.sqrt()).min(32.0);
    Field::from_fn(scale.size, |tile| {
        if !land[tile] {
            return OPEN_SEA;
        }
        let inland = inland[tile] * scale.tiles;
        let plain = (1.55 + (0.5 + 2.0 * ruggedness) * meadows[tile]).max(1.05);
        let shore = (0.3 * inland * (1.0 + meadows[tile])).min(plain);
        let up = ((lift[tile] - foot) / (top - foot)).clamp(0.0, 1.15);
        shore + (summit * up * (0.6 + 0.4 * up)).min(2.2 * (inland - 1.0).max(0.0))
    })
}

/// Which tiles are land: exactly that share of them, and those by the board's edge last.
fn coasts(land: f32, waves: &mut Waves) -> Field<bool> {
    let (extent, scale) = (waves.extent(), waves.scale);
    let breadth = (8.0 + 0.36 * extent).min(60.0 + 0.14 * extent);
    let noise = waves.octaves(breadth, halvings(breadth, COVE), 0.55);
    // With land to spare the sea need not surround it, and comes in as bays and lakes.
    let surround = 1.0 - rising(land, 0.7, 0.85);
    let rim = (0.9 * breadth / extent).min(0.5);
    let rise = Field::from_fn(scale.size, |tile| {
        let [x, y] = scale.shares(tile).map(|it| 1.0 - (it.min(1.0 - it) / rim).min(1.0));
        let (outer, outmost) = (x * x + y * y, x.max(y) * x.max(y));
        let brink = outmost * outmost * outmost;
        noise[tile] - (0.15 + 0.6 * surround) * outer - 1.3 * surround * brink * brink
    });
    let shore = threshold(rise.values().to_vec(), land);
    Field::from_fn(scale.size, |tile| rise[tile] > shore)
}

/// How many waves there are from `longest` down to `shortest`.
fn halvings(longest: f32, shortest: f32) -> u32 {
    ((longest / shortest) as u32).max(1).ilog2() + 1
}
