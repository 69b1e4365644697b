//! Which regions a view can see.

use skerry_frame::{Point, Projection, View};
use skerry_world::{REGION_SIZE, RegionPos, TilePos};

/// Art pixels that the tallest thing on the highest tower rises above its place at sea level.
const TALLEST: f32 = 352.0;

/// The regions that show within `margin` art pixels of the view, nearest first.
pub fn regions_near(view: &View, margin: f32) -> Vec<RegionPos> {
    let reach = Reach::of(view, [margin; 2]);
    let rows = reach.first.y..=reach.last.y;
    let mut regions: Vec<_> = rows
        .flat_map(|y| (reach.first.x..=reach.last.x).map(move |x| RegionPos::new(x, y)))
        .filter(|&pos| reach.touches(pos))
        .collect();
    let camera =
        TilePos::new(view.origin[0] + view.centre.x as i64, view.origin[1] + view.centre.y as i64);
    regions.sort_by_key(|pos| {
        let middle = pos.origin().offset(REGION_SIZE / 2, REGION_SIZE / 2);
        (middle.x - camera.x).pow(2) + (middle.y - camera.y).pow(2)
    });
    regions
}

/// A rectangle of the screen. A region touches it if their bounds meet both on the screen and on
/// the tile grid.
pub struct Reach<'a> {
    view: &'a View,
    screen: [[f32; 2]; 2],
    first: RegionPos,
    last: RegionPos,
}

impl<'a> Reach<'a> {
    pub fn of(view: &'a View, [beside, above]: [f32; 2]) -> Self {
        let [left, top] = view.corner();
        let [width, height] = view.size.map(|pixels| pixels as f32 / view.scale);
        let rise = if view.projection == Projection::Isometric { TALLEST } else { 0.0 };
        let screen =
            [[left - beside, top - above], [left + width + beside, top + height + above + rise]];
        let [least, most] = bounds(screen, |art| {
            let point = view.projection.unproject(art, 0.0);
            [point.x, point.y]
        });
        let region = |[x, y]: [f32; 2]| {
            TilePos::new(view.origin[0] + x.floor() as i64, view.origin[1] + y.floor() as i64)
                .region()
        };
        Self { view, screen, first: region(least), last: region(most) }
    }

    pub fn touches(&self, pos: RegionPos) -> bool {
        if !(self.first.x..=self.last.x).contains(&pos.x)
            || !(self.first.y..=self.last.y).contains(&pos.y)
        {
            return false;
        }
        let near = [pos.origin().x - self.view.origin[0], pos.origin().y - self.view.origin[1]]
            .map(|t| t as f32);
        let square = [near, near.map(|tiles| tiles + REGION_SIZE as f32)];
        let [least, most] =
            bounds(square, |[x, y]| self.view.projection.project(Point::new(x, y, 0.0)));
        (0..2).all(|axis| least[axis] <= self.screen[1][axis] && most[axis] >= self.screen[0][axis])
    }
}

/// The least and greatest coordinates of a rectangle's corners after `map`.
fn bounds([a, b]: [[f32; 2]; 2], map: impl Fn([f32; 2]) -> [f32; 2]) -> [[f32; 2]; 2] {
    let corners = [a, [a[0], b[1]], [b[0], a[1]], b].map(map);
    let extreme = |pick: fn(f32, f32) -> f32| {
        [0, 1].map(|axis| {
            corners.iter().fold(corners[0][axis], |best, corner| pick(best, corner[axis]))
        })
    };
    [extreme(f32::min), extreme(f32::max)]
}
