//! Tells where a higher layer would be drawn over a tile that stands before it.

use skerry_world::{BoardSize, SEA_LEVEL, TilePos};

use super::raster::Bounds;
use super::{STEP, TILE_SIZE};

/// For each small patch of the screen, the highest level that has drawn there so far.
pub struct Skyline {
    levels: Vec<i16>,
    size: [i32; 2],
    /// The pixel of the board's top corner, at the sea's level.
    origin: [i32; 2],
}

impl Skyline {
    const PATCH: [i32; 2] = [8, 4];
    /// Pixels round the board, for the tallest thing on the highest ground.
    const MARGIN: i32 = 768;

    pub fn new(board: BoardSize) -> Self {
        let (width, height) = (board.width() as i32, board.height() as i32);
        let pixels = TILE_SIZE.map(|side| (width + height) * side / 2 + 2 * Self::MARGIN);
        let size = [0, 1].map(|axis| pixels[axis] / Self::PATCH[axis]);
        let origin = [height * TILE_SIZE[0] / 2 + Self::MARGIN, Self::MARGIN];
        Self { levels: vec![SEA_LEVEL; (size[0] * size[1]) as usize], size, origin }
    }

    /// Whether a higher layer draws over any of `bounds`, which count from a cell at `level`.
    pub fn is_above(&self, at: TilePos, level: i16, bounds: Bounds) -> bool {
        self.rows(at, level, bounds).any(|row| self.levels[row].iter().any(|&it| it > level))
    }

    pub fn raise(&mut self, at: TilePos, level: i16, bounds: Bounds, to: i16) {
        if to > SEA_LEVEL {
            for row in self.rows(at, level, bounds) {
                self.levels[row].iter_mut().for_each(|it| *it = to.max(*it));
            }
        }
    }

    fn rows(
        &self,
        at: TilePos,
        level: i16,
        bounds: Bounds,
    ) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (x, y) = (at.x as i32, at.y as i32);
        let down = (x + y + 1) * TILE_SIZE[1] / 2 - i32::from(level) * STEP;
        let anchor = [self.origin[0] + (x - y) * TILE_SIZE[0] / 2, self.origin[1] + down];
        let [columns, rows] = [0, 1].map(|axis| {
            let (pixels, patch) = (bounds.along(axis), Self::PATCH[axis]);
            let clamped =
                |pixel: i32| ((anchor[axis] + pixel) / patch).clamp(0, self.size[axis]) as usize;
            if bounds.is_empty() {
                0..0
            } else {
                clamped(pixels.start)..clamped(pixels.end + patch - 1)
            }
        });
        let width = self.size[0] as usize;
        rows.map(move |row| row * width + columns.start..row * width + columns.end)
    }
}
