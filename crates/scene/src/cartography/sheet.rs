//! One square of the sea chart, which shows only what somebody has seen.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

use glam::DVec2;
use skerry_sim::{SeaChart, Sheet, SheetPos};
use skerry_world::{Terrain, TileRect};

use super::field::{Field, noise, ramp};
use super::paper::{Drawing, Paper, colour};
use super::survey::Survey;
use super::{Plan, glyphs, wash};

/// A sheet's side, and the margin that is drawn round it so that neighbours meet, in pens.
const SIDE: usize = 256;
const MARGIN: usize = 40;
/// Each has twice the detail of the last: 0 has a pen to a unit.
const LEVELS: RangeInclusive<i8> = -1..=3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChartSquare {
    pub level: i8,
    pub x: i64,
    pub y: i64,
}

impl ChartSquare {
    /// The least and the most CSS pixels to a unit at which the chart looks well.
    pub const ZOOMS: [f64; 2] = [0.5, 8.0];

    /// Those that cover a rectangle of the chart at a zoom, the nearest to its middle first.
    pub fn covering(from: [f64; 2], to: [f64; 2], zoom: f64) -> Vec<Self> {
        let level = (zoom.log2().round() as i8).clamp(*LEVELS.start(), *LEVELS.end());
        let side = Self { level, x: 0, y: 0 }.side();
        let span =
            |axis: usize| (from[axis] / side).floor() as i64..=(to[axis] / side).floor() as i64;
        let mut squares: Vec<_> =
            span(1).flat_map(|y| span(0).map(move |x| Self { level, x, y })).collect();
        let middle = DVec2::from(from).midpoint(to.into()) - side / 2.0;
        squares.sort_by_key(|square| middle.distance(square.corner().into()) as i64);
        squares
    }

    /// In the chart's units, as its corner is.
    pub fn side(self) -> f64 {
        SIDE as f64 / f64::from(self.level).exp2()
    }

    pub fn corner(self) -> [f64; 2] {
        [self.x, self.y].map(|squares| squares as f64 * self.side())
    }

    /// All that has a bearing on its picture.
    pub fn tiles(self) -> TileRect {
        self.plan(1).tiles().grown(Sheet::CELL as u32)
    }

    /// A number that changes whenever its picture would. `None` if none of it has been seen.
    pub fn edition(self, chart: &SeaChart, terrain: &Terrain) -> Option<u64> {
        let (tiles, mut hasher) = (self.tiles(), DefaultHasher::new());
        let mut is_seen = false;
        for row in seen_rows(chart, tiles) {
            is_seen = true;
            row.hash(&mut hasher);
        }
        for (&pos, region) in terrain.edited() {
            if tiles.intersection(pos.into()).is_some() {
                region.hash().hash(&mut hasher);
            }
        }
        is_seen.then(|| hasher.finish())
    }

    /// `density` is its pixels to a CSS pixel.
    pub fn draw(self, chart: &SeaChart, terrain: &Terrain, density: u8) -> Drawing {
        let plan = self.plan(density.into());
        let is_near_seen = |pos| {
            seen_rows(chart, TileRect::from(pos).grown(2 * Sheet::CELL as u32)).next().is_some()
        };
        let survey = Survey::new(plan, terrain, is_near_seen);
        let mut paper = Paper::new(plan.size);
        wash::paint(&survey, &mut paper, 1.0);
        let size = [0.7, 0.8, 0.95, 1.15, 1.5][(self.level - LEVELS.start()) as usize];
        glyphs::draw(&survey, &mut paper, size, |tile| chart.is_seen(tile));

        // The wash ends in a ragged edge, darker where it has dried.
        let is_seen = |x, y| f32::from(chart.is_seen(plan.tile_at(plan.in_pens(x, y))));
        let radius = (plan.scale * 2.0).max(3.0 * f64::from(plan.pen)) as usize;
        let seen = Field::new(plan.size, is_seen).blurred(radius);
        for (x, y) in (0..plan.size[1]).flat_map(|y| (0..plan.size[0]).map(move |x| (x, y))) {
            let (mut share, at) = (seen.at(x, y), plan.in_pens(x, y));
            if (0.01..0.99).contains(&share) {
                share += 0.14 * noise(at, 15.0, 9) + 0.06 * noise(at, 4.0, 10);
                paper.dab(x, y, colour(0x4f8489), 0.16 * ramp(share, 0.85, 0.6));
            }
            paper.fade(x, y, ramp(share, 0.45, 0.65));
        }
        paper.trimmed(MARGIN * usize::from(density))
    }

    fn plan(self, density: usize) -> Plan {
        let side = SIDE * density;
        let corner = DVec2::new(self.x as f64, self.y as f64) * side as f64;
        let scale = side as f64 / self.side();
        Plan { corner, size: [side; 2], scale, pen: density as f32 }.grown(MARGIN * density)
    }
}

/// The rows of cells that have been seen within a rectangle, each with where it is.
fn seen_rows(chart: &SeaChart, tiles: TileRect) -> impl Iterator<Item = (SheetPos, i64, u64)> {
    let (least, most) = (SheetPos::of(tiles.least()), SheetPos::of(tiles.most()));
    let column = move |x| chart.sheets.range(SheetPos { x, ..least }..=SheetPos { x, ..most });
    (least.x..=most.x).flat_map(column).flat_map(move |(&pos, sheet)| {
        let [first, last] = [tiles.least(), tiles.most()].map(|tile| {
            let (tile, origin) = (pos.rect().clamp(tile), pos.origin());
            [tile.x - origin.x, tile.y - origin.y].map(|tiles| tiles / Sheet::CELL)
        });
        let columns = (u64::MAX << first[0]) & (u64::MAX >> (63 - last[0]));
        let rows = (first[1]..=last[1]).map(move |y| (pos, y, sheet.seen[y as usize] & columns));
        rows.filter(|&(.., bits)| bits != 0)
    })
}
