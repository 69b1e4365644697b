//! Natural ground for a board, shaped from overlapping discs.

use skerry_world::Tile::{self, *};
use skerry_world::{SEA_LEVEL, Stack, TilePos};

use super::draft::{Draft, Span, rect};

/// The x and y of a disc's middle, and its radius.
pub type Lobe = [i64; 3];

/// Tenths of a tile.
const BEACH_WIDTH: i64 = 22;
const DEEPEST: i64 = -9;

/// How far inside the lobes a tile is, in tenths of a tile; negative outside.
fn inland(at: TilePos, lobes: &[Lobe]) -> i64 {
    let inside = |&[x, y, radius]: &Lobe| {
        radius * 10 - (((at.x - x).pow(2) + (at.y - y).pow(2)) * 100).isqrt()
    };
    lobes.iter().map(inside).max().unwrap_or(0)
}

impl Draft {
    /// Covers the board with sea, round an island of grass and beaches.
    pub fn island(&mut self, lobes: &[Lobe]) {
        for at in rect(self.whole()).tiles() {
            let is_weedy = TilePos::new(at.x / 3, at.y / 3).scramble(0).is_multiple_of(4);
            *self.column(at) = match inland(at, lobes) {
                BEACH_WIDTH.. => Stack::ground(Grass, SEA_LEVEL + 1),
                0.. => Stack::ground(Sand, SEA_LEVEL),
                offshore => {
                    let bed = if is_weedy && offshore < -15 { Seagrass } else { Sand };
                    Stack::ground(bed, (offshore / 11 - 1).max(DEEPEST) as i16)
                }
            };
        }
        self.scatter(self.whole(), Seagrass, &[Kelp, Coral], 12);
    }

    /// Brings the sea bed up towards the middles of the lobes, but not to the surface.
    pub fn shoal(&mut self, lobes: &[Lobe]) {
        for at in rect(self.whole()).tiles() {
            let height = (inland(at, lobes) / 11 - 5).min(-2) as i16;
            if self.floor(at).is_some_and(|(bed, _)| bed < height) {
                *self.column(at) = Stack::ground(Sand, height);
            }
        }
    }

    /// Raises the ground within the lobes.
    pub fn hill(&mut self, lobes: &[Lobe], tile: Tile, height: i16) {
        for at in rect(self.whole()).tiles().filter(|&at| inland(at, lobes) > 0) {
            *self.column(at) = Stack::ground(tile, height);
        }
    }

    /// Lays planks a step above the sea.
    pub fn pier(&mut self, span: Span) {
        for at in rect(span).tiles() {
            let bed = self.floor(at).map_or(SEA_LEVEL, |(height, _)| height.min(SEA_LEVEL));
            *self.column(at) = Stack::ground(Sand, bed);
            self.column(at).fill(&Pier.into(), SEA_LEVEL, SEA_LEVEL + 1);
        }
    }

    /// Scatters things over the dry sand within a span.
    pub fn strew_beach(&mut self, span: Span, tiles: &[Tile], density: u8) {
        for at in rect(span).tiles() {
            if self.floor(at) == Some((SEA_LEVEL, Sand)) {
                self.scatter([at.x, at.y, at.x, at.y], Sand, tiles, density);
            }
        }
    }
}
