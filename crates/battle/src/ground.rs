//! A board as armies meet it: where each can step, and how high it stands.

use std::collections::VecDeque;

use skerry_world::{SEA_LEVEL, Surface, Terrain};

use crate::field::Fields;
use crate::limits::MAX_DETOUR;
use crate::{Spot, TILE};

/// The four straight ways, then the four diagonals. Bit `n` of a tile's exits is way `n`.
pub(crate) const WAYS: [[i32; 2]; 8] =
    [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];
/// The most that a unit climbs or drops from one tile to the next, in steps.
const MAX_CLIMB: u16 = 1;
/// How far a unit's middle keeps from what it cannot enter.
const MARGIN: i32 = 200;
/// The same for a ship: as much as lets it through a channel a tile wide.
const SHIP_MARGIN: i32 = 480;
/// How far a unit that has come round a corner within its margin is eased out at each step.
const EASE: i32 = 24;
/// The fixed point of a line's slope.
const SLOPE_BITS: u32 = 36;
/// The bit of a tile's exits for each step, by y and then x from −1. Staying put needs none.
const EXIT_BITS: [[u8; 3]; 3] = [[64, 8, 128], [4, 0, 1], [32, 2, 16]];
/// Looks along one straight line. A way that needs more is taken to be blocked.
const MAX_LOOKS: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Land,
    Water,
}

/// Follows from the terrain alone, and never changes.
pub struct Ground {
    size: [i32; 2],
    elements: Vec<Option<Element>>,
    heights: Vec<i16>,
    exits: Vec<u8>,
    /// Tiles to the nearest one that lacks an exit, counting a diagonal as one.
    clearances: Vec<u8>,
    /// Equal for tiles with a way between them; 0 where nothing can stand.
    zones: Vec<u32>,
    pub(crate) fields: Fields,
}

impl Ground {
    /// `None` unless the terrain is a board's.
    pub fn of(terrain: &Terrain) -> Option<Self> {
        let (size, mut reader) = (terrain.size()?, terrain.reader());
        let surfaces: Vec<_> = size.rect().tiles().map(|tile| reader.surface(tile)).collect();
        let element = |it: &Surface| {
            (!it.blocked).then_some(if it.is_land() { Element::Land } else { Element::Water })
        };
        let mut ground = Self {
            size: [size.width() as i32, size.height() as i32],
            elements: surfaces.iter().map(element).collect(),
            heights: surfaces.iter().map(|it| it.height.max(SEA_LEVEL)).collect(),
            exits: Vec::new(),
            clearances: Vec::new(),
            zones: Vec::new(),
            fields: Fields::default(),
        };
        ground.exits =
            (0..surfaces.len()).map(|index| ground.find_exits(ground.tile_of(index))).collect();
        ground.clearances = ground.find_clearances();
        ground.zones = ground.find_zones();
        Some(ground)
    }

    /// In tiles.
    pub fn size(&self) -> [i32; 2] {
        self.size
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.has_tile(spot.tile())
    }

    /// The nearest place on the board.
    pub fn clamp(&self, spot: Spot) -> Spot {
        let [x, y] = [(spot.x, 0), (spot.y, 1)]
            .map(|(it, axis)| it.clamp(MARGIN, self.size[axis] * TILE - MARGIN));
        Spot::new(x, y)
    }

    /// Who can be there, if anyone.
    pub fn element(&self, spot: Spot) -> Option<Element> {
        self.read(&self.elements, spot.tile())
    }

    /// In steps above the sea.
    pub fn height(&self, spot: Spot) -> i16 {
        self.read(&self.heights, spot.tile())
    }

    pub fn is_reachable(&self, from: Spot, to: Spot) -> bool {
        self.zone(from) != 0 && self.zone(from) == self.zone(to)
    }

