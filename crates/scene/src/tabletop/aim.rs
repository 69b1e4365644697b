//! What a pointer is on: the first thing that its line of sight meets, under the slice.

use glam::{DVec2, DVec3, Vec2};
use skerry_atlas::{Rect, manifest};
use skerry_frame::{STEP_HEIGHT, View};
use skerry_world::limits::HIGHEST_LEVEL;
use skerry_world::{
    Dressed, Family, Layer, SEA_LEVEL, Terrain, TerrainReader, TilePos, TileRef, WALL_STEPS,
};

use crate::landscape::sprite_of;
use crate::space::{centre_of, floor_at, from_point, tile_of, to_point};

/// Above a lighthouse on the highest block, in steps.
const SKY: f64 = HIGHEST_LEVEL as f64 + 20.0;

/// What stops a line of sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stop {
    /// Blocks and the sea alone, so that the ground behind a tree or a wall can be reached.
    Ground,
    /// Walls and roofs too.
    Buildings,
    Anything,
    /// Nothing but a level plane, at this height.
    Plane(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aim {
    /// It may be off the board.
    pub tile: TilePos,
    /// Exactly where the line of sight stopped.
    pub at: DVec3,
    /// The height of the floor that was hit or stood on, or of the sea over it.
    pub level: i16,
    /// The prop, wall or roof that was hit, or else the top thing that lies on that floor.
    pub thing: Option<TileRef>,
}

impl Aim {
    /// A tile as seen from straight above, which is how the keyboard's cursor sees it.
    pub fn down_on(terrain: &Terrain, tile: TilePos, ceiling: i16, stop: Stop) -> Self {
        let mut reader = terrain.reader();
        let (floor, stack) = (floor_at(&mut reader, tile, ceiling), reader.stack(tile));
        let top = stack.topmost(ceiling).filter(|(_, it)| it.rules().layer != Layer::Block);
        let (level, thing) = match top.filter(|_| stop != Stop::Ground) {
            Some((level, thing)) => (level.max(SEA_LEVEL), Some(thing.clone())),
            None => (floor, thing_on_floor(&mut reader, tile, ceiling)),
        };
        let z = if let Stop::Plane(z) = stop { z } else { level.into() };
        Self { tile, at: centre_of(tile).extend(z), level, thing }
    }

    /// `pointer` is in CSS pixels.
    pub fn through(
        view: &View,
        pointer: Vec2,
        terrain: &Terrain,
        ceiling: i16,
        stop: Stop,
    ) -> Self {
        let sight = Sight::new(view, pointer);
        if let Stop::Plane(z) = stop {
            let at = sight.at(z);
            return Self { tile: tile_of(at.truncate()), at, level: z.round() as i16, thing: None };
        }
        let (mut reader, mut things) = (terrain.reader(), Vec::new());
        let (mut tile, mut top) = (tile_of(sight.at(SKY).truncate()), SKY);
        loop {
            // The heights at which the line leaves this column towards −x and −y.
            let exits = (DVec2::new(tile.x as f64, tile.y as f64) - sight.on_sea) / sight.slope;
            let bottom = exits.max_element().max(SEA_LEVEL.into());
            let ground = ground_hit(&mut reader, tile, ceiling, [bottom, top]);
            if stop != Stop::Ground {
                reader.dress(tile, ceiling, |it| stop.is_stopped_by(it), &mut things);
                let hit = things.iter().rev().find_map(|thing| {
                    let z = sight.hit(thing, tile, [bottom, top])?;
                    ground.is_none_or(|(_, floor)| thing.level.max(SEA_LEVEL) >= floor).then(|| {
                        Self {
                            tile,
                            at: sight.at(z),
                            level: thing.level.max(SEA_LEVEL),
                            thing: Some(thing.tile.clone()),
                        }
                    })
                });
                if let Some(aim) = hit {
                    return aim;
                }
            }
            let sea = (bottom <= SEA_LEVEL.into()).then_some((bottom, SEA_LEVEL));
            if let Some((z, level)) = ground.or(sea) {
                let thing = thing_on_floor(&mut reader, tile, level.min(ceiling));
                return Self { tile, at: sight.at(z), level, thing };
            }
            tile = if exits.x >= exits.y { tile.offset(-1, 0) } else { tile.offset(0, -1) };
            top = bottom;
        }
    }

    /// The height at which something stacked here would rest: on a wall, or else on the floor.
    pub fn perch(&self) -> i16 {
        let is_wall = self.thing.as_ref().is_some_and(is_wall);
        self.level + if is_wall { WALL_STEPS } else { 0 }
    }
}

impl Stop {
    fn is_stopped_by(self, tile: &TileRef) -> bool {
        match tile.rules().layer {
            Layer::Roof => true,
            Layer::Object | Layer::Detail => self == Self::Anything || is_wall(tile),
            _ => false,
        }
    }
}

/// The line of places that one pixel shows.
struct Sight<'a> {
    view: &'a View,
    /// In device pixels.
    pixel: Vec2,
    on_sea: DVec2,
    /// Tiles along x and y for each step up.
    slope: DVec2,
}

