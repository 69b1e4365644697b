//! A board from far off, worked out on the CPU from each tile's mean colour and height: the images
//! that stand in for meshes, and thumbnails.

use std::sync::{Arc, LazyLock};

use glam::{Vec2, Vec3, Vec4};
use skerry_frame::{
    Cutout, DARK_COLOUR, FOG_COLOUR, Frame, IMAGE_SIDE, MeshId, Point, Projection, RegionImage,
    STEP_HEIGHT,
};
use skerry_sim::{Backdrop, Board};
use skerry_world::limits::HIGHEST_LEVEL;
use skerry_world::{
    Family, Layer, NO_CEILING, REGION_SIZE, Region, RegionPos, SEA_LEVEL, Sight, TilePos, TileRect,
    TileRef,
};

use super::outlook::Outlook;
use super::own_art;
use super::props::sprite_of;
use super::surroundings::Heights;
use crate::Gallery;

/// Art pixels of height that move a thing one tile up the screen's diagonal.
const RISE: f32 = 16.0;
/// Tiles by which the tallest thing leans away from the camera.
const LEAN: i64 = ((HIGHEST_LEVEL + 6) as f32 * STEP_HEIGHT / RISE) as i64 + 1;
/// Art pixels of height between two looks along a line of sight.
const STRIDE: f32 = 3.0;
/// Light on the sides that face +x and +y.
const SIDE_LIGHT: [f32; 2] = [0.58, 0.76];

/// The water's colours by depth in steps, as `water.wgsl` works them out.
static WATER: LazyLock<[Vec3; 9]> = LazyLock::new(|| {
    let ramps = &skerry_atlas::manifest().ramps;
    let tones = ramps.iter().find(|ramp| ramp.name == "sea").map_or([[0; 3]; 5], |ramp| ramp.tones);
    std::array::from_fn(|depth| {
        let light = (6.1 * (-(depth as f32) / 3.1).exp2() - 0.75).clamp(0.25, 3.99);
        rgb(tones[light as usize]).lerp(rgb(tones[light as usize + 1]), light.fract())
    })
});

/// The tiles on whose ground a change to `rect` can be seen.
pub fn showing(rect: TileRect) -> TileRect {
    TileRect::between(rect.least().offset(-LEAN, -LEAN), rect.most())
}

pub fn image(outlook: &Outlook, pos: RegionPos) -> Arc<RegionImage> {
    let (rect, origin) = (TileRect::from(pos), pos.origin());
    let relief = Relief::of(outlook, TileRect::between(origin, rect.most().offset(LEAN, LEAN)));
    let place = |corner: i64, texel: usize| {
        corner as f32 + (texel as f32 + 0.5) * REGION_SIZE as f32 / IMAGE_SIDE as f32
    };
    let texel = |i| relief.look([place(origin.x, i % IMAGE_SIDE), place(origin.y, i / IMAGE_SIDE)]);
    let rgba = (0..IMAGE_SIDE * IMAGE_SIDE).map(|i| texel(i).map_or([0; 4], opaque)).collect();
    Arc::new(RegionImage { id: MeshId::unique(), origin: [origin.x, origin.y], rgba })
}

/// A whole board with no fog and no pieces, as opaque RGBA rows. Call it in a job.
pub fn thumbnail(board: &Board, gallery: &Gallery, [width, height]: [u32; 2]) -> Vec<u8> {
    let outlook = Outlook::of_board(board, NO_CEILING, gallery, &Frame::default());
    let relief = Relief::of(&outlook, board.rect());
    let [across, down] = [relief.width, relief.columns.len() / relief.width].map(|it| it as f32);
    let [left, middle] = Projection::Isometric.project(Point::new(across / 2.0, down / 2.0, 0.0));
    let span = (across + down) * RISE;
    let step = 1.04 * (span / width as f32).max((span / 2.0 + relief.top) / height as f32);
    let beyond =
        if board.backdrop == Backdrop::Sea { WATER[WATER.len() - 1] } else { rgb(DARK_COLOUR) };
    let look = |x: f32, y: f32| {
        let right = left + (x - width as f32 / 2.0) * step;
        let point = Projection::Isometric
            .unproject([right, middle - relief.top / 3.0 + (y - height as f32 / 2.0) * step], 0.0);
        relief.look([point.x, point.y]).unwrap_or(beyond)
    };
    let pixel = |i: u32| {
        let (x, y) = ((i % width) as f32, (i / width) as f32);
        let quarters = [(0.125, 0.375), (0.625, 0.125), (0.875, 0.625), (0.375, 0.875)];
        opaque(quarters.iter().map(|(dx, dy)| look(x + dx, y + dy)).sum::<Vec3>() / 4.0)
    };
    (0..width * height).flat_map(pixel).collect()
}

