//! Flow fields: the cost from every tile to one goal, shared by all who go there. A field grows
//! only as far as it has been asked, and its answers never depend on that.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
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
/// Tiles along a side of a page. A local field fits in one.
const PAGE: i32 = 32;
const PAGE_TILES: usize = (PAGE * PAGE) as usize;

pub(crate) struct Field {
    corner: [i32; 2],
    size: [i32; 2],
    /// For each square of the field, which page of `costs` is its own, from 1; 0 until it is
    /// reached. So a short march on a great board costs little.
    pages: Vec<u16>,
    /// One more than the best cost so far, so that 0 means unreached.
    costs: Vec<u32>,
    waiting: [Vec<[i16; 2]>; BUCKETS],
    /// Every entry of `costs` under this is final.
    frontier: u32,
}

impl Field {
    fn new(goal: [i32; 2], corner: [i32; 2], size: [i32; 2]) -> Self {
        let pages = vec![0; (pages_along(size[0]) * pages_along(size[1])) as usize];
        let mut field = Self {
            corner,
            size,
            pages,
            costs: Vec::new(),
            waiting: Default::default(),
            frontier: 1,
        };
        field.reach(goal, 1);
        field
    }

    /// `None` where there is no way within the field.
    pub fn cost(&mut self, ground: &Ground, tile: [i32; 2]) -> Option<u32> {
        self.place_of(tile)?;
        while !(1..self.frontier).contains(&self.entry(tile)) {
            if self.waiting.iter().all(Vec::is_empty) {
                return None;
            }
            self.grow(ground);
        }
        Some(self.entry(tile) - 1)
    }

    /// The next tile on a cheapest way from one whose cost has been found; `None` at the goal.
    pub fn downhill(&self, ground: &Ground, [x, y]: [i32; 2]) -> Option<[i32; 2]> {
        let (here, exits) = (self.entry([x, y]), ground.exits([x, y]));
        (0..WAYS.len()).filter(|way| exits >> way & 1 == 1).find_map(|way| {
            let next = [x + WAYS[way][0], y + WAYS[way][1]];
            let there = self.entry(next);
            (there > 0 && there + step_cost(way) == here).then_some(next)
        })
    }

    fn grow(&mut self, ground: &Ground) {
        let (cost, bucket) = (self.frontier, self.frontier as usize % BUCKETS);
        let mut tiles = std::mem::take(&mut self.waiting[bucket]);
        for [x, y] in tiles.drain(..).map(|tile| tile.map(i32::from)) {
            if self.entry([x, y]) == cost {
                let exits = ground.exits([x, y]);
                for way in (0..WAYS.len()).filter(|way| exits >> way & 1 == 1) {
                    self.reach([x + WAYS[way][0], y + WAYS[way][1]], cost + step_cost(way));
                }
            }
        }
        self.waiting[bucket] = tiles;
        self.frontier += 1;
    }

    #[inline(always)]
    fn reach(&mut self, tile: [i32; 2], cost: u32) {
        let Some((square, within)) = self.place_of(tile) else { return };
        if self.pages[square] == 0 {
            self.costs.resize(self.costs.len() + PAGE_TILES, 0);
            self.pages[square] = (self.costs.len() / PAGE_TILES) as u16;
        }
        let entry = &mut self.costs[usize::from(self.pages[square] - 1) * PAGE_TILES + within];
        if entry.wrapping_sub(1) >= cost {
            *entry = cost;
            self.waiting[cost as usize % BUCKETS].push(tile.map(|it| it as i16));
        }
    }

    fn entry(&self, tile: [i32; 2]) -> u32 {
        let index = self.place_of(tile).and_then(|(square, within)| {
            Some(usize::from(self.pages[square].checked_sub(1)?) * PAGE_TILES + within)
        });
        index.map_or(0, |index| self.costs[index])
    }

    /// A tile's square, and its place in that.
    fn place_of(&self, [x, y]: [i32; 2]) -> Option<(usize, usize)> {
        let [x, y] = [x - self.corner[0], y - self.corner[1]].map(|it| it as u32);
        let (page, across) = (PAGE as u32, pages_along(self.size[0]));
        (x < self.size[0] as u32 && y < self.size[1] as u32).then(|| {
            ((y / page * across + x / page) as usize, (y % page * page + x % page) as usize)
        })
    }
}

const fn pages_along(tiles: i32) -> u32 {
    (tiles as u32).div_ceil(PAGE as u32)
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

/// The goal's x and y, and whether the field is local, in one word that is quick to hash.
type Key = u64;

impl Fields {
    pub fn whole<T>(
        &self,
        ground: &Ground,
        goal: [i32; 2],
        read: impl FnOnce(&mut Field) -> T,
    ) -> T {
        self.with(key(goal, false), || Field::new(goal, [0, 0], ground.size()), read)
    }

    /// Cheap enough for one unit's own goal.
    pub fn local<T>(&self, goal: [i32; 2], read: impl FnOnce(&mut Field) -> T) -> T {
        let new = || Field::new(goal, goal.map(|it| it - LOCAL_REACH), [2 * LOCAL_REACH + 1; 2]);
        self.with(key(goal, true), new, read)
    }

    fn with<T>(
        &self,
        key: Key,
        new: impl FnOnce() -> Field,
        read: impl FnOnce(&mut Field) -> T,
    ) -> T {
        let cache = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if cache.recent_tiles >= MAX_CACHED_FIELD_TILES / 2 {
            (cache.older, cache.recent_tiles) = (std::mem::take(&mut cache.recent), 0);
        }
        let (field, counted) = match cache.recent.entry(key) {
            Entry::Occupied(entry) => {
                let counted = entry.get().costs.len();
                (entry.into_mut(), counted)
            }
            Entry::Vacant(entry) => (entry.insert(cache.older.remove(&key).unwrap_or_else(new)), 0),
        };
        let answer = read(field);
        cache.recent_tiles += field.costs.len() - counted;
        answer
    }
}

/// The goal is on the board.
fn key([x, y]: [i32; 2], is_local: bool) -> Key {
    (x as u64) << 32 | (y as u64) << 1 | u64::from(is_local)
}
