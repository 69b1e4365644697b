//! A board's own art as cut-outs, layer by layer and back to front, as a map editor draws it.

use std::sync::Arc;

use skerry_frame::{Cutout, MeshId, Point, Projection, Stance};
use skerry_sim::{Clipping, Lie, Print};
use skerry_world::{TILE_LENGTH, TilePos};

use super::outlook::Outlook;
use crate::Gallery;

/// Art pixels across a tile's diamond.
const TILE_WIDTH: f32 = 32.0;

/// One of the board's own tiles, where it was laid.
#[derive(Clone, Copy)]
pub struct OwnCell {
    pub layer: u16,
    pub index: u32,
    pub at: TilePos,
    pub level: i16,
}

#[derive(Default)]
pub struct Prints {
    /// The meshes that `listed` was made from.
    sources: Option<Vec<MeshId>>,
    listed: Arc<[Cutout]>,
}

impl Prints {
    /// The same list as last time, unless other meshes are in view.
    pub fn list<'a>(
        &mut self,
        outlook: &Outlook,
        regions: impl Iterator<Item = (MeshId, &'a [OwnCell])>,
    ) -> &Arc<[Cutout]> {
        let (sources, cells): (Vec<_>, Vec<_>) = regions.unzip();
        let has_art = !(outlook.art.tiles.is_empty() && outlook.art.prints.is_empty());
        if has_art && self.sources.as_ref() != Some(&sources) {
            self.sources = Some(sources);
            self.listed = list(outlook, cells.concat());
        }
        &self.listed
    }
}

fn list(outlook: &Outlook, mut cells: Vec<OwnCell>) -> Arc<[Cutout]> {
    cells.sort_unstable_by_key(|it| (it.layer, it.at.x + it.at.y, it.at.x, it.level));
    let tiles = cells.iter().filter_map(|cell| {
        let clipping = &outlook.art.tiles.get(cell.index as usize)?.clipping;
        let at = Point::new(cell.at.x as f32 + 0.5, cell.at.y as f32 + 0.5, cell.level.into());
        Some((cell.layer, cutout(clipping, at, &outlook.gallery)?))
    });
    let prints = outlook.art.prints.iter().filter(|print| is_shown(outlook, print));
    let mut all: Vec<_> = tiles
        .chain(prints.filter_map(|it| Some((it.layer, print_cutout(it, &outlook.gallery)?))))
        .collect();
    all.sort_by_key(|(layer, _)| *layer);
    all.into_iter().map(|(_, cutout)| cutout).collect()
}

/// A flat print is covered where the fog is; an upright one would stick out of it.
pub fn is_shown(outlook: &Outlook, print: &Print) -> bool {
    print.level <= outlook.ceiling
        && (print.clipping.lie == Lie::Flat || !outlook.conceals(print.anchor.tile()))
}

pub fn print_cutout(print: &Print, gallery: &Gallery) -> Option<Cutout> {
    let [x, y] = [print.anchor.x, print.anchor.y].map(|it| it as f32 / TILE_LENGTH as f32);
    cutout(&print.clipping, Point::new(x, y, print.level.into()), gallery)
}

pub fn cutout(clipping: &Clipping, at: Point, gallery: &Gallery) -> Option<Cutout> {
    let (stance, tile) = match clipping.lie {
        Lie::Flat => (Stance::Flat, 1.0),
        Lie::Upright => (Stance::Scenery, TILE_WIDTH),
    };
    let unit = tile / TILE_LENGTH as f32;
    Some(Cutout {
        page: gallery.get(clipping.picture)?.clone(),
        rect: clipping.rect,
        at,
        stance,
        offset: clipping.offset.map(|it| it as f32 * unit),
        size: clipping.size.map(|it| it as f32 * unit),
        opacity: f32::from(clipping.opacity) / 255.0,
    })
}

/// Where on the ground a cut-out's corners seem to lie, in tiles.
pub fn footprint(cutout: &Cutout) -> [[f32; 2]; 4] {
    [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].map(|corner: [f32; 2]| {
        let along = [0, 1].map(|axis| cutout.offset[axis] + corner[axis] * cutout.size[axis]);
        let Point { x, y, .. } = match cutout.stance {
            Stance::Flat => Point::new(along[0], along[1], 0.0),
            _ => Projection::Isometric.unproject(along, 0.0),
        };
        [cutout.at.x + x, cutout.at.y + y]
    })
}

/// Its premultiplied colour over a place on its floor, from its page's smallest useful level.
pub fn sample(cutout: &Cutout, [x, y]: [f32; 2]) -> Option<[f32; 4]> {
    let from_anchor = Point::new(x - cutout.at.x, y - cutout.at.y, 0.0);
    let along = match cutout.stance {
        Stance::Flat => [from_anchor.x, from_anchor.y],
        _ => Projection::Isometric.project(from_anchor),
    };
    let share = [0, 1].map(|axis| (along[axis] - cutout.offset[axis]) / cutout.size[axis]);
    if !share.iter().all(|it| (0.0..1.0).contains(it)) {
        return None;
    }
    let levels = cutout.page.levels();
    let level =
        (cutout.rect[2].min(cutout.rect[3]) / 8).max(1).ilog2().min(levels.len() as u32 - 1);
    let [across, down] = [0, 1].map(|axis| {
        (f32::from(cutout.rect[axis]) + share[axis] * f32::from(cutout.rect[axis + 2])) as usize
            >> level
    });
    let texel =
        levels[level as usize].get(down * cutout.page.size_at(level)[0] as usize + across)?;
    Some(texel.map(|channel| f32::from(channel) * cutout.opacity))
}
