//! Small pictures that know where they lie from their anchor.

use std::ops::Range;

/// Pixels from an anchor: left and top, which are inside, then right and bottom, which are not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds(pub [i32; 4]);

impl Bounds {
    /// It adds nothing to a union.
    pub const EMPTY: Self = Self([i32::MAX, i32::MAX, i32::MIN, i32::MIN]);

    pub const fn pixel([x, y]: [i32; 2]) -> Self {
        Self([x, y, x + 1, y + 1])
    }

    pub const fn is_empty(self) -> bool {
        self.0[0] >= self.0[2] || self.0[1] >= self.0[3]
    }

    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let ([l, t, r, b], [left, top, right, bottom]) = (self.0, other.0);
        Self([l.min(left), t.min(top), r.max(right), b.max(bottom)])
    }

    pub const fn along(self, axis: usize) -> Range<i32> {
        self.0[axis]..self.0[axis + 2]
    }

    pub fn size(self) -> [usize; 2] {
        if self.is_empty() { [0, 0] } else { [0, 1].map(|axis| self.along(axis).len()) }
    }

    pub fn area(self) -> usize {
        self.size().into_iter().product()
    }

    /// Row by row.
    pub fn pixels(self) -> impl Iterator<Item = [i32; 2]> {
        self.along(1).flat_map(move |y| self.along(0).map(move |x| [x, y]))
    }
}

pub type Rgba = [u8; 4];

pub struct Raster {
    pub bounds: Bounds,
    /// Row by row, with straight alpha.
    pub pixels: Vec<Rgba>,
}

impl Raster {
    pub fn painted(bounds: Bounds, paint: impl FnMut([i32; 2]) -> Rgba) -> Self {
        Self { bounds, pixels: bounds.pixels().map(paint).collect() }
    }
}

impl FromIterator<([i32; 2], Rgba)> for Raster {
    /// Just large enough. Of two pixels in one place the later counts.
    fn from_iter<I: IntoIterator<Item = ([i32; 2], Rgba)>>(dots: I) -> Self {
        let dots: Vec<_> = dots.into_iter().collect();
        let bounds = dots.iter().map(|dot| Bounds::pixel(dot.0)).fold(Bounds::EMPTY, Bounds::union);
        let ([left, top, ..], [width, _]) = (bounds.0, bounds.size());
        let mut pixels = vec![Rgba::default(); bounds.area()];
        for ([x, y], colour) in dots {
            pixels[(y - top) as usize * width + (x - left) as usize] = colour;
        }
        Self { bounds, pixels }
    }
}
