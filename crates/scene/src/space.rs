//! Between the rules' integers, the scene's floats and the frame's points.
//!
//! The scene counts tiles from the world's centre in `f64`, which is exact to the world's edge.
//! Heights are in steps, and angles in turns.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3, Vec2};
use skerry_battle::{Spot, TILE};
use skerry_frame::{Point, STEP_HEIGHT, View};
use skerry_sim::{Angle, Length, TICKS_PER_SECOND, Vector};
use skerry_world::{Layer, Pos, SEA_LEVEL, Surface, TILE_LENGTH, TerrainReader, TilePos};

pub const TICK_RATE: f64 = TICKS_PER_SECOND as f64;
/// One art pixel of height, in steps.
pub const PIXEL: f64 = 1.0 / STEP_HEIGHT as f64;
/// Keeps positions off the exact border between two pixels, where rounding errors would flicker.
const NUDGE: DVec2 = DVec2::new(0.5 / TILE_LENGTH as f64, 0.0);

// A frame knows no world, so it has a copy of its own.
const _: () = assert!(STEP_HEIGHT == skerry_world::STEP_PIXELS as f32);

pub fn place(pos: Pos) -> DVec2 {
    offset(Vector::new(pos.x, pos.y)) + NUDGE
}

pub fn pos(place: DVec2) -> Pos {
    let units = ((place - NUDGE) * TILE_LENGTH as f64).round();
    Pos::new(units.x as i64, units.y as i64)
}

pub fn offset(vector: Vector) -> DVec2 {
    DVec2::new(vector.x as f64, vector.y as f64) / TILE_LENGTH as f64
}

pub fn tiles(length: Length) -> f64 {
    length.0 as f64 / TILE_LENGTH as f64
}

/// A battle's board is small, so single floats are exact on it.
pub fn in_tiles(spot: Spot) -> Vec2 {
    Vec2::new(spot.x as f32, spot.y as f32) / TILE as f32
}

pub fn spot_of(tiles: Vec2) -> Spot {
    Spot::new((tiles.x * TILE as f32) as i32, (tiles.y * TILE as f32) as i32)
}

/// A distance as it is written on a board: in tiles, to a tenth unless it is whole.
pub fn written_distance(length: Length) -> String {
    ((tiles(length) * 10.0).round() / 10.0).to_string()
}

/// The height of the ground, or of the sea over it.
pub fn level(surface: Surface) -> f64 {
    surface.height.max(SEA_LEVEL).into()
}

/// The same for the highest floor under a ceiling.
pub fn floor_at(terrain: &mut TerrainReader, tile: TilePos, ceiling: i16) -> i16 {
    let region = terrain.region(tile.region());
    let mut runs = region.stack(tile.column()).iter();
    let block =
        runs.rfind(|run| run.bottom < ceiling && region.tile(**run).rules().layer == Layer::Block);
    block.map_or(SEA_LEVEL, |run| run.top.min(ceiling).max(SEA_LEVEL))
}

/// A tile's corner of least x and y.
pub fn corner_of(tile: TilePos) -> DVec2 {
    DVec2::new(tile.x as f64, tile.y as f64)
}

pub fn centre_of(tile: TilePos) -> DVec2 {
    place(tile.centre())
}

pub fn tile_of(place: DVec2) -> TilePos {
    TilePos::new(place.x.floor() as i64, place.y.floor() as i64)
}

pub fn turns(angle: Angle) -> f64 {
    f64::from(angle.units()) / f64::from(Angle::TURN)
}

/// The shorter way round from one heading to another.
pub fn turn_between(from: f64, to: f64) -> f64 {
    (to - from + 0.5).rem_euclid(1.0) - 0.5
}

pub fn direction(turns: f64) -> DVec2 {
    DVec2::from_angle(turns * TAU)
}

pub fn heading_of(direction: DVec2) -> f64 {
    direction.y.atan2(direction.x) / TAU
}

pub fn to_point(view: &View, at: DVec3) -> Point {
    Point::new(
        (at.x - view.origin[0] as f64) as f32,
        (at.y - view.origin[1] as f64) as f32,
        at.z as f32,
    )
}

pub fn from_point(view: &View, point: Point) -> DVec2 {
    DVec2::new(
        view.origin[0] as f64 + f64::from(point.x),
        view.origin[1] as f64 + f64::from(point.y),
    )
}

/// Whether a place is on the screen, or within `margin` art pixels of it.
pub fn is_in_view(view: &View, at: DVec3, margin: f32) -> bool {
    let (screen, margin) = (view.to_screen(to_point(view, at)), margin * view.scale);
    (0..2).all(|axis| (-margin..view.size[axis] as f32 + margin).contains(&screen[axis]))
}

/// The share of the way to a target that easing covers in `elapsed` seconds, at any frame rate.
pub fn easing(elapsed: f64, time_constant: f64) -> f64 {
    1.0 - (-elapsed / time_constant).exp()
}

pub fn smoothstep(progress: f64) -> f64 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