    /// The cost of the cheapest way from tile to tile, in [`crate::STRAIGHT_COST`]s and
    /// [`crate::DIAGONAL_COST`]s. No way cuts a corner.
    pub fn path_cost(&self, from: Spot, to: Spot) -> Option<u32> {
        self.is_reachable(from, to)
            .then(|| self.fields.whole(self, to.tile(), |it| it.cost(self, from.tile())))?
    }

    /// `wanted` if it can be reached from `from`, or else a place near it that can.
    pub fn nearest_reachable(&self, from: Spot, wanted: Spot) -> Option<Spot> {
        self.nearest_within(from, wanted, MAX_DETOUR)
    }

    /// The same, looking only so many tiles each way.
    pub(crate) fn nearest_within(&self, from: Spot, wanted: Spot, tiles: i32) -> Option<Spot> {
        self.nearest(wanted, tiles, |spot| self.is_reachable(from, spot))
    }

    /// `wanted` if it is of this element, or else a place near it that is.
    pub fn nearest_in(&self, element: Element, wanted: Spot) -> Option<Spot> {
        self.nearest(wanted, MAX_DETOUR, |spot| self.element(spot) == Some(element))
    }

    fn nearest(&self, wanted: Spot, tiles: i32, suits: impl Fn(Spot) -> bool) -> Option<Spot> {
        if suits(wanted) {
            return Some(self.slide(Spot::of_tile(wanted.tile()), wanted));
        }
        let [x, y] = wanted.tile();
        (1..=tiles).find_map(|r| {
            let ring = (-r..r).flat_map(|i| [[i, -r], [r, i], [-i, r], [-r, -i]]);
            let spots = ring.map(|[dx, dy]| Spot::of_tile([x + dx, y + dy]));
            spots.filter(|&spot| suits(spot)).min_by_key(|&spot| (spot - wanted).dot(spot - wanted))
        })
    }

    /// Whether a unit can go straight from one place to the other. It strides over open ground.
    pub fn is_clear(&self, from: Spot, to: Spot) -> bool {
        let (line, mut gone) = (to - from, 0);
        let (length, mut tile) = (line.x.abs().max(line.y.abs()), from.tile());
        let mut clearance = i32::from(self.read(&self.clearances, tile)) * TILE;
        if clearance >= length {
            return true;
        }
        // One division for the whole line, and a product at each look.
        let share = (1 << SLOPE_BITS) / i64::from(length) + 1;
        let along = |it: i32, gone: i32| {
            (i64::from(it) * i64::from(gone) * share / (1 << SLOPE_BITS)) as i32
        };
        for _ in 0..MAX_LOOKS {
            gone = (gone + clearance.max(TILE / 2)).min(length);
            let next = (from + Spot::new(along(line.x, gone), along(line.y, gone))).tile();
            if clearance == 0 && !self.can_step(tile, next) {
                return false;
            }
            (tile, clearance) = (next, i32::from(self.read(&self.clearances, next)) * TILE);
            if clearance >= length - gone {
                return true;
            }
        }
        false
    }

    /// Where a unit gets to on a short way, keeping off whatever is in it.
    #[inline]
    pub(crate) fn slide(&self, from: Spot, to: Spot) -> Spot {
        if self.exits(from.tile()) == u8::MAX { to } else { self.skirt(from, to) }
    }

    fn skirt(&self, from: Spot, to: Spot) -> Spot {
        let tile = from.tile();
        let exits = self.exits(tile);
        let margin = if self.element(from) == Some(Element::Water) { SHIP_MARGIN } else { MARGIN };
        let keep = |axis: usize, was: i32, wanted: i32| {
            let edge = tile[axis] * TILE;
            let most = if exits >> axis & 1 == 0 {
                (was - EASE).max(edge + TILE - margin)
            } else {
                i32::MAX
            };
            let least = if exits >> (axis + 2) & 1 == 0 {
                (was + EASE).min(edge + margin)
            } else {
                i32::MIN
            };
            wanted.clamp(least, most)
        };
        let to = Spot::new(keep(0, from.x, to.x), keep(1, from.y, to.y));
        match self.can_step(tile, to.tile()) {
            true => to,
            // Only a corner is in the way.
            false if (to.x - from.x).abs() > (to.y - from.y).abs() => Spot::new(to.x, from.y),
            false => Spot::new(from.x, to.y),
        }
    }