/// The same on the dark, showing exactly the art pixels from a corner and of a span.
pub(crate) fn chart(
    board: &Board,
    gallery: &Gallery,
    [corner, span]: [Vec2; 2],
    [width, height]: [u32; 2],
) -> Vec<u8> {
    let outlook = Outlook::of_board(board, NO_CEILING, gallery, &Frame::default());
    let (relief, size) =
        (Relief::of(&outlook, board.rect()), Vec2::new(width as f32, height as f32));
    let pixel = |i: u32| {
        let share = (Vec2::new((i % width) as f32, (i / width) as f32) + 0.5) / size;
        let point = Projection::Isometric.unproject((corner + share * span).into(), 0.0);
        opaque(relief.look([point.x, point.y]).unwrap_or(rgb(DARK_COLOUR)))
    };
    (0..width * height).flat_map(pixel).collect()
}

/// A column as two boxes: its ground, and the one thing that stands on it. Heights are art pixels.
#[derive(Clone, Copy)]
struct Column {
    floor: u16,
    top: u16,
    ground: [u8; 3],
    thing: [u8; 3],
    /// How far the thing keeps from the tile's edge, in sixteenths.
    inset: u8,
    is_foggy: bool,
    has_own_tiles: bool,
}

struct Relief<'a> {
    outlook: &'a Outlook,
    corner: TilePos,
    width: usize,
    columns: Vec<Option<Column>>,
    top: f32,
    prints: Vec<Cutout>,
}

impl<'a> Relief<'a> {
    fn of(outlook: &'a Outlook, rect: TileRect) -> Self {
        let mut reader = outlook.terrain.reader();
        let columns: Vec<_> =
            rect.tiles().map(|at| column(outlook, reader.region(at.region()), at)).collect();
        let touches = |cutout: &Cutout| {
            let corners = own_art::footprint(cutout)
                .map(|[x, y]| TilePos::new(x.floor() as i64, y.floor() as i64));
            let bounds = TileRect::between(corners[0], corners[3])
                .union(TileRect::between(corners[1], corners[2]));
            bounds.intersection(rect).is_some()
        };
        let mut prints: Vec<_> =
            outlook.art.prints.iter().filter(|it| own_art::is_shown(outlook, it)).collect();
        prints.sort_by_key(|print| print.layer);
        let prints =
            prints.into_iter().filter_map(|it| own_art::print_cutout(it, &outlook.gallery));
        Self {
            outlook,
            corner: rect.least(),
            width: (rect.most().x - rect.least().x + 1) as usize,
            top: columns.iter().flatten().map(|it| it.top).max().unwrap_or(0).into(),
            columns,
            prints: prints.filter(touches).collect(),
        }
    }

    fn column(&self, [x, y]: [f32; 2]) -> Option<Column> {
        let [x, y] = [x - self.corner.x as f32, y - self.corner.y as f32];
        let is_inside = x >= 0.0 && y >= 0.0 && (x as usize) < self.width;
        *self.columns.get(y as usize * self.width + x as usize).filter(|_| is_inside)?
    }

    /// What is seen in front of a place at sea level.
    fn look(&self, [x, y]: [f32; 2]) -> Option<Vec3> {
        let lean = if self.outlook.projection == Projection::Isometric { 1.0 / RISE } else { 0.0 };
        (0..=(self.top / STRIDE) as u32).rev().find_map(|strides| {
            let height = strides as f32 * STRIDE;
            let place = [x + height * lean, y + height * lean];
            let column = self.column(place).filter(|it| height <= it.top.into())?;
            let within = place.map(|it| it - it.floor());
            let inset = f32::from(column.inset) / 16.0;
            let in_thing = column.top > column.floor
                && within.iter().all(|it| (inset..=1.0 - inset).contains(it));
            let (colour, top) = match in_thing && height > column.floor.into() {
                true => (rgb(column.thing), column.top),
                false if height <= column.floor.into() => {
                    (self.ground(column, place), column.floor)
                }
                false => return None,
            };
            let is_side = height + STRIDE <= top.into();
            let colour =
                colour * if is_side { SIDE_LIGHT[usize::from(within[1] > within[0])] } else { 1.0 };
            Some(
                colour.lerp(rgb(FOG_COLOUR), f32::from(column.is_foggy) * self.outlook.fog_opacity),
            )
        })
    }

