//! Walls: a post with an arm to each neighbour, whole or cut down to a stub.

use glam::{IVec2, ivec2};

use super::pattern::*;
use crate::kit::*;
use crate::sprite::{Pose, Recipe, STEP_HEIGHT};

pub const HEIGHT: f32 = 4.0 * STEP_HEIGHT;
/// Half a wall's thickness.
pub const HALF: f32 = 3.0;
/// No crease: it would stop at the tile's edge, and show the join.
pub const FINISH: Finish = Finish { crease: 99.0, ..Finish::STANDING };

pub fn recipes() -> Vec<Recipe> {
    let kinds = [
        ("tile/timber_wall", Fabric::Timber),
        ("tile/plank_wall", Fabric::Plank),
        ("tile/stone_wall", Fabric::Stone),
        ("tile/dungeon_wall", Fabric::Dungeon),
    ];
    let recipe = |(name, fabric)| Recipe::new(name, 16, move |pose| wall(pose, fabric));
    kinds.map(|kind| recipe(kind).animated(2, 0)).into()
}

/// What a wall is made of.
#[derive(Clone, Copy)]
pub enum Fabric {
    Timber,
    Plank,
    Stone,
    Dungeon,
}

impl Fabric {
    /// The ink at a voxel along a face and up from the floor.
    pub fn face(self, at: IVec2) -> Ink {
        match self {
            Self::Timber | Self::Plank if at.y < 4 => coursed(at, STONE, 2),
            Self::Timber => timbering(at),
            Self::Plank => weatherboards(at),
            Self::Stone if at.y < 4 => coursed(at, STONE, 2),
            Self::Stone => coursed(at, STONE, 3),
            Self::Dungeon if at.y < 5 && speckle(at.x, 0, 2) * 9.0 - 4.0 > at.y as f32 => {
                faced(MOSS, 1 + u8::from(grain(at, 1) < 0.4))
            }
            Self::Dungeon => coursed(at, GLOOM, 3),
        }
    }

    /// The ink of the top, whole or cut, so many voxels in from its edge.
    fn top(self, at: IVec2, inset: f32) -> Ink {
        let is_joint = (at % 8).min_element() == 0 && (at % 16).min_element() == 0;
        match self {
            Self::Timber => WOOD.flat(if inset < 1.0 { 3 } else { 2 }),
            Self::Plank => DRIFT.flat(if inset < 1.0 { 4 } else { 2 }),
            Self::Stone if is_joint => STONE.flat(2),
            Self::Stone => STONE.flat(if inset < 1.0 || grain(at, 3) < 0.08 { 4 } else { 3 }),
            Self::Dungeon if is_joint => STONE.flat(1),
            Self::Dungeon => {
                STONE.flat(if inset < 1.0 { 3 } else { 2 - u8::from(grain(at, 3) < 0.08) })
            }
        }
    }

    /// The paint of a wall of this heading and height.
    pub fn paint(self, heading: usize, height: f32) -> impl Paint + Copy {
        move |p: Vec3| {
            let (at, [x, y]) = (column(p), [p.x.abs(), p.y.abs()]);
            if p.z > height - 0.1 {
                let arms = joins(heading).filter(|&way| p.dot(way) > 0.0);
                let across = arms.map(|way| if way.x == 0.0 { x } else { y });
                return self.top(at, HALF - across.fold(x.max(y), f32::min));
            }
            let is_along_x = if x.max(y) > HALF + 0.1 { x > y } else { x < y };
            self.face(ivec2(if is_along_x { at.x } else { at.y }, band(p.z, 1.0)))
        }
    }
}

/// Squared stones round a middle tone.
pub fn coursed(at: IVec2, ink: Ink, tone: u8) -> Ink {
    let stone = Unit::bond(at + ivec2(2, 0), ivec2(8, 4), 4, -1);
    let shift = match () {
        () if stone.is_joint() => -1.0,
        () if stone.luck < 0.25 && stone.at.y < 3 && grain(at, 5) < 0.45 => -1.0,
        () if stone.luck > 0.5 && stone.at.y == 3 && stone.at.x < 6 => 1.0,
        () => 0.0,
    };
    faced(ink, tone).shift(shift)
}

fn timbering(at: IVec2) -> Ink {
    let from_post = (at.x * 2 - 15).abs() / 2;
    let is_brace = at.y > 12 && (0..2).contains(&(at.y - 13 - from_post));
    match at.y {
        4 | 22.. => faced(WOOD, 2),
        _ if from_post == 0 || is_brace => faced(WOOD, 2),
        5 | 21 => faced(PLASTER, 2),
        _ => faced(PLASTER, 3 + u8::from(grain(at / 2, 6) < 0.1)),
    }
}

fn weatherboards(at: IVec2) -> Ink {
    let board = Unit::bond(at, ivec2(16, 4), 7, -1);
    let streak = speckle(at.x / 4, at.y, 8) < 0.15;
    faced(
        PLANK,
        match () {
            () if board.at.y == 0 => 1,
            () if board.at.x == 0 || streak => 2,
            () => 3 + u8::from(board.at.y == 1 && board.luck > 0.4),
        },
    )
}

pub fn height(pose: Pose) -> f32 {
    [HEIGHT, STEP_HEIGHT][pose.step]
}

/// A length of wall, between two distances along a way from the tile's middle.
pub fn length(way: Vec3, [from, to]: [f32; 2], height: f32) -> Solid {
    let across = way.cross(Vec3::Z) * HALF;
    block(way * from - across - up(1.0), way * to + across + up(height))
}

/// Says where the wall goes on in the next tiles.
pub fn carry_on(m: &mut Model, heading: usize, height: f32) {
    m.beside(|m| joins(heading).for_each(|way| m.add(length(way, [8.0, 24.0], height), ROCK)));
}

/// Adds the post and its arms as one solid, so that none shades another.
pub fn add_wall(m: &mut Model, heading: usize, height: f32, paint: impl Paint) {
    let reach = |bit: usize| if heading >> bit & 1 == 1 { 8.0 } else { HALF };
    let along_x = length(Vec3::X, [-reach(2), reach(0)], height);
    let along_y = length(Vec3::Y, [-reach(3), reach(1)], height);
    let (min, max) = (along_x.min.min(along_y.min), along_x.max.max(along_y.max));
    m.add(field(min, max, move |p| (along_x.distance)(p).min((along_y.distance)(p))), paint);
    carry_on(m, heading, height);
}

fn wall(pose: Pose, fabric: Fabric) -> Model {
    let mut m = Model::new(FINISH);
    add_wall(&mut m, pose.variant, height(pose), fabric.paint(pose.variant, height(pose)));
    m
}