    pub(crate) fn exits(&self, tile: [i32; 2]) -> u8 {
        self.read(&self.exits, tile)
    }

    pub(crate) fn zone(&self, spot: Spot) -> u32 {
        self.read(&self.zones, spot.tile())
    }

    fn can_step(&self, from: [i32; 2], to: [i32; 2]) -> bool {
        let [x, y] = [0, 1].map(|axis| (to[axis] - from[axis] + 1) as usize);
        let bit = EXIT_BITS.get(y).and_then(|row| row.get(x));
        bit.is_some_and(|bit| bit & !self.exits(from) == 0)
    }

    fn has_tile(&self, [x, y]: [i32; 2]) -> bool {
        (x as u32) < self.size[0] as u32 && (y as u32) < self.size[1] as u32
    }

    fn read<T: Copy + Default>(&self, map: &[T], tile: [i32; 2]) -> T {
        if self.has_tile(tile) { map[self.index_of(tile)] } else { T::default() }
    }

    fn index_of(&self, [x, y]: [i32; 2]) -> usize {
        (y * self.size[0] + x) as usize
    }

    fn tile_of(&self, index: usize) -> [i32; 2] {
        [index as i32 % self.size[0], index as i32 / self.size[0]]
    }

    fn find_exits(&self, [x, y]: [i32; 2]) -> u8 {
        let joins = |a: [i32; 2], b: [i32; 2]| {
            let element = self.read(&self.elements, a);
            element.is_some()
                && element == self.read(&self.elements, b)
                && self.read(&self.heights, a).abs_diff(self.read(&self.heights, b)) <= MAX_CLIMB
        };
        let is_open = |[dx, dy]: [i32; 2]| {
            [[x + dx, y], [x, y + dy]]
                .iter()
                .all(|&by| joins([x, y], by) && joins(by, [x + dx, y + dy]))
        };
        (0..).zip(WAYS).map(|(bit, way)| u8::from(is_open(way)) << bit).sum()
    }

    /// One sweep down the board and one back up.
    fn find_clearances(&self) -> Vec<u8> {
        let mut clearances: Vec<_> =
            self.exits.iter().map(|&it| if it == u8::MAX { it } else { 0 }).collect();
        let count = clearances.len();
        for (index, sign) in (0..count).map(|it| (it, -1)).chain((0..count).rev().map(|it| (it, 1)))
        {
            let [x, y] = self.tile_of(index);
            for [dx, dy] in [[1, 0], [-1, 1], [0, 1], [1, 1]] {
                let beside = self.read(&clearances, [x + sign * dx, y + sign * dy]);
                clearances[index] = clearances[index].min(beside.saturating_add(1));
            }
        }
        clearances
    }

    fn find_zones(&self) -> Vec<u32> {
        let (mut zones, mut waiting) = (vec![0; self.exits.len()], VecDeque::new());
        for start in 0..zones.len() {
            if zones[start] == 0 && self.elements[start].is_some() {
                zones[start] = start as u32 + 1;
                waiting.push_back(start);
            }
            while let Some(index) = waiting.pop_front() {
                let [x, y] = self.tile_of(index);
                for way in (0..4).filter(|way| self.exits[index] >> way & 1 == 1) {
                    let next = self.index_of([x + WAYS[way][0], y + WAYS[way][1]]);
                    if std::mem::replace(&mut zones[next], start as u32 + 1) == 0 {
                        waiting.push_back(next);
                    }
                }
            }
        }
        zones
    }
}

impl std::fmt::Debug for Ground {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Ground").field("size", &self.size).finish_non_exhaustive()
    }
}
