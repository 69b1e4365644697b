//! The terrain as the rules read it: where feet and hulls can go.

use skerry_world::{
    Pos, REGION_SIZE, RegionPos, SEA_LEVEL, SiteKind, Surface, TILE_LENGTH, Terrain, TerrainReader,
    Tile, TilePos,
};

use crate::limits::SEARCH_TILES_PER_TICK;
use crate::{Beaten, Length, Vector};

/// The most that a walker climbs or drops from one tile to the next, in steps.
const MAX_CLIMB: u16 = 1;
/// The world ends in a wall of rocks.
const BEYOND_THE_EDGE: Surface =
    Surface { height: SEA_LEVEL - 1, ground: Tile::Rock, blocked: true };
/// From a tile's centre to its corner of greatest x and y.
pub(super) const HALF_TILE: Vector = Vector::new(TILE_LENGTH / 2, TILE_LENGTH / 2);

/// The four straight ways, then the four diagonals.
const WAYS: [(i64, i64); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// How much open water there is round a tile's corner. Ships are routed from corner to corner, so
/// that a channel two tiles wide has a way down its middle.
#[derive(Clone, Copy)]
pub(crate) enum SeaRoom {
    /// A hull fits through.
    Narrow = 1,
    /// A hull fits at any heading.
    Wide = 2,
}

/// The corner that stands for a tile of water.
pub(crate) fn corner_of(tile: TilePos) -> Pos {
    tile.centre() + HALF_TILE
}

/// The tile whose corner is nearest.
pub(super) fn tile_by_corner(at: Pos) -> TilePos {
    (at - HALF_TILE).tile()
}

/// The square of tiles up to `radius` from a middle one.
pub(crate) fn square(middle: TilePos, radius: i64) -> impl Iterator<Item = TilePos> {
    (-radius..=radius).flat_map(move |dy| (-radius..=radius).map(move |dx| middle.offset(dx, dy)))
}

/// Points along a line at most `spacing` apart, without its start.
pub(super) fn along(from: Pos, to: Pos, spacing: Length) -> impl Iterator<Item = Pos> {
    let line = Vector::between(from, to);
    let count = line.length().0 / spacing.0 + 1;
    (1..=count).map(move |index| from + line.scaled(index, count))
}

pub(crate) struct Chart<'a> {
    terrain: &'a Terrain,
    reader: TerrainReader<'a>,
    /// Tiles that searches have visited. A chart lasts for one tick.
    pub(super) searched: usize,
}

impl<'a> Chart<'a> {
    pub fn new(terrain: &'a Terrain) -> Self {
        Self { terrain, reader: terrain.reader(), searched: 0 }
    }

    /// The hearts of the forts within so many tiles that still have their guns.
    pub(super) fn manned_forts(&self, near: Pos, tiles: u32, beaten: &Beaten) -> Vec<Pos> {
        let forts = self.terrain.sites_of_kind_near(SiteKind::Fort, near.tile(), tiles).into_iter();
        forts.filter(|it| !beaten.forts.contains(&it.id)).map(|it| it.at.centre()).collect()
    }

    /// Whether any further route must wait for the next tick.
    pub(super) fn has_searched_enough(&self) -> bool {
        self.searched >= SEARCH_TILES_PER_TICK
    }

    pub fn surface(&mut self, tile: TilePos) -> Surface {
        if tile.in_world() { self.reader.surface(tile) } else { BEYOND_THE_EDGE }
    }

    pub fn can_step(&mut self, from_height: i16, to: TilePos) -> bool {
        let surface = self.surface(to);
        surface.is_walkable() && surface.height.abs_diff(from_height) <= MAX_CLIMB
    }

    /// Free ground low enough to land on.
    pub fn is_beach(&mut self, tile: TilePos) -> bool {
        self.can_step(SEA_LEVEL, tile)
    }

    pub fn is_by_water(&mut self, tile: TilePos) -> bool {
        square(tile, 1).any(|near| !self.surface(near).is_land())
    }

    pub fn has_room(&mut self, tile: TilePos, room: SeaRoom) -> bool {
        let (before, after) = (1 - room as i64, room as i64);
        self.is_all_water(tile.offset(before, before), tile.offset(after, after))
    }

    /// Whether a hull can float on every tile from one corner to the other. Most of a tick is
    /// spent here, so it reads a whole region's part of each row at once.
    pub(super) fn is_all_water(&mut self, least: TilePos, most: TilePos) -> bool {
        if !least.in_world() || !most.in_world() {
            return false;
        }
        let (first, last) = (least.region(), most.region());
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let pos = RegionPos::new(x, y);
                let (region, origin) = (self.reader.region(pos), pos.origin());
                let span = |from: i64, to: i64| from.max(0)..(to + 1).min(REGION_SIZE);
                for row in span(least.y - origin.y, most.y - origin.y) {
                    let mut columns = span(least.x - origin.x, most.x - origin.x);
                    if !columns
                        .all(|it| region.surface((row * REGION_SIZE + it) as usize).is_navigable())
                    {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// The tile with the nearest centre, among those within reach that pass a test.
    pub fn nearest(
        &mut self,
        to: Pos,
        reach: Length,
        mut accepts: impl FnMut(&mut Self, TilePos) -> bool,
    ) -> Option<TilePos> {
        let way = |tile: TilePos| Vector::between(to, tile.centre());
        square(to.tile(), reach.0 / TILE_LENGTH + 1)
            .filter(|&tile| way(tile).is_within(reach) && accepts(self, tile))
            .min_by_key(|&tile| way(tile).dot(way(tile)))
    }

    /// Prefers a beach that leads somewhere to a pocket between trees.
    pub fn nearest_beach(&mut self, to: Pos, reach: Length) -> Option<TilePos> {
        let leads_on = |chart: &mut Self, tile| {
            let mut ways = 0;
            chart.ways_on_foot(tile, |_| ways += 1);
            ways > 0
        };
        self.nearest(to, reach, |chart, tile| chart.is_beach(tile) && leads_on(chart, tile))
            .or_else(|| self.nearest(to, reach, Self::is_beach))
    }

    /// Lists the neighbours that a walker can go to in a straight line. No way cuts a corner.
    pub fn ways_on_foot(&mut self, from: TilePos, mut visit: impl FnMut(TilePos)) {
        let height = self.surface(from).height;
        for (dx, dy) in WAYS {
            let to = from.offset(dx, dy);
            if !self.can_step(height, to) {
                continue;
            }
            let end_height = self.surface(to).height;
            let mut is_open = |side| self.can_step(height, side) && self.can_step(end_height, side);
            if dx == 0 || dy == 0 || (is_open(from.offset(dx, 0)) && is_open(from.offset(0, dy))) {
                visit(to);
            }
        }
    }

    /// Lists the neighbours whose corners a ship can sail to.
    pub fn ways_by_sea(&mut self, from: TilePos, visit: impl FnMut(TilePos)) {
        let all_fit = self.has_room(from, SeaRoom::Wide);
        let neighbours = WAYS.iter().map(|&(dx, dy)| from.offset(dx, dy));
        neighbours.filter(|&to| all_fit || self.has_room(to, SeaRoom::Narrow)).for_each(visit);
    }

    /// The tile whose corner a ship there starts its route from.
    pub fn sea_tile(&mut self, at: Pos) -> TilePos {
        let fits = |chart: &mut Self, tile| chart.has_room(tile, SeaRoom::Narrow);
        self.nearest(at - HALF_TILE, Length::tiles(2), fits).unwrap_or(at.tile())
    }
}
