//! Ground is the dearest thing to paint and it hardly changes, so it is painted once and kept.
//!
//! As the camera moves, only the strip that comes into reach is painted, on the canvas, and copied
//! in. The floor is kept as colours, which a frame just copies. Raised ground needs a shader for
//! its heights anyway, so it is kept as places in the palette, and outlasts a change of climate.

use std::sync::Arc;

use skerry_frame::{Frame, GroundCell, Point, Projection, RegionMesh, View, WRAP_TILES};

use crate::globals::ArtWindow;
use crate::limits::{LONGEST_STEP, MAX_PATCHES, MAX_SURVEYED_REGIONS};
use crate::patch::Patch;

/// Knows what the canvas's rings of ground hold.
#[derive(Default)]
pub struct KeptGround {
    last: Option<Sight>,
    /// As large as the canvas, and round the view.
    held: Option<Patch>,
    /// The part of that which has raised ground.
    land: Option<Patch>,
    /// Those that it was painted from.
    meshes: Vec<Arc<RegionMesh>>,
    pub pixels_painted: u64,
}

#[derive(Clone, Copy)]
struct Sight {
    patch: Patch,
    look: (Projection, u32),
    palette: u64,
}

/// What to paint so that the rings hold all of `held`.
pub struct Upkeep {
    pub held: Patch,
    pub land: Option<Patch>,
    pub floor: Vec<Patch>,
    pub raised: Vec<Patch>,
}

impl KeptGround {
    /// `None` where the frame should paint its own ground, as a still picture should.
    /// `palette` changes whenever its colours do.
    pub fn follow(
        &mut self,
        frame: &Frame,
        window: ArtWindow,
        canvas_size: [u32; 2],
        palette: u64,
    ) -> Option<Upkeep> {
        let (view, patch) = (&frame.view, window.patch());
        let look = (view.projection, view.coarseness());
        let painted = std::mem::replace(&mut self.meshes, frame.regions.clone());
        let old = self.held.take().filter(|held| held.size() == canvas_size);
        let last = self.last.replace(Sight { patch, look, palette })?;
        if last.look != look
            || last.patch.distance(patch) > LONGEST_STEP
            || frame.regions.is_empty()
        {
            return None;
        }

        let held = old.unwrap_or(Patch::new(patch.min, canvas_size)).following(patch);
        let raised = old.and_then(|old| old.overlap(held)).map_or(vec![held], |kept| {
            let touched =
                |mesh: &RegionMesh| bounds(mesh, mesh.floor.iter().chain(&mesh.tops), view, kept);
            let changed = differing(&painted, &frame.regions).filter_map(touched);
            let stale: Vec<_> = held.without(kept).chain(changed).collect();
            if stale.len() > MAX_PATCHES || area(&stale) > held.area() { vec![held] } else { stale }
        });
        let floor = if last.palette == palette { raised.clone() } else { vec![held] };
        if frame.regions.len() > MAX_SURVEYED_REGIONS {
            self.land = Some(held);
        } else if !raised.is_empty() {
            let lands = frame.regions.iter().filter_map(|it| bounds(it, &it.tops, view, held));
            self.land = lands.reduce(Patch::union);
        }
        self.held = Some(held);
        self.pixels_painted += area(&floor);
        Some(Upkeep { held, land: self.land, floor, raised })
    }
}

fn area(patches: &[Patch]) -> u64 {
    patches.iter().map(|patch| patch.area()).sum()
}

/// The meshes that are in only one of two lists.
fn differing<'a>(
    one: &'a [Arc<RegionMesh>],
    other: &'a [Arc<RegionMesh>],
) -> impl Iterator<Item = &'a RegionMesh> {
    let only = |ours: &'a [Arc<RegionMesh>], theirs: &'a [Arc<RegionMesh>]| {
        ours.iter().filter(move |mesh| theirs.iter().all(|it| it.id != mesh.id))
    };
    only(one, other).chain(only(other, one)).map(|mesh| &**mesh)
}

/// Round all that some of a mesh's cells can touch within a patch.
fn bounds<'a>(
    mesh: &RegionMesh,
    cells: impl IntoIterator<Item = &'a GroundCell>,
    view: &View,
    within: Patch,
) -> Option<Patch> {
    let footprints = cells.into_iter().map(|cell| footprint(mesh, cell, view));
    footprints.filter_map(|it| it.overlap(within)).reduce(Patch::union)
}

/// Its top, and the step beneath.
fn footprint(mesh: &RegionMesh, cell: &GroundCell, view: &View) -> Patch {
    let tile = [0, 1].map(|axis| {
        let from_origin = i64::from(cell.tile[axis]) - mesh.origin[axis] + WRAP_TILES / 2;
        mesh.origin[axis] + from_origin.rem_euclid(WRAP_TILES) - WRAP_TILES / 2
    });
    let level = f32::from(cell.level);
    let corner = |x, y, z| view.projection.project(Point::new(x, y, z));
    let [left, right] = [corner(0.5, 1.5, level)[0], corner(1.5, 0.5, level)[0]];
    let [top, bottom] = [corner(0.5, 0.5, level)[1], corner(1.5, 1.5, level - 1.0)[1]];
    let ([x, y], coarseness) = (view.projection.tile_pixel(tile), i64::from(view.coarseness()));
    let pixel = |base: i64, offset: f32| (base + offset as i64).div_euclid(coarseness);
    Patch { min: [pixel(x, left), pixel(y, top)], max: [pixel(x, right) + 1, pixel(y, bottom) + 1] }
}
