//! Coasts drawn in ink and wash: the sheets of the sea chart, and treasure maps. Drawing one is
//! slow, and belongs in a job.
//!
//! The chart lies as the world does on the screen, so that a coast has the same shape on both. In
//! its units a tile is 2 wide and 1 high.

mod field;
mod glyphs;
mod paper;
mod sheet;
mod survey;
mod treasure;
mod wash;

use glam::DVec2;
use skerry_world::{Pos, TilePos, TileRect};

pub use paper::Drawing;
pub use sheet::ChartSquare;
pub use treasure::draw_treasure_map;

use crate::space::{place, pos, tile_of};

/// Where a place is on the chart: right, and down.
pub fn on_chart(at: Pos) -> [f64; 2] {
    charted(place(at)).into()
}

pub fn from_chart(point: [f64; 2]) -> Pos {
    pos(uncharted(point.into()))
}

/// The least rectangle of tiles that holds a rectangle of the chart, given by opposite corners.
pub fn tiles_under(from: [f64; 2], to: [f64; 2]) -> TileRect {
    let diagonal = |a: [f64; 2], b: [f64; 2]| {
        TileRect::between(tile_of(uncharted(a.into())), tile_of(uncharted(b.into())))
    };
    diagonal(from, to).union(diagonal([from[0], to[1]], [to[0], from[1]]))
}

fn charted(place: DVec2) -> DVec2 {
    DVec2::new(place.x - place.y, (place.x + place.y) / 2.0)
}

fn uncharted(point: DVec2) -> DVec2 {
    DVec2::new(point.y + point.x / 2.0, point.y - point.x / 2.0)
}

/// The part of the chart that a picture shows.
#[derive(Clone, Copy)]
struct Plan {
    /// The top left, in pixels from the chart's origin. Noise is fixed to these, so that sheets meet.
    corner: DVec2,
    size: [usize; 2],
    /// Pixels to a unit.
    scale: f64,
    /// Pixels to the width of an ordinary line. Every other length is measured in it.
    pen: f32,
}

impl Plan {
    fn grown(self, pixels: usize) -> Self {
        let size = self.size.map(|side| side + 2 * pixels);
        Self { corner: self.corner - pixels as f64, size, ..self }
    }

    fn tiles(self) -> TileRect {
        let far = self.corner + DVec2::from(self.size.map(|side| side as f64));
        tiles_under((self.corner / self.scale).into(), (far / self.scale).into())
    }

    /// The middle of a pixel, in pens from the chart's origin.
    fn in_pens(self, x: usize, y: usize) -> DVec2 {
        (self.corner + DVec2::new(x as f64, y as f64) + 0.5) / f64::from(self.pen)
    }

    fn tile_at(self, pens: DVec2) -> TilePos {
        tile_of(uncharted(pens * f64::from(self.pen) / self.scale))
    }

    fn pens_of(self, tile: TilePos) -> DVec2 {
        charted(place(tile.centre())) * self.scale / f64::from(self.pen)
    }

    fn pixel_of(self, pens: DVec2) -> glam::Vec2 {
        (pens * f64::from(self.pen) - self.corner).as_vec2()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_comes_back_from_the_chart_exactly_even_at_the_edge_of_the_world() {
        for at in [Pos::new(0, 0), Pos::new(-5000, 777), Pos::new((1 << 40) - 1, -(1 << 40))] {
            assert_eq!(from_chart(on_chart(at)), at);
        }
    }
}
