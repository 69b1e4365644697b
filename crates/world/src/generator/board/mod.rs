//! Whole boards: `landform` raises land from a recipe, `ground` cuts any land into sea floor, beaches,
//! terraces and cliffs, `ways` keeps it walkable, and `growth` covers it as its climate says.
//!
//! A board is stored, never grown again, so unlike a world's look its look may change.

mod field;
mod ground;
mod growth;
mod landform;
mod ways;

use field::{Field, Waves};
use ground::Ground;

use super::Climate;
use crate::limits::{HIGHEST_LEVEL, LOWEST_LEVEL};
use crate::{BoardSize, Seed, Terrain, TilePos};

/// Tiles along a preview's longer side: as many as a small picture can show.
const PREVIEW_SIDE: u32 = 96;

/// What a board grows from. Each amount is a percentage, and more than 100 counts as 100.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub seed: Seed,
    pub size: BoardSize,
    /// The share of the board that is land.
    pub land: u8,
    /// From level meadows to cliffs and peaks.
    pub ruggedness: u8,
    /// The share of the fertile land that is wooded.
    pub forest: u8,
    pub climate: Climate,
}

impl Recipe {
    /// A temperate island.
    pub fn new(seed: Seed, size: BoardSize) -> Self {
        let Nature { forest, climate } = Nature::default();
        Self { seed, size, land: 50, ruggedness: 45, forest, climate }
    }

    pub fn grow(&self) -> Terrain {
        self.grow_at(Scale::whole(self.size))
    }

    /// The same land, shrunk where it is large, for a small and steady cost.
    pub fn preview(&self) -> Terrain {
        self.grow_at(Scale::preview(self.size))
    }

    fn grow_at(&self, scale: Scale) -> Terrain {
        let (key, nature) =
            (self.seed.key(), Nature { forest: self.forest, climate: self.climate });
        dress(key, &landform::raise(self, scale), scale, nature)
    }
}

/// What covers bare land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nature {
    /// The percentage of the fertile land that is wooded.
    pub forest: u8,
    pub climate: Climate,
}

impl Default for Nature {
    fn default() -> Self {
        Self { forest: 35, climate: Climate::default() }
    }
}

/// Land from elsewhere, such as a height map.
pub struct Elevation<F> {
    pub size: BoardSize,
    /// The height in steps, negative under the sea, at a place given as shares of the board's
    /// width and height.
    pub steps_at: F,
}

impl<F: Fn([f32; 2]) -> f32> Elevation<F> {
    /// With the beaches, sea floor, cliffs, ramps and forests of a board grown from a seed.
    pub fn dress(&self, nature: Nature) -> Terrain {
        self.dress_at(Scale::whole(self.size), nature)
    }

    /// Covered in the same way, but with every height kept as it is, rounded down to a whole step.
    pub fn cover(&self, nature: Nature) -> Terrain {
        let (key, scale) = (Seed::default().key(), Scale::whole(self.size));
        let (steps, mut waves) = (self.steps(scale), Waves::new(key, 1, scale));
        let heights = Field::from_fn(self.size, |tile| {
            (steps[tile].floor() as i16).clamp(LOWEST_LEVEL, HIGHEST_LEVEL)
        });
        let ground = Ground { heights, ..ground::shape(&steps, &mut waves) };
        growth::lay(key, &ground, &Field::from_fn(self.size, |_| false), &mut waves, nature)
    }

    /// As [`Recipe::preview`].
    pub fn preview(&self, nature: Nature) -> Terrain {
        self.dress_at(Scale::preview(self.size), nature)
    }

    fn dress_at(&self, scale: Scale, nature: Nature) -> Terrain {
        dress(Seed::default().key(), &self.steps(scale), scale, nature)
    }

    fn steps(&self, scale: Scale) -> Field<f32> {
        Field::from_fn(scale.size, |tile| (self.steps_at)(scale.shares(tile)))
    }
}

fn dress(key: u64, steps: &Field<f32>, scale: Scale, nature: Nature) -> Terrain {
    let mut waves = Waves::new(key, 1, scale);
    let mut ground = ground::shape(steps, &mut waves);
    let ramps = ways::cut_ramps(&mut ground.heights);
    growth::lay(key, &ground, &ramps, &mut waves, nature)
}

/// How finely a board is worked out.
#[derive(Clone, Copy)]
struct Scale {
    size: BoardSize,
    /// How many of the whole board's tiles lie along one of these.
    tiles: f32,
}

impl Scale {
    fn whole(size: BoardSize) -> Self {
        Self { size, tiles: 1.0 }
    }

    fn preview(whole: BoardSize) -> Self {
        let longer = whole.width().max(whole.height()).max(PREVIEW_SIDE);
        let shrunk = |side: u32| u64::from((side * PREVIEW_SIDE).div_ceil(longer));
        let size = BoardSize::new(shrunk(whole.width()), shrunk(whole.height())).unwrap_or(whole);
        Self { size, tiles: longer as f32 / PREVIEW_SIDE as f32 }
    }

    /// Where a tile's middle lies, from 0 to 1 each way.
    fn shares(self, tile: TilePos) -> [f32; 2] {
        [(tile.x, self.size.width()), (tile.y, self.size.height())]
            .map(|(along, side)| (along as f32 + 0.5) / side as f32)
    }

    /// What heights are divided by, so that shrunken hills are not spires.
    fn squash(self) -> f32 {
        self.tiles.sqrt()
    }
}

fn share(percent: u8) -> f32 {
    f32::from(percent.min(100)) / 100.0
}

/// 0 up to `from`, 1 from `to`, and a straight line between.
fn rising(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
