//! A set of tiles as patches of colour that lie on the ground, with a line round them.

use glam::DVec3;
use skerry_frame::Tint;
use skerry_world::{Terrain, TilePos, TileRect, TileSet};

use crate::space::{corner_of, floor_at};
use crate::stage::{Canvas, with_opacity};

/// Beyond this many tiles, a wash lies at one height with no border, since both would be slow.
pub(crate) const MOST_DRAPED: usize = 16_384;
/// A border of more pieces than this is left out: it would only be clutter.
const MOST_EDGES: usize = 1500;
const EDGE_WIDTH: f32 = 1.5;
const FILL_OPACITY: f64 = 0.16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Wash {
    /// Each with its height.
    patches: Vec<(TileRect, i16)>,
    edges: Vec<[DVec3; 2]>,
}

impl Wash {
    /// `height` says where each tile's patch lies.
    pub fn of(tiles: &TileSet, mut height: impl FnMut(TilePos) -> i16) -> Self {
        let (mut wash, has_border) = (Self::default(), tiles.len() <= MOST_DRAPED);
        for tile in tiles.tiles() {
            let level = height(tile);
            match wash.patches.last_mut() {
                Some((row, at)) if *at == level && row.most().offset(1, 0) == tile => {
                    *row = TileRect::between(row.least(), tile);
                }
                _ => wash.patches.push((TileRect::between(tile, tile), level)),
            }
            if !has_border || wash.edges.len() > MOST_EDGES {
                continue;
            }
            let corners = [(1, 0), (1, 1), (0, 1), (0, 0), (1, 0)]
                .map(|(x, y)| corner_of(tile.offset(x, y)).extend(level.into()));
            for (side, next) in tile.neighbours().into_iter().enumerate() {
                if !tiles.contains(next) {
                    wash.edges.push([corners[side], corners[side + 1]]);
                }
            }
        }
        if wash.edges.len() > MOST_EDGES {
            wash.edges.clear();
        }
        wash
    }

    pub fn on_ground(tiles: &TileSet, terrain: &Terrain, ceiling: i16) -> Self {
        let mut reader = terrain.reader();
        Self::of(tiles, |tile| floor_at(&mut reader, tile, ceiling))
    }

    /// It follows the ground if it is small, and otherwise lies at the height of its middle.
    pub fn over(rect: TileRect, terrain: &Terrain, ceiling: i16) -> Self {
        match area(rect) {
            ..=MOST_DRAPED => Self::on_ground(&rect.tiles().collect(), terrain, ceiling),
            _ => Self::flat(rect, floor_at(&mut terrain.reader(), rect.middle(), ceiling)),
        }
    }

    pub fn flat(rect: TileRect, level: i16) -> Self {
        Self { patches: vec![(rect, level)], edges: border(rect, level.into()).into() }
    }

    pub fn draw(&self, canvas: &mut Canvas, colour: [u8; 3]) {
        self.fill(canvas, colour, FILL_OPACITY);
        for &edge in &self.edges {
            canvas.line(edge, EDGE_WIDTH, colour, 0.9);
        }
    }

    pub fn fill(&self, canvas: &mut Canvas, colour: [u8; 3], opacity: f64) {
        let colour = with_opacity(colour, opacity);
        for &(rect, level) in &self.patches {
            let corner = canvas.point(corner_of(rect.least()).extend(level.into()));
            let size = sides(rect).map(|tiles| tiles as f32);
            canvas.frame.tints.push(Tint { corner, size, colour });
        }
    }
}

/// In tiles along x and y.
pub(crate) fn sides(rect: TileRect) -> [usize; 2] {
    let (least, most) = (rect.least(), rect.most());
    [most.x - least.x, most.y - least.y].map(|apart| apart as usize + 1)
}

pub(crate) fn area(rect: TileRect) -> usize {
    sides(rect).into_iter().fold(1, usize::saturating_mul)
}

pub(crate) fn border(rect: TileRect, z: f64) -> [[DVec3; 2]; 4] {
    let (a, c) = (corner_of(rect.least()), corner_of(rect.most()) + 1.0);
    let [a, b, c, d] = [a, a.with_x(c.x), c, a.with_y(c.y)].map(|corner| corner.extend(z));
    [[a, b], [b, c], [c, d], [d, a]]
}
