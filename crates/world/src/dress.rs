//! Chooses the picture for each tile, so that walls, paths and roofs join up by themselves.
//! The renderer's meshes and the exports both start from here.

use crate::limits::{HIGHEST_LEVEL, LOWEST_LEVEL};
use crate::{
    Family, Layer, Look, Region, Run, SEA_LEVEL, TerrainReader, Tile, TilePos, TileRef, WALL_STEPS,
};

/// A roof rises a step for each tile from its edge, up to this many, and is flat beyond.
const ROOF_RISE: i64 = 5;
/// Art pixels in a step of height.
pub const STEP_PIXELS: i16 = 6;
/// The height of a wall's stub, in pixels.
const STUB_PIXELS: u8 = 6;

/// One sprite of a column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dressed {
    pub tile: TileRef,
    /// The height of its cell's bottom, in steps.
    pub level: i16,
    /// Pixels above that: a candle's table, a roof's slope, or the water over a boat's mooring.
    pub lift: i16,
    /// Its sprite's heading, to be taken modulo the number that the sprite has.
    pub heading: u8,
    /// A wall that the ceiling cuts. It shows its sprite's second step.
    pub is_stub: bool,
    /// A block that others hide from both the isometric and the top-down view.
    pub is_buried: bool,
}

impl TerrainReader<'_> {
    /// Lists a column's sprites under `ceiling`, lowest first, for those tiles that are `wanted`.
    /// A run of blocks gives one for each cell.
    pub fn dress(
        &mut self,
        at: TilePos,
        ceiling: i16,
        wanted: impl Fn(&TileRef) -> bool,
        out: &mut Vec<Dressed>,
    ) {
        out.clear();
        let region = self.region(at.region());
        if !region.stack(at.column()).iter().any(|&run| wanted(region.tile(run))) {
            return;
        }
        let region = region.clone();
        let mut shelf = (i16::MIN, 0);
        for &run in region.stack(at.column()) {
            let (tile, rules) = (region.tile(run), region.tile(run).rules());
            // Things show only where their floor does, and a roof only with room to spare.
            let rests_on_cut =
                run.bottom == ceiling && !matches!(rules.layer, Layer::Block | Layer::Roof);
            if run.bottom >= ceiling && !rests_on_cut {
                continue;
            }
            let is_stub = rules.family() == Some(Family::Wall)
                && ceiling < run.bottom.saturating_add(WALL_STEPS);
            if rules.layer == Layer::Object {
                shelf = (run.bottom, if is_stub { STUB_PIXELS } else { rules.shelf });
            }
            if !wanted(tile) {
                continue;
            }
            let (heading, rise) = self.heading(at, run.bottom, tile);
            let lift = match rules.layer {
                Layer::Detail if shelf.0 == run.bottom => i16::from(shelf.1),
                Layer::Object => (SEA_LEVEL - run.bottom.clamp(-512, SEA_LEVEL)) * STEP_PIXELS,
                _ => rise * STEP_PIXELS,
            };
            let one = Dressed {
                tile: tile.clone(),
                level: run.bottom,
                lift,
                heading,
                is_stub,
                is_buried: false,
            };
            if rules.layer != Layer::Block {
                out.push(one);
                continue;
            }
            for level in run.bottom.max(LOWEST_LEVEL)..run.top.min(ceiling).min(2 * HIGHEST_LEVEL) {
                let is_buried = level + 1 < ceiling
                    && [(0, 0, 1), (1, 0, 0), (0, 1, 0)]
                        .iter()
                        .all(|&(dx, dy, up)| self.hides(at.offset(dx, dy), level + up, rules.look));
                out.push(Dressed { level, is_buried, ..one.clone() });
            }
        }
    }

    /// Natural ground has rounded edges, past which a built block can be seen.
    fn hides(&mut self, at: TilePos, level: i16, hidden: Look) -> bool {
        self.any(at, |region, run| {
            let rules = region.tile(run).rules();
            let fits =
                hidden == Look::Natural || rules.look != Look::Natural || level + 2 < run.top;
            rules.opaque && (run.bottom..run.top).contains(&level) && fits
        })
    }

    fn any(&mut self, at: TilePos, test: impl Fn(&Region, Run) -> bool) -> bool {
        let region = self.region(at.region());
        region.stack(at.column()).iter().any(|&run| test(region, run))
    }

    /// With the steps by which the sprite is raised.
    fn heading(&mut self, at: TilePos, level: i16, tile: &TileRef) -> (u8, i16) {
        match (tile.rules().look, tile) {
            (Look::Turned, &TileRef::BuiltIn(_, turns)) => (turns, 0),
            (Look::Joined(family), _) => (self.joins(at, level, family, tile.built_in()), 0),
            (Look::Set(family), _) => {
                let joins = self.joins(at, level, family, None);
                (u8::from((joins & 0b1010).count_ones() > (joins & 0b0101).count_ones()), 0)
            }
            (Look::Sloped, _) => self.slope(at, level),
            _ => (at.scramble(0).to_be_bytes()[0], 0),
        }
    }

    /// Walls and fences meet whatever their kind, and paths climb steps. The rest keep to their own.
    fn joins(&mut self, at: TilePos, level: i16, family: Family, tile: Option<Tile>) -> u8 {
        let meets = |region: &Region, run: Run| {
            let (other, apart) = (region.tile(run), run.bottom.abs_diff(level));
            match (family, other.rules().family()) {
                (Family::Wall, Some(Family::Wall))
                | (Family::Fence, Some(Family::Fence | Family::Wall)) => apart <= 1,
                (Family::Path, Some(Family::Path)) => {
                    let is_stream = |tile| tile == Some(Tile::Stream);
                    apart <= 1 && is_stream(tile) == is_stream(other.built_in())
                }
                (Family::Rug | Family::Table, _) => apart == 0 && other.built_in() == tile,
                _ => false,
            }
        };
        (0..).zip(at.neighbours()).map(|(bit, next)| u8::from(self.any(next, meets)) << bit).sum()
    }

    /// Each corner is as many steps up as it is tiles from the roof's edge.
    fn slope(&mut self, at: TilePos, level: i16) -> (u8, i16) {
        let is_roof = |region: &Region, run: Run| {
            run.bottom == level && region.tile(run).rules().layer == Layer::Roof
        };
        let mut rises = [ROOF_RISE; 4];
        for (dx, dy) in
            (-ROOF_RISE..=ROOF_RISE).flat_map(|dx| (-ROOF_RISE..=ROOF_RISE).map(move |dy| (dx, dy)))
        {
            if !self.any(at.offset(dx, dy), is_roof) {
                let gap = |offset: i64, side: i64| (offset - side).max(side - 1 - offset);
                for (corner, rise) in (0..).zip(&mut rises) {
                    *rise = (*rise).min(gap(dx, corner & 1).max(gap(dy, corner >> 1)));
                }
            }
        }
        let lowest = rises.into_iter().min().unwrap_or(0);
        ((0..).zip(rises).map(|(bit, rise)| u8::from(rise > lowest) << bit).sum(), lowest as i16)
    }
}
