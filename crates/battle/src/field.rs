//! Flow fields: the cost from every tile to one goal, shared by all who go there. A field grows
//! only as far as it has been asked, and its answers never depend on that.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use crate::Ground;
use crate::ground::WAYS;
use crate::limits::MAX_CACHED_FIELD_TILES;

pub const STRAIGHT_COST: u32 = 5;
pub const DIAGONAL_COST: u32 = 7;
/// Tiles each way from its goal that a local field covers: beyond anyone's sight.
pub(crate) const LOCAL_REACH: i32 = 12;
/// Tiles wait by cost, and no step costs as much as there are buckets.
const BUCKETS: usize = 8;

pub(crate) struct Field {
    corner: [i32; 2],
    size: [i32; 2],
    /// One more than the best cost so far, so that fresh zeroed memory means unreached.
    costs: Vec<u32>,
    waiting: [Vec<[i16; 2]>; BUCKETS],
    /// Every entry of `costs` under this is final.
    frontier: u32,
}

impl Field {
    fn new(goal: [i32; 2], corner: [i32; 2], size: [i32; 2]) -> Self {
        let costs = vec![0; (size[0] * size[1]) as usize];
        let mut field = Self { corner, size, costs, waiting: Default::default(), frontier: 1 };
        field.reach(goal, 1);
        field
    }

    /// `None` where there is no way within the field.
    pub fn cost(&mut self, ground: &Ground, tile: [i32; 2]) -> Option<u32> {
        let index = self.index_of(tile)?;
        while !(1..self.frontier).contains(&self.costs[index]) {
            if self.waiting.iter().all(Vec::is_empty) {
                return None;
            }
            self.grow(ground);
        }
        Some(self.costs[index] - 1)
    }

    /// The next tile on a cheapest way from one whose cost has been found; `None` at the goal.
    pub fn downhill(&self, ground: &Ground, [x, y]: [i32; 2]) -> Option<[i32; 2]> {
        let (here, exits) = (self.costs[self.index_of([x, y])?], ground.exits([x, y]));
        (0..WAYS.len()).filter(|way| exits >> way & 1 == 1).find_map(|way| {
            let next = [x + WAYS[way][0], y + WAYS[way][1]];
            let there = self.costs[self.index_of(next)?];
            (there > 0 && there + step_cost(way) == here).then_some(next)
        })
    }

    fn grow(&mut self, ground: &Ground) {
        let (cost, bucket) = (self.frontier, self.frontier as usize % BUCKETS);
        let mut tiles = std::mem::take(&mut self.waiting[bucket]);
        for [x, y] in tiles.drain(..).map(|tile| tile.map(i32::from)) {
            if self.index_of([x, y]).is_some_and(|index| self.costs[index] == cost) {
                let exits = ground.exits([x, y]);
                for way in (0..WAYS.len()).filter(|way| exits >> way & 1 == 1) {
                    self.reach([x + WAYS[way][0], y + WAYS[way][1]], cost + step_cost(way));
                }
            }
        }
        self.waiting[bucket] = tiles;
        self.frontier += 1;
    }

    fn reach(&mut self, tile: [i32; 2], cost: u32) {
        if let Some(index) =
            self.index_of(tile).filter(|&it| self.costs[it].wrapping_sub(1) >= cost)
        {
            self.costs[index] = cost;
            self.waiting[cost as usize % BUCKETS].push(tile.map(|it| it as i16));
        }
    }

    fn index_of(&self, [x, y]: [i32; 2]) -> Option<usize> {
        let [x, y] = [x - self.corner[0], y - self.corner[1]];
        ((x as u32) < self.size[0] as u32 && (y as u32) < self.size[1] as u32)
            .then(|| (y * self.size[0] + x) as usize)
    }
}

const fn step_cost(way: usize) -> u32 {
    if way < 4 { STRAIGHT_COST } else { DIAGONAL_COST }
}

/// The fields used lately. Every copy of a battle shares them.
#[derive(Default)]
pub(crate) struct Fields(Mutex<Cache>);

/// When `recent` holds half of what is allowed, `older` is dropped and `recent` takes its place.
#[derive(Default)]
struct Cache {
    recent: HashMap<Key, Field>,
    older: HashMap<Key, Field>,
    recent_tiles: usize,
}

/// The goal, and the field's corner and size.
type Key = [[i32; 2]; 3];

impl Fields {
    pub fn whole<T>(
        &self,
        ground: &Ground,
        goal: [i32; 2],
        read: impl FnOnce(&mut Field) -> T,
    ) -> T {
        self.with(goal, [0, 0], ground.size(), read)
    }

    /// Cheap enough for one unit's own goal.
    pub fn local<T>(&self, goal: [i32; 2], read: impl FnOnce(&mut Field) -> T) -> T {
        self.with(goal, goal.map(|it| it - LOCAL_REACH), [2 * LOCAL_REACH + 1; 2], read)
    }

    fn with<T>(
        &self,
        goal: [i32; 2],
        corner: [i32; 2],
        size: [i32; 2],
        read: impl FnOnce(&mut Field) -> T,
    ) -> T {
        let cache = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = [goal, corner, size];
        if let Some(field) = cache.recent.get_mut(&key) {
            return read(field);
        }
        let field = cache.older.remove(&key).unwrap_or_else(|| Field::new(goal, corner, size));
        if cache.recent_tiles >= MAX_CACHED_FIELD_TILES / 2 {
            (cache.older, cache.recent_tiles) = (std::mem::take(&mut cache.recent), 0);
        }
        cache.recent_tiles += field.costs.len();
        read(cache.recent.entry(key).or_insert(field))
    }
}
