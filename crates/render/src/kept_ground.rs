//! Ground is the dearest thing to paint and it hardly changes, so it is painted once and kept.
//!
//! It is kept as places in the palette rather than as colours, so a change of climate spoils
//! nothing. The sheets wrap round: as the camera moves, only the strip that comes into reach is
//! painted, on the canvas, and copied in.

use std::sync::Arc;

use skerry_frame::{Frame, GroundCell, Point, Projection, RegionMesh, View, WRAP_TILES};
use wgpu::BindingResource::TextureView;

use crate::Gpu;
use crate::canvas::COLOUR_FORMAT;
use crate::globals::ArtWindow;
use crate::gpu::{UPLOADED, view_of};
use crate::layouts::{Layouts, bind};
use crate::patch::Patch;

/// A camera that leaps further in a frame, in pixels, would leave the kept ground unused.
const LONGEST_STEP: i64 = 128;
/// Each patch costs the vertices of every region, so with more it is cheaper to paint all at once.
const MAX_PATCHES: usize = 4;

#[derive(Default)]
pub struct KeptGround {
    /// Made when a view first lingers.
    sheets: Option<Sheets>,
    last: Option<Sight>,
    /// What the sheets hold: as large as the canvas, and round the view.
    held: Option<Patch>,
    /// Those that it was painted from.
    meshes: Vec<Arc<RegionMesh>>,
    pub pixels_painted: u64,
}

pub struct Sheets {
    pub floor: wgpu::Texture,
    pub raised: wgpu::Texture,
    pub source: wgpu::BindGroup,
}

#[derive(Clone, Copy)]
struct Sight {
    patch: Patch,
    look: (Projection, u32),
}

/// What to paint so that the sheets hold all of `held`.
pub struct Upkeep {
    pub held: Patch,
    pub stale: Vec<Patch>,
}

impl KeptGround {
    pub fn sheets(&self) -> Option<&Sheets> {
        self.sheets.as_ref()
    }

    /// `None` where the frame should paint its own ground, as a still picture should.
    pub fn follow(
        &mut self,
        gpu: &Gpu,
        layouts: &Layouts,
        frame: &Frame,
        window: ArtWindow,
        canvas_size: [u32; 2],
    ) -> Option<Upkeep> {
        let view = &frame.view;
        let sight = Sight { patch: window.patch(), look: (view.projection, view.coarseness()) };
        let lingers = self.last.replace(sight).is_some_and(|last| {
            last.look == sight.look && last.patch.distance(sight.patch) <= LONGEST_STEP
        });
        let painted = std::mem::replace(&mut self.meshes, frame.regions.clone());
        let old = self.held.take().filter(|held| held.size() == canvas_size);
        if !lingers || frame.regions.is_empty() {
            return None;
        }

        self.sheets.take_if(|it| [it.floor.width(), it.floor.height()] != canvas_size);
        self.sheets.get_or_insert_with(|| Sheets::new(gpu, layouts, canvas_size));
        let held = old.unwrap_or(Patch::new(sight.patch.min, canvas_size)).following(sight.patch);
        let stale = match old.and_then(|old| old.overlap(held)) {
            Some(kept) => {
                let touched = |mesh| {
                    footprints(mesh, view).filter_map(|it| it.overlap(kept)).reduce(Patch::union)
                };
                let changed = differing(&painted, &frame.regions).filter_map(touched);
                held.without(kept).chain(changed).collect()
            }
            None => vec![held],
        };
        let area = |patches: &[Patch]| patches.iter().map(|patch| patch.area()).sum::<u64>();
        let is_piecemeal = stale.len() > MAX_PATCHES || area(&stale) > held.area();
        let stale = if is_piecemeal { vec![held] } else { stale };
        self.held = Some(held);
        self.pixels_painted += area(&stale);
        Some(Upkeep { held, stale })
    }
}

impl Sheets {
    fn new(gpu: &Gpu, layouts: &Layouts, size: [u32; 2]) -> Self {
        let [floor, raised] = ["kept floor", "kept ground"]
            .map(|label| gpu.texture(label, size, COLOUR_FORMAT, UPLOADED));
        let views = [&floor, &raised].map(view_of);
        Self { source: bind(gpu, &layouts.pair, views.iter().map(TextureView)), floor, raised }
    }
}

impl Upkeep {
    /// Copies what was painted on a canvas that lies over `held` to its place in a sheet.
    pub fn copy(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        canvas: &wgpu::Texture,
        sheet: &wgpu::Texture,
    ) {
        let at = |[x, y]: [u32; 2]| wgpu::Origin3d { x, y, z: 0 };
        let size = self.held.size();
        for piece in self.stale.iter().flat_map(|patch| patch.pieces(size)) {
            let [width, height] = piece.size();
            let (from, to) = (piece.within(self.held), piece.wrapped(size));
            encoder.copy_texture_to_texture(
                wgpu::TexelCopyTextureInfo { origin: at(from), ..canvas.as_image_copy() },
                wgpu::TexelCopyTextureInfo { origin: at(to), ..sheet.as_image_copy() },
                wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            );
        }
    }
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

/// The pixels that each of a mesh's cells can touch.
fn footprints<'a>(mesh: &'a RegionMesh, view: &'a View) -> impl Iterator<Item = Patch> + 'a {
    mesh.floor.iter().chain(&mesh.tops).map(|cell: &GroundCell| {
        let level = cell.level;
        let tile = [0, 1].map(|axis| {
            let from_origin = i64::from(cell.tile[axis]) - mesh.origin[axis] + WRAP_TILES / 2;
            mesh.origin[axis] + from_origin.rem_euclid(WRAP_TILES) - WRAP_TILES / 2
        });
        let corner = |x: f32, y: f32, z: i16| view.projection.project(Point::new(x, y, z.into()));
        let [left, right] = [corner(0.5, 1.5, level)[0], corner(1.5, 0.5, level)[0]];
        let [top, bottom] = [corner(0.5, 0.5, level)[1], corner(1.5, 1.5, level - 1)[1]];
        let ([x, y], coarseness) = (view.projection.tile_pixel(tile), i64::from(view.coarseness()));
        let pixel = |base: i64, offset: f32| (base + offset as i64).div_euclid(coarseness);
        Patch {
            min: [pixel(x, left), pixel(y, top)],
            max: [pixel(x, right) + 1, pixel(y, bottom) + 1],
        }
    })
}
