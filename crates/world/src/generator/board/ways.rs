//! Keeps land walkable: ramps up the cliffs that would cut a part off, and gaps between the trees.

use super::field::Field;
use crate::{SEA_LEVEL, TilePos};

/// The highest cliff that a ramp is cut into, in steps.
const LONGEST_RAMP: i16 = 4;
/// A ledge of fewer tiles is scenery, and gets no ramp.
const SMALLEST_LEDGE: u32 = 8;
const DIRECTIONS: [(i64, i64); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

/// Whether someone can walk from one height to the other.
fn is_step(from: i16, to: i16) -> bool {
    from.min(to) >= SEA_LEVEL && from.abs_diff(to) <= 1
}

/// Cuts a ramp wherever one joins two parts that had no way between them, and says which tiles it took.
pub fn cut_ramps(heights: &mut Field<i16>) -> Field<bool> {
    let mut parts = Parts::of(heights);
    let mut taken = Field::from_fn(heights.size, |_| false);
    let mut feet = Vec::new();
    for foot in heights.size.rect().tiles().filter(|&tile| heights[tile] >= SEA_LEVEL) {
        for (side, (dx, dy)) in DIRECTIONS.into_iter().enumerate() {
            if (2..=LONGEST_RAMP).contains(&(heights.near(foot.offset(dx, dy)) - heights[foot])) {
                // The first two directions climb away from the camera, so their ramps can be seen.
                feet.push((side / 2, foot.scramble(0), foot, (dx, dy)));
            }
        }
    }
    feet.sort_unstable();
    for lanes in [2, 1] {
        for &(_, _, foot, (dx, dy)) in &feet {
            let (below, above) = (heights.place(foot), heights.place(foot.offset(dx, dy)));
            if !parts.are_worth_joining(below, above) {
                continue;
            }
            let ramp = Ramp { foot, direction: (dx, dy), lanes };
            if let Some(cuts) = ramp.cuts(heights, &taken) {
                cuts.into_iter().for_each(|(tile, to)| (heights[tile], taken[tile]) = (to, true));
                parts.join(below, above);
            }
        }
    }
    taken
}

struct Ramp {
    foot: TilePos,
    direction: (i64, i64),
    lanes: i64,
}

impl Ramp {
    /// Each of its tiles with its new height, both ends included, if the cliff's top has room.
    fn cuts(&self, heights: &Field<i16>, taken: &Field<bool>) -> Option<Vec<(TilePos, i16)>> {
        let (dx, dy) = self.direction;
        let at = |along: i16, lane: i64| {
            let along = i64::from(along);
            self.foot.offset(dx * along + dy * lane, dy * along + dx * lane)
        };
        let (low, high) = (heights[self.foot], heights[at(1, 0)]);
        // The top goes on round the ramp's head, so that the cut does not part it.
        let is_top = |tile| heights.get(tile) == Some(high);
        let has_room = (-1..=self.lanes).all(|lane| is_top(at(high - low, lane)));
        let mut cuts = Vec::new();
        for (along, lane) in (0..=high - low).flat_map(|it| (0..self.lanes).map(move |l| (it, l))) {
            let (tile, expected) = (at(along, lane), if along == 0 { low } else { high });
            if !has_room || heights.get(tile) != Some(expected) || taken[tile] {
                return None;
            }
            cuts.push((tile, low + along));
        }
        Some(cuts)
    }
}

/// The parts of the land within which one can walk, as disjoint sets of tiles.
struct Parts {
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

impl Parts {
    fn of(heights: &Field<i16>) -> Self {
        let count = heights.values().len();
        let mut parts = Self { parents: (0..count as u32).collect(), sizes: vec![1; count] };
        for tile in heights.size.rect().tiles() {
            for other in [tile.offset(-1, 0), tile.offset(0, -1)] {
                if heights.get(other).is_some_and(|height| is_step(height, heights[tile])) {
                    parts.join(heights.place(other), heights.place(tile));
                }
            }
        }
        parts
    }

    fn root(&mut self, mut tile: usize) -> usize {
        while self.parents[tile] as usize != tile {
            self.parents[tile] = self.parents[self.parents[tile] as usize];
            tile = self.parents[tile] as usize;
        }
        tile
    }

    fn are_worth_joining(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        a != b && self.sizes[a].min(self.sizes[b]) >= SMALLEST_LEDGE
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (large, small) = if self.sizes[a] < self.sizes[b] { (b, a) } else { (a, b) };
            self.parents[small] = large as u32;
            self.sizes[large] += self.sizes[small];
        }
    }
}

/// Whether every way through a tile has another round it, so that a tree there would cut nothing off.
pub fn can_block(tile: TilePos, heights: &Field<i16>, blocked: &Field<bool>) -> bool {
    const RING: [(i64, i64); 8] =
        [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
    let ring = RING.map(|(dx, dy)| {
        let other = tile.offset(dx, dy);
        heights.get(other).filter(|_| !blocked[other]).unwrap_or(SEA_LEVEL - 1)
    });
    let is_break_before = |index: usize| !is_step(ring[(index + 7) % 8], ring[index]);
    let Some(start) = (0..8).find(|&index| is_break_before(index)) else { return true };
    let (mut arc, mut arc_with_a_way) = (0, None);
    (start..start + 8).map(|index| index % 8).all(|index| {
        arc += u8::from(is_break_before(index));
        let is_way = index % 2 == 0 && is_step(heights[tile], ring[index]);
        !is_way || *arc_with_a_way.get_or_insert(arc) == arc
    })
}
