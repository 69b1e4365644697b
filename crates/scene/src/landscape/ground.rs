//! Turns stacks of natural blocks into ground cells, leaving out those that cannot be seen.
//! Built blocks are sprites, but count as solid here, so that the ground runs right up to them.

use skerry_frame::{GroundCell, GroundStyle, WRAP_TILES};
use skerry_world::{Look, REGION_SIZE, SEA_LEVEL, Tile};

use super::surroundings::Surroundings;

/// The water hides any floor below this.
const DEEPEST_SEEN: i16 = -5;
/// A cell's corners, as offsets from its first.
const CORNERS: [(i64, i64); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];
/// A corner's weight is this much for its own block, and `NEIGHBOUR_WEIGHT` for each of the eight
/// round it. The neighbours smooth a staircase into a curve, but can never outvote the tile itself.
const OWN_WEIGHT: u8 = 175;
const NEIGHBOUR_WEIGHT: u8 = 10;

/// The parts of a [`skerry_frame::RegionMesh`] that have the same names.
pub struct Cells {
    pub floor: Vec<GroundCell>,
    pub tops: Vec<GroundCell>,
    pub sides: Vec<GroundCell>,
}

pub fn cells(surroundings: &Surroundings) -> Cells {
    let (mut floor, mut tops) = (Vec::new(), Vec::new());
    // Backwards, so that each cell comes before those that it can hide.
    for (x, y) in (0..REGION_SIZE * REGION_SIZE).rev().map(|i| (i % REGION_SIZE, i / REGION_SIZE)) {
        let cell = Cell { surroundings, x, y };
        let highest =
            cell.corners(|x, y| surroundings.height(x, y)).into_iter().fold(i16::MIN, i16::max);
        if highest >= DEEPEST_SEEN {
            floor.extend(cell.floor());
            tops.extend((SEA_LEVEL + 1..=highest).filter_map(|level| cell.step(level)));
        }
    }
    tops.sort_by_key(|cell| std::cmp::Reverse(cell.level));
    let sides = tops.iter().copied().filter(has_near_side).collect();
    Cells { floor, tops, sides }
}

/// Ground that ends only towards the far corner shows no side.
fn has_near_side(cell: &GroundCell) -> bool {
    let solid = cell.solid.map(|weight| weight >= OWN_WEIGHT);
    cell.fall > 0 && solid != [false, true, true, true]
}

struct Cell<'a> {
    surroundings: &'a Surroundings,
    x: i64,
    y: i64,
}

impl Cell<'_> {
    fn corners<T>(&self, read: impl Fn(i64, i64) -> T) -> [T; 4] {
        CORNERS.map(|(dx, dy)| read(self.x + dx, self.y + dy))
    }

    fn blocks(&self, level: i16) -> [Option<Tile>; 4] {
        self.corners(|x, y| self.surroundings.block(x, y, level))
    }

    fn floor(&self) -> Option<GroundCell> {
        let top = |x, y| {
            self.surroundings.block(x, y, self.surroundings.heights(x, y).bed.min(SEA_LEVEL))
        };
        let cell = self.finish(SEA_LEVEL, self.corners(top))?;
        Some(GroundCell { fall: 0, solid: [u8::MAX; 4], ..cell })
    }

    fn step(&self, level: i16) -> Option<GroundCell> {
        self.finish(level, self.blocks(level))
    }

    fn finish(&self, level: i16, blocks: [Option<Tile>; 4]) -> Option<GroundCell> {
        let covered = self.blocks(level + 1).map(|block| block.is_some());
        if covered == [true; 4] {
            return None;
        }
        // Rounded edges show a little of the corners that are covered or empty. They borrow the
        // look of one in the open, so that grass runs right up to a cliff.
        let is_drawn = |tile: &Tile| tile.rules().look == Look::Natural || level <= SEA_LEVEL;
        let drawn = blocks.map(|block| block.filter(is_drawn));
        let open = [0, 1, 2, 3].map(|corner| drawn[corner].filter(|_| !covered[corner]));
        let usual = open.into_iter().chain(drawn).flatten().next()?;
        let origin = self.surroundings.origin;
        Some(GroundCell {
            tile: [origin.x + self.x, origin.y + self.y]
                .map(|tile| tile.rem_euclid(WRAP_TILES) as i16),
            level,
            fall: self.fall(level, blocks),
            solid: self.weights(level),
            above: self.weights(level + 1),
            styles: open.map(|tile| style(tile.unwrap_or(usual)) as u8),
        })
    }

    fn fall(&self, level: i16, blocks: [Option<Tile>; 4]) -> i16 {
        let heights = self.corners(|x, y| self.surroundings.height(x, y).max(SEA_LEVEL));
        let falls =
            (0..4).filter(|&corner| blocks[corner].is_none()).map(|corner| level - heights[corner]);
        falls.map(|fall| fall.clamp(1, 2)).max().unwrap_or(0)
    }

    fn weights(&self, level: i16) -> [u8; 4] {
        self.corners(|x, y| {
            let solid = (0..9)
                .filter(|i| self.surroundings.block(x + i % 3 - 1, y + i / 3 - 1, level).is_some());
            solid.map(|i| if i == 4 { OWN_WEIGHT } else { NEIGHBOUR_WEIGHT }).sum()
        })
    }
}

fn style(block: Tile) -> GroundStyle {
    match block {
        Tile::Sand => GroundStyle::Sand,
        Tile::Grass => GroundStyle::Grass,
        Tile::Moss => GroundStyle::Moss,
        Tile::Soil => GroundStyle::Soil,
        Tile::Snow => GroundStyle::Snow,
        Tile::Seagrass => GroundStyle::Seagrass,
        Tile::Reef => GroundStyle::Reef,
        Tile::Ash => GroundStyle::Ash,
        Tile::Basalt => GroundStyle::Basalt,
        Tile::Glacier => GroundStyle::Glacier,
        Tile::Shingle => GroundStyle::Shingle,
        Tile::Magma => GroundStyle::Magma,
        Tile::FreshWater => GroundStyle::Brook,
        _ => GroundStyle::Rock,
    }
}
