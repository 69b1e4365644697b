//! Roofs: a thick sheet over one tile, with each corner level or a step up.

use glam::{IVec2, Vec2, ivec2, vec2};

use super::pattern::*;
use crate::kit::*;
use crate::sprite::{Pose, Recipe, STEP_HEIGHT};

const THICKNESS: f32 = 3.0;
/// In the order of a heading's bits.
const CORNERS: [Vec2; 4] = [vec2(-8.0, -8.0), vec2(8.0, -8.0), vec2(-8.0, 8.0), vec2(8.0, 8.0)];

/// The shift in tone at a voxel along the eaves and up the slope.
type Covering = fn(IVec2) -> f32;

pub fn recipes() -> Vec<Recipe> {
    let kinds: [(_, _, Covering); 3] = [
        ("tile/tile_roof", CLAY, pantiles),
        ("tile/thatch_roof", THATCH, thatch),
        ("tile/slate_roof", SLATE, slates),
    ];
    kinds
        .map(|(name, ink, covering)| Recipe::new(name, 16, move |pose| roof(pose, ink, covering)))
        .into()
}

fn pantiles(at: IVec2) -> f32 {
    let tile = Unit::bond(at, ivec2(4, 4), 2, -1);
    match (tile.at.x, tile.at.y) {
        (_, 0) | (0, 1) => -1.0,
        (1.., 1 | 2) if tile.luck > 0.8 => 1.0,
        _ => 0.0,
    }
}

fn slates(at: IVec2) -> f32 {
    let slate = Unit::bond(at, ivec2(4, 4), 2, -1);
    match (slate.at.x, slate.at.y) {
        (_, 0) | (0, 1 | 2) => -1.0,
        (1.., 1) if slate.luck > 0.55 => 1.0,
        _ => 0.0,
    }
}

fn thatch(at: IVec2) -> f32 {
    let straw = speckle(at.x, at.y / 8, 3);
    match (at.y + (straw * 2.0) as i32) % 8 {
        0 => -1.0,
        7 if at.x % 2 == 0 => -1.0,
        1..4 if speckle(at.x, at.y / 8, 5) < 0.35 => 1.0,
        4.. if speckle(at.x, at.y / 8, 6) < 0.15 => -1.0,
        _ => 0.0,
    }
}

/// A point's place on one plane of a roof.
#[derive(Clone, Copy)]
struct Pitch {
    /// Level, and a unit long; or zero on a flat.
    uphill: Vec2,
    /// Voxels from the foot of the slope.
    climb: f32,
    /// Voxels from the nearest hip.
    from_hip: f32,
}

fn pitch(heading: usize, p: Vec2) -> Pitch {
    let corners = |raised| {
        (0..4).filter(move |bit| (heading >> bit & 1 == 1) == raised).map(|bit| CORNERS[bit])
    };
    let plane = |uphill: Vec2| Pitch { uphill, climb: 8.0 + p.dot(uphill), from_hip: f32::MAX };
    let planes = |corner: Vec2| {
        let [a, b] = [Vec2::X, Vec2::Y].map(|axis| plane(axis * corner.signum()));
        if a.climb < b.climb { [a, b] } else { [b, a] }
    };
    let towards: Vec2 = corners(true).sum();
    match heading.count_ones() {
        0 | 4 => Pitch { climb: 4.0 * heading.count_ones() as f32, ..plane(Vec2::ZERO) },
        3 => planes(towards)[1],
        2 if towards != Vec2::ZERO => plane(towards / 16.0),
        _ => {
            let hips = corners(true)
                .map(planes)
                .map(|[low, high]| Pitch { from_hip: high.climb - low.climb, ..low });
            hips.max_by(|a, b| a.climb.total_cmp(&b.climb)).unwrap_or(plane(Vec2::ZERO))
        }
    }
}

fn roof(pose: Pose, ink: Ink, covering: Covering) -> Model {
    let heading = pose.variant;
    let depth =
        move |p: Vec3| THICKNESS + pitch(heading, p.truncate()).climb * STEP_HEIGHT / 16.0 - p.z;
    let sheet = move |p: Vec3| (depth(p) - THICKNESS / 2.0).abs() - THICKNESS / 2.0;
    let mut m = Model::new(Finish { crease: 99.0, ..Finish::SOFT });
    let top = STEP_HEIGHT + THICKNESS + 0.5;
    m.add(field(v(-8.0, -8.0, 0.0), v(8.0, 8.0, top), sheet), move |p: Vec3| {
        let Pitch { uphill, climb, from_hip } = pitch(heading, p.truncate());
        let at = column(p);
        let (tone, at) = match uphill.as_ivec2().to_array() {
            [0, 0] => (3, ivec2(at.x, SIDE - 1 - at.y)),
            [0, y] => (if y < 0 { 3 } else { 2 }, ivec2(at.x, band(climb, 1.0))),
            [x, _] => (if x < 0 { 2 } else { 3 }, ivec2(at.y, band(climb, 1.0))),
        };
        match depth(p) {
            1.2.. => WOOD.flat(u8::from(p.y > p.x)),
            0.1.. => ink.flat(1),
            _ if from_hip < 1.1 => ink.flat(4 - u8::from(at.y % 4 == 0)),
            _ if from_hip < 2.1 => ink.flat(tone - 1),
            // The top course is lighter, which makes a ridge where two slopes meet.
            _ if climb > 15.0 && at.x % 4 != 0 => ink.flat(tone + 1),
            _ => ink.flat(tone).shift(covering(at)),
        }
    });
    // Whatever the next tile's slope, it starts level with this one's edge.
    m.beside(|m| {
        let beyond = move |p: Vec3| -depth(p.min(v(8.0, 8.0, top))) - 0.05;
        m.add(field(v(8.0, -8.0, 0.0), v(12.0, 12.0, top), beyond), ink);
        m.add(field(v(-8.0, 8.0, 0.0), v(12.0, 12.0, top), beyond), ink);
    });
    m
}
