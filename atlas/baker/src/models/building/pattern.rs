//! Patterns that repeat from tile to tile, and the plain shapes that carry them.

use glam::{IVec2, Vec2, ivec2};

use crate::kit::*;
use crate::sprite::STEP_HEIGHT;

/// Voxels along a tile.
pub const SIDE: i32 = 16;
/// Each bit of a joined tile's heading, as the way to that neighbour.
const WAYS: [Vec3; 4] = [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y];

/// The ways in which a tile of this heading is joined.
pub fn joins(heading: usize) -> impl Iterator<Item = Vec3> + Clone {
    (0..4).filter(move |bit| heading >> bit & 1 == 1).map(|bit| WAYS[bit])
}

/// Builds along x for heading 0, and along y for heading 1.
pub fn run(heading: usize) -> Place {
    if heading == 0 { turned(0.0) } else { turned(0.0).mirrored() }
}

/// A tone that is exact on faces towards +y, one lighter on top and one darker towards +x.
pub const fn faced(ink: Ink, tone: u8) -> Ink {
    ink.flat(tone).contrast(0.7)
}

/// The column of voxels that holds a point, counted from the tile's far corner.
pub fn column(p: Vec3) -> IVec2 {
    ivec2(band(p.x + 8.0, 1.0), band(p.y + 8.0, 1.0)).clamp(IVec2::ZERO, IVec2::splat(SIDE - 1))
}

/// A fixed number from 0 to 1 for each voxel of a face.
pub fn grain(at: IVec2, seed: i32) -> f32 {
    speckle(at.x, at.y, seed)
}

/// A voxel's place in one stone, brick or board.
#[derive(Clone, Copy)]
pub struct Unit {
    pub at: IVec2,
    pub size: IVec2,
    /// From 0 to 1, and the same all over the unit.
    pub luck: f32,
}

impl Unit {
    /// In courses of units of one size, each shifted along by `stagger`. A unit that crosses the
    /// tile's edge ignores the seed, so that it matches its other half.
    pub fn bond(at: IVec2, size: IVec2, stagger: i32, seed: i32) -> Self {
        let course = at.y.div_euclid(size.y);
        let shift = (course * stagger).rem_euclid(size.x);
        let along = (at.x + shift).rem_euclid(SIDE);
        let seed = if shift > 0 && along < size.x { 0 } else { seed + 1 };
        let luck = speckle(along / size.x, course, seed);
        Self { at: ivec2(along % size.x, at.y.rem_euclid(size.y)), size, luck }
    }

    /// In one of a few arrangements of large slabs.
    pub fn slab(at: IVec2, seed: i32) -> Self {
        let (split, cuts) =
            [(8, [10, 6]), (10, [7, 16]), (7, [16, 9]), (9, [6, 9])][seed as usize % 4];
        let part = |at: i32, cut: i32| if at < cut { (0, cut) } else { (cut, SIDE - cut) };
        let at = if seed % 2 == 0 { at } else { ivec2(at.y, at.x) };
        let (top, height) = part(at.y, split);
        let (left, width) = part(at.x, cuts[usize::from(top > 0)]);
        let luck = speckle(left, top, seed + 40);
        Self { at: at - ivec2(left, top), size: ivec2(width, height), luck }
    }

    pub fn is_joint(self) -> bool {
        self.at.min_element() == 0
    }

    /// Just inside the joint, where an edge catches the light.
    pub fn is_rim(self) -> bool {
        self.at.min_element() == 1
    }

    pub fn is_corner(self) -> bool {
        (self.at.cmpeq(IVec2::ONE) | self.at.cmpeq(self.size - 1)).all()
    }
}

/// Cells, so many across a tile: how far a voxel is from their borders, and its cell's luck.
pub fn cells(at: IVec2, across: i32, seed: i32) -> (f32, f32) {
    let width = SIDE as f32 / across as f32;
    let point = at.as_vec2() + 0.5;
    let home = (point / width).floor().as_ivec2();
    let mut middles: [(f32, f32); 9] = std::array::from_fn(|index| {
        let cell = home + ivec2(index as i32 % 3 - 1, index as i32 / 3 - 1);
        let luck = |salt| grain(cell.rem_euclid(IVec2::splat(across)), seed * 4 + salt);
        let wander = Vec2::new(luck(0), luck(1)) * 0.6 + polar(luck(2), 0.1, 0.0).truncate();
        (point.distance((cell.as_vec2() + 0.2 + wander) * width), luck(3))
    });
    middles.sort_by(|a, b| a.0.total_cmp(&b.0));
    (middles[1].0 - middles[0].0, middles[0].1)
}

/// A block that fills its cell. `side` is given voxels along a face and down from its top.
pub fn filled(
    top: impl Fn(IVec2) -> Ink + 'static,
    side: impl Fn(IVec2) -> Ink + 'static,
) -> Model {
    let cell = |by: Vec3| block(by + v(-8.0, -8.0, -1.0), by + v(8.0, 8.0, STEP_HEIGHT));
    let mut m = Model::new(Finish::SOFT);
    m.add(cell(Vec3::ZERO), move |p: Vec3| match (STEP_HEIGHT - p.z, column(p)) {
        (..0.1, at) => top(at),
        (depth, at) if p.y > p.x => side(ivec2(at.x, band(depth, 1.0))),
        (depth, at) => side(ivec2(at.y, band(depth, 1.0))).shift(-1.0),
    });
    m.beside(|m| joins(0b0011).for_each(|way| m.add(cell(way * 16.0), ROCK)));
    m
}

/// A picture that lies on the floor, with gaps where it has no ink.
pub fn mat(picture: impl Fn(IVec2) -> Option<Ink> + Copy + 'static) -> Model {
    let mut m = Model::new(Finish::SOFT);
    let inked = move |p| if picture(column(p)).is_some() { -1.0 } else { 1.0 };
    let paint = move |p| picture(column(p)).unwrap_or(ROCK);
    m.add(field(v(-8.0, -8.0, -1.0), v(8.0, 8.0, 0.02), inked), paint);
    m
}

/// How far a voxel is from the nearest edge that is not joined, with the corners between two such
/// edges rounded to a radius.
pub fn inset(at: IVec2, heading: usize, radius: f32) -> f32 {
    let point = (at.as_vec2() - 7.5).extend(0.0);
    let gaps = joins(!heading).map(|way| way.abs() * (point.dot(way) - 8.0 + radius).max(0.0));
    radius - gaps.fold(Vec3::ZERO, Vec3::max).length()
}