    /// With the board's own art over it.
    fn ground(&self, column: Column, place: [f32; 2]) -> Vec3 {
        let over = |under: Vec3, cutout: &Cutout| {
            let colour = own_art::sample(cutout, place).map_or(Vec4::ZERO, Vec4::from);
            colour.truncate() + under * (1.0 - colour.w / 255.0)
        };
        let mut colour = rgb(column.ground);
        if column.has_own_tiles {
            let at = TilePos::new(place[0] as i64, place[1] as i64);
            let (region, middle) = (
                self.outlook.terrain.region(at.region()),
                Point::new(at.x as f32 + 0.5, at.y as f32 + 0.5, 0.0),
            );
            for &run in region.stack(at.column()) {
                if let TileRef::Own { index, .. } = *region.tile(run)
                    && let Some(tile) = self.outlook.art.tiles.get(index as usize)
                    && let Some(cutout) =
                        own_art::cutout(&tile.clipping, middle, &self.outlook.gallery)
                {
                    colour = over(colour, &cutout);
                }
            }
        }
        self.prints.iter().fold(colour, over)
    }
}

fn column(outlook: &Outlook, region: &Region, at: TilePos) -> Option<Column> {
    let height = Heights::of(region, at.column(), outlook.ceiling).floor?;
    let pixels = |steps: i16| steps.clamp(SEA_LEVEL, HIGHEST_LEVEL + 6) as u16 * STEP_HEIGHT as u16;
    let (floor, is_foggy) = (pixels(height), outlook.fog.contains(at));
    let mut column = Column {
        floor,
        top: floor,
        ground: [0; 3],
        thing: [0; 3],
        inset: 0,
        is_foggy,
        has_own_tiles: false,
    };
    let seen = region
        .stack(at.column())
        .iter()
        .filter(|run| run.top >= height && run.bottom <= outlook.ceiling);
    for &run in seen {
        let (tile, rules) = (region.tile(run), region.tile(run).rules());
        let colour = tile.built_in().and_then(sprite_of).map_or([0; 3], |sprite| sprite.colour);
        let mut stand = |rise: u16, inset: u8| {
            if run.bottom >= height && !outlook.conceals(at) {
                (column.top, column.thing, column.inset) =
                    (pixels(run.bottom) + rise, colour, inset);
            }
        };
        match (rules.layer, rules.family()) {
            (Layer::Block, _) if run.bottom < height => {
                // Higher ground is lighter, which shows the relief from above too.
                column.ground =
                    bytes(rgb(colour) * (0.97 + 0.012 * f32::from(height.clamp(0, 16))));
            }
            (Layer::Own, _) => column.has_own_tiles = true,
            (Layer::Roof, _) if run.bottom < outlook.ceiling => stand(6, 0),
            (Layer::Object, Some(Family::Wall)) => stand(18, 0),
            (Layer::Object, _) if rules.sight == Sight::Obstacle => stand(18, 2),
            (Layer::Object, _) => stand(6, 3),
            (Layer::Cover, _) => column.ground = colour,
            _ => {}
        }
    }
    if height < SEA_LEVEL {
        column.ground = bytes(WATER[usize::from(height.unsigned_abs()).min(WATER.len() - 1)]);
    }
    Some(column)
}

fn rgb(bytes: [u8; 3]) -> Vec3 {
    Vec3::from(bytes.map(f32::from))
}

fn bytes(colour: Vec3) -> [u8; 3] {
    colour.to_array().map(|channel| (channel + 0.5) as u8)
}

fn opaque(colour: Vec3) -> [u8; 4] {
    let [red, green, blue] = bytes(colour);
    [red, green, blue, u8::MAX]
}