impl<'a> Sight<'a> {
    fn new(view: &'a View, pointer: Vec2) -> Self {
        let screen = Vec2::from(view.size.map(|pixels| pixels as f32));
        let pixel = (pointer * view.pixel_ratio).clamp(Vec2::ZERO, screen);
        let up = view.projection.unproject([0.0; 2], 1.0);
        let on_sea = from_point(view, view.to_world(pixel.into(), 0.0));
        Self { view, pixel, on_sea, slope: Vec2::new(up.x, up.y).as_dvec2() }
    }

    fn at(&self, z: f64) -> DVec3 {
        (self.on_sea + self.slope * z).extend(z)
    }

    /// The height at which it meets a thing, while it crosses that thing's column.
    fn hit(&self, thing: &Dressed, tile: TilePos, [bottom, top]: [f64; 2]) -> Option<f64> {
        let foot = f64::from(thing.level) + f64::from(thing.lift) / f64::from(STEP_HEIGHT);
        let height = match thing.tile.rules().layer {
            Layer::Roof => 0.6,
            _ if thing.is_stub => 1.0,
            _ if is_wall(&thing.tile) => WALL_STEPS.into(),
            _ => {
                let sprite = sprite_of(thing.tile.built_in()?)?;
                let heading = u16::from(thing.heading) % sprite.headings.max(1);
                let frame =
                    manifest().frames.get(usize::from(sprite.first + heading * sprite.steps))?;
                let anchor = self.view.to_screen(to_point(self.view, centre_of(tile).extend(foot)));
                let offset = (self.pixel - Vec2::from(anchor)) / self.view.scale;
                return covers(frame.isometric.body, offset)
                    .then_some(foot.clamp(bottom.min(top), top));
            }
        };
        (foot <= top && bottom <= foot + height).then(|| top.min(foot + height))
    }
}

/// Whether a picture, taken as the oval in its rectangle, covers a point so far from its anchor.
fn covers(picture: Rect, offset: Vec2) -> bool {
    let half = Vec2::from(picture.size.map(f32::from)) / 2.0;
    ((offset + Vec2::from(picture.anchor.map(f32::from)) - half) / half).length_squared() <= 1.0
}

fn is_wall(tile: &TileRef) -> bool {
    tile.rules().family() == Some(Family::Wall)
}

/// The height at which a line that crosses a column meets a block, and the top of that block.
fn ground_hit(
    reader: &mut TerrainReader,
    tile: TilePos,
    ceiling: i16,
    [bottom, top]: [f64; 2],
) -> Option<(f64, i16)> {
    let region = reader.region(tile.region());
    let blocks = region.stack(tile.column()).iter().rev();
    let mut blocks = blocks
        .filter(|run| run.bottom < ceiling && region.tile(**run).rules().layer == Layer::Block);
    // Blocks of several kinds, one on another, are one cliff with one floor.
    let mut cliff: Option<(i16, i16)> = None;
    blocks.find_map(|run| {
        let floor = cliff.filter(|(foot, _)| *foot == run.top).map_or(run.top, |(_, floor)| floor);
        cliff = Some((run.bottom, floor));
        let (height, floor) = (f64::from(run.top.min(ceiling)), floor.min(ceiling));
        (f64::from(run.bottom) <= top && bottom <= height).then(|| (top.min(height), floor))
    })
}

fn thing_on_floor(reader: &mut TerrainReader, tile: TilePos, ceiling: i16) -> Option<TileRef> {
    let stack = reader.stack(tile);
    stack.things(stack.floor(ceiling)?.0).next_back().cloned()
}
