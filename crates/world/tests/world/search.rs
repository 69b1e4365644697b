//! Searches of the real terrain, which know nothing of how it was planned.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use skerry_world::{Terrain, TerrainReader, TilePos, TileRect};

/// Tiles that a ship makes in a minute, at the pace of the slowest dead upwind.
pub const MINUTES_SAIL: i64 = 300;

pub fn disc(middle: TilePos, radius: i64) -> impl Iterator<Item = TilePos> {
    let square = TileRect::between(middle, middle).grown(radius as u32);
    square.tiles().filter(move |tile| tile.squared_distance(middle) <= radius * radius)
}

pub fn has_water(ground: &mut TerrainReader, at: TilePos, radius: i64) -> bool {
    disc(at, radius).all(|tile| ground.surface(tile).is_navigable())
}

/// The length of a way by sea, in steps along x and y, with two tiles of water all round the ship.
pub fn sail(terrain: &Terrain, from: TilePos, to: TilePos) -> Option<i64> {
    let mut ground = terrain.reader();
    find_way(from, to, |_, next| has_water(&mut ground, next, 2))
}

/// The length of a way on foot that climbs or drops no more than a step at a time.
pub fn walk(terrain: &Terrain, from: TilePos, to: TilePos) -> Option<i64> {
    let mut ground = terrain.reader();
    find_way(from, to, |at, next| {
        let (here, there) = (ground.surface(at), ground.surface(next));
        there.is_walkable() && here.height.abs_diff(there.height) <= 1
    })
}

/// Makes for the goal, so the way that it finds is real but may not be the shortest.
fn find_way(
    from: TilePos,
    to: TilePos,
    mut can_step: impl FnMut(TilePos, TilePos) -> bool,
) -> Option<i64> {
    const MOST_TILES: usize = 200_000;
    let (mut waiting, mut seen) =
        (BinaryHeap::from([Reverse((0, 0, from))]), HashSet::from([from]));
    while let Some(Reverse((_, steps, at))) = waiting.pop().filter(|_| seen.len() < MOST_TILES) {
        if at == to {
            return Some(steps);
        }
        for next in at.neighbours() {
            if !seen.contains(&next) && can_step(at, next) {
                seen.insert(next);
                let estimate = steps + 2 * next.squared_distance(to).isqrt();
                waiting.push(Reverse((estimate, steps + 1, next)));
            }
        }
    }
    None
}
