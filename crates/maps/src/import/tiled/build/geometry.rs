//! Where things on Tiled's screen go on a board.

use skerry_sim::Lie;
use skerry_world::{Pos, TILE_LENGTH, TilePos};

use crate::import::tiled::model::{Orientation, Stagger, TiledMap};

/// Right and down.
pub type Pixels = [f64; 2];

const TILE: f64 = TILE_LENGTH as f64;

pub fn sum(a: Pixels, b: Pixels) -> Pixels {
    [a[0] + b[0], a[1] + b[1]]
}

pub fn difference(a: Pixels, b: Pixels) -> Pixels {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn product(a: Pixels, b: Pixels) -> Pixels {
    [a[0] * b[0], a[1] * b[1]]
}

/// Clockwise about the origin.
pub fn turned([x, y]: Pixels, degrees: f64) -> Pixels {
    if degrees == 0.0 {
        return [x, y];
    }
    let (sin, cos) = libm::sincos(degrees.to_radians());
    [x * cos - y * sin, x * sin + y * cos]
}

/// Places on the ground count from the tile of cell (0, 0), wherever the board's corner is.
pub struct Geometry {
    orientation: Orientation,
    pub lie: Lie,
    /// The size of a cell's box.
    pub cell: Pixels,
    /// From one cell to the next along x and along y, stagger and skew aside.
    pitch: Pixels,
    /// The middle of cell (0, 0), were it not staggered.
    origin: Pixels,
    /// Units of `lie` to a pixel.
    scale: Pixels,
}

impl Geometry {
    pub fn of(map: &TiledMap) -> Self {
        let mut cell = map.tile_size.map(f64::from);
        let (mut pitch, mut left) = (cell, 0.0);
        let mut stagger = |Stagger { axis, .. }, side: u32| {
            // Tiled rounds each half down, and so must we, or the art would not meet.
            let side = f64::from(side).min(cell[axis]);
            let slant = ((cell[axis] - side) / 2.0).floor();
            cell[1 - axis] = (2.0 * (cell[1 - axis] / 2.0).floor()).max(1.0);
            cell[axis] = (2.0 * slant + side).max(1.0);
            (pitch[1 - axis], pitch[axis]) = (cell[1 - axis], (slant + side).max(0.5));
        };
        let lie = match map.orientation {
            Orientation::Orthogonal | Orientation::Oblique(_) => Lie::Flat,
            Orientation::Isometric => {
                left = (f64::from(map.size[1]) - 1.0) * f64::from(map.tile_size[0]) / 2.0;
                Lie::Upright
            }
            Orientation::Staggered(how) => {
                stagger(how, 0);
                Lie::Upright
            }
            Orientation::Hexagonal(how, side) => {
                stagger(how, side);
                Lie::Flat
            }
        };
        let scale = match lie {
            Lie::Flat => [TILE / pitch[0], TILE / pitch[1]],
            Lie::Upright => [TILE / cell[0], TILE / 2.0 / cell[1]],
        };
        let origin = [left + cell[0] / 2.0, cell[1] / 2.0];
        Self { orientation: map.orientation, lie, cell, pitch, origin, scale }
    }

    /// How many times taller the art is drawn, for its width, than in Tiled.
    pub fn stretch(&self) -> f64 {
        self.scale[1] / self.scale[0]
    }

    /// The middle of a cell.
    pub fn middle(&self, cell: [i64; 2]) -> Pixels {
        let [x, y] = cell.map(|it| it as f64);
        let mut from_origin = product([x, y], self.pitch);
        match self.orientation {
            Orientation::Orthogonal => {}
            Orientation::Oblique(skew) => {
                from_origin = sum(from_origin, product([y, x], skew.map(f64::from)));
            }
            Orientation::Isometric => {
                from_origin = product([(x - y) / 2.0, (x + y) / 2.0], self.pitch);
            }
            Orientation::Staggered(how) | Orientation::Hexagonal(how, _) => {
                if cell[how.axis] & 1 == how.parity {
                    from_origin[1 - how.axis] += self.pitch[1 - how.axis] / 2.0;
                }
            }
        }
        sum(self.origin, from_origin)
    }

    /// Where an object's coordinates are on screen.
    pub fn screen(&self, [x, y]: [f64; 2]) -> Pixels {
        match self.orientation {
            Orientation::Isometric => {
                [self.origin[0] + (x - y) / self.cell[1] * self.cell[0] / 2.0, (x + y) / 2.0]
            }
            Orientation::Oblique(skew) => {
                sum([x, y], product([y / self.cell[1], x / self.cell[0]], skew.map(f64::from)))
            }
            _ => [x, y],
        }
    }

    /// A length on screen, in the units of `lie`.
    pub fn units(&self, pixels: Pixels) -> [f64; 2] {
        product(pixels, self.scale)
    }

    /// The place on the ground under a pixel.
    pub fn ground(&self, pixel: Pixels) -> Pos {
        let [right, down] = self.units(difference(pixel, self.origin));
        let [x, y] = match self.lie {
            Lie::Flat => [right, down],
            Lie::Upright => [2.0 * down + right, 2.0 * down - right],
        };
        // No further than a world reaches, so that sums of places cannot overflow.
        let whole = |it: f64| (it + TILE / 2.0).round().clamp(-1e12, 1e12) as i64;
        Pos::new(whole(x), whole(y))
    }

    /// The pixel over a place on the ground.
    pub fn pixel(&self, place: Pos) -> Pixels {
        let [x, y] = [place.x, place.y].map(|it| it as f64 - TILE / 2.0);
        let [right, down] = match self.lie {
            Lie::Flat => [x, y],
            Lie::Upright => [(x - y) / 2.0, (x + y) / 4.0],
        };
        sum(self.origin, [right / self.scale[0], down / self.scale[1]])
    }

    /// The tile that holds a cell of a layer with this offset.
    pub fn tile(&self, cell: [i64; 2], offset: Pixels) -> TilePos {
        match self.orientation {
            // An offset here mostly means height, so the cell keeps its own tile.
            Orientation::Isometric => TilePos::new(cell[0], cell[1]),
            Orientation::Orthogonal if offset == [0.0; 2] => TilePos::new(cell[0], cell[1]),
            Orientation::Staggered(_) => {
                let place = self.ground(self.middle(cell));
                Pos::new(place.x - 1, place.y - 1).tile()
            }
            _ => {
                // Midway between two tiles, it takes the lesser.
                let place = self.ground(sum(self.middle(cell), offset));
                Pos::new(place.x - 1, place.y - 1).tile()
            }
        }
    }
}
